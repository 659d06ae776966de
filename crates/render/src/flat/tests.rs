use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use super::{Blot, portrait, silhouette, sketch};
use crate::layout::TABLE_TOP;
use crate::testing::{WINDOW, ball, stone_in};
use crate::{Board, Camera, Color, Figurine, Layout, Rect, Scene, Viewpoint};

const RED: Color = Color::hex(0xff0000);

/// Each layout and board, seen as in a wide window, in an upright one, and from the lowest seat.
fn scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for layout in Layout::all() {
        for (around, above) in [(0.0, 0.92), (-1.57, 1.27), (0.6, 0.55)] {
            let viewpoint = Viewpoint { around, above, distance: 17.0 };
            let frame = Rect::at(Vec2::ZERO, WINDOW);
            let scene = Scene::new(Camera::fit(viewpoint, layout.outline(), frame, WINDOW));
            scenes.extend(Board::ALL.iter().map(|&board| Scene { layout, board, ..scene.clone() }));
        }
    }
    scenes
}

/// The colour of the top oval at a point.
fn top_oval(blots: &[Blot], point: Vec2) -> Option<Color> {
    blots.iter().rev().find_map(|blot| match *blot {
        Blot::Oval(place, color) if place.inverse().transform_point2(point).length() < 1.0 => {
            Some(color)
        }
        _ => None,
    })
}

/// Whether a point of the window is within the rim of a basket, or a hair outside it.
fn is_behind_a_basket(scene: &Scene, point: Vec2) -> bool {
    scene.layout.trays().iter().filter(|tray| tray.is_basket()).any(|tray| {
        let rim: Vec<_> = tray.outline().map(|point| scene.camera.project(point)).collect();
        let mut edges = rim.iter().zip(rim.iter().cycle().skip(1));
        edges.all(|(from, to)| (to - from).normalize().perp_dot(point - from) < 1.0)
    })
}

#[test]
fn a_pit_is_picked_wherever_it_is_drawn() {
    for mut scene in scenes() {
        for &pit in scene.layout.pits() {
            scene.highlights = vec![(pit, RED)];
            let lit = sketch(&scene).into_iter().filter_map(|blot| match blot {
                Blot::Edge(corners, width, color) if color == RED && width > 1.0 => Some(corners),
                _ => None,
            });
            let [corners] = <[_; 1]>::try_from(lit.collect::<Vec<_>>()).expect("one lit pit");
            for corner in corners.into_iter().filter(|&corner| !is_behind_a_basket(&scene, corner))
            {
                assert_eq!(scene.layout.pick(&scene.camera, corner), Some(pit), "{corner}");
            }
        }
    }
}

#[test]
fn a_stone_is_drawn_in_its_place_over_one_that_lies_under_it() {
    for mut scene in scenes() {
        let mut under = stone_in(scene.board, scene.layout.pits()[1]);
        under.pose.position.y = 0.0;
        let mut over = under;
        over.pose.position.y += 0.03;
        (over.look.body, over.look.accent) = (RED, RED);
        let middle = scene.camera.project(over.pose.position);
        assert_eq!(top_oval(&sketch(&scene), middle), None);
        scene.stones = vec![over, under];
        assert_eq!(top_oval(&sketch(&scene), middle), Some(RED));
    }
}

#[test]
fn a_silhouette_reaches_as_far_as_its_ball_in_every_direction() {
    let axes = [vec2(3.0, 1.0), vec2(-0.5, 2.0), vec2(0.2, -0.7)];
    for direction in crate::mesh::circle(12) {
        let reach = Vec3::from_array(axes.map(|axis| axis.dot(direction))).length();
        assert!(((silhouette(axes).transpose() * direction).length() - reach).abs() < 1e-4);
    }
}

#[test]
fn a_lump_shows_in_a_portrait_only_where_it_stands_out() {
    let shows_red = |z: f32| {
        let text = format!(
            "[[lump]]\ncolor = 0xff0000\nshapes = [{{ at = [0, 0.3, {z}], radius = 0.05 }}]\n\
             [[lump]]\ncolor = 0x0000ff\nshapes = [{{ at = [0, 0.3, 0], radius = 0.3 }}]"
        );
        let blots = portrait::sketch(&Figurine::parse(&text).unwrap());
        let points = (0..400_u16).map(|n| vec2((n % 20).into(), (n / 20).into()) / 20.0);
        points.filter_map(|point| top_oval(&blots, point)).any(|color| color.0.x > color.0.z)
    };
    assert_eq!([0.29, 0.2, -0.29].map(shows_red), [true, false, false]);
}

#[test]
fn an_actor_stands_on_its_feet_and_tilts() {
    let (feet, camera) = (vec3(1.0, TABLE_TOP, -2.0), scenes()[0].camera);
    let mut actor = ball(0, feet);
    let middle = |actor: &_| portrait::stand(actor, &camera).transform_point2(Vec2::splat(0.5));
    let upright = middle(&actor);
    let expected = camera.project(feet) - Vec2::Y * camera.points_per_unit(feet) * 0.27;
    assert!(upright.distance(expected) < 1.0, "{upright} and {expected}");
    actor.placement *= Affine3A::from_quat(Quat::from_rotation_z(0.3));
    assert!(middle(&actor).x < upright.x - 2.0);
}
