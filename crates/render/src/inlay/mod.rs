//! The patterns of the mother-of-pearl, as maps of how much of each pixel is shell.

pub(crate) mod motifs;

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};
use swash::zeno::{Cap, Command, Join, Mask, PathBuilder, PathData, Stroke, Transform};

use crate::Layout;
use motifs::Motif;

pub(crate) const STRIP_PIXELS: [u32; 2] = [1024, 64];
/// The strip's length and width, in the table's units.
pub(crate) const STRIP: Vec2 = vec2(4.48, 0.28);

pub(crate) const PANEL_PIXELS: [u32; 2] = [768; 2];
/// The side of the panel's map, in the table's units.
pub(crate) const PANEL: f32 = 5.12;

/// The width of a stem, in hundredths of a unit.
const STEM: f32 = 1.9;

/// The inlay of the dark panel inside a ring of rows. Its lengths are in hundredths of a unit.
pub(crate) struct Panel {
    /// The radii of plain circles round the middle.
    pub(crate) circles: &'static [f32],
    pub(crate) wreaths: &'static [Wreath],
}

/// A motif so many times round the middle, with its top outwards. One points to a corner.
pub(crate) struct Wreath {
    pub(crate) motif: Motif,
    pub(crate) count: u8,
    pub(crate) radius: f32,
    pub(crate) scale: f32,
}

/// A part of the board's rim, laid out straight. It runs from the middle of a side to the tip of a
/// corner, with the outer edge at the bottom.
pub(crate) fn strip(layout: Layout) -> Vec<u8> {
    let mut map = Map::new(STRIP_PIXELS);
    let scale = STRIP_PIXELS[0] as f32 / STRIP.x / 100.0;
    for (along, motif) in layout.plan().inlay {
        let at = vec2(along * scale, STRIP_PIXELS[1] as f32 / 2.0);
        map.draw(motif, Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, at));
    }
    map.pixels
}

/// The middle of the board, from above. It is blank where the rows leave no room.
pub(crate) fn panel(layout: Layout) -> Vec<u8> {
    let (mut map, plan) = (Map::new(PANEL_PIXELS), layout.plan());
    let Some(Panel { circles, wreaths }) = plan.middle.as_ref().map(|middle| &middle.inlay) else {
        return map.pixels;
    };
    let side = PANEL_PIXELS[0] as f32;
    let (scale, middle) = (Vec2::splat(side / PANEL / 100.0), Vec2::splat(side / 2.0));
    let to_corner = TAU / 2.0 + TAU / 2.0 / plan.slab.sides.len() as f32;
    let place = Affine2::from_scale_angle_translation(scale, to_corner, middle);
    for &radius in *circles {
        let mut circle = Vec::<Command>::new();
        circle.add_circle([0.0, 0.0], radius);
        map.add(&circle, true, place);
    }
    for Wreath { motif, count, radius, scale } in *wreaths {
        let own =
            Affine2::from_scale_angle_translation(Vec2::splat(*scale), 0.0, Vec2::NEG_Y * radius);
        for step in 0..*count {
            let turn = Affine2::from_angle(TAU * f32::from(step) / f32::from(*count));
            map.draw(motif, place * turn * own);
        }
    }
    map.pixels
}

struct Map {
    width: usize,
    pixels: Vec<u8>,
}

impl Map {
    fn new([width, height]: [u32; 2]) -> Self {
        Self { width: width as usize, pixels: vec![0; (width * height) as usize] }
    }

    fn draw(&mut self, motif: &Motif, place: Affine2) {
        let mirrored = motif.is_half.then(|| place * Affine2::from_scale(vec2(-1.0, 1.0)));
        for place in [place].into_iter().chain(mirrored) {
            for (path, is_stem) in [(motif.fills, false), (motif.stems, true)] {
                self.add(&path.commands().collect::<Vec<_>>(), is_stem, place);
            }
        }
    }

    fn add(&mut self, path: &[Command], is_stem: bool, place: Affine2) {
        let mut mask = Mask::new(path);
        if is_stem {
            mask.style(*Stroke::new(STEM).cap(Cap::Round).join(Join::Round));
        }
        let [xx, xy, yx, yy, x, y] = place.to_cols_array();
        let (drawn, bounds) = mask.transform(Some(Transform::new(xx, xy, yx, yy, x, y))).render();
        for (row, y) in drawn.chunks(bounds.width.max(1) as usize).zip(bounds.top..) {
            let line =
                usize::try_from(y).ok().and_then(|y| self.pixels.chunks_mut(self.width).nth(y));
            let Some(line) = line else { continue };
            for (&new, x) in row.iter().zip(bounds.left..) {
                if let Some(pixel) = usize::try_from(x).ok().and_then(|x| line.get_mut(x)) {
                    *pixel = pixel.saturating_add(new);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hollow::LIP;

    #[test]
    fn the_panels_inlay_is_not_cut_by_a_pit_or_hidden_by_a_basket() {
        for layout in [Layout::TRIANGLE, Layout::SQUARE] {
            let side = PANEL_PIXELS[0] as usize;
            let shell = panel(layout).into_iter().enumerate().filter(|&(_, shell)| shell > 128);
            let points: Vec<_> = shell
                .map(|(index, _)| vec2((index % side) as f32, (index / side) as f32) / side as f32)
                .map(|share| (share - 0.5) * PANEL)
                .collect();
            assert!(points.len() > 10_000, "{layout:?} has {} pixels of shell", points.len());
            for hollow in layout.hollows() {
                assert!(!points.iter().any(|&point| hollow.reaches(point, LIP)), "{hollow:?}");
            }
        }
    }
}
