//! Puts each pass's WGSL together with what all of them share, and with measurements from the Rust
//! code. Those are written in as constants, so that a software driver spends nothing on them.

use glam::{Vec2, Vec3Swizzles, vec2};

use super::globals::MAX_LAMPS;
use crate::hollow::{Form, TRAY_RADIUS};
use crate::layout::{MAX_HOLLOWS, TABLE_TOP};
use crate::models::ground::YARD;
use crate::models::{LEAVES_IN_SPRIG, sand, shapes, terrace};
use crate::{Layout, canopy, inlay};

#[derive(Clone, Copy, Debug)]
pub(super) enum Shader {
    Shadow,
    Contact(Layout),
    Backdrop(Layout),
    Foreground(Layout),
    Portrait,
    Present,
    Overlay,
    Finished,
}

impl Shader {
    fn source(self) -> String {
        let own: &[&str] = match self {
            Self::Shadow => &[include_str!("shadow.wgsl")],
            Self::Contact(layout) => &[&layout_source(layout), include_str!("contact.wgsl")],
            Self::Backdrop(layout) => &[
                &layout_source(layout),
                &ring_source(layout),
                &yard_source(),
                include_str!("slab.wgsl"),
                include_str!("ring.wgsl"),
                include_str!("lighting.wgsl"),
                include_str!("backdrop.wgsl"),
                include_str!("materials/wood.wgsl"),
                include_str!("materials/woven.wgsl"),
                include_str!("materials/chalk.wgsl"),
                include_str!("materials/sand.wgsl"),
                include_str!("materials/ground.wgsl"),
                include_str!("materials/painted.wgsl"),
                include_str!("materials/sky.wgsl"),
            ],
            Self::Foreground(layout) => &[
                &layout_source(layout),
                &yard_source(),
                include_str!("lighting.wgsl"),
                include_str!("foreground.wgsl"),
                include_str!("materials/stone.wgsl"),
            ],
            Self::Portrait => &[include_str!("portrait.wgsl")],
            Self::Present => &[include_str!("present.wgsl")],
            Self::Finished => &[include_str!("finished.wgsl")],
            Self::Overlay => &[include_str!("overlay.wgsl")],
        };
        let shared = include_str!("globals.wgsl");
        let limits = [("MAX_HOLLOWS", MAX_HOLLOWS), ("MAX_LAMPS", MAX_LAMPS)];
        constants(&limits.map(|(name, most)| (name, format!("{most}u")))) + shared + &own.concat()
    }

    pub(super) fn compile(self, device: &wgpu::Device) -> wgpu::ShaderModule {
        device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(&format!("{self:?}")),
            source: wgpu::ShaderSource::Wgsl(self.source().into()),
        })
    }
}

/// The measurements of a layout, and `tray_centre_distance`, the distance to its nearest tray.
fn layout_source(layout: Layout) -> String {
    let plan = layout.plan();
    let slab = &plan.slab;
    let to_trays =
        layout.trays().iter().map(|tray| format!("distance(p, {})", vec2f(tray.centre().xz())));
    let to_nearest = to_trays.reduce(|a, b| format!("min({a}, {b})")).unwrap_or_else(|| float(1e6));
    let measurements = constants(&[
        ("TABLE", vec2f(plan.table)),
        ("SAND", vec2f(plan.sand)),
        ("MAT", vec2f(plan.mat)),
        ("APRON", float(plan.apron)),
        ("LAMP", vec2f(plan.lamp)),
        ("HAT", vec2f(plan.hat)),
        ("POOL", float(plan.pool)),
        ("NEAR_MAP_SIDE", float((2.0 * plan.shadow_radius).ceil())),
        ("SLAB", vec2f(vec2(slab.half_side, slab.radius))),
        ("INRADIUS", float(slab.inradius)),
        ("SIDE_COUNT", slab.sides.len().to_string()),
        ("SIDES", array(slab.sides.iter().map(|side| vec2f(side.0)))),
    ]);
    format!("{measurements}fn tray_centre_distance(p: vec2f) -> f32 {{ return {to_nearest}; }}\n")
}

/// The measurements of `ring.wgsl`. The board for two has none, and never reads their stand-ins.
fn ring_source(layout: Layout) -> String {
    let plan = layout.plan();
    let (corner, tray) = (layout.pits()[5], layout.trays()[0]);
    let panel = plan.slab.panel();
    let (to_arc, arc_radius) = match corner.form() {
        Form::Corner(fan) => (Vec2::X * (fan.arc - fan.radius), fan.radius),
        _ => (Vec2::ZERO, 1.0),
    };
    let radii = if let Form::Basket(radii) = tray.form() { radii } else { Vec2::ONE };
    let (flower, lotus) = plan.middle.as_ref().map_or((1.0, 1.0), |it| (it.radius, it.lotus));
    constants(&[
        ("IS_RING", layout.is_ring().to_string()),
        ("ROWS", float(plan.slab.rows)),
        ("PANEL_CORNER", vec2f(vec2(panel.half_side, panel.inradius))),
        ("PANEL_RADIUS", float(panel.radius)),
        ("TO_CORNER", vec2f(corner.facing().0)),
        ("ARC_CENTRE", vec2f(corner.centre().xz() + corner.facing().to_world(to_arc))),
        ("ARC_RADIUS", float(arc_radius)),
        ("BASKET_CENTRE", vec2f(tray.centre().xz())),
        ("BASKET_RADII", vec2f(radii)),
        ("FLOWER", float(flower)),
        ("LOTUS", float(lotus)),
    ])
}

/// The measurements that no layout changes.
fn yard_source() -> String {
    constants(&[
        ("YARD", vec2f(YARD)),
        ("PANEL", float(inlay::PANEL)),
        ("STRIP", vec2f(inlay::STRIP)),
        ("BRICK", float(terrace::BRICK)),
        ("SCOOP", float(sand::SCOOP)),
        ("FALLING", float(shapes::FALLING)),
        ("TABLE_TOP", float(TABLE_TOP)),
        ("TRAY_RADIUS", float(TRAY_RADIUS)),
        ("LEAVES_IN_SPRIG", float(LEAVES_IN_SPRIG.into())),
        ("CANOPY", float(canopy::EXTENT)),
    ])
}

fn constants(values: &[(&str, String)]) -> String {
    values.iter().map(|(name, value)| format!("const {name} = {value};\n")).collect()
}

fn float(value: f32) -> String {
    format!("f32({value:?})")
}

fn vec2f(Vec2 { x, y }: Vec2) -> String {
    format!("vec2f({x:?}, {y:?})")
}

fn array(elements: impl Iterator<Item = String>) -> String {
    format!("array({})", elements.collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use naga::ShaderStage;
    use naga::back::glsl;
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::Shader::{
        Backdrop, Contact, Finished, Foreground, Overlay, Portrait, Present, Shadow,
    };
    use crate::Layout;
    use crate::passes::props::PROPS;

    #[test]
    fn the_material_of_every_prop_is_in_the_backdrop_shader() {
        let module = naga::front::wgsl::parse_str(&Backdrop(Layout::TWO_ROWS).source()).unwrap();
        for prop in PROPS {
            let (vertex, fragment, _) = prop.material;
            for (name, stage) in [(vertex, ShaderStage::Vertex), (fragment, ShaderStage::Fragment)]
            {
                let mut entries = module.entry_points.iter();
                assert!(entries.any(|entry| entry.name == name && entry.stage == stage), "{name}");
            }
        }
    }

    #[test]
    fn every_shader_is_valid_and_translates_for_webgl2() {
        let of_layouts = Layout::all()
            .flat_map(|layout| [Contact(layout), Backdrop(layout), Foreground(layout)]);
        for shader in of_layouts.chain([Shadow, Portrait, Present, Overlay, Finished]) {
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
