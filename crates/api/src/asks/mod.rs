//! Every request, by name.

mod analyse;
mod check;
mod explain;
mod heights;
mod keep;
mod play;
mod puzzle;
mod sets;
mod stand;
mod trace;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::stand::Standing;
use crate::failure::Failure;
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

/// Reads the request with this name, if it is of one group.
pub type Group = fn(&str, &[u8]) -> Option<Result<Handler, Failure>>;

macro_rules! asks {
    ($($group:ident { $($name:literal => $ask:ty,)+ })+) => {
        pub const NAMES: &[&str] = &[$($($name,)+)+];

        $(pub fn $group(name: &str, request: &[u8]) -> Option<Result<Handler, Failure>> {
            match name {
                $($name => Some(handler::<$ask>(request)),)+
                _ => None,
            }
        })+

        #[cfg(test)]
        pub fn declare(types: &mut crate::typescript::Types) {
            $($(types.ask::<$ask, <$ask as Ask>::Answer>(stringify!($group), $name);)+)+
        }
    };
}

// The static site has a module for each group, which links only what the group uses.
asks! {
    pictures {
        "stand" => stand::AskStand,
        "heights" => heights::AskHeights,
        "course" => crate::course::AskCourse,
        "daily" => puzzle::AskDaily,
        "open" => keep::AskOpen,
        "link" => keep::AskLink,
        "export" => keep::AskExport,
        "gallery" => keep::AskGallery,
        "openSet" => sets::AskOpenSet,
        "linkSet" => sets::AskLinkSet,
    }
    searches {
        "value" => analyse::AskValue,
        "parts" => analyse::AskParts,
        "cuts" => analyse::AskCuts,
        "explain" => explain::AskExplain,
        "reply" => play::AskReply,
        "hint" => play::AskHint,
        "review" => play::AskReview,
        "puzzle" => puzzle::AskPuzzle,
        "check" => check::AskCheck,
        "vet" => sets::AskVet,
        "questions" => sets::AskQuestions,
        "mark" => sets::AskMark,
        "defend" => sets::AskDefend,
    }
    paper {
        "worksheet" => sets::AskWorksheet,
    }
    images {
        "trace" => trace::AskTrace,
    }
}

pub fn all(name: &str, request: &[u8]) -> Option<Result<Handler, Failure>> {
    [pictures, searches, paper, images].iter().find_map(|group| group(name, request))
}
