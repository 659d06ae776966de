//! Every animal at home, with no words in the picture, so that someone can be asked to name both.

use std::path::PathBuf;

use oanquan::desktop::Photographer;
use oanquan_engine::Level;
use oanquan_render::{Overlay, Quality};

use crate::{FORMATS, GAME, Shot};

pub(crate) fn photograph(
    photographer: &mut Photographer,
    wanted: impl Fn(String) -> Option<PathBuf>,
) -> anyhow::Result<()> {
    for animal in Level::ANIMALS.iter().map(|level| level.name()) {
        let [playing, over] =
            ["3R 1R", "5R 3R"].map(|moves| format!("[Computer {animal}] {moves}"));
        let moments = [
            ("sowing", Shot { record: &playing, keys: "a", seconds: 2.7, ..GAME }),
            ("result", Shot { record: &over, ..GAME }),
        ];
        for (tier, quality) in [("lowest", Quality::Low), ("highest", Quality::High)] {
            for (format, (moment, shot)) in
                FORMATS[..2].iter().flat_map(|&it| moments.map(|moment| (it, moment)))
            {
                let Some(file) = wanted(format!("at-{animal}-{tier}-{moment}-{}", format.name))
                else {
                    continue;
                };
                let mut frame = Shot { quality, ..shot }.frame(format)?;
                frame.overlay = Overlay::new(1.0);
                photographer.save(&frame, format.pixels, &file)?;
            }
        }
    }
    Ok(())
}
