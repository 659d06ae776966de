//! A figurine's life at the table: its mood, its eyes, and its part in a sowing.

use std::ops::Range;

use glam::{Affine3A, Vec3};
use oanquan_render::{Actor, Figurine, Motion, Posture};

use super::{Hand, ease};

/// It blinks so long after each of these beats of its clock, and is still after the last.
const BLINKS: [f32; 2] = [1.3, 2.7];
const AWAKE_SECONDS: f32 = 3.0;
/// To pass from one posture into another.
const BLEND_SECONDS: f32 = 0.25;
/// Its eyes rest until what they follow has gone so many pits, and so it is seldom drawn again.
const GLANCE: f32 = 1.6;
/// In pits a second.
const GAZE_SPEED: f32 = 11.0;
const WALKING_SPEED: f32 = 4.5;
/// It goes no farther along the row than this, where the tea set and its captured quan lie.
const ROW_END: Range<f32> = -2.0..0.9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Greet,
    Think,
    /// It has the stones.
    Hold,
    Cheer,
    Sulk,
    Win,
    Lose,
}

impl Mood {
    const fn motion(self) -> Option<Motion> {
        Some(match self {
            Self::Calm => return None,
            Self::Greet => Motion::Greet,
            Self::Think => Motion::Think,
            Self::Hold => Motion::Hold,
            Self::Cheer => Motion::Cheer,
            Self::Sulk => Motion::Sulk,
            Self::Win => Motion::Win,
            Self::Lose => Motion::Lose,
        })
    }
}

/// Where it looks and stands.
#[derive(Clone, Copy, Default, PartialEq)]
struct Attention {
    point: Vec3,
    /// How far its head is given over to that point, from 0 to 1.
    interest: f32,
    /// How far along the row it has gone from its seat.
    stride: f32,
}

pub(crate) struct FigureAnimation {
    figurine: Figurine,
    mood: Mood,
    seconds: f32,
    /// The posture that this mood began in.
    from: Posture,
    /// It runs on to [`AWAKE_SECONDS`], and goes round again while something happens.
    clock: f32,
    attention: Attention,
    wanted: Attention,
    /// The way that its row runs.
    walk: Vec3,
    dealing: Option<f32>,
}

impl FigureAnimation {
    /// One that has just sat down, and says hello.
    pub(crate) fn new(figurine: Figurine) -> Self {
        Self {
            figurine,
            mood: Mood::Greet,
            seconds: 0.0,
            from: Posture::REST,
            clock: 0.0,
            attention: Attention::default(),
            wanted: Attention::default(),
            walk: Vec3::ZERO,
            dealing: None,
        }
    }

    pub(crate) const fn figurine(&self) -> &Figurine {
        &self.figurine
    }

    /// A greeting, a cheer or a sulk is played out before it calms down.
    pub(crate) fn set_mood(&mut self, mood: Mood) {
        let is_acting = matches!(self.mood, Mood::Greet | Mood::Cheer | Mood::Sulk)
            && self.seconds < self.length();
        if mood != self.mood && !(is_acting && matches!(mood, Mood::Calm | Mood::Think)) {
            (self.from, self.mood, self.seconds) = (self.own_posture(), mood, 0.0);
            self.wake();
        }
    }

    /// Has it watch a point of the board, or nothing, and go the way of `walk` with a hand that is its own.
    pub(crate) fn attend(&mut self, point: Option<Vec3>, own_hand: Option<Hand>, walk: Vec3) {
        self.walk = walk;
        let along = own_hand.map_or(0.0, |hand| hand.at.dot(walk) * self.figurine.follows());
        let is_new = |point: &Vec3| {
            self.wanted.interest == 0.0 || point.distance(self.wanted.point) > GLANCE
        };
        let wanted = Attention {
            point: point.filter(is_new).unwrap_or(self.wanted.point),
            interest: point.map_or(0.0, |_| 1.0),
            stride: along.clamp(ROW_END.start, ROW_END.end),
        };
        if point.is_some() && self.wanted != wanted {
            self.wake();
        }
        (self.wanted, self.dealing) = (wanted, own_hand.and_then(|hand| hand.dealing));
    }

    fn wake(&mut self) {
        self.clock %= AWAKE_SECONDS;
    }

    fn length(&self) -> f32 {
        self.mood.motion().map_or(0.0, |motion| self.figurine.seconds(motion)).max(BLEND_SECONDS)
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.seconds = (self.seconds + seconds).min(self.length());
        self.clock = (self.clock + seconds).min(AWAKE_SECONDS);
        let towards = |from: f32, to: f32, speed: f32| match seconds * speed {
            step if (to - from).abs() <= step => to,
            step => from + step.copysign(to - from),
        };
        let (Attention { point, interest, stride }, wanted) = (self.attention, self.wanted);
        self.attention = Attention {
            point: point.move_towards(wanted.point, seconds * GAZE_SPEED),
            interest: towards(interest, wanted.interest, 1.0 / BLEND_SECONDS),
            stride: towards(stride, wanted.stride, WALKING_SPEED),
        };
    }

    /// Takes at once, and for good, the last posture of a mood.
    pub(crate) fn rest_in(&mut self, mood: Mood) {
        (self.mood, self.wanted, self.dealing) = (mood, Attention::default(), None);
        (self.seconds, self.clock, self.attention) = (self.length(), AWAKE_SECONDS, self.wanted);
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.seconds < self.length() || self.clock < AWAKE_SECONDS || self.attention != self.wanted
    }

    fn own_posture(&self) -> Posture {
        let to = self.mood.motion().map(|motion| self.figurine.posture(motion, self.seconds));
        self.from.towards(&to.unwrap_or_default(), ease(self.seconds / BLEND_SECONDS))
    }

    /// As it is now, when this is its seat.
    pub(crate) fn actor(&self, seat: Affine3A) -> Actor {
        let (figurine, Attention { point, interest, stride }) = (&self.figurine, self.attention);
        let placement = Affine3A::from_translation(self.walk * stride) * seat;
        let local = placement.inverse().transform_point3(point);
        let aside = local.x.atan2(local.z.max(1.0)).clamp(-1.0, 1.0);
        let watching = figurine.posture(Motion::Watch, 1.0 + aside);
        let blink = BLINKS.into_iter().rfind(|&at| at <= self.clock && self.clock < AWAKE_SECONDS);
        let more = [
            Some(Posture::REST.towards(&watching, ease(interest))),
            blink.map(|at| figurine.posture(Motion::Blink, self.clock - at)),
            self.dealing
                .map(|share| figurine.posture(Motion::Sow, share * figurine.seconds(Motion::Sow))),
        ];
        let posture = more.iter().flatten().fold(self.own_posture(), |all, more| all.and(more));
        Actor::new(figurine.clone(), placement).in_posture(posture)
    }
}
