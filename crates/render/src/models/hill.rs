//! A hill, a mountain or a limestone tower.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec3};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::shapes::{Fineness, lumps, tint};
use crate::mesh::{Mesh, circle};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hill {
    /// Its radius in x, its height, and its radius in z.
    pub(crate) size: [f32; 3],
    /// From -1 for a peak, through 0 for a hill, to 1 for a tower with upright sides.
    #[serde(default)]
    steep: f32,
    /// The colour of the bare rock where it is steep.
    cliff: Option<u32>,
}

impl Hill {
    pub(crate) fn mesh(&self, color: u32, fineness: Fineness, random: &mut Pcg32) -> Mesh {
        let size = Vec3::from(self.size);
        let phase = vec3(random.random(), random.random(), random.random()) * 30.0;
        let most = if self.cliff.is_some() { 44 } else { 22 };
        let sides = fineness.steps(size.max_element() * 2.0, 9..=most);
        let rings = sides * 2 / 3;
        let hill = Mesh::loft((0..=rings).map(|ring| {
            let down = ring as f32 / rings as f32;
            let (sin, cos) = (down * FRAC_PI_2).sin_cos();
            let (usual, towards) = (vec3(down, cos.max(0.0).powf(1.5), down), self.steep.abs());
            let shaped = match self.steep > 0.0 {
                true => vec3(sin.powf(0.75), cos.max(0.0), sin.powf(0.75)),
                false => vec3(down, (1.0 - down).powf(1.3), down),
            };
            circle(sides).map(move |d| {
                let point = usual.lerp(shaped, towards) * vec3(d.x, 1.0, d.y);
                // Stretched upwards, as rain cuts its furrows.
                let at = point * vec3(1.0, 0.55, 1.0);
                let crag = 0.2 * lumps(at * 3.0 + phase) + 0.09 * lumps(at * 8.0 - phase);
                let point = point * vec3(1.0 + crag, 1.0 + crag * 0.4 * down, 1.0 + crag) * size;
                let streaks = (point.x + point.z * 0.6) * 9.0 / size.x;
                (point, vec3(streaks + 50.0, point.y * 5.0 / size.y, 0.9))
            })
        }));
        hill.painted(|vertex| {
            let growth = vertex.normal.y + 0.3 * lumps(vertex.position / size * 7.0 + phase);
            let bare = ((0.42 - growth) * 6.0).clamp(0.0, 1.0);
            tint(color).lerp(tint(self.cliff.unwrap_or(color)), bare)
        })
    }
}
