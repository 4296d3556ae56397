//! Pictures as people draw them, beside another build of the command.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::catalogue::Picture;
use super::parallel::two_at_a_time;
use crate::programs::Programs;

/// Each row's name, colours and rules.
const ROWS: [(&str, &str, &str); 5] = [
    ("blue-red", "blue-red", "normal"),
    ("three colours", "mixed", "normal"),
    ("jungle", "jungle", "normal"),
    ("misère green", "green", "misere"),
    ("childish blue-red", "blue-red", "childish"),
];

/// Counts something in an answer.
type Tally = fn(&Value) -> usize;

pub fn run(programs: &Programs, other: &str) -> Result<()> {
    println!("| Pictures | Count | Finished | Other build | Winner known | Other build |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, colours, rules) in ROWS {
        let answers =
            race(programs, other, colours, &["solve", "--rules", rules, "--time-limit", "5"])?;
        let finished = totals(&answers, |answer| answer["limit"].is_null().into());
        let winners = totals(&answers, |answer| answer["outcome"].is_string().into());
        println!("| {name} | {} | {finished} | {winners} |", answers.len());
    }
    let cuts: u32 = Picture::drawings("blue-red").iter().map(|picture| picture.edges).sum();
    println!("\n| Blue-red, in 3 s | Cuts | This build | Other build |\n|---|--:|--:|--:|");
    let jobs: [(_, _, Tally); 2] = [("solve", "a verdict", verdicts), ("moves", "a value", values)];
    for (command, what, tally) in jobs {
        let answers = race(programs, other, "blue-red", &[command, "--time-limit", "3"])?;
        println!("| `{command}` gives {what} | {cuts} | {} |", totals(&answers, tally));
    }
    Ok(())
}

/// The two builds' answers for each drawing. They run at the same time, and must not differ.
fn race(
    programs: &Programs,
    other: &str,
    colours: &'static str,
    arguments: &[&str],
) -> Result<Vec<Vec<Value>>> {
    fs::create_dir_all(programs.picture_directory())?;
    let arguments = [arguments, &["--json", "--threads", "1", "--memory-limit", "3G"]].concat();
    let jobs: Vec<_> =
        Picture::drawings(colours).into_iter().flat_map(|it| [(it, true), (it, false)]).collect();
    let answers = two_at_a_time(&jobs, |&(picture, is_ours)| {
        let file = programs.picture_directory().join(format!("{picture} {is_ours}.txt"));
        fs::write(&file, picture.text().context("a drawing is missing")?)?;
        let ours = programs.hackenbush(&arguments, &file);
        let program = if is_ours { Path::new(ours.get_program()) } else { Path::new(other) };
        let output = Command::new(program).args(ours.get_args()).output()?;
        eprintln!("{picture}, {}: {}", program.display(), output.status);
        Ok(serde_json::from_slice::<Value>(&output.stdout)?)
    })?;
    for (pair, job) in answers.chunks(2).zip(jobs.chunks(2)) {
        for field in ["/outcome", "/value", "/winning_moves/blue", "/winning_moves/red"] {
            let known = |answer| Value::pointer(answer, field).filter(|found| !found.is_null());
            // Builds differ in whether a plus stands before counted ups.
            let spelt = |answer| Some(known(answer)?.to_string().replace("+^", "^"));
            let both = spelt(&pair[0]).zip(spelt(&pair[1]));
            ensure!(
                both.is_none_or(|(one, other)| one == other),
                "{field} differs on {}",
                job[0].0
            );
        }
    }
    Ok(answers.chunks(2).map(<[_]>::to_vec).collect())
}

fn totals(answers: &[Vec<Value>], tally: Tally) -> String {
    let total = |build: usize| answers.iter().map(|pair| tally(&pair[build])).sum::<usize>();
    format!("{} | {}", total(0), total(1))
}

fn verdicts(answer: &Value) -> usize {
    if answer["limit"].is_null() {
        return answer["edges"].as_u64().map_or(0, |edges| edges as usize);
    }
    let lists = ["known_winning_moves", "known_losing_moves"].map(|field| &answer[field]);
    let lists = lists.into_iter().flat_map(|by_player| [&by_player["blue"], &by_player["red"]]);
    lists.filter_map(Value::as_array).map(Vec::len).sum()
}

fn values(answer: &Value) -> usize {
    let moves = answer["moves"].as_array().into_iter().flatten();
    moves.filter(|cut| cut["value"].is_string()).count()
}
