//! The shapes from which a place is made.

use serde::Deserialize;

use crate::models::hill::Hill;
use crate::models::hull::Hull;
use crate::models::land::Land;
use crate::models::plants::{Blades, Bush, Fronds};
use crate::models::roof::Roof;

const MAX_POINTS: usize = 200;
const LEAST_SIZE: f32 = 0.01;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum Form {
    /// A list of parts, from the place's own things or from the kit.
    Thing(String),
    /// Its width, height and depth. It stands on its place.
    Box([f32; 3]),
    /// Its radii, about its place.
    Ball([f32; 3]),
    Rock([f32; 3]),
    /// Turned about y, from the top down.
    Lathe(Vec<Ring>),
    /// Through points, each with the radius there.
    Tube(Vec<[f32; 4]>),
    /// An outline in x and y, with a thickness in z.
    Plate {
        outline: Vec<[f32; 2]>,
        #[serde(default)]
        thick: f32,
        /// Whether its corners are rounded off.
        #[serde(default)]
        round: bool,
    },
    Land(Land),
    Roof(Roof),
    Hull(Hull),
    Hill(Hill),
    Bush(Bush),
    Blades(Blades),
    Fronds(Fronds),
    /// A clump of so many culms.
    Bamboo(u8),
    /// Where the middle of its crown is, in x and z from its foot.
    Banyan([f32; 2]),
    /// A ball of ribbed silk, and whether it lights what is near.
    Lantern {
        #[serde(default)]
        lights: bool,
    },
}

/// A radius and a height, and perhaps a colour.
#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a ring is a radius, a height and perhaps a colour")]
pub(super) enum Ring {
    Painted(f32, f32, u32),
    Plain(f32, f32),
}

impl Form {
    pub(super) fn check(&self) -> Result<(), String> {
        let points = |count: usize, least: usize| match (least..=MAX_POINTS).contains(&count) {
            true => Ok(()),
            false => Err(format!("this shape has {least} to {MAX_POINTS} points")),
        };
        let sizes = |sizes: &[f32]| match sizes.iter().all(|it| (LEAST_SIZE..=1000.0).contains(it))
        {
            true => Ok(()),
            false => Err(format!("a size is from {LEAST_SIZE} to 1000")),
        };
        match self {
            Self::Box(size) | Self::Ball(size) | Self::Rock(size) => sizes(size),
            Self::Lathe(rings) => points(rings.len(), 2),
            Self::Tube(through) => points(through.len(), 2),
            Self::Plate { outline, .. } | Self::Land(Land { outline, .. }) => {
                points(outline.len(), 3)
            }
            Self::Roof(roof) => sizes(&roof.eaves),
            Self::Hull(hull) => sizes(&hull.size),
            Self::Hill(hill) => sizes(&hill.size),
            Self::Bush(bush) => sizes(&bush.size).and(sizes(&[bush.leaf])),
            Self::Blades(blades) => sizes(&blades.leaf),
            Self::Fronds(fronds) => sizes(&[fronds.length]),
            Self::Thing(_) | Self::Bamboo(_) | Self::Banyan(_) | Self::Lantern { .. } => Ok(()),
        }
    }
}
