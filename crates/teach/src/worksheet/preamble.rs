//! What stands above the questions: the rules, for the colours and the kinds that a sheet has.

use hackenbush_core::Palette;
use hackenbush_figures::Document;

use super::item::Item;
use crate::Kind;

const ADVICE: [(&[Kind], &str); 3] = [
    (&[Kind::Cut, Kind::Win], "Where a cut is asked for, it must win against any reply."),
    (
        &[Kind::Winner],
        "A winner is Blue or Red whoever starts, or else whoever moves first or second.",
    ),
    (&[Kind::Value, Kind::Draw], "A lone edge is worth 1 if blue, −1 if red, * if green."),
];

pub fn add(document: &mut Document, items: &[Item]) {
    document.paragraph(&format!("Name {} Date {}", "_".repeat(52), "_".repeat(26))).rule();
    let is_asked = |kinds: &[Kind]| items.iter().any(|item| kinds.contains(&item.problem.kind));
    let advice = ADVICE.iter().filter(|(kinds, _)| is_asked(kinds)).map(|(_, advice)| *advice);
    document.paragraph(&rules(items)).paragraph(&advice.collect::<Vec<_>>().join(" "));
}

pub fn add_to_key(document: &mut Document, items: &[Item]) {
    if items.iter().any(Item::asks_for_a_cut) {
        document.paragraph("A winning cut is struck through, and whatever falls with it is faint.");
    }
}

fn rules(items: &[Item]) -> String {
    let has_other_than =
        |palette| items.iter().any(|item| item.problem.position.palette() != palette);
    let edges = match [Palette::Green, Palette::BlueRed].map(has_other_than) {
        [false, _] => "Either player may cut any edge.",
        [true, false] => "Blue may cut only blue edges (solid), and Red only red ones (dashed).",
        [true, true] => {
            "Blue may cut blue edges (solid), Red may cut red ones (dashed), \
             and either may cut green ones (double)."
        }
    };
    format!(
        "Blue and Red take turns to cut one edge. {edges} Whatever is no longer joined to the \
         ground falls away. A player with nothing left to cut loses."
    )
}
