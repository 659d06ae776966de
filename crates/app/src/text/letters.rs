//! Text as a reader counts it: a letter is a grapheme cluster, with all its marks.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{
    BidiClass, DefaultIgnorableCodePoint, GraphemeExtend, JoinControl, VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use icu_segmenter::GraphemeClusterSegmenter;

/// The letters of a text, in the order of writing.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = &str> {
    let ends = GraphemeClusterSegmenter::new().segment_str(text).skip(1);
    ends.scan(0, |start, end| text.get(std::mem::replace(start, end)..end))
}

/// In NFC, so that a letter is the same however its marks were typed.
pub(super) fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// With plain spaces for all breaks, and without what could hide or reorder the words around it.
pub(super) fn on_one_line(text: &str) -> String {
    // Joiners, selectors and a flag's tags are unseen too, but they change how letters look.
    let shapes_a_letter = |character| {
        CodePointSetData::new::<JoinControl>().contains(character)
            || CodePointSetData::new::<VariationSelector>().contains(character)
            || matches!(character, '\u{e0020}'..='\u{e007f}')
    };
    let spaced = text.chars().map(|it| if it.is_whitespace() { ' ' } else { it });
    spaced.filter(|&it| !it.is_control() && (!is_ignorable(it) || shapes_a_letter(it))).collect()
}

/// Whether it shows by itself, as a space, a joiner and a mark with no letter do not.
pub(super) fn is_visible(character: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    !(character.is_whitespace()
        || character == BLANK_BRAILLE
        || is_ignorable(character)
        || CodePointSetData::new::<GraphemeExtend>().contains(character))
}

/// Whether a character is read from right to left; none for one that goes either way.
pub(super) fn runs_leftwards(character: char) -> Option<bool> {
    match CodePointMapData::<BidiClass>::new().get(character) {
        BidiClass::LeftToRight => Some(false),
        BidiClass::RightToLeft | BidiClass::ArabicLetter => Some(true),
        _ => None,
    }
}
