//! What follows a win: paper falls, the stars arrive one by one, and the next animal peeps in.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use oanquan_render::{Actor, Color, Motion, Overlay, Rect, Scene, Shape};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::App;
use crate::content::animals;
use crate::play::Session;
use crate::sound::Noise;
use crate::table::{Shot, ease};
use crate::ui::theme::{CREAM, GOLD};

const SECONDS: f32 = 4.0;
/// The first star waits for the camera.
const FIRST_STAR: f32 = 0.9;
const SECONDS_A_STAR: f32 = 0.45;
const PEEP: f32 = 2.3;
const PAPERS: usize = 44;
const COLORS: [Color; 5] =
    [GOLD, CREAM, Color::hex(0xe0402a), Color::hex(0xf08ca8), Color::hex(0x4fae78)];

/// How long it has gone on, in seconds.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Celebration(f32);

impl Celebration {
    pub(super) const BEGUN: Self = Self(0.0);
    pub(super) const OVER: Self = Self(SECONDS);

    /// How many stars have arrived, with a fraction for the one on its way.
    pub(super) fn stars(self) -> f32 {
        ((self.0 - FIRST_STAR) / SECONDS_A_STAR).max(0.0)
    }

    /// Scraps of coloured paper flutter down over a part of the window.
    pub(super) fn paint(self, overlay: &mut Overlay, over: Rect) {
        let mut random = Pcg32::seed_from_u64(0);
        for color in COLORS.into_iter().cycle().take(PAPERS) {
            let [across, start, pace, phase]: [f32; 4] = random.random();
            let fallen = (self.0 - 0.6 - start * 0.9) / (1.6 + pace * 0.8);
            if (0.0..1.0).contains(&fallen) {
                let flutter = fallen * 14.0 + phase * 6.0;
                let at =
                    over.min + over.size() * vec2(across, fallen) + Vec2::X * flutter.sin() * 12.0;
                let size = vec2(3.0 + 8.0 * flutter.cos().abs(), 7.0 + 5.0 * pace);
                let color = color.faded(ease(fallen * 12.0) * ease((1.0 - fallen) * 5.0));
                overlay.shape(Rect::around(at, size), Shape::new(color, 3.0));
            }
        }
    }
}

impl App {
    pub(super) fn shows_result(&self) -> bool {
        !self.navigator.is_visiting() && self.navigator.shot() == Shot::Count
    }

    /// The game whose result is shown, if it has won stars.
    fn starred_game(&self) -> Option<&Session> {
        self.navigator.current_game()?.for_two().filter(|it| self.shows_result() && it.stars() > 0)
    }

    pub(super) fn celebrate(&mut self, seconds: f32) {
        let before = self.celebration.stars() as u8;
        self.celebration = Celebration((self.celebration.0 + seconds).min(SECONDS));
        let arrived = self.celebration.stars() as u8;
        if arrived > before && self.starred_game().is_some_and(|game| arrived <= game.stars()) {
            self.sound(Noise::Star(arrived));
        }
    }

    /// The next animal of the ladder, hopping out from behind the one that is beaten.
    pub(super) fn visitor(&self, scene: &Scene) -> Option<Actor> {
        let session = self.starred_game()?;
        let figurine = animals::playing_as(session.rung_at_stake()?.above()?.level)?;
        let seconds = Some(self.celebration.0 - PEEP).filter(|&it| it > 0.0)?;
        let come = ease(seconds / 0.5);
        let at = vec3(-0.4 - 1.7 * come, scene.board.surround() + (come * PI).sin() * 0.5, -2.4);
        let turn = Quat::from_rotation_y(0.3) * Quat::from_rotation_z(-0.12);
        let placement =
            Affine3A::from_scale_rotation_translation(Vec3::splat(1.4 * come.max(0.01)), turn, at);
        let greeted = (seconds - 0.5).max(0.0) / (SECONDS - PEEP - 0.5);
        let posture = figurine.posture(Motion::Greet, greeted * figurine.seconds(Motion::Greet));
        Some(Actor::new(figurine, placement).in_posture(posture))
    }
}
