//! PDF, with text that can be searched and copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::fonts;
use crate::scene::{Item, Scene, Text};
use crate::text::{Font, printable};
use crate::theme::Rgb;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs that have been used, by font and number.
type Used = BTreeMap<Font, BTreeMap<u16, fonts::Glyph>>;

impl Scene {
    /// The scene as a PDF file of one page, of the scene's own size.
    pub fn to_pdf(&self) -> Vec<u8> {
        pdf(std::slice::from_ref(self))
    }
}

pub(crate) fn pdf(pages: &[Scene]) -> Vec<u8> {
    let (mut pdf, mut next, mut used) = (Pdf::new(), Ref::new(1), Used::new());
    let contents: Vec<_> = pages.iter().map(|page| deflate(&content(page, &mut used))).collect();
    let embedded: Vec<_> = used
        .iter()
        .map(|(&font, glyphs)| (name(font), embed(font, glyphs, &mut pdf, &mut next)))
        .collect();
    let (tree, mut kids) = (next.bump(), Vec::new());
    for (scene, content) in pages.iter().zip(contents) {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &content).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).contents(stream);
        page.media_box(Rect::new(0.0, 0.0, scene.size.x as f32, scene.size.y as f32));
        page.resources().fonts().pairs(embedded.iter().copied());
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(next.bump()).pages(tree);
    let mut info = pdf.document_info(next.bump());
    info.producer(TextStr("hackenbush"));
    if let Some(title) = pages.first().and_then(|page| page.title.as_deref()) {
        info.title(TextStr(&printable(title)));
    }
    info.finish();
    pdf.finish()
}

/// The six letters mark a subset, and no two subsets in a file may share them.
fn name(font: Font) -> Name<'static> {
    Name(match font {
        Font::Plain => b"HACKEP+DejaVuSans",
        Font::Bold => b"HACKEB+DejaVuSans-Bold",
        Font::Mono => b"HACKEM+DejaVuSansMono",
    })
}

fn shares(colour: Rgb) -> [f32; 3] {
    colour.channels().map(|channel| f32::from(channel) / 255.0)
}

fn content(scene: &Scene, used: &mut Used) -> Vec<u8> {
    let (width, height) = (scene.size.x as f32, scene.size.y as f32);
    let mut page = Content::new();
    page.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]).set_line_cap(LineCapStyle::RoundCap);
    if scene.paper != Rgb::WHITE {
        let [red, green, blue] = shares(scene.paper);
        page.set_fill_rgb(red, green, blue).rect(0.0, 0.0, width, height).fill_nonzero();
    }
    for item in &scene.items {
        match item {
            Item::Stroke(curve, pen) => {
                let [red, green, blue] = shares(pen.colour);
                let [from, near, far, to] = curve.0.map(|point| (point.x as f32, point.y as f32));
                page.set_stroke_rgb(red, green, blue).set_line_width(pen.width as f32);
                page.set_dash_pattern(
                    pen.dashes.into_iter().flatten().map(|length| length as f32),
                    0.0,
                );
                page.move_to(from.0, from.1)
                    .cubic_to(near.0, near.1, far.0, far.1, to.0, to.1)
                    .stroke();
            }
            Item::Disc { centre, radius, colour } => {
                let [red, green, blue] = shares(*colour);
                page.set_fill_rgb(red, green, blue);
                disc(&mut page, centre.x as f32, centre.y as f32, *radius as f32);
            }
            Item::Text(text) => write(&mut page, text, used),
        }
    }
    page.finish().to_vec()
}

fn disc(page: &mut Content, x: f32, y: f32, radius: f32) {
    // The arms of a cubic that is nearly a quarter circle.
    let (r, arm) = (radius, 0.5523 * radius);
    page.move_to(x + r, y);
    page.cubic_to(x + r, y + arm, x + arm, y + r, x, y + r);
    page.cubic_to(x - arm, y + r, x - r, y + arm, x - r, y);
    page.cubic_to(x - r, y - arm, x - arm, y - r, x, y - r);
    page.cubic_to(x + arm, y - r, x + r, y - arm, x + r, y).fill_nonzero();
}

fn write(page: &mut Content, text: &Text, used: &mut Used) {
    let (glyphs, start) = fonts::set(text, &fonts::face(text.font));
    let codes: Vec<u8> = glyphs.iter().flat_map(|glyph| glyph.id.0.to_be_bytes()).collect();
    used.entry(text.font).or_default().extend(glyphs.into_iter().map(|glyph| (glyph.id.0, glyph)));
    let [red, green, blue] = shares(text.colour);
    page.set_fill_rgb(red, green, blue).begin_text().set_font(name(text.font), text.size as f32);
    page.set_text_matrix([1.0, 0.0, 0.0, -1.0, start as f32, text.at.y as f32]);
    page.show(Str(&codes)).end_text();
}

fn embed(font: Font, glyphs: &BTreeMap<u16, fonts::Glyph>, pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let [whole, inner, descriptor, file, meanings] = [(); 5].map(|()| next.bump());
    let (face, thousandths) = (fonts::face(font), |units: f32| units * 1e3 / fonts::EM as f32);
    let mut outer = pdf.type0_font(whole);
    outer.base_font(name(font)).encoding_predefined(Name(b"Identity-H"));
    outer.descendant_font(inner).to_unicode(meanings);
    outer.finish();

    let mut cid = pdf.cid_font(inner);
    cid.subtype(CidFontType::Type2).base_font(name(font)).system_info(IDENTITY);
    cid.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
    let (mut widths, mut letters) = (cid.widths(), UnicodeCmap::new(Name(b"Letters"), IDENTITY));
    for (&id, glyph) in glyphs {
        widths.same(id, id, thousandths(glyph.advance.into()));
        letters.pair(id, glyph.letter);
    }
    widths.finish();
    cid.finish();
    pdf.cmap(meanings, &letters.finish());

    let frame = face.global_bounding_box();
    let [left, bottom, right, top] =
        [frame.x_min, frame.y_min, frame.x_max, frame.y_max].map(|side| thousandths(side.into()));
    pdf.font_descriptor(descriptor)
        .name(name(font))
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(face.ascender().into()))
        .descent(thousandths(face.descender().into()))
        .cap_height(729.0)
        .stem_v(90.0)
        .font_file2(file);
    let bytes = fonts::file(font);
    pdf.stream(file, &deflate(bytes))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), bytes.len() as i32);
    whole
}

#[test]
fn each_subset_has_its_own_tag() {
    let [plain, bold, mono] = [Font::Plain, Font::Bold, Font::Mono].map(|font| &name(font).0[..6]);
    assert!(plain != bold && bold != mono && mono != plain);
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
