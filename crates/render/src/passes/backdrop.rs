//! All that stands still, lit and drawn once for each view of it.

use std::collections::HashMap;

use super::canvas::{Area, LARGEST_PATCH};
use super::meshes::VERTICES;
use super::props::{Material, Role};
use super::shader::Shader;
use super::{
    Bindings, Canvas, DrawMode, Edges, FILTERABLE, Frame, PICTURE_FORMAT, Pipeline, Props, SAMPLES,
    ShadowPass, bind, byte_map, sampled,
};
use crate::outlook::Outlook;
use crate::{Gpu, Layout, Scene, inlay};

pub(crate) struct BackdropPass {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    /// What the water shows.
    mirror: wgpu::TextureView,
    maps: Bindings,
    /// Each is built when it is first needed.
    pipelines: HashMap<Material, wgpu::RenderPipeline>,
}

impl BackdropPass {
    pub(crate) fn new(gpu: &Gpu, layout: Layout) -> Self {
        let grey = wgpu::TextureFormat::R8Unorm;
        let strip = byte_map(gpu, "inlay", inlay::STRIP_PIXELS, grey, &inlay::strip(layout));
        let panel = byte_map(gpu, "inlay", inlay::PANEL_PIXELS, grey, &inlay::panel(layout));
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let mirror = gpu.texture("mirror", LARGEST_PATCH.into(), PICTURE_FORMAT, 1, usage);
        let resources = [&strip, &mirror, &panel].map(|map| sampled(map, FILTERABLE));
        Self {
            device: gpu.device.clone(),
            module: Shader::Backdrop(layout).compile(&gpu.device),
            maps: Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &resources),
            mirror,
            pipelines: HashMap::new(),
        }
    }

    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        (canvas, shadow, props): (&Canvas, &ShadowPass, &Props),
        scene: &Scene,
    ) {
        let Frame { encoder, globals, cost } = frame;
        for (prop, _) in props.all() {
            self.build(prop.material, [&globals.table, shadow.bindings()]);
        }
        let mut paint = |texture, size, camera_for: &dyn Fn(Role) -> Option<_>| {
            canvas.paint(encoder, texture, (Area::whole(size), Edges::Smooth), |pass, _| {
                for (prop, mesh) in props.all() {
                    let Some(camera) = camera_for(prop.role) else { continue };
                    pass.set_pipeline(&self.pipelines[&prop.material]);
                    bind(pass, [camera, shadow.bindings(), &self.maps]);
                    mesh.draw(pass, 0..1, cost);
                }
            });
        };
        if scene.shown_place().water().is_some() {
            let mirrored = |role| (role == Role::Mirrored).then_some(&globals.mirror);
            paint(&self.mirror, canvas.rough_size(), &mirrored);
        }
        let is_mat_whole = Outlook::of(scene).mat == scene.layout.plan().mat;
        paint(canvas.backdrop(), canvas.picture_size(), &|role| match role {
            Role::Carved(_) | Role::Furniture | Role::Mat => Some(&globals.table),
            Role::OnMat => is_mat_whole.then_some(&globals.table),
            Role::Mirrored | Role::Beyond => Some(&globals.place),
        });
    }

    fn build(&mut self, material: Material, [globals, lighting]: [&Bindings; 2]) {
        self.pipelines.entry(material).or_insert_with(|| {
            let (vertex, fragment, mode) = material;
            let blend = (mode == DrawMode::Glows).then_some(wgpu::BlendState::ALPHA_BLENDING);
            let target = wgpu::ColorTargetState { blend, ..PICTURE_FORMAT.into() };
            Pipeline {
                module: &self.module,
                bindings: &[globals, lighting, &self.maps],
                vertex,
                buffers: &[VERTICES],
                fragment: Some((fragment, target)),
                mode,
                samples: SAMPLES,
            }
            .build(&self.device)
        });
    }
}
