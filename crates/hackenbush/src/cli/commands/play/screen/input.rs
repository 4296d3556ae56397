//! What keys and the mouse mean.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::board::{Axis, Board};
use super::state::{State, Step};
use crate::EdgeId;
use crate::cli::commands::play::request::Request;

pub enum Action {
    Game(Step),
    Redraw,
    Interrupt,
    Suspend,
}

pub fn action(event: &Event, state: &State, board: &Board) -> Option<Action> {
    match event {
        Event::Resize(..) => Some(Action::Redraw),
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        // With Alt as well, it is AltGr making a character such as `@`.
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
            KeyCode::Char('c') => Some(Action::Interrupt),
            KeyCode::Char('z') => Some(Action::Suspend),
            KeyCode::Char('d') => Some(Action::Game(Step::Obey(Request::Quit))),
            KeyCode::Char('j') => Some(Action::Game(Step::Confirm)),
            KeyCode::Char('h') => Some(Action::Game(Step::Erase)),
            _ => None,
        },
        Event::Key(key) => keyed(key, state, board).map(Action::Game),
        Event::Mouse(mouse) => pointed(mouse, state, board).map(Action::Game),
        _ => None,
    }
}

fn keyed(key: &KeyEvent, state: &State, board: &Board) -> Option<Step> {
    let along = |axis, is_forward: bool| {
        let mut edges = state.session.game.legal_edges();
        board.sort(&mut edges, axis);
        if !is_forward {
            edges.reverse();
        }
        Step::Select(following(&edges, state.selected))
    };
    Some(match key.code {
        KeyCode::Enter => Step::Confirm,
        KeyCode::Esc => Step::Cancel,
        KeyCode::Backspace => Step::Erase,
        KeyCode::Char(typed) if !state.entry.is_empty() || typed.is_ascii_digit() => {
            Step::Type(typed)
        }
        KeyCode::Right | KeyCode::Tab => along(Axis::Rightward, true),
        KeyCode::Left | KeyCode::BackTab => along(Axis::Rightward, false),
        KeyCode::Up => along(Axis::Upward, true),
        KeyCode::Down => along(Axis::Upward, false),
        KeyCode::Char(letter) => match letter.to_ascii_lowercase() {
            ' ' => Step::Confirm,
            's' => Step::OfferToSave,
            'h' => Step::Obey(Request::Hint),
            'u' => Step::Obey(Request::Undo),
            'r' => Step::Obey(Request::Redo),
            'n' => Step::Obey(Request::Restart),
            'v' => Step::Obey(Request::Review),
            '?' => Step::Obey(Request::Help),
            'q' => Step::Obey(Request::Quit),
            _ => return None,
        },
        _ => return None,
    })
}

/// The edge after `current`, going round.
fn following(edges: &[EdgeId], current: Option<EdgeId>) -> Option<EdgeId> {
    let place = edges.iter().position(|&edge| Some(edge) == current);
    place.and_then(|place| edges.get(place + 1)).or(edges.first()).copied()
}

/// Only a click on the selected edge cuts, so a terminal that reports no movement previews too.
fn pointed(mouse: &MouseEvent, state: &State, board: &Board) -> Option<Step> {
    let edge = board.edge_at((mouse.column, mouse.row).into(), state.session.game.position());
    let is_new = edge.is_some() && edge != state.selected;
    let is_busy = !state.entry.is_empty() || state.losing_moment.is_some();
    match mouse.kind {
        MouseEventKind::Moved if is_new && !is_busy => Some(Step::Select(edge)),
        MouseEventKind::Down(MouseButton::Left) if edge.is_none() => Some(Step::Cancel),
        MouseEventKind::Down(MouseButton::Left) if is_new || is_busy => Some(Step::Select(edge)),
        MouseEventKind::Down(MouseButton::Left) => Some(Step::Confirm),
        _ => None,
    }
}
