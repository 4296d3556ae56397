//! A class's results, for a spreadsheet.

use super::Class;

impl Class {
    /// One row for each pupil. The byte order mark tells Excel that it is UTF-8.
    pub fn csv(&self) -> String {
        let mut csv = "\u{feff}Nickname,Right".to_owned();
        for n in 1..=self.paper.questions.len() {
            csv += &format!(",Q{n} right,Q{n} attempts,Q{n} wrong answers");
        }
        for pupil in self.pupils.values() {
            let score = pupil.progress.iter().filter(|progress| progress.right).count();
            csv += &format!("\r\n{},{score}", text(pupil.nickname.as_str()));
            for progress in &pupil.progress {
                let (right, wrong) = (u8::from(progress.right), text(&progress.wrong.join("; ")));
                csv += &format!(",{right},{},{wrong}", progress.attempts);
            }
        }
        csv + "\r\n"
    }
}

/// A spreadsheet reads `=A1` as a formula, `007` as 7 and `1/2` as a date, even in quotes. An
/// apostrophe keeps them text.
fn text(cell: &str) -> String {
    let guard = if is_plainly_text(cell) { "" } else { "'" };
    format!("\"{guard}{}\"", cell.replace('"', "\"\""))
}

/// `May 5` would be a date too, and `true` a truth value.
fn is_plainly_text(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let mut months = "jan feb mar apr may jun jul aug sep oct nov dec".split(' ');
    let is_date = cell.contains(char::is_numeric) && months.any(|month| lower.starts_with(month));
    let starts_well = cell.chars().next().is_none_or(char::is_alphabetic);
    starts_well && !is_date && lower != "true" && lower != "false"
}

#[test]
fn only_plain_words_go_without_an_apostrophe() {
    for cell in ["=A1", "+a", "-a", "@a", "＝a", "007", "May 5", "True"] {
        assert_eq!(text(cell), format!("\"'{cell}\""));
    }
    for cell in ["", "May", "Sam 2", "Zoë", "李"] {
        assert_eq!(text(cell), format!("\"{cell}\""));
    }
}
