//! A widget tree, laid out.

use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, vec2};
use oanquan_render::{Color, Figurine, Icon, Painting, Rect, ShapedText};
use taffy::prelude::length;
use taffy::{AvailableSpace, NodeId, Size, TaffyResult, TaffyTree};

use super::drawing::Drawing;
use super::icons;
use super::node::{Content, Control, Node};
use super::scroll::Scroll;
use super::speech::Utterance;
use super::text::{Text, TextShaper};
use super::{Backing, Id, Widget};
use crate::text::Language;

/// Room round what scrolls, for the focus ring.
pub(super) const RING: f32 = 5.0;

/// Something that can be pressed or focused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) rect: Rect,
    /// What it is seen through, if it scrolls.
    pub(crate) window: Option<Rect>,
}

impl Target {
    /// The part of it that is in view.
    pub(crate) fn seen(&self) -> Option<Rect> {
        let window = self.window.unwrap_or(self.rect);
        let part = Rect { min: self.rect.min.max(window.min), max: self.rect.max.min(window.max) };
        self.rect.overlaps(window).then_some(part)
    }
}

pub(crate) enum Piece {
    Backing(Backing, Option<Id>),
    Text {
        shaped: Arc<ShapedText>,
        color: Color,
        words: String,
    },
    Icon(Icon, Color),
    Portrait(Figurine),
    Painting(Painting),
    Drawing(Drawing),
    /// A path through these points, measured from the piece's corner.
    Trail(Vec<Vec2>),
}

#[derive(Default)]
pub(crate) struct Page {
    /// What the page was made from: the tree, the window, the text size and the language.
    source: Option<(Node, Vec2, f32, Language)>,
    /// In painting order.
    pub(crate) pieces: Vec<(Rect, Piece)>,
    /// In reading order.
    pub(crate) targets: Vec<Target>,
    /// The room left for the table.
    pub(crate) stage: Rect,
    pub(crate) scroll: Option<Scroll>,
    /// The pieces that are upside down, and what each group turns about.
    pub(crate) turned: Vec<(Range<usize>, Vec2)>,
    pub(crate) speech: Vec<Utterance>,
    /// The texts that had to be cut short.
    pub(crate) cut: Vec<String>,
}

/// What a widget has from its parent.
#[derive(Clone, Copy)]
struct Inherited {
    rect: Rect,
    is_mirrored: bool,
    /// Whether a parent has spoken for it.
    is_spoken_for: bool,
}

impl Page {
    /// Lays `root` out to fill the window, unless that is just what the page already holds.
    /// Returns the message of each of its controls.
    pub(crate) fn set<M>(
        &mut self,
        root: Widget<M>,
        window: Vec2,
        shaper: &mut TextShaper<'_>,
    ) -> Vec<(Id, M)> {
        self.update(root.node, window, shaper);
        root.messages
    }

    fn update(&mut self, mut root: Node, window: Vec2, shaper: &mut TextShaper<'_>) {
        root.style.size = Size { width: length(window.x), height: length(window.y) };
        let source = (root, window, shaper.scale, shaper.language);
        if self.source.as_ref() == Some(&source) {
            return;
        }
        let before = std::mem::take(self).scroll;
        self.lay_out(&source.0, shaper).expect("taffy is asked only of its own nodes");
        self.source = Some(source);
        let subject = self.scroll.as_ref().map(|scroll| &scroll.subject);
        if let Some(before) = before.filter(|before| Some(&before.subject) == subject) {
            self.scroll_by(before.offset);
        }
    }

    fn lay_out(&mut self, root: &Node, shaper: &mut TextShaper<'_>) -> TaffyResult<()> {
        let mut tree = TaffyTree::new();
        // Rounding could make a text a hair narrower than it was measured, and so wrap it.
        tree.disable_rounding();
        let node = add(&mut tree, root)?;
        let unlimited =
            Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
        tree.compute_layout_with_measure(node, unlimited, |inputs, _, text, style| {
            let measure = |known: Size<Option<f32>>, room: Size<AvailableSpace>| {
                let width = known.width.or(room.width.into_option());
                let size = text.map_or(Vec2::ZERO, |text| shaper.shape(text, width).0.size());
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })?;
        let taffy::Size { width, height } = tree.layout(node)?.size;
        let (rect, is_mirrored) =
            (Rect::at(Vec2::ZERO, vec2(width, height)), shaper.language.is_right_to_left());
        self.place(&tree, node, root, Inherited { rect, is_mirrored, is_spoken_for: false }, shaper)
    }

    fn place(
        &mut self,
        tree: &TaffyTree<&Text>,
        node: NodeId,
        widget: &Node,
        parent: Inherited,
        shaper: &mut TextShaper<'_>,
    ) -> TaffyResult<()> {
        let taffy::Layout { location, size, .. } = *tree.layout(node)?;
        let x = if parent.is_mirrored {
            parent.rect.size().x - location.x - size.width
        } else {
            location.x
        };
        let rect = Rect::at(parent.rect.min + vec2(x, location.y), vec2(size.width, size.height));
        let (first_piece, first_target) = (self.pieces.len(), self.targets.len());
        let utterance = if parent.is_spoken_for { None } else { widget.utterance(first_piece) };
        let inside = Inherited {
            rect,
            is_mirrored: widget.mirrored.unwrap_or(parent.is_mirrored),
            is_spoken_for: parent.is_spoken_for || utterance.is_some(),
        };
        self.speech.extend(utterance);
        let piece = self.piece(widget, inside, shaper);
        self.pieces.extend(piece.map(|piece| (rect, piece)));
        if let Some(Control { id, name }) = widget.control.clone() {
            self.targets.push(Target { id, name, rect, window: None });
        }
        let children = tree.children(node)?;
        for (&node, child) in children.iter().zip(&widget.children) {
            self.place(tree, node, child, inside, shaper)?;
        }
        if widget.is_upside_down {
            self.turned.push((first_piece..self.pieces.len(), rect.centre()));
        }
        let inner = &mut self.targets[first_target..];
        match (&widget.content, children.first()) {
            (Content::Stage, _) => self.stage = rect,
            (Content::Trail, _) => {
                let stops = inner.iter().map(|target| target.rect.centre() - rect.min);
                self.pieces[first_piece].1 = Piece::Trail(stops.collect());
            }
            (Content::Scroll(subject), Some(&content)) => {
                inner.iter_mut().for_each(|target| target.window = Some(rect));
                let hidden = tree.layout(content)?.size.height - size.height;
                self.scroll = Some(Scroll {
                    window: rect,
                    pieces: first_piece..self.pieces.len(),
                    subject: subject.clone(),
                    is_mirrored: inside.is_mirrored,
                    offset: 0.0,
                    hidden: if hidden > 0.5 { hidden } else { 0.0 },
                });
            }
            _ => {}
        }
        Ok(())
    }

    fn piece(
        &mut self,
        widget: &Node,
        inherited: Inherited,
        shaper: &mut TextShaper<'_>,
    ) -> Option<Piece> {
        Some(match &widget.content {
            Content::Nothing | Content::Stage | Content::Scroll(_) => return None,
            Content::Trail => Piece::Trail(Vec::new()),
            &Content::Backing(backing) => {
                Piece::Backing(backing, widget.control.as_ref().map(|it| it.id))
            }
            &Content::Icon(icon, color) if inherited.is_mirrored => {
                Piece::Icon(icons::mirrored(icon), color)
            }
            &Content::Icon(icon, color) => Piece::Icon(icon, color),
            Content::Portrait(figurine) => Piece::Portrait(figurine.clone()),
            Content::Painting(painting) => Piece::Painting(painting.clone()),
            Content::Drawing(drawing) => Piece::Drawing(drawing.clone()),
            Content::Text(text) => {
                let (shaped, is_whole) = shaper.shape(text, Some(inherited.rect.size().x));
                self.cut.extend((!is_whole).then(|| text.words.clone()));
                Piece::Text { shaped, color: text.color, words: text.words.clone() }
            }
        })
    }

    /// The point of a graph that is at this place.
    pub(crate) fn graph_point_at(&self, position: Vec2) -> Option<Id> {
        self.scroll.as_ref().filter(|scroll| scroll.window.contains(position))?;
        self.pieces.iter().find_map(|(rect, piece)| match piece {
            Piece::Drawing(Drawing::Graph(graph)) if rect.contains(position) => {
                graph.ids.get(graph.ply_at(*rect, position)).copied()
            }
            _ => None,
        })
    }

    /// Whether a slip of paper lies at this place.
    pub(crate) fn has_slip_at(&self, position: Vec2) -> bool {
        self.pieces.iter().any(|(rect, piece)| {
            matches!(piece, Piece::Backing(Backing::Slip, _)) && rect.contains(position)
        })
    }

    /// Every text on the page.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|(_, piece)| match piece {
            Piece::Text { words, .. } => Some(words.as_str()),
            _ => None,
        })
    }
}

fn add<'a>(tree: &mut TaffyTree<&'a Text>, widget: &'a Node) -> TaffyResult<NodeId> {
    if let Content::Text(text) = &widget.content {
        return tree.new_leaf_with_context(widget.style.clone(), text);
    }
    let children: TaffyResult<Vec<_>> =
        widget.children.iter().map(|child| add(tree, child)).collect();
    tree.new_with_children(widget.style.clone(), &children?)
}
