//! Everything that stands still: its mesh, how it is shaded, and when it is there.

use super::Drawing;
use crate::mesh::Mesh;
use crate::{Board, Quality, Scene, TimeOfDay, models};

/// In drawing order: the nearest first, so that hidden pixels are not shaded, and the halos last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    TeaSet(Board),
    Board,
    Trays,
    Table,
    Sand,
    Lamp(Board),
    Hat,
    Mat,
    Lanterns,
    Things,
    Trunk,
    Crown,
    House,
    Stems,
    Greenery,
    Bricks,
    Hills,
    Fields,
    Sky,
    Halos,
}

/// A vertex shader and a fragment shader of `world.wgsl`, and how they draw.
pub(super) type Material = (&'static str, &'static str, Drawing);

impl Piece {
    /// What is on the table or is the table, and so casts sharp shadows.
    pub(super) const fn near(board: Board) -> &'static [Self] {
        match board {
            Board::Wood => &[Self::TeaSet(Board::Wood), Self::Board, Self::Trays, Self::Table],
            Board::Sand => &[Self::TeaSet(Board::Sand), Self::Sand],
        }
    }

    pub(super) const YARD_CASTERS: [Self; 4] = [Self::Hat, Self::Things, Self::Trunk, Self::House];

    /// `wide` if more is in view than the ground round the mat.
    pub(super) fn in_view(scene: &Scene, wide: bool) -> impl Iterator<Item = Self> {
        let rest = [
            (Self::Lamp(scene.board), scene.time == TimeOfDay::Evening),
            (Self::Hat, true),
            (Self::Mat, scene.board == Board::Wood),
            (Self::Lanterns, wide),
            (Self::Things, wide),
            (Self::Trunk, wide),
            (Self::Crown, wide),
            (Self::House, wide),
            (Self::Stems, wide),
            (Self::Greenery, wide),
            (Self::Bricks, true),
            (Self::Hills, wide),
            (Self::Fields, wide),
            (Self::Sky, wide),
            (Self::Halos, wide && scene.time == TimeOfDay::Evening),
        ];
        let rest = rest.into_iter().filter_map(|(piece, is_there)| is_there.then_some(piece));
        Self::near(scene.board).iter().copied().chain(rest)
    }

    pub(super) fn mesh(self, quality: Quality) -> Mesh {
        match self {
            Self::TeaSet(board) => models::tea_set(board, quality),
            Self::Board => models::board(quality),
            Self::Trays => models::trays(quality),
            Self::Table => models::table(quality),
            Self::Sand => models::sand(quality),
            Self::Lamp(board) => models::lamp(board),
            Self::Hat => models::hat(quality),
            Self::Mat => models::mat(),
            Self::Lanterns => models::lanterns(),
            Self::Things => models::yard_things(quality),
            Self::Trunk => models::trunk(quality),
            Self::Crown => models::crown(quality),
            Self::House => models::house(quality),
            Self::Stems => models::greenery(quality).0,
            Self::Greenery => models::greenery(quality).1,
            Self::Bricks => models::bricks(),
            Self::Hills => models::hills(quality),
            Self::Fields => models::fields(),
            Self::Sky => models::sky(),
            Self::Halos => models::halos(),
        }
    }

    pub(super) const fn material(self) -> Material {
        match self {
            Self::TeaSet(_) => ("furniture", "ware", Drawing::Sheets),
            Self::Board => ("furniture", "jackfruit_wood", Drawing::Solids),
            Self::Trays => ("furniture", "bamboo", Drawing::Solids),
            Self::Table => ("furniture", "rosewood", Drawing::Solids),
            Self::Sand => ("furniture", "sand", Drawing::Solids),
            Self::Mat => ("furniture", "sedge", Drawing::Solids),
            Self::Hat | Self::Things | Self::Trunk | Self::House | Self::Stems | Self::Hills => {
                ("yard", "painted", Drawing::Sheets)
            }
            Self::Lamp(_) => ("furniture", "silk", Drawing::Sheets),
            Self::Lanterns => ("yard", "silk", Drawing::Solids),
            Self::Crown | Self::Greenery => ("leaves", "leaf", Drawing::CutOuts),
            Self::Bricks => ("yard", "brick", Drawing::Solids),
            Self::Fields => ("yard", "paddies", Drawing::Solids),
            Self::Sky => ("yard", "sky", Drawing::Sheets),
            Self::Halos => ("halos", "halo", Drawing::Glows),
        }
    }
}
