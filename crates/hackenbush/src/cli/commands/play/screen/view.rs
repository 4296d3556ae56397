//! The screen: a heading, the picture, what is happening, and the keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::board::{Board, Look, Stroke};
use super::state::State;
use crate::cli::commands::play::words;
use crate::cli::output::text::harmless;
use crate::{Colour, CutError, EdgeId, IllegalCut, Position};

const KEYS: [(&str, &str); 9] = [
    ("←↑↓→", "pick"),
    ("⏎", "cut"),
    ("h", "hint"),
    ("u", "undo"),
    ("r", "redo"),
    ("v", "review"),
    ("n", "new"),
    ("s", "save"),
    ("q", "quit"),
];

pub fn draw(frame: &mut Frame<'_>, state: &State, board: &mut Board) {
    let heading = words::heading(&state.session);
    let heading_rows =
        if heading.chars().count() > usize::from(frame.area().width) { 2 } else { 1 };
    let rows = [heading_rows, 0, 1, 2, 1].map(|rows| match rows {
        0 => Constraint::Fill(1),
        _ => Constraint::Length(rows),
    });
    let [top, picture, status, news, keys] = Layout::vertical(rows).areas(frame.area());
    let wrapped = |text| Paragraph::new(text).wrap(Wrap { trim: true });
    frame.render_widget(wrapped(heading).bold(), top);
    draw_picture(frame, picture, state, board);
    draw_status(frame, status, state);
    frame.render_widget(wrapped(state.news.clone()), news);
    let key = |(key, meaning)| [Span::from(key).bold(), Span::from(format!(" {meaning}  ")).dim()];
    frame.render_widget(Line::from_iter(KEYS.into_iter().flat_map(key)), keys);
}

fn draw_picture(frame: &mut Frame<'_>, area: Rect, state: &State, board: &mut Board) {
    let game = &state.session.game;
    let (position, selected, falling, ghosts) = match &state.losing_moment {
        Some(past) => {
            let better = past.better.as_ref().map(|cut| cut.edge);
            (&past.position, better, Vec::new(), Vec::new())
        }
        None => {
            let falling = state.preview().and_then(Result::ok).map(|turn| turn.fallen);
            let last = state.last_turn.iter();
            let ghosts = last.flat_map(|turn| turn.fallen.iter().copied().chain([turn.cut.edge]));
            (game.position(), state.selected, falling.unwrap_or_default(), ghosts.collect())
        }
    };
    let legal = game.legal_edges();
    let mut looks: Vec<_> = ghosts.into_iter().map(ghost).collect();
    looks.extend(position.standing().map(|edge| {
        let mut look = standing(position, edge);
        if selected == Some(edge) {
            (look.ink, look.stroke) = (Color::Yellow, Stroke::Thick);
            look.label = look.label.map(|label| label.reversed().bold());
        } else if falling.binary_search(&edge).is_ok() {
            look.stroke = Stroke::Dotted;
            look.label = look.label.map(|label| label.dim().crossed_out());
        } else if state.losing_moment.is_none() && legal.binary_search(&edge).is_ok() {
            look.label = look.label.map(|label| label.bold().underlined());
        }
        look
    }));
    // The selected edge is drawn over the others.
    looks.sort_by_key(|look| look.stroke == Stroke::Thick);
    board.draw(frame.buffer_mut(), area, &looks);
}

fn ghost(edge: EdgeId) -> Look {
    let parts = vec![Look::WHOLE];
    Look { edge, ink: Color::DarkGray, stroke: Stroke::Dotted, parts, label: None }
}

fn standing(position: &Position, edge: EdgeId) -> Look {
    let stretches: Vec<_> = position.stretches(edge).collect();
    let colour = position.colour(edge).unwrap_or(Colour::Green);
    let is_colourless = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let (stroke, label) = match stretches[..] {
        [] if is_colourless => (Stroke::Plain, format!("{edge}{}", char::from(colour))),
        [] => (Stroke::Plain, edge.to_string()),
        _ => (Stroke::Dashed, format!("{edge}: {}", words::makeup(position, edge))),
    };
    let parts = match stretches[..] {
        [_, _] => vec![0.0..=0.4, 0.6..=1.0],
        [upper] if !upper.start.is_zero() => vec![0.6..=1.0],
        _ => vec![Look::WHOLE],
    };
    Look { edge, ink: ink(colour), stroke, parts, label: Some(Span::from(label).fg(ink(colour))) }
}

fn draw_status(frame: &mut Frame<'_>, area: Rect, state: &State) {
    let game = &state.session.game;
    if state.losing_moment.is_some() {
        return frame.render_widget("This is how it stood. Esc goes back.".bold(), area);
    }
    let player = game.winner().unwrap_or(game.to_move());
    let mut line = Line::from(words::state(game).fg(ink(player.into())).bold());
    if !state.entry.is_empty() {
        line.push_span(format!(" > {}", harmless(&state.entry)));
        let column = area.x.saturating_add(line.width().try_into().unwrap_or(u16::MAX));
        frame.set_cursor_position((column.min(area.right().saturating_sub(1)), area.y));
        line.push_span(" ");
    }
    let remark = match state.preview() {
        Some(Ok(turn)) => words::previewed(&turn),
        Some(Err(IllegalCut::Impossible(CutError::NeedsHeight(edge)))) => {
            format!("{edge} is {}: name the height to leave.", words::makeup(game.position(), edge))
        }
        Some(Err(why)) => words::sentence(&why.to_string()),
        None if state.is_thinking() => "Thinking…".to_owned(),
        None => String::new(),
    };
    line.push_span(format!(" {remark}"));
    frame.render_widget(line, area);
}

pub fn ink(colour: Colour) -> Color {
    match colour {
        Colour::Blue => Color::LightBlue,
        Colour::Red => Color::Red,
        Colour::Green => Color::Green,
    }
}
