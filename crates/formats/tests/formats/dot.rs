//! DOT. The tests in `programs` hold the same reader against Graphviz itself.

use hackenbush_formats::{Note, Point};

use crate::graphs::{assert_refused, drawing, notes};
use crate::{place, refusal, shown};

#[test]
fn chains_and_subgraphs_join_in_order() {
    assert_eq!(shown("graph{0--a--b[color=red]}"), "0: 0 a red, a b red");
    assert_eq!(shown("graph { b; 0 -- {a b a} }"), "0: 0 b green, 0 a green");
    assert_eq!(
        shown("GRAPH { 0 -- {a -- b [color=red]} [color=blue] }"),
        "0: a b red, 0 a blue, 0 b blue"
    );
    assert_eq!(
        shown("graph { 0:p:n -- a, b } digraph { 0 -> c }"),
        "0: 0 a green, 0 b green | 0: 0 c green"
    );
}

#[test]
fn a_default_holds_from_where_it_is_set_to_the_end_of_its_subgraph() {
    let text =
        r#"graph { 0--a; edge [color=blue] { edge [color=red] 0--b } 0--c; 0--d [color=""] }"#;
    assert_eq!(shown(text), "0: 0 a green, 0 b red, 0 c blue, 0 d green");
    assert_eq!(notes(text), [Note::SomeUncoloured]);
}

#[test]
fn names_are_unquoted_and_comments_skipped() {
    let text =
        "# 1\n/* 0--x */ graph { \"0\" -- \"a\\\"\" + \"b\\\nc\" -- <i<b>> -- -1.5 // 0--y\n}";
    assert_eq!(shown(text), "0: 0 a\"bc green, a\"bc i<b> green, i<b> -1.5 green");
}

#[test]
fn colours_are_read_by_name_or_hue() {
    let meanings = [
        ("blue", ["Blue", "navy", "#1f77b4", "#00F", "0.66 1 1", "tab:blue"]),
        ("red", ["red3", "crimson", "#D62728", "#ff000080", "1.0,1.0,0.8", "/x11/red"]),
        ("green", ["darkgreen", "#2ca02c", "#009e73", "neutral", ".33 1 .5", "#000000"]),
    ];
    for (colour, spellings) in meanings {
        for spelling in spellings {
            let text = format!("graph {{ 0--a [colour=\"{spelling}\"] }}");
            assert_eq!(shown(&text), format!("0: 0 a {colour}"), "{spelling}");
        }
    }
    for unclear in ["orange", "#808080", "#ff00ff", "#0ff", "brown", "#ff000000", "pink", "0.1 1 1"]
    {
        assert_refused(&format!("graph {{ 0--a [color=\"{unclear}\"] }}"), "is not clearly blue");
    }
    assert_eq!(shown("graph { 0--a [color=blue] a--b [color=black] }"), "0: 0 a blue, a b red");
}

#[test]
fn marked_vertices_are_the_whole_ground() {
    assert_eq!(shown("graph { { node [ground=true] x y } x--0--y }"), "x y: x 0 green, 0 y green");
    assert_eq!(shown("graph { 0 [ground=false] ground--0 }"), "ground: ground 0 green");
}

#[test]
fn a_stalk_is_read_from_its_foot() {
    assert_eq!(shown("graph { a--0 [stalk=BR, foot=0] }"), "0: 0 joint#1 blue, joint#1 a red");
    assert_eq!(shown("graph { a--0 [stalk=BR] }"), "0: a joint#1 blue, joint#1 0 red");
    assert_refused("graph { a--0 [stalk=BR, foot=b] }", "this stalk's two ends");
}

#[test]
fn each_choice_has_its_note() {
    assert_eq!(notes("strict graph { 0--a--0 }"), [Note::MergedEdges]);
    assert_eq!(notes("digraph { 0->a->0 }"), [Note::BothWays]);
    assert_eq!(notes("digraph { 0->a; 0->a; a->a }"), []);
    assert_eq!(notes("graph { 0--a [label=red] }"), [Note::ColoursFrom("label".into())]);
    assert_eq!(notes("graph { 0--1; 1.0--2 }"), [Note::SimilarNames(["1".into(), "1.0".into()])]);
    let hidden = "graph { 0--a [style=invis] 0--b }";
    assert_eq!((shown(hidden), notes(hidden)), ("0: 0 b green".into(), vec![Note::InvisibleEdges]));
}

#[test]
fn a_layout_in_points_is_scaled_and_stood_up() {
    let drawing = drawing(r#"graph { label="A\ndog" 0 [pos="36,90"] a [pos="36,18!"] 0--a }"#);
    assert_eq!(drawing.title(), Some("A dog"));
    let points = [0.0, 1.0].map(|y| Some(Point { x: 0.5, y }));
    assert_eq!(["0", "a"].map(|name| drawing.point(name)), points);
}

#[test]
fn slips_are_refused_where_they_are() {
    let error = refusal("graph {\n  0 -- a [color=bleu]\n}");
    assert_eq!((place(&error), error.help()), ([2, 17, 4], Some("did you mean blue?")));
    for (body, cause) in [
        ("0 -> a", "a graph has no `->`"),
        ("0 -- 1a", "`1a` is not a name"),
        ("0 -- a-1", "`a-1` is not a name"),
        ("0 – a", "`–` is not a name"),
        ("0 -- “a”", "is not a name"),
        ("0 -- a [color=#ff0000\nx]", "`#ff0000` is not a name"),
        ("0 -- a [red]", "expected `=`"),
        ("0 -- node", "expected a vertex"),
        ("edge -- 0", "`[` after this word"),
        ("0 -- \"a", "string never ends"),
        ("0 -- a /*", "comment never ends"),
        ("{ 0 -- a", "found nothing"),
        ("{ 0 -- a } [color=red]", "do nothing"),
        ("0 -- a [color=red, colour=blue]", "both `red` and `blue`"),
        ("0 -- a [stalk=\"B^0\"]", "at least one edge"),
        ("0 -- a; Ground -- b", "lower case"),
        ("ground=x; 0 -- a", "a vertex as the ground"),
        ("0 -- a [color=\"red:blue\"]", "not a colour"),
        ("a [ground=maybe]", "true or false"),
        ("rules=mizere", "normal, misere or childish"),
    ] {
        assert_refused(&format!("graph {{ {body} }}"), cause);
    }
}

#[test]
fn small_files_stay_small() {
    assert_refused(&format!("graph {}", "{".repeat(100_000)), "levels of subgraphs");
    let names: String = (0..2000).map(|n| format!("{n} ")).collect();
    assert_refused(&format!("graph {{ {{{names}}} -- {{{names}}} }}"), "joining whole subgraphs");
    let empty_joins = "subgraph s {} -- {} ".repeat(1000);
    assert_refused(&format!("graph {{ subgraph s {{{names}}} {empty_joins} }}"), "joining whole");
}

#[test]
fn only_the_very_same_key_merges_edges() {
    let twice = |first, second| shown(&format!("graph {{ 0 -- a [{first}] 0 -- a [{second}] }}"));
    assert_eq!(twice("key=x", "key=\"x\""), "0: 0 a green");
    assert_eq!(twice("Key=x", "Key=x"), "0: 0 a green, 0 a green");
    assert_eq!(twice("key=x", "key=\"x \""), "0: 0 a green, 0 a green");
}
