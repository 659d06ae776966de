use glam::{Vec3, vec3};
use serde::Deserialize;

use crate::{Color, TimeOfDay};

/// Lights are linear; the colours of the haze and the zenith are sRGB.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Written")]
pub(crate) struct Light {
    /// Towards the sun, or in the evening towards the lanterns.
    pub(crate) direction: Vec3,
    pub(crate) sun: Vec3,
    pub(crate) sky: Vec3,
    pub(crate) bounce: Vec3,
    pub(crate) haze: Vec3,
    /// The distance at which the haze hides half of what is behind it.
    pub(crate) visibility: f32,
    pub(crate) zenith: Vec3,
    /// How much of the sky they cover, from 0 to 1.
    pub(crate) clouds: f32,
    /// Whether the lanterns are lit, and the stars are out.
    pub(crate) is_dusk: bool,
}

/// A light as a place's file gives it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    direction: [f32; 3],
    sun: [f32; 3],
    sky: [f32; 3],
    bounce: [f32; 3],
    haze: u32,
    visibility: f32,
    zenith: u32,
    clouds: f32,
    #[serde(default)]
    dusk: bool,
}

impl TryFrom<Written> for Light {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let Written { direction, sun, sky, bounce, haze, visibility, zenith, clouds, dusk } =
            written;
        let direction = Vec3::from(direction).normalize_or_zero();
        // A lower sun would throw each stone's shadow over the next pit.
        if !(0.45..=0.95).contains(&direction.y) {
            return Err("the sun is from 27 to 71 degrees high");
        }
        if visibility < 10.0 {
            return Err("the visibility is at least 10");
        }
        let [haze, zenith] = [haze, zenith].map(|rgb| Color::hex(rgb).0.truncate());
        let [sun, sky, bounce] = [sun, sky, bounce].map(|it| Vec3::from(it).max(Vec3::splat(0.01)));
        Ok(Self { direction, sun, sky, bounce, haze, visibility, zenith, clouds, is_dusk: dusk })
    }
}

impl TimeOfDay {
    pub(crate) fn light(self) -> Light {
        match self {
            Self::Morning => Light {
                direction: vec3(0.64, 0.68, 0.34).normalize(),
                sun: vec3(1.5, 1.42, 1.22),
                sky: vec3(0.38, 0.46, 0.57),
                bounce: vec3(0.25, 0.21, 0.15),
                haze: vec3(0.86, 0.92, 0.93),
                visibility: 130.0,
                zenith: vec3(0.5, 0.72, 0.92),
                clouds: 0.5,
                is_dusk: false,
            },
            Self::Afternoon => Light {
                direction: vec3(-0.66, 0.7, 0.22).normalize(),
                sun: vec3(1.8, 1.44, 1.0),
                sky: vec3(0.33, 0.37, 0.45),
                bounce: vec3(0.3, 0.2, 0.11),
                haze: vec3(0.96, 0.89, 0.74),
                visibility: 210.0,
                zenith: vec3(0.48, 0.7, 0.86),
                clouds: 0.5,
                is_dusk: false,
            },
            Self::Evening => Light {
                direction: vec3(0.5, 0.76, 0.42).normalize(),
                sun: vec3(1.7, 1.06, 0.52),
                sky: vec3(0.07, 0.11, 0.27),
                bounce: vec3(0.07, 0.045, 0.035),
                haze: vec3(0.36, 0.27, 0.42),
                visibility: 190.0,
                zenith: vec3(0.05, 0.08, 0.24),
                clouds: 0.5,
                is_dusk: true,
            },
        }
    }
}
