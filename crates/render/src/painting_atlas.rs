//! Keeps rasterised paintings in one texture.

use glam::{UVec2, uvec2};

use crate::overlay::Mark;
use crate::passes::PICTURE_FORMAT;
use crate::{Gpu, Overlay, Painting, Rect};

const CELL: UVec2 = uvec2(672, 448);
const GRID: UVec2 = uvec2(3, 4);
const CELLS: usize = (GRID.x * GRID.y) as usize;
/// Rasterising is slow, so a screen of new paintings is spread over several frames.
const MAX_PER_FRAME: usize = 3;

pub(crate) struct PaintingAtlas {
    pub(crate) sheet: wgpu::TextureView,
    queue: wgpu::Queue,
    /// What each cell holds, and at what size.
    cells: Vec<(Painting, UVec2)>,
    /// How many have ever been rasterised.
    pub(crate) revision: usize,
}

fn pixels(frame: Rect, scale: f32) -> UVec2 {
    (frame.size() * scale).round().as_uvec2().clamp(UVec2::ONE, CELL)
}

fn corner(cell: usize) -> UVec2 {
    uvec2(cell as u32 % GRID.x, cell as u32 / GRID.x) * CELL
}

impl PaintingAtlas {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let sheet = gpu.texture("paintings", (CELL * GRID).into(), PICTURE_FORMAT, 1, usage);
        Self { sheet, queue: gpu.queue.clone(), cells: Vec::new(), revision: 0 }
    }

    /// The middles of a painting's first and last pixels, as shares of the sheet.
    pub(crate) fn find(&self, painting: &Painting, frame: Rect, scale: f32) -> Option<Rect> {
        let size = pixels(frame, scale);
        let cell = self.cells.iter().position(|held| held.0 == *painting && held.1 == size)?;
        let Rect { min, max } = Rect::at(corner(cell).as_vec2(), size.as_vec2()).grown(-0.5);
        let sheet = (CELL * GRID).as_vec2();
        Some(Rect { min: min / sheet, max: max / sheet })
    }

    /// Rasterises a few new ones, and says whether any are left.
    pub(crate) fn prepare(&mut self, overlay: &Overlay) -> bool {
        let wanted = overlay.marks.iter().filter_map(|mark| match mark {
            Mark::Painting { frame, painting, .. } => {
                Some((painting.clone(), pixels(*frame, overlay.pixels_per_point)))
            }
            _ => None,
        });
        let wanted: Vec<_> = wanted.take(CELLS).collect();
        let mut drawn = 0;
        for entry in &wanted {
            if self.cells.contains(entry) {
                continue;
            }
            if drawn == MAX_PER_FRAME {
                return true;
            }
            let unused = self.cells.iter().position(|held| !wanted.contains(held));
            let cell = unused.filter(|_| self.cells.len() == CELLS).unwrap_or(self.cells.len());
            self.upload(entry, corner(cell));
            match self.cells.get_mut(cell) {
                Some(held) => held.clone_from(entry),
                None => self.cells.push(entry.clone()),
            }
            drawn += 1;
            self.revision += 1;
        }
        false
    }

    fn upload(&self, (painting, size): &(Painting, UVec2), corner: UVec2) {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
                ..self.sheet.texture().as_image_copy()
            },
            &painting.pixels(*size),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..Default::default() },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}
