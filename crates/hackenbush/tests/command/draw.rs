//! `draw`, with its files checked by pdfLaTeX, poppler and Python.

use std::fs;

use crate::desk::Desk;
use crate::support::run;

const HOSTILE: [&str; 6] = [
    "<script>alert(1)</script>",
    r"\input{nofile}",
    "\"];",
    "}$%&#^^5c_~",
    "]]>&amp;",
    "é中ω\u{ffff}",
];

/// The middle of all the pixels that are mostly red, of the green and of the blue.
fn centres(pixels: &[Vec<[u8; 3]>]) -> [[f64; 2]; 3] {
    [0, 1, 2].map(|channel| {
        let is_mostly = |pixel: &[u8; 3]| {
            (1..3).all(|step| pixel[channel].saturating_sub(pixel[(channel + step) % 3]) > 25)
        };
        let all = pixels
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, pixel)| ([x, y], pixel)));
        let found: Vec<_> = all.filter(|(_, pixel)| is_mostly(pixel)).collect();
        [0, 1].map(|axis| {
            found.iter().map(|(at, _)| at[axis] as f64).sum::<f64>() / found.len() as f64
        })
    })
}

fn hostile_picture() -> String {
    HOSTILE.map(|name| format!("0,\"{}\",blue\n", name.replace('"', "\"\""))).concat()
}

#[test]
fn pdf_tikz_and_png_show_the_same_picture() {
    const READ_PNG: &str = "import json, struct, zlib
data, at, chunks = open('c.png', 'rb').read(), 8, {}
while at < len(data):
    end = at + 8 + struct.unpack_from('>I', data, at)[0]
    assert zlib.crc32(data[at + 4:end]) == struct.unpack_from('>I', data, end)[0]
    chunks[data[at + 4:at + 8]], at = data[at + 8:end], end + 4
width, height = struct.unpack_from('>II', chunks[b'IHDR'])
rows, step = zlib.decompress(chunks[b'IDAT']), 4 * width + 1
print(json.dumps([[list(rows[y * step + 1 + 4 * x:][:3]) for x in range(width)] for y in range(height)]))";
    let desk = Desk::new();
    for file in ["a.pdf", "b.tex", "c.png"] {
        desk.draw(&format!("--stalks B+RR+GGG --dpi 72 -o {file}"), "").answer();
    }
    desk.latex("b.tex");
    let png: Vec<_> = serde_json::from_str(&desk.tool("python3", &["-c", READ_PNG])).unwrap();
    let [red, green, blue] = centres(&desk.pixels("a.pdf"));
    assert!(blue[0] < red[0] && red[0] < green[0] && green[1] < red[1] && red[1] < blue[1]);
    for other in [centres(&desk.pixels("b.pdf")), centres(&png)] {
        let mut pairs = other.into_iter().flatten().zip([red, green, blue].into_iter().flatten());
        assert!(pairs.all(|(theirs, ours)| (theirs - ours).abs() < 2.0), "{other:?}");
    }
}

#[test]
fn names_stay_text_in_svg() {
    const READ_SVG: &str = "import json, xml.etree.ElementTree as tree
print(json.dumps([(node.tag.split('}')[1], node.text) for node in tree.parse('a.svg').iter()]))";
    let desk = Desk::new();
    desk.draw("- --names -o a.svg", &hostile_picture()).answer();
    let nodes: Vec<(String, Option<String>)> =
        serde_json::from_str(&desk.tool("python3", &["-c", READ_SVG])).unwrap();
    let known = ["svg", "title", "metadata", "drawing", "rect", "path", "circle", "text"];
    assert!(nodes.iter().all(|(tag, _)| known.contains(&&**tag)));
    let texts =
        |wanted| nodes.iter().filter(move |(tag, _)| tag == wanted).flat_map(|(_, text)| text);
    assert!(HOSTILE[..5].iter().all(|name| texts("text").any(|text| text == name)));
    let carried = hackenbush::Drawing::from_json(texts("drawing").next().unwrap()).unwrap();
    assert!(carried.edges().map(|edge| edge.ends[1].to_string()).eq(HOSTILE));
}

#[test]
fn names_stay_text_in_pdf_and_in_tikz_that_is_input() {
    let desk = Desk::new();
    for file in ["a.pdf", "b.tex"] {
        desk.draw(&format!("- --names --scale 150 -o {file}"), &hostile_picture()).answer();
    }
    let text = desk.tool("pdftotext", &["-raw", "a.pdf", "-"]);
    assert!(HOSTILE[..5].iter().chain(&["é�ω"]).all(|name| text.contains(name)), "{text}");

    let paper = r"\documentclass{article}\usepackage{tikz}\begin{document}Before \scalebox{0.2}{\input{b}} after\end{document}";
    fs::write(desk.0.path().join("paper.tex"), paper).unwrap();
    desk.latex("paper.tex");
    let text = desk.tool("pdftotext", &["-raw", "paper.pdf", "-"]).replace([' ', '\n'], "");
    assert!(
        HOSTILE[..5].iter().chain(&["[U+4E2D]", "after"]).all(|name| text.contains(name)),
        "{text}"
    );
}

#[test]
fn several_pictures_fill_pages() {
    let (desk, cases) = (Desk::new(), "3 3\n1 2\n2 3\n3 3\n".repeat(24));
    for file in ["a.pdf", "b.tex"] {
        desk.draw(&format!("- --format contest --values -o {file}"), &cases).answer();
    }
    desk.latex("b.tex");
    for file in ["a.pdf", "b.pdf"] {
        let text = desk.tool("pdftotext", &[file, "-"]);
        assert_eq!(
            (text.matches("Value").count(), text.matches('\u{c}').count()),
            (24, 3),
            "{file}"
        );
    }
}

#[test]
fn values_and_winning_cuts_are_marked() {
    let svg = run("draw --nim 1 2 --values --winning", "").answer();
    let texts: Vec<_> =
        svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect();
    assert_eq!(texts, ["*2", "*", "0", "Value *3"]);
    assert_eq!(svg.matches("#FFDF80").count(), 1);
    assert!(run("draw --nim w 3 --winning", "").answer().contains(">cut at 3<"));
    assert!(run("draw --stalks G+BR --winning", "").answer().contains(">for Blue<"));
}

#[test]
fn a_failure_says_why_and_leaves_the_old_file() {
    let (desk, old) = (Desk::new(), "old");
    fs::write(desk.0.path().join("a.svg"), old).unwrap();
    desk.draw("--nim 2 -o a.jpg", "").expect(2, ".svg, .png, .pdf or .tex");
    desk.draw("--nim 2 --show-cut 3 -o a.svg", "").expect(2, "there is no edge 3");
    desk.draw("--nim 2 --rules misere --values -o a.svg", "").expect(2, "--winning");
    desk.draw(&format!("--nim {} -o a.svg", "10000 ".repeat(11)), "")
        .expect(2, "at most 100,000 edges");
    assert_eq!(fs::read_to_string(desk.0.path().join("a.svg")).unwrap(), old);
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1);
}

#[test]
fn tikz_fits_a_slide_and_a_narrow_column_and_sets_values_as_mathematics() {
    let desk = Desk::new();
    desk.draw("--stalks BRRBRRBRRBRRBB+GB --values -o tall.tex", "").answer();
    desk.draw(&format!("--nim {} -o wide.tex", "2 ".repeat(40)), "").answer();
    let tall = String::from_utf8(desk.read("tall.tex")).unwrap();
    assert!(tall.contains(r"{$1/2$ $+$ ${\uparrow}{*}$}"), "{tall}");
    let frame = |name| format!(r"\begin{{frame}}{{Title}}\input{{{name}}}\end{{frame}}");
    for (class, body) in [
        ("{beamer}", frame("tall") + &frame("wide")),
        ("[twocolumn]{article}", r"\input{tall}\par\input{wide}".to_owned()),
    ] {
        let preamble = format!(r"\documentclass{class}\usepackage{{tikz}}");
        desk.write("talk.tex", &format!(r"{preamble}\begin{{document}}{body}\end{{document}}"));
        desk.latex("talk.tex");
    }
}
