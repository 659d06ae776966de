//! What every shader knows about the frame.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, UVec2, Vec3, Vec4, vec3, vec4};

use super::Bindings;
use crate::layout::MAX_HOLLOWS;
use crate::{Board, Color, Gpu, Scene, TimeOfDay};

/// The `Globals` of `globals.wgsl`, which says what each field holds.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view_projection: Mat4,
    near_sun: Mat4,
    yard_sun: Mat4,
    eye: Vec4,
    sun: Vec4,
    sunlight: Vec4,
    skylight: Vec4,
    bounce: Vec4,
    haze: Vec4,
    zenith: Vec4,
    screen: Vec4,
    canvas: Vec4,
    glows: [Vec4; MAX_HOLLOWS],
}

pub(crate) struct Globals {
    queue: wgpu::Queue,
    buffer: wgpu::Buffer,
    pub(super) bindings: Bindings,
}

impl Globals {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let buffer = gpu.buffer("globals", size_of::<Uniform>(), wgpu::BufferUsages::UNIFORM);
        let kind = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let resources = [(kind, buffer.as_entire_binding())];
        let bindings = Bindings::new(&gpu.device, wgpu::ShaderStages::VERTEX_FRAGMENT, &resources);
        Self { queue: gpu.queue.clone(), buffer, bindings }
    }

    /// It takes effect for the whole of the next submission.
    pub(crate) fn update(&self, scene: &Scene, target: UVec2, shown: UVec2, canvas: UVec2) {
        let light = scene.time.light();
        let sun_view = |centre: Vec3, reach: f32| {
            let view = view::look_at_mat4(centre + light.direction * reach * 2.0, centre, Vec3::Y);
            directx::orthographic(-reach, reach, -reach, reach, 0.0, reach * 4.0) * view
        };
        let uniform = Uniform {
            view_projection: scene.camera.view_projection(),
            near_sun: sun_view(Vec3::ZERO, scene.layout.plan().shadow_radius),
            yard_sun: sun_view(vec3(5.0, 0.0, -26.0), 42.0),
            eye: scene.camera.eye().extend(scene.board.yard_lift()),
            sun: light.direction.extend(1.0 / scene.quality.shadow_pixels() as f32),
            sunlight: light.sun.extend((scene.time == TimeOfDay::Evening).into()),
            skylight: light.sky.extend(scene.breeze),
            bounce: light.bounce.extend((scene.board == Board::Wood).into()),
            haze: light.haze.extend(light.visibility),
            zenith: light.zenith.extend(scene.high_contrast.into()),
            screen: vec4(target.x as f32, target.y as f32, 0.0, 0.0),
            canvas: (shown.as_vec2(), canvas.as_vec2()).into(),
            glows: scene.hollow_glows().map(Color::linear),
        };
        self.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&uniform));
    }
}
