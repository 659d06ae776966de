//! Keeps a picture of the scene up to date, and paints no more of it than has changed.

use glam::UVec2;

use crate::damage::{self, Damage};
use crate::passes::{
    BackdropPass, Canvas, Edges, ForegroundPass, Frame, Globals, Props, Remade, ShadowPass, Sizes,
    Target,
};
use crate::{Gpu, Layout, Quality, Rect, Scene};

pub(super) struct Painter {
    gpu: Gpu,
    pub(super) canvas: Canvas,
    props: Props,
    shadow: ShadowPass,
    /// The layout whose measurements are compiled into the next two passes.
    layout: Layout,
    backdrop: BackdropPass,
    foreground: ForegroundPass,
    /// The part of the window in which the pieces have rough edges.
    rough: Option<Rect>,
    /// What the canvas shows, and for a target of what size and which way up.
    painted: Option<(Scene, (UVec2, bool))>,
}

impl Painter {
    pub(super) fn new(gpu: &Gpu, globals: &Globals) -> Self {
        let (canvas, shadow) = (Canvas::new(gpu), ShadowPass::new(gpu, globals));
        let layout = Layout::TWO_ROWS;
        Self {
            gpu: gpu.clone(),
            props: Props::default(),
            backdrop: BackdropPass::new(gpu, layout),
            foreground: ForegroundPass::new(gpu, globals, (&canvas, &shadow), layout),
            canvas,
            shadow,
            layout,
            rough: None,
            painted: None,
        }
    }

    pub(super) const fn is_draft(&self) -> bool {
        self.canvas.is_draft || self.rough.is_some()
    }

    /// Returns the pixels of the target that have changed, or none if all may have.
    pub(super) fn paint(
        &mut self,
        frame: &mut Frame<'_>,
        scene: &Scene,
        target: &Target,
    ) -> Option<Vec<Rect>> {
        let Target { size, is_upside_down, .. } = *target;
        let is_lost = self.canvas.fit(&self.gpu, size, scene.quality);
        let last = self.painted.replace((scene.clone(), (size, is_upside_down)));
        let last = last
            .filter(|(_, was)| *was == (size, is_upside_down) && !is_lost)
            .map(|(last, _)| last);
        let damage = match &last {
            Some(last) if !self.canvas.is_draft => damage::between(last, scene),
            _ => Damage::All,
        };
        let are_stones_moving = last.as_ref().is_some_and(|last| last.stones != scene.stones);
        self.canvas.is_draft =
            scene.quality == Quality::Low && last.is_some_and(|last| last.camera != scene.camera);
        let Damage::Parts(parts) = damage else {
            self.rough = None;
            self.paint_whole(frame, scene, target);
            return None;
        };
        // The lowest tier smooths what has moved only when all is still again.
        let is_hurried =
            scene.quality == Quality::Low && (are_stones_moving || self.rough.is_some());
        let (parts, edges) = match (is_hurried, parts.is_empty()) {
            (true, true) => (self.rough.take().into_iter().collect(), Edges::Smooth),
            (true, false) => (parts, Edges::Rough),
            (false, _) => (parts, Edges::Smooth),
        };
        frame.globals.update_glows(scene);
        let areas =
            self.foreground.draw(frame, (&self.canvas, &self.shadow), scene, (&parts, edges));
        if edges == Edges::Rough {
            let painted = areas.iter().map(|area| area.within(scene.camera.window()));
            self.rough = damage::merged(painted.chain(self.rough), 1).pop();
        }
        Some(areas.iter().map(|area| area.within(size.as_vec2())).collect())
    }

    fn paint_whole(&mut self, frame: &mut Frame<'_>, scene: &Scene, target: &Target) {
        let Self { gpu, canvas, .. } = self;
        if self.layout != scene.layout {
            self.layout = scene.layout;
            self.backdrop = BackdropPass::new(gpu, self.layout);
            self.foreground =
                ForegroundPass::new(gpu, frame.globals, (canvas, &self.shadow), self.layout);
        }
        if let Some(Remade { canopy, stand_in }) = self.props.prepare(gpu, scene) {
            self.shadow.draw_props(frame, &self.props, &canopy, scene.quality);
            self.foreground.set_stand_in(stand_in);
        }
        self.foreground.reset((canvas, &self.shadow), &scene.camera);
        let (picture, room, mirror) = (canvas.picture_size(), canvas.room(), canvas.rough_size());
        let sizes = Sizes {
            target: target.size,
            is_upside_down: target.is_upside_down,
            picture,
            room,
            mirror,
        };
        frame.globals.update(scene, &self.props.lamps, sizes);
        self.backdrop.draw(frame, (canvas, &self.shadow, &self.props), scene);
        canvas.clear(&mut frame.encoder);
        let edges = if canvas.is_draft { Edges::Rough } else { Edges::Smooth };
        self.foreground.draw(
            frame,
            (canvas, &self.shadow),
            scene,
            (&damage::foreground(scene), edges),
        );
    }
}
