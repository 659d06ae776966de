//! Solids for the painted material. A vertex's detail is two coordinates for mottling, which is
//! plain where both are 0, and a roughness.

use std::f32::consts::{PI, TAU};
use std::ops::RangeInclusive;

use glam::{Affine3A, Vec2, Vec3, Vec4, vec3};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::mesh::{Mesh, Vertex, circle, rounded_rectangle};
use crate::{Color, Quality};

pub(crate) fn tint(rgb: u32) -> Vec4 {
    Color::hex(rgb).linear()
}

/// How a surface is mottled: so many streaks round it, so many to a unit along it; and how rough it is.
#[derive(Clone, Copy)]
pub(crate) struct Mottle(pub(crate) f32, pub(crate) f32, pub(crate) f32);

pub(crate) const MATT: Mottle = Mottle(0.0, 0.0, 0.8);
pub(super) const GLAZE: Mottle = Mottle(0.0, 0.0, 0.22);
/// A roughness that stands for falling water, whose streaks run down with the breeze's time.
pub(crate) const FALLING: f32 = 2.0;

impl Mottle {
    /// Mirrored round the ring, so that it has no seam.
    pub(super) fn detail(self, direction: Vec2, along: f32) -> Vec3 {
        vec3(direction.x.clamp(-1.0, 1.0).acos() * self.0 / TAU, along * self.1, self.2)
    }
}

/// How many steps one unit of a shape deserves, for its size in the picture.
#[derive(Clone, Copy)]
pub(crate) struct Fineness(f32);

impl Fineness {
    /// One unit is seen under this angle.
    pub(crate) fn new(radians: f32, quality: Quality) -> Self {
        Self(radians * [60.0, 90.0, 130.0][quality as usize])
    }

    pub(crate) fn steps(self, length: f32, within: RangeInclusive<usize>) -> usize {
        ((length * self.0).ceil() as usize).clamp(*within.start(), *within.end())
    }

    pub(crate) fn coarser(self) -> Self {
        Self(self.0 / 4.0)
    }

    /// A circle's outline errs by the square of a step, so a small one needs more than its share.
    pub(crate) fn sides(self, radius: f32) -> usize {
        (((radius * self.0).sqrt() * 9.0) as usize).clamp(3, 36)
    }
}

/// Turned about the y axis from a profile of radius, height and colour.
pub(crate) fn lathe(profile: &[(f32, f32, u32)], sides: usize, finish: Mottle) -> Mesh {
    let mut mesh = Mesh::loft(profile.iter().map(|&(radius, y, _)| {
        circle(sides)
            .map(move |d| (vec3(d.x * radius, y, d.y * radius), finish.detail(d, y - radius)))
    }));
    for (ring, &(.., rgb)) in mesh.vertices.chunks_mut(sides).zip(profile) {
        for vertex in ring {
            vertex.tint = tint(rgb).into();
        }
    }
    mesh
}

/// Round a path, which gives a point and a radius for each `t` from 0 to 1.
pub(super) fn tube(
    steps: usize,
    sides: usize,
    finish: Mottle,
    path: impl Fn(f32) -> (Vec3, f32),
) -> Mesh {
    let (mut across, mut length, mut last) = (vec3(0.83, 0.21, 0.52), 0.0, path(0.0).0);
    Mesh::loft((0..=steps).map(|step| {
        let t = step as f32 / steps as f32;
        let (centre, radius) = path(t);
        let ahead =
            (path((t + 0.01).min(1.0)).0 - path((t - 0.01).max(0.0)).0).normalize_or(Vec3::Y);
        // Carried along from ring to ring, so that the tube does not twist.
        across = across.reject_from_normalized(ahead).normalize_or(ahead.any_orthonormal_vector());
        (length, last) = (length + centre.distance(last), centre);
        let (u, v, length) = (across, ahead.cross(across), length);
        circle(sides)
            .map(move |d| (centre + (u * d.x + v * d.y) * radius, finish.detail(d, length)))
    }))
}

/// A point on the curve from `a` to `d` that leans towards `b` and `c`.
pub(super) fn curve([a, b, c, d]: [Vec3; 4], t: f32) -> Vec3 {
    let s = 1.0 - t;
    a * s * s * s + b * 3.0 * s * s * t + c * 3.0 * s * t * t + d * t * t * t
}

/// A smooth tube through points, each with its radius as a fourth number.
pub(crate) fn rope(points: &[Vec4], mottle: Mottle, fineness: Fineness) -> Mesh {
    let spans = points.len() - 1;
    let at = |index: usize| points[index.min(spans)];
    let length: f32 = points.array_windows().map(|[a, b]| a.distance(*b)).sum();
    let each = if spans == 1 { 1 } else { fineness.steps(length / spans as f32, 1..=4) };
    let widest = points.iter().map(|point| point.w).fold(0.0, f32::max);
    tube(spans * each, fineness.sides(widest).min(16), mottle, |t| {
        let span = ((t * spans as f32) as usize).min(spans - 1);
        let (t, from, to) = (t * spans as f32 - span as f32, at(span), at(span + 1));
        // Catmull and Rom's spline.
        let [leaving, arriving] = [to - at(span.saturating_sub(1)), at(span + 2) - from];
        let point = from.lerp(to, t * t * (3.0 - 2.0 * t))
            + (leaving * (1.0 - t) - arriving * t) * t * (1.0 - t) / 2.0;
        (point.truncate(), point.w.max(0.0))
    })
}

/// An upright box that stands on the origin. Its edges are soft where that can be seen.
pub(crate) fn block(size: Vec3, fineness: Fineness) -> Mesh {
    let half = Vec2::new(size.x, size.z) / 2.0;
    let bevel = (size.min_element() * 0.2).min(0.12);
    if bevel * fineness.0 < 0.25 {
        let corners = [(-1.0, 0.0), (1.0, 0.0), (1.0, 1.0), (-1.0, 1.0)];
        return plate(&corners.map(|(x, y)| Vec2::new(x * half.x, y * size.y)), size.z);
    }
    let rings = [
        (half * 0.01, size.y),
        (half - bevel, size.y),
        (half, size.y - bevel),
        (half, size.y - 2.0 * bevel),
        (half, 0.0),
    ];
    Mesh::loft(rings.map(|(half, y)| {
        rounded_rectangle(half, bevel.min(half.min_element()), y, 1).map(|it| (it, Vec3::ZERO))
    }))
}

/// A ball, each of whose points is so much farther out as `swelling` says.
fn swollen(radii: Vec3, sides: usize, swelling: impl Fn(Vec3) -> f32 + Copy) -> Mesh {
    let rings = sides.div_ceil(2).max(2);
    Mesh::loft((0..=rings).map(|ring| {
        let (out, y) = (PI * ring as f32 / rings as f32).sin_cos();
        circle(sides).map(move |d| {
            let point = vec3(d.x * out, y, d.y * out);
            (point * radii * swelling(point), Vec3::ZERO)
        })
    }))
}

pub(crate) fn ball(radii: Vec3, fineness: Fineness) -> Mesh {
    swollen(radii, fineness.sides(radii.max_element()).clamp(5, 24), |_| 1.0)
}

pub(crate) fn rock(radii: Vec3, fineness: Fineness, random: &mut Pcg32) -> Mesh {
    let phase = vec3(random.random(), random.random(), random.random()) * 20.0;
    swollen(radii, fineness.sides(radii.max_element()).clamp(6, 20), |point| {
        1.0 + 0.2 * lumps(point * 2.2 + phase) + 0.09 * lumps(point * 5.3 - phase)
    })
}

/// Smooth and irregular, from about -1 to 1.
pub(super) fn lumps(Vec3 { x, y, z }: Vec3) -> f32 {
    ((x + (y * 1.3).sin()).sin() + (y + (z * 1.7).sin()).sin() + (z + (x * 1.1).sin()).sin()) / 2.0
}

/// A closed outline, counter-clockwise, whose corners may be rounded off.
pub(crate) fn outline(corners: &[[f32; 2]], is_round: bool) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = corners.iter().map(|&it| it.into()).collect();
    if sides(&points).map(|(from, to)| from.perp_dot(to)).sum::<f32>() < 0.0 {
        points.reverse();
    }
    for _ in 0..if is_round { 2 } else { 0 } {
        points = sides(&points).flat_map(|(a, b)| [a.lerp(b, 0.25), a.lerp(b, 0.75)]).collect();
    }
    points
}

fn sides(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// An upright outline, so thick.
pub(crate) fn plate(outline: &[Vec2], thick: f32) -> Mesh {
    let level = |point: &Vec2| Vertex::new(vec3(point.x, 0.0, -point.y), Vec3::Y, Vec3::ZERO);
    let face = Mesh::flat(&[outline.iter().map(level).collect()])
        .placed(Affine3A::from_rotation_x(PI / 2.0))
        .moved(Vec3::Z * thick / 2.0);
    if thick <= 0.0 {
        return face;
    }
    let mut plate = face.clone().placed(Affine3A::from_scale(vec3(1.0, 1.0, -1.0)));
    plate.append(&face);
    for (from, to) in sides(outline) {
        let corners = [(from, 0.5), (from, -0.5), (to, -0.5), (to, 0.5)];
        plate.add_quad(corners.map(|(at, z)| at.extend(z * thick)), Vec3::ZERO, Vec4::ONE);
    }
    plate
}

/// Loose straws that hang from the slopes of a mesh.
pub(crate) fn straws(mesh: &Mesh, fineness: Fineness, random: &mut Pcg32) -> Mesh {
    const MOST: usize = 1500;
    let mut straws = Mesh::default();
    let size = (0.25 / fineness.0).max(0.07);
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize]);
        let (normal, area) =
            (b.position - a.position).cross(c.position - a.position).normalize_and_length();
        let down = Vec3::NEG_Y.reject_from_normalized(normal).normalize_or_zero();
        let count = if normal.y < 0.0 { 0.0 } else { area * 0.012 / (size * size) };
        for _ in 0..((count + random.random::<f32>()) as usize).min(MOST - straws.indices.len() / 6)
        {
            let edge = b.position.lerp(c.position, random.random());
            let root = a.position.lerp(edge, random.random::<f32>().sqrt()) + normal * 0.03;
            let side = down.cross(normal) * size;
            let tip =
                root + down * size * 11.0 + normal * 0.2 + side * random.random_range(-3.0..3.0);
            let color = Vec4::from(a.tint) * random.random_range(0.7..1.35);
            let corners = [root - side, root + side, tip + side * 0.3, tip - side * 0.3];
            straws.add_quad(corners, Vec3::Z, color.with_w(1.0));
        }
    }
    straws
}
