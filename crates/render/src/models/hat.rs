//! The hat that someone has left on the mat.

use glam::vec3;

use super::shapes::{Mottle, lathe};
use crate::layout::GROUND;
use crate::mesh::Mesh;
use crate::{Layout, Quality};

/// A nón lá, with its rings of bamboo showing through the palm leaf.
pub(crate) fn hat(layout: Layout, quality: Quality) -> Mesh {
    let rings = 3 * quality.steps(12).min(9);
    let mut profile: Vec<_> = (0..=rings)
        .map(|ring| {
            let (out, on_hoop) = (ring as f32 / rings as f32, ring % 3 == 0 && ring > 0);
            (
                1.9 * out,
                1.35 * (1.0 - out) + if on_hoop { 0.012 } else { 0.0 },
                if on_hoop { 0x8f7040 } else { 0xc4a870 },
            )
        })
        .collect();
    profile.extend([(1.94, 0.0, 0x9a7440), (1.9, -0.05, 0x9a7440)]);
    let hat = lathe(&profile, quality.steps(48), Mottle(260.0, 0.1, 0.6));
    let at = layout.plan().hat;
    hat.moved(vec3(at.x, GROUND + 0.05, at.y))
}
