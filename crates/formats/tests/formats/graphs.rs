//! GraphML, node-link JSON, CGSuite's strings and SVG, and telling them all apart.

use hackenbush_formats::{Drawing, Format, Note, ReadOptions, read, write};

use crate::{place, read_with, refusal, shown};

#[track_caller]
pub fn drawing(text: &str) -> Drawing {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().drawings.remove(0)
}

#[track_caller]
pub fn notes(text: &str) -> Vec<Note> {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().notes
}

#[track_caller]
pub fn assert_refused(text: &str, cause: &str) {
    let error = refusal(text);
    assert!(error.to_string().contains(cause), "{text:.200}: {error}");
    assert!(error.place().is_some(), "{text:.200}");
}

fn graphml(keys: &str, body: &str) -> String {
    format!("<graphml>{keys}<graph edgedefault='undirected'>{body}</graph></graphml>")
}

#[test]
fn graphml_defaults_hold_only_for_their_own_kind() {
    let keys = "<key id='n' for='node' attr.name='color'><default>red</default></key>
        <key id='e' for='edge' attr.name='Color'><default>blue</default></key>";
    let body = "<edge source='0' target='a&amp;'/>
        <edge source='0' target='b'><data key='e'> r&#101;<![CDATA[d]]> </data></edge>
        <node id='0'/><node id='a&amp;'><graph><node id='b'/><edge source='b' target='b'/></graph></node>";
    assert_eq!(shown(&graphml(keys, body)), "0: 0 a& blue, 0 b red, b b blue");
}

#[test]
fn graphml_takes_the_colours_of_yed_and_gephi() {
    let keys = "<key id='y'/><key id='color'/><key id='r'/><key id='g'/><key id='b'/>";
    let edge = |data: &str| graphml(keys, &format!("<edge source='0' target='a'>{data}</edge>"));
    let line = |hex| {
        format!(
            "<data key='y'><y:PolyLineEdge><y:LineStyle color='{hex}'/></y:PolyLineEdge></data>"
        )
    };
    assert_eq!(shown(&edge(&line("#FF0000"))), "0: 0 a red");
    assert_eq!(shown(&edge(&(line("#000000") + "<data key='color'>blue</data>"))), "0: 0 a blue");
    assert_refused(&edge(&(line("#FF0000") + "<data key='color'>blue</data>")), "is both");
    let channels = "<data key='r'>0</data><data key='g'>0</data><data key='b'>255</data>";
    assert_eq!(shown(&edge(channels)), "0: 0 a blue");
}

#[test]
fn an_editors_black_does_not_override_a_default_colour() {
    let keys = "<key id='y'/><key id='color' for='edge'><default>green</default></key>";
    let body =
        "<edge source='0' target='a'><data key='y'><y:LineStyle color='#000000'/></data></edge>
        <edge source='0' target='b'><data key='color'>blue</data></edge>";
    assert_eq!(shown(&graphml(keys, body)), "0: 0 a green, 0 b blue");
}

#[test]
fn graphml_may_say_directed_with_a_digit() {
    let body =
        "<edge source='0' target='a' directed='1'/><edge source='a' target='0' directed='1'/>";
    assert_eq!(notes(&graphml("", body)), [Note::BothWays]);
}

#[test]
fn a_json_number_is_one_vertex_however_it_is_spelt() {
    let text = r#"{"edges": [{"source": -0.0, "target": 1.50}, {"source": 15e-1, "target": 1e+16},
        {"source": 10000000000000000, "target": 10000000000000001}]}"#;
    let ends = "0 1.5 green, 1.5 10000000000000000 green, 10000000000000000 10000000000000001";
    assert_eq!(shown(text), format!("0: {ends} green"));
}

#[test]
fn graphml_that_would_lose_edges_or_colours_is_refused() {
    for (body, cause) in [
        ("<hyperedge/>", "a hyperedge cannot be read"),
        ("<locator/>", "another file"),
        ("<Edge source='0' target='a'/>", "does not belong here"),
        ("<edge source='0'/>", "no attribute `target`"),
        ("<node id='0'/><edge source='0' target='a'/>", "no <node> has the id `a`"),
        ("<node id='0'/><node id='0'/>", "earlier one"),
        ("<edge source='0' target='a'><data key='d0'>red</data></edge>", "unknown key `d0`"),
        ("<edge source='0' target='a' target='b'/>", "not valid XML"),
        ("<edge source='0' target='&a;'/>", "not valid XML"),
        ("<node id='0'>", "not valid XML"),
    ] {
        assert_refused(&graphml("", body), cause);
    }
    assert_refused("<graphml><graph><edge source='0' target='a'/>", "a closing tag");
    assert_refused(&graphml("", "").repeat(2), "after the document");
    assert_refused(&format!("<!DOCTYPE g [<!ENTITY a 'b'>]>{}", graphml("", "")), "DOCTYPE");
}

#[test]
fn node_link_ids_are_those_of_python() {
    let text = r#"{"nodes": [{"id": 0}, {"id": [1, 2]}], "links": [
        {"source": 0.0, "target": [1,2], "color": "red"}, {"source": 0, "target": 0, "color": null}]}"#;
    assert_eq!(shown(text), "0: 0 (1 2) red, 0 0 green");
    let by_place =
        r#"{"nodes": [{"name": "a"}, {"ground": true}], "links": [{"source": 1, "target": 0}]}"#;
    assert_eq!(shown(by_place), "1: 1 0 green");
}

#[test]
fn node_link_that_could_mean_two_things_is_refused() {
    let edge = r#"{"source": 0, "target": 1, "key": 0}"#;
    for (fields, cause) in [
        (format!(r#""edges": [{edge}, {edge}]"#), "for an earlier one"),
        (
            format!(r#""multigraph": false, "edges": [{edge}, {{"source": 1, "target": 0}}]"#),
            "earlier",
        ),
        (format!(r#""edges": [{edge}], "links": []"#), "both `edges` and `links`"),
        (format!(r#""edges": [{edge}], "edges": []"#), "given twice"),
        (format!(r#""nodes": [{{"id": "a"}}], "edges": [{edge}]"#), "no node has the id `0`"),
        (format!(r#""nodes": [{{"id": "0"}}], "edges": [{edge}]"#), "with and without quotes"),
        (r#""edges": [{"x": 0, "y": 1}]"#.to_owned(), "has no `source`"),
        (r#""edges": [{"source": 0, "target": 1, "color": [1, 1, 0]}]"#.to_owned(), "not clearly"),
    ] {
        assert_refused(&format!("{{{fields}}}"), cause);
    }
    assert_eq!(place(&refusal("{\"edges\": [\n  {\"source\": 0, \"target\": null}]}")), [2, 27, 4]);
}

#[test]
fn cgsuite_strings_branch_and_join() {
    assert_eq!(shown("l(l;rl)"), "0: 0 1 blue, 1 2 blue, 1 3 red, 3 4 blue");
    assert_eq!(shown(":Geee:G"), "G: G 0 green, 0 1 green, 1 G green");
    assert_eq!(
        shown("l:{0}r:0\nHackenbush(\"(l; r)\")"),
        "1: 1 0 blue, 0 0 red | 0: 0 1 blue, 0 2 red"
    );
    let options = ReadOptions::default().format(Format::CgSuite);
    assert_eq!(read_with("l:A;r;:Ae", &options).unwrap(), "0: 0 A blue, 1 2 red, A 3 green");
    for (text, column) in
        [("l(r;e)l", 7), ("l(r", 2), ("lr)", 3), ("lb", 2), ("l:", 3), ("l:{a", 3)]
    {
        assert_eq!(place(&read_with(text, &options).unwrap_err())[1], column, "{text}");
    }
}

#[test]
fn an_svg_gives_back_the_drawing_that_it_carries() {
    let json = Drawing::from_stalks("BR").unwrap().with_title("<&>").to_json();
    let json = json.replace('&', "&amp;").replace('<', "&lt;");
    let svg = format!(
        "<svg><metadata><drawing xmlns='urn:hackenbush:drawing'>{json}</drawing></metadata><g/></svg>"
    );
    assert_eq!(shown(&svg), "ground: ground 1.1 blue, 1.1 1.2 red");
    assert_eq!(drawing(&svg).title(), Some("<&>"));
    let upturned = read_with(&svg, &ReadOptions::default().ground(["1.2"])).unwrap();
    assert!(upturned.starts_with("1.2: "));
    assert_refused("<?xml version='1.0'?><svg><path d='M0 0'/></svg>", "carries no drawing");
}

#[test]
fn no_nesting_overflows_the_stack() {
    let deep = |open: &str, close: &str| open.repeat(30_000) + &close.repeat(30_000);
    assert_eq!(drawing(&deep("l(", ")")).edge_count(), 30_000);
    assert_eq!(shown(&graphml("", &deep("<graph>", "</graph>"))), ": ");
    assert_eq!(shown(&format!(r#"{{"edges": [], "extra": {}}}"#, deep("[", "]"))), ": ");
    assert_refused(
        &format!(r#"{{"edges": [{{"target": 0, "source": {}}}]}}"#, deep("[", "]")),
        "as an id",
    );
    assert_refused(&format!("<svg>{}</svg>", deep("<g>", "</g>")), "carries no drawing");
}

#[test]
fn a_name_decides_the_format_and_otherwise_the_content_does() {
    let named = |name| ReadOptions::default().file_name(name);
    assert!(read_with("0 a", &named("a.DOT")).unwrap_err().to_string().contains("`digraph`"));
    assert_eq!(read_with("graph { 0--a }", &named("a.txt")).unwrap(), "0: 0 a green");
    assert_eq!(shown("graph 0 red\ndigraph 0 blue"), "0: graph 0 red, digraph 0 blue");
    assert_eq!(shown("A_\r\n\r\n:An\r\n"), "0: 0 1 green | 0: 0 1 green");
    assert_eq!(shown("l r"), ": l r green");
    assert_refused("GRRRRG", "a stalk word or a graph");
    assert_eq!(place(&refusal("A_\nBww\n"))[0], 2);
}

#[test]
fn a_sparse6_header_alone_takes_no_room() {
    assert_eq!(shown(":~~?~~~~~"), ": ");
}

#[test]
fn damaged_files_never_panic_and_cut_ones_are_refused() {
    let whole = Drawing::from_stalks("GG + G").unwrap().with_title("é");
    let mut random = fastrand::Rng::with_seed(5);
    for &format in Format::ALL {
        let Ok(written) = write(&whole, format) else { continue };
        let (bytes, options) =
            (written.text.trim_end().as_bytes(), ReadOptions::default().format(format));
        if matches!(format, Format::Dot | Format::GraphMl | Format::NodeLink | Format::Graph6) {
            assert!((0..bytes.len()).all(|end| read(&bytes[..end], &options).is_err()), "{format}");
        }
        for _ in 0..300 {
            let mut damaged = bytes.to_vec();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..damaged.len());
                damaged[at] = random.choice([bytes, b"\\\"<&#~\xe9"].concat()).unwrap();
            }
            for options in [&options, &ReadOptions::default()] {
                assert!(
                    read(&damaged, options).map_or(true, |reading| !reading.drawings.is_empty())
                );
            }
        }
    }
}
