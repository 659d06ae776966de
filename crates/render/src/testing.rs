//! Scenes and parts of scenes that several modules' tests share.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec2};

use crate::{Actor, Board, Camera, Figurine, Hollow, Layout, Rect, Stone, StoneLook, Viewpoint};

pub(crate) const WINDOW: Vec2 = vec2(320.0, 240.0);

/// A view from high above, with every pit and tray in it.
pub(crate) fn camera(layout: Layout) -> Camera {
    let viewpoint = Viewpoint { around: 0.0, above: 1.2, distance: 17.0 };
    let subject = layout.outline().chain(layout.trays().iter().flat_map(|tray| tray.outline()));
    Camera::fit(viewpoint, subject, Rect::at(Vec2::ZERO, WINDOW).grown(-10.0), WINDOW)
}

/// Where a figurine sits at the middle of each side.
pub(crate) fn seats(layout: Layout) -> impl Iterator<Item = Vec2> {
    layout.pits().chunks(6).map(|side| side[2].beside(1.35).xz())
}

/// A ball of one colour that stands `at` a point. Each call makes a different figurine.
pub(crate) fn ball(rgb: u32, at: Vec3) -> Actor {
    let text = format!("[[lump]]\ncolor = {rgb}\nshapes = [{{ at = [0, 0.3, 0], radius = 0.3 }}]");
    Actor::new(Figurine::parse(&text).unwrap(), Affine3A::from_translation(at))
}

pub(crate) fn stone_in(board: Board, hollow: Hollow) -> Stone {
    Stone { look: StoneLook::small(0), pose: board.small_stone(hollow, 0, false) }
}

#[cfg(target_os = "linux")]
pub(crate) fn gpu(backends: wgpu::Backends) -> crate::Gpu {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    pollster::block_on(crate::Gpu::new(&instance, None)).expect("a graphics driver")
}
