//! What a player can choose about the picture.

use crate::layout::TABLE_TOP;
use crate::models::BRICKS;

/// What the game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Carved jackfruit wood with mother-of-pearl, on the low table.
    Wood,
    /// Chalk lines and shallow scoops in swept sand, on the ground.
    Sand,
    /// Chalk lines on the yard's bricks, as children draw them.
    Brick,
}

impl Board {
    /// Every board.
    pub const ALL: &[Self] = &[Self::Wood, Self::Sand, Self::Brick];

    /// The height of what lies round the pits: the table, or the ground.
    pub const fn surround(self) -> f32 {
        match self {
            Self::Wood => TABLE_TOP,
            Self::Sand | Self::Brick => 0.0,
        }
    }

    /// How far the yard is raised. The pits stay at height 0, so the ground rises to meet them.
    pub const fn yard_lift(self) -> f32 {
        match self {
            Self::Wood => 0.0,
            Self::Sand | Self::Brick => -BRICKS - 0.16,
        }
    }
}

/// The light in the yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TimeOfDay {
    /// Cool and misty.
    Morning,
    /// Warm.
    Afternoon,
    /// By lanterns.
    Evening,
}

impl TimeOfDay {
    /// Every time, in the day's order.
    pub const ALL: &[Self] = &[Self::Morning, Self::Afternoon, Self::Evening];
}

/// How much is spent on the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Quality {
    /// Few triangles, at most 1.4 million pixels, and rougher frames while things move.
    Low,
    /// At most 2.5 million pixels, and every frame smooth.
    Medium,
    /// At most 3.7 million pixels, the finest meshes and shadows, and leaves that stir.
    High,
}

/// How finely the stones and the actors are made: as for a tier, or coarser than for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Least,
    Low,
    Medium,
    High,
}

impl Detail {
    pub(crate) const COUNT: usize = 4;

    pub(crate) const fn of(quality: Quality) -> Self {
        [Self::Low, Self::Medium, Self::High][quality as usize]
    }

    /// As [`Quality::steps`].
    pub(crate) const fn steps(self, most: usize) -> usize {
        (most * [8, 10, 15, 20][self as usize]).div_ceil(20)
    }
}

impl Quality {
    /// Every tier, the lowest first.
    pub const ALL: &[Self] = &[Self::Low, Self::Medium, Self::High];

    /// How many steps to divide a curve into, given the number for the top tier.
    pub(crate) const fn steps(self, most: usize) -> usize {
        (most * [2, 3, 4][self as usize]).div_ceil(4)
    }

    /// What a frame may draw, in all its passes.
    pub(crate) const fn max_triangles(self) -> u32 {
        [100_000, 250_000, 400_000][self as usize]
    }

    pub(crate) const fn shadow_pixels(self) -> u32 {
        [1024, 1536, 2048][self as usize]
    }

    /// Of the scene. The overlay has every pixel of the target.
    pub(crate) const fn max_pixels(self) -> u32 {
        [1_400_000, 1920 * 1280, 2560 * 1440][self as usize]
    }
}
