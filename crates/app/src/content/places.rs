//! The animals' homes. Each is read when it is first played in.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use oanquan_render::Place;
use serde::Deserialize;

use super::ladder::{RUNGS, Rung};
use super::{built_in, id_of};
use crate::sound::Soundscape;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/places");

pub(crate) struct Home {
    pub(crate) place: Place,
    pub(crate) sound: Soundscape,
}

/// Of no animal, it is the village, where the first one lives.
pub(crate) fn home_of(animal: Option<Rung>) -> &'static Home {
    #[derive(Deserialize)]
    struct Heard {
        sound: Soundscape,
    }
    static HOMES: LazyLock<Vec<OnceLock<Home>>> =
        LazyLock::new(|| RUNGS.iter().map(|_| OnceLock::new()).collect());

    let index = RUNGS.iter().position(|&rung| Some(rung) == animal).unwrap_or(0);
    HOMES[index].get_or_init(|| {
        let id = RUNGS[index].id();
        let text =
            FILES.files().find_map(|file| file.contents_utf8().filter(|_| id_of(file) == Some(id)));
        let text = built_in(id, text.ok_or("it has no place"));
        let place = if index == 0 { Place::village() } else { built_in(id, Place::parse(text)) };
        Home { place, sound: built_in::<Heard>(id, toml::from_str(text)).sound }
    })
}
