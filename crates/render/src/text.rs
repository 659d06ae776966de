//! Shapes and wraps text. It needs no graphics device, so layout can be tested without one.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, vec2};
use parlance::BaseDirection;
use parley::fontique::{Blob, FontInfoOverride};
use parley::{
    Alignment, AlignmentOptions, BreakReason, FontContext, FontData, FontFamily, FontFamilyName,
    Language, Layout, LayoutContext, LineBreak, LineHeight, OverflowWrap, PositionedLayoutItem,
    StyleProperty, WordBreak,
};

/// Room for Vietnamese accents, which stack.
const LINE_HEIGHT: f32 = 1.36;
/// Past this many texts the cache starts afresh.
const CACHED_TEXTS: usize = 1024;

/// One of a [`Typesetter`]'s fonts, by its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font(pub u8);

/// Where the lines of a paragraph lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Align {
    /// At the side where reading begins.
    Start,
    /// In the middle.
    Centre,
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TextStyle {
    /// The font.
    pub font: Font,
    /// The size, in points.
    pub size: u16,
    /// Where the lines lie.
    pub align: Align,
}

impl TextStyle {
    /// A style whose lines lie at the start.
    pub const fn new(font: Font, size: u16) -> Self {
        Self { font, size, align: Align::Start }
    }

    /// The same with its lines in the middle.
    #[must_use]
    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }
}

/// Glyphs in their places, ready to draw.
#[derive(Debug, PartialEq)]
pub struct ShapedText {
    size: Vec2,
    /// Where each line begins in the text, in bytes.
    line_starts: Vec<usize>,
    breaks_a_word: bool,
    pub(crate) runs: Vec<Run>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) font: FontData,
    pub(crate) size: f32,
    /// Each glyph's id, and its origin on the baseline.
    pub(crate) glyphs: Vec<(u16, Vec2)>,
}

impl ShapedText {
    /// The width of the longest line, and the height of all.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// How many lines it takes.
    pub fn lines(&self) -> usize {
        self.line_starts.len()
    }

    /// Where each line begins in the text, in bytes.
    pub fn line_starts(&self) -> &[usize] {
        &self.line_starts
    }

    /// Each glyph's font, by a number of its own, its id in that font, and its origin.
    pub fn glyphs(&self) -> impl Iterator<Item = (u64, u16, Vec2)> {
        self.runs
            .iter()
            .flat_map(|run| run.glyphs.iter().map(|&(id, at)| (run.font.data.id(), id, at)))
    }

    /// Whether a word was too long for a line, and goes on in the next.
    pub fn breaks_a_word(&self) -> bool {
        self.breaks_a_word
    }

    /// Whether the fonts lack one of the characters.
    pub fn has_missing_glyph(&self) -> bool {
        self.runs.iter().flat_map(|run| &run.glyphs).any(|&(id, _)| id == 0)
    }
}

/// Where a piece of a line lies, which is all that a caret needs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Span {
    /// Its place in the text.
    pub bytes: Range<usize>,
    /// How far along the line its reading begins.
    pub from: f32,
    /// Where its reading ends: before `from`, if it runs from right to left.
    pub to: f32,
}

/// How one language is set.
struct Locale {
    code: String,
    is_right_to_left: bool,
    stacks: Vec<Vec<Font>>,
}

/// The words, the style, the width's bits and the locale's place.
type Key = (String, TextStyle, Option<u32>, Option<usize>);

/// Turns text into [`ShapedText`], using its own fonts and none of the system's.
pub struct Typesetter {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    locales: Vec<Locale>,
    locale: Option<usize>,
    cache: HashMap<Key, Arc<ShapedText>>,
}

fn family_name(font: Font) -> String {
    format!("font {}", font.0)
}

impl Typesetter {
    /// A typesetter with these TrueType or OpenType files.
    pub fn new(files: &[&'static [u8]]) -> Self {
        let mut fonts = FontContext::new();
        for (number, &file) in (0..=u8::MAX).zip(files) {
            let name = family_name(Font(number));
            let info = FontInfoOverride { family_name: Some(&name), ..Default::default() };
            fonts.collection.register_fonts(Blob::new(Arc::new(file)), Some(info));
        }
        let (layouts, locales) = (LayoutContext::new(), Vec::new());
        Self { fonts, layouts, locales, locale: None, cache: HashMap::new() }
    }

    /// Describes a language, by its BCP 47 code. In it, `Font(n)` in a style stands for `stacks[n]`,
    /// and each character is set in the first of those fonts that has it.
    pub fn add_locale(&mut self, code: &str, is_right_to_left: bool, stacks: Vec<Vec<Font>>) {
        self.locales.push(Locale { code: code.into(), is_right_to_left, stacks });
    }

    /// Sets text in this language from now on, or in none if it was never added.
    pub fn set_locale(&mut self, code: &str) {
        self.locale = self.locales.iter().position(|locale| locale.code == code);
    }

    /// Sets text, wrapped to `width` if there is one.
    pub fn shape(&mut self, text: &str, style: TextStyle, width: Option<f32>) -> Arc<ShapedText> {
        let key = (text.to_owned(), style, width.map(f32::to_bits), self.locale);
        if let Some(shaped) = self.cache.get(&key) {
            return shaped.clone();
        }
        if self.cache.len() >= CACHED_TEXTS {
            self.cache.clear();
        }
        let shaped = Arc::new(self.shape_afresh(text, style, width));
        self.cache.insert(key, shaped.clone());
        shaped
    }

    /// The pieces of a text that is set on one line, from left to right.
    pub fn spans(&mut self, text: &str, style: TextStyle) -> Vec<Span> {
        let mut layout = self.lay_out(text, style);
        layout.break_all_lines(None);
        let mut spans = Vec::new();
        for run in layout.lines().take(1).flat_map(|line| line.runs().collect::<Vec<_>>()) {
            spans.extend(run.visual_clusters().filter_map(|cluster| {
                let left = cluster.visual_offset()?;
                let right = left + cluster.advance();
                let (from, to) = if cluster.is_rtl() { (right, left) } else { (left, right) };
                Some(Span { bytes: cluster.text_range(), from, to })
            }));
        }
        spans
    }

    fn lay_out(&mut self, text: &str, style: TextStyle) -> Layout<()> {
        let locale = self.locale.map(|place| &self.locales[place]);
        let stack = locale.and_then(|locale| locale.stacks.get(usize::from(style.font.0)));
        let stack = stack.map_or(std::slice::from_ref(&style.font), Vec::as_slice);
        let families =
            stack.iter().map(|&font| FontFamilyName::Named(Cow::Owned(family_name(font))));
        let language = locale.and_then(|locale| Language::parse(&locale.code).ok());
        let is_right_to_left = locale.is_some_and(|locale| locale.is_right_to_left);

        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        // A sentence that begins with a Latin name still runs right to left; a bare number does not.
        if is_right_to_left && text.contains(|c| matches!(c, '\u{590}'..='\u{8ff}')) {
            builder.set_base_direction(BaseDirection::Rtl);
        }
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(families.collect())));
        builder.push_default(StyleProperty::FontSize(style.size.into()));
        builder.push_default(StyleProperty::LineHeight(LineHeight::FontSizeRelative(LINE_HEIGHT)));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        builder.push_default(StyleProperty::Locale(language));
        builder.push_default(StyleProperty::LineBreak(LineBreak::Strict));
        // Korean has spaces, and reads best broken only at them.
        if language.is_some_and(|language| language.language() == "ko") {
            builder.push_default(StyleProperty::WordBreak(WordBreak::KeepAll));
        }
        let mut layout = builder.build(text);
        let align = match style.align {
            Align::Start if is_right_to_left => Alignment::Right,
            Align::Start => Alignment::Start,
            Align::Centre => Alignment::Center,
        };
        layout.set_alignment(align, AlignmentOptions::default());
        layout
    }

    fn shape_afresh(&mut self, text: &str, style: TextStyle, width: Option<f32>) -> ShapedText {
        let mut layout = self.lay_out(text, style);
        layout.break_all_lines(width);

        let mut runs = Vec::new();
        for item in layout.lines().flat_map(|line| line.items().collect::<Vec<_>>()) {
            let PositionedLayoutItem::GlyphRun(run) = item else { continue };
            let glyphs = run.positioned_glyphs().map(|g| (g.id as u16, vec2(g.x, g.y))).collect();
            runs.push(Run { font: run.run().font().clone(), size: run.run().font_size(), glyphs });
        }
        // Inside a bidi isolate, parley counts the space at which it broke a line.
        let is_a_space_over = |most: f32| layout.width() - most < f32::from(style.size) / 3.0;
        let most = width.filter(|&most| layout.len() > 1 && is_a_space_over(most));
        ShapedText {
            size: vec2(layout.width().min(most.unwrap_or(f32::MAX)), layout.height()).ceil(),
            line_starts: layout.lines().map(|line| line.text_range().start).collect(),
            breaks_a_word: layout.lines().any(|line| line.break_reason() == BreakReason::Emergency),
            runs,
        }
    }
}
