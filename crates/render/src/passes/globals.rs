//! What every shader knows about the frame.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec3, Vec4, vec3, vec4};

use super::{Bindings, writable_buffer};
use crate::{Color, Scene};

/// Towards the afternoon sun.
const SUN: Vec3 = vec3(-0.56, 0.76, -0.33);

/// The `Globals` of `globals.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view_projection: Mat4,
    sun_projection: Mat4,
    eye: Vec4,
    sun: Vec4,
    screen: Vec4,
    glows: [Vec4; 12],
}

pub(crate) struct Globals {
    buffer: wgpu::Buffer,
    pub(super) bindings: Bindings,
}

impl Globals {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        let buffer =
            writable_buffer(device, "globals", size_of::<Uniform>(), wgpu::BufferUsages::UNIFORM);
        let kind = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let resources = [(kind, buffer.as_entire_binding())];
        Self {
            bindings: Bindings::new(device, wgpu::ShaderStages::VERTEX_FRAGMENT, &resources),
            buffer,
        }
    }

    pub(crate) fn update(
        &self,
        queue: &wgpu::Queue,
        scene: &Scene,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
    ) {
        let sun = SUN.normalize();
        let sun_view = view::look_at_mat4(sun * 10.0, Vec3::ZERO, Vec3::Y);
        let encodes = f32::from(u8::from(format.has_srgb_suffix()));
        let uniform = Uniform {
            view_projection: scene.camera.view_projection(),
            sun_projection: directx::orthographic(-5.8, 5.8, -5.8, 5.8, 3.0, 19.0) * sun_view,
            eye: scene.camera.eye().extend(1.0),
            sun: sun.extend(0.0),
            screen: vec4(width as f32, height as f32, encodes, 0.0),
            glows: scene.glows.map(Color::linear),
        };
        queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&uniform));
    }
}
