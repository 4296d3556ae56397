//! Records and rows.

use std::io::BufReader;

use hackenbush_core::{Palette, Rules, Solver};
use hackenbush_survey::{Batch, Csv, Question, Record, RecordFormat, Records, Row, StreamError};
use hackenbush_testkit::PlainSolver;

fn rows(batch: &Batch, input: impl AsRef<[u8]>) -> Vec<Row> {
    let records = Records::new(input.as_ref(), None).up_to(200);
    let rows = |record| batch.cases(&record).rows(&Solver::default()).collect::<Vec<_>>();
    records.map(Result::unwrap).flat_map(rows).collect()
}

/// Each row's value, or else its error.
fn values(input: impl AsRef<[u8]>) -> Vec<String> {
    let rows = rows(&Batch::default(), input).into_iter();
    rows.map(|row| row.value.or(row.error).unwrap()).collect()
}

#[test]
fn every_form_of_json_is_read() {
    let lines = r#"[[0,1,"blue"],[1,2,"R"]]
        # a comment

        []
        [["ground","a"],["a",99999999999]]
        {"id":"x","edges":[[5,6,"B R^w"]],"ground":[5]}
        {"stalks":"BR","rules":"childish"}
        {"format":"hackenbush","version":1,"edges":[{"from":"0","to":"a","colour":"red"}]}"#;
    assert_eq!(values(lines), ["1/2", "0", "*2", "1/omega", "0", "-1"]);
}

#[test]
fn a_bad_record_gets_a_row_and_the_run_goes_on() {
    let long = "G".repeat(300);
    let input = [b"?!\nBR\r\n\xff\n", long.as_bytes(), b"\nGG"].concat();
    let found = values(input);
    assert!(found[0].starts_with("line 1: "), "{found:?}");
    let flaws = [
        "line 3: at column 1, expected B, R or G, but found `ÿ`",
        "line 4: the record is too long for the memory limit",
    ];
    assert_eq!(found[1..], ["1/2", flaws[0], flaws[1], "*2"]);
    for bad in [
        "[[1,2]]",
        "[[0,1,\"bleu\"]]",
        "[[0]]",
        "{}",
        "{\"edge\":[]}",
        "[[0,1,0]]",
        "[[",
        r#"{"u":0,"v":1}"#,
    ] {
        assert!(values(bad)[0].starts_with("line 1: "), "{bad}");
    }
}

#[test]
fn encodings_and_line_ends_change_no_record() {
    let records = |bytes: &[u8], buffer| {
        let input = BufReader::with_capacity(buffer, bytes);
        Records::new(input, None).up_to(20).map(Result::unwrap).collect::<Vec<_>>()
    };
    let text = format!("BR\n\n# é\nG^ω\n{}\n🌳\nGG", "B".repeat(21));
    let wanted = records(text.as_bytes(), 100);
    assert_eq!(wanted.iter().map(|record| record.line).collect::<Vec<_>>(), [1, 4, 5, 6, 7]);
    for (mark, end) in [("", "\r"), ("", "\r\n"), ("\u{feff}", "\n"), ("\u{feff}", "\r\n")] {
        let text = mark.to_owned() + &text.replace('\n', end);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            for buffer in [2, 3, 100] {
                assert_eq!(records(&bytes, buffer), wanted, "{bytes:?} by {buffer}");
            }
        }
    }
    assert!(values(b"B\0B\0\n\0R\0R")[1].starts_with("line 2: "));
    let windows = rows(&Batch::default(), b"{\"id\": \"p\xe2te\", \"stalks\": \"B\"}");
    assert_eq!(windows[0].name.as_deref(), Some("pâte"));
}

#[test]
fn json_as_people_save_it_is_read_or_explained() {
    assert_eq!(values(r#"[[0,1," blue "],[1,2," RR"]]"#), ["1/4"]);
    assert!(values("[\n  [0, 1]\n]")[0].ends_with("each picture must be whole on one line"));
}

#[test]
fn an_error_is_short_and_safe_to_print() {
    let name = format!("\\u001b{}", "x".repeat(5000));
    let record =
        Record::new(1, RecordFormat::Jsonl, format!("{{\"{name}\": 1, \"stalks\": \"B\"}}"));
    let error = Batch::default().cases(&record).row(0, &Solver::default()).error.unwrap();
    assert!(error.len() < 400 && error.contains("unknown field `\u{fffd}x"), "{error}");
}

#[test]
fn stalk_words_in_json_are_held_to_the_rules_of_a_file() {
    assert!(values(r#"[[0,1,"B^0"],[1,2]]"#)[0].contains("a stalk of at least one edge"));
    assert!(values(r#"[[0,1,"l^2"]]"#)[0].contains("at column 7, expected B, R or G"));
}

#[test]
fn contest_cases_are_split_with_or_without_a_count() {
    assert_eq!(values("3\n1 2\n2 3\n2\n1 2\n"), ["*2", "*"]);
    assert_eq!(values("2\n3\n1 2\n2 3\n2\n1 2\n"), ["*2", "*"]);
    assert_eq!(values("2\n2 2\n1 2\n1 2\n2 1\n1 2\n"), ["0", "*"]);
    assert_eq!(values("3 2\n1 2 0\n2 3 1\n2 1\n1 2 1\n"), ["1/2", "-1"]);
    assert_eq!(values("2\n2\n1 2 0\n"), ["1", "line 1: 2 cases are promised, but 1 follow"]);
    let forests = values("1\n2\n1 2\n1\n3\n1 2\n2 3\n");
    assert!(forests.len() == 2 && forests[1].contains("forest"), "{forests:?}");
}

#[test]
fn a_format_is_never_guessed_from_lines_that_fit_two() {
    let first = |text: &str, format| Records::new(text.as_bytes(), format).next();
    assert!(matches!(first("BG\n", None), Some(Err(StreamError::UnknownFormat))));
    assert!(matches!(first("BG\n", Some(RecordFormat::Stalks)), Some(Ok(_))));
    assert!(first("\n# nothing\n", None).is_none());
    assert_eq!(values("BG\nBB\n"), ["1*", "2"]);
    assert_eq!(values("Bw\nBW\n"), ["*", "*2"]);
}

#[test]
fn every_ground_and_colouring_agrees_with_the_rules() {
    let mut batch = Batch::default();
    (batch.every_ground, batch.every_colouring) = (true, Some(Palette::Mixed));
    (batch.question, batch.rules) = (Question::Everything, Some(Rules::Childish));
    let ends = [[1, 2], [2, 3], [3, 1], [3, 4]];
    for text in ["[[1,2],[2,3],[3,1],[3,4]]", r#"[["1",2],[2,3],[3,1],[3,4]]"#] {
        let rows = rows(&batch, text);
        assert_eq!(rows.len(), 4 * 81);
        assert!(
            rows.windows(2).all(|p| (&p[0].ground, &p[0].colours) != (&p[1].ground, &p[1].colours))
        );
        for row in rows {
            let ground: u32 = row.ground.unwrap().parse().unwrap();
            let ends = ends.map(|ends| ends.map(|end| if end == ground { 0 } else { end }));
            let edges: Vec<_> =
                ends.into_iter().zip(row.colours.unwrap().to_lowercase().bytes()).collect();
            let plain = PlainSolver::solve_childish(&edges);
            assert_eq!(row.value, Some(plain.value.to_string()));
            let blue = plain.winning_cuts.blue.iter().map(|&index| index as u32 + 1).collect();
            assert_eq!(row.winning_moves.unwrap().blue, Some(blue));
        }
    }
}

#[test]
fn csv_cells_are_quoted_and_guarded() {
    let line = |csv: Csv, text| csv.line(&rows(&Batch::default(), text)[0]);
    let risky = r#"{"id":"=1,\"a\"\nb","stalks":"RB"}"#;
    assert_eq!(line(Csv::Guarded, risky), r#"1,"'=1,""a"" b",,,2,,'-1/2,red,,,,"#);
    assert_eq!(line(Csv::Raw, risky), r#"1,"=1,""a"" b",,,2,,-1/2,red,,,,"#);
    assert_eq!(line(Csv::Guarded, "RRR"), "1,RRR,,,3,,-3,red,,,,");
    assert_eq!(Csv::HEADER.split(',').count(), 12);
}

#[test]
fn jobs_and_rows_survive_a_journey() {
    let text = r#"{"question":"everything","rules":"misere","every_colouring":"br"}"#;
    let batch: Batch = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::from_value::<Batch>(serde_json::json!(batch)).unwrap(), batch);
    let rows = rows(&batch, "Bw");
    assert_eq!((rows.len(), &rows[0].value, rows[0].outcome.as_deref()), (8, &None, Some("red")));
    assert_eq!(serde_json::from_value::<Vec<Row>>(serde_json::json!(rows)).unwrap(), rows);
}
