use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::support::*;

fn file(name: &str, text: &str) -> Value {
    json!({"file": {"name": name, "base64": STANDARD.encode(text), "ground": []}})
}

fn game() -> Value {
    let mut game = stalks("BRG + G^w");
    game["title"] = json!("<b>Für Elise</b>");
    game["rules"] = json!("childish");
    game["first"] = json!("red");
    game["moves"] = json!([{"edge": 4, "height": "12"}, {"edge": 3}]);
    game
}

#[test]
fn a_link_holds_the_whole_game() {
    assert_eq!(open(json!({"link": about("link", &game())})), game());
    for exhibit in ask("gallery", json!({})).as_array().unwrap() {
        let picture = &exhibit["picture"];
        assert_eq!(open(json!({"link": about("link", picture)})), *picture);
    }
}

#[test]
fn a_game_on_a_built_in_picture_has_a_short_link() {
    let short = |picture: &_| ask("link", json!({"picture": picture, "short": true}));
    let mut numbering = String::new();
    for exhibit in ask("gallery", json!({})).as_array().unwrap() {
        let mut picture = exhibit["picture"].clone();
        for edge in picture["edges"].as_array().unwrap() {
            let [from, to] = ["from", "to"].map(|end| {
                let dot = &picture["dots"][edge[end].as_u64().unwrap() as usize];
                if dot["ground"] == true { &dot["ground"] } else { &dot["name"] }
            });
            numbering += &format!("{from}{to}{}{}", edge["colour"], edge["stalk"]);
        }
        picture["rules"] = json!("misere");
        picture["moves"] =
            json!([ask("reply", json!({"picture": picture, "level": "beginner", "seed": 1}))]);
        let link = short(&picture);
        assert!(link.as_str().unwrap().len() < 100, "{link}");
        assert_eq!(open(json!({"link": link})), picture);
        picture["dots"][1]["x"] = json!(40.5);
        assert_eq!(short(&picture), about("link", &picture), "a changed picture goes whole");
    }
    let checksum = miniz_oxide::mz_adler32_oxide(1, numbering.as_bytes());
    assert_eq!(checksum, 1846270509, "short links need the built-in pictures to keep their edges");
    let sample =
        open(json!({"link": "2.eNqLVkrJT1fSUcrLL8pNzAEyknJKU5V0oquVUlPSU5WsLGtjYwHRIgtw"}));
    assert_eq!([&sample["title"], &sample["moves"]], [&json!("Dog"), &json!([{"edge": 9}])]);
}

#[test]
fn a_link_keeps_an_edge_straight_where_it_crosses_a_dot() {
    let mut crossing = picture(&[(0, 1, "blue"), (1, 2, "red"), (0, 2, "green")]);
    for (dot, height) in crossing["dots"].as_array_mut().unwrap().iter_mut().zip(0..) {
        (dot["x"], dot["y"]) = (json!(0), json!(height));
    }
    assert_eq!(open(json!({"link": about("link", &crossing)}))["edges"], crossing["edges"]);
}

#[test]
fn links_of_version_1_open_for_good() {
    let picture = open(
        json!({"link": "1.eNpVjUsOgzAMRO8y66gisMtVKhZ8wkclseQkqBXi7jUorWBl2W88b8NA7JoIg6npXta3KUxQWC2HmTyMVhiZku9hntCoTxTnzgY5bPCNs_Kr5eUNUzwKhc85d_WH5R3qG6zusBQoDtuPWTAwuSyIlMs6WiixLO2SLI6ynCp_qeqaYtvjKB1mDjHvCo7WrDhkYt7r_QuqCE5w"}),
    );
    assert_eq!(picture["moves"], json!([{"edge": 2}]));
    assert_eq!(about("value", &picture)["value"], "1");
}

#[test]
fn a_damaged_link_is_never_another_picture() {
    let link = about("link", &game());
    let link = link.as_str().unwrap();
    for place in 0..link.len() {
        let (start, end) = link.split_at(place);
        for damaged in
            [start.to_owned(), format!("{start}A{}", &end[1..]), format!("{start}0{}", &end[1..])]
        {
            let line = send(
                &host(hackenbush_values::Budget::unlimited()),
                "open",
                json!({"source": {"link": damaged}}),
            );
            assert!(line["error"].is_object() || line["result"]["picture"] == game(), "{damaged}");
        }
    }
    assert_eq!(refusal("open", json!({"source": {"link": "3.abc"}}))["kind"], "version");
}

#[test]
fn a_short_word_is_spelt_out() {
    let mut planted = picture(&[(0, 1, "blue")]);
    planted["edges"][0]["stalk"] = json!("BRR");
    let spelt = open(json!({"picture": planted}));
    assert_eq!(column(&spelt["edges"], "colour"), json!(["blue", "red", "red"]));
}

#[test]
fn a_bad_file_is_refused_at_its_fault() {
    let error = refusal("open", json!({"source": file("tree.txt", "0 a blue\na b rde\n")}));
    assert_eq!(error["place"], json!({"line": 2, "text": "a b rde", "offset": 4, "length": 3}));
    let error = refusal("open", json!({"source": file("air.txt", "a b\nb c\n")}));
    assert_eq!(error["message"], "no edge touches the ground");
}

#[test]
fn an_exported_drawing_file_opens_again() {
    let text = ask("export", json!({"picture": game(), "format": "json"}));
    assert_eq!(open(file("game.json", text.as_str().unwrap())), game());
}

#[test]
fn figures_keep_a_title_as_text() {
    let export = |format| ask("export", json!({"picture": game(), "format": format}));
    let svg = export("svg");
    assert!(svg.as_str().is_some_and(|svg| svg.starts_with("<svg") && !svg.contains("<b>")));
    assert!(export("tikz").as_str().unwrap().contains("tikzpicture"));
}

#[test]
fn pasted_text_may_be_stalk_words() {
    assert_eq!(open(file("", "BR + G^w\n")), stalks("BR + G^w"));
    assert_eq!(about("value", &open(file("", "0 a red")))["value"], "−1");
}

#[test]
fn a_file_on_another_scale_is_brought_to_the_page() {
    let text = r#"{"format": "hackenbush", "version": 1,
        "vertices": [{"name": "0", "x": 0, "y": 50}, {"name": "a", "x": 0, "y": 122}],
        "edges": [{"from": "0", "to": "a", "colour": "red"}]}"#;
    assert_eq!(column(&open(file("large.json", text))["dots"], "y"), json!([0.0, 1.0]));
}

#[test]
fn an_exported_figure_opens_again() {
    let text = ask("export", json!({"picture": game(), "format": "svg"}));
    assert_eq!(open(file("game.svg", text.as_str().unwrap())), game());
}

#[test]
fn an_ambiguous_file_opens_once_its_format_is_named() {
    let mut source = file("input", "2 1\n0 1\n");
    let message = refusal("open", json!({"source": source}))["message"].take();
    assert!(message.as_str().unwrap().ends_with("with “Format”"), "{message}");
    source["file"]["format"] = json!("edges");
    assert_eq!(about("value", &open(source))["value"], "*2");
}

#[test]
fn stalk_words_are_refused_before_they_unfold_into_millions_of_edges() {
    let edge = r#"{"from": "0", "to": "a", "stalk": "B^9000"}"#;
    let drawing = |edges| {
        format!(
            r#"{{"format": "hackenbush", "version": 1, "edges": [{}]}}"#,
            vec![edge; edges].join(",")
        )
    };
    let svg = format!(r#"<drawing xmlns="urn:hackenbush:drawing">{}</drawing>"#, drawing(1));
    let link = miniz_oxide::deflate::compress_to_vec_zlib(drawing(3000).as_bytes(), 1);
    let mut runs = picture(&[(0, 1, "blue"); 100]);
    for edge in runs["edges"].as_array_mut().unwrap() {
        edge["stalk"] = json!("(B^w R)^2000");
    }
    for source in [
        json!({"stalks": (["B^9000"; 3000].join("+"))}),
        json!({"link": format!("1.{}", base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(link))}),
        json!({"picture": runs}),
        file("a.txt", &"0 a B^9000\n".repeat(3000)),
        file("a.dot", &"graph { 0 -- a [stalk=\"B^9000\"] }\n".repeat(3000)),
        file("a.json", &drawing(3000)),
        file("a.svg", &format!("<svg>{}</svg>", svg.repeat(3000))),
    ] {
        let message = refusal("open", json!({"source": source}))["message"].to_string();
        assert!(message.replace(',', "").contains("100000"), "{message}");
    }
}

#[test]
fn no_link_is_made_that_could_not_be_opened() {
    let with_name = |bytes| {
        let mut loops = picture(&[(0, 0, "blue"); 5000]);
        loops["dots"][0]["name"] = json!("x".repeat(bytes));
        refusal("link", json!({"picture": loops}))["message"].take()
    };
    assert_eq!(with_name(1000), "the picture is too large for a link");
    assert_eq!(with_name(1_000_000), "a name has more than 1000 bytes");

    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 5 << 20], 1);
    let link = format!("1.{}", base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(packed));
    let refused = refusal("open", json!({"source": {"link": link}}));
    assert_eq!(refused["message"], "the picture is too large for a link");
}

#[test]
fn a_short_word_follows_its_curve() {
    let mut planted = picture(&[(0, 1, "blue")]);
    planted["edges"][0]["stalk"] = json!("BR");
    planted["edges"][0]["curve"] = json!([{"x": 2, "y": 0}, {"x": 2, "y": 1}]);
    let spelt = open(json!({"picture": planted}));
    let joint = &spelt["dots"][spelt["edges"][0]["to"].as_u64().unwrap() as usize];
    assert_eq!([&joint["x"], &joint["y"]], [1.5, 0.5]);
    assert_eq!(spelt["edges"][1]["curve"], json!([{"x": 1.5, "y": 0.75}, {"x": 1.0, "y": 1.0}]));
}

#[test]
fn what_floats_is_exported_and_opens_again() {
    let export =
        |picture: &Value, format| ask("export", json!({"picture": picture, "format": format}));
    let lines = |picture: &Value| export(picture, "tikz").as_str().unwrap().lines().count();
    let trunk = picture(&[(0, 1, "blue")]);
    let (with_cloud, cloud) =
        (picture(&[(0, 1, "blue"), (2, 3, "red")]), picture(&[(1, 2, "red")]));
    assert!(lines(&with_cloud) > lines(&trunk));
    for format in ["json", "svg"] {
        let opened = open(file("cloud", export(&cloud, format).as_str().unwrap()));
        assert_eq!(column(&opened["dots"], "y"), json!([1.0, 2.0]));
        assert_eq!(about("stand", &opened)["standing"], json!([]));
    }
}
