//! Python's literals as JSON, so that one parser reads both. Where it can, the translation keeps
//! the length, and so the places of errors.

/// Where the literal starts, after comments and a prefix such as `edges =` or `EdgeView(`.
pub fn start(text: &str) -> usize {
    let mut rest = text.trim_start();
    while rest.starts_with('#') {
        rest = rest.trim_start_matches(|sign| !matches!(sign, '\n' | '\r')).trim_start();
    }
    let after_name = rest.trim_start_matches(|sign: char| sign.is_alphanumeric() || sign == '_');
    let is_view = rest[..rest.len() - after_name.len()].ends_with("View");
    let value = after_name.trim_start().strip_prefix(if is_view { '(' } else { '=' });
    text.len() - value.map_or(rest, str::trim_start).len()
}

/// What is not Python stays as it is, for the JSON parser to refuse.
pub fn to_json(text: &str) -> String {
    let (prefix, mut rest) = text.split_at(start(text));
    let mut json = blank(prefix);
    // For each open bracket, the JSON that closes it.
    let mut closers = Vec::from_iter(prefix.trim_end().ends_with("View(").then_some(' '));
    let mut last_comma = None;
    while let Some(sign) = rest.chars().next() {
        let mut length = sign.len_utf8();
        let after_comma =
            if sign.is_whitespace() || sign == '#' { None } else { last_comma.take() };
        match sign {
            '\'' | '"' => length = string(rest, &mut json),
            '#' => {
                length = rest.find(['\n', '\r']).unwrap_or(rest.len());
                json += &blank(&rest[..length]);
            }
            '(' | '[' | '{' => {
                json.push(if sign == '{' { '{' } else { '[' });
                closers.push(if sign == '{' { '}' } else { ']' });
            }
            ')' | ']' | '}' => {
                after_comma.inspect(|&at: &usize| json.replace_range(at..=at, " "));
                json.push(closers.pop().filter(|_| sign == ')').unwrap_or(sign));
            }
            ',' => {
                last_comma = Some(json.len());
                json.push(sign);
            }
            _ if sign == ':' || sign.is_whitespace() => json.push(sign),
            _ => {
                let is_end = |next: char| next.is_whitespace() || ",:()[]{}'\"#".contains(next);
                length = rest.find(is_end).unwrap_or(rest.len());
                let (word, after) = rest.split_at(length);
                if after.starts_with('(') {
                    // `np.str_('red')` is its argument. Any other call is the list of them.
                    let is_scalar = word.starts_with("np.") || word == "array";
                    json += &(blank(word) + if is_scalar { " " } else { "[" });
                    closers.push(if is_scalar { ' ' } else { ']' });
                    length += 1;
                } else {
                    json += &atom(word, after.starts_with(':'));
                }
            }
        }
        rest = &rest[length..];
    }
    json
}

fn atom(word: &str, is_key: bool) -> String {
    match word {
        _ if is_key => format!("\"{word}\""),
        "True" | "False" => word.to_lowercase(),
        "None" | "<NA>" => "null".to_owned(),
        "nan" | "NaN" | "inf" | "-inf" | "Infinity" | "-Infinity" => {
            format!("{:1$}", "null", word.len())
        }
        _ if word.contains('=') => format!("\"{word}\""),
        _ => word.strip_suffix('.').map_or_else(|| word.to_owned(), |whole| format!("{whole} ")),
    }
}

/// Copies the string that `text` starts with, and gives its length.
fn string(text: &str, json: &mut String) -> usize {
    let mut signs = text.char_indices().skip(1);
    json.push('"');
    while let Some((at, sign)) = signs.next() {
        match sign {
            _ if text.starts_with(sign) => {
                json.push('"');
                return at + 1;
            }
            '"' => *json += "\\\"",
            '\\' => match signs.next() {
                Some((_, '\'')) => json.push('\''),
                Some((_, 'x')) => *json += "\\u00",
                escaped => json.extend(['\\'].into_iter().chain(escaped.map(|(_, sign)| sign))),
            },
            _ => json.push(sign),
        }
    }
    text.len()
}

fn blank(text: &str) -> String {
    text.bytes().map(|byte| if matches!(byte, b'\n' | b'\r') { byte.into() } else { ' ' }).collect()
}
