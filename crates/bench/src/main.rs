//! Benchmarks of the `hackenbush` command, as whole processes. See `docs/reference/speed.md`.

mod batch;
mod growth;
mod hard;
mod large;
mod layout;
mod live;
mod pictures;
mod play;
mod process;
mod programs;
mod proofs;
mod resume;
mod stalks;
mod trace;

use anyhow::{Result, bail};

use crate::programs::Programs;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["large"] => large::run(&Programs::build()?, &[1_000_000, 10_000_000]),
        ["large", edges] => large::run(&Programs::build()?, &[edges.parse()?]),
        ["batch"] => batch::run(&Programs::build()?, 100_000),
        ["batch", pictures] => batch::run(&Programs::build()?, pictures.parse()?),
        ["drawings", other] => hard::drawings::run(&Programs::build()?, other),
        ["growth"] => growth::run(&Programs::build()?),
        ["layout"] => layout::run(&Programs::build()?),
        ["proofs"] => proofs::run(&Programs::build()?),
        ["resume"] => resume::run(),
        ["stalks"] => stalks::run(&Programs::build()?),
        ["hard", ref options @ ..] => hard::run(options),
        ["live"] => live::run(&programs::hackenbush()?, 500, 200, 60),
        ["live", games, pupils, seconds] => {
            live::run(&programs::hackenbush()?, games.parse()?, pupils.parse()?, seconds.parse()?)
        }
        ["play"] => play::levels().and_then(|()| play::speed()),
        ["play", "levels"] => play::levels(),
        ["play", "speed"] => play::speed(),
        ["trace"] => trace::accuracy(trace::IMAGES).and_then(|()| trace::speed()),
        ["trace", "accuracy"] => trace::accuracy(trace::IMAGES),
        ["trace", "accuracy", images] => trace::accuracy(images.parse()?),
        ["trace", "speed"] => trace::speed(),
        [trace::WRITE, file] => trace::write_photograph(file),
        [pictures::WRITE, ref picture @ ..] => pictures::write(picture),
        _ => bail!(
            "usage: hackenbush-bench large [GREEN_EDGES] | batch [PICTURES] | drawings OTHER_BUILD | growth | layout \
             | proofs | resume | stalks | live [GAMES PUPILS SECONDS] | play [levels|speed] \
             | trace [accuracy [IMAGES]|speed] \
             | hard [--seconds S] [--reuse] [FILTER]"
        ),
    }
}
