//! What a figure shows besides the picture.

use std::collections::BTreeMap;

use clap::Args;

use crate::cli::choices::cut;
use crate::cli::error::Error;
use crate::cli::limits::Limits;
use crate::cli::picture::Picture;
use crate::report::summary;
use crate::{Colour, Cut, EdgeId, Figure, Player, Position, Solution, Unsolved};

/// The room for a value beside an edge, and under the picture.
const LABEL_CHARS: usize = 18;
const CAPTION_CHARS: usize = 60;

/// What is written beside each edge.
type Labels = BTreeMap<EdgeId, Vec<String>>;

#[derive(Args)]
#[command(next_help_heading = "Marks")]
pub struct Marks {
    /// Number the edges
    #[arg(long)]
    numbers: bool,

    /// Name the vertices
    #[arg(long)]
    names: bool,

    /// Highlight the cuts that win for whoever makes them
    #[arg(long)]
    winning: bool,

    /// Write the picture's value under it, and beside each edge the value that its cut leaves
    #[arg(long)]
    values: bool,

    /// Strike through this edge, and fade what would fall; 2@5 is height 5 of the long stalk 2
    #[arg(long, value_name = "EDGE", value_parser = cut)]
    show_cut: Option<Cut>,

    /// Write this under the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
}

impl Marks {
    /// Marks the figure of the picture with this `number`. It is marked in full or not at all.
    pub fn put_on<'a>(
        &self,
        figure: Figure<'a>,
        picture: &Picture,
        number: usize,
        limits: &Limits,
    ) -> Result<Figure<'a>, Error> {
        let position = picture.position();
        let mut figure = figure.edge_numbers(self.numbers).vertex_names(self.names);
        let mut labels = Labels::new();
        let mut caption =
            Vec::from_iter(picture.is_one_of_several().then(|| format!("Picture {number}")));
        caption.extend(self.caption.clone());
        let complete = |limit: Option<Unsolved>| {
            limit.map_or(Ok(()), |limit| Err(Error::Limit(limits.ran_out(limit))))
        };
        if let Some(cut) = &self.show_cut {
            figure = figure.cutting(position, cut).map_err(Error::ShowCut)?;
        }
        if self.values {
            if !position.rules().has_values() {
                return Err(Error::NoValuesToDraw(position.rules()));
            }
            let value = limits.run(|solver| solver.value(position));
            complete(value.as_ref().err().map(|unfinished| unfinished.cause()))?;
            caption.extend(value.map(|value| format!("Value {}", summary(&value, CAPTION_CHARS))));
            let moves = limits.run(|solver| solver.moves(position));
            complete(moves.unsolved())?;
            let left = moves
                .iter()
                .filter_map(|(edge, value)| Some((edge, vec![summary(&value?, LABEL_CHARS)])));
            labels.extend(left);
        }
        if self.winning {
            let solution = limits.run(|solver| solver.solve(position));
            complete(solution.unsolved())?;
            figure = winning(figure, position, &solution, &mut labels);
        }
        for (edge, texts) in labels {
            figure = figure.label(edge, texts.join(", "));
        }
        Ok(if caption.is_empty() { figure } else { figure.caption(caption.join("\n")) })
    }
}

fn winning<'a>(
    mut figure: Figure<'a>,
    position: &Position,
    solution: &Solution,
    labels: &mut Labels,
) -> Figure<'a> {
    let mut slashes = Vec::new();
    for (player, name) in [(Player::Blue, "for Blue"), (Player::Red, "for Red")] {
        let (ours, theirs) =
            (solution.cuts_known_to_win(player), solution.cuts_known_to_win(!player));
        for &edge in &ours {
            // A blue or red edge says by itself whom it wins for.
            let is_shared = position.colour(edge) == Some(Colour::Green)
                || position.stretches(edge).next().is_some();
            if is_shared && theirs.binary_search(&edge).is_err() {
                labels.entry(edge).or_default().push(name.to_owned());
            }
        }
        figure = figure.highlight(ours);
        slashes.extend(solution.winning_cut(player).filter(|cut| cut.height.is_some()));
    }
    slashes.dedup();
    for cut in &slashes {
        let height = cut.height.iter().map(|height| format!("cut at {}", height.pretty()));
        labels.entry(cut.edge).or_default().extend(height);
    }
    figure.slash(slashes)
}
