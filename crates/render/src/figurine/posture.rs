//! How a figurine's parts are held at one moment.

use glam::Vec3;

/// How far one part is from rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Joint {
    /// In degrees about x, y and z.
    pub(super) turn: Vec3,
    pub(super) shift: Vec3,
    /// Its size, less one.
    pub(super) growth: Vec3,
}

/// How the parts of one figurine are held. The default is at rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Posture(Vec<Joint>);

impl Posture {
    /// As the figurine was made.
    pub const REST: Self = Self(Vec::new());

    /// The posture a fraction of the way to another.
    #[must_use]
    pub fn towards(&self, other: &Self, fraction: f32) -> Self {
        let mix = |from, to| from * (1.0 - fraction) + to * fraction;
        self.combined(other, mix, mix)
    }

    /// This posture with another on top of it.
    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        self.combined(other, |one, other| one + other, |one, other| one + other + one * other)
    }

    fn combined(
        &self,
        other: &Self,
        combine: impl Fn(Vec3, Vec3) -> Vec3,
        grow: impl Fn(Vec3, Vec3) -> Vec3,
    ) -> Self {
        let joints = (0..self.0.len().max(other.0.len())).map(|bone| {
            let (a, b) = (self.joint(bone), other.joint(bone));
            Joint {
                turn: combine(a.turn, b.turn),
                shift: combine(a.shift, b.shift),
                growth: grow(a.growth, b.growth),
            }
        });
        Self::of(joints.collect())
    }

    /// Without the resting joints at its end, so that postures which look alike are equal.
    pub(super) fn of(mut joints: Vec<Joint>) -> Self {
        while joints.pop_if(|joint| *joint == Joint::default()).is_some() {}
        Self(joints)
    }

    pub(super) fn joint(&self, bone: usize) -> Joint {
        self.0.get(bone).copied().unwrap_or_default()
    }
}
