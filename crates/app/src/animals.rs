//! The figurines of `assets/figurines`, whose files are named by order and id: `01-chick.toml`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use oanquan_engine::Level;
use oanquan_render::Figurine;

use crate::Opponent;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/figurines");

pub(crate) static ALL: LazyLock<Vec<(&str, Figurine)>> = LazyLock::new(|| {
    let animals = FILES.files().filter_map(|file| {
        let (_, id) = file.path().to_str()?.strip_suffix(".toml")?.split_once('-')?;
        let figurine = Figurine::parse(file.contents_utf8()?);
        Some((id, figurine.unwrap_or_else(|cause| panic!("the built-in {id} is wrong: {cause}"))))
    });
    animals.collect()
});

/// The figurine that sits across the table.
pub(crate) fn playing_as(opponent: Opponent) -> Option<Figurine> {
    let wanted = match opponent {
        Opponent::Human => return None,
        Opponent::Computer(Level::Easy) => "chick",
        Opponent::Computer(Level::Medium) => "cat",
        Opponent::Computer(Level::Hard) => "buffalo",
        Opponent::Computer(_) => "turtle",
    };
    ALL.iter().find(|(id, _)| *id == wanted).map(|(_, figurine)| figurine.clone())
}
