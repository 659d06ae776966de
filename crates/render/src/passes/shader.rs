//! Puts each pass's WGSL together with what all of them share.

use glam::{Vec2, Vec3};

use crate::hollow::{SLAB, TABLE, TABLE_TOP, TRAY, TRAY_RADIUS};
use crate::inlay::STRIP;
use crate::models::{FOOTPRINTS, LAMP, LANTERNS, MAT, SAND, YARD};

#[derive(Clone, Copy, Debug)]
pub(super) enum Shader {
    Shadow,
    Contact,
    World,
    Portrait,
    Present,
    Overlay,
    Decode,
}

impl Shader {
    fn source(self) -> String {
        let own = match self {
            Self::Shadow => include_str!("shadow.wgsl"),
            Self::Contact => include_str!("contact.wgsl"),
            Self::World => concat!(
                include_str!("world.wgsl"),
                include_str!("materials/wood.wgsl"),
                include_str!("materials/woven.wgsl"),
                include_str!("materials/sand.wgsl"),
                include_str!("materials/ground.wgsl"),
                include_str!("materials/stone.wgsl"),
                include_str!("materials/painted.wgsl"),
                include_str!("materials/sky.wgsl"),
            ),
            Self::Portrait => include_str!("portrait.wgsl"),
            Self::Present => include_str!("present.wgsl"),
            Self::Decode => include_str!("decode.wgsl"),
            Self::Overlay => include_str!("overlay.wgsl"),
        };
        let pairs = [
            ("SLAB", SLAB),
            ("TABLE", TABLE),
            ("TRAY", TRAY),
            ("MAT", MAT),
            ("SAND", SAND),
            ("YARD", YARD),
            ("STRIP", STRIP),
            ("LAMP", LAMP),
        ]
        .map(|(name, Vec2 { x, y })| format!("const {name} = vec2f({x:?}, {y:?});\n"));
        let numbers = [
            ("TABLE_TOP", TABLE_TOP),
            ("TRAY_RADIUS", TRAY_RADIUS),
            ("LEAVES_IN_SPRIG", crate::models::LEAVES_IN_SPRIG.into()),
            ("CANOPY", crate::canopy::EXTENT),
        ]
        .map(|(name, value)| format!("const {name}: f32 = {value:?};\n"));
        let lists = [("LANTERNS", LANTERNS.map(|(at, _)| at)), ("FOOTPRINTS", FOOTPRINTS)].map(
            |(name, points)| {
                let points = points.map(|Vec3 { x, y, z }| format!("vec3f({x:?}, {y:?}, {z:?})"));
                format!("const {name} = array({});\n", points.join(", "))
            },
        );
        [&pairs.concat(), &numbers.concat(), &lists.concat(), include_str!("globals.wgsl"), own]
            .concat()
    }

    pub(super) fn compile(self, device: &wgpu::Device) -> wgpu::ShaderModule {
        device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(&format!("{self:?}")),
            source: wgpu::ShaderSource::Wgsl(self.source().into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use naga::back::glsl;
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::Shader::{Contact, Decode, Overlay, Portrait, Present, Shadow, World};

    #[test]
    fn every_shader_is_valid_and_translates_for_webgl2() {
        for shader in [Shadow, Contact, World, Portrait, Present, Overlay, Decode] {
            let source = shader.source();
            let module = naga::front::wgsl::parse_str(&source)
                .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
            let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
                .validate(&module)
                .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
            let version = glsl::Version::Embedded { version: 300, is_webgl: true };
            let options = glsl::Options { version, ..Default::default() };
            for entry in &module.entry_points {
                let pipeline = glsl::PipelineOptions {
                    shader_stage: entry.stage,
                    entry_point: entry.name.clone(),
                    multiview: None,
                };
                let (mut glsl, checks) = (String::new(), Default::default());
                glsl::Writer::new(&mut glsl, &module, &info, &options, &pipeline, checks)
                    .and_then(|mut writer| writer.write())
                    .unwrap_or_else(|error| panic!("{shader:?} {}: {error}", entry.name));
            }
        }
    }
}
