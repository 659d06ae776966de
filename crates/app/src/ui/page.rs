//! A widget tree, laid out.

use std::sync::Arc;

use glam::{Vec2, vec2};
use oanquan_render::{Color, Figurine, Icon, Rect, ShapedText, Typesetter};
use taffy::prelude::length;
use taffy::{AvailableSpace, NodeId, Size, TaffyResult, TaffyTree};

use super::widget::{Backing, Content, Text, Widget};
use crate::action::Action;

/// Something that can be pressed or focused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub(crate) action: Action,
    pub(crate) name: String,
    pub(crate) rect: Rect,
}

pub(crate) enum Piece {
    Backing(Backing, Option<Action>),
    Text { shaped: Arc<ShapedText>, color: Color, words: String },
    Icon(Icon, Color),
    Portrait(Figurine),
}

#[derive(Default)]
pub(crate) struct Page {
    /// What the page was made from.
    source: Option<(Widget, Vec2)>,
    /// In painting order.
    pub(crate) pieces: Vec<(Rect, Piece)>,
    /// In reading order.
    pub(crate) targets: Vec<Target>,
    /// The room left for the table.
    pub(crate) stage: Rect,
}

impl Page {
    /// Lays `root` out to fill the window, unless that is just what the page already holds.
    pub(crate) fn set(&mut self, mut root: Widget, window: Vec2, typesetter: &mut Typesetter) {
        root.style.size = Size { width: length(window.x), height: length(window.y) };
        let source = (root, window);
        if self.source.as_ref() != Some(&source) {
            *self = Self::default();
            self.lay_out(&source.0, typesetter).expect("taffy is asked only of its own nodes");
            self.source = Some(source);
        }
    }

    fn lay_out(&mut self, root: &Widget, typesetter: &mut Typesetter) -> TaffyResult<()> {
        let mut tree = TaffyTree::new();
        // Rounding could make a text a hair narrower than it was measured, and so wrap it.
        tree.disable_rounding();
        let node = add(&mut tree, root)?;
        let unlimited =
            Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
        tree.compute_layout_with_measure(node, unlimited, |inputs, _, text, style| {
            let measure = |known: Size<Option<f32>>, room: Size<AvailableSpace>| {
                let width = known.width.or(room.width.into_option());
                let size = text.map_or(Vec2::ZERO, |text| shape(text, width, typesetter).size());
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })?;
        self.place(&tree, node, root, Vec2::ZERO, typesetter)
    }

    fn place(
        &mut self,
        tree: &TaffyTree<&Text>,
        node: NodeId,
        widget: &Widget,
        parent: Vec2,
        typesetter: &mut Typesetter,
    ) -> TaffyResult<()> {
        let taffy::Layout { location, size, .. } = *tree.layout(node)?;
        let rect = Rect::at(parent + vec2(location.x, location.y), vec2(size.width, size.height));
        let action = widget.control.as_ref().map(|control| control.action.clone());
        match &widget.content {
            Content::Nothing => {}
            Content::Stage => self.stage = rect,
            &Content::Backing(backing) => self.pieces.push((rect, Piece::Backing(backing, action))),
            &Content::Icon(icon, color) => self.pieces.push((rect, Piece::Icon(icon, color))),
            Content::Portrait(figurine) => {
                self.pieces.push((rect, Piece::Portrait(figurine.clone())))
            }
            Content::Text(text) => {
                let shaped = shape(text, Some(size.width), typesetter);
                let words = text.words.clone();
                self.pieces.push((rect, Piece::Text { shaped, color: text.color, words }));
            }
        }
        if let Some(control) = widget.control.clone() {
            self.targets.push(Target { action: control.action, name: control.name, rect });
        }
        for (node, child) in tree.children(node)?.into_iter().zip(&widget.children) {
            self.place(tree, node, child, rect.min, typesetter)?;
        }
        Ok(())
    }

    /// Every text on the page.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|(_, piece)| match piece {
            Piece::Text { words, .. } => Some(words.as_str()),
            _ => None,
        })
    }
}

fn add<'a>(tree: &mut TaffyTree<&'a Text>, widget: &'a Widget) -> TaffyResult<NodeId> {
    if let Content::Text(text) = &widget.content {
        return tree.new_leaf_with_context(widget.style.clone(), text);
    }
    let children: TaffyResult<Vec<_>> =
        widget.children.iter().map(|child| add(tree, child)).collect();
    tree.new_with_children(widget.style.clone(), &children?)
}

fn shape(text: &Text, width: Option<f32>, typesetter: &mut Typesetter) -> Arc<ShapedText> {
    let mut words = text.words.clone();
    if let (true, Some(width)) = (text.one_line, width) {
        let mut kept = text.words.chars();
        while typesetter.shape(&words, text.style, None).size().x > width
            && kept.next_back().is_some()
        {
            words = format!("{}…", kept.as_str().trim_end());
        }
    }
    typesetter.shape(&words, text.style, width)
}
