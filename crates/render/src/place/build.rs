//! Makes a place's meshes, one for each material.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, Vec4, vec3};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::form::{Form, Ring};
use super::part::{Finish, Part};
use super::{File, Place};
use crate::mesh::Mesh;
use crate::models::ground::{BRICKS, WATER};
use crate::models::leaves::Leaf;
use crate::models::shapes::{self, Fineness, Mottle, tint};
use crate::models::{banyan, lanterns, plants};
use crate::{Quality, TimeOfDay};

/// About where a place is seen from, which decides how finely each part is made.
const EYE: Vec3 = vec3(0.0, 3.0, 17.0);

/// The meshes of a place, in drawing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// What is too near to be seen in the water.
    NearSolids,
    NearLeaves,
    Silk,
    Solids,
    Leaves,
    Brick,
    Soil,
    Paddies,
    Halos,
}

#[derive(Default)]
pub(crate) struct Built {
    pub(crate) layers: BTreeMap<Layer, Mesh>,
    /// The sprigs whose shade lies on the ground.
    pub(crate) canopy: Vec<Leaf>,
    /// The middle and the radius of each patch of ground that something darkens.
    pub(crate) footprints: Vec<(Vec2, f32)>,
    /// The lanterns that light what is near.
    pub(crate) lamps: Vec<Vec3>,
}

/// What a part hands down to the parts of its thing.
#[derive(Clone, Copy)]
struct Style {
    place: Affine3A,
    color: u32,
    finish: Finish,
    sky: f32,
}

struct Builder<'a> {
    file: &'a File,
    quality: Quality,
    is_dusk: bool,
    built: Built,
}

impl Place {
    pub(crate) fn build(&self, time: TimeOfDay, quality: Quality) -> Built {
        let is_dusk = self.light(time).is_dusk;
        let mut builder = Builder { file: &self.0, quality, is_dusk, built: Built::default() };
        let place = Affine3A::from_translation(Vec3::Y * BRICKS);
        let style = Style { place, color: 0x9a9080, finish: Finish::Matt, sky: 1.0 };
        builder.add_parts(&self.0.parts, style, 0);
        builder.built
    }
}

impl Builder<'_> {
    fn add_parts(&mut self, parts: &[Part], outer: Style, seed: u64) {
        let is_dusk = self.is_dusk;
        for part in parts.iter().filter(|part| !(part.daytime && is_dusk)) {
            let mut random = Pcg32::seed_from_u64(seed);
            let mut colors = part.colors.iter().copied().cycle();
            for copy in part.copies(&mut random) {
                let style = Style {
                    place: outer.place * copy,
                    color: colors.next().or(part.color).unwrap_or(outer.color),
                    finish: part.finish.unwrap_or(outer.finish),
                    sky: part.sky.unwrap_or(outer.sky),
                };
                let Affine3A { matrix3, translation } = style.place;
                let footprint = part.footprint.map(|it| it * matrix3.x_axis.length());
                self.built.footprints.extend(footprint.map(|radius| (translation.xz(), radius)));
                self.add_form(&part.is, style);
            }
        }
    }

    fn add_form(&mut self, form: &Form, style: Style) {
        let Style { place, color, finish, .. } = style;
        let at = Vec3::from(place.translation);
        // By its place alone, so that a change to one line of a file moves nothing else.
        let seed = (at * 8.0)
            .as_ivec3()
            .to_array()
            .iter()
            .fold(0, |all: u64, &it| all.wrapping_mul(0x9e37_79b1).wrapping_add(it as u64));
        let random = &mut Pcg32::seed_from_u64(seed);
        let scale = place.matrix3.determinant().abs().cbrt();
        let fineness = Fineness::new(scale / at.distance(EYE).max(10.0), self.quality);
        let plain = |mesh: Mesh| mottled(mesh.painted(|_| tint(color)), finish);
        let solid = match form {
            Form::Thing(name) => {
                return self.add_parts(self.file.thing(name).unwrap_or_default(), style, seed);
            }
            Form::Box(size) => plain(shapes::block((*size).into(), fineness)),
            Form::Ball(radii) => plain(shapes::ball((*radii).into(), fineness)),
            Form::Rock(radii) => plain(shapes::rock((*radii).into(), fineness, random)),
            Form::Lathe(rings) => lathe(rings, style, fineness),
            Form::Tube(through) => {
                let points: Vec<Vec4> = through.iter().map(|&it| it.into()).collect();
                shapes::rope(&points, mottle(finish), fineness).painted(|_| tint(color))
            }
            Form::Plate { outline, thick, round } => {
                plain(shapes::plate(&shapes::outline(outline, *round), *thick))
            }
            Form::Land(land) => {
                let (top, bank) = land.meshes(color, finish == Finish::Pool);
                let layer = match finish {
                    Finish::Brick => Layer::Brick,
                    Finish::Paddies => Layer::Paddies,
                    _ => Layer::Soil,
                };
                self.add(layer, top, style);
                return self.add(Layer::Soil, bank, style);
            }
            Form::Roof(roof) => roof.mesh(color, finish == Finish::Straw, fineness, random),
            Form::Hull(hull) => mottled(hull.mesh(color), finish),
            Form::Hill(hill) => hill.mesh(color, fineness, random),
            Form::Bush(bush) => {
                self.add_leaves(bush.leaves(color, self.quality, random), style);
                bush.core(color, fineness, random)
            }
            Form::Blades(blades) => {
                return self.add_leaves(blades.mesh(color, self.quality, random), style);
            }
            Form::Fronds(fronds) => {
                return self.add_leaves(fronds.mesh(color, fineness, random), style);
            }
            Form::Bamboo(culms) => {
                let (stems, leaves) = plants::bamboo(*culms, self.quality, random);
                self.add_leaves(leaves, style);
                stems
            }
            Form::Banyan(crown) => return self.add_banyan((*crown).into(), style),
            Form::Lantern { lights } => {
                self.built.lamps.extend(lights.then_some(at));
                self.add(Layer::Halos, lanterns::halo(scale), style);
                let sides = 2 * fineness.steps(5.0, 4..=10);
                return self.add(Layer::Silk, lanterns::silk_ball(color, sides), style);
            }
        };
        match finish {
            Finish::Lit => self.add(Layer::Silk, lanterns::shining(solid), style),
            Finish::Straw => {
                let straws = shapes::straws(&solid, fineness, random);
                self.add(Layer::Solids, [solid, straws].into_iter().collect(), style);
            }
            _ => self.add(Layer::Solids, solid, style),
        }
    }

    fn add_leaves(&mut self, leaves: Mesh, style: Style) {
        self.add(Layer::Leaves, leaves, style);
    }

    fn add_banyan(&mut self, crown: Vec2, style: Style) {
        self.add(Layer::NearSolids, banyan::trunk(style.place, self.quality), style);
        let sprigs = |count| banyan::sprigs(crown, style.place, count);
        self.built.canopy.extend(sprigs(6));
        let leaves = banyan::crown(sprigs(self.quality.steps(44)));
        self.add(Layer::NearLeaves, leaves, Style { place: Affine3A::IDENTITY, ..style });
    }

    fn add(&mut self, layer: Layer, mesh: Mesh, style: Style) {
        let mut mesh = mesh.placed(style.place);
        let is_afloat = self.file.water.is_some();
        for vertex in &mut mesh.vertices {
            // What lay under the water would stand above it in the reflection.
            if is_afloat {
                vertex.position.y = vertex.position.y.max(WATER);
            }
            vertex.tint[3] *= style.sky;
        }
        self.built.layers.entry(layer).or_default().append(&mesh);
    }
}

const fn mottle(finish: Finish) -> Mottle {
    match finish {
        Finish::Wood => Mottle(26.0, 0.7, 0.85),
        Finish::Stone | Finish::Soil => Mottle(9.0, 0.9, 0.9),
        Finish::Glaze => Mottle(26.0, 0.5, 0.24),
        Finish::Straw => Mottle(120.0, 0.5, 0.9),
        Finish::Fall => Mottle(20.0, 0.15, shapes::FALLING),
        _ => shapes::MATT,
    }
}

/// Marks a mesh that has no coordinates of its own, by where each vertex is.
fn mottled(mut mesh: Mesh, finish: Finish) -> Mesh {
    let (across, up) = match finish {
        Finish::Wood => (2.5, 0.3),
        Finish::Stone | Finish::Soil => (0.6, 0.6),
        Finish::Straw => (6.0, 0.4),
        Finish::Fall => (1.3, 0.1),
        _ => (0.0, 0.0),
    };
    for vertex in &mut mesh.vertices {
        let Vec3 { x, y, z } = vertex.position + 40.0;
        vertex.detail = vec3((x + z * 0.7) * across, (y + z * 0.4) * up, mottle(finish).2);
    }
    mesh
}

fn lathe(rings: &[Ring], style: Style, fineness: Fineness) -> Mesh {
    let profile = rings.iter().map(|&ring| match ring {
        Ring::Painted(radius, y, color) => (radius, y, color),
        Ring::Plain(radius, y) => (radius, y, style.color),
    });
    let profile: Vec<_> = profile.collect();
    let widest = profile.iter().map(|ring| ring.0).fold(0.0, f32::max);
    shapes::lathe(&profile, fineness.sides(widest), mottle(style.finish))
}
