//! Tò he: lumps of coloured dough, each a blend of ellipsoids and capsules, with parts that move.

mod dough;
mod mesher;
mod motion;
mod posture;
mod skeleton;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use glam::{Affine3A, Vec3, Vec4};
use serde::Deserialize;

use crate::mesh::{Mesh, Vertex, box_corners};
use crate::options::Detail;
use dough::Lump;
pub use motion::Motion;
use motion::Motions;
pub use posture::Posture;
use skeleton::{Part, Skeleton};

const MAX_BYTES: usize = 64 << 10;
const MAX_SHAPES: usize = 200;

/// A figurine, about one unit tall, standing on y = 0 and facing +z. Clones share their meshes.
#[derive(Clone)]
pub struct Figurine(Arc<Shared>);

struct Shared {
    lumps: Vec<Lump>,
    skeleton: Skeleton,
    motions: Motions,
    /// The box round what each bone moves, if it moves anything.
    boxes: Vec<Option<(Vec3, Vec3)>>,
    skins: [OnceLock<Skin>; Detail::COUNT],
    hand: Option<Figurine>,
    arm: Option<Figurine>,
    follows: f32,
}

/// A mesh at rest, and for each vertex its two bones and the second one's share.
struct Skin {
    mesh: Mesh,
    weights: Vec<([usize; 2], f32)>,
    /// The triangles that cast its shadow.
    caster: Vec<u32>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    lump: Vec<Lump>,
    #[serde(default)]
    parts: BTreeMap<String, Part>,
    #[serde(default)]
    motions: motion::Written,
    hand: Option<Vec<Lump>>,
    arm: Option<Vec<Lump>>,
    #[serde(default)]
    follows: f32,
}

impl Figurine {
    /// Reads a figurine's TOML.
    ///
    /// # Errors
    /// The text is over 64 KiB or malformed, its shapes are too many, too thin or too far out, or
    /// it names a part that it does not have.
    pub fn parse(text: &str) -> Result<Self, FigurineError> {
        if text.len() > MAX_BYTES {
            return Err(FigurineError("a figurine is at most 64 KiB".into()));
        }
        let file = toml::from_str(text).map_err(|cause| FigurineError(cause.to_string()))?;
        Self::of(file).map_err(FigurineError)
    }

    fn of(file: File) -> Result<Self, String> {
        let File { lump: lumps, parts, motions, hand, arm, follows } = file;
        if !(1..=MAX_SHAPES).contains(&lumps.iter().map(Lump::shape_count).sum()) {
            return Err(format!("a figurine has 1 to {MAX_SHAPES} shapes"));
        }
        if !(0.0..=1.0).contains(&follows) {
            return Err("follows is from 0 to 1".into());
        }
        let skeleton = Skeleton::new(parts)?;
        for (number, lump) in (1..).zip(&lumps) {
            lump.check().map_err(|cause| format!("lump {number}: {cause}"))?;
            if let Some(part) = lump.parts().find(|part| !skeleton.has(part)) {
                return Err(format!("lump {number}: there is no part named `{part}`"));
            }
        }
        let mut boxes = vec![None; skeleton.len()];
        for (part, min, max) in lumps.iter().flat_map(Lump::part_boxes) {
            // A shape on the middle line belongs to both bones of a pair.
            for bone in [min, max].map(|corner| skeleton.bone_at(part, corner)) {
                let (least, most) = boxes[bone].unwrap_or((min, max));
                boxes[bone] = Some((least.min(min), most.max(max)));
            }
        }
        let limb = |name: &str, lumps: Option<Vec<Lump>>| {
            let limb = lumps.map(|lump| Self::of(File { lump, ..File::default() }));
            limb.transpose().map_err(|cause| format!("{name}: {cause}"))
        };
        Ok(Self(Arc::new(Shared {
            motions: Motions::new(&motions, &skeleton)?,
            hand: limb("hand", hand)?,
            arm: limb("arm", arm)?,
            skins: Default::default(),
            lumps,
            skeleton,
            boxes,
            follows,
        })))
    }

    /// How it is held so many seconds into a motion.
    pub fn posture(&self, motion: Motion, seconds: f32) -> Posture {
        self.0.motions.posture(motion, seconds, self.0.skeleton.len())
    }

    /// How long a motion takes. After that its posture stays the same.
    pub fn seconds(&self, motion: Motion) -> f32 {
        self.0.motions.seconds(motion)
    }

    /// A person's hand, cupped about the origin, with its fingers towards +z.
    pub fn usual_hand() -> Self {
        static HAND: LazyLock<Figurine> = LazyLock::new(|| {
            Figurine::parse(include_str!("../../../../assets/hand.toml")).expect("a test reads it")
        });
        HAND.clone()
    }

    /// What it holds the stones in.
    pub(crate) fn hand(&self) -> Self {
        self.0.hand.clone().unwrap_or_else(Self::usual_hand)
    }

    /// What joins it to its hand, from z = 0 to z = 1, and where that begins in a posture.
    pub(crate) fn arm(&self, posture: &Posture) -> Option<(&Self, Vec3)> {
        self.0.arm.as_ref().zip(self.0.skeleton.pivot("grip", posture))
    }

    /// How far it goes along with the stones that it sows: 0 is not at all, and 1 all the way.
    pub fn follows(&self) -> f32 {
        self.0.follows
    }

    /// The least and the greatest corner of a box round it, at rest.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let all = self.0.lumps.iter().map(Lump::whole_bounds);
        all.fold((Vec3::ZERO, Vec3::ZERO), |all, (min, max)| (all.0.min(min), all.1.max(max)))
    }

    /// How each bone is placed, the body first.
    pub(crate) fn placements(&self, place: Affine3A, posture: &Posture) -> Vec<Affine3A> {
        self.0.skeleton.placements(posture).into_iter().map(|own| place * own).collect()
    }

    /// The corners of a box round what a bone moves, once it has been placed.
    pub(crate) fn corners(&self, bone: usize, place: Affine3A) -> impl Iterator<Item = Vec3> {
        self.0.boxes[bone].into_iter().flat_map(move |(min, max)| box_corners(place, min, max))
    }

    /// Unit balls, placed and coloured so that together they are the figurine, but for its blends.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn balls(&self) -> impl Iterator<Item = (Affine3A, crate::Color)> {
        self.0.lumps.iter().flat_map(Lump::balls)
    }

    /// At rest.
    pub(crate) fn mesh(&self, detail: Detail) -> &Mesh {
        &self.skin(detail).mesh
    }

    /// Indices into [`Self::mesh`], of a few triangles that cast its shadow.
    pub(crate) fn caster(&self, detail: Detail) -> &[u32] {
        &self.skin(detail).caster
    }

    /// The vertices of [`Self::mesh`], moved by [`Self::placements`].
    pub(crate) fn vertices(
        &self,
        detail: Detail,
        bones: &[Affine3A],
    ) -> impl Iterator<Item = Vertex> {
        let Skin { mesh, weights, .. } = self.skin(detail);
        mesh.vertices.iter().zip(weights).map(|(vertex, &([first, second], share))| {
            let [a, b] = [bones[first], bones[second]].map(|bone| {
                (bone.transform_point3(vertex.position), bone.transform_vector3(vertex.normal))
            });
            Vertex { position: a.0 + (b.0 - a.0) * share, normal: a.1.lerp(b.1, share), ..*vertex }
        })
    }

    fn skin(&self, detail: Detail) -> &Skin {
        self.0.skins[detail as usize].get_or_init(|| {
            let (mut mesh, mut weights) = (Mesh::default(), Vec::new());
            for lump in &self.0.lumps {
                let own = lump.mesh(detail);
                weights.extend(own.vertices.iter().map(|&Vertex { position, .. }| {
                    let (parts, share) = lump.parts_at(position);
                    (parts.map(|part| self.0.skeleton.bone_at(part, position)), share)
                }));
                mesh.append(&own);
            }
            let mesh = mesh.painted(|vertex| {
                Vec4::from(vertex.tint).with_w(self.sky(vertex.position, vertex.normal))
            });
            let side = [0.15, 0.11, 0.07, 0.04][detail as usize];
            Skin { caster: mesh.coarse_indices(side, |vertex| weights[vertex].0[0]), mesh, weights }
        })
    }

    /// Less where other dough, or the table, is close in front of the surface.
    fn sky(&self, position: Vec3, normal: Vec3) -> f32 {
        let open = [0.04, 0.11].map(|step| {
            let probe = position + normal * step;
            let nearest = self.0.lumps.iter().map(|lump| lump.distance_with_mirror(probe));
            (nearest.fold(probe.y + 0.04, f32::min) / step).clamp(0.0, 1.0)
        });
        0.35 + 0.3 * open[0] + 0.35 * open[1]
    }
}

impl PartialEq for Figurine {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Figurine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Figurine({} lumps)", self.0.lumps.len())
    }
}

/// Why some text is not a figurine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FigurineError(String);

#[cfg(test)]
mod tests {
    use super::*;

    fn lump(shape: &str) -> Result<Figurine, FigurineError> {
        Figurine::parse(&format!("[[lump]]\ncolor = 0xff0000\nshapes = [{shape}]"))
    }

    #[test]
    fn a_ball_is_meshed_whole_and_facing_outwards() {
        let ball = lump("{ at = [0, 0.5, 0], radius = 0.3 }").unwrap();
        let mesh = ball.mesh(Detail::High);
        let corners = mesh
            .indices
            .as_chunks()
            .0
            .iter()
            .map(|t: &[u32; 3]| t.map(|i| mesh.vertices[i as usize].position));
        let volume: f32 = corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum();
        assert!(
            (volume / (4.0 / 3.0 * std::f32::consts::PI * 0.027) - 1.0).abs() < 0.02,
            "{volume}"
        );
    }

    const BIRD: &str = "
        parts.head.pivot = [0, 0.6, 0]
        parts.wing = { pivot = [0.3, 0.4, 0], pair = true }
        motions.cheer.wing.turn = [[1, 0, 0, 90]]
        motions.think.right-wing.move = [[1, 0.5, 0, 0], [2, 0, 0, 0]]
        [[lump]]
        color = 0xffff00
        blend = 0.05
        shapes = [{ at = [0, 0.3, 0], radius = 0.3 }, { at = [0, 0.75, 0], radius = 0.2, part = 'head' }]
        [[lump]]
        color = 0xff0000
        pair = true
        part = 'wing'
        shapes = [{ at = [0.5, 0.4, 0], size = [0.2, 0.05, 0.1] }]";

    fn posed(figurine: &Figurine, motion: Motion, seconds: f32) -> Vec<Vec3> {
        let bones = figurine.placements(Affine3A::IDENTITY, &figurine.posture(motion, seconds));
        figurine.vertices(Detail::Low, &bones).map(|vertex| vertex.position).collect()
    }

    #[test]
    fn a_pair_of_parts_moves_as_mirror_images_or_one_side_alone() {
        let bird = Figurine::parse(BIRD).unwrap();
        let reach = |motion, seconds| {
            let xs = posed(&bird, motion, seconds).into_iter().map(|point| point.x);
            xs.fold((0.0_f32, 0.0_f32), |(min, max), x| (min.min(x), max.max(x)))
        };
        let is_near = |(a, b): (f32, f32), (c, d): (f32, f32)| (a - c).abs() + (b - d).abs() < 0.04;
        assert!(is_near(reach(Motion::Cheer, 0.0), (-0.7, 0.7)));
        assert!(is_near(reach(Motion::Cheer, 9.0), (-0.35, 0.35)));
        assert!(is_near(reach(Motion::Think, 1.0), (-1.2, 0.7)));
        assert_eq!(bird.seconds(Motion::Think), 2.0);
        assert_eq!(bird.posture(Motion::Think, 2.0), Posture::REST);
    }

    #[test]
    fn a_motion_that_the_file_leaves_out_is_the_usual_one() {
        let bird = Figurine::parse(BIRD).unwrap();
        assert_ne!(posed(&bird, Motion::Watch, 0.0), posed(&bird, Motion::Watch, 2.0));
        assert_eq!(bird.seconds(Motion::Blink), 0.0, "it has no eyes");
    }

    #[test]
    fn a_wrong_part_or_motion_names_its_cause() {
        for (from, to, cause) in [
            ("part = 'wing'", "part = 'fin'", "lump 2: there is no part named `fin`"),
            ("pair = true }", "on = 'wing' }", "no chain of parts leads from `wing`"),
            ("cheer.wing", "cheer.fin", "moves `fin`, which is not a part"),
            ("cheer.wing", "dance.wing", "unknown variant `dance`"),
            ("[2, 0, 0, 0]", "[1, 0, 0, 0]", "rising times"),
            ("[2, 0, 0, 0]", "[2, nan, 0, 0]", "no number over 720"),
            ("[0, 0.6, 0]", "[0, inf, 0]", "within 2"),
        ] {
            let error = Figurine::parse(&BIRD.replace(from, to)).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_wrong_file_names_its_cause() {
        for (shape, cause) in [
            ("{ at = [0, 0, 0], radius = 0.0 }", "lump 1: a radius"),
            ("{ at = [0, 900, 0], radius = 0.1 }", "within 2"),
            ("{ at = [0, nan, 0], radius = 0.1 }", "within 2"),
            ("{ at = [0, 0, 0], radios = 0.1 }", "line 3"),
            ("{ through = [] }", "two points"),
            ("", "1 to 200 shapes"),
        ] {
            let error = lump(shape).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
