//! Which columns of a table, or keys of a record, hold an edge's ends and its colour.

use super::rows::SIGNS;

/// The usual names of the columns of first and second ends.
const ENDS: [&[&str]; 2] =
    [&["from", "source", "src"], &["to", "target", "dst", "dest", "destination"]];

/// Names that vertices have too.
const LIKELY_ENDS: [&[&str]; 2] = [
    &["u", "a", "start", "tail", "parent", "lower", "node1", "vertex1", "v1", "x1", "0"],
    &["v", "b", "end", "head", "child", "upper", "node2", "vertex2", "v2", "x2", "1"],
];

const PAINTS: [&str; 6] = ["colour", "color", "colours", "colors", "stalk", "word"];

pub struct Columns {
    pub ends: [usize; 2],
    pub paint: Option<usize>,
    /// Whether the headings say so beyond doubt, as `from,to` and `u,v,colour` do, and `u,v` not.
    pub is_sure: bool,
}

/// What the headings say, if they are any. The error is a column whose meaning an earlier one has.
pub fn find(headings: &[&str]) -> Result<Option<Columns>, usize> {
    let keys: Vec<_> = headings.iter().map(|heading| key(heading)).collect();
    let all = |names: &[&str]| -> Vec<usize> {
        (0..keys.len()).filter(|&column| names.contains(&&*keys[column])).collect()
    };
    let paints = all(&PAINTS);
    let is_coloured = paints.iter().any(|&column| keys[column].starts_with("col"));
    let filled: Vec<_> = (0..keys.len()).filter(|&at| !headings[at].is_empty()).collect();
    let ([from, to], is_sure) = match (ENDS.map(all), LIKELY_ENDS.map(all), &filled[..]) {
        ([from, to], ..) if !from.is_empty() && !to.is_empty() => ([from, to], true),
        (_, [from, to], _) if !from.is_empty() && !to.is_empty() => ([from, to], is_coloured),
        (_, _, &[from, to, paint])
            if is_coloured && paints == [paint] && all(&["weight"]).is_empty() =>
        {
            // A lone usual name still says which end is which.
            let is_turned = all(ENDS[1]) == [from] || all(ENDS[0]) == [to];
            (if is_turned { [vec![to], vec![from]] } else { [vec![from], vec![to]] }, true)
        }
        _ => return Ok(None),
    };
    match [&from, &to, &paints].into_iter().find_map(|columns| columns.get(1)) {
        Some(&again) if is_sure => Err(again),
        Some(_) => Ok(None),
        None => {
            Ok(Some(Columns { ends: [from[0], to[0]], paint: paints.first().copied(), is_sure }))
        }
    }
}

/// A heading in lower case, without signs and idle words: `source` for `Source_Node ID`.
fn key(heading: &str) -> String {
    // A heading such as `from,to` is a sign that the separator is another.
    if heading.bytes().any(|byte| SIGNS.contains(&byte)) {
        return String::new();
    }
    let letters = heading.chars().filter(|sign| sign.is_alphanumeric());
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    let key = letters.strip_prefix("edge").unwrap_or(&letters);
    let idle = ["id", "name", "node", "vertex"];
    idle.iter().fold(key, |key, word| key.strip_suffix(word).unwrap_or(key)).to_owned()
}
