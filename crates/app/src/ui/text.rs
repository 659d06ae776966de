//! A widget's words, set at the player's text size.

use std::sync::Arc;

use oanquan_render::{Color, ShapedText, TextStyle, Typesetter};

use crate::text::Language;

/// A text with no room to spare may be set this much smaller than it was designed.
const LEAST_SHARE: f32 = 0.72;
const LEAST_SIZE: u16 = 9;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    pub(super) words: String,
    pub(super) style: TextStyle,
    pub(super) color: Color,
    /// What would need more lines is set smaller, and failing that is cut with an ellipsis.
    pub(super) most_lines: Option<usize>,
    /// Whether it follows the player's text size.
    pub(super) scales: bool,
    /// With none, it is in the page's.
    pub(super) language: Option<Language>,
}

pub(crate) struct TextShaper<'a> {
    pub(crate) typesetter: &'a mut Typesetter,
    /// The player's text size, where 1 is normal.
    pub(crate) scale: f32,
    pub(crate) language: Language,
}

impl TextShaper<'_> {
    /// The text as it is shown, and whether that is all of it.
    pub(super) fn shape(&mut self, text: &Text, width: Option<f32>) -> (Arc<ShapedText>, bool) {
        self.typesetter.set_locale(&text.language.unwrap_or(self.language).to_string());
        // A width that the layout has added and subtracted must still hold what it was measured for.
        let width = width.map(|width| width + 0.02);
        let mut style = text.style;
        if text.scales {
            style.size = (f32::from(style.size) * self.scale).round() as u16;
        }
        let has_lines =
            |shaped: &ShapedText| text.most_lines.is_none_or(|most| shaped.lines() <= most);
        let mut shaped = self.typesetter.shape(&text.words, style, width);
        let least = ((f32::from(text.style.size) * LEAST_SHARE).ceil() as u16).max(LEAST_SIZE);
        while (shaped.breaks_a_word() || !has_lines(&shaped)) && style.size > least {
            style.size -= 1;
            shaped = self.typesetter.shape(&text.words, style, width);
        }
        let is_whole = has_lines(&shaped);
        let mut kept = text.words.chars();
        while !has_lines(&shaped) && kept.next_back().is_some() {
            shaped = self.typesetter.shape(&format!("{}…", kept.as_str().trim_end()), style, width);
        }
        if text.language.is_some() {
            self.typesetter.set_locale(&self.language.to_string());
        }
        (shaped, is_whole)
    }
}
