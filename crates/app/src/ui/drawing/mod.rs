//! Pictures that are drawn from data.

mod diagram;
mod graph;
mod trail;

use oanquan_render::{Overlay, Rect, Typesetter};

use super::Field;

pub(crate) use diagram::Diagram;
pub(crate) use graph::{Graph, GraphPoint};
pub(super) use trail::paint_trail;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drawing {
    Diagram(Diagram),
    Field(Field),
    Graph(Graph),
}

impl Drawing {
    pub(super) fn paint(&self, overlay: &mut Overlay, typesetter: &mut Typesetter, rect: Rect) {
        match self {
            Self::Diagram(diagram) => diagram.paint(overlay, typesetter, rect),
            Self::Field(field) => field.paint(overlay, typesetter, rect),
            Self::Graph(graph) => graph.paint(overlay, typesetter, rect),
        }
    }
}
