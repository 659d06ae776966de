//! What a figurine does, as keys in time for each of its parts.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{Vec3, Vec4};
use serde::Deserialize;

use super::posture::{Joint, Posture};
use super::skeleton::Skeleton;

/// A game that is left alone must come to rest soon.
const LONGEST_SECONDS: f32 = 4.0;

/// Something that every figurine can do, in its own way or in the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Motion {
    /// Shuts its eyes and opens them.
    Blink,
    /// Looks at the board: to its own right at 0 seconds, ahead at 1, and to its left at 2.
    Watch,
    /// Says hello.
    Greet,
    /// Ponders its move.
    Think,
    /// Reaches out, and stays so while it holds the stones.
    Hold,
    /// Drops one stone. It is played on top of [`Self::Hold`], in the time that the drop takes.
    Sow,
    /// Has captured.
    Cheer,
    /// Has lost stones.
    Sulk,
    /// Has won the game.
    Win,
    /// Has lost the game.
    Lose,
}

impl Motion {
    /// Every motion.
    pub const ALL: &[Self] = &[
        Self::Blink,
        Self::Watch,
        Self::Greet,
        Self::Think,
        Self::Hold,
        Self::Sow,
        Self::Cheer,
        Self::Sulk,
        Self::Win,
        Self::Lose,
    ];
}

/// Each key is a time in seconds, and then x, y and z.
#[derive(Clone, Default, Deserialize)]
struct Track(Vec<[f32; 4]>);

impl Track {
    /// It sets out from `rest`, eases from key to key, and stays at the last.
    fn at(&self, seconds: f32, rest: Vec3) -> Vec3 {
        let mut from = (0.0, rest);
        for &[time, x, y, z] in &self.0 {
            let to = Vec3::new(x, y, z);
            if seconds < time {
                let share = ((seconds - from.0) / (time - from.0)).clamp(0.0, 1.0);
                return from.1.lerp(to, share * share * (3.0 - 2.0 * share));
            }
            from = (time, to);
        }
        from.1
    }

    fn is_sound(&self) -> bool {
        let is_in_range = |&key: &[f32; 4]| {
            (0.0..=LONGEST_SECONDS).contains(&key[0])
                && Vec4::from(key).abs().cmple(Vec4::splat(720.0)).all()
        };
        self.0.iter().all(is_in_range) && self.0.is_sorted_by(|a, b| a[0] < b[0])
    }
}

/// What one part does.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Tracks {
    turn: Track,
    #[serde(rename = "move")]
    shift: Track,
    size: Track,
}

impl Tracks {
    const fn all(&self) -> [&Track; 3] {
        [&self.turn, &self.shift, &self.size]
    }
}

/// Each motion's tracks, by the name of their part.
pub(super) type Written = BTreeMap<Motion, BTreeMap<String, Tracks>>;

/// For the motions that a figurine's file leaves out. A part that it lacks is passed over.
static USUAL: LazyLock<Written> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/motions.toml")).expect("a test reads them")
});

/// Each motion's tracks, with the bone that they move.
pub(super) struct Motions(BTreeMap<Motion, Vec<(usize, Tracks)>>);

impl Motions {
    pub(super) fn new(own: &Written, skeleton: &Skeleton) -> Result<Self, String> {
        for (name, tracks) in own.values().flatten() {
            if skeleton.bones_named(name).is_empty() {
                return Err(format!("a motion moves `{name}`, which is not a part"));
            }
            if !tracks.all().into_iter().all(Track::is_sound) {
                return Err(format!(
                    "the keys of `{name}` have rising times up to {LONGEST_SECONDS}, and no number over 720"
                ));
            }
        }
        let resolved = USUAL.iter().chain(own).map(|(&motion, parts)| {
            let tracks = parts.iter().flat_map(|(name, tracks)| {
                skeleton.bones_named(name).into_iter().map(|bone| (bone, tracks.clone()))
            });
            (motion, tracks.collect())
        });
        Ok(Self(resolved.collect()))
    }

    fn tracks(&self, motion: Motion) -> &[(usize, Tracks)] {
        self.0.get(&motion).map_or(&[], Vec::as_slice)
    }

    pub(super) fn seconds(&self, motion: Motion) -> f32 {
        let tracks = self.tracks(motion).iter().flat_map(|(_, tracks)| tracks.all());
        tracks.filter_map(|track| Some(track.0.last()?[0])).fold(0.0, f32::max)
    }

    pub(super) fn posture(&self, motion: Motion, seconds: f32, bones: usize) -> Posture {
        let mut joints = vec![Joint::default(); bones];
        for (bone, Tracks { turn, shift, size }) in self.tracks(motion) {
            joints[*bone].turn += turn.at(seconds, Vec3::ZERO);
            joints[*bone].shift += shift.at(seconds, Vec3::ZERO);
            joints[*bone].growth += size.at(seconds, Vec3::ONE) - 1.0;
        }
        Posture::of(joints)
    }
}
