//! The parts of a figurine that move, and how each hangs from another.

use std::collections::BTreeMap;

use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use serde::Deserialize;

use super::posture::{Joint, Posture};

const MAX_PARTS: usize = 24;
/// Every figurine has this part, which turns about its feet and carries the others.
pub(super) const BODY: &str = "body";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    pivot: [f32; 3],
    /// The part that carries it.
    on: Option<String>,
    /// It is there twice: as `left-…` at positive x, and mirrored as `right-…`.
    #[serde(default)]
    pair: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Middle,
    Left,
    Right,
}

struct Bone {
    part: String,
    side: Side,
    pivot: Vec3,
    parent: usize,
}

/// Each bone comes after the one that carries it, and the body is first.
pub(super) struct Skeleton(Vec<Bone>);

impl Skeleton {
    pub(super) fn new(mut parts: BTreeMap<String, Part>) -> Result<Self, String> {
        if parts.len() > MAX_PARTS || parts.contains_key(BODY) {
            return Err(format!("there are at most {MAX_PARTS} parts, and none is named `{BODY}`"));
        }
        let body = Bone { part: BODY.into(), side: Side::Middle, pivot: Vec3::ZERO, parent: 0 };
        let mut skeleton = Self(vec![body]);
        while let Some(first) = parts.keys().next().cloned() {
            let is_carried = |_: &String, part: &mut Part| skeleton.has(part.carrier());
            let Some((name, part)) = parts.extract_if(.., is_carried).next() else {
                return Err(format!("no chain of parts leads from `{first}` to the body"));
            };
            if !Vec3::from(part.pivot).abs().cmple(Vec3::splat(2.0)).all() {
                return Err(format!("the pivot of `{name}` lies within 2 of the origin"));
            }
            let sides: &[Side] =
                if part.pair { &[Side::Left, Side::Right] } else { &[Side::Middle] };
            for &side in sides {
                let pivot = Vec3::from(part.pivot) * side.mirror();
                let parent = skeleton.bone_at(part.carrier(), pivot);
                skeleton.0.push(Bone { part: name.clone(), side, pivot, parent });
            }
        }
        Ok(skeleton)
    }

    pub(super) const fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.0.iter().any(|bone| bone.part == part)
    }

    /// The bone of a part: of a pair, the one on the side of this point.
    pub(super) fn bone_at(&self, part: &str, point: Vec3) -> usize {
        let other = if point.x < 0.0 { Side::Left } else { Side::Right };
        self.0.iter().position(|bone| bone.part == part && bone.side != other).unwrap_or(0)
    }

    /// The bones that a motion means by a name: a part's, or those of one side of a pair.
    pub(super) fn bones_named(&self, name: &str) -> Vec<usize> {
        let is_meant = |bone: &Bone| {
            let prefix = if bone.side == Side::Left { "left-" } else { "right-" };
            bone.part == name
                || bone.side != Side::Middle && name.strip_prefix(prefix) == Some(&bone.part)
        };
        (0..self.len()).filter(|&index| is_meant(&self.0[index])).collect()
    }

    /// What takes each bone from where it rests to where it is in a posture.
    pub(super) fn placements(&self, posture: &Posture) -> Vec<Affine3A> {
        let mut all: Vec<Affine3A> = Vec::with_capacity(self.len());
        for (index, bone) in self.0.iter().enumerate() {
            let Joint { turn, shift, growth } = posture.joint(index);
            let mirror = bone.side.mirror();
            let [x, y, z] = (turn * mirror * mirror.x).to_array().map(f32::to_radians);
            let rotation = Quat::from_euler(EulerRot::YXZ, y, x, z);
            let at = bone.pivot + shift * mirror;
            let size = (growth + 1.0).max(Vec3::splat(1e-3));
            let own = Affine3A::from_scale_rotation_translation(size, rotation, at)
                * Affine3A::from_translation(-bone.pivot);
            all.push(all.get(bone.parent).map_or(own, |&parent| parent * own));
        }
        all
    }

    /// Where a part's pivot is in a posture.
    pub(super) fn pivot(&self, part: &str, posture: &Posture) -> Option<Vec3> {
        let index = self.0.iter().position(|bone| bone.part == part)?;
        Some(self.placements(posture)[index].transform_point3(self.0[index].pivot))
    }
}

impl Part {
    fn carrier(&self) -> &str {
        self.on.as_deref().unwrap_or(BODY)
    }
}

impl Side {
    const fn mirror(self) -> Vec3 {
        vec3(if matches!(self, Self::Right) { -1.0 } else { 1.0 }, 1.0, 1.0)
    }
}
