//! The board as lines of text, for a picture that is shown but not played.

use std::io;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::board::{Board, Look, Stroke};
use super::view::ink;
use crate::cli::output::Output;
use crate::{Colour, Drawing, EdgeId};

/// With a few lines of text, this fits a terminal of 80 by 24.
const AREA: Rect = Rect::new(0, 0, 76, 17);

/// Prints a small picture with its edges numbered. Where there is no colour, letters stand for it.
pub fn write_still(drawing: &Drawing, out: &mut Output) -> io::Result<()> {
    let styles = out.styles;
    let look = |(index, colour): (usize, Colour)| {
        let edge = EdgeId::from_index(index);
        let letter = (!styles.has_colours()).then_some(char::from(colour));
        let label = edge.to_string().chars().chain(letter).collect::<String>();
        let (ink, parts) = (ink(colour), vec![Look::WHOLE]);
        Look { edge, ink, stroke: Stroke::Plain, parts, label: Some(Span::from(label).fg(ink)) }
    };
    let looks: Vec<_> = drawing.edges().map(|edge| edge.colour).enumerate().map(look).collect();
    let mut buffer = Buffer::empty(AREA);
    Board::new(drawing).draw(&mut buffer, AREA, &looks);
    let rows = buffer.content().chunks(AREA.width.into()).map(without_trailing_blanks);
    for row in rows.skip_while(|row| row.is_empty()) {
        for run in row.chunk_by(|one, next| one.fg == next.fg) {
            let text: String = run.iter().map(Cell::symbol).collect();
            let colours = [Colour::Blue, Colour::Red, Colour::Green];
            match colours.into_iter().find(|&colour| ink(colour) == run[0].fg) {
                Some(colour) => write!(out, "{}", styles.coloured(colour, text)),
                None => write!(out, "{text}"),
            }?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn without_trailing_blanks(row: &[Cell]) -> &[Cell] {
    &row[..row.iter().rposition(|cell| cell.symbol() != " ").map_or(0, |last| last + 1)]
}
