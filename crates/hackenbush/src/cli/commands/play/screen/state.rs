//! The game as the screen shows it, and the steps that change it.

use std::path::Path;
use std::time::Duration;

use super::thinking::Thinking;
use crate::cli::commands::play::request::Request;
use crate::cli::commands::play::session::Session;
use crate::cli::commands::play::words;
use crate::{Budget, Cut, EdgeId, Game, Hint, IllegalCut, Position, Review, Turn, hint};

/// The computer waits this long, so that each move can be seen before the next.
const PAUSE: Duration = Duration::from_millis(450);

const HELP: &str = "Point at an edge, reach it with the arrows, or type its number. \
    Enter or a click cuts it. For a long stalk, type the height too, as in 2@w+4.";

pub enum Step {
    Select(Option<EdgeId>),
    Type(char),
    Erase,
    Cancel,
    Confirm,
    OfferToSave,
    Obey(Request),
}

enum SearchResult {
    Move(Option<Cut>),
    Hint(Option<Hint>),
    Review { review: Review, was_asked_for: bool },
}

/// The moment at which the game was lost.
pub struct LosingMoment {
    pub position: Position,
    pub better: Option<Cut>,
}

pub struct State {
    pub session: Session,
    pub selected: Option<EdgeId>,
    /// What is being typed.
    pub entry: String,
    /// The last move. What it dropped is still drawn, faintly.
    pub last_turn: Option<Turn>,
    pub news: String,
    pub losing_moment: Option<LosingMoment>,
    pub has_quit: bool,
    thinking: Option<Thinking<SearchResult>>,
}

impl State {
    pub fn new(session: Session) -> Self {
        let mut state = Self {
            session,
            selected: None,
            entry: String::new(),
            last_turn: None,
            news: HELP.to_owned(),
            losing_moment: None,
            has_quit: false,
            thinking: None,
        };
        state.start_turn();
        state
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// What the cut that is typed or selected would do.
    pub fn preview(&self) -> Option<Result<Turn, IllegalCut>> {
        let cut = match self.entry.parse() {
            Ok(Request::Cut(cut)) => cut,
            _ => self.selected?.into(),
        };
        let game = &self.session.game;
        let may_move = self.session.is_person[game.to_move()] && game.winner().is_none();
        may_move.then(|| game.preview(cut))
    }

    pub fn update(&mut self, step: Step) {
        self.losing_moment = None;
        match step {
            Step::Select(edge) => (self.selected, self.entry) = (edge, String::new()),
            Step::Cancel => (self.selected, self.entry) = (None, String::new()),
            Step::Type(typed) => self.retype(format!("{}{typed}", self.entry)),
            Step::Erase => {
                let mut entry = self.entry.clone();
                entry.pop();
                self.retype(entry);
            }
            Step::OfferToSave => self.retype(format!("save {}", self.file_to_offer())),
            Step::Confirm => match (self.entry.parse(), self.selected) {
                (Ok(request), _) => self.obey(request),
                (Err(why), _) if !self.entry.is_empty() => self.refuse(why),
                (_, Some(edge)) => self.obey(Request::Cut(edge.into())),
                (_, None) => self.news = HELP.to_owned(),
            },
            Step::Obey(request) => self.obey(request),
        }
    }

    /// Acts on thinking that has finished, and says whether any had.
    pub fn collect_result(&mut self) -> bool {
        let Some(result) = self.thinking.as_mut().and_then(Thinking::take) else { return false };
        self.thinking = None;
        match result {
            SearchResult::Move(cut) => cut.into_iter().for_each(|cut| self.cut(cut)),
            SearchResult::Hint(None) => self.refuse(IllegalCut::Over),
            SearchResult::Hint(Some(hint)) => {
                self.news = words::hinted(&hint);
                self.entry =
                    hint.cut.height.as_ref().map_or(String::new(), |_| hint.cut.to_string());
                self.selected = Some(hint.cut.edge);
            }
            SearchResult::Review { review, was_asked_for } => {
                let game = &self.session.game;
                self.news = words::reviewed(game, &review);
                match words::missed_win(&review) {
                    Some((index, better)) if was_asked_for => {
                        let (position, better) = (game.positions().nth(index), better.cloned());
                        self.losing_moment =
                            position.map(|position| LosingMoment { position, better });
                    }
                    Some(_) => self.news += " Press v to see it.",
                    None => {}
                }
            }
        }
        true
    }

    fn obey(&mut self, request: Request) {
        match request {
            Request::Cut(_) | Request::Hint | Request::Review
                if self.session.is_computers_turn() =>
            {
                self.refuse("it is the computer's turn")
            }
            Request::Cut(Cut { edge, height: None }) if self.is_long(edge) => {
                self.retype(format!("{edge}@"))
            }
            Request::Cut(cut) => {
                self.entry.clear();
                self.cut(cut);
            }
            Request::Hint => self.think(Duration::ZERO, |game, budget| {
                SearchResult::Hint(hint(game.position(), game.to_move(), budget))
            }),
            Request::Review => self.review(true),
            Request::Undo if self.session.undo() => self.moved("Taken back.".to_owned(), None),
            Request::Undo => self.refuse(words::NOTHING_TO_UNDO),
            Request::Redo if self.session.redo() => self.moved("Played again.".to_owned(), None),
            Request::Redo => self.refuse(words::NOTHING_TO_REDO),
            Request::Restart => {
                self.session.game.rewind(0);
                self.moved("Back at the start.".to_owned(), None);
            }
            Request::Save(path, overwrite) => match self.session.save_as(&path, overwrite) {
                Ok(()) => (self.news, self.entry) = ("Saved.".to_owned(), String::new()),
                Err(why) => self.refuse(words::not_saved(&why)),
            },
            Request::Try(_) | Request::Show | Request::Help => self.news = HELP.to_owned(),
            Request::Quit => self.has_quit = true,
        }
    }

    fn cut(&mut self, cut: Cut) {
        match self.session.game.play(cut) {
            Ok(turn) => self.moved(words::played(&turn), Some(turn)),
            Err(why) => self.refuse(why),
        }
    }

    fn moved(&mut self, news: String, turn: Option<Turn>) {
        (self.news, self.last_turn, self.selected) = (news, turn, None);
        if let Err(why) = self.session.save() {
            self.refuse(words::not_saved(&why));
        }
        self.start_turn();
    }

    /// Calls off any thinking about another position, and starts what this one needs.
    fn start_turn(&mut self) {
        self.thinking = None;
        let opponent = self.session.opponent;
        if self.session.is_computers_turn() {
            self.think(PAUSE, move |game, budget| {
                SearchResult::Move(opponent.choose(game.position(), game.to_move(), budget))
            });
        } else if self.session.game.winner().is_some() {
            self.review(false);
        }
    }

    fn review(&mut self, was_asked_for: bool) {
        let pause = if was_asked_for { Duration::ZERO } else { PAUSE };
        self.think(pause, move |game, budget| SearchResult::Review {
            review: game.review(budget),
            was_asked_for,
        });
    }

    fn think(
        &mut self,
        pause: Duration,
        work: impl FnOnce(&Game, &Budget) -> SearchResult + Send + 'static,
    ) {
        let (game, budget) = (self.session.game.clone(), self.session.budget());
        self.thinking = Some(Thinking::start(budget, pause, move |budget| work(&game, budget)));
    }

    fn retype(&mut self, entry: String) {
        let number = entry.split('@').next().and_then(|number| number.trim().parse().ok());
        (self.selected, self.entry) = (number.and_then(EdgeId::from_number), entry);
    }

    fn refuse(&mut self, why: impl ToString) {
        self.news = words::sentence(&why.to_string());
    }

    fn is_long(&self, edge: EdgeId) -> bool {
        let position = self.session.game.position();
        position.stretches(edge).next().is_some() && !position.is_twigs(edge)
    }

    /// The game's own file, or else a name that would overwrite nothing.
    fn file_to_offer(&self) -> String {
        let own = self.session.file.as_ref().map(|file| file.path().display().to_string());
        let mut names = (1..1000).map(|number| format!("game-{number}.json"));
        own.or_else(|| names.find(|name| !Path::new(name).exists())).unwrap_or_default()
    }
}
