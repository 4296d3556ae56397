//! XML as elements that open and close. No entity can be defined, so text never grows.

use std::ops::Range;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::error::{Cause, Fault, clip, invalid, quote};

/// The most characters of a message from the parser, which may quote the input.
const MESSAGE_WIDTH: usize = 120;

/// The tag that opens an element.
pub struct Tag<'a> {
    start: BytesStart<'a>,
    pub span: Range<usize>,
}

impl Tag<'_> {
    /// Without its prefix.
    pub fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    /// The name and the value of each attribute.
    pub fn attributes(&self) -> Result<Vec<(&str, String)>, Fault> {
        let all = self.start.attributes().map(|attribute| {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            Ok((attribute.key.into_inner(), value.into_owned()))
        });
        all.collect::<Result<_, _>>().map_err(|error| malformed(&error, self.span.clone()))
    }

    pub fn get(&self, name: &str) -> Result<Option<String>, Fault> {
        Ok(self.attributes()?.into_iter().find(|(key, _)| *key == name).map(|(_, value)| value))
    }

    pub fn require(&self, name: &str) -> Result<String, Fault> {
        self.get(name)?.ok_or_else(|| self.fault(format!("has no attribute `{name}`")))
    }

    /// An error that says what this element has or is.
    pub fn fault(&self, predicate: impl AsRef<str>) -> Fault {
        invalid(format!("this <{}> {}", quote(self.name()), predicate.as_ref()), self.span.clone())
    }
}

fn malformed(error: &quick_xml::Error, span: Range<usize>) -> Fault {
    invalid(format!("this is not valid XML: {}", clip(&error.to_string(), MESSAGE_WIDTH)), span)
}

pub struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    length: usize,
    depth: usize,
}

impl<'a> Xml<'a> {
    /// Starts on a text, and gives the tag of its root.
    pub fn open(text: &'a str) -> Result<(Self, Tag<'a>), Fault> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut xml = Self { reader, length: text.len(), depth: 0 };
        let root = xml.child()?.ok_or_else(|| Cause::expected("an XML element", "").at(0..0))?;
        Ok((xml, root))
    }

    /// Checks that nothing follows the root, which has been closed.
    pub fn close(mut self) -> Result<(), Fault> {
        let Some(tag) = self.child()? else { return Ok(()) };
        Err(tag.fault("comes after the document has ended").help("give each document its own file"))
    }

    /// Opens the next child of the current element, or else closes that element.
    pub fn child(&mut self) -> Result<Option<Tag<'a>>, Fault> {
        self.next(None)
    }

    /// Closes the current element, whatever is left of it.
    pub fn skip(&mut self) -> Result<(), Fault> {
        self.visit(None, |_| Ok(()))
    }

    /// Closes the current element and gives its text. `inner` sees every tag inside it.
    pub fn text(&mut self, inner: impl FnMut(Tag) -> Result<(), Fault>) -> Result<String, Fault> {
        let mut text = String::new();
        self.visit(Some(&mut text), inner)?;
        Ok(text)
    }

    fn visit(
        &mut self,
        mut text: Option<&mut String>,
        mut inner: impl FnMut(Tag) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let depth = self.depth;
        while self.depth >= depth {
            self.next(text.as_deref_mut())?.map_or(Ok(()), &mut inner)?;
        }
        Ok(())
    }

    /// Reads up to the next tag, which is given if it opens an element.
    fn next(&mut self, mut text: Option<&mut String>) -> Result<Option<Tag<'a>>, Fault> {
        loop {
            let first = self.reader.buffer_position() as usize;
            let event = self.reader.read_event().map_err(|error| {
                let at = (self.reader.error_position() as usize).min(self.length);
                malformed(&error, at..at)
            })?;
            let span = first..self.reader.buffer_position() as usize;
            match (event, &mut text) {
                (Event::Start(start), _) => {
                    self.depth += 1;
                    return Ok(Some(Tag { start, span }));
                }
                (Event::End(_), _) => {
                    self.depth -= 1;
                    return Ok(None);
                }
                (Event::Eof, _) if self.depth == 0 => return Ok(None),
                (Event::Eof, _) => {
                    let fault = Cause::expected("a closing tag", "").at(span);
                    return Err(fault.help("the file may be cut short"));
                }
                (Event::DocType(content), _) if content.contains('[') => {
                    let fault = Cause::Unsupported("declarations inside a DOCTYPE").at(span);
                    return Err(fault.help("write out any entities, and remove the DOCTYPE"));
                }
                (Event::Text(part), Some(text)) => text.push_str(&part.xml10_content()),
                (Event::CData(part), Some(text)) => text.push_str(&part.xml10_content()),
                (Event::GeneralRef(name), Some(text)) => text.push(character(&name, span)?),
                _ => {}
            }
        }
    }
}

fn character(name: &BytesRef, span: Range<usize>) -> Result<char, Fault> {
    let numbered = name.resolve_char_ref().map_err(|error| malformed(&error, span.clone()))?;
    let found = numbered.or_else(|| resolve_predefined_entity(name)?.chars().next());
    found.ok_or_else(|| {
        invalid(format!("XML has no `&{};`", quote(name)), span).help("write the character itself")
    })
}
