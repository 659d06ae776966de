//! The lit scene, with multisampled edges.

use super::geometry::{Furniture, INSTANCES, VERTICES};
use super::shader::Shader;
use super::{
    Bindings, DEPTH_FORMAT, Geometry, Globals, Pipeline, cleared_depth, color_attachment, sampled,
    texture,
};
use crate::{Gpu, canopy};

/// Every adapter supports four.
const SAMPLES: u32 = 4;

pub(crate) struct WorldPass {
    maps: Bindings,
    stones: wgpu::RenderPipeline,
    furniture: [wgpu::RenderPipeline; Furniture::ALL.len()],
    /// Colour and depth, kept while the target's size stays the same.
    samples: Option<[wgpu::TextureView; 2]>,
}

impl WorldPass {
    pub(crate) fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        globals: &Globals,
        shadow: &wgpu::TextureView,
        contact: &wgpu::TextureView,
    ) -> Self {
        let maps = maps(gpu, shadow, contact);
        let module = Shader::World.compile(&gpu.device);
        let pipeline = |vertex, buffers, material| {
            Pipeline {
                module: &module,
                bindings: &[&globals.bindings, &maps],
                vertex,
                buffers,
                fragment: Some((material, format.into())),
                solid: Some(Default::default()),
                samples: SAMPLES,
            }
            .build(&gpu.device)
        };
        let material = |piece| match piece {
            Furniture::Board => "jackfruit_wood",
            Furniture::Trays => "bamboo",
            Furniture::Table => "rosewood",
            Furniture::Mat => "sedge",
            Furniture::Bricks => "brick",
        };
        Self {
            stones: pipeline("stones", &[VERTICES, INSTANCES], "stone"),
            furniture: Furniture::ALL
                .map(|piece| pipeline("furniture", &[VERTICES], material(piece))),
            maps,
            samples: None,
        }
    }

    pub(crate) fn draw(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        geometry: &Geometry,
        target: &wgpu::TextureView,
    ) {
        let size = target.texture().size();
        self.samples.take_if(|[color, _]| color.texture().size() != size);
        let [color, depth] = self.samples.get_or_insert_with(|| {
            [target.texture().format(), DEPTH_FORMAT].map(|format| {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
                texture(device, "samples", [size.width, size.height], format, SAMPLES, usage)
            })
        });
        let haze = wgpu::Color { r: 0.85, g: 0.76, b: 0.6, a: 1.0 };
        let mut attachment = color_attachment(color, wgpu::LoadOp::Clear(haze));
        attachment.resolve_target = Some(target);
        attachment.ops.store = wgpu::StoreOp::Discard;
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("world"),
            color_attachments: &[Some(attachment)],
            depth_stencil_attachment: Some(cleared_depth(depth, wgpu::StoreOp::Discard)),
            ..Default::default()
        });
        pass.set_bind_group(0, &globals.bindings.group, &[]);
        pass.set_bind_group(1, &self.maps.group, &[]);
        geometry.bind(&mut pass);
        pass.set_pipeline(&self.stones);
        geometry.draw_stones(&mut pass);
        for (piece, pipeline) in Furniture::ALL.into_iter().zip(&self.furniture) {
            pass.set_pipeline(pipeline);
            geometry.draw_furniture(&mut pass, piece);
        }
    }
}

fn maps(gpu: &Gpu, shadow: &wgpu::TextureView, contact: &wgpu::TextureView) -> Bindings {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let format = wgpu::TextureFormat::R8Unorm;
    let leaves = texture(&gpu.device, "canopy", [canopy::PIXELS; 2], format, 1, usage);
    gpu.queue.write_texture(
        leaves.texture().as_image_copy(),
        &canopy::sunlight(),
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(canopy::PIXELS), ..Default::default() },
        leaves.texture().size(),
    );
    let sampler = |address_mode, compare| {
        gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: address_mode,
            address_mode_v: address_mode,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare,
            ..Default::default()
        })
    };
    let comparing = sampler(wgpu::AddressMode::ClampToEdge, Some(wgpu::CompareFunction::LessEqual));
    let smooth = sampler(wgpu::AddressMode::MirrorRepeat, None);
    let bound =
        |kind, sampler| (wgpu::BindingType::Sampler(kind), wgpu::BindingResource::Sampler(sampler));
    let filterable = wgpu::TextureSampleType::Float { filterable: true };
    let resources = [
        sampled(shadow, wgpu::TextureSampleType::Depth),
        bound(wgpu::SamplerBindingType::Comparison, &comparing),
        sampled(contact, filterable),
        sampled(&leaves, filterable),
        bound(wgpu::SamplerBindingType::Filtering, &smooth),
    ];
    Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &resources)
}
