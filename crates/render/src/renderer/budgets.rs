//! The fullest frames of the boards for three and four. The app's tests hold those for two.

use std::fs;
use std::path::Path;

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use crate::testing::{gpu, seats};
use crate::{
    Actor, Board, Camera, Figurine, Layout, Overlay, Place, Quality, Rect, Renderer, Scene, Stone,
    StoneLook, TimeOfDay, Viewpoint,
};

const WINDOW: Vec2 = vec2(1280.0, 720.0);
const DRAW_CALLS: u32 = 60;

fn texts(folder: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets").join(folder);
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// Forty small stones and a large one for each seat, and the animals with the most triangles.
fn fullest(layout: Layout, quality: Quality) -> Scene {
    let viewpoint = Viewpoint { around: 0.0, above: 0.85, distance: 19.0 };
    let frame = Rect { min: vec2(0.0, 110.0), max: WINDOW - 20.0 };
    let camera = Camera::fit(viewpoint, layout.outline(), frame, WINDOW);
    let mut scene = Scene { layout, quality, time: TimeOfDay::Evening, ..Scene::new(camera) };
    for (number, &pit) in (0..).zip(layout.pits()) {
        if pit.is_large_pit() {
            let pose = Board::Wood.large_stone(pit, 0);
            scene.stones.push(Stone { look: StoneLook::large(number), pose });
        }
        for earlier in 0..if pit.is_large_pit() { 10 } else { 6 } {
            let look = StoneLook::small(scene.stones.len() as u8);
            scene.stones.push(Stone { look, pose: Board::Wood.small_stone(pit, earlier, true) });
        }
    }
    let mut animals: Vec<_> =
        texts("figurines").iter().map(|text| Figurine::parse(text).unwrap()).collect();
    animals.sort_by_key(|animal| animal.mesh(scene.piece_detail()).indices.len());
    for (seat, animal) in seats(layout).zip(animals.into_iter().rev()) {
        let feet = vec3(seat.x, Board::Wood.surround(), seat.y);
        scene.actors.push(Actor::new(animal, Affine3A::from_translation(feet)));
    }
    scene
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn a_first_frame_keeps_to_its_budget_in_every_place() {
    let mut renderer = Renderer::new(&gpu(wgpu::Backends::VULKAN), wgpu::TextureFormat::Rgba8Unorm);
    let places: Vec<_> = texts("places").iter().map(|text| Place::parse(text).unwrap()).collect();
    let rings = [Layout::TRIANGLE, Layout::SQUARE].into_iter();
    for (layout, quality) in rings.flat_map(|it| Quality::ALL.iter().map(move |&tier| (it, tier))) {
        let mut scene = fullest(layout, quality);
        let mut most = (0, 0);
        for place in &places {
            // A change of place redraws every map, as a first frame does.
            scene.place = Some(place.clone());
            renderer.draw(&scene, &Overlay::new(1.0), &renderer.target([48, 27]));
            let cost = renderer.last_cost();
            most = (most.0.max(cost.triangles), most.1.max(cost.draw_calls));
        }
        println!("{layout:?} {quality:?}: {most:?}");
        assert!(most.0 <= quality.max_triangles() && most.1 <= DRAW_CALLS, "{most:?}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn sowing_keeps_to_the_budgets_while_every_figurine_moves() {
    let gpu = gpu(wgpu::Backends::VULKAN);
    for layout in [Layout::TRIANGLE, Layout::SQUARE] {
        for quality in [Quality::Low, Quality::High] {
            let mut renderer = Renderer::new(&gpu, wgpu::TextureFormat::Rgba8Unorm);
            let (mut scene, overlay) = (fullest(layout, quality), Overlay::new(1.0));
            let target = renderer.target(WINDOW.as_uvec2().into());
            renderer.draw(&scene, &overlay, &target);
            let first = renderer.last_cost();
            assert!(first.draw_calls <= DRAW_CALLS, "{layout:?} {quality:?}: {first:?}");

            let (seats, mut most) = (layout.trays().len(), (0, 0));
            for pit in layout.pits().iter().step_by(2) {
                let hand = pit.centre() + Vec3::Y * 0.6;
                scene.stones[0].pose.position = hand;
                scene.actors.truncate(seats);
                scene.actors.iter_mut().for_each(|it| it.placement.translation.y += 0.01);
                scene.actors.extend(scene.actors[1].reaching(Affine3A::from_translation(hand)));
                renderer.draw(&scene, &overlay, &target);
                let cost = renderer.last_cost();
                assert_eq!(cost.allocations, 0, "{layout:?} {quality:?}");
                most = (most.0.max(cost.triangles), most.1.max(cost.draw_calls));
            }
            println!("{layout:?} {quality:?}: {first:?}, then {most:?}");
            assert!(most.0 <= quality.max_triangles() && most.1 <= DRAW_CALLS, "{most:?}");
        }
    }
}
