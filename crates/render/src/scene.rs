use glam::{Affine3A, Quat, Vec3, Vec3Swizzles};

use crate::layout::MAX_HOLLOWS;
use crate::light::Light;
use crate::options::Detail;
use crate::{
    Actor, Board, Camera, Color, Figurine, Hollow, Layout, Place, Posture, Quality, StoneLook,
    TimeOfDay,
};

/// Everything that can change in the picture of the yard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// Where the board is seen from.
    pub camera: Camera,
    /// Where the pits and trays are.
    pub layout: Layout,
    /// What the game is played on.
    pub board: Board,
    /// What lies round the table. With none, it is [`Place::village`].
    pub place: Option<Place>,
    /// Whether the board is black with white lines, and the stones plain and bright.
    pub high_contrast: bool,
    /// The light.
    pub time: TimeOfDay,
    /// How much is spent on the picture.
    pub quality: Quality,
    /// How long the leaves have been stirring, in seconds. A change redraws the whole picture.
    pub breeze: f32,
    /// The stones. Any past [`Self::MAX_STONES`] are not drawn.
    pub stones: Vec<Stone>,
    /// The light on the lip of each of [`Hollow::PITS`]. [`Self::highlights`] suits any layout.
    pub glows: [Color; 12],
    /// Lights on the lips of pits, applied in order over [`Self::glows`]. A later entry for a pit
    /// replaces an earlier one. An entry that is not a pit of [`Self::layout`] is ignored.
    pub highlights: Vec<(Hollow, Color)>,
    /// The opponent's figurine, and where it stands. It is drawn as one more of [`Self::actors`].
    pub figure: Option<(Figurine, Affine3A)>,
    /// How the parts of [`Self::figure`] are held.
    pub figure_posture: Posture,
    /// The figurines at the table.
    pub actors: Vec<Actor>,
}

impl Scene {
    /// The most stones that are drawn.
    pub const MAX_STONES: usize = 164;

    /// The bare wooden board, in the afternoon, at the top tier.
    pub const fn new(camera: Camera) -> Self {
        Self {
            camera,
            layout: Layout::TWO_ROWS,
            board: Board::Wood,
            place: None,
            high_contrast: false,
            time: TimeOfDay::Afternoon,
            quality: Quality::High,
            breeze: 0.0,
            stones: Vec::new(),
            glows: [Color::CLEAR; 12],
            highlights: Vec::new(),
            figure: None,
            figure_posture: Posture::REST,
            actors: Vec::new(),
        }
    }

    pub(crate) fn shown_place(&self) -> Place {
        self.place.clone().unwrap_or_else(Place::village)
    }

    pub(crate) fn light(&self) -> Light {
        self.shown_place().light(self.time)
    }

    /// A ring has up to twice the stones and four times the figurines, and each is smaller on the
    /// screen, so its pieces are coarser.
    pub(crate) const fn piece_detail(&self) -> Detail {
        match (self.layout.is_ring(), self.quality) {
            (true, Quality::Low) => Detail::Least,
            (true, _) => Detail::Medium,
            (false, quality) => Detail::of(quality),
        }
    }

    /// The figure as one more actor, and then the others.
    pub(crate) fn all_actors(&self) -> Vec<Actor> {
        let figure = self.figure.clone().map(|(figurine, placement)| {
            Actor::new(figurine, placement).in_posture(self.figure_posture.clone())
        });
        figure.into_iter().chain(self.actors.iter().cloned()).collect()
    }

    /// The light on each hollow of the layout, by its index: the glows, under the highlights.
    pub(crate) fn hollow_glows(&self) -> [Color; MAX_HOLLOWS] {
        let mut all = [Color::CLEAR; MAX_HOLLOWS];
        let glows = Hollow::PITS.into_iter().zip(self.glows);
        for (hollow, color) in glows.chain(self.highlights.iter().copied()) {
            if self.layout.pits().contains(&hollow) {
                all[hollow.index()] = color;
            }
        }
        all
    }
}

/// One stone in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    /// Which stone it is.
    pub look: StoneLook,
    /// Where it is.
    pub pose: Pose,
}

impl Stone {
    /// The share of the sky that the stones lying on this one leave to it.
    pub(crate) fn sky_among(&self, all: &[Self]) -> f32 {
        let cover = |other: &Self| {
            let offset = other.pose.position - self.pose.position;
            let near = (1.0 - offset.xz().length() / 0.3).max(0.0);
            near * (offset.y * 12.0).clamp(0.0, 1.0) * (1.0 - offset.y * 2.0).clamp(0.0, 1.0)
        };
        1.0 / (1.0 + 1.2 * all.iter().map(cover).sum::<f32>())
    }
}

/// Where a stone's centre is, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In the table's units: see [`Hollow::centre`].
    pub position: Vec3,
    /// From lying flat.
    pub rotation: Quat,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ball, camera};

    const RED: Color = Color::hex(0xff0000);
    const BLUE: Color = Color::hex(0x0000ff);

    #[test]
    fn the_figure_is_one_more_actor() {
        let [first, second] = [Vec3::X, Vec3::Z].map(|at| ball(0, at));
        let mut scene = Scene::new(camera(Layout::TWO_ROWS));
        scene.actors.push(first.clone());
        scene.figure = Some((second.figurine.clone(), second.placement));
        assert_eq!(scene.all_actors(), [second, first]);
    }

    #[test]
    fn the_last_light_on_a_pit_wins() {
        let mut scene = Scene::new(camera(Layout::TWO_ROWS));
        scene.glows[..3].fill(RED);
        let [_, second, third, fourth, ..] = Hollow::PITS;
        scene.highlights =
            vec![(fourth, RED), (second, BLUE), (third, Color::CLEAR), (fourth, BLUE)];
        assert_eq!(scene.hollow_glows()[..5], [RED, BLUE, Color::CLEAR, BLUE, Color::CLEAR]);
    }

    #[test]
    fn only_the_pits_of_the_layout_are_lit() {
        let layout = Layout::TRIANGLE;
        let mut scene = Scene { layout, glows: [RED; 12], ..Scene::new(camera(layout)) };
        scene.highlights =
            vec![(layout.pits()[17], BLUE), (layout.trays()[0], RED), (Hollow::PITS[0], RED)];
        let mut expected = [Color::CLEAR; MAX_HOLLOWS];
        expected[17] = BLUE;
        assert_eq!(scene.hollow_glows(), expected);
    }
}
