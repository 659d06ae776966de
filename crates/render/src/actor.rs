use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec3};

use crate::mesh::box_corners;
use crate::options::Detail;
use crate::{Figurine, Posture};

/// A contact shadow reaches this far past what casts it.
pub(crate) const CONTACT: f32 = 0.11;

/// Where an arm joins a hand.
const WRIST: Vec3 = vec3(0.0, -0.03, -0.38);

/// A figurine in a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Actor {
    /// What it looks like. Actors with clones of one figurine share a mesh.
    pub figurine: Figurine,
    /// Where it stands, how it is turned and how large it is.
    pub placement: Affine3A,
    /// How its parts are held.
    pub posture: Posture,
}

impl Actor {
    /// A figurine in a place.
    pub const fn new(figurine: Figurine, placement: Affine3A) -> Self {
        Self { figurine, placement, posture: Posture::REST }
    }

    /// The same, with its parts held otherwise.
    #[must_use]
    pub fn in_posture(self, posture: Posture) -> Self {
        Self { posture, ..self }
    }

    /// Its hand in this place, and its arm if it has one. A hand that is smaller than its own
    /// size is on its way out from the body.
    pub fn reaching(&self, hand: Affine3A) -> Vec<Self> {
        let Some((arm, grip)) = self.figurine.arm(&self.posture) else {
            return vec![Self::new(self.figurine.hand(), hand)];
        };
        let (grip, size) = (self.placement.transform_point3(grip), hand.x_axis.length());
        let at = grip.lerp(hand.translation.into(), size.min(1.0));
        let bearing = |way: Vec3| way.x.atan2(way.z);
        let swing = Affine3A::from_rotation_y(bearing(at - grip) - bearing(hand.z_axis.into()));
        let hand = Affine3A { matrix3: (swing * hand).matrix3, translation: at.into() };
        let span = hand.transform_point3(WRIST) - grip;
        let girth = self.placement.x_axis.length() * (size * 2.0).min(1.0);
        let turn = Quat::from_rotation_y(bearing(span))
            * Quat::from_rotation_x(-span.y.atan2(span.xz().length()));
        let stretch = vec3(girth, girth, span.length().max(0.01));
        let arm =
            Self::new(arm.clone(), Affine3A::from_scale_rotation_translation(stretch, turn, grip));
        vec![Self::new(self.figurine.hand(), hand), arm]
    }

    /// How each of its bones is placed, the body first.
    pub(crate) fn bones(&self) -> Vec<Affine3A> {
        self.figurine.placements(self.placement, &self.posture)
    }

    /// The middle and the radius of the patch that it darkens. Its hops take it along.
    pub(crate) fn footprint(&self) -> (Vec3, f32) {
        let (min, max) = self.figurine.bounds();
        let scale = self.placement.matrix3.determinant().abs().cbrt();
        let radius = ((max - min).xz().min_element() * 0.4).min(0.3) * scale;
        (self.bones()[0].translation.into(), radius.max(1e-3))
    }

    /// Points that hold it and its footprint closely.
    pub(crate) fn extent(&self, detail: Detail) -> Vec<Vec3> {
        let (centre, radius) = self.footprint();
        let reach = vec3(1.0, 0.0, 1.0) * (radius + CONTACT);
        // What is held aloft has none.
        let footprint = box_corners(Affine3A::from_translation(centre), -reach, reach)
            .filter(|_| centre.y < 0.2 + 0.3 * radius);
        self.figurine
            .vertices(detail, &self.bones())
            .map(|it| it.position)
            .chain(footprint)
            .collect()
    }

    /// Those of [`Self::extent`], here and there, that hold all that moves on the way to another
    /// actor with the same figurine.
    pub(crate) fn swept(&self, other: &Self, detail: Detail) -> Vec<Vec3> {
        if self == other {
            return Vec::new();
        }
        let [here, there] = [self, other].map(|actor| actor.extent(detail));
        if self.bones()[0] != other.bones()[0] {
            return [here, there].concat();
        }
        let mut is_swept = vec![false; here.len()];
        let indices = [&self.figurine.mesh(detail).indices, self.figurine.caster(detail)];
        for triangle in indices.iter().flat_map(|it| it.as_chunks::<3>().0) {
            let corners = triangle.map(|index| index as usize);
            if corners.iter().any(|&corner| here[corner] != there[corner]) {
                corners.into_iter().for_each(|corner| is_swept[corner] = true);
            }
        }
        (0..here.len()).filter(|&it| is_swept[it]).flat_map(|it| [here[it], there[it]]).collect()
    }

    /// The corners of boxes that hold all of it.
    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        let bones = self.bones().into_iter().enumerate();
        bones.flat_map(|(bone, place)| self.figurine.corners(bone, place))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BALL: &str = "color = 0\nshapes = [{ at = [0, 0.3, 0], radius = 0.3 }]";

    #[test]
    fn an_arm_reaches_from_the_grip_to_the_wrist() {
        let text = format!("parts.grip.pivot = [0, 0.5, 0.2]\n[[lump]]\n{BALL}\n[[arm]]\n{BALL}");
        let body = Affine3A::from_translation(vec3(1.0, 0.0, -2.0));
        let actor = Actor::new(Figurine::parse(&text).unwrap(), body);
        let at = vec3(-2.0, 0.4, 0.5);
        let [hand, arm] = &actor.reaching(Affine3A::from_translation(at))[..] else { panic!() };
        assert_eq!(
            (&hand.figurine, hand.placement.translation),
            (&Figurine::usual_hand(), at.into())
        );
        let [from, to] = [Vec3::ZERO, Vec3::Z].map(|end| arm.placement.transform_point3(end));
        assert!(from.distance(vec3(1.0, 0.5, -1.8)) < 1e-4);
        assert!(to.distance(hand.placement.transform_point3(WRIST)) < 1e-4);
        assert!(to.distance(from) < at.distance(from), "the wrist is towards the body");
    }
}
