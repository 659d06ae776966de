//! What a widget shows, apart from its messages.

use oanquan_render::{Color, Figurine, Icon, Painting};
use taffy::Style;

use super::text::Text;
use super::{Drawing, Id, theme};

/// A box that is laid out as in CSS's flexbox.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub(super) style: Style,
    pub(super) content: Content,
    pub(super) control: Option<Control>,
    pub(super) children: Vec<Node>,
    /// Whether its children run from right to left. With none, it does as its parent does.
    pub(super) mirrored: Option<bool>,
    pub(super) is_upside_down: bool,
    pub(super) spoken: Option<String>,
    pub(super) is_one_line_of_speech: bool,
    pub(super) is_news: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    Nothing,
    Backing(Backing),
    Text(Text),
    Icon(Icon, Color),
    Portrait(Figurine),
    Painting(Painting),
    Drawing(Drawing),
    /// A village path, through the controls inside it.
    Trail,
    /// The room left for the table.
    Stage,
    /// A window on its child, which is about this subject.
    Scroll(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Backing {
    /// Dims whatever is beneath a sheet.
    Scrim,
    Paper,
    /// Paper with no ornament in its corners.
    Page,
    /// Paper with a plain edge.
    Slip,
    /// Words spoken by someone on its left.
    Bubble,
    Lacquer,
    /// The plate of the side to move.
    LitLacquer,
    Line(Color),
    /// A patch of colour with round corners.
    Patch(Color),
    Control(Tone),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    /// What one most likely wants, on paper.
    Primary,
    Plain,
    /// The chosen one of several.
    Chosen,
    /// Cannot be had yet; pressing it says why.
    Locked,
    /// On the table, beside the board.
    Tool,
    /// An arrow to sow by.
    Gold,
}

impl Tone {
    pub(crate) const fn ink(self) -> Color {
        match self {
            Self::Primary | Self::Tool => theme::CREAM,
            Self::Plain | Self::Chosen | Self::Gold => theme::INK,
            Self::Locked => theme::FADED_INK,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Control {
    pub(super) id: Id,
    pub(super) name: String,
}

impl Node {
    /// Changes every text in it.
    pub(super) fn change_texts(&mut self, change: &impl Fn(&mut Text)) {
        if let Content::Text(text) = &mut self.content {
            change(text);
        }
        for child in &mut self.children {
            child.change_texts(change);
        }
    }
}
