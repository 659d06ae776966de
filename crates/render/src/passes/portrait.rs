//! Pictures of figurines, for the menus, each drawn once at the size it is shown.

use glam::{Affine3A, Quat, UVec2, Vec3, Vec3Swizzles, uvec2};

use super::meshes::{GpuMesh, VERTICES};
use super::patch::{Edges, Patch};
use super::shader::Shader;
use super::{DrawMode, PICTURE_FORMAT, Pipeline, SAMPLES};
use crate::mesh::Mesh;
use crate::options::Detail;
use crate::overlay::Mark;
use crate::{Cost, Figurine, Gpu, Overlay, Quality, Rect};

/// The side of a cell of the sheet, and so of the largest portrait, in pixels.
const CELL: u32 = 256;
const CELLS_ACROSS: u32 = 5;
const CELLS: usize = (CELLS_ACROSS * CELLS_ACROSS) as usize;

/// Meshing is slow, so a screen of new portraits is spread over several frames.
const MAX_PER_FRAME: usize = 2;
/// Triangles left for the overlay, which is drawn afterwards.
const RESERVE: u32 = 4000;

pub(super) struct PortraitPass {
    gpu: Gpu,
    pub(super) sheet: wgpu::TextureView,
    /// What each cell holds, and at what size.
    cells: Vec<(Figurine, u32)>,
    /// How many have ever been drawn.
    pub(super) revision: usize,
    patch: Patch,
    pipeline: wgpu::RenderPipeline,
}

fn pixels(square: Rect, scale: f32) -> u32 {
    ((square.size().x * scale).round() as u32).clamp(1, CELL)
}

fn corner(cell: usize) -> UVec2 {
    uvec2(cell as u32 % CELLS_ACROSS, cell as u32 / CELLS_ACROSS) * CELL
}

impl PortraitPass {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let pipeline = Pipeline {
            module: &Shader::Portrait.compile(&gpu.device),
            bindings: &[],
            vertex: "pose",
            buffers: &[VERTICES],
            fragment: Some(("studio", PICTURE_FORMAT.into())),
            mode: DrawMode::Solids,
            samples: SAMPLES,
        };
        Self {
            gpu: gpu.clone(),
            sheet: gpu.texture("portraits", [CELL * CELLS_ACROSS; 2], PICTURE_FORMAT, 1, usage),
            cells: Vec::new(),
            revision: 0,
            patch: Patch::new(gpu, UVec2::splat(CELL)),
            pipeline: pipeline.build(&gpu.device),
        }
    }

    /// Where a portrait is, as a share of the sheet.
    pub(super) fn find(&self, figurine: &Figurine, square: Rect, scale: f32) -> Option<Rect> {
        let size = pixels(square, scale);
        let cell = self.cells.iter().position(|held| held.0 == *figurine && held.1 == size)?;
        let side = (CELL * CELLS_ACROSS) as f32;
        Some(Rect::at(corner(cell).as_vec2() / side, UVec2::splat(size).as_vec2() / side))
    }

    /// Draws as many new ones as the frame can afford, and says whether any are left.
    pub(super) fn prepare(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        overlay: &Overlay,
        tier: Quality,
        cost: &mut Cost,
    ) -> bool {
        let wanted = overlay.marks.iter().filter_map(|mark| match mark {
            Mark::Portrait(square, figurine) => {
                Some((figurine.clone(), pixels(*square, overlay.pixels_per_point)))
            }
            _ => None,
        });
        let wanted: Vec<_> = wanted.collect();
        make_room(&mut self.cells, &wanted);
        let mut drawn = 0;
        for (figurine, size) in wanted {
            if self.cells.len() == CELLS || self.cells.contains(&(figurine.clone(), size)) {
                continue;
            }
            let mesh = figurine.mesh(Detail::of(if size > 96 {
                tier.max(Quality::Medium)
            } else {
                Quality::Low
            }));
            let triangles = mesh.indices.len() as u32 / 3;
            // An empty frame takes a portrait that is over the budget, as no other frame could.
            if drawn == MAX_PER_FRAME
                || (cost.triangles > 0
                    && cost.triangles + triangles > tier.max_triangles() - RESERVE)
            {
                return true;
            }
            let mut pass = self.patch.begin(encoder, Edges::Smooth);
            pass.set_viewport(0.0, 0.0, size as f32, size as f32, 0.0, 1.0);
            pass.set_pipeline(&self.pipeline);
            self.posed(mesh).draw(&mut pass, 0..1, cost);
            drop(pass);
            self.patch.copy(encoder, UVec2::splat(CELL), &self.sheet, corner(self.cells.len()));
            self.cells.push((figurine, size));
            drawn += 1;
            self.revision += 1;
        }
        false
    }

    /// Turned a little to one side, and filling the square from −1 to 1.
    fn posed(&self, mesh: &Mesh) -> GpuMesh {
        let turn = Quat::from_rotation_x(0.16) * Quat::from_rotation_y(-0.52);
        let mesh = mesh.clone().placed(Affine3A::from_quat(turn));
        let seen = Rect::bounding(mesh.vertices.iter().map(|vertex| vertex.position.xy()));
        let fit = Affine3A::from_scale(Vec3::splat(1.92 / seen.size().max_element()));
        GpuMesh::new(&self.gpu, &mesh.moved(-seen.centre().extend(0.0)).placed(fit))
    }
}

/// Empties the sheet if those that are lacking would not fit, and some of it is no longer wanted.
fn make_room<T: PartialEq>(cells: &mut Vec<T>, wanted: &[T]) {
    let is_lacking =
        |&(place, it): &(usize, &T)| !cells.contains(it) && !wanted[..place].contains(it);
    let lacking = wanted.iter().enumerate().filter(is_lacking).count();
    if cells.len() + lacking > CELLS && cells.iter().any(|cell| !wanted.contains(cell)) {
        cells.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_is_emptied_only_where_that_makes_room() {
        let (alike, many): (Vec<usize>, Vec<usize>) =
            (vec![1; 2 * CELLS], (0..2 * CELLS).collect());
        for (mut cells, wanted, left) in
            [(vec![0], &alike, 1), (vec![0, 1], &many, 2), (vec![99], &many, 0)]
        {
            make_room(&mut cells, wanted);
            assert_eq!(cells.len(), left);
        }
    }
}
