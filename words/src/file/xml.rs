//! A walk through an XML document, as elements that open and close with text between them.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};

pub(super) enum Step<'a> {
    Open(Element<'a>),
    Text(Cow<'a, str>),
    Close,
}

pub(super) struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    /// The name, without its namespace.
    pub(super) fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub(super) fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        // The check for repeated names takes quadratic time.
        attributes.with_checks(false);
        let found =
            attributes.map_while(Result::ok).find(|a| a.key.local_name().into_inner() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }
}

/// The document is not well formed, or stops before its end.
pub(super) struct Malformed;

pub(super) struct Walk<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { reader, depth: 0 }
    }

    /// How many elements are open.
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// How many bytes have been read.
    pub(super) fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    /// The next step, or none at the end of the document.
    pub(super) fn step(&mut self) -> Result<Option<Step<'a>>, Malformed> {
        loop {
            return Ok(Some(match self.reader.read_event().map_err(|_| Malformed)? {
                Event::Start(start) => {
                    self.depth += 1;
                    Step::Open(Element(start))
                }
                Event::End(_) => {
                    self.depth = self.depth.checked_sub(1).ok_or(Malformed)?;
                    Step::Close
                }
                Event::Text(text) => Step::Text(text.into_inner()),
                Event::CData(text) => Step::Text(text.into_inner()),
                // An entity that the document defines is left as it stands, so none can expand.
                Event::GeneralRef(name) => Step::Text(match name.resolve_char_ref() {
                    Ok(Some(c)) => c.to_string().into(),
                    _ => resolve_predefined_entity(&name)
                        .map_or_else(|| format!("&{};", &*name).into(), Cow::from),
                }),
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof => return Err(Malformed),
                _ => continue,
            }));
        }
    }

    /// The next element inside the one that is open at `depth`, or none once that one closes.
    pub(super) fn next_within(&mut self, depth: usize) -> Result<Option<Element<'a>>, Malformed> {
        while self.depth >= depth {
            match self.step()? {
                Some(Step::Open(element)) => return Ok(Some(element)),
                Some(_) => {}
                None => break,
            }
        }
        Ok(None)
    }

    /// Reads to the end of the element that was just opened, and returns its own text.
    pub(super) fn text(&mut self) -> Result<String, Malformed> {
        let depth = self.depth;
        let mut text = String::new();
        while self.depth >= depth {
            match self.step()?.ok_or(Malformed)? {
                Step::Text(piece) if self.depth == depth => text.push_str(&piece),
                _ => {}
            }
        }
        Ok(text)
    }
}
