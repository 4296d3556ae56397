//! Answers that are no values: options, uptimal expansions and thermographs.

use std::io;

use crate::cli::output::Output;
use crate::{Corner, Dyadic, Player, Thermograph, Value};

/// The room for each option, and for each number.
const OPTION_CHARS: usize = 200;
const NUMBER_CHARS: usize = 24;

/// One option a line.
pub fn options(options: &[Value], out: &mut Output) -> io::Result<()> {
    if options.is_empty() {
        return writeln!(out, "none");
    }
    options.iter().try_for_each(|option| writeln!(out, "{}", option.pretty(OPTION_CHARS)))
}

/// Both stops at each tax where a wall bends, from the mast down.
pub fn thermograph(graph: &Thermograph, out: &mut Output) -> io::Result<()> {
    let mut taxes: Vec<&Dyadic> =
        graph.walls.blue.iter().chain(&graph.walls.red).map(|it| &it.tax).collect();
    taxes.sort_unstable_by(|one, other| other.cmp(one));
    taxes.dedup();
    let row = |tax: &Dyadic| {
        [tax.clone(), graph.stop(Player::Blue, tax), graph.stop(Player::Red, tax)]
            .map(|number| Value::from(number).pretty(NUMBER_CHARS))
    };
    let rows: Vec<_> = taxes.into_iter().map(row).collect();
    let heading = ["Tax", "Left stop", "Right stop"].map(String::from);
    let width =
        rows.iter().chain([&heading]).flatten().map(|text| text.chars().count()).max().unwrap_or(0)
            + 2;
    let line = |[tax, blue, red]: &[String; 3]| format!("{tax:width$}{blue:width$}{red}");
    writeln!(out, "{}", out.styles.faint(line(&heading)))?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(row)))
}

/// Blue's wall and Red's on one line, each as a list of `(tax,stop)`.
pub fn walls(graph: &Thermograph, spell: fn(&Value) -> String) -> String {
    let number = |number: &Dyadic| spell(&number.clone().into());
    let corner = |Corner { tax, stop }: &Corner| format!("({},{})", number(tax), number(stop));
    list(Player::BOTH.map(|player| list(graph.walls[player].iter().map(corner))))
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}
