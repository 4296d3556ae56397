//! A value as a student may type it: in any ordinary spelling, but with no sum left to work out.

use hackenbush_calc::{CalcCause, CalcError, evaluate_without_pictures as evaluate};
use hackenbush_values::{Budget, Value};

use crate::failure::Failure;

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                       thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

const DENOMINATORS: [(&str, u32); 8] = [
    ("half", 2),
    ("halve", 2),
    ("third", 3),
    ("quarter", 4),
    ("fourth", 4),
    ("fifth", 5),
    ("eighth", 8),
    ("sixteenth", 16),
];

/// Each sign of the calculator, with other ways to write it.
const SIGNS: [(&str, &str); 14] = [
    ("-", "− – — ‐ ‑ minus negative"),
    ("+", "plus"),
    ("/", "⁄ ∕ ÷ over"),
    ("*", "∗ ⋆ ★ ☆ ＊ star nimber"),
    ("^", "↑ up"),
    ("v", "↓ down"),
    ("^^", "⇑"),
    ("vv", "⇓"),
    ("w", "ω omega"),
    ("0", "nought nil"),
    ("1", "a an"),
    (".", ","),
    ("", "="),
    ("", "and"),
];

const VULGAR: &str = "½1/2 ⅓1/3 ⅔2/3 ¼1/4 ¾3/4 ⅕1/5 ⅖2/5 ⅗3/5 ⅘4/5 ⅙1/6 ⅚5/6 ⅛1/8 ⅜3/8 ⅝5/8 ⅞7/8";

/// The terms of a value, with `9` for any digits. An answer has each kind at most once.
const KINDS: [&[&str]; 5] = [
    &["9*w", "9w", "w*9", "w/9", "w^9", "w"],
    &["9/(9w)", "9/w^9", "9/w"],
    &["9/9", "9.9", "9"],
    &["^^^", "vvv", "^9", "v9", "^^", "vv", "^", "v"],
    &["*9", "*w", "*"],
];

/// What a student has typed.
#[derive(Debug, PartialEq)]
pub enum Typed {
    Value(Value),
    /// An expression, whose value the student has not said.
    Unfinished,
}

/// The value that a teacher has typed, which may be any expression.
pub fn value(typed: &str, budget: &Budget) -> Result<Value, Failure> {
    if let Ok(Typed::Value(value)) = read(typed, budget) {
        return Ok(value);
    }
    evaluate(typed, budget)
        .map_err(|error| Failure::in_text(&error, Some(&error.place(typed)), error.help()))
}

pub fn read(typed: &str, budget: &Budget) -> Result<Typed, Failure> {
    let text = respelt(typed);
    let is_printed = |value: &Value| {
        let tight = |text: &str| text.replace(' ', "").replace('−', "-");
        let printed = [value.plain().unwrap_or_default(), value.pretty(2 * typed.len())];
        printed.iter().any(|printed| tight(printed) == tight(typed))
    };
    let names_a_picture = |error: &CalcError| matches!(error.cause(), CalcCause::Picture(_));
    match (evaluate(&text, budget), evaluate(typed, budget)) {
        (Ok(value), _) if is_one_value(&text) => Ok(Typed::Value(value)),
        (_, Ok(value)) if is_printed(&value) => Ok(Typed::Value(value)),
        (Err(_), Err(error)) if !names_a_picture(&error) => {
            budget.check()?;
            let help = "type a number such as 5/16 or -1.5, a nimber such as *9, or w for ω";
            Err(Failure::input("that is not a value").help(help))
        }
        _ => Ok(Typed::Unfinished),
    }
}

/// The text in the calculator's notation.
fn respelt(typed: &str) -> String {
    let lower = typed.trim().trim_end_matches('.').to_lowercase();
    let lower = lower.replace("double up", "⇑").replace("double down", "⇓");
    let mut terms: Vec<String> = Vec::new();
    for word in words(&lower) {
        let is_whole = |term: &String| term.parse::<u32>().is_ok();
        let denominator = DENOMINATORS.iter().find(|(name, _)| *name == word.trim_end_matches('s'));
        if let Some((_, denominator)) = denominator {
            // The hyphen of `three-eighths` is no minus.
            if matches!(&terms[..], [.., count, hyphen] if is_whole(count) && hyphen == "-") {
                terms.pop();
            }
            let count = terms.pop_if(|count| is_whole(count)).unwrap_or_else(|| "1".to_owned());
            terms.push(format!("{count}/{denominator}"));
        } else {
            terms.extend(Some(sign(word)).filter(|sign| !sign.is_empty()));
        }
    }
    let mut text = String::new();
    for term in terms {
        let is_digit = |letter: char| letter.is_ascii_digit();
        if text.ends_with(is_digit) && term.starts_with(is_digit) {
            text.push(' ');
        } else if term == "." && !text.ends_with(is_digit) {
            text.push('0');
        }
        text += &term;
    }
    improper(&text).unwrap_or(text)
}

/// Runs of letters, runs of digits, and single signs.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<_> = text.chars().collect();
    let is_run = |a: &char, b: &char| {
        a.is_ascii_digit() && b.is_ascii_digit()
            || a.is_ascii_alphabetic() && b.is_ascii_alphabetic()
    };
    letters
        .chunk_by(is_run)
        .filter(|word| !word[0].is_whitespace())
        .map(String::from_iter)
        .collect()
}

fn sign(word: String) -> String {
    let number = NUMBERS.split(' ').position(|name| name == word).map(|number| number.to_string());
    let vulgar =
        VULGAR.split(' ').filter(|_| !word.is_ascii()).find_map(|pair| pair.strip_prefix(&*word));
    let sign = SIGNS.iter().find(|(_, others)| others.split(' ').any(|other| other == word));
    number.or(vulgar.or(sign.map(|sign| sign.0)).map(str::to_owned)).unwrap_or(word)
}

/// `-1 3/8` as `-11/8`.
fn improper(text: &str) -> Option<String> {
    let (minus, size) = text.split_at(usize::from(text.starts_with('-')));
    let (whole, fraction) = size.split_once(' ')?;
    let (top, bottom) = fraction.split_once('/')?;
    let [whole, top, bottom] =
        [whole, top, bottom].map(|part| part.parse::<u32>().ok().map(u64::from));
    Some(format!("{minus}{}/{}", whole? * bottom? + top?, bottom?))
}

fn is_one_value(text: &str) -> bool {
    let mut shape: Vec<_> =
        text.chars().map(|letter| if letter.is_ascii_digit() { '9' } else { letter }).collect();
    shape.dedup_by(|one, other| (*one, *other) == ('9', '9'));
    let (shape, mut kinds) = (String::from_iter(shape), KINDS.to_vec());
    let mut rest = &*shape;
    while !rest.is_empty() {
        rest = rest.strip_prefix(['+', '-']).unwrap_or(rest);
        let after = |kind: &&[&str]| kind.iter().find_map(|term| rest.strip_prefix(term));
        let Some((kind, left)) =
            kinds.iter().enumerate().find_map(|(at, kind)| Some((at, after(kind)?)))
        else {
            return false;
        };
        kinds.remove(kind);
        rest = left;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Option<Typed> {
        read(text, &Budget::unlimited()).ok()
    }

    #[test]
    fn ordinary_spellings_are_read() {
        for (plain, spellings) in [
            ("*6", "*6; star 6; * 6; Star six; ∗6; nimber 6; = *6."),
            ("*", "star; *1; star one"),
            ("3/8", "0.375; .375; 0,375; ⅜; 3 / 8; 6/16; three eighths; three-eighths; 3 over 8"),
            ("-3/2", "-1 1/2; −1½; minus one and a half; –1.5"),
            ("1/2", "half; a half; +1/2"),
            ("0", "zero; ZERO; *0; -0"),
            ("omega-2", "W-2; ω–2; omega minus two; w − 2; -2 + w; Ω-2"),
            ("1/omega", "1/w; 1 / ω; one over omega"),
            ("2/3", "⅔; two thirds"),
            ("1/2^*", "1/2 + ↑*; half plus up star"),
            ("vv", "⇓; double down"),
            ("omega^2", "ω²; w^2"),
            ("{1|-1}", "{1|-1}; {1 | −1}"),
        ] {
            let value = Some(Typed::Value(evaluate(plain, &Budget::unlimited()).unwrap()));
            spellings.split("; ").for_each(|text| assert_eq!(typed(text), value, "{text}"));
        }
    }

    #[test]
    fn work_is_not_left_to_the_engine() {
        let sums = "*3 + *5; star 3 plus star 5; 1 - 1/2 - 1/4 + 1/8; w-1-1; {-1|1}; stalks(BRRB); \
                    example(dog); nim(3,5); 1:-1; 3×(1/8); 1/2/2; w-w";
        sums.split("; ")
            .for_each(|text| assert_eq!(typed(text), Some(Typed::Unfinished), "{text}"));
        for text in ["banana", "1/(2", "1/0", ""] {
            assert_eq!(typed(text), None, "{text}");
        }
    }
}
