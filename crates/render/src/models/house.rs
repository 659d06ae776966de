//! The village hall: a deep tiled roof with upturned eaves, on ironwood columns.

use glam::{Affine3A, Quat, Vec3, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::BRICKS;
use super::shapes::{MATT, block, curve, lathe, tint, tube};
use crate::Quality;
use crate::mesh::Mesh;

const EAVES: f32 = 6.2;
const RIDGE: f32 = 12.2;
const MORTAR: u32 = 0x8d8676;

/// A point of the roof: `x` and `z` from −1 to 1, one of them at an end, and `up` from the eaves.
fn roof(x: f32, z: f32, up: f32) -> Vec3 {
    let corner = (x * z).abs().powi(5) * (1.0 - up).powi(2);
    let y = EAVES + (RIDGE - EAVES) * (0.55 * up + 0.45 * up * up) + 2.0 * corner;
    vec3(x * (15.5 - 5.5 * up + 0.9 * corner), y, z * (7.5 * (1.0 - up) + 0.9 * corner))
}

/// The point so far across one side of the roof, from −1 to 1, and so far up it.
type Slope = fn(f32, f32) -> Vec3;

fn tiles(quality: Quality) -> Mesh {
    let mut random = Pcg32::seed_from_u64(3);
    let mut tiles = Mesh::default();
    let rows = quality.steps(20);
    let slopes: [(usize, Slope); 4] = [
        (72, |across, up| roof(across, 1.0, up)),
        (28, |across, up| roof(1.0, -across, up)),
        (28, |across, up| roof(-1.0, across, up)),
        (8, |across, up| roof(-across, -1.0, up)),
    ];
    for (most, slope) in slopes {
        let columns = quality.steps(most);
        // Boards beneath, or the sky would show between the rows.
        for (row, column) in (0..4_u8).flat_map(|row| (0..12_u8).map(move |column| (row, column))) {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, higher)| {
                slope(f32::from(column + right) / 6.0 - 1.0, f32::from(row + higher) / 4.0)
                    - Vec3::Y * 0.3
            });
            tiles.add_quad(corners, Vec3::Z, tint(0x3a2014));
        }
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let at = |right: usize, higher: usize| {
                let across = (column + right) as f32 / columns as f32 * 2.0 - 1.0;
                slope(across, (row + higher) as f32 / rows as f32)
                    + Vec3::Y * 0.1 * (1 - higher) as f32
            };
            let weathered =
                random.random::<f32>().powi(2) * (0.45 + 0.5 * (at(0, 0).x * 0.4).sin().abs());
            let color =
                tint(0xa5512f).lerp(tint(0x4b3b2c), weathered) * random.random_range(0.8..1.15);
            tiles.add_quad(
                [at(0, 0), at(1, 0), at(1, 1), at(0, 1)],
                Vec3::Z * 0.8,
                color.with_w(1.0),
            );
            // Each row lies in the shade of the one above.
            let top = tiles.vertices.len() - 2;
            for vertex in &mut tiles.vertices[top..] {
                vertex.tint = (color * 0.55).with_w(0.8).into();
            }
        }
    }
    tiles
}

fn ridges(quality: Quality) -> Mesh {
    let (steps, sides) = (quality.steps(14), quality.steps(8));
    let horn = |from: Vec3, out: Vec3| {
        let path = [
            from,
            from + out * 1.7 + Vec3::Y * 0.5,
            from + out * 1.7 + Vec3::Y * 2.3,
            from + out * 0.3 + Vec3::Y * 1.7,
        ];
        tube(steps, sides, MATT, move |t| (curve(path, t), 0.36 - 0.26 * t))
    };
    let mut parts =
        vec![tube(steps, sides, MATT, |t| (roof(t * 2.0 - 1.0, 0.0, 1.0) + Vec3::Y * 0.15, 0.42))];
    for x in [-1.0, 1.0] {
        parts.push(horn(roof(x, 0.0, 1.0), Vec3::X * x));
        for z in [-1.0, 1.0] {
            parts.push(tube(steps, sides, MATT, |t| (roof(x, z, t) + Vec3::Y * 0.15, 0.33)));
            parts.push(horn(roof(x, z, 0.0), vec3(x * 0.7, 0.0, z * 0.5)));
        }
    }
    let moon = tube(quality.steps(20), sides, MATT, |t| {
        let (sin, cos) = (t * std::f32::consts::TAU).sin_cos();
        (vec3(sin * 0.6, RIDGE + 1.1 - cos * 0.6, 0.0), 0.2)
    });
    parts.into_iter().chain([moon]).collect::<Mesh>().painted(|_| tint(MORTAR))
}

pub(crate) fn house(quality: Quality) -> Mesh {
    let mut under = vec![
        block(Vec3::ZERO, vec3(28.5, 1.0, 13.5), 0x8f8878),
        block(vec3(0.0, 0.0, 7.2), vec3(12.0, 0.5, 1.6), 0x9b9484),
        block(vec3(0.0, 1.0, -1.0), vec3(25.0, 6.2, 8.5), 0xe0bc72),
        block(vec3(0.0, EAVES - 0.5, 5.6), vec3(27.0, 0.7, 0.5), 0x4a2416),
    ];
    for bay in -2..=2_i8 {
        let x = f32::from(bay) * 5.0;
        let leaves: &[f32] = if bay.abs() < 2 { &[-1.5, -0.5, 0.5, 1.5] } else { &[-0.5, 0.5] };
        let (sill, height) = if bay.abs() < 2 { (1.3, 4.2) } else { (2.9, 2.0) };
        under.extend(
            leaves
                .iter()
                .map(|leaf| block(vec3(x + leaf, sill, 3.3), vec3(0.88, height, 0.3), 0x5c2a18)),
        );
    }
    let column = [
        (0.38, EAVES + 0.5, 0x7a2418),
        (0.45, 1.4, 0x7a2418),
        (0.65, 1.35, MORTAR),
        (0.7, 1.0, MORTAR),
    ];
    under.extend((0..6_u8).map(|place| {
        lathe(&column, quality.steps(12), MATT).moved(vec3(f32::from(place) * 5.0 - 12.5, 0.0, 5.6))
    }));
    let under = under.into_iter().collect::<Mesh>().painted(|vertex| {
        glam::Vec4::from(vertex.tint)
            .with_w((1.15 - vertex.position.y / EAVES * 0.7).clamp(0.3, 1.0))
    });
    let place =
        Affine3A::from_rotation_translation(Quat::from_rotation_y(0.12), vec3(-4.0, BRICKS, -54.0));
    [under, tiles(quality), ridges(quality)].into_iter().collect::<Mesh>().placed(place)
}
