//! The depth of everything as the sun sees it.

use super::geometry::{Furniture, INSTANCES, VERTICES};
use super::shader::Shader;
use super::{DEPTH_FORMAT, Geometry, Globals, Pipeline, cleared_depth, texture};

pub(super) const PIXELS: u32 = 1536;

pub(crate) struct ShadowPass {
    pub(crate) map: wgpu::TextureView,
    furniture: wgpu::RenderPipeline,
    stones: wgpu::RenderPipeline,
}

impl ShadowPass {
    pub(crate) fn new(device: &wgpu::Device, globals: &Globals) -> Self {
        let module = Shader::Shadow.compile(device);
        let pipeline = |vertex, buffers| {
            Pipeline {
                module: &module,
                bindings: &[&globals.bindings],
                vertex,
                buffers,
                fragment: None,
                solid: Some(wgpu::DepthBiasState { constant: 2, slope_scale: 2.5, clamp: 0.0 }),
                samples: 1,
            }
            .build(device)
        };
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        Self {
            map: texture(device, "shadow", [PIXELS; 2], DEPTH_FORMAT, 1, usage),
            furniture: pipeline("furniture", &[VERTICES]),
            stones: pipeline("stones", &[VERTICES, INSTANCES]),
        }
    }

    pub(crate) fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        geometry: &Geometry,
    ) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("shadow"),
            depth_stencil_attachment: Some(cleared_depth(&self.map, wgpu::StoreOp::Store)),
            ..Default::default()
        });
        pass.set_bind_group(0, &globals.bindings.group, &[]);
        geometry.bind(&mut pass);
        pass.set_pipeline(&self.stones);
        geometry.draw_stones(&mut pass);
        pass.set_pipeline(&self.furniture);
        for piece in [Furniture::Board, Furniture::Trays, Furniture::Table] {
            geometry.draw_furniture(&mut pass, piece);
        }
    }
}
