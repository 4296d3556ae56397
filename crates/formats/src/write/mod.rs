//! From drawings to the text of a file.

mod cgsuite;
mod contest;
mod dot;
mod edges;
mod flat;
mod graphml;
mod nauty;
mod node_link;
mod outcome;

use flat::FlatGraph;
use hackenbush_core::Rules;
pub use outcome::{Loss, WriteError, Written};

use crate::drawing::Drawing;
use crate::read::Format;

/// Writes a drawing so that the file shows the same game, or refuses.
///
/// ```
/// use hackenbush_formats::{Drawing, Format, write};
///
/// let drawing = Drawing::from_stalks("BR + G")?;
/// assert_eq!(write(&drawing, Format::CgSuite)?.text, "(lr;e)\n");
/// assert!(write(&drawing, Format::Graph6).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(drawing: &Drawing, format: Format) -> Result<Written, WriteError> {
    write_all(std::slice::from_ref(drawing), format)
}

/// Like [`write`](fn@write), for a file of one or more pictures.
pub fn write_all(drawings: &[Drawing], format: Format) -> Result<Written, WriteError> {
    use Format::*;
    let holds_several = matches!(format, Contest | Dot | GraphMl | Graph6 | Sparse6 | CgSuite);
    if drawings.is_empty() || (drawings.len() > 1 && !holds_several) {
        return Err(WriteError::Count { format, pictures: drawings.len() });
    }
    let write_graphs: fn(&mut [FlatGraph]) -> Result<String, WriteError> = match format {
        Json => {
            drawings[0].position()?;
            return Ok(Written { text: drawings[0].to_json(), losses: Vec::new() });
        }
        Svg => return Err(WriteError::Figure),
        Edges => |graphs| Ok(edges::plain(&mut graphs[0])),
        Csv => |graphs| Ok(edges::csv(&mut graphs[0])),
        Contest => contest::write,
        Dot => |graphs| Ok(graphs.iter_mut().map(dot::write).collect()),
        GraphMl => |graphs| Ok(graphml::write(graphs)),
        NodeLink => |graphs| Ok(node_link::write(&mut graphs[0])),
        Graph6 => |graphs| graphs.iter_mut().map(nauty::graph6).collect(),
        Sparse6 => |graphs| graphs.iter_mut().map(nauty::sparse6).collect(),
        CgSuite => |graphs| graphs.iter_mut().map(cgsuite::write).collect(),
    };
    let mut graphs = drawings.iter().map(FlatGraph::new).collect::<Result<Vec<_>, _>>()?;
    if !matches!(format, Dot | GraphMl | NodeLink) {
        graphs.iter_mut().try_for_each(|flat| drop_attributes(flat, format))?;
    }
    let text = write_graphs(&mut graphs)?;
    let mut losses: Vec<_> = graphs.into_iter().flat_map(|flat| flat.losses).collect();
    losses.sort_unstable();
    losses.dedup();
    Ok(Written { text, losses })
}

/// Readies a graph for a format that holds nothing but edges.
fn drop_attributes(flat: &mut FlatGraph, format: Format) -> Result<(), WriteError> {
    if flat.rules != Rules::Normal {
        return Err(WriteError::Rules { format, rules: flat.rules });
    }
    flat.lose_if(flat.title.is_some(), Loss::Title);
    flat.lose_if(flat.vertices.iter().any(|vertex| vertex.point.is_some()), Loss::Points);
    Ok(())
}
