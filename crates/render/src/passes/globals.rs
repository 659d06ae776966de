//! What every shader knows about the frame.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, UVec2, Vec3, Vec4, vec3};

use super::Bindings;
use super::canvas::LARGEST_PATCH;
use crate::layout::MAX_HOLLOWS;
use crate::models::ground::WATER;
use crate::outlook::Outlook;
use crate::{Board, Color, Gpu, Scene};

/// So many of a place's lanterns light what is near them.
pub(super) const MAX_LAMPS: usize = 8;

/// Of the part of a place that the coarse shadow map takes in.
pub(super) const YARD_MIDDLE: Vec3 = vec3(5.0, 0.0, -26.0);
pub(super) const YARD_REACH: f32 = 42.0;

/// Anything nearer would be drawn at the table's depths, and the ground never is.
const NEAREST_IN_PLACE: f32 = 0.6;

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
    warmth: Vec4,
    water: Vec4,
    mat: Vec4,
    screen: Vec4,
    canvas: Vec4,
    to_clip: Vec4,
    glows: [Vec4; MAX_HOLLOWS],
    lamps: [Vec4; MAX_LAMPS],
}

/// In pixels.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub(crate) target: UVec2,
    pub(crate) is_upside_down: bool,
    pub(crate) picture: UVec2,
    /// Of the picture's texture.
    pub(crate) room: UVec2,
    pub(crate) mirror: UVec2,
}

/// One set for each camera.
pub(crate) struct Globals {
    queue: wgpu::Queue,
    buffers: [wgpu::Buffer; 3],
    pub(super) table: Bindings,
    pub(super) place: Bindings,
    /// The place's camera, from under the water.
    pub(super) mirror: Bindings,
}

impl Globals {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let buffers = [(); 3]
            .map(|()| gpu.buffer("globals", size_of::<Uniform>(), wgpu::BufferUsages::UNIFORM));
        let kind = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let [table, place, mirror] = buffers.each_ref().map(|buffer| {
            let resources = [(kind, buffer.as_entire_binding())];
            Bindings::new(&gpu.device, wgpu::ShaderStages::VERTEX_FRAGMENT, &resources)
        });
        Self { queue: gpu.queue.clone(), buffers, table, place, mirror }
    }

    /// For a new backdrop. It takes effect for the whole of the next submission.
    pub(crate) fn update(&self, scene: &Scene, lamps: &[Vec3], sizes: Sizes) {
        let Outlook { camera, lift, mat } = Outlook::of(scene);
        let mut table = Uniform::of(scene, sizes);
        (table.mat.x, table.mat.y) = mat.into();
        // Whatever the cameras, the table is in front of the place: each has half of the depths.
        let half = |from: f32| {
            Mat4::from_translation(Vec3::Z * from) * Mat4::from_scale(vec3(1.0, 1.0, 0.5))
        };
        table.view_projection = half(0.0) * table.view_projection;
        let view_projection = half(0.5) * camera.view_projection(NEAREST_IN_PLACE);
        let place = Uniform { view_projection, eye: camera.eye().extend(lift), ..table };

        let flip = Mat4::from_scale(vec3(1.0, -1.0, 1.0));
        let under = Mat4::from_translation(Vec3::Y * 2.0 * (WATER + lift)) * flip;
        // Turned over once more on the screen, so that triangles still face the same way.
        let view_projection = flip * view_projection * under;
        let eye = under.transform_point3(camera.eye()).extend(lift);
        let mirror = Uniform { view_projection, eye, ..place };

        let lit = if scene.light().is_dusk { &lamps[..lamps.len().min(MAX_LAMPS)] } else { &[] };
        for (buffer, mut uniform) in self.buffers.iter().zip([table, place, mirror]) {
            uniform.water.w = lit.len() as f32;
            for (slot, &lamp) in uniform.lamps.iter_mut().zip(lit) {
                *slot = (lamp + Vec3::Y * uniform.eye.w).extend(1.0);
            }
            self.queue.write_buffer(buffer, 0, bytemuck::bytes_of(&uniform));
        }
    }

    /// They are all that changes over a kept backdrop.
    pub(crate) fn update_glows(&self, scene: &Scene) {
        let offset = std::mem::offset_of!(Uniform, glows) as u64;
        self.queue.write_buffer(&self.buffers[0], offset, bytemuck::bytes_of(&glows(scene)));
    }
}

fn glows(scene: &Scene) -> [Vec4; MAX_HOLLOWS] {
    scene.hollow_glows().map(Color::linear)
}

impl Uniform {
    fn of(scene: &Scene, sizes: Sizes) -> Self {
        let light = scene.light();
        let sun_view = |centre: Vec3, reach: f32| {
            let view = view::look_at_mat4(centre + light.direction * reach * 2.0, centre, Vec3::Y);
            directx::orthographic(-reach, reach, -reach, reach, 0.0, reach * 4.0) * view
        };
        let water = scene.shown_place().water();
        let up = if sizes.is_upside_down { -1.0 } else { 1.0 };
        let warmth = light.sun / light.sky;
        Self {
            view_projection: scene.camera.view_projection(scene.camera.viewpoint().distance / 4.0),
            near_sun: sun_view(Vec3::ZERO, scene.layout.plan().shadow_radius),
            yard_sun: sun_view(YARD_MIDDLE, YARD_REACH),
            eye: scene.camera.eye().extend(scene.board.yard_lift()),
            sun: light.direction.extend(1.0 / scene.quality.shadow_pixels() as f32),
            sunlight: light.sun.extend(light.is_dusk.into()),
            skylight: light.sky.extend(scene.breeze),
            bounce: light.bounce.extend((scene.board == Board::Wood).into()),
            haze: light.haze.extend(light.visibility),
            zenith: light.zenith.extend(scene.high_contrast.into()),
            warmth: (warmth / warmth.y).extend(water.map_or(0.0, |it| it.mirror)),
            water: Color::hex(water.map_or(0, |it| it.color)).linear(),
            mat: Vec4::new(0.0, 0.0, light.clouds, (scene.board == Board::Sand).into()),
            screen: (sizes.target.as_vec2(), sizes.mirror.as_vec2() / LARGEST_PATCH.as_vec2())
                .into(),
            canvas: (sizes.picture.as_vec2(), sizes.room.as_vec2()).into(),
            to_clip: Vec4::new(2.0, -2.0 * up, -1.0, up),
            glows: glows(scene),
            lamps: [Vec4::ZERO; MAX_LAMPS],
        }
    }
}
