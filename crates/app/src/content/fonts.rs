//! The embedded fonts, and the order in which each language tries them.

use std::cell::RefCell;

use include_dir::{Dir, include_dir};
use oanquan_render::{Font, TextStyle, Typesetter};
use serde::Deserialize;

use super::built_in;
use crate::text::Language;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/fonts");

/// For each of the theme's fonts, the faces that may serve for it. Rare letters are only in bold.
const ROLES: [&[&str]; 3] = [&["regular", "bold"], &["bold"], &["display", "bold"]];

#[derive(Deserialize)]
struct Manifest {
    family: Vec<Family>,
}

#[derive(Deserialize)]
struct Family {
    name: String,
    #[serde(default)]
    languages: Vec<String>,
}

pub(crate) fn typesetter() -> Typesetter {
    let manifest = include_str!("../../../../assets/fonts/fonts.toml");
    let families = built_in::<Manifest>("list of fonts", toml::from_str(manifest)).family;
    let files: Vec<_> =
        FILES.files().filter(|file| file.path().extension() == Some("ttf".as_ref())).collect();
    let mut typesetter =
        Typesetter::new(&files.iter().map(|file| file.contents()).collect::<Vec<_>>());
    let face = |family: &Family, role| {
        let name = format!("{}-{role}.ttf", family.name);
        (0..)
            .zip(&files)
            .find(|(_, file)| file.path().ends_with(&name))
            .map(|(place, _)| Font(place))
    };
    for language in Language::all() {
        let code = language.to_string();
        let mut families: Vec<_> = families.iter().collect();
        families.sort_by_key(|family| !family.languages.contains(&code));
        let stacks = ROLES.map(|roles| {
            let faces =
                roles.iter().flat_map(|&role| families.iter().filter_map(move |it| face(it, role)));
            faces.collect()
        });
        typesetter.add_locale(&code, language.is_right_to_left(), stacks.into());
    }
    typesetter.set_locale(&Language::default().to_string());
    typesetter
}

/// Whether the fonts have every letter of a text. That is the same in all languages and faces.
pub(crate) fn can_show(text: &str) -> bool {
    thread_local!(static TYPESETTER: RefCell<Typesetter> = typesetter().into());
    let style = TextStyle::new(Font(0), 16);
    !TYPESETTER.with_borrow_mut(|it| it.shape(text, style, None)).has_missing_glyph()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_take_two_megabytes_at_most_and_each_has_its_licence() {
        assert!(FILES.files().map(|file| file.contents().len()).sum::<usize>() <= 2_000_000);
        for (family, _) in FILES.files().filter_map(|file| file.path().to_str()?.split_once('-')) {
            let licence =
                FILES.get_file(format!("{family}-OFL.txt")).and_then(|it| it.contents_utf8());
            assert!(licence.is_some_and(|text| text.contains("SIL Open Font License")), "{family}");
        }
    }
}
