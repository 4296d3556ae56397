//! The streams that a batch reads, and the rows that it writes.

use hackenbush_core::{Palette, Solver};
use hackenbush_formats::Format::{Contest, Graph6, Sparse6};
use hackenbush_survey::{Batch, Csv, Question, Record, RecordFormat, Records, Row};
use hackenbush_testkit::{Colours, json_line, small_pictures};

use crate::{Seeds, manual, reading, small_budget};

const MAX_RECORDS: usize = 4;

const STREAMS: [&str; 4] = [
    "BR + G\n# a comment\n\nG^w\n",
    "2\n2 1\n1 2 0\n3 2\n1 2 1\n2 3 0\n",
    r#"{"id":"a,\"","edges":[["x",1,"BR"],[1,-2]],"ground":["x"],"rules":"misere"}"#,
    r#"{"format":"hackenbush","version":1,"title":"=","edges":[{"from":"0","to":"a","stalk":"G"}]}"#,
];

/// Records come in order, and each gets rows that survive JSON and fill one line of CSV.
pub fn check(bytes: &[u8]) {
    let mut batch = Batch::default();
    batch.question = Question::Everything;
    batch.every_ground = bytes.len() % 4 == 1;
    batch.every_colouring = (bytes.len() % 4 == 2).then_some(Palette::BlueRed);
    batch.ground.extend((bytes.len() % 8 == 3).then(|| "1".to_owned()));
    for format in [None, Some(RecordFormat::Jsonl), Some(RecordFormat::Contest)] {
        let records = Records::new(bytes, format).up_to(500).map_while(Result::ok);
        for (number, record) in (1..).zip(records.take(MAX_RECORDS)) {
            assert!(record.number == number && record.line <= bytes.len() as u64, "{record:?}");
            check_record(&batch, &record);
        }
    }
}

fn check_record(batch: &Batch, record: &Record) {
    let cases = batch.cases(record);
    let row = cases.row(cases.count() - 1, &Solver::new(small_budget()));
    assert!(row.error.is_some() != (row.outcome.is_some() || row.limit.is_some()), "{row:?}");
    row.error.as_deref().inspect(|error| reading::check_message(error));

    let json = serde_json::to_string(&row).expect("a row is plain data");
    assert_eq!(serde_json::from_str::<Row>(&json).expect("a row reads back"), row);
    let line = Csv::Guarded.line(&row);
    let outside_quotes: String = line.split('"').step_by(2).collect();
    assert_eq!(outside_quotes.matches(',').count(), Csv::HEADER.matches(',').count(), "{line}");
    assert!(!line.contains(['\n', '\r']), "{line}");
}

/// Short streams in each format.
pub fn seeds() -> Seeds {
    let lines = small_pictures(Colours::Mixed, 6, 5).map(|edges| json_line(&edges).into());
    let examples = reading::written_examples(&[Contest, Graph6, Sparse6]);
    [examples, lines.collect(), STREAMS.map(Vec::from).into(), manual::code("guides/surveys.md")]
        .concat()
}
