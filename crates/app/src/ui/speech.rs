//! What a page says to a screen reader.

use super::node::{Content, Node};
use super::{Backing, Id, Tone, Widget};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Text,
    /// Text that is read out when it appears.
    News,
    Picture,
    Control {
        id: Id,
        tone: Tone,
    },
}

/// One thing on a page, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Utterance {
    pub(crate) part: Part,
    pub(crate) name: String,
    /// What else a control shows.
    pub(crate) details: Vec<String>,
    /// The first of the page's pieces that it is drawn with.
    pub(crate) piece: usize,
}

impl Node {
    /// The words in and under it.
    fn words(&self) -> Vec<String> {
        match (&self.spoken, &self.content) {
            (Some(spoken), _) => vec![spoken.clone()],
            (_, Content::Text(text)) => vec![text.words.clone()],
            _ => self.children.iter().flat_map(Self::words).collect(),
        }
    }

    /// What is said for it and for all that is in it; none if its children speak for themselves.
    pub(super) fn utterance(&self, piece: usize) -> Option<Utterance> {
        let mut details = self.words();
        details.retain(|words| !words.is_empty());
        let part = match (&self.control, &self.content) {
            (Some(control), &Content::Backing(Backing::Control(tone))) => {
                details.retain(|words| *words != control.name);
                let part = Part::Control { id: control.id, tone };
                return Some(Utterance { part, name: control.name.clone(), details, piece });
            }
            _ if self.is_news => Part::News,
            (_, Content::Text(_)) => Part::Text,
            _ if self.spoken.is_some() => Part::Picture,
            _ if self.is_one_line_of_speech => Part::Text,
            _ => return None,
        };
        Some(Utterance { part, name: details.join(" "), details: Vec::new(), piece })
    }
}

impl<M> Widget<M> {
    /// A screen reader says this in its place.
    pub(crate) fn called(mut self, spoken: String) -> Self {
        self.node.spoken = Some(spoken);
        self
    }

    /// A screen reader reads its words together.
    pub(crate) fn read_together(mut self) -> Self {
        self.node.is_one_line_of_speech = true;
        self
    }

    /// A screen reader reads its words out whenever they change.
    pub(crate) fn announced(mut self) -> Self {
        self.node.is_news = true;
        self
    }
}
