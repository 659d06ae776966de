//! Who is at the table, and where it stands.

use glam::{Affine3A, Vec3};
use oanquan_render::{Actor, Figurine, Scene};

use super::App;
use crate::content::ladder::Rung;
use crate::content::places::{self, Home};
use crate::play::SeatIndex;
use crate::table::{FigureAnimation, Mood, Perch, seat_for};

impl App {
    /// The one that was chosen, or else the opponent's.
    pub(super) fn place(&self) -> &'static Home {
        let played = self.navigator.table().played();
        let animal = played.places().rev().find_map(|place| Rung::of(played.seat(place).animal()?));
        let is_away = !self.navigator.shows_home() && self.navigator.table().is_away();
        places::home_of(self.preferences.place.or(animal.filter(|_| is_away)))
    }

    /// Where a figurine sits at a triangle or a square.
    fn perch(&self, place: SeatIndex) -> Option<Perch> {
        let table = self.navigator.table();
        let layout =
            table.played().ring().and(Some(table.tabletop().timeline.counted().layout()))?;
        Perch::of(layout, place, self.viewport.size)
    }

    /// Of two people, the one across the table has their face there, unless they really sit opposite.
    fn figurine_at(&self, place: SeatIndex) -> Option<Figurine> {
        let played = self.navigator.table().played();
        let is_there = played.places().any(|it| it == place)
            && match played.ring() {
                Some(_) => self.perch(place).is_some(),
                None if played.seat(place).level().is_some() => true,
                None => place == SeatIndex(1) && !self.context().faces_north(),
            };
        is_there.then(|| played.figurine(place))?
    }

    /// Tells each figurine what is going on. With `is_still`, none of them moves.
    pub(super) fn direct_figures(&mut self, is_still: bool) {
        for place in (0..self.figures.len()).map(SeatIndex) {
            let Some(figurine) = self.figurine_at(place) else {
                self.figures[place.0] = None;
                continue;
            };
            let walk = self.perch(place).map_or(Vec3::X, |perch| perch.walk);
            let sows_itself = self.sows_itself(place);
            let mood = match self.navigator.table().mood(place) {
                // It may have lent its trunk or its arm to a hand that is not shown.
                Mood::Hold if !self.has_hands() || self.perch(place).is_some() => Mood::Calm,
                mood => mood,
            };
            let (table, figure) = (self.navigator.table(), &mut self.figures[place.0]);
            figure.take_if(|figure| *figure.figurine() != figurine);
            let figure = figure.get_or_insert_with(|| FigureAnimation::new(figurine));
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
                let own = hand.filter(|hand| hand.seat == place && sows_itself);
                figure.attend(hand.map(|hand| hand.at).or(picked), own, walk);
            }
        }
    }

    /// Round a ring, a person's figurine only watches the person's own hand.
    fn sows_itself(&self, place: SeatIndex) -> bool {
        let played = self.navigator.table().played();
        played.ring().is_none() || !played.seat(place).is_here()
    }

    /// Whether a hand is seen to hold the stones.
    pub(super) const fn has_hands(&self) -> bool {
        !self.is_flat && !self.preferences.reduced_motion
    }

    pub(super) fn seat_figures(&self, scene: &mut Scene) {
        let seated: [_; 4] = std::array::from_fn(|place| {
            let (figure, place) = (self.figures[place].as_ref()?, SeatIndex(place));
            Some(figure.actor(match self.perch(place) {
                Some(perch) => perch.placement(figure.figurine(), scene),
                None => seat_for(figure.figurine(), place, scene, self.viewport),
            }))
        });
        let hand = self.navigator.table().tabletop().timeline.hand().filter(|_| self.has_hands());
        let limbs = hand.map(|hand| {
            let placement: Affine3A = hand.placement();
            match seated[hand.seat.0].as_ref().filter(|_| self.sows_itself(hand.seat)) {
                // An arm that reached across a ring would lie over its pits.
                Some(owner) if self.perch(hand.seat).is_some() => {
                    owner.reaching(placement).into_iter().take(1).collect()
                }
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
