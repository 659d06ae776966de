//! The figurines, and the paintings of their homes.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use oanquan_engine::Level;
use oanquan_render::{Figurine, Painting};

use super::read_all;

static FIGURINES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/figurines");
static VIGNETTES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/vignettes");

pub(crate) static ALL: LazyLock<Vec<(&str, Figurine)>> =
    LazyLock::new(|| read_all(&FIGURINES, |_, text| Figurine::parse(text)));
static PAINTINGS: LazyLock<Vec<(&str, Painting)>> =
    LazyLock::new(|| read_all(&VIGNETTES, |_, text| Painting::parse(text)));

fn find<T: Clone>(all: &[(&str, T)], wanted: &str) -> Option<T> {
    all.iter().find(|(id, _)| *id == wanted).map(|(_, item)| item.clone())
}

/// The figurine that a level plays as.
pub(crate) fn playing_as(level: Level) -> Option<Figurine> {
    let id = match level {
        Level::Easy => "chick",
        Level::Medium => "cat",
        Level::Hard => "buffalo",
        Level::Master => "turtle",
        animal => animal.name(),
    };
    find(&ALL, id)
}

pub(crate) fn vignette(id: &str) -> Option<Painting> {
    find(&PAINTINGS, id)
}
