//! A lump of one colour, as a distance field.

use glam::{EulerRot, Mat3, Vec3, Vec4, vec3};
use serde::Deserialize;

use super::mesher;
use super::skeleton::BODY;
use crate::Color;
use crate::mesh::Mesh;
use crate::options::Detail;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lump {
    color: u32,
    /// How far shapes melt into one another.
    #[serde(default)]
    blend: f32,
    /// The whole lump is there twice, left and right.
    #[serde(default)]
    pair: bool,
    #[serde(default)]
    glossy: bool,
    /// The part that its shapes move with, unless they name their own.
    part: Option<String>,
    shapes: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a shape has at and radius, at and size, or through"
)]
enum RawShape {
    Ball {
        at: [f32; 3],
        radius: f32,
        #[serde(default)]
        pair: bool,
        part: Option<String>,
    },
    Ellipsoid {
        at: [f32; 3],
        size: [f32; 3],
        #[serde(default)]
        turn: [f32; 3],
        #[serde(default)]
        pair: bool,
        part: Option<String>,
    },
    /// Capsules from each point to the next; a point's fourth number is the radius there.
    Roll {
        through: Vec<[f32; 4]>,
        #[serde(default)]
        pair: bool,
        part: Option<String>,
    },
}

#[derive(Deserialize)]
#[serde(from = "RawShape")]
struct Shape {
    primitive: Primitive,
    pair: bool,
    part: Option<String>,
}

enum Primitive {
    Ellipsoid { centre: Vec3, size: Vec3, to_local: Mat3 },
    Roll(Vec<Vec4>),
}

impl From<RawShape> for Shape {
    fn from(raw: RawShape) -> Self {
        match raw {
            RawShape::Ball { at, radius, pair, part } => {
                RawShape::Ellipsoid { at, size: [radius; 3], turn: [0.0; 3], pair, part }.into()
            }
            RawShape::Ellipsoid { at, size, turn, pair, part } => {
                let [x, y, z] = turn.map(f32::to_radians);
                let to_local = Mat3::from_euler(EulerRot::YXZ, y, x, z).transpose();
                Self {
                    primitive: Primitive::Ellipsoid {
                        centre: at.into(),
                        size: size.into(),
                        to_local,
                    },
                    pair,
                    part,
                }
            }
            RawShape::Roll { through, pair, part } => Self {
                primitive: Primitive::Roll(rounded(
                    &through.into_iter().map(Vec4::from).collect::<Vec<_>>(),
                )),
                pair,
                part,
            },
        }
    }
}

/// The same path with its corners cut off.
fn rounded(points: &[Vec4]) -> Vec<Vec4> {
    let [first, .., last] = *points else { return points.to_vec() };
    let cuts = points.array_windows().flat_map(|[before, corner, after]| {
        [corner.lerp(*before, 0.25), corner.lerp(*after, 0.25)]
    });
    [first].into_iter().chain(cuts).chain([last]).collect()
}

impl Primitive {
    fn distance(&self, point: Vec3) -> f32 {
        match self {
            Self::Ellipsoid { centre, size, to_local } => {
                let scaled = *to_local * (point - centre) / size;
                let steepness = (scaled / size).length();
                let reach = scaled.length();
                if steepness > 0.0 {
                    (reach - 1.0) * reach / steepness
                } else {
                    -size.min_element()
                }
            }
            Self::Roll(points) => {
                let capsule = |[from, to]: &[Vec4; 2]| {
                    let axis = (to - from).truncate();
                    let along =
                        (point - from.truncate()).dot(axis) / axis.length_squared().max(1e-9);
                    let nearest = from.lerp(*to, along.clamp(0.0, 1.0));
                    point.distance(nearest.truncate()) - nearest.w
                };
                points.array_windows().map(capsule).fold(f32::MAX, f32::min)
            }
        }
    }

    /// A roll is a string of balls, so close that its edge is smooth.
    #[cfg(any(test, target_arch = "wasm32"))]
    fn balls(&self) -> Vec<glam::Affine3A> {
        let ball = glam::Affine3A::from_mat3_translation;
        match self {
            Self::Ellipsoid { centre, size, to_local } => {
                vec![ball(to_local.transpose() * Mat3::from_diagonal(*size), *centre)]
            }
            Self::Roll(points) => {
                let beads = points.array_windows().flat_map(|&[from, to]| {
                    let steps = (from.distance(to) / (from.w + to.w) * 6.0).ceil().max(1.0);
                    (0..=steps as u16).map(move |step| from.lerp(to, f32::from(step) / steps))
                });
                beads.map(|bead| ball(Mat3::IDENTITY * bead.w, bead.truncate())).collect()
            }
        }
    }

    /// Centres, each with how far the shape reaches from it along each axis, and its least radius.
    fn extents(&self) -> Vec<(Vec3, Vec3, f32)> {
        match self {
            Self::Ellipsoid { centre, size, to_local } => {
                let reach = [0, 1, 2].map(|axis| (to_local.col(axis) * size).length());
                vec![(*centre, reach.into(), size.min_element())]
            }
            Self::Roll(points) => {
                points.iter().map(|p| (p.truncate(), Vec3::splat(p.w), p.w)).collect()
            }
        }
    }
}

fn mirrored(point: Vec3) -> Vec3 {
    point * vec3(-1.0, 1.0, 1.0)
}

impl Lump {
    pub(super) const fn shape_count(&self) -> usize {
        self.shapes.len()
    }

    fn extents(&self) -> impl Iterator<Item = (Vec3, Vec3, f32)> {
        self.shapes.iter().flat_map(|shape| {
            shape.primitive.extents().into_iter().flat_map(|(centre, reach, radius)| {
                [centre, if shape.pair { mirrored(centre) } else { centre }]
                    .map(|at| (at, reach, radius))
            })
        })
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let is_short =
            |shape: &Shape| matches!(&shape.primitive, Primitive::Roll(points) if points.len() < 2);
        if self.shapes.iter().any(is_short) {
            Err("a roll goes through at least two points")
        } else if !self.extents().all(|(.., radius)| radius >= 0.004) {
            Err("a radius is at least 0.004")
        } else if !self
            .extents()
            .all(|(centre, reach, _)| (centre.abs() + reach).cmple(Vec3::splat(2.0)).all())
        {
            Err("a shape lies within 2 of the origin")
        } else if !(0.0..=0.5).contains(&self.blend) {
            Err("blend is from 0 to 0.5")
        } else {
            Ok(())
        }
    }

    /// The box round the lump, with its mirrored copy.
    pub(super) fn whole_bounds(&self) -> (Vec3, Vec3) {
        let (min, max) = self.bounds();
        let width = max.x.max(-min.x);
        if self.pair { (min.with_x(-width), max.with_x(width)) } else { (min, max) }
    }

    /// The box round the lump, without its mirrored copy.
    fn bounds(&self) -> (Vec3, Vec3) {
        let swelling = self.blend / 2.0;
        self.extents().fold(
            (Vec3::splat(2.0), Vec3::splat(-2.0)),
            |(min, max), (centre, reach, _)| {
                (min.min(centre - reach - swelling), max.max(centre + reach + swelling))
            },
        )
    }

    fn distance(&self, point: Vec3) -> f32 {
        let blend = self.blend.max(1e-4);
        let melt =
            |a: f32, b: f32| a.min(b) - (blend - (a - b).abs()).max(0.0).powi(2) / (4.0 * blend);
        self.shapes.iter().fold(4.0, |so_far, shape| {
            let near = melt(so_far, shape.primitive.distance(point));
            if shape.pair { melt(near, shape.primitive.distance(mirrored(point))) } else { near }
        })
    }

    /// The part of each shape.
    pub(super) fn parts(&self) -> impl Iterator<Item = &str> {
        self.shapes
            .iter()
            .map(|shape| shape.part.as_ref().or(self.part.as_ref()).map_or(BODY, |it| it))
    }

    /// The two parts that a point of the surface moves with, and the second one's share.
    pub(super) fn parts_at(&self, point: Vec3) -> ([&str; 2], f32) {
        let distances = self.shapes.iter().map(|Shape { primitive, pair, .. }| {
            let other = if self.pair || *pair { mirrored(point) } else { point };
            primitive.distance(point).min(primitive.distance(other))
        });
        let mut near: Vec<_> = distances.zip(self.parts()).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (nearest, first) = near.first().copied().unwrap_or((0.0, BODY));
        let Some((next, second)) = near.into_iter().find(|(_, part)| *part != first) else {
            return ([first; 2], 0.0);
        };
        let apart = ((next - nearest) / self.joint_width()).min(1.0);
        ([first, second], (1.0 - apart).powi(2) / 2.0)
    }

    /// How far from a joint the dough still bends.
    fn joint_width(&self) -> f32 {
        (self.blend * 1.2).max(0.04)
    }

    /// For each shape and its mirrored copy: its part, and a box round all that moves with it.
    pub(super) fn part_boxes(&self) -> impl Iterator<Item = (&str, Vec3, Vec3)> {
        let margin = self.blend / 2.0 + self.joint_width();
        self.shapes.iter().zip(self.parts()).flat_map(move |(shape, part)| {
            let is_pair = self.pair || shape.pair;
            shape.primitive.extents().into_iter().flat_map(move |(centre, reach, _)| {
                [centre, if is_pair { mirrored(centre) } else { centre }]
                    .map(|at| (part, at - reach - margin, at + reach + margin))
            })
        })
    }

    pub(super) fn distance_with_mirror(&self, point: Vec3) -> f32 {
        let own = self.distance(point);
        if self.pair { own.min(self.distance(mirrored(point))) } else { own }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) fn balls(&self) -> impl Iterator<Item = (glam::Affine3A, Color)> {
        let mirror = glam::Affine3A::from_scale(mirrored(Vec3::ONE));
        let balls = self.shapes.iter().flat_map(move |shape| {
            let mut balls = shape.primitive.balls();
            if self.pair || shape.pair {
                balls.extend(balls.clone().into_iter().map(|ball| mirror * ball));
            }
            balls
        });
        balls.map(|ball| (ball, Color::hex(self.color)))
    }

    pub(super) fn mesh(&self, detail: Detail) -> Mesh {
        if self.shapes.is_empty() {
            return Mesh::default();
        }
        let (min, max) = self.bounds();
        // Cells are small enough that the thinnest part cannot slip between them.
        let thinnest = self.extents().map(|(.., radius)| radius).fold(f32::MAX, f32::min);
        let longest = (max - min).max_element();
        let (across, in_radii, largest) =
            [(4.5, 1.25, 0.052), (4.5, 1.25, 0.052), (6.0, 1.05, 0.04), (8.0, 0.8, 0.027)]
                [detail as usize];
        let cell = (longest / across).min(thinnest * in_radii).min(largest).max(longest / 80.0);
        // Those cells leave many triangles where the dough is flat.
        let error = [0.008, 0.0035, 0.0017, 0.001][detail as usize];
        let mut mesh = mesher::surface(min, max, cell, |point| self.distance(point)).simplified(
            f32::min(error, thinnest * if detail == Detail::Least { 0.35 } else { 0.2 }),
        );
        let roughness = if self.glossy { 0.2 } else { 0.48 };
        for vertex in &mut mesh.vertices {
            vertex.detail = Vec3::Z * roughness;
        }
        if self.pair {
            let other = mesh.clone().placed(glam::Affine3A::from_scale(mirrored(Vec3::ONE)));
            mesh.append(&other);
        }
        let tint = Color::hex(self.color).linear();
        mesh.painted(|_| tint)
    }
}
