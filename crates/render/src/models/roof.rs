//! A roof of tiles or thatch, whose corners may turn up.

use glam::{Vec3, vec3};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::shapes::{Fineness, MATT, curve, tint, tube};
use crate::mesh::Mesh;

/// Its eaves are at height 0, and its ridge runs along x.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Roof {
    /// Half its length and depth.
    pub(crate) eaves: [f32; 2],
    /// Half the ridge's length. As long as the eaves, it leaves the gables open.
    ridge: f32,
    rise: f32,
    /// How far the corners turn up.
    #[serde(default)]
    curl: f32,
    /// The colour of the mortar on the ridges, if there is any.
    trim: Option<u32>,
    /// The size of the horns in which the ridges end.
    #[serde(default)]
    horns: f32,
}

/// The x and z, from -1 to 1, of a point so far across one side of a roof.
type Slope = fn(f32) -> (f32, f32);

impl Roof {
    /// `x` and `z` are from -1 to 1, one of them at an end, and `up` is the way from the eaves.
    fn point(&self, (x, z): (f32, f32), up: f32) -> Vec3 {
        let [length, depth] = self.eaves;
        let corner = (x * z).abs().powi(5) * (1.0 - up).powi(2) * self.curl;
        let hollow = if self.curl > 0.0 { 0.45 } else { 0.1 };
        vec3(
            x * (length + (self.ridge - length) * up + 0.45 * corner),
            self.rise * up * (1.0 - hollow + hollow * up) + corner,
            z * (depth * (1.0 - up) + 0.45 * corner),
        )
    }

    pub(crate) fn mesh(
        &self,
        color: u32,
        is_thatch: bool,
        fineness: Fineness,
        random: &mut Pcg32,
    ) -> Mesh {
        let [length, depth] = self.eaves;
        let slopes: [(f32, f32, Slope); 4] = [
            (length, 1.0, |across| (across, 1.0)),
            (length, 0.3, |across| (-across, -1.0)),
            (depth, 1.0, |across| (1.0, -across)),
            (depth, 1.0, |across| (-1.0, across)),
        ];
        let mut roof = self.ridges(fineness);
        let rows = fineness.steps(depth.hypot(self.rise) * 1.2, 3..=20);
        for (half, share, slope) in &slopes[..if self.ridge < length { 4 } else { 2 }] {
            let columns = fineness.steps(half * share * 2.6, 4..=72);
            let (rows, columns) =
                if is_thatch { (rows.min(4), columns.min(8)) } else { (rows, columns) };
            for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |it| (row, it))) {
                let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, higher)| {
                    let across = (column + right) as f32 / columns as f32 * 2.0 - 1.0;
                    self.point(slope(across), (row + higher) as f32 / rows as f32)
                });
                add_tile(&mut roof, corners, color, is_thatch, random);
            }
        }
        roof
    }

    fn ridges(&self, fineness: Fineness) -> Mesh {
        let Some(trim) = self.trim else { return Mesh::default() };
        let radius = (self.eaves[1] * 0.045).min(0.4);
        let (steps, sides) = (fineness.steps(self.eaves[1], 3..=12), fineness.sides(radius).max(4));
        let horn = |from: Vec3, out: Vec3| {
            let path = [(0.0, 0.0), (1.7, 0.5), (1.7, 2.3), (0.3, 1.7)]
                .map(|(away, up)| from + (out * away + Vec3::Y * up) * self.horns);
            let mesh =
                tube(steps + 3, sides, MATT, move |t| (curve(path, t), radius * (1.1 - 0.8 * t)));
            if self.horns > 0.0 { mesh } else { Mesh::default() }
        };
        let ridge = |t: f32| (self.point((t * 2.0 - 1.0, 0.0), 1.0), radius * 1.25);
        let mut parts = vec![tube(1, sides, MATT, ridge)];
        for x in [-1.0, 1.0] {
            parts.push(horn(self.point((x, 0.0), 1.0), Vec3::X * x));
            for z in [-1.0, 1.0] {
                parts.push(tube(steps, sides, MATT, |t| (self.point((x, z), t), radius)));
                parts.push(horn(self.point((x, z), 0.0), vec3(x * 0.7, 0.0, z * 0.5)));
            }
        }
        parts.into_iter().collect::<Mesh>().painted(|_| tint(trim))
    }
}

fn add_tile(roof: &mut Mesh, corners: [Vec3; 4], color: u32, is_thatch: bool, random: &mut Pcg32) {
    let moss = random.random::<f32>().powi(2) * (0.45 + 0.5 * (corners[0].x * 0.4).sin().abs());
    let tile = tint(color).lerp(tint(0x4b3b2c), moss) * random.random_range(0.8..1.15);
    let color = if is_thatch { tint(color) } else { tile };
    roof.add_quad(corners, Vec3::Z * 0.8, color.with_w(1.0));
    let first = roof.vertices.len() - 4;
    for (corner, vertex) in roof.vertices[first..].iter_mut().enumerate() {
        // Each row lies in the shade of the one above.
        if corner >= 2 {
            vertex.tint = (color * if is_thatch { 0.75 } else { 0.5 }).with_w(0.8).into();
        }
        if is_thatch {
            let Vec3 { x, y, z } = vertex.position;
            vertex.detail = vec3((x + z * 0.2) * 4.0 + 90.0, y * 0.3, 0.9);
        }
    }
}
