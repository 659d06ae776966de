//! The lit scene.

use std::collections::HashMap;

use glam::{Affine3A, Vec2, vec2};

use super::geometry::{ACTOR_INSTANCES, GpuMesh, STONE_INSTANCES, VERTICES};
use super::props::{Material, Scenery, Zone};
use super::shader::Shader;
use super::{
    Bindings, ContactPass, DrawMode, FILTERABLE, Geometry, Globals, PICTURE_FORMAT, Pipeline,
    SAMPLES, ShadowPass, filtering, grey_map, sampled, sampler,
};
use crate::models::BRICKS;
use crate::{Cost, Gpu, Layout, Rect, Scene, inlay};

/// No prop of [`Zone::Yard`] is this near the middle of the board.
const CLEARING: f32 = 11.5;
const STONES: Material = ("stones", "stone", DrawMode::Solids);
const ACTORS: Material = ("actors", "ware", DrawMode::Solids);

pub(crate) struct WorldPass {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    inlay: wgpu::TextureView,
    maps: Bindings,
    /// Each is built when it is first needed.
    pipelines: HashMap<Material, wgpu::RenderPipeline>,
}

impl WorldPass {
    pub(crate) fn new(
        gpu: &Gpu,
        shadow: &ShadowPass,
        contact: &ContactPass,
        layout: Layout,
    ) -> Self {
        let inlay = grey_map(gpu, "inlay", inlay::PIXELS, &inlay::pattern(layout));
        Self {
            device: gpu.device.clone(),
            module: Shader::World(layout).compile(&gpu.device),
            maps: maps(&gpu.device, shadow, contact, &inlay),
            inlay,
            pipelines: HashMap::new(),
        }
    }

    pub(crate) fn use_maps(&mut self, shadow: &ShadowPass, contact: &ContactPass) {
        self.maps = maps(&self.device, shadow, contact, &self.inlay);
    }

    /// `seen` is the part of the picture that the pass covers, from 0 to 1 each way.
    pub(crate) fn draw(
        &mut self,
        pass: &mut wgpu::RenderPass<'_>,
        globals: &Globals,
        geometry: &mut Geometry,
        scene: &Scene,
        seen: Rect,
        cost: &mut Cost,
    ) {
        pass.set_bind_group(0, &globals.bindings.group, &[]);
        pass.set_bind_group(1, &self.maps.group, &[]);
        pass.set_pipeline(self.pipeline(STONES, globals));
        geometry.draw_stones(pass, cost);
        let window = scene.camera.window();
        let seen = Rect { min: seen.min * window, max: seen.max * window };
        let shows = |mesh: &GpuMesh, place| {
            Rect::bounding(mesh.corners(place).map(|corner| scene.camera.project(corner)))
                .overlaps(seen)
        };
        if geometry.has_actors() {
            pass.set_pipeline(self.pipeline(ACTORS, globals));
            geometry.draw_actors(pass, shows, cost);
        }
        let in_clearing = |corner: Vec2| {
            let ground = scene.camera.at_height(corner, BRICKS + scene.board.yard_lift());
            ground.is_some_and(|ground| ground.length() < CLEARING)
        };
        let corners =
            [seen.min, seen.max, vec2(seen.min.x, seen.max.y), vec2(seen.max.x, seen.min.y)];
        let sees_yard = !corners.into_iter().all(in_clearing);
        let scenery = Scenery::of(scene);
        for (row, prop) in scenery.props() {
            let is_in_view = match prop.zone {
                // A box can be projected only if it is wholly in front of the camera, as these are.
                Zone::Table => shows(geometry.prop(row, scenery), Affine3A::IDENTITY),
                Zone::Clearing => true,
                Zone::Yard => sees_yard,
            };
            if is_in_view {
                pass.set_pipeline(self.pipeline(prop.material, globals));
                geometry.prop(row, scenery).draw(pass, 0..1, cost);
            }
        }
    }

    fn pipeline(&mut self, material: Material, globals: &Globals) -> &wgpu::RenderPipeline {
        self.pipelines.entry(material).or_insert_with(|| {
            let (vertex, fragment, mode) = material;
            let blend = (mode == DrawMode::Glows).then_some(wgpu::BlendState::ALPHA_BLENDING);
            Pipeline {
                module: &self.module,
                bindings: &[&globals.bindings, &self.maps],
                vertex,
                buffers: match material {
                    STONES => &[VERTICES, STONE_INSTANCES],
                    ACTORS => &[VERTICES, ACTOR_INSTANCES],
                    _ => &[VERTICES],
                },
                fragment: Some((
                    fragment,
                    wgpu::ColorTargetState { blend, ..PICTURE_FORMAT.into() },
                )),
                mode,
                samples: SAMPLES,
            }
            .build(&self.device)
        })
    }
}

fn maps(
    device: &wgpu::Device,
    shadow: &ShadowPass,
    contact: &ContactPass,
    inlay: &wgpu::TextureView,
) -> Bindings {
    let (comparing, smooth) =
        (sampler(device, Some(wgpu::CompareFunction::LessEqual)), sampler(device, None));
    let resources = [
        sampled(&shadow.near_map, wgpu::TextureSampleType::Depth),
        sampled(&shadow.yard_map, wgpu::TextureSampleType::Depth),
        (
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
            wgpu::BindingResource::Sampler(&comparing),
        ),
        sampled(&contact.map, FILTERABLE),
        sampled(&shadow.canopy, FILTERABLE),
        sampled(inlay, FILTERABLE),
        filtering(&smooth),
    ];
    Bindings::new(device, wgpu::ShaderStages::FRAGMENT, &resources)
}
