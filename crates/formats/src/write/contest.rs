//! Contest files: a count of cases if there are several, and each under a header `N M`.

use hackenbush_core::Colour;

use super::WriteError;
use super::flat::FlatGraph;

pub fn write(graphs: &mut [FlatGraph]) -> Result<String, WriteError> {
    graphs.iter_mut().try_for_each(FlatGraph::unfold)?;
    let greens =
        || graphs.iter().flat_map(|flat| &flat.edges).map(|edge| edge.colour == Colour::Green);
    let column: fn(Colour) -> String = if greens().all(|green| green) {
        |_| String::new()
    } else if greens().any(|green| green) {
        |colour| format!(" {colour}")
    } else {
        |colour| format!(" {}", u8::from(colour == Colour::Red))
    };
    let mut text = match &*graphs {
        // `1 0` alone could be an edge.
        [only] if only.edges.is_empty() => return Ok("1\n".to_owned()),
        [_] => String::new(),
        several => format!("{}\n", several.len()),
    };
    for flat in graphs {
        let numbers = flat.numbers(1);
        text += &format!("{} {}\n", numbers.len().max(1), flat.edges.len());
        for edge in &flat.edges {
            let [from, to] = edge.ends.map(|end| numbers[end]);
            text += &format!("{from} {to}{}\n", column(edge.colour));
        }
    }
    Ok(text)
}
