//! What the sun sees: the furniture, the place and the leaves when the scenery changes, and the
//! pieces whenever they are drawn.

use super::meshes::VERTICES;
use super::pieces::{Group, Pieces, STONE_INSTANCES};
use super::props::Shadow;
use super::shader::Shader;
use super::{
    Bindings, DRAWN_AND_READ, DrawMode, FILTERABLE, Frame, Globals, Pipeline, Props, SHADOW_FORMAT,
    byte_map, cleared_depth, filtering, sampled, sampler,
};
use crate::{Gpu, Quality, canopy};

struct Maps {
    near: wgpu::TextureView,
    yard: wgpu::TextureView,
    moving: wgpu::TextureView,
    /// Those of `lighting.wgsl`.
    bindings: Bindings,
}

impl Maps {
    fn new(gpu: &Gpu, pixels: u32, canopy_pixels: u32, canopy: &[[u8; 2]]) -> Self {
        // The pieces' map is read only once for a pixel, so it is coarser to be as soft.
        let [near, yard, moving] = [pixels, pixels, (pixels * 5).div_ceil(8)]
            .map(|side| gpu.texture("shadow", [side; 2], SHADOW_FORMAT, 1, DRAWN_AND_READ));
        let format = wgpu::TextureFormat::Rg8Unorm;
        let canopy = byte_map(gpu, "canopy", [canopy_pixels; 2], format, canopy.as_flattened());
        let comparing = sampler(&gpu.device, Some(wgpu::CompareFunction::LessEqual));
        let smooth = sampler(&gpu.device, None);
        let resources = [
            sampled(&near, wgpu::TextureSampleType::Depth),
            sampled(&yard, wgpu::TextureSampleType::Depth),
            (
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
                wgpu::BindingResource::Sampler(&comparing),
            ),
            sampled(&canopy, FILTERABLE),
            filtering(&smooth),
        ];
        let bindings = Bindings::new(&gpu.device, wgpu::ShaderStages::VERTEX_FRAGMENT, &resources);
        Self { near, yard, moving, bindings }
    }
}

pub(crate) struct ShadowPass {
    gpu: Gpu,
    maps: Maps,
    near: wgpu::RenderPipeline,
    stones: wgpu::RenderPipeline,
    yard: wgpu::RenderPipeline,
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    map: &wgpu::TextureView,
    globals: &Globals,
) -> wgpu::RenderPass<'a> {
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some("shadow"),
        depth_stencil_attachment: Some(cleared_depth(map, wgpu::StoreOp::Store)),
        ..Default::default()
    });
    pass.set_bind_group(0, &globals.table.group, &[]);
    pass
}

impl ShadowPass {
    pub(crate) fn new(gpu: &Gpu, globals: &Globals) -> Self {
        let module = Shader::Shadow.compile(&gpu.device);
        let pipeline = |vertex, buffers| {
            let (bindings, mode) = (&[&globals.table], DrawMode::Casters);
            Pipeline {
                module: &module,
                bindings,
                vertex,
                buffers,
                fragment: None,
                mode,
                samples: 1,
            }
            .build(&gpu.device)
        };
        Self {
            gpu: gpu.clone(),
            maps: Maps::new(gpu, 1, 1, &[[255; 2]]),
            near: pipeline("near", &[VERTICES]),
            stones: pipeline("stones", &[VERTICES, STONE_INSTANCES]),
            yard: pipeline("yard", &[VERTICES]),
        }
    }

    pub(super) const fn bindings(&self) -> &Bindings {
        &self.maps.bindings
    }

    pub(super) const fn moving_map(&self) -> &wgpu::TextureView {
        &self.maps.moving
    }

    /// Makes new maps of all that stands still.
    pub(crate) fn draw_props(
        &mut self,
        frame: &mut Frame<'_>,
        props: &Props,
        canopy: &[[u8; 2]],
        quality: Quality,
    ) {
        self.maps = Maps::new(&self.gpu, quality.shadow_pixels(), canopy::PIXELS, canopy);
        for (shadow, map, pipeline) in [
            (Shadow::Near, &self.maps.near, &self.near),
            (Shadow::Yard, &self.maps.yard, &self.yard),
        ] {
            let mut pass = begin(&mut frame.encoder, map, frame.globals);
            pass.set_pipeline(pipeline);
            for (_, mesh) in props.all().filter(|(prop, _)| prop.shadow == shadow) {
                mesh.draw_caster(&mut pass, &mut frame.cost);
            }
        }
    }

    pub(super) fn draw_pieces(&self, frame: &mut Frame<'_>, pieces: &Pieces, group: &Group) {
        let mut pass = begin(&mut frame.encoder, &self.maps.moving, frame.globals);
        pass.set_pipeline(&self.stones);
        pieces.draw_stone_shadows(&mut pass, group, &mut frame.cost);
        pass.set_pipeline(&self.near);
        pieces.draw_actor_shadows(&mut pass, group, &mut frame.cost);
    }
}
