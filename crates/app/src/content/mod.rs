//! The files of `assets/`, embedded, and read when first needed. The tests read them all, so a
//! fault in one is found before a player meets it.

pub(crate) mod animals;
pub(crate) mod fonts;
pub(crate) mod how_to_play;
pub(crate) mod keyboards;
pub(crate) mod ladder;
pub(crate) mod lessons;
pub(crate) mod places;
pub(crate) mod puzzles;
pub(crate) mod questions;
pub(crate) mod switches;

use std::fmt::Display;
use std::str::FromStr;

use include_dir::{Dir, File};
use serde::{Deserialize, Deserializer, de};

/// A file may have a number first: `01-chick.toml`.
fn id_of(file: &File<'static>) -> Option<&'static str> {
    let stem = file.path().file_stem()?.to_str()?;
    Some(stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-'))
}

/// Each file's id and what `parse` makes of it.
fn read_all<T, E: Display>(
    folder: &Dir<'static>,
    parse: impl Fn(&'static str, &str) -> Result<T, E>,
) -> Vec<(&'static str, T)> {
    let items = folder.files().filter_map(|file| {
        let id = id_of(file)?;
        Some((id, built_in(id, parse(id, file.contents_utf8()?))))
    });
    items.collect()
}

fn built_in<T>(name: &str, read: Result<T, impl Display>) -> T {
    read.unwrap_or_else(|cause| panic!("the built-in {name} is wrong: {cause}"))
}

/// A value that a data file gives as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parsed<T>(pub(crate) T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(de::Error::custom)
    }
}
