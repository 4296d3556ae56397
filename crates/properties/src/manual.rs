//! Seeds from the manual, which shows most of what can be typed.

use std::path::Path;

use crate::Seeds;

/// The fenced blocks and the words in backquotes on a page under `docs`.
pub fn code(page: &str) -> Seeds {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page);
    let text = std::fs::read_to_string(path).expect("the page is in the manual");
    let mut seeds = Seeds::new();
    for (index, part) in text.split("```").enumerate() {
        if index % 2 == 0 {
            seeds.extend(part.split('`').skip(1).step_by(2).map(|s| s.replace("\\|", "|").into()));
        } else {
            seeds.extend(part.split_once('\n').map(|(_language, block)| block.into()));
        }
    }
    seeds
}
