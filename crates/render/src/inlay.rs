//! The pattern of the mother-of-pearl: a part of the board's rim, laid out straight. It runs from
//! the middle of a side to the tip of a corner, with the outer edge at the bottom.

use glam::{Vec2, vec2};
use swash::zeno::{Cap, Join, Mask, Stroke, Transform};

use crate::Layout;

pub(crate) const PIXELS: [u32; 2] = [1024, 64];
/// The strip's length and width, in the table's units.
pub(crate) const STRIP: Vec2 = vec2(4.48, 0.28);

/// Each motif is the right half of a symmetrical one, in hundredths of a unit from its middle.
pub(crate) struct Motif {
    fills: &'static str,
    stems: &'static str,
}

pub(crate) const CLOUD: Motif = Motif {
    fills: "M0 -7Q3.4 -3 0 2Z",
    stems: "M0 5Q7 7 12 3Q16 -1 13 -5Q10 -8 7 -5Q5 -2 8 -1M11 4Q18 8 24 4Q27 1 25 -2Q22 -4 21 -1M24 4Q28 6 31 5",
};

pub(crate) const LOTUS_SPRAY: Motif = Motif {
    fills: "M0 -11Q7.5 -2 0 8Z\
            M11.5 -9Q12.5 3 2.5 8.3Q4.5 3 5 -3Q7.5 -7 11.5 -9Z\
            M21 -1Q16 10 4 9.4Q10 6 12.4 0Q16 -2 21 -1Z\
            M33 3Q30 -6 24 -8Q23 0 33 3Z\
            M40 0Q44 9 52 9Q50 2 40 0Z\
            M61 2Q63 -7 71 -8Q71 0 61 2Z\
            M73 4Q79 -2 87 1Q81 7.5 73 4Z",
    stems: "M19 8Q28 8 36 1Q42 -5 48 -6Q53 -6 53 -2Q52 1 49 -1M44 -4Q52 5 62 3.5Q68 2.5 73 4",
};

/// For a corner that a large pit leaves little of.
pub(crate) const SHORT_SPRAY: Motif = Motif {
    fills: "M0 -11Q7.5 -2 0 8Z\
            M11.5 -9Q12.5 3 2.5 8.3Q4.5 3 5 -3Q7.5 -7 11.5 -9Z\
            M21 -1Q16 10 4 9.4Q10 6 12.4 0Q16 -2 21 -1Z",
    stems: "M19 8Q28 10 33 6Q35 2 31 2",
};

/// How much of each pixel is shell.
pub(crate) fn pattern(layout: Layout) -> Vec<u8> {
    let [width, height] = PIXELS;
    let scale = width as f32 / STRIP.x / 100.0;
    let mut pattern = vec![0_u8; (width * height) as usize];
    for (along, motif) in layout.plan().inlay {
        for (side, path, stroked) in [1.0, -1.0]
            .into_iter()
            .flat_map(|side| [(side, motif.fills, false), (side, motif.stems, true)])
        {
            let mut mask = Mask::new(path);
            let place =
                Transform::new(scale * side, 0.0, 0.0, scale, along * scale, height as f32 / 2.0);
            if stroked {
                mask.style(*Stroke::new(1.9).cap(Cap::Round).join(Join::Round));
            }
            let (drawn, _) = mask.transform(Some(place)).size(width, height).render();
            for (pixel, new) in pattern.iter_mut().zip(drawn) {
                *pixel = pixel.saturating_add(new);
            }
        }
    }
    pattern
}
