//! Files as other programs write them are read as they were meant, or refused with the cause.

use fastrand::Rng;
use hackenbush_core::{Cut, EdgeId, Rules, Solver};
use hackenbush_formats::{Drawing, Note, ReadOptions, read};
use serde_json::{Value, json};

use crate::graphs::{assert_refused, drawing, notes};
use crate::writing::{HOSTILE, seeded};
use crate::{read_with, refusal, shown};

fn value(drawing: &Drawing) -> String {
    Solver::default().value(&drawing.position().unwrap()).unwrap().to_string()
}

#[test]
fn the_samples_are_read_or_named() {
    for line in include_str!("../samples/ordinary.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str();
        let options =
            ReadOptions::default().file_name(field("name").unwrap()).ground(field("ground"));
        let found = read(field("text").unwrap().as_bytes(), &options);
        if let Some(cause) = field("refusal") {
            assert!(
                found.is_err_and(|error| error.with_help().contains(cause)),
                "{}",
                case["what"]
            );
            continue;
        }
        let cut = case["cut"].as_u64().map(|edge| Cut::from(EdgeId::from_index(edge as usize - 1)));
        let drawing = found.expect(line).drawings.remove(0).with_moves(None, cut);
        assert_eq!(Some(&*value(&drawing)), field("value"), "{line}");
    }
}

#[test]
fn every_format_takes_every_spelling_of_a_colour() {
    for (spelling, colour) in [
        ("#0000ff", "blue"),
        ("#F00", "red"),
        ("steelblue", "blue"),
        ("LightGreen", "green"),
        ("tab:red", "red"),
        ("C0", "blue"),
        ("None", "green"),
    ] {
        for text in [
            "0 1 X",
            "0,1,X",
            "2\n1 2 X",
            "color,u,v\nX,0,1",
            "from to colour\n0 1 X",
            "0 1 {'color': 'X'}",
            "[(0, 1, 'X')]",
            "graph { 0 -- 1 [color=\"X\"] }",
            "<graphml><graph><edge source='0' target='1' color='X'/></graph></graphml>",
        ] {
            assert!(shown(&text.replace('X', spelling)).ends_with(colour), "{spelling} in {text}");
        }
    }
    assert_eq!(
        shown("[(0, 1, (0.0, 0.0, 1.0)), (1, 2, 'rgb(200, 0, 0)')]"),
        "0: 0 1 blue, 1 2 red"
    );
}

#[test]
fn colours_under_another_name_are_used_or_named() {
    for text in [
        "from,to,weight,owner\n0,1,3,L\n1,2,4,R",
        "0 1 {'side': 'left'}\n1 2 {'side': 'right'}",
        "graph { edge [color=black, fontcolor=black] 0--1 [label=b] 1--2 [label=r] }",
        r#"[{"from": 0, "to": 1, "data": {"color": "blue"}}, {"from": 1, "to": 2, "data": {"color": "red"}}]"#,
    ] {
        assert_eq!(shown(text), "0: 0 1 blue, 1 2 red", "{text}");
        assert!(matches!(notes(text)[..], [Note::ColoursFrom(_)]), "{text}");
    }
    for body in [
        "0--1 [label=blue] 1--2 [label=stem]",
        "0--1 [label=b, kind=r]",
        "0--1 [color=blue] 1--2 [label=R]",
        "0--1 [player=1] 1--2 [player=2]",
        "0--1 [fontcolor=red]",
        "0--1 [label=BRR]",
    ] {
        assert_refused(&format!("graph {{ {body} }}"), "seems to give this edge's colour");
    }
    assert_eq!(shown("graph { 0--1 [label=a] 1--2 [label=b] }"), "0: 0 1 green, 1 2 green");
    assert_eq!(shown("graph { 0--1 [label=b, color=red] }"), "0: 0 1 red");
}

#[test]
fn yed_live_shares_styles_between_edges() {
    let text = r##"<graphml><key id="s"/><data key="s"><y:SharedData>
        <yjs:PolylineEdgeStyle x:Key="1" stroke="#FF0000FF"><yjs:Arrow stroke="Red"/></yjs:PolylineEdgeStyle>
        <yjs:Stroke x:Key="2" fill="Crimson"/></y:SharedData></data><graph>
        <edge source="0" target="1"><data key="s"><y:GraphMLReference ResourceKey="1"/></data></edge>
        <edge source="1" target="2"><data key="s"><yjs:ArcEdgeStyle stroke="{y:GraphMLReference 2}"/></data></edge>
        </graph></graphml>"##;
    assert_eq!(shown(text), "0: 0 1 blue, 1 2 red");
}

#[test]
fn a_ground_that_the_file_describes_comes_before_the_id_0() {
    for (body, ground) in [
        ("0 [name=tip] 1 [name=ground]", "1"),
        ("0 [label=tip] 2 [label=Ground]", "2"),
        ("1 [label=ground]", "0 1"),
        ("0 [name=5] 1 [name=0] 2 [name=7]", "1"),
        ("2 [is_root=true] 1 [is_root=false]", "2"),
        ("1 [type=root]", "1"),
        ("root=2", "2"),
        ("1 [label=0]", "0"),
        ("0 [label=foot]", "0"),
    ] {
        let found = shown(&format!("graph {{ {body}; 0--1--2 }}"));
        assert_eq!(found.split_once(':').unwrap().0, ground, "{body}");
    }
    assert_refused("graph { 0 [label=a] 1 [label=0] 0--1 }", "has the label 0");
    assert_refused("graph { a [root=true] ground--a }", "another is the root");
    let by_label = ReadOptions::default().ground(["foot"]);
    assert_eq!(read_with("graph { 1 [label=foot] 0--1 }", &by_label).unwrap(), "1: 0 1 green");
}

#[test]
fn a_header_that_could_be_an_edge_is_told_by_the_rows() {
    for text in ["u,v\n0,1", "node1 node2\n0 1", ",0,1\n0,0,1", "0,1,2\n0,1,g", "u,v,weight\n0,1,5"]
    {
        assert_eq!(shown(text), "0: 0 1 green", "{text}");
    }
    assert_eq!(shown("0,1\n1,2"), "0: 0 1 green, 1 2 green");
}

#[test]
fn a_cgsuite_call_gives_its_rules_and_nothing_else_is_dropped() {
    let childish = drawing(r#"g := game.graph.ChildishHackenbush("lr").AtomicWeight; // a stalk"#);
    assert_eq!((childish.rules(), childish.edge_count()), (Rules::Childish, 2));
    assert_eq!(drawing(r#"Hackenbush("ee").MisereCanonicalForm"#).rules(), Rules::Misere);
    for text in [
        r#"-Hackenbush("l")"#,
        r#"Hackenbush("l") + Hackenbush("r")"#,
        r#"Hackenbush("l").Heat(1)"#,
    ] {
        assert_refused(text, "one call of");
    }
}

#[test]
fn other_formats_are_named_without_their_endings() {
    for (text, name) in [
        ("1 a\n2 b\n#\n1 2", "TGF"),
        ("graph TD\n0 --> a", "Mermaid"),
        ("0: 1 2\n1: 0\n2: 0", "adjacency list"),
        (",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0", "matrix"),
        ("<?xml version='1.0'?><gexf/>", "GEXF"),
    ] {
        assert!(refusal(text).to_string().contains(name), "{text}");
    }
}

/// As spreadsheets, pandas and networkx write: quotes only where they must be.
fn as_others_write(edges: &[[String; 3]], rng: &mut Rng) -> String {
    let lines = |line: &dyn Fn(&[String; 3]) -> String| edges.iter().map(line).collect::<Vec<_>>();
    let key = rng.choice(["color", "player", "label"]).unwrap();
    match rng.u8(..5) {
        0 => json!(edges).to_string(),
        1 => lines(&|[from, to, colour]| json!({"u": from, "v": to, key: colour}).to_string())
            .join("\n"),
        2 => format!(
            "[{}]",
            lines(&|[a, b, colour]| format!("({a:?}, {b:?}, {{'{key}': '{colour}'}})")).join(", ")
        ),
        _ => {
            let (sign, mut columns) = (rng.choice([",", ";", "\t"]).unwrap(), [0, 1, 2]);
            rng.shuffle(&mut columns);
            let cell = |text: &str| match text.contains(sign) || text.contains(['"', '\n']) {
                true => format!("\"{}\"", text.replace('"', "\"\"")),
                false => text.to_owned(),
            };
            let row = |cells: &[String; 3]| columns.map(|at| cell(&cells[at])).join(sign) + "\n";
            row(&["source", "target", key].map(str::to_owned)) + &lines(&row).concat()
        }
    }
}

#[test]
fn awkward_names_read_back_the_same_or_are_refused() {
    let more =
        ["#1", "# 2", "a # b", "#ff0000", "(0, 1)", "C#", "-", "'", "'q'x", "source", "{", "None"];
    // Spaces around a cell, and a spreadsheet's `1.0`, are documented to be dropped.
    let pool =
        HOSTILE.into_iter().chain(more).filter(|name| !["0", "ground", " a", "1.0"].contains(name));
    let (mut pool, mut read_back) = (pool.collect::<Vec<_>>(), 0);
    for seed in 0..3000 {
        let (mut rng, shape) = (Rng::with_seed(seed), seeded(seed));
        rng.shuffle(&mut pool);
        let vertices: Vec<_> = shape.vertices().map(|node| node.name).collect();
        let name = |old| match vertices.iter().position(|name| *name == old) {
            Some(0) | None => "0".to_owned(),
            Some(at) => pool[at].to_owned(),
        };
        let edges = shape.edges().map(|edge| {
            let [from, to] = edge.ends.map(name);
            [from, to, edge.colour.to_string()]
        });
        let edges: Vec<_> = edges.collect();
        let text = as_others_write(&edges, &mut rng);
        let Ok(found) = read_with(&text, &ReadOptions::default()) else { continue };
        let wanted = edges.iter().map(|edge| edge.join(" ")).collect::<Vec<_>>().join(", ");
        assert_eq!(
            found,
            format!(
                "0: {}",
                wanted.replace("(0, 1)", if found.contains("(0 1)") { "(0 1)" } else { "(0, 1)" })
            ),
            "{text}"
        );
        read_back += 1;
    }
    assert!(read_back > 2400, "only {read_back} were read");
}
