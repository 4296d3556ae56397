//! The drawing that an exported SVG carries in its metadata. The shapes are never read.

use super::Collector;
use super::xml::Xml;
use crate::drawing::file;
use crate::error::{Cause, Fault};

const NAMESPACE: &str = "urn:hackenbush:drawing";

pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    let (mut xml, root) = Xml::open(text)?;
    if root.name() != "svg" {
        return Err(Cause::expected("<svg>", root.name()).at(root.span));
    }
    let mut depth = 1;
    // An editor may give the namespace a prefix, and declare that on any outer element.
    let is_ours = text.contains(NAMESPACE);
    while depth > 0 {
        match xml.child()? {
            Some(tag) if is_ours && tag.name() == "drawing" => {
                let json = xml.text(|_| Ok(()))?;
                let drawing = file::read::read(json.as_bytes(), &mut collector.unfold_limit);
                collector.push_whole(drawing.map_err(|fault| fault.moved_to(tag.span))?)?;
            }
            Some(_) => depth += 1,
            None => depth -= 1,
        }
    }
    xml.close()?;
    if collector.is_empty() {
        let help = "only an SVG from `hackenbush draw` can be read, with its <metadata> kept";
        return Err(root.fault("carries no drawing").help(help));
    }
    Ok(())
}
