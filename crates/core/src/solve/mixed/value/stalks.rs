//! Takes the loops and the three-colour stalks off a picture, and leaves their values as loads.

use hackenbush_values::Limit;

use super::Evaluator;
use super::piece::{Load, Piece};
use crate::{Colour, GROUND};

impl Evaluator {
    /// A loop is a twig.
    pub(super) fn trim_loops(&mut self, picture: &mut Piece) -> Result<(), Limit> {
        for &([vertex, _], colour) in picture.edges.iter().filter(|([a, b], _)| a == b) {
            let twig = self.stem(colour, Load::ZERO)?;
            self.add(&mut picture.loads[vertex as usize], twig)?;
        }
        picture.edges.retain(|([a, b], _)| a != b);
        Ok(())
    }

    /// Folding a stalk from the top would store every prefix of every suffix. The loads must be
    /// the nimbers of `heaps`.
    pub(super) fn trim_stalks(&mut self, picture: &mut Piece, heaps: &[u32]) -> Result<(), Limit> {
        // The XOR of a vertex's edges gives the last one when the others are known.
        let mut meetings = vec![(0_u32, 0); heaps.len()];
        for (edge, (ends, _)) in picture.edges.iter().enumerate() {
            for &end in ends {
                let (degree, edges) = &mut meetings[end as usize];
                (*degree, *edges) = (*degree + 1, *edges ^ edge);
            }
        }
        let mut trimmed = vec![false; picture.edges.len()];
        for tip in (1..heaps.len()).filter(|&tip| meetings[tip].0 == 1) {
            let (mut vertex, mut edge) = (tip, meetings[tip].1);
            let (mut owners, mut foot) = (Vec::new(), None);
            loop {
                self.poll.spend(1)?;
                let ([one, other], colour) = picture.edges[edge];
                vertex ^= (one ^ other) as usize;
                if colour == Colour::Green {
                    foot = Some((edge, vertex, owners.len()));
                }
                owners.push(colour.owner());
                if vertex == GROUND as usize || meetings[vertex].0 != 2 || heaps[vertex] != 0 {
                    break;
                }
                edge ^= meetings[vertex].1;
            }
            let Some((edge, base, length)) = foot else { continue };
            if owners[..length].iter().any(Option::is_some) {
                let heap = std::iter::repeat_n(None, heaps[tip] as usize);
                let stalk = self.games.star_under(owners.drain(..length).rev().chain(heap))?;
                self.add(&mut picture.loads[base], Load::infinitesimal(stalk))?;
                trimmed[edge] = true;
            }
        }
        // All that stood on a trimmed edge falls with it.
        let mut trimmed = trimmed.into_iter();
        picture.edges.retain(|_| trimmed.next() == Some(false));
        Ok(())
    }
}
