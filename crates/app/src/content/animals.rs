//! The figurines, and the paintings of their homes.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use oanquan_engine::Level;
use oanquan_render::{Figurine, Painting};

use super::read_all;

static FIGURINES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/figurines");
static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels");
static VIGNETTES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/vignettes");

pub(crate) static ALL: LazyLock<Vec<(&str, Figurine)>> =
    LazyLock::new(|| read_all(&FIGURINES, |_, text| Figurine::parse(text)));
/// The plain levels are people of the village, so that none is taken for an animal of the ladder.
static VILLAGERS: LazyLock<Vec<(&str, Figurine)>> =
    LazyLock::new(|| read_all(&LEVELS, |_, text| Figurine::parse(text)));
static PAINTINGS: LazyLock<Vec<(&str, Painting)>> =
    LazyLock::new(|| read_all(&VIGNETTES, |_, text| Painting::parse(text)));

fn find<T: Clone>(all: &[(&str, T)], wanted: &str) -> Option<T> {
    all.iter().find(|(id, _)| *id == wanted).map(|(_, item)| item.clone())
}

/// The figurine that a level plays as.
pub(crate) fn playing_as(level: Level) -> Option<Figurine> {
    find(&ALL, level.name()).or_else(|| find(&VILLAGERS, level.name()))
}

pub(crate) fn vignette(id: &str) -> Option<Painting> {
    find(&PAINTINGS, id)
}
