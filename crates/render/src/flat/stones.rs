//! The stones, as ovals with a few marks.

use glam::{Affine2, Mat2, Vec2, Vec3, vec2, vec3};

use super::{BLACK, Blot, SHADOW, WHITE, silhouette};
use crate::models::StoneModel;
use crate::stone_look::Marking;
use crate::{Camera, Color, Scene, Stone};

/// An oval on a stone's back: its centre, its radii, and how much of the accent colour it has.
type Spot = (Vec2, Vec2, f32);

const fn spot(x: f32, z: f32, length: f32, width: f32, accent: f32) -> Spot {
    (vec2(x, z), vec2(length, width), accent)
}

const fn spots(marking: Marking) -> &'static [Spot] {
    match marking {
        Marking::Clouded => const { &[spot(0.15, 0.1, 0.45, 0.35, 0.45)] },
        Marking::Veined => {
            const { &[spot(-0.1, 0.1, 0.5, 0.5, 0.15), spot(0.3, 0.0, 0.06, 0.7, 0.7)] }
        }
        Marking::Speckled => {
            const {
                &[
                    spot(0.4, 0.2, 0.1, 0.1, 0.8),
                    spot(-0.1, -0.4, 0.1, 0.1, 0.8),
                    spot(-0.3, 0.3, 0.1, 0.1, 0.8),
                ]
            }
        }
        Marking::Banded => {
            const { &[spot(0.15, 0.0, 0.55, 0.55, 0.7), spot(0.2, 0.0, 0.42, 0.42, 0.0)] }
        }
        Marking::Ringed => {
            const { &[spot(0.0, 0.0, 0.6, 0.6, 1.0), spot(0.0, 0.0, 0.42, 0.42, 0.0)] }
        }
        Marking::Cowrie => const { &[spot(0.0, 0.0, 0.75, 0.16, 1.0)] },
        Marking::Cockle => {
            const {
                &[
                    spot(0.0, -0.4, 0.55, 0.08, 0.8),
                    spot(0.0, 0.0, 0.75, 0.08, 0.8),
                    spot(0.0, 0.4, 0.55, 0.08, 0.8),
                ]
            }
        }
    }
}

/// Every shadow, then the stones from the farthest to the nearest.
pub(super) fn sketch(scene: &Scene) -> Vec<Blot> {
    let mut stones: Vec<_> = scene.stones.iter().take(Scene::MAX_STONES).map(raised).collect();
    let eye = scene.camera.eye();
    stones.sort_by(|a, b| eye.dot(a.pose.position).total_cmp(&eye.dot(b.pose.position)));
    let mut blots: Vec<_> = stones.iter().map(|stone| shadow(stone, &scene.camera)).collect();
    for stone in &stones {
        paint(stone, scene, &mut blots);
    }
    blots
}

/// No lip hides a stone that lies deep, so the hollows are drawn shallow, and their stones with them.
fn raised(&(mut stone): &Stone) -> Stone {
    let height = &mut stone.pose.position.y;
    *height = height.max(*height * 0.3);
    stone
}

/// How the stone's three half-axes appear.
fn axes(Stone { look, pose }: &Stone, camera: &Camera) -> [Vec2; 3] {
    let centre = camera.project(pose.position);
    Vec3::AXES
        .map(|axis| camera.project(pose.position + pose.rotation * (axis * look.size)) - centre)
}

/// It stays on the board while the stone flies, which shows how high that is.
fn shadow(stone: &Stone, camera: &Camera) -> Blot {
    let position = stone.pose.position;
    let under = vec3(position.x, (position.y - stone.look.size.y * 0.7).min(0.0), position.z);
    let shape = silhouette(axes(stone, camera)) * 1.05;
    Blot::Oval(Affine2::from_mat2_translation(shape, camera.project(under)), SHADOW.faded(0.3))
}

fn paint(stone: &Stone, scene: &Scene, blots: &mut Vec<Blot>) {
    let (look, centre) = (stone.look, scene.camera.project(stone.pose.position));
    let axes @ [length, up, width] = axes(stone, &scene.camera);
    let outline = Affine2::from_mat2_translation(silhouette(axes), centre);
    let is_large = look.model == StoneModel::Boulder;
    // A dark edge keeps a heap countable.
    let inside = outline * Affine2::from_scale(Vec2::splat(if is_large { 0.94 } else { 0.87 }));
    if scene.high_contrast {
        let body = if is_large { Color::hex(0xffcc00) } else { WHITE };
        return blots.extend([Blot::Oval(outline, BLACK), Blot::Oval(inside, body)]);
    }
    blots
        .extend([Blot::Oval(outline, look.body.mixed(SHADOW, 0.6)), Blot::Oval(inside, look.body)]);
    let back = Affine2::from_mat2_translation(Mat2::from_cols(length, width), centre + up * 0.35);
    blots.extend(spots(look.marking).iter().map(|&(at, radii, accent)| {
        let place = back * Affine2::from_scale_angle_translation(radii, 0.0, at);
        Blot::Oval(place, look.body.mixed(look.accent, accent))
    }));
    let glint = Affine2::from_scale_angle_translation(vec2(0.24, 0.13), -0.6, vec2(-0.35, -0.45));
    blots.push(Blot::Oval(outline * glint, WHITE.faded(0.4)));
}
