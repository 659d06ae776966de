//! Tò he: lumps of coloured dough, each a blend of ellipsoids and capsules.

mod dough;
mod mesher;

use std::sync::{Arc, OnceLock};

use glam::{Vec3, Vec4};
use serde::Deserialize;

use crate::Quality;
use crate::mesh::Mesh;
use dough::Lump;

const MAX_BYTES: usize = 64 << 10;
const MAX_SHAPES: usize = 200;

/// A figurine, about one unit tall, standing on y = 0 and facing +z. Clones share their meshes.
#[derive(Clone)]
pub struct Figurine(Arc<Shared>);

struct Shared {
    lumps: Vec<Lump>,
    bounds: (Vec3, Vec3),
    meshes: [OnceLock<Mesh>; Quality::ALL.len()],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    lump: Vec<Lump>,
}

impl Figurine {
    /// Reads a figurine's TOML.
    ///
    /// # Errors
    /// The text is over 64 KiB or malformed, or its shapes are too many, too thin or too far out.
    pub fn parse(text: &str) -> Result<Self, FigurineError> {
        if text.len() > MAX_BYTES {
            return Err(FigurineError("a figurine is at most 64 KiB".into()));
        }
        let File { lump: lumps } =
            toml::from_str(text).map_err(|cause| FigurineError(cause.to_string()))?;
        if !(1..=MAX_SHAPES).contains(&lumps.iter().map(Lump::shape_count).sum()) {
            return Err(FigurineError(format!("a figurine has 1 to {MAX_SHAPES} shapes")));
        }
        for (number, lump) in (1..).zip(&lumps) {
            lump.check().map_err(|cause| FigurineError(format!("lump {number}: {cause}")))?;
        }
        let bounds =
            lumps.iter().map(Lump::bounds).fold((Vec3::ZERO, Vec3::ZERO), |all, (min, max)| {
                let width = all.1.x.max(max.x).max(-min.x);
                (all.0.min(min).with_x(-width), all.1.max(max).with_x(width))
            });
        Ok(Self(Arc::new(Shared { lumps, bounds, meshes: Default::default() })))
    }

    pub(crate) fn bounds(&self) -> (Vec3, Vec3) {
        self.0.bounds
    }

    /// Unit balls, placed and coloured so that together they are the figurine, but for its blends.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn balls(&self) -> impl Iterator<Item = (glam::Affine3A, crate::Color)> {
        self.0.lumps.iter().flat_map(Lump::balls)
    }

    pub(crate) fn mesh(&self, quality: Quality) -> &Mesh {
        self.0.meshes[quality as usize].get_or_init(|| {
            let lumps = self.0.lumps.iter().map(|lump| lump.mesh(quality));
            let mesh: Mesh = lumps.collect();
            mesh.painted(|vertex| {
                Vec4::from(vertex.tint).with_w(self.sky(vertex.position, vertex.normal))
            })
        })
    }

    /// Less where other dough, or the table, is close in front of the surface.
    fn sky(&self, position: Vec3, normal: Vec3) -> f32 {
        let open = [0.04, 0.11].map(|step| {
            let probe = position + normal * step;
            let nearest = self.0.lumps.iter().map(|lump| lump.distance_with_mirror(probe));
            (nearest.fold(probe.y + 0.04, f32::min) / step).clamp(0.0, 1.0)
        });
        0.35 + 0.3 * open[0] + 0.35 * open[1]
    }
}

impl PartialEq for Figurine {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Figurine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Figurine({} lumps)", self.0.lumps.len())
    }
}

/// Why some text is not a figurine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FigurineError(String);

#[cfg(test)]
mod tests {
    use super::*;

    fn lump(shape: &str) -> Result<Figurine, FigurineError> {
        Figurine::parse(&format!("[[lump]]\ncolor = 0xff0000\nshapes = [{shape}]"))
    }

    #[test]
    fn a_ball_is_meshed_whole_and_facing_outwards() {
        let ball = lump("{ at = [0, 0.5, 0], radius = 0.3 }").unwrap();
        let mesh = ball.mesh(Quality::High);
        let corners = mesh
            .indices
            .as_chunks()
            .0
            .iter()
            .map(|t: &[u32; 3]| t.map(|i| mesh.vertices[i as usize].position));
        let volume: f32 = corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum();
        assert!(
            (volume / (4.0 / 3.0 * std::f32::consts::PI * 0.027) - 1.0).abs() < 0.02,
            "{volume}"
        );
    }

    #[test]
    fn a_wrong_file_names_its_cause() {
        for (shape, cause) in [
            ("{ at = [0, 0, 0], radius = 0.0 }", "lump 1: a radius"),
            ("{ at = [0, 900, 0], radius = 0.1 }", "within 2"),
            ("{ at = [0, nan, 0], radius = 0.1 }", "within 2"),
            ("{ at = [0, 0, 0], radios = 0.1 }", "line 3"),
            ("{ through = [] }", "two points"),
            ("", "1 to 200 shapes"),
        ] {
            let error = lump(shape).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
