//! Rows as comma-separated values, one line each.

use serde::{Deserialize, Serialize};

use super::Row;

/// A spreadsheet rounds longer integers.
const MAX_DIGITS: usize = 15;

/// How rows are written as CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Csv {
    /// An apostrophe goes before any cell that a spreadsheet would run as a formula, or would
    /// change: `=1+1`, `-1/2`, or `3/8`, which it takes for a date.
    Guarded,
    /// Cells are as they are, for programs.
    Raw,
}

impl Csv {
    /// The first line.
    pub const HEADER: &str =
        "record,name,ground,colours,edges,fallen,value,outcome,blue_wins,red_wins,limit,error";

    /// The line for `row`. No cell has a line end in it.
    pub fn line(self, row: &Row) -> String {
        let count = |count: Option<usize>| count.map(|count| count.to_string());
        let list =
            |edges: &Vec<u32>| edges.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let moves = row.winning_moves.as_ref();
        let subforms = row.subforms.as_ref().map(|subforms| {
            let each = subforms.iter().map(|part| format!("{} = {}", part.name, part.form));
            each.collect::<Vec<_>>().join("; ")
        });
        let cells = [
            &row.name,
            &row.ground,
            &row.colours,
            &count(row.edges),
            &count(row.fallen),
            &subforms.or_else(|| row.value.clone()).or_else(|| row.details.loopy_value.clone()),
            &row.outcome,
            &moves.and_then(|moves| moves.blue.as_ref().map(list)),
            &moves.and_then(|moves| moves.red.as_ref().map(list)),
            &row.limit,
            &row.error,
        ];
        let mut out = row.record.to_string();
        for cell in cells {
            out.push(',');
            self.write_cell(cell.as_deref().unwrap_or_default(), &mut out);
        }
        out
    }

    fn write_cell(self, cell: &str, out: &mut String) {
        // Some locales split cells at semicolons.
        let quote = if cell.contains([',', ';', '"']) { "\"" } else { "" };
        *out += quote;
        if self == Self::Guarded && needs_a_guard(cell) {
            out.push('\'');
        }
        for character in cell.chars() {
            match character {
                '"' => *out += "\"\"",
                _ if character.is_control() => out.push(' '),
                _ => out.push(character),
            }
        }
        *out += quote;
    }
}

fn needs_a_guard(cell: &str) -> bool {
    let digits = cell.strip_prefix('-').unwrap_or(cell);
    let is_plain_integer = (1..=MAX_DIGITS).contains(&digits.len())
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && (cell == "0" || !digits.starts_with('0'));
    let is_risky = |first: char| {
        first.is_ascii_digit()
            || first.is_whitespace()
            || first.is_control()
            || "=+-@'".contains(first)
    };
    !is_plain_integer && cell.starts_with(is_risky)
}
