//! What the sun sees: the table in detail whenever something on it moves, and the yard and the
//! leaves only when the scenery changes.

use super::geometry::{ACTOR_INSTANCES, STONE_INSTANCES, VERTICES};
use super::props::{Scenery, Shadow};
use super::shader::Shader;
use super::{
    DEPTH_FORMAT, DRAWN_AND_READ, DrawMode, Geometry, Globals, Pipeline, cleared_depth, grey_map,
};
use crate::{Cost, Gpu, Scene, canopy};

pub(crate) struct ShadowPass {
    gpu: Gpu,
    pub(super) near_map: wgpu::TextureView,
    pub(super) yard_map: wgpu::TextureView,
    pub(super) canopy: wgpu::TextureView,
    made_for: Option<Scenery>,
    furniture: wgpu::RenderPipeline,
    stones: wgpu::RenderPipeline,
    actors: wgpu::RenderPipeline,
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
            let (bindings, mode) = (&[&globals.bindings], DrawMode::Casters);
            Pipeline {
                module: &module,
                bindings,
                vertex,
                buffers,
                fragment: None,
                mode,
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
            stones: pipeline("stones", &[VERTICES, STONE_INSTANCES]),
            actors: pipeline("actors", &[VERTICES, ACTOR_INSTANCES]),
            yard: pipeline("yard", &[VERTICES]),
        }
    }

    /// Draws the yard's map if the scenery has changed. Says whether any map is a new texture.
    pub(crate) fn prepare(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        geometry: &mut Geometry,
        scene: &Scene,
        cost: &mut Cost,
    ) -> bool {
        let scenery = Scenery::of(scene);
        let last = self.made_for.replace(scenery);
        if last == Some(scenery) {
            return false;
        }
        let Scenery { time, quality, layout: _, board: _ } = scenery;
        let needs_maps = last.is_none_or(|last| (last.time, last.quality) != (time, quality));
        if needs_maps {
            [self.near_map, self.yard_map] =
                [(); 2].map(|()| depth_map(&self.gpu, quality.shadow_pixels()));
            self.canopy =
                grey_map(&self.gpu, "canopy", [canopy::PIXELS; 2], &canopy::sunlight(time));
        }
        let mut pass = begin(encoder, &self.yard_map, globals);
        pass.set_pipeline(&self.yard);
        for row in scenery.casters(Shadow::Yard) {
            geometry.prop(row, scenery).draw(&mut pass, 0..1, cost);
        }
        needs_maps
    }

    /// Draws the table's map.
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
        pass.set_pipeline(&self.actors);
        geometry.draw_actors(&mut pass, |_, _| true, cost);
        pass.set_pipeline(&self.furniture);
        let scenery = Scenery::of(scene);
        for row in scenery.casters(Shadow::Near) {
            geometry.prop(row, scenery).draw(&mut pass, 0..1, cost);
        }
    }
}
