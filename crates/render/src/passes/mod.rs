//! The passes of a frame, in order: shadow, contact, world, portrait, present, overlay, decode. Each
//! has its WGSL beside it.

mod canvas;
mod contact;
mod decode;
mod geometry;
mod globals;
mod overlay;
mod portrait;
mod present;
mod props;
mod shader;
mod shadow;
mod world;

pub(crate) use canvas::Canvas;
pub(crate) use contact::ContactPass;
pub(crate) use decode::DecodePass;
pub(crate) use geometry::Geometry;
pub(crate) use globals::Globals;
pub(crate) use overlay::OverlayPass;
pub(crate) use present::PresentPass;
pub(crate) use shadow::ShadowPass;
pub(crate) use world::WorldPass;

const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// Pictures kept for later hold sRGB values, which their shaders encode.
pub(crate) const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Every adapter supports four.
const SAMPLES: u32 = 4;

const DRAWN_AND_READ: wgpu::TextureUsages =
    wgpu::TextureUsages::RENDER_ATTACHMENT.union(wgpu::TextureUsages::TEXTURE_BINDING);
const FILTERABLE: wgpu::TextureSampleType = wgpu::TextureSampleType::Float { filterable: true };

/// A texture of one byte a pixel.
fn grey_map(gpu: &crate::Gpu, label: &str, size: [u32; 2], pixels: &[u8]) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let map = gpu.texture(label, size, wgpu::TextureFormat::R8Unorm, 1, usage);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size[0]), ..Default::default() };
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
                format: DEPTH_FORMAT,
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

/// Begins a pass by covering so much of the target, from its top left corner, with one quad.
fn fill<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    (target, size): (&wgpu::TextureView, glam::UVec2),
    pipeline: &wgpu::RenderPipeline,
    bindings: [&Bindings; 2],
    cost: &mut crate::Cost,
) -> wgpu::RenderPass<'a> {
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(color_attachment(
            target,
            wgpu::LoadOp::Clear(wgpu::Color::BLACK),
        ))],
        ..Default::default()
    });
    pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
    pass.set_pipeline(pipeline);
    for (index, bindings) in (0..).zip(bindings) {
        pass.set_bind_group(index, &bindings.group, &[]);
    }
    pass.draw(0..4, 0..1);
    cost.add_call(2);
    pass
}
