//! Everything that stands still, as one table, and its meshes on the device.

use glam::{Vec3, vec3};

use super::DrawMode::{self, CutOuts, Glows, Sheets, Solids};
use super::globals::{YARD_MIDDLE, YARD_REACH};
use super::meshes::GpuMesh;
use crate::hollow::LIP;
use crate::mesh::{Mesh, Vertex};
use crate::models::{board, ground, hat, lanterns, sand, table, tea, terrace, tray};
use crate::place::{Built, Layer};
use crate::{Board, Gpu, Layout, Place, Quality, Scene, TimeOfDay, canopy};

pub(super) struct Prop {
    model: Model,
    pub(super) material: Material,
    pub(super) role: Role,
    /// Whether the prop is there at all.
    shown: fn(&Scenery) -> bool,
    pub(super) shadow: Shadow,
}

#[derive(Clone, Copy)]
enum Model {
    Made(fn(Layout, Board, Quality) -> Mesh),
    OfPlace(Layer),
}

/// The names of a vertex shader and a fragment shader of the backdrop, and how they draw.
pub(super) type Material = (&'static str, &'static str, DrawMode);

/// What a prop is to the cameras and to the stones.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It has the pits, whose lips are lit at this multiple of their reach.
    Carved(f32),
    /// Stones can be behind it, or shade it.
    Furniture,
    Mat,
    /// It lies at the end of the mat, and so is gone when the mat is short.
    OnMat,
    /// Part of the place, and seen in its water.
    Mirrored,
    /// Any other part of the place.
    Beyond,
}

/// Which shadow map a prop is drawn into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shadow {
    None,
    /// The sharp map of the table.
    Near,
    /// The coarse map of the whole place.
    Yard,
}

/// The fields of a scene on which props can depend.
#[derive(Clone, PartialEq, Eq)]
struct Scenery {
    layout: Layout,
    board: Board,
    place: Place,
    time: TimeOfDay,
    quality: Quality,
}

impl Scenery {
    fn of(scene: &Scene) -> Self {
        // Every field is named, so that a new one does not compile until it is considered here.
        let Scene {
            layout,
            board,
            time,
            quality,
            // `shown_place` has it.
            place: _,
            camera: _,
            high_contrast: _,
            breeze: _,
            stones: _,
            glows: _,
            highlights: _,
            figure: _,
            figure_posture: _,
            actors: _,
        } = *scene;
        Self { layout, board, place: scene.shown_place(), time, quality }
    }
}

/// What other passes need of new props.
pub(crate) struct Remade {
    /// The map of the leaves' shade.
    pub(crate) canopy: Vec<[u8; 2]>,
    pub(crate) stand_in: Mesh,
}

/// The props of one scenery. Those of the last are dropped, so only one place is ever in memory.
#[derive(Default)]
pub(crate) struct Props {
    made_for: Option<Scenery>,
    meshes: Vec<(&'static Prop, GpuMesh)>,
    pub(crate) lamps: Vec<Vec3>,
}

impl Props {
    /// Makes the meshes if the scenery has changed.
    pub(crate) fn prepare(&mut self, gpu: &Gpu, scene: &Scene) -> Option<Remade> {
        let scenery = Scenery::of(scene);
        if self.made_for.as_ref() == Some(&scenery) {
            return None;
        }
        let Scenery { layout, board, quality, .. } = scenery;
        let mut built: Built = scenery.place.build(scenery.time, quality);
        let mut stand_in = Mesh::default();
        self.meshes.clear();
        for prop in PROPS.iter().filter(|prop| (prop.shown)(&scenery)) {
            let mesh = match prop.model {
                Model::Made(make) => make(layout, board, quality),
                Model::OfPlace(layer) => built.layers.remove(&layer).unwrap_or_default(),
            };
            if mesh.indices.is_empty() {
                continue;
            }
            let first = stand_in.vertices.len();
            let is_carved = matches!(prop.role, Role::Carved(_));
            if is_carved || prop.role == Role::Furniture {
                stand_in.append(&mesh);
            }
            for Vertex { detail, .. } in &mut stand_in.vertices[first..] {
                *detail = match prop.role {
                    Role::Carved(scale) => detail.with_x(detail.x * scale),
                    _ => vec3(LIP * 2.0, 0.0, 0.0),
                };
            }
            let on_device = match prop.shadow {
                Shadow::Yard => {
                    let caster = yard_caster(&mesh, quality);
                    GpuMesh::with_caster(gpu, mesh, &caster)
                }
                // A ring has so many pits that the budgets have no room for them all again.
                Shadow::Near if is_carved && layout.is_ring() => {
                    let caster = turned_from(scene.light().direction, &mesh);
                    GpuMesh::with_caster(gpu, mesh, &caster)
                }
                _ => GpuMesh::new(gpu, &mesh),
            };
            self.meshes.push((prop, on_device));
        }
        self.made_for = Some(scenery);
        let canopy = canopy::map(&built, scene.light(), layout.plan().glade);
        self.lamps = built.lamps;
        Some(Remade { canopy, stand_in })
    }

    /// In drawing order.
    pub(super) fn all(&self) -> impl Iterator<Item = (&'static Prop, &GpuMesh)> {
        self.meshes.iter().map(|(prop, mesh)| (*prop, mesh))
    }
}

/// As much of a mesh as the coarse map takes in, and no finer than it shows.
fn yard_caster(mesh: &Mesh, quality: Quality) -> Vec<u32> {
    let pixel = 2.0 * YARD_REACH / quality.shadow_pixels() as f32;
    let is_near = |&index: &u32| {
        mesh.vertices[index as usize].position.distance(YARD_MIDDLE) < YARD_REACH * 1.8
    };
    let coarse = mesh.coarse_indices(4.0 * pixel, |_| 0);
    coarse
        .as_chunks::<3>()
        .0
        .iter()
        .filter(|it| it.iter().any(is_near))
        .flatten()
        .copied()
        .collect()
}

/// The triangles that face away from the sun. They cast all of a solid's shadow.
fn turned_from(sun: Vec3, mesh: &Mesh) -> Vec<u32> {
    let is_turned = |triangle: &&[u32; 3]| {
        let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position);
        (b - a).cross(c - a).dot(sun) < 0.0
    };
    mesh.indices.as_chunks().0.iter().filter(is_turned).flatten().copied().collect()
}

const ALWAYS: fn(&Scenery) -> bool = |_| true;
const WITH_WOOD: fn(&Scenery) -> bool = |scenery| scenery.board == Board::Wood;
const AT_DUSK: fn(&Scenery) -> bool = |scenery| scenery.place.light(scenery.time).is_dusk;

/// A layer of the place.
const fn layer(layer: Layer, material: Material, role: Role, shadow: Shadow) -> Prop {
    Prop { model: Model::OfPlace(layer), material, role, shown: ALWAYS, shadow }
}

/// In drawing order: the nearest first, so that hidden pixels are not shaded, and the halos last.
pub(super) static PROPS: &[Prop] = &[
    Prop {
        model: Model::Made(tea::tea_set),
        material: ("at_table", "ware", Sheets),
        role: Role::Furniture,
        shown: ALWAYS,
        shadow: Shadow::Near,
    },
    Prop {
        model: Model::Made(|layout, board, _| lanterns::lamp(layout, board)),
        material: ("at_table", "silk", Sheets),
        role: Role::Furniture,
        shown: AT_DUSK,
        shadow: Shadow::None,
    },
    Prop {
        model: Model::Made(|layout, _, quality| board::board(layout, quality)),
        material: ("at_table", "jackfruit_wood", Solids),
        role: Role::Carved(1.0),
        shown: WITH_WOOD,
        shadow: Shadow::Near,
    },
    Prop {
        model: Model::Made(|layout, _, quality| tray::trays(layout, quality)),
        material: ("at_table", "bamboo", Solids),
        role: Role::Furniture,
        shown: |scenery| WITH_WOOD(scenery) || scenery.layout.is_ring(),
        shadow: Shadow::Near,
    },
    Prop {
        model: Model::Made(|layout, _, quality| table::table(layout, quality)),
        material: ("at_table", "rosewood", Solids),
        role: Role::Furniture,
        shown: WITH_WOOD,
        shadow: Shadow::Near,
    },
    // These two are too flat to shade anything, and too wide for the map.
    Prop {
        model: Model::Made(|layout, _, quality| sand::sand(layout, quality)),
        material: ("at_table", "sand", Solids),
        role: Role::Carved(sand::SCOOP),
        shown: |scenery| scenery.board == Board::Sand,
        shadow: Shadow::None,
    },
    Prop {
        model: Model::Made(|layout, _, quality| terrace::terrace(layout, quality)),
        material: ("at_table", "chalked_brick", Solids),
        role: Role::Carved(1.0),
        shown: |scenery| scenery.board == Board::Brick,
        shadow: Shadow::None,
    },
    Prop {
        model: Model::Made(|layout, _, quality| hat::hat(layout, quality)),
        material: ("in_place", "painted", Sheets),
        role: Role::OnMat,
        shown: WITH_WOOD,
        shadow: Shadow::Yard,
    },
    Prop {
        model: Model::Made(|layout, _, _| ground::mat(layout)),
        material: ("mat_edge", "sedge", Solids),
        role: Role::Mat,
        shown: WITH_WOOD,
        shadow: Shadow::None,
    },
    layer(Layer::NearSolids, ("in_place", "painted", Sheets), Role::Beyond, Shadow::Yard),
    // `canopy.rs` draws their shade, which is softer than a shadow map's.
    layer(Layer::NearLeaves, ("leaves", "leaf", CutOuts), Role::Beyond, Shadow::None),
    layer(Layer::Silk, ("in_place", "silk", Sheets), Role::Mirrored, Shadow::None),
    layer(Layer::Solids, ("in_place", "painted", Sheets), Role::Mirrored, Shadow::Yard),
    layer(Layer::Leaves, ("leaves", "leaf", CutOuts), Role::Mirrored, Shadow::None),
    layer(Layer::Brick, ("in_place", "brick", Solids), Role::Beyond, Shadow::None),
    layer(Layer::Soil, ("in_place", "soil", Solids), Role::Mirrored, Shadow::None),
    layer(Layer::Paddies, ("in_place", "paddies", Solids), Role::Beyond, Shadow::None),
    Prop {
        model: Model::Made(|_, _, _| ground::water()),
        material: ("in_place", "water", Solids),
        role: Role::Beyond,
        shown: |scenery| scenery.place.water().is_some(),
        shadow: Shadow::None,
    },
    Prop {
        model: Model::Made(|_, _, _| ground::sky()),
        material: ("in_place", "sky", Sheets),
        role: Role::Mirrored,
        shown: ALWAYS,
        shadow: Shadow::None,
    },
    Prop {
        shown: AT_DUSK,
        ..layer(Layer::Halos, ("halos", "halo", Glows), Role::Mirrored, Shadow::None)
    },
];
