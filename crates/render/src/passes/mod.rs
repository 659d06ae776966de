//! The passes of a frame, in order: shadow, contact, world, overlay. Each has its WGSL beside it.

mod contact;
mod geometry;
mod globals;
mod overlay;
mod shader;
mod shadow;
mod world;

pub(crate) use contact::ContactPass;
pub(crate) use geometry::Geometry;
pub(crate) use globals::Globals;
pub(crate) use overlay::OverlayPass;
pub(crate) use shadow::ShadowPass;
pub(crate) use world::WorldPass;

const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub(crate) fn texture(
    device: &wgpu::Device,
    label: &str,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    sample_count: u32,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    };
    device.create_texture(&descriptor).create_view(&Default::default())
}

fn writable_buffer(
    device: &wgpu::Device,
    label: &str,
    bytes: usize,
    usage: wgpu::BufferUsages,
) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size: bytes as u64,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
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
    /// Solids are triangles, tested for depth with this bias. Anything else is a strip of quads.
    solid: Option<wgpu::DepthBiasState>,
    samples: u32,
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
        let (topology, cull_mode) = match self.solid {
            Some(_) => (wgpu::PrimitiveTopology::TriangleList, Some(wgpu::Face::Back)),
            None => (wgpu::PrimitiveTopology::TriangleStrip, None),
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
            depth_stencil: self.solid.map(|bias| wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias,
            }),
            multisample: wgpu::MultisampleState { count: self.samples, ..Default::default() },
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
