//! Writes the types of the requests and views for the page, and checks that its copy is current.

use std::{env, fs};

use ts_rs::TS;

use crate::class::{ClassView, Order, Progress, Row, Status, Table, Tally};
use crate::request::{Ask, AskClass, AskRoom, VERSION};
use crate::room::*;
use crate::service::{AskInvitation, Invitation};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/static/live/types.d.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p hackenbush-rooms --lib";
const IMPORTED: &str = "ExerciseSet, Move, Picture, Player, Question, Standing, Submission";

macro_rules! declarations {
    ($($name:ty),+ $(,)?) => {
        [$(format!("\n{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl())),+].concat()
    };
}

#[test]
fn the_page_has_the_current_types() {
    let requests = declarations![Ask, AskInvitation, Invitation];
    let rooms = declarations![AskRoom, RoomOptions, TimeControl, Action, Choice, Proposal];
    let views = declarations![RoomView, Seat, Phase, Ending, Reason, Offer];
    let classes = declarations![AskClass, Order, ClassView, Status, Row, Progress, Table, Tally];
    let text = format!(
        "// Written by `{UPDATE}`. Do not edit.\n\n\
         import type {{ {IMPORTED} }} from '../engine/types.js';\n\n\
         export type Version = {VERSION};\n{requests}{rooms}{views}{classes}"
    );
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == text, "the page's types are old; run `{UPDATE}`");
}
