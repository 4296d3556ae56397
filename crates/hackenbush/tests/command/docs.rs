//! The `console` examples in the README and the docs. `TRYCMD=overwrite` brings them up to date.
//!
//! On a page that has any, other code blocks must name a language, or they are run too.

use std::fs;

#[test]
fn the_examples_print_what_they_show() {
    let cases = trycmd::TestCases::new();
    cases.case("../../README.md");
    cases.case("tests/command/examples.trycmd");
    for part in ["guides", "reference", "theory", "contributing"] {
        for entry in fs::read_dir(format!("../../docs/{part}")).unwrap() {
            let page = entry.unwrap().path();
            if fs::read_to_string(&page).unwrap().contains("```console") {
                cases.case(page);
            }
        }
    }
}
