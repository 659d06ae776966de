//! What actors and layouts look like on a real adapter, and what its targets cost.

use glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3};

use super::{Target, Way};
use crate::layout::TABLE_TOP;
use crate::testing::{WINDOW, ball, camera, gpu, seats, stone_in};
use crate::{
    Actor, Board, Camera, Color, Gpu, Layout, Overlay, Quality, Rect, Renderer, Scene, Shape,
};

fn renderer(gpu: &Gpu) -> Renderer {
    Renderer::new(gpu, wgpu::TextureFormat::Rgba8Unorm)
}

fn scene(layout: Layout) -> Scene {
    Scene { layout, quality: Quality::Low, ..Scene::new(camera(layout)) }
}

fn picture(renderer: &mut Renderer, scene: &Scene) -> Vec<u8> {
    renderer.picture(scene, &Overlay::new(1.0), WINDOW.as_uvec2().into()).expect("a picture")
}

/// Red, green and blue where a point of the scene appears.
fn color_at(picture: &[u8], scene: &Scene, point: Vec3) -> Vec3 {
    let pixel = scene.camera.project(point).as_uvec2();
    let [red, green, blue, _] =
        picture.as_chunks().0[(pixel.y * WINDOW.x as u32 + pixel.x) as usize];
    vec3(red.into(), green.into(), blue.into())
}

fn is_blue(color: Vec3) -> bool {
    color.z > color.x + 40.0
}

/// The centre of a pixel, for each of its channels that differs clearly between two pictures.
fn differences(a: &[u8], b: &[u8]) -> Vec<Vec2> {
    let width = WINDOW.x as usize;
    let changed = a.iter().zip(b).enumerate().filter(|(_, (a, b))| a.abs_diff(**b) > 8);
    changed
        .map(|(byte, _)| vec2((byte / 4 % width) as f32, (byte / 4 / width) as f32) + 0.5)
        .collect()
}

/// Whether two pictures differ only as the edges of a patch can make them.
fn are_alike(a: &[u8], b: &[u8]) -> bool {
    differences(a, b).len() < 30
}

#[test]
#[ignore = "needs Vulkan and OpenGL drivers; `cargo xtask test` runs it"]
fn every_actor_is_drawn_and_casts_a_shadow() {
    // More than the buffers first have room for, and every other one with the same figurine.
    let feet = [-2.0, -1.0, 0.0, 1.0, 2.0].map(|x| vec3(x * 1.1 + 0.5, TABLE_TOP, 2.0));
    let mut actors = feet.map(|at| ball(0x0000ff, at));
    actors[2].figurine = actors[0].figurine.clone();
    actors[4].figurine = actors[0].figurine.clone();
    for backends in [wgpu::Backends::VULKAN, wgpu::Backends::GL] {
        let (mut renderer, mut scene) = (renderer(&gpu(backends)), scene(Layout::TWO_ROWS));
        let bare = picture(&mut renderer, &scene);
        scene.actors = actors.to_vec();
        let drawn = picture(&mut renderer, &scene);
        for foot in feet {
            assert!(is_blue(color_at(&drawn, &scene, foot + Vec3::Y * 0.3)), "{backends:?} {foot}");
            // The afternoon sun is on the left. This is beyond the ball and its contact shadow.
            let shaded = foot + vec3(0.5, 0.0, -0.15);
            let [before, after] = [&bare, &drawn].map(|picture| color_at(picture, &scene, shaded));
            assert!(after.x < before.x * 0.85, "{backends:?} {foot}: {before} to {after}");
        }

        let Actor { figurine, placement, .. } = scene.actors.pop().unwrap();
        scene.figure = Some((figurine, placement));
        assert!(picture(&mut renderer, &scene) == drawn, "{backends:?}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn moving_actors_makes_no_mesh_and_leaves_no_trace() {
    let gpu = gpu(wgpu::Backends::VULKAN);
    let (mut patching, mut scene) = (renderer(&gpu), scene(Layout::TWO_ROWS));
    scene.actors = [-1.5, 0.0, 1.5].map(|x| ball(0x0000ff, vec3(x, TABLE_TOP, 2.0))).into();
    picture(&mut patching, &scene);
    scene.actors.remove(0);
    scene.actors[1].placement.translation.x += 1.0;
    let patched = picture(&mut patching, &scene);
    assert_eq!(patching.last_cost().allocations, 0);
    assert!(are_alike(&patched, &picture(&mut renderer(&gpu), &scene)));
}

#[test]
#[ignore = "needs Vulkan and OpenGL drivers; `cargo xtask test` runs it"]
fn moving_at_every_seat_of_a_ring_leaves_no_trace() {
    for backends in [wgpu::Backends::VULKAN, wgpu::Backends::GL] {
        let gpu = gpu(backends);
        for (layout, board) in [(Layout::TRIANGLE, Board::Sand), (Layout::SQUARE, Board::Wood)] {
            let (mut patching, mut scene) = (renderer(&gpu), Scene { board, ..scene(layout) });
            let feet = || seats(layout).map(|at| vec3(at.x, board.surround(), at.y));
            let frame = Rect::at(Vec2::ZERO, WINDOW).grown(-20.0);
            scene.camera = Camera::fit(scene.camera.viewpoint(), feet(), frame, WINDOW);
            scene.actors = feet().map(|at| ball(0x0000ff, at)).collect();
            scene.stones = vec![stone_in(board, layout.trays()[1])];
            picture(&mut patching, &scene);
            scene.actors.iter_mut().for_each(|actor| actor.placement.translation.y += 0.3);
            scene.stones[0] = stone_in(board, layout.pits()[11]);
            let patched = picture(&mut patching, &scene);
            assert_eq!(patching.last_cost().allocations, 0);
            assert!(are_alike(&patched, &picture(&mut renderer(&gpu), &scene)), "{layout:?}");
            for foot in feet() {
                assert!(is_blue(color_at(&patched, &scene, foot + Vec3::Y * 0.6)), "{foot}");
            }
        }
    }
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn the_picture_follows_the_layout() {
    let mut renderer = renderer(&gpu(wgpu::Backends::VULKAN));
    let first = picture(&mut renderer, &scene(Layout::TWO_ROWS));
    let rings = [Layout::TRIANGLE, Layout::SQUARE].into_iter();
    for (layout, board) in rings.flat_map(|it| Board::ALL.iter().map(move |&board| (it, board))) {
        let mut scene = Scene { board, ..scene(layout) };
        let unlit = picture(&mut renderer, &scene);
        for &pit in layout.pits() {
            scene.highlights = vec![(pit, Color::hex(0x0000ff))];
            let light = Rect::bounding(differences(&unlit, &picture(&mut renderer, &scene)));
            let lip = Rect::bounding(pit.outline().map(|point| scene.camera.project(point)));
            // The light is a little inside the outline, and more so on sand.
            let apart = (light.min - lip.min).abs().max((light.max - lip.max).abs());
            assert!(apart.max_element() < 4.0, "{board:?}, {pit:?}: {light:?} and {lip:?}");
        }

        // A stone lies below the board's top, so it shows only where a hollow has been carved.
        let bare = picture(&mut renderer, &scene);
        scene.stones = layout.hollows().iter().map(|&hollow| stone_in(board, hollow)).collect();
        let drawn = picture(&mut renderer, &scene);
        for stone in &scene.stones {
            let at = stone.pose.position;
            assert_ne!(color_at(&drawn, &scene, at), color_at(&bare, &scene, at), "{board:?} {at}");
        }
    }
    assert!(picture(&mut renderer, &scene(Layout::TWO_ROWS)) == first);
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn the_targets_take_under_200_megabytes_at_4k() {
    const TARGETS: [&str; 7] =
        ["canvas", "samples", "patch", "shadow", "contact", "mirror", "finished"];
    let gpu = gpu(wgpu::Backends::VULKAN);
    let mut renderer = renderer(&gpu);
    for &quality in Quality::ALL {
        // A tiny picture makes the tier's shadow maps. Software would take seconds over a large one.
        // The square has the largest contact map, and no other target depends on the layout.
        let scene = Scene { quality, ..scene(Layout::SQUARE) };
        renderer.picture(&scene, &Overlay::new(1.0), [4, 3]).unwrap();
        for size in [uvec2(3840, 2160), uvec2(2160, 3840)] {
            renderer.painter.canvas.fit(&gpu, size, quality);
            renderer.finished.fit(if quality == Quality::High { UVec2::ZERO } else { size });
            gpu.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
            let all = gpu.device.generate_allocator_report().unwrap().allocations;
            let targets = all.iter().filter(|it| TARGETS.contains(&it.name.as_str()));
            let megabytes = targets.map(|it| it.size).sum::<u64>() / 1_000_000;
            println!("{quality:?} at {size}: {megabytes} MB");
            assert!((60..200).contains(&megabytes), "{quality:?} at {size}: {megabytes} MB");
        }
    }
}

#[test]
#[ignore = "needs Vulkan and OpenGL drivers; `cargo xtask test` runs it"]
fn a_step_of_a_resize_makes_no_texture_and_leaves_no_trace() {
    let (scene, overlay) = (scene(Layout::TWO_ROWS), Overlay::new(1.0));
    for backends in [wgpu::Backends::VULKAN, wgpu::Backends::GL] {
        // This format has the most targets.
        let mut renderer = Renderer::new(&gpu(backends), wgpu::TextureFormat::Rgba8UnormSrgb);
        let first = renderer.picture(&scene, &overlay, [40, 30]).unwrap();
        for size in [[41, 30], [120, 90], [60, 20]] {
            renderer.picture(&scene, &overlay, size).unwrap();
            assert_eq!(renderer.last_cost().allocations, 0, "{backends:?} {size:?}");
        }
        assert!(renderer.picture(&scene, &overlay, [40, 30]).unwrap() == first, "{backends:?}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn a_canvas_that_is_mended_in_place_shows_the_same_upside_down() {
    let (gpu, size) = (gpu(wgpu::Backends::VULKAN), WINDOW.as_uvec2());
    let (mut mending, mut scene) = (renderer(&gpu), scene(Layout::TWO_ROWS));
    let target = Target { view: mending.target(size.into()), size, is_upside_down: true };
    let mut overlay = Overlay::new(1.0);
    mending.draw_frame(&scene, &overlay, &target, Way::Whole);
    scene.actors.push(ball(0x0000ff, vec3(1.0, TABLE_TOP, 2.0)));
    overlay.shape(Rect::at(vec2(10.0, 20.0), vec2(50.0, 30.0)), Shape::new(Color::hex(0xff), 4.0));
    mending.draw_frame(&scene, &overlay, &target, Way::InPlace);
    let mended = mending.read(&target.view).unwrap();
    let turned = mended.rchunks(size.x as usize * 4).collect::<Vec<_>>().concat();
    assert!(are_alike(&turned, &renderer(&gpu).picture(&scene, &overlay, size.into()).unwrap()));
}
