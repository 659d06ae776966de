//! What the sun sees: the table in detail whenever something on it moves, and the yard and the
//! leaves once for each time of day.

use super::geometry::{INSTANCES, VERTICES};
use super::pieces::Piece;
use super::shader::Shader;
use super::{
    DEPTH_FORMAT, DRAWN_AND_READ, Drawing, Geometry, Globals, Pipeline, cleared_depth, grey_map,
};
use crate::{Cost, Gpu, Quality, Scene, TimeOfDay, canopy};

pub(crate) struct ShadowPass {
    gpu: Gpu,
    pub(super) near_map: wgpu::TextureView,
    pub(super) yard_map: wgpu::TextureView,
    pub(super) canopy: wgpu::TextureView,
    made_for: Option<(TimeOfDay, Quality)>,
    furniture: wgpu::RenderPipeline,
    stones: wgpu::RenderPipeline,
    figure: wgpu::RenderPipeline,
    yard: wgpu::RenderPipeline,
}

fn depth_map(gpu: &Gpu, pixels: u32) -> wgpu::TextureView {
    gpu.texture("shadow", [pixels; 2], DEPTH_FORMAT, 1, DRAWN_AND_READ)
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    map: &wgpu::TextureView,
    globals: &Globals,
) -> wgpu::RenderPass<'a> {
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some("shadow"),
        depth_stencil_attachment: Some(cleared_depth(map, wgpu::StoreOp::Store)),
        ..Default::default()
    });
    pass.set_bind_group(0, &globals.bindings.group, &[]);
    pass
}

impl ShadowPass {
    pub(crate) fn new(gpu: &Gpu, globals: &Globals) -> Self {
        let module = Shader::Shadow.compile(&gpu.device);
        let pipeline = |vertex, buffers| {
            let (bindings, drawing) = (&[&globals.bindings], Drawing::Casters);
            Pipeline {
                module: &module,
                bindings,
                vertex,
                buffers,
                fragment: None,
                drawing,
                samples: 1,
            }
            .build(&gpu.device)
        };
        Self {
            gpu: gpu.clone(),
            near_map: depth_map(gpu, 1),
            yard_map: depth_map(gpu, 1),
            canopy: grey_map(gpu, "canopy", [1; 2], &[255]),
            made_for: None,
            furniture: pipeline("furniture", &[VERTICES]),
            stones: pipeline("stones", &[VERTICES, INSTANCES]),
            figure: pipeline("figure", &[VERTICES]),
            yard: pipeline("yard", &[VERTICES]),
        }
    }

    /// Makes new maps if the scene's time or quality needs them, and says whether it did.
    pub(crate) fn prepare(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        geometry: &mut Geometry,
        scene: &Scene,
        cost: &mut Cost,
    ) -> bool {
        let wanted = (scene.time, scene.quality);
        if self.made_for.replace(wanted) == Some(wanted) {
            return false;
        }
        [self.near_map, self.yard_map] =
            [(); 2].map(|()| depth_map(&self.gpu, scene.quality.shadow_pixels()));
        self.canopy =
            grey_map(&self.gpu, "canopy", [canopy::PIXELS; 2], &canopy::sunlight(scene.time));
        let mut pass = begin(encoder, &self.yard_map, globals);
        pass.set_pipeline(&self.yard);
        for piece in Piece::YARD_CASTERS {
            geometry.piece(piece).draw(&mut pass, 0..1, cost);
        }
        true
    }

    pub(crate) fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        geometry: &mut Geometry,
        scene: &Scene,
        cost: &mut Cost,
    ) {
        let mut pass = begin(encoder, &self.near_map, globals);
        pass.set_pipeline(&self.stones);
        geometry.draw_stone_shadows(&mut pass, cost);
        if let Some(figure) = geometry.figure() {
            pass.set_pipeline(&self.figure);
            figure.draw(&mut pass, 0..1, cost);
        }
        pass.set_pipeline(&self.furniture);
        // The sand is too flat to shade anything, and too wide for the map.
        for &piece in Piece::near(scene.board).iter().filter(|&&piece| piece != Piece::Sand) {
            geometry.piece(piece).draw(&mut pass, 0..1, cost);
        }
    }
}
