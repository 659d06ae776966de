use glam::{Vec3, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::Color;
use crate::heap::{LARGE, SMALL};
use crate::models::StoneModel;

/// A stone's shape, colours and markings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoneLook {
    pub(crate) model: StoneModel,
    pub(crate) size: Vec3,
    pub(crate) marking: Marking,
    pub(crate) body: Color,
    pub(crate) accent: Color,
    /// From 0 to 1: where in the rock the stone was cut from.
    pub(crate) seed: f32,
}

/// The numbers are those of `stone.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marking {
    Clouded = 0,
    Veined = 1,
    Speckled = 2,
    Banded = 3,
    Cowrie = 4,
    Cockle = 5,
    /// A cowrie on its belly, showing the golden ring on its back.
    Ringed = 6,
}

/// Body and accent. Seven, so that neighbours in a bowl of five differ from bowl to bowl.
const ROCKS: [(u32, u32, Marking); 7] = [
    (0x46566a, 0xe9ecef, Marking::Veined),
    (0x2f8466, 0x8cc4a0, Marking::Clouded),
    (0xe6dcc6, 0x6e6256, Marking::Speckled),
    (0xa8401f, 0xe8b088, Marking::Banded),
    (0x8297a8, 0x36424f, Marking::Speckled),
    (0x6fb08c, 0xf0f5e6, Marking::Veined),
    (0xf1ebe0, 0xc9b9a4, Marking::Clouded),
];

impl StoneLook {
    /// A pebble or a shell. Each number gives a different one, and always the same.
    pub fn small(number: u8) -> Self {
        let mut random = Pcg32::seed_from_u64(number.into());
        let (model, (body, accent, marking)) = match number % 9 {
            2 if number % 2 == 1 => (StoneModel::Egg, (0xf6ecd2, 0xe8962c, Marking::Ringed)),
            2 => (StoneModel::Cowrie, (0xf6ecd2, 0xe0a84c, Marking::Cowrie)),
            6 => (StoneModel::Cockle, (0xf7efe4, 0xc9785e, Marking::Cockle)),
            _ => (
                StoneModel::PEBBLES[random.random_range(0..StoneModel::PEBBLES.len())],
                ROCKS[usize::from(number) % ROCKS.len()],
            ),
        };
        let width = match marking {
            Marking::Cowrie | Marking::Ringed => 0.74,
            Marking::Cockle => 1.05,
            _ => random.random_range(0.78..0.96),
        };
        Self {
            model,
            size: SMALL * vec3(random.random_range(1.03..1.11), 1.04, width),
            marking,
            body: Color::hex(body).mixed(Color::hex(0x504a40), random.random_range(0.0..0.14)),
            accent: Color::hex(accent),
            seed: random.random(),
        }
    }

    /// Whether it is a shell, and so sounds like one.
    pub fn is_shell(&self) -> bool {
        matches!(self.marking, Marking::Cowrie | Marking::Ringed | Marking::Cockle)
    }

    /// A large stone: jade for an even number, red agate for an odd one.
    pub fn large(number: u8) -> Self {
        let (body, accent, marking, seed) = match number % 2 {
            0 => (0x0a6048, 0x9cd8b0, Marking::Veined, 0.31),
            _ => (0x9c1f1c, 0xf6d9b4, Marking::Banded, 0.62),
        };
        let (body, accent) = (Color::hex(body), Color::hex(accent));
        Self { model: StoneModel::Boulder, size: LARGE, marking, body, accent, seed }
    }
}
