//! Everything that stands still, as one table. A new prop is a new row of [`PROPS`].

use glam::Vec3;

use super::DrawMode::{self, CutOuts, Glows, Sheets, Solids};
use crate::mesh::Mesh;
use crate::models::{
    banyan, board, countryside, ground, house, lanterns, sand, table, tea, tray, yard_things,
};
use crate::{Board, Layout, Quality, Scene, TimeOfDay};

pub(super) struct Prop {
    pub(super) model: Model,
    pub(super) material: Material,
    pub(super) zone: Zone,
    /// Whether the prop is there at all.
    shown: fn(Scenery) -> bool,
    shadow: Shadow,
    /// The x, z and radius of each patch of ground that it darkens, whether it is shown or not.
    pub(super) footprints: &'static [Vec3],
}

/// The function that makes a prop's mesh. The mesh is kept for each value of its arguments.
#[derive(Clone, Copy)]
pub(super) enum Model {
    /// The same with every board.
    Fixed(fn(Quality) -> Mesh),
    /// Made to fit the board.
    Fitted(fn(Layout, Board, Quality) -> Mesh),
}

/// The names of a vertex shader and a fragment shader of the world pass, and how they draw.
pub(super) type Material = (&'static str, &'static str, DrawMode);

/// Where a prop stands, which tells the world pass when it is out of view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zone {
    /// On the table, or the table itself. It is drawn where its bounding box is in view.
    Table,
    /// On the open ground round the board. It is always drawn.
    Clearing,
    /// Farther away. It is drawn when the view reaches past the clearing.
    Yard,
}

/// Which shadow map a prop is drawn into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shadow {
    None,
    /// The sharp map of the table.
    Near,
    /// The coarse map of the whole yard.
    Yard,
}

/// The fields of a scene on which props can depend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Scenery {
    pub(super) layout: Layout,
    pub(super) board: Board,
    pub(super) time: TimeOfDay,
    pub(super) quality: Quality,
}

impl Scenery {
    pub(super) const fn of(scene: &Scene) -> Self {
        // Every field is named, so that a new one does not compile until it is considered here.
        let Scene {
            layout,
            board,
            time,
            quality,
            camera: _,
            high_contrast: _,
            breeze: _,
            stones: _,
            glows: _,
            highlights: _,
            figure: _,
            actors: _,
        } = *scene;
        Self { layout, board, time, quality }
    }

    /// The props that are there, each with its row in [`PROPS`].
    pub(super) fn props(self) -> impl Iterator<Item = (usize, &'static Prop)> {
        PROPS.iter().enumerate().filter(move |(_, prop)| (prop.shown)(self))
    }

    /// The rows of the props that are drawn into a shadow map.
    pub(super) fn casters(self, map: Shadow) -> impl Iterator<Item = usize> {
        self.props().filter(move |(_, prop)| prop.shadow == map).map(|(row, _)| row)
    }
}

const ALWAYS: fn(Scenery) -> bool = |_| true;
const WITH_WOOD: fn(Scenery) -> bool = |scenery| scenery.board == Board::Wood;
const WITH_SAND: fn(Scenery) -> bool = |scenery| scenery.board == Board::Sand;
const IN_THE_EVENING: fn(Scenery) -> bool = |scenery| scenery.time == TimeOfDay::Evening;

/// In drawing order: the nearest first, so that hidden pixels are not shaded, and the halos last.
pub(super) static PROPS: &[Prop] = &[
    Prop {
        model: Model::Fitted(tea::tea_set),
        material: ("furniture", "ware", Sheets),
        zone: Zone::Table,
        shown: ALWAYS,
        shadow: Shadow::Near,
        footprints: &[],
    },
    Prop {
        model: Model::Fitted(|layout, _, quality| board::board(layout, quality)),
        material: ("furniture", "jackfruit_wood", Solids),
        zone: Zone::Table,
        shown: WITH_WOOD,
        shadow: Shadow::Near,
        footprints: &[],
    },
    Prop {
        model: Model::Fitted(|layout, _, quality| tray::trays(layout, quality)),
        material: ("furniture", "bamboo", Solids),
        zone: Zone::Table,
        shown: WITH_WOOD,
        shadow: Shadow::Near,
        footprints: &[],
    },
    Prop {
        model: Model::Fitted(|layout, _, quality| table::table(layout, quality)),
        material: ("furniture", "rosewood", Solids),
        zone: Zone::Table,
        shown: WITH_WOOD,
        shadow: Shadow::Near,
        footprints: &[],
    },
    Prop {
        model: Model::Fitted(|layout, _, quality| sand::sand(layout, quality)),
        material: ("furniture", "sand", Solids),
        zone: Zone::Table,
        shown: WITH_SAND,
        // It is too flat to shade anything, and too wide for the map.
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fitted(|_, board, _| lanterns::lamp(board)),
        material: ("furniture", "silk", Sheets),
        zone: Zone::Clearing,
        shown: IN_THE_EVENING,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(yard_things::hat),
        material: ("yard", "painted", Sheets),
        zone: Zone::Clearing,
        shown: ALWAYS,
        shadow: Shadow::Yard,
        footprints: &[yard_things::HAT_FOOTPRINT],
    },
    Prop {
        model: Model::Fixed(|_| ground::mat()),
        material: ("furniture", "sedge", Solids),
        zone: Zone::Clearing,
        shown: WITH_WOOD,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(|_| lanterns::lanterns()),
        material: ("yard", "silk", Solids),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(yard_things::yard_things),
        material: ("yard", "painted", Sheets),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::Yard,
        footprints: &yard_things::FOOTPRINTS,
    },
    Prop {
        model: Model::Fixed(banyan::trunk),
        material: ("yard", "painted", Sheets),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::Yard,
        footprints: &[banyan::FOOTPRINT],
    },
    Prop {
        model: Model::Fixed(banyan::crown),
        material: ("leaves", "leaf", CutOuts),
        zone: Zone::Yard,
        shown: ALWAYS,
        // `canopy.rs` draws its shade, which is softer than a shadow map's.
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(house::house),
        material: ("yard", "painted", Sheets),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::Yard,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(|quality| countryside::greenery(quality).stems),
        material: ("yard", "painted", Sheets),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(|quality| countryside::greenery(quality).leaves),
        material: ("leaves", "leaf", CutOuts),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(|_| ground::bricks()),
        material: ("yard", "brick", Solids),
        zone: Zone::Clearing,
        shown: ALWAYS,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(countryside::hills),
        material: ("yard", "painted", Sheets),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(|_| ground::fields()),
        material: ("yard", "paddies", Solids),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(|_| countryside::sky()),
        material: ("yard", "sky", Sheets),
        zone: Zone::Yard,
        shown: ALWAYS,
        shadow: Shadow::None,
        footprints: &[],
    },
    Prop {
        model: Model::Fixed(|_| lanterns::halos()),
        material: ("halos", "halo", Glows),
        zone: Zone::Yard,
        shown: IN_THE_EVENING,
        shadow: Shadow::None,
        footprints: &[],
    },
];
