//! Edge lists with a header.

use fastrand::Rng;
use hackenbush_formats::{Note, ReadOptions, read};

use crate::{place, read_with, shown};

#[test]
fn headings_say_where_the_cells_are() {
    for text in [
        "from,to,colour\n0,a,blue\na,b",
        "Edge Color;Target;Weight;Source ID\nblue;a;1,5;0\n;b;2;a\n;;;",
        ",source,target,color\n0,0,a,b\n1,a,b,",
        "#,from,to,stalk\n1,0,a,B\n# a comment\n2,a,b,G",
        "sep=;\n;;\n;from;to;colour\n;0;a;blue\n;from;to;colour\n;a;b;",
        "from\tto\tnote\tcolour\n0\ta\tthe trunk\tblue\na\tb\t\t",
        "from\t\tto\tcolour\n0\t\ta\tblue\na b",
        "u v color  # columns\n0 a blue\na b # twig",
        "x,y,colour\n0,a,blue # trunk\na,b,green",
        "to,other,colour\na,0,blue\nb,a,",
        "\"from\",\"to\",\"note\",\"color\"\n0.0,a,\"one, \"\"two\"\"\n3,4,red\",blue\na,b,'90s #1,g",
    ] {
        assert_eq!(shown(text), "0: 0 a blue, a b green", "{text}");
    }
    assert_eq!(shown("from to colour\n0 a B R"), "0: 0 joint#1 blue, joint#1 a red");
    assert_eq!(shown("source,target,weight\n0,source,1\n0,C#,2"), "0: 0 source green, 0 C# green");
}

#[test]
fn lines_above_the_header_are_its_title() {
    let reading = |text: &str| read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let table = reading("\"Dog, sitting\",,\nDrawn in May\n,,\nfrom,to,colour\n0,1,red");
    assert_eq!((table.drawings[0].title(), &*table.notes), (Some("Dog, sitting"), &[][..]));
    assert_eq!(reading("Figure 1\nfrom to\n0 1").notes, [Note::Title("Figure 1".into())]);
    assert_eq!(reading("from,to,weight\n0,1,2").notes, [Note::NoColourColumn]);
}

#[test]
fn a_table_that_might_be_misread_is_refused() {
    for (text, line) in [
        ("from,to\n0,1,blue", 2),
        ("from,to,weight,colour\n0,1,blue", 2),
        ("from to colour weight\n0 1 5", 2),
        ("from to colour note\n0 1 B R", 2),
        ("from to weight colour\n0 1 b", 2),
        ("from,to,player\n0,1,blue\n1,2,bleu", 2),
        ("from,to,player\n0,1,1\n1,2,2", 2),
        ("from,to,c,d\n0,1,b,r\n1,2,r,b", 2),
        ("from,to,colour\n0,1,b\n#1,2,r", 3),
        ("from,to,colour\n0,# 1,b\n# 1,2,r", 3),
        ("0,1\n0,1\n1,2", 1),
        ("0,1,2\n1,2,3", 1),
        ("from,to,colour,color\n0,1,b,r", 1),
        ("from,to,colour\n0,,blue", 2),
        ("from,to,colour\n0,blue", 2),
        ("from,to,colour\n#REF!,1,blue", 2),
        ("from,to,colour\n0,1,#ffff00", 2),
        ("from,to,colour\n0,\"a,blue\n0,b,red", 2),
        ("from,to\n0,a #twig", 2),
        ("0,1,red\nfrom,to,colour\n1,2,red", 1),
        ("source target\n0 source", 1),
        ("source -> target\n0 -> source", 1),
        ("source target rde\n0 source", 1),
    ] {
        let found = read_with(text, &ReadOptions::default()).err().map_or(0, |e| place(&e)[0]);
        assert_eq!(found, line, "{text}");
    }
}

#[test]
fn a_table_of_any_names_reads_back_in_any_layout() {
    let names = ["0", "7", "b", "a-b", "leg left", "x;y", "x,y", "say \"hi\"", "#1", "red", "from"];
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let mut edges = vec![["0", "7", "red", ""]];
        edges.extend((0..rng.usize(..6)).map(|_| {
            let [from, to, note] = [(); 3].map(|()| rng.choice(names).unwrap());
            [from, to, rng.choice(["blue", "red", "green"]).unwrap(), note]
        }));
        let mut columns = [0, 1, 2, 3];
        rng.shuffle(&mut columns);
        let separator = rng.choice([",", ", ", ";", "\t", " ", " | "]).unwrap();
        let mut write = |row: &[&str; 4]| {
            let cells = columns.map(|column| match row[column] {
                "" => "\"\"".to_owned(),
                cell if rng.bool() && cell.bytes().all(|b| b.is_ascii_alphanumeric()) => {
                    cell.into()
                }
                cell => format!("\"{}\"", cell.replace('"', "\"\"")),
            });
            cells.join(separator) + rng.choice(["\n", "\r\n", "\r", "\n\n"]).unwrap()
        };
        let text =
            write(&["From", "To", "Colour", "Note"]) + &String::from_iter(edges.iter().map(write));
        let expected: Vec<_> = edges.iter().map(|edge| edge[..3].join(" ")).collect();
        let read = read_with(&text, &ReadOptions::default());
        assert_eq!(read, Ok(format!("0: {}", expected.join(", "))), "{text}");
    }
}
