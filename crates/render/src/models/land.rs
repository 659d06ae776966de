//! A level piece of ground, and the bank round it. A vertex's detail is 1 where it is flooded.

use glam::{Vec2, Vec3, vec3};
use serde::Deserialize;

use super::shapes::{outline, tint};
use crate::mesh::{Mesh, Vertex};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Land {
    /// In x and z, at height 0.
    pub(crate) outline: Vec<[f32; 2]>,
    /// Whether its corners are rounded off.
    #[serde(default)]
    round: bool,
    /// How far the bank reaches out, and how far down.
    bank: Option<[f32; 2]>,
    bank_color: Option<u32>,
}

impl Land {
    /// The top, and the bank.
    pub(crate) fn meshes(&self, color: u32, is_flooded: bool) -> (Mesh, Mesh) {
        let mut edge = outline(&self.outline, self.round);
        // As `circle` runs.
        edge.reverse();
        let level = |point: Vec2, y: f32| vec3(point.x, y, point.y);
        let detail = Vec3::X * f32::from(is_flooded);
        let top = edge.iter().map(|&it| Vertex::new(level(it, 0.0), Vec3::Y, detail)).collect();
        let top = Mesh::flat(&[top]).painted(|_| tint(color));
        let Some([out, down]) = self.bank else { return (top, Mesh::default()) };

        let outwards = |index: usize| {
            let [before, after] = [edge.len() - 1, 1].map(|step| edge[(index + step) % edge.len()]);
            (after - before).perp().normalize_or_zero()
        };
        let bank = Mesh::loft([0.0, 1.0].map(|share| {
            let point = move |(index, &at): (usize, &Vec2)| {
                (level(at + outwards(index) * out * share, -down * share), Vec3::ZERO)
            };
            edge.iter().enumerate().map(point).collect::<Vec<_>>()
        }));
        let paint = tint(self.bank_color.unwrap_or(color));
        (top, bank.painted(|vertex| paint.with_w(if vertex.position.y < 0.0 { 0.6 } else { 1.0 })))
    }
}
