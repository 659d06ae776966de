//! An open boat.

use glam::{Vec3, vec3};
use serde::Deserialize;

use super::shapes::tint;
use crate::mesh::{Mesh, circle};

/// It lies along x, with its keel at height 0 and its bow towards +x.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hull {
    /// Its length, its height amidships, and its beam.
    pub(crate) size: [f32; 3],
    /// How much higher the stern and the bow are.
    #[serde(default)]
    sheer: [f32; 2],
    /// The colour of the top plank.
    stripe: Option<u32>,
}

impl Hull {
    pub(crate) fn mesh(&self, color: u32) -> Mesh {
        const AROUND: usize = 20;
        let [length, height, beam] = self.size;
        let (plank, stripe) = (tint(color), tint(self.stripe.unwrap_or(color)));
        // From the middle of the floor, over the gunwale and down to the keel: width, height, paint.
        let rings = [
            (0.0, 0.6, plank * 0.3),
            (0.85, 0.6, plank * 0.3),
            (0.92, 1.0, plank * 0.7),
            (1.0, 1.0, stripe),
            (0.99, 0.76, stripe),
            (0.98, 0.74, plank),
            (0.88, 0.3, plank * 0.8),
            (0.6, 0.0, plank * 0.5),
        ];
        let mut hull = Mesh::loft(rings.map(|(width, up, _)| {
            circle(AROUND).map(move |d| {
                let sheer = self.sheer[usize::from(d.x > 0.0)] * (d.x * width).abs().powi(3);
                let z = d.y * d.y.abs().sqrt() * width * beam / 2.0;
                (vec3(d.x * width * length / 2.0, up * (height + sheer), z), Vec3::ZERO)
            })
        }));
        for (ring, (.., paint)) in hull.vertices.chunks_mut(AROUND).zip(rings) {
            ring.iter_mut().for_each(|vertex| vertex.tint = paint.with_w(1.0).into());
        }
        hull
    }
}
