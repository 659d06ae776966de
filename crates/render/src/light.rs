use glam::{Vec3, vec3};

use crate::TimeOfDay;

/// Lights are linear; the colours of the haze and the zenith are sRGB.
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
            },
            Self::Afternoon => Light {
                direction: vec3(-0.66, 0.7, 0.22).normalize(),
                sun: vec3(1.8, 1.44, 1.0),
                sky: vec3(0.33, 0.37, 0.45),
                bounce: vec3(0.3, 0.2, 0.11),
                haze: vec3(0.96, 0.89, 0.74),
                visibility: 210.0,
                zenith: vec3(0.48, 0.7, 0.86),
            },
            Self::Evening => Light {
                direction: vec3(0.5, 0.76, 0.42).normalize(),
                sun: vec3(1.7, 1.06, 0.52),
                sky: vec3(0.07, 0.11, 0.27),
                bounce: vec3(0.07, 0.045, 0.035),
                haze: vec3(0.36, 0.27, 0.42),
                visibility: 190.0,
                zenith: vec3(0.05, 0.08, 0.24),
            },
        }
    }
}
