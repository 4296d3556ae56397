//! Files of graph6 and sparse6, as green pictures that stand on vertex 0.

use super::Collector;
use super::colour::Paint;
use super::ground::GroundHints;
use super::rows;
use crate::error::Fault;
use crate::nauty::decode;

pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    for line in rows::filled(text) {
        let edges = decode(line.text.as_bytes(), line.start)?.edges;
        collector.expect_numbers(0, u64::MAX, edges.len());
        for ends in edges {
            let [from, to] = ends.map(|end| end.to_string());
            collector.edge([&from, &to], Paint::Missing, line.span())?;
        }
        let drawing = collector.finish(GroundHints::usual(&["0"]))?;
        collector.push(drawing);
    }
    Ok(())
}
