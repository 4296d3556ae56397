//! Every request, by name.

mod analyse;
mod check;
mod explain;
mod keep;
mod play;
mod puzzle;
mod stand;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Kind};
use crate::host::Host;
use crate::line::Line;

/// The field `with` of one kind of request.
pub trait Ask: DeserializeOwned {
    type Answer: Serialize;

    fn answer(self, host: &Host) -> Result<Self::Answer, Failure>;
}

#[derive(Deserialize)]
struct Request<T> {
    with: T,
}

/// Gives the line that answers one request.
pub type Handler = Box<dyn FnOnce(&Host) -> Result<String, Failure>>;

fn handler<T: Ask + 'static>(request: &[u8]) -> Result<Handler, Failure> {
    let Request::<T> { with } = serde_json::from_slice(request)?;
    Ok(Box::new(|host| Ok(Line::Result(with.answer(host)?).to_json())))
}

macro_rules! asks {
    ($($name:literal => $ask:ty,)+) => {
        /// Reads the request with this name.
        pub fn parse(name: &str, request: &[u8]) -> Result<Handler, Failure> {
            match name {
                $($name => handler::<$ask>(request),)+
                _ => Err(Failure::new(Kind::Request, format!("there is no request `{name}`"))
                    .help(format!("the requests are {}", [$($name),+].join(", ")))),
            }
        }

        #[cfg(test)]
        pub fn declare(types: &mut crate::typescript::Types) {
            $(types.ask::<$ask, <$ask as Ask>::Answer>($name);)+
        }
    };
}

asks! {
    "stand" => stand::AskStand,
    "value" => analyse::AskValue,
    "parts" => analyse::AskParts,
    "cuts" => analyse::AskCuts,
    "explain" => explain::AskExplain,
    "reply" => play::AskReply,
    "hint" => play::AskHint,
    "review" => play::AskReview,
    "course" => crate::course::AskCourse,
    "puzzle" => puzzle::AskPuzzle,
    "daily" => puzzle::AskDaily,
    "check" => check::AskCheck,
    "open" => keep::AskOpen,
    "link" => keep::AskLink,
    "export" => keep::AskExport,
    "gallery" => keep::AskGallery,
}
