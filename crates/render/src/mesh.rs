use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3, Vec4, vec2, vec3};
use optimesh::simplifier::{self, SimplifyTarget, VertexData};
use optimesh::vcacheoptimizer::optimize_vertex_cache;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Vertex {
    pub(crate) position: Vec3,
    pub(crate) normal: Vec3,
    /// Three numbers for the material; each model says what they mean.
    pub(crate) detail: Vec3,
    /// For what is painted: a linear colour, and the share of the sky that reaches it.
    pub(crate) tint: [f32; 4],
}

impl Vertex {
    pub(crate) const fn new(position: Vec3, normal: Vec3, detail: Vec3) -> Self {
        Self { position, normal, detail, tint: [1.0; 4] }
    }
}

/// Triangles, counter-clockwise from outside.
#[derive(Clone, Default)]
pub(crate) struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
}

/// Unit directions in the x–z plane, counter-clockwise from above.
pub(crate) fn circle(count: usize) -> impl Iterator<Item = Vec2> + Clone {
    (0..count).map(move |step| Vec2::from_angle(-TAU * step as f32 / count as f32))
}

/// The outline of a level rectangle of half-size `half` with round corners, in the order of
/// [`circle`].
pub(crate) fn rounded_rectangle(
    half: Vec2,
    radius: f32,
    y: f32,
    steps: u8,
) -> impl Iterator<Item = Vec3> {
    let corners = [vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
    (0..4_u8).zip(corners).flat_map(move |(quarter, corner)| {
        (0..=steps).map(move |step| {
            let turn = f32::from(quarter) + f32::from(step) / f32::from(steps);
            let point = corner * (half - radius) + Vec2::from_angle(-turn * FRAC_PI_2) * radius;
            vec3(point.x, y, point.y)
        })
    })
}

/// The corners of a box, once it has been placed.
pub(crate) fn box_corners(place: Affine3A, min: Vec3, max: Vec3) -> impl Iterator<Item = Vec3> {
    (0..8).map(move |corner: usize| {
        place.transform_point3(Vec3::from_array(
            [0, 1, 2].map(|axis| [min, max][corner >> axis & 1][axis]),
        ))
    })
}

impl Mesh {
    /// A smooth skin over closed rings of (position, detail), all of one length.
    ///
    /// Rings run as [`circle`] does. The skin faces up where they widen, and out where they descend.
    pub(crate) fn loft<Ring>(rings: impl IntoIterator<Item = Ring>) -> Self
    where
        Ring: IntoIterator<Item = (Vec3, Vec3)>,
    {
        let mut mesh = Self::default();
        for ring in rings {
            let start = mesh.vertices.len() as u32;
            let vertex = |(position, detail)| Vertex::new(position, Vec3::ZERO, detail);
            mesh.vertices.extend(ring.into_iter().map(vertex));
            let count = mesh.vertices.len() as u32 - start;
            for step in (0..count).filter(|_| start > 0) {
                let (here, next) = (start + step, start + (step + 1) % count);
                mesh.indices.extend([here - count, here, next, here - count, next, next - count]);
            }
        }
        mesh.smooth();
        mesh
    }

    fn smooth(&mut self) {
        for triangle in self.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| self.vertices[index as usize].position);
            for &index in triangle {
                self.vertices[index as usize].normal += (b - a).cross(c - a);
            }
        }
        for vertex in &mut self.vertices {
            vertex.normal = vertex.normal.normalize_or(Vec3::Y);
        }
    }

    /// A level polygon that faces up: an outline, then the outlines of its holes.
    pub(crate) fn flat(outlines: &[Vec<Vertex>]) -> Self {
        let vertices: Vec<Vertex> = outlines.concat();
        let ends = outlines.iter().scan(0, |end, outline| {
            *end += outline.len() as u32;
            Some(*end)
        });
        let holes: Vec<u32> = ends.take(outlines.len() - 1).collect();
        let mut indices = Vec::new();
        let points = vertices.iter().map(|vertex| [vertex.position.x, vertex.position.z]);
        earcut::Earcut::new().earcut(points, &holes, &mut indices);
        for triangle in indices.as_chunks_mut::<3>().0 {
            let [a, b, c] = triangle.map(|index| vertices[index as usize].position);
            if (b - a).cross(c - a).y < 0.0 {
                triangle.swap(1, 2);
            }
        }
        let level = |vertex| Vertex { normal: Vec3::Y, ..vertex };
        Self { vertices: vertices.into_iter().map(level).collect(), indices }
    }

    /// A flat quadrilateral.
    pub(crate) fn add_quad(&mut self, corners: [Vec3; 4], detail: Vec3, tint: Vec4) {
        let [a, b, c, d] = corners;
        let normal = (c - a).cross(d - b).normalize_or(Vec3::Y);
        let start = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|position| Vertex {
            position,
            normal,
            detail,
            tint: tint.into(),
        }));
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| start + corner));
    }

    pub(crate) fn painted(mut self, tint: impl Fn(&Vertex) -> Vec4) -> Self {
        for vertex in &mut self.vertices {
            vertex.tint = tint(vertex).into();
        }
        self
    }

    pub(crate) fn moved(self, by: Vec3) -> Self {
        self.placed(Affine3A::from_translation(by))
    }

    /// Moved, turned, stretched or mirrored.
    pub(crate) fn placed(mut self, transform: Affine3A) -> Self {
        let for_normals = transform.matrix3.inverse().transpose();
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize_or_zero();
        }
        if transform.matrix3.determinant() < 0.0 {
            self.indices.reverse();
        }
        self
    }

    /// Without the triangles that have no area, as a loft has where a ring is one point.
    pub(crate) fn without_slivers(mut self) -> Self {
        let has_area = |triangle: &&[u32; 3]| {
            let [a, b, c] = triangle.map(|index| self.vertices[index as usize].position);
            [b - a, c - b, a - c].iter().all(|side| side.length() > 1e-5)
        };
        self.indices =
            self.indices.as_chunks().0.iter().filter(has_area).flatten().copied().collect();
        self
    }

    /// With as few triangles as keep its surface within `error` of where it was.
    pub(crate) fn simplified(&self, error: f32) -> Self {
        let (count, stride) = (self.vertices.len(), size_of::<Vertex>());
        let vertices =
            VertexData { positions: bytemuck::cast_slice(&self.vertices), count, stride };
        let options = simplifier::SIMPLIFY_ERROR_ABSOLUTE;
        let target = SimplifyTarget { target_index_count: 0, target_error: error, options };
        let mut fewer = vec![0; self.indices.len()];
        let (kept, _) = simplifier::simplify(&mut fewer, &self.indices, &vertices, &target);
        let mut mesh = Self { vertices: Vec::new(), indices: vec![0; kept] };
        optimize_vertex_cache(&mut mesh.indices, &fewer[..kept], count);
        let mut moved_to = vec![None; count];
        for index in &mut mesh.indices {
            *index = *moved_to[*index as usize].get_or_insert_with(|| {
                mesh.vertices.push(self.vertices[*index as usize]);
                mesh.vertices.len() as u32 - 1
            });
        }
        mesh
    }

    /// Fewer triangles of about the same shape, on the same vertices: those in one cube of this
    /// side, and of one `group`, are taken as one. It is good enough to cast a shadow.
    pub(crate) fn coarse_indices(&self, side: f32, group: impl Fn(usize) -> usize) -> Vec<u32> {
        let mut first_in = HashMap::new();
        let taken_for: Vec<u32> = (0..)
            .zip(&self.vertices)
            .map(|(index, vertex)| {
                let cube = (vertex.position / side).floor().as_ivec3();
                *first_in.entry((cube, group(index as usize))).or_insert(index)
            })
            .collect();
        let triangles = self.indices.as_chunks::<3>().0.iter();
        let triangles = triangles.map(|triangle| triangle.map(|index| taken_for[index as usize]));
        triangles.filter(|[a, b, c]| a != b && b != c && c != a).flatten().collect()
    }

    pub(crate) fn append(&mut self, other: &Self) {
        let start = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.indices.extend(other.indices.iter().map(|index| start + index));
    }
}

impl FromIterator<Self> for Mesh {
    fn from_iter<Parts: IntoIterator<Item = Self>>(parts: Parts) -> Self {
        let mut whole = Self::default();
        for part in parts {
            whole.append(&part);
        }
        whole
    }
}
