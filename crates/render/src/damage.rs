//! Which part of the picture differs between two scenes.

use glam::{Affine3A, Mat3, Vec3, vec3};

use crate::actor::CONTACT;
use crate::mesh::box_corners;
use crate::{Board, Rect, Scene, Stone};

/// How far past its own outline a shadow can show.
const SOFTNESS: f32 = 0.045;

/// Each part costs a round of draw calls.
const MAX_PARTS: usize = 3;

pub(crate) enum Damage {
    /// In the camera's points. There are none if nothing has changed.
    Parts(Vec<Rect>),
    /// The backdrop too.
    All,
}

/// How much of the picture a [`Renderer`](crate::Renderer) draws again for a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    /// Only round what has moved or been lit.
    Parts,
    /// Every pixel.
    Whole,
}

impl Scene {
    /// What is drawn again when this scene follows another. None, if they are the same.
    pub fn redraw_after(&self, last: &Self) -> Option<Redraw> {
        if whole_picture(self) == whole_picture(last) {
            (self != last).then_some(Redraw::Parts)
        } else {
            Some(Redraw::Whole)
        }
    }
}

pub(crate) fn between(old: &Scene, new: &Scene) -> Damage {
    if whole_picture(old) != whole_picture(new) {
        return Damage::All;
    }
    Damage::Parts(changed_parts(old, new))
}

/// Where a scene differs from its backdrop.
pub(crate) fn foreground(scene: &Scene) -> Vec<Rect> {
    let bare = Scene { layout: scene.layout, ..Scene::new(scene.camera) };
    // They lie all over the board, and separate parts would each draw much the same.
    merged(changed_parts(&bare, scene), 1)
}

fn changed_parts(old: &Scene, new: &Scene) -> Vec<Rect> {
    let parts = [stone_parts(old, new), actor_parts(old, new), glow_parts(old, new)];
    merged(parts.into_iter().flatten(), MAX_PARTS)
}

/// The things that damage the whole picture when they change.
fn whole_picture(scene: &Scene) -> impl PartialEq {
    // Every field is named, so that a new one does not compile until it is considered here.
    let Scene {
        camera,
        layout,
        board,
        place,
        high_contrast,
        time,
        quality,
        breeze,
        // `stone_parts` compares these.
        stones: _,
        // `glow_parts` compares these two.
        glows: _,
        highlights: _,
        // `actor_parts` compares these three.
        figure: _,
        figure_posture: _,
        actors: _,
    } = scene;
    (camera, layout, board, place, high_contrast, time, quality, breeze)
}

fn stone_parts(old: &Scene, new: &Scene) -> Vec<Rect> {
    let (mut parts, footing) = (Vec::new(), Footing::of(new));
    if old.stones == new.stones {
        return parts;
    }
    for index in 0..old.stones.len().max(new.stones.len()) {
        match (old.stones.get(index), new.stones.get(index)) {
            (Some(was), Some(is)) if was == is => {
                if was.sky_among(&old.stones) != is.sky_among(&new.stones) {
                    parts.push(on_screen(stone_corners(is, 0.0), new));
                }
            }
            (was, is) => {
                let both = was.into_iter().chain(is);
                parts.extend(both.map(|stone| footing.with_shadow(stone_corners(stone, CONTACT))));
            }
        }
    }
    parts
}

/// Of a box round a stone, and so far beyond it on every side.
pub(crate) fn stone_corners(
    Stone { look, pose }: &Stone,
    beyond: f32,
) -> impl Iterator<Item = Vec3> {
    let axes = Mat3::from_quat(pose.rotation) * Mat3::from_diagonal(look.size * 1.2);
    let reach = [0, 1, 2].map(|axis| axes.row(axis).length());
    let reach = Vec3::from(reach) + vec3(beyond, 0.0, beyond);
    box_corners(Affine3A::from_translation(pose.position), -reach, reach)
}

fn actor_parts(old: &Scene, new: &Scene) -> Vec<Rect> {
    let (before, after, footing) = (old.all_actors(), new.all_actors(), Footing::of(new));
    let (mut parts, detail) = (Vec::new(), new.piece_detail());
    for index in 0..before.len().max(after.len()) {
        let points = match (before.get(index), after.get(index)) {
            (Some(was), Some(is)) if was.figurine == is.figurine => was.swept(is, detail),
            (was, is) => was.into_iter().chain(is).flat_map(|it| it.extent(detail)).collect(),
        };
        if !points.is_empty() {
            parts.push(footing.with_shadow(points.into_iter()));
        }
    }
    parts
}

fn glow_parts(old: &Scene, new: &Scene) -> Vec<Rect> {
    let (before, after) = (old.hollow_glows(), new.hollow_glows());
    let relit = new.layout.pits().iter().filter(|pit| before[pit.index()] != after[pit.index()]);
    relit.map(|pit| on_screen(pit.outline(), new)).collect()
}

fn on_screen(points: impl Iterator<Item = Vec3>, scene: &Scene) -> Rect {
    Rect::bounding(points.map(scene.camera.projection()))
}

/// What decides where a thing's shadow appears.
pub(crate) struct Footing<'a> {
    scene: &'a Scene,
    sun: Vec3,
    /// Nothing under this is darkened.
    lowest: f32,
}

impl<'a> Footing<'a> {
    pub(crate) fn of(scene: &'a Scene) -> Self {
        // Only the table is as low as what lies round the pits.
        let lowest = if scene.board == Board::Wood { scene.board.surround() } else { -0.17 };
        Self { scene, sun: scene.light().direction, lowest }
    }

    /// Where these points appear, with all that they can darken.
    pub(crate) fn with_shadow(&self, points: impl Iterator<Item = Vec3>) -> Rect {
        let all = points.flat_map(|point| {
            let falling = self.sun * (point.y - self.lowest).max(0.0) / self.sun.y;
            // Only what is low has a contact shadow.
            let under = if point.y < 0.3 { point.with_y(self.lowest) } else { point };
            [point, under, point - falling]
        });
        // A shadow's edge is soft, and is looked for a little above the surface.
        on_screen(all, self.scene).grown(SOFTNESS * self.scene.camera.points_per_unit(Vec3::ZERO))
    }
}

/// At most so many boxes that cover the parts.
pub(crate) fn merged(parts: impl IntoIterator<Item = Rect>, most: usize) -> Vec<Rect> {
    parts.into_iter().fold(Vec::new(), |all, part| joined(all, part, most))
}

/// Adds a part. Then it joins the two whose joint box wastes the least area, for as long as that
/// wastes little or there are too many parts.
fn joined(mut parts: Vec<Rect>, new: Rect, most: usize) -> Vec<Rect> {
    parts.push(new);
    loop {
        let area = |rect: Rect| rect.size().element_product();
        let pairs =
            (0..parts.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let joins = pairs.map(|(first, second)| {
            let (a, b) = (parts[first], parts[second]);
            let joined = Rect::bounding([a.min, a.max, b.min, b.max]);
            (area(joined) - 1.2 * (area(a) + area(b)), first, second, joined)
        });
        match joins.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((waste, first, second, joined)) if waste < 0.0 || parts.len() > most => {
                parts[first] = joined;
                parts.swap_remove(second);
            }
            _ => return parts,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Quality;
    use crate::testing::{ball, camera, stone_in};
    use crate::{Actor, Color, Hollow, Layout, Motion, Place, StoneLook, TimeOfDay};

    const RED: Color = Color::hex(0xff0000);
    const LEFT: Vec3 = vec3(-3.0, 0.0, -2.0);
    const RIGHT: Vec3 = vec3(3.0, 0.0, 2.0);

    /// A scene with a stone in the first pit, and an actor on each side.
    fn scene(layout: Layout) -> Scene {
        let (stones, actors) =
            (vec![stone_in(Board::Wood, layout.pits()[0])], vec![ball(0, LEFT), ball(0, RIGHT)]);
        Scene { layout, stones, actors, ..Scene::new(camera(layout)) }
    }

    /// Whether a change to the scene has a point drawn again.
    fn damages(old: &Scene, change: impl FnOnce(&mut Scene), point: Vec3) -> bool {
        let mut new = old.clone();
        change(&mut new);
        match between(old, &new) {
            Damage::All => true,
            Damage::Parts(parts) => {
                parts.iter().any(|part| part.contains(old.camera.project(point)))
            }
        }
    }

    #[test]
    fn the_same_scene_has_no_damage() {
        let scene = scene(Layout::TWO_ROWS);
        assert!(
            matches!(between(&scene, &scene.clone()), Damage::Parts(parts) if parts.is_empty())
        );
    }

    #[test]
    fn changing_any_field_damages_the_picture_where_it_shows() {
        let old = scene(Layout::TWO_ROWS);
        // A new field does not compile until it is named here. Give it a check below.
        let Scene {
            camera: _,
            layout: _,
            board: _,
            place: _,
            high_contrast: _,
            time: _,
            quality: _,
            breeze: _,
            stones: _,
            glows: _,
            highlights: _,
            figure: _,
            figure_posture: _,
            actors: _,
        } = old;
        let [first, second, ..] = Hollow::PITS.map(Hollow::centre);
        let moved = stone_in(Board::Wood, Hollow::PITS[1]).pose;
        let Actor { figurine, placement, .. } = ball(0, Vec3::ZERO);
        let check = |field: &str, point, change: &dyn Fn(&mut Scene)| {
            assert!(damages(&old, change, point), "{field}");
        };
        check("camera", LEFT, &|new| new.camera = camera(Layout::TRIANGLE));
        check("layout", LEFT, &|new| new.layout = Layout::TRIANGLE);
        check("board", LEFT, &|new| new.board = Board::Sand);
        check("place", LEFT, &|new| new.place = Place::parse("parts = []").ok());
        check("high_contrast", LEFT, &|new| new.high_contrast = true);
        check("time", LEFT, &|new| new.time = TimeOfDay::Evening);
        check("quality", LEFT, &|new| new.quality = Quality::Low);
        check("breeze", LEFT, &|new| new.breeze = 1.0);
        check("stones", first, &|new| new.stones.clear());
        check("look", first, &|new| new.stones[0].look = StoneLook::small(1));
        check("old pose", first, &|new| new.stones[0].pose = moved);
        check("new pose", second, &|new| new.stones[0].pose = moved);
        check("glows", second, &|new| new.glows[1] = RED);
        check("highlights", second, &|new| new.highlights.push((Hollow::PITS[1], RED)));
        check("figure", Vec3::ZERO, &|new| new.figure = Some((figurine.clone(), placement)));
        let hop = figurine.posture(Motion::Cheer, 0.2);
        check("posture", RIGHT, &|new| new.actors[1].posture = hop.clone());
        let with_figure = Scene { figure: Some((figurine.clone(), placement)), ..old.clone() };
        assert!(damages(&with_figure, |new| new.figure_posture = hop.clone(), Vec3::ZERO));
        check("more actors", Vec3::ZERO, &|new| new.actors.push(ball(0, Vec3::ZERO)));
        check("fewer actors", LEFT, &|new| new.actors.clear());
        check("figurine", RIGHT, &|new| new.actors[1].figurine = figurine.clone());
        check("old placement", RIGHT, &|new| new.actors[1].placement = placement);
        check("new placement", Vec3::ZERO, &|new| new.actors[1].placement = placement);
    }

    #[test]
    fn an_actor_that_stands_still_is_not_drawn_again() {
        let hop = |new: &mut Scene| new.actors[1].placement.translation.y += 0.2;
        assert!(!damages(&scene(Layout::TWO_ROWS), hop, LEFT));
    }

    #[test]
    fn a_highlight_damages_its_own_pit_and_no_other() {
        for layout in Layout::all() {
            let old = scene(layout);
            for &lit in layout.pits() {
                for &pit in layout.pits() {
                    let light = |new: &mut Scene| new.highlights.push((lit, RED));
                    assert_eq!(damages(&old, light, pit.centre()), pit == lit, "{lit:?} {pit:?}");
                }
            }
        }
    }
}
