//! Edge lists, with spaces or as CSV. Every row has its colour, so none can pass for a header.

use super::flat::FlatGraph;
use crate::drawing::USUAL_GROUND;
use crate::numeral;

pub fn plain(flat: &mut FlatGraph) -> String {
    // `2.3`, the name of a vertex on a stalk, is safe where no spreadsheet takes it for a number.
    let is_height = |name: &str| {
        name.split_once('.').is_some_and(|(stalk, height)| {
            numeral::exact(stalk).is_some() && (height == "top" || numeral::exact(height) > Some(0))
        })
    };
    rows(flat, " ", |name| is_word(name) || is_height(name))
}

pub fn csv(flat: &mut FlatGraph) -> String {
    "from,to,colour\n".to_owned() + &rows(flat, ",", is_word)
}

/// Whether a name needs no quotes, and is no formula, date or padded number to a spreadsheet.
fn is_word(name: &str) -> bool {
    let is_plain = name.starts_with(char::is_alphabetic)
        && name.chars().all(|sign| sign.is_alphanumeric() || sign == '_');
    is_plain || numeral::exact(name).is_some()
}

fn rows(flat: &mut FlatGraph, separator: &str, fits: impl Fn(&str) -> bool) -> String {
    let is_usual = |name: &str| USUAL_GROUND.contains(&name);
    let mut feet = flat.vertices.iter().filter(|vertex| vertex.on_ground);
    let keeps_ground = feet.all(|foot| foot.name.as_deref().is_some_and(is_usual));
    if !keeps_ground {
        flat.merge_ground();
    }
    let feet = flat.vertices.iter().filter(|vertex| vertex.on_ground && keeps_ground);
    let feet: Vec<_> = feet.filter_map(|foot| foot.name.clone()).collect();
    let looks_like_ground =
        |name: &str| USUAL_GROUND.iter().any(|usual| usual.eq_ignore_ascii_case(name));
    let mut names = flat.names(|name| {
        if looks_like_ground(name) { feet.iter().any(|foot| foot == name) } else { fits(name) }
    });
    if let Some(foot) = flat.vertices.iter().position(|vertex| vertex.on_ground && !keeps_ground) {
        names[foot] = "ground".to_owned();
        flat.note_names(&names);
    }
    let rows = flat.edges.iter().map(|edge| {
        let [from, to] = edge.ends.map(|end| &*names[end]);
        let colour =
            edge.stalk.as_ref().map_or_else(|| edge.colour.to_string(), ToString::to_string);
        [from, to, &colour].join(separator) + "\n"
    });
    rows.collect()
}
