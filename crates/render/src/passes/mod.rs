//! The passes of a frame, in order: shadow, backdrop, contact, foreground, portrait, present, overlay,
//! finished. Each has its WGSL beside it.

mod actors;
mod backdrop;
mod canvas;
mod contact;
mod finished;
mod foreground;
mod globals;
mod meshes;
mod overlay;
mod patch;
mod pieces;
mod portrait;
mod present;
mod props;
mod quad;
mod shader;
mod shadow;
mod stand_in;

pub(crate) use backdrop::BackdropPass;
pub(crate) use canvas::Canvas;
pub(crate) use finished::FinishedFrame;
pub(crate) use foreground::ForegroundPass;
pub(crate) use globals::{Globals, Sizes};
pub(crate) use overlay::OverlayPass;
pub(crate) use patch::Edges;
pub(crate) use present::{PresentPass, Target};
pub(crate) use props::{Props, Remade};
pub(crate) use shadow::ShadowPass;

/// A frame that is being recorded, and what it has cost so far.
pub(crate) struct Frame<'a> {
    pub(crate) encoder: wgpu::CommandEncoder,
    pub(crate) globals: &'a Globals,
    pub(crate) cost: crate::Cost,
}

const SHADOW_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// Pictures kept for later hold sRGB values, which their shaders encode.
pub(crate) const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Every adapter supports four.
const SAMPLES: u32 = 4;

const DRAWN_AND_READ: wgpu::TextureUsages =
    wgpu::TextureUsages::RENDER_ATTACHMENT.union(wgpu::TextureUsages::TEXTURE_BINDING);
const FILTERABLE: wgpu::TextureSampleType = wgpu::TextureSampleType::Float { filterable: true };

/// A texture of bytes.
fn byte_map(
    gpu: &crate::Gpu,
    label: &str,
    size: [u32; 2],
    format: wgpu::TextureFormat,
    pixels: &[u8],
) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let map = gpu.texture(label, size, format, 1, usage);
    let bytes_per_row = Some(pixels.len() as u32 / size[1]);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
    gpu.queue.write_texture(map.texture().as_image_copy(), pixels, layout, map.texture().size());
    map
}

fn sampler(device: &wgpu::Device, compare: Option<wgpu::CompareFunction>) -> wgpu::Sampler {
    let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
    device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter,
        min_filter,
        compare,
        ..Default::default()
    })
}

fn filtering(sampler: &wgpu::Sampler) -> (wgpu::BindingType, wgpu::BindingResource<'_>) {
    (
        wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        wgpu::BindingResource::Sampler(sampler),
    )
}

/// Resources for a shader, bound in the order given.
struct Bindings {
    layout: wgpu::BindGroupLayout,
    group: wgpu::BindGroup,
}

impl Bindings {
    fn new(
        device: &wgpu::Device,
        visibility: wgpu::ShaderStages,
        resources: &[(wgpu::BindingType, wgpu::BindingResource<'_>)],
    ) -> Self {
        let (kinds, entries): (Vec<_>, Vec<_>) = (0..)
            .zip(resources.iter().cloned())
            .map(|(binding, (ty, resource))| {
                let kind = wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
                (kind, wgpu::BindGroupEntry { binding, resource })
            })
            .unzip();
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &kinds,
        });
        let descriptor =
            wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries };
        Self { group: device.create_bind_group(&descriptor), layout }
    }
}

fn sampled(
    view: &wgpu::TextureView,
    sample_type: wgpu::TextureSampleType,
) -> (wgpu::BindingType, wgpu::BindingResource<'_>) {
    let view_dimension = wgpu::TextureViewDimension::D2;
    let kind = wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false };
    (kind, wgpu::BindingResource::TextureView(view))
}

/// What differs between one pipeline and another.
struct Pipeline<'a> {
    module: &'a wgpu::ShaderModule,
    bindings: &'a [&'a Bindings],
    vertex: &'a str,
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    fragment: Option<(&'a str, wgpu::ColorTargetState)>,
    mode: DrawMode,
    samples: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum DrawMode {
    /// A strip for each instance, with no depth.
    Quads,
    /// Closed meshes, seen from outside.
    Solids,
    /// Meshes seen from either side.
    Sheets,
    /// Sheets that are only there as far as they are opaque.
    CutOuts,
    /// Sheets that hide nothing behind them.
    Glows,
    /// Sheets pushed back a little, so that they do not shade themselves.
    Casters,
}

impl Pipeline<'_> {
    fn build(self, device: &wgpu::Device) -> wgpu::RenderPipeline {
        let layouts: Vec<_> = self.bindings.iter().map(|bindings| Some(&bindings.layout)).collect();
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &layouts,
            ..Default::default()
        });
        let (entry_point, target) = self.fragment.unzip();
        let targets = [target];
        let has_depth = self.mode != DrawMode::Quads;
        let topology = if has_depth {
            wgpu::PrimitiveTopology::TriangleList
        } else {
            wgpu::PrimitiveTopology::TriangleStrip
        };
        let cull_mode = (self.mode == DrawMode::Solids).then_some(wgpu::Face::Back);
        let bias = match self.mode {
            DrawMode::Casters => wgpu::DepthBiasState { constant: 2, slope_scale: 2.5, clamp: 0.0 },
            _ => Default::default(),
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: entry_point.or(Some(self.vertex)),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: self.module,
                entry_point: Some(self.vertex),
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState { topology, cull_mode, ..Default::default() },
            depth_stencil: has_depth.then(|| wgpu::DepthStencilState {
                format: if self.mode == DrawMode::Casters { SHADOW_FORMAT } else { DEPTH_FORMAT },
                depth_write_enabled: Some(self.mode != DrawMode::Glows),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias,
            }),
            multisample: wgpu::MultisampleState {
                count: self.samples,
                alpha_to_coverage_enabled: self.mode == DrawMode::CutOuts,
                ..Default::default()
            },
            fragment: entry_point.map(|entry_point| wgpu::FragmentState {
                module: self.module,
                entry_point: Some(entry_point),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn color_attachment(
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPassColorAttachment<'_> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

fn cleared_depth(
    view: &wgpu::TextureView,
    store: wgpu::StoreOp,
) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}

/// Begins a pass without depth on so much of a target, from its top left corner.
fn begin_flat<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    (target, size): (&wgpu::TextureView, glam::UVec2),
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(color_attachment(target, load))],
        ..Default::default()
    });
    pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
    pass
}

fn bind<const N: usize>(pass: &mut wgpu::RenderPass<'_>, bindings: [&Bindings; N]) {
    for (index, bindings) in (0..).zip(bindings) {
        pass.set_bind_group(index, &bindings.group, &[]);
    }
}

/// Fills a buffer, after replacing it if it is too small.
fn upload(gpu: &crate::Gpu, buffer: &mut wgpu::Buffer, bytes: &[u8]) {
    if bytes.len() as u64 > buffer.size() {
        *buffer = gpu.buffer("instances", bytes.len() * 2, buffer.usage());
    }
    gpu.queue.write_buffer(buffer, 0, bytes);
}
