//! The Nim heap that each cut leaves of a small green block.
//!
//! The method is that of `green::rings`. This runs at every node of a search, so it works in sets
//! of bits and allocates nothing.

use smallvec::{SmallVec, smallvec};

type List<T> = SmallVec<[T; 48]>;

/// `heaps` has what each vertex carries, and vertex 0 is the ground.
pub fn nimbers_left(ends: &[[u8; 2]], heaps: &[u8]) -> List<u8> {
    let mut stars: List<u128> = smallvec![0; heaps.len()];
    for (edge, ends) in ends.iter().enumerate() {
        ends.iter().for_each(|&end| stars[usize::from(end)] |= 1 << edge);
    }
    // For each subtree of a depth-first tree: its fused heap, and the chords that leave it.
    let (mut weights, mut covers): (List<u8>, List<u128>) =
        (heaps.into(), smallvec![0; heaps.len()]);
    let (mut links, mut path): (List<(u8, u8, u8)>, List<u8>) = (smallvec![], smallvec![0]);
    let (mut unused, mut seen) = (u128::MAX, 1_u128);
    while let Some(&here) = path.last() {
        let edge = (stars[usize::from(here)] & unused).trailing_zeros();
        let Some([one, other]) = ends.get(edge as usize) else {
            path.pop();
            continue;
        };
        let there = one ^ other ^ here;
        unused ^= 1 << edge;
        if seen >> there & 1 == 1 {
            weights[usize::from(here)] ^= 1;
            [here, there].into_iter().for_each(|end| covers[usize::from(end)] ^= 1 << edge);
        } else {
            seen |= 1 << there;
            weights[usize::from(there)] ^= 1;
            links.push((edge as u8, here, there));
            path.push(there);
        }
    }
    for (parent, child) in links.iter().rev().map(|link| (usize::from(link.1), usize::from(link.2)))
    {
        weights[parent] ^= weights[child];
        covers[parent] ^= covers[child];
    }

    let mut left: List<u8> = smallvec![weights[0] ^ 1; ends.len()];
    let (cover, weight) = (
        |link: &(u8, u8, u8)| covers[usize::from(link.2)],
        |link: &(u8, u8, u8)| weights[usize::from(link.2)],
    );
    links.sort_by_key(cover);
    for class in links.chunk_by(|one, other| cover(one) == cover(other)) {
        // The edges of a ring in order, and the fused piece between each and the next.
        let mut ring: List<u8> = class.iter().map(|link| link.0).collect();
        let mut pieces: List<u8> =
            class.windows(2).map(|pair| weight(&pair[0]) ^ weight(&pair[1]) ^ 1).collect();
        if cover(&class[0]).is_power_of_two() {
            ring.push(cover(&class[0]).trailing_zeros() as u8);
            pieces.push(weight(&class[class.len() - 1]));
        }
        let root =
            pieces.iter().fold(weights[0] ^ (ring.len() as u8 & 1), |sum, piece| sum ^ piece);
        let stem = |above: u8, piece: &u8| (above ^ piece) + 1;
        for (place, &edge) in ring.iter().enumerate() {
            let (before, after) = pieces.split_at(place);
            left[usize::from(edge)] =
                root ^ before.iter().rfold(0, stem) ^ after.iter().fold(0, stem);
        }
    }
    left
}

#[cfg(test)]
mod tests {
    use hackenbush_testkit::{Colours, Family};

    use crate::solve::misere::part::Sum;

    #[test]
    fn each_cut_leaves_the_heap_that_fusion_gives() {
        let families = [Family::Necklace, Family::Sparse, Family::Cubic, Family::Ladder];
        let mut cuts = 0;
        for (seed, family) in (0..).zip(families.repeat(100)) {
            let edges = family.picture(5 + seed as u32 % 40, Colours::Green, seed);
            let mut sum = Sum::default();
            sum.add_graph(&Vec::from_iter(edges.iter().map(|edge| edge.0)), vec![0; 64]);
            for (index, part) in sum.parts.iter().enumerate() {
                for (play, left) in part.moves() {
                    let wanted = sum.after(index, play).nimber() ^ sum.nimber() ^ part.nimber();
                    assert_eq!(left, wanted, "{edges:?}");
                    cuts += 1;
                }
            }
        }
        assert!(cuts > 5000);
    }
}
