//! Building a tree of widgets.

use oanquan_render::{Color, Figurine, Icon, Painting, TextStyle};
use taffy::prelude::{auto, length, percent};
use taffy::{FlexDirection, Size, Style};

use super::node::{Content, Control, Node};
use super::page::RING;
use super::text::Text;
use super::{Backing, Drawing, Graph, Id, Tone, icons, theme};
use crate::text::Language;

/// A part of a page, with the message that each of its controls sends when it is pressed.
#[derive(Clone)]
pub(crate) struct Widget<M> {
    pub(super) node: Node,
    pub(super) messages: Vec<(Id, M)>,
}

impl<M> Widget<M> {
    fn new(content: Content) -> Self {
        // Without this a long text would widen its parents, not wrap.
        let style =
            Style { min_size: Size { width: length(0.0), height: auto() }, ..Style::DEFAULT };
        let node = Node {
            style,
            content,
            control: None,
            children: Vec::new(),
            mirrored: None,
            is_upside_down: false,
            spoken: None,
            is_one_line_of_speech: false,
            is_news: false,
        };
        Self { node, messages: Vec::new() }
    }

    pub(crate) fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let mut row = Self::new(Content::Nothing).holding(children);
        row.node.style.gap = length(gap);
        row
    }

    pub(crate) fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let mut column = Self::row(gap, children);
        column.node.style.flex_direction = FlexDirection::Column;
        column
    }

    /// A row of equal widths.
    pub(crate) fn shared_row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::row(gap, children.into_iter().map(Self::filling))
    }

    pub(crate) fn spacer() -> Self {
        Self::new(Content::Nothing).filling()
    }

    pub(crate) fn stage() -> Self {
        Self::new(Content::Stage).filling()
    }

    pub(crate) fn line(color: Color) -> Self {
        Self::new(Content::Backing(Backing::Line(color))).height(1.0)
    }

    pub(crate) fn text(words: impl Into<String>, style: TextStyle, color: Color) -> Self {
        let words = words.into();
        Self::new(Content::Text(Text {
            words,
            style,
            color,
            most_lines: None,
            scales: true,
            language: None,
        }))
    }

    pub(crate) fn one_line(words: impl Into<String>, style: TextStyle, color: Color) -> Self {
        Self::text(words, style, color).in_lines(1)
    }

    /// For a text: it takes no more lines than this.
    pub(crate) fn in_lines(mut self, lines: usize) -> Self {
        if let Content::Text(text) = &mut self.node.content {
            text.most_lines = Some(lines);
        }
        self.node.style.max_size.width = percent(1.0);
        self
    }

    /// Its texts ignore the text size: they are large already, repeat an icon, or have no room.
    pub(crate) fn unscaled(mut self) -> Self {
        self.node.change_texts(&|text| text.scales = false);
        self
    }

    /// Its texts are in this language, whatever the page's is.
    pub(crate) fn in_language(mut self, language: Language) -> Self {
        self.node.change_texts(&|text| text.language = Some(language));
        self
    }

    /// Whether what is in it runs from right to left, whatever the page's language.
    pub(crate) const fn mirrored(mut self, is_mirrored: bool) -> Self {
        self.node.mirrored = Some(is_mirrored);
        self
    }

    /// To be read from across the table.
    pub(crate) const fn upside_down(mut self, is_upside_down: bool) -> Self {
        self.node.is_upside_down = is_upside_down;
        self
    }

    pub(crate) fn painting(painting: Painting, width: f32) -> Self {
        let height = width * Painting::GRID.y / Painting::GRID.x;
        Self::new(Content::Painting(painting)).width(width).height(height)
    }

    pub(crate) fn drawing(drawing: Drawing, height: f32) -> Self {
        Self::new(Content::Drawing(drawing)).height(height)
    }

    /// A graph, where pressing near a point sends that point's message.
    pub(crate) fn graph(graph: Graph, height: f32, message: impl Fn(usize) -> M) -> Self {
        let messages = graph.ids.iter().enumerate().map(|(ply, &id)| (id, message(ply))).collect();
        Self { messages, ..Self::drawing(Drawing::Graph(graph), height) }
    }

    /// A column that scrolls when it is too tall. It returns to its top when the subject changes.
    pub(crate) fn scrolling(subject: impl Into<String>, mut content: Self) -> Self {
        content.node.style.flex_shrink = 0.0;
        let mut window = Self::column(0.0, [content.padded(RING, RING)]);
        window.node.content = Content::Scroll(subject.into());
        window.node.style.min_size.height = length(0.0);
        window.node.style.flex_grow = 1.0;
        window.node.style.margin = length(-RING);
        (window.node.style.margin.top, window.node.style.margin.bottom) =
            (length(-2.0), length(-2.0));
        window
    }

    pub(crate) fn icon(icon: Icon, size: f32, color: Color) -> Self {
        Self::new(Content::Icon(icon, color)).width(size).height(size)
    }

    pub(crate) fn portrait(figurine: Figurine, size: f32) -> Self {
        Self::new(Content::Portrait(figurine)).width(size).height(size)
    }

    /// Anything that can be pressed. `name` is what it is called, whatever it shows.
    pub(crate) fn control(self, id: impl Into<Id>, name: String, tone: Tone, message: M) -> Self {
        let mut control = self.centred().on(Backing::Control(tone));
        control.node.style.min_size = length(theme::TARGET);
        control.node.style.flex_shrink = 0.0;
        let id = id.into();
        control.node.control = Some(Control { id, name });
        control.messages.push((id, message));
        control
    }

    pub(crate) fn button(
        id: impl Into<Id>,
        label: String,
        icon: Option<Icon>,
        tone: Tone,
        message: M,
    ) -> Self {
        let style = if tone == Tone::Primary { theme::LEAD } else { theme::STRONG };
        let accent = if tone == Tone::Primary { theme::GOLD } else { theme::RED };
        let icon = icon.map(|icon| Self::icon(icon, 18.0, accent));
        let text = Self::text(&label, style.centred(), tone.ink());
        let content = Self::row(theme::GAP, icon.into_iter().chain([text]));
        content.padded(theme::GAP, theme::TIGHT).control(id, label, tone, message)
    }

    /// A button that shows only an icon.
    pub(crate) fn icon_button(id: impl Into<Id>, name: String, icon: Icon, message: M) -> Self {
        Self::row(0.0, [Self::icon(icon, 20.0, theme::RED)]).control(id, name, Tone::Plain, message)
    }

    /// One of several options. The chosen one has a tick, so colour is not its only sign.
    pub(crate) fn option(
        id: impl Into<Id>,
        label: String,
        portrait: Option<Figurine>,
        chosen: bool,
        message: M,
    ) -> Self {
        let tone = if chosen { Tone::Chosen } else { Tone::Plain };
        let tick = chosen.then(|| Self::icon(icons::CHECK, 12.0, theme::RED));
        let style = if chosen { theme::STRONG } else { theme::BODY };
        let text = Self::text(&label, style.centred(), tone.ink());
        let portrait = portrait.map(|figurine| Self::portrait(figurine, 36.0));
        let content = Self::row(theme::TIGHT, portrait.into_iter().chain(tick).chain([text]));
        content.padded(theme::TIGHT, 0.0).control(id, label, tone, message)
    }

    /// For a control whose label alone would not say what it is for.
    pub(crate) fn named(mut self, name: String) -> Self {
        if let Some(control) = &mut self.node.control {
            control.name = name;
        }
        self
    }

    pub(crate) fn on(mut self, backing: Backing) -> Self {
        self.node.content = Content::Backing(backing);
        self
    }

    pub(crate) fn on_trail(mut self) -> Self {
        self.node.content = Content::Trail;
        self
    }

    /// With these too inside it.
    pub(crate) fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        for child in children {
            self.node.children.push(child.node);
            self.messages.extend(child.messages);
        }
        self
    }
}
