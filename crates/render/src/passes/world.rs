//! The lit scene.

use std::collections::HashMap;

use glam::{Affine3A, Vec2, vec2};

use super::geometry::{INSTANCES, Model, VERTICES};
use super::pieces::{Material, Piece};
use super::shader::Shader;
use super::{
    Bindings, ContactPass, Drawing, FILTERABLE, Geometry, Globals, PICTURE_FORMAT, Pipeline,
    SAMPLES, ShadowPass, filtering, grey_map, sampled, sampler,
};
use crate::models::BRICKS;
use crate::{Cost, Gpu, Rect, Scene, inlay};

/// Nothing of the yard but its bricks and the hat is this near the board.
const CLEARING: f32 = 11.5;
const STONES: Material = ("stones", "stone", Drawing::Solids);
const FIGURE: Material = ("figure", "ware", Drawing::Solids);

pub(crate) struct WorldPass {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    inlay: wgpu::TextureView,
    maps: Bindings,
    /// Each is built when it is first needed.
    pipelines: HashMap<Material, wgpu::RenderPipeline>,
}

impl WorldPass {
    pub(crate) fn new(gpu: &Gpu, shadow: &ShadowPass, contact: &ContactPass) -> Self {
        let inlay = grey_map(gpu, "inlay", inlay::PIXELS, &inlay::pattern());
        Self {
            device: gpu.device.clone(),
            module: Shader::World.compile(&gpu.device),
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
        let shows = |model: &Model, place| {
            Rect::bounding(model.corners(place).map(|corner| scene.camera.project(corner)))
                .overlaps(seen)
        };
        if let Some((figure, (_, place))) = geometry.figure().zip(scene.figure.as_ref())
            && shows(figure, *place)
        {
            pass.set_pipeline(self.pipeline(FIGURE, globals));
            figure.draw(pass, 0..1, cost);
        }
        let in_clearing = |corner: Vec2| {
            let ground = scene.camera.at_height(corner, BRICKS + scene.board.yard_lift());
            ground.is_some_and(|ground| ground.length() < CLEARING)
        };
        let corners =
            [seen.min, seen.max, vec2(seen.min.x, seen.max.y), vec2(seen.max.x, seen.min.y)];
        for piece in Piece::in_view(scene, !corners.into_iter().all(in_clearing)) {
            let model = geometry.piece(piece);
            // Only what is near the board is sure to be wholly in front of the camera.
            if !Piece::near(scene.board).contains(&piece) || shows(model, Affine3A::IDENTITY) {
                pass.set_pipeline(self.pipeline(piece.material(), globals));
                model.draw(pass, 0..1, cost);
            }
        }
    }

    fn pipeline(&mut self, material: Material, globals: &Globals) -> &wgpu::RenderPipeline {
        self.pipelines.entry(material).or_insert_with(|| {
            let (vertex, fragment, drawing) = material;
            let blend = (drawing == Drawing::Glows).then_some(wgpu::BlendState::ALPHA_BLENDING);
            Pipeline {
                module: &self.module,
                bindings: &[&globals.bindings, &self.maps],
                vertex,
                buffers: if material == STONES { &[VERTICES, INSTANCES] } else { &[VERTICES] },
                fragment: Some((
                    fragment,
                    wgpu::ColorTargetState { blend, ..PICTURE_FORMAT.into() },
                )),
                drawing,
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
