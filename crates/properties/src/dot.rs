//! Graphviz's DOT language.

use hackenbush_formats::Format::Dot;

use crate::Seeds;
use crate::reading::{self, options};

const GRAMMAR: [&str; 4] = [
    "strict digraph g { a -> b -> 0 [color=red, key=1]; b -> a; a [ground=true pos=\"1,2!\"] }",
    "graph { edge [color=\"#0000ff\"] 0 -- { a b } -- subgraph s { c:n:e d } rules=misere }",
    "/* a */ graph { // b\n# c\n\"0\" + \"\" -- <<b>x</b>> [stalk=\"B R^w\"; foot=0] label=\"t\" }",
    "graph { node [ground=true] a; b -- -1.5 [style=invis][colour=\"0.6 1 1\"] } graph { }",
];

/// Besides what holds for every reader, a comment before the graph does not matter.
pub fn check(bytes: &[u8]) {
    let options = options(Dot);
    if let Some(reading) = reading::check(bytes, &options)
        && bytes.is_ascii()
        && !bytes.contains(&0)
    {
        reading::check_same(&reading, &[b"/* 0 -- 1 */\n", bytes].concat(), &options);
    }
}

/// The examples, and each part of the grammar.
pub fn seeds() -> Seeds {
    [reading::written_examples(&[Dot]), GRAMMAR.map(Vec::from).into()].concat()
}
