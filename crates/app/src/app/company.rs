//! Who is at the table, and where it stands.

use glam::Affine3A;
use oanquan_render::{Actor, Figurine, Scene};
use oanquan_rules::Side;

use super::App;
use crate::content::ladder::Rung;
use crate::content::places::{self, Home};
use crate::table::{FigureAnimation, Mood, seat_for};

impl App {
    /// The one that was chosen, or else the opponent's.
    pub(super) fn place(&self) -> &'static Home {
        let seats = self.navigator.table().session().seats();
        let animal = Side::ALL.into_iter().rev().find_map(|side| Rung::of(seats[side].animal()?));
        let is_away = !self.navigator.shows_home() && self.navigator.table().is_away();
        places::home_of(self.preferences.place.or(animal.filter(|_| is_away)))
    }

    /// A person across the table has their face there, unless they really sit opposite.
    fn figurine_at(&self, side: Side) -> Option<Figurine> {
        let session = self.navigator.table().session();
        let is_there = session.computer(side).is_some()
            || side == Side::North && !self.context().faces_north();
        session.figurine(side).filter(|_| is_there)
    }

    /// Tells each figurine what is going on. With `is_still`, none of them moves.
    pub(super) fn direct_figures(&mut self, is_still: bool) {
        for side in Side::ALL {
            let figurine = self.figurine_at(side);
            let mood = match self.navigator.table().mood(side.into()) {
                // It may have lent its trunk or its arm to a hand that is not shown.
                Mood::Hold if !self.has_hands() => Mood::Calm,
                mood => mood,
            };
            let (table, figure) = (self.navigator.table(), &mut self.figures[side]);
            if figure.as_ref().map(FigureAnimation::figurine) != figurine.as_ref() {
                *figure = figurine.map(FigureAnimation::new);
            }
            let Some(figure) = figure else { continue };
            let tabletop = table.tabletop();
            let hand = tabletop.timeline.hand();
            let picked =
                tabletop.picked().map(|pit| tabletop.timeline.counted().hollow(pit).centre());
            if self.navigator.shows_home() {
                figure.rest_in(Mood::Calm);
            } else if is_still {
                figure.rest_in(mood);
            } else {
                figure.set_mood(mood);
                let own = hand.filter(|hand| hand.seat == side.into());
                figure.attend(hand.map(|hand| hand.at).or(picked), own);
            }
        }
    }

    /// Whether a hand is seen to hold the stones.
    pub(super) const fn has_hands(&self) -> bool {
        !self.is_flat && !self.preferences.reduced_motion
    }

    pub(super) fn seat_figures(&self, scene: &mut Scene) {
        let seated = Side::ALL.map(|side| {
            let figure = self.figures[side].as_ref()?;
            Some(figure.actor(seat_for(figure.figurine(), side.into(), scene, self.viewport)))
        });
        let hand = self.navigator.table().tabletop().timeline.hand().filter(|_| self.has_hands());
        let limbs = hand.map(|hand| {
            let placement: Affine3A = hand.placement();
            match &seated[hand.seat.side()] {
                Some(owner) => owner.reaching(placement),
                None => vec![Actor::new(Figurine::usual_hand(), placement)],
            }
        });
        let mut seated = seated.into_iter().rev().flatten();
        // Those who read a frame find the opponent in `figure`.
        if let Some(Actor { figurine, placement, posture, .. }) = seated.next() {
            (scene.figure, scene.figure_posture) = (Some((figurine, placement)), posture);
        }
        scene.actors.extend(seated.chain(limbs.into_iter().flatten()));
    }
}
