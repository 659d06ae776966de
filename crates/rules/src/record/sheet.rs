//! What a record holds, for any number of players.

use alloc::string::String;
use alloc::vec::Vec;

use super::comments::without_braces;
use super::decode::with_plain_line_ends;
use super::recorded::Recorded;
use super::tag::{self, Tag};
use super::{InvalidTagName, NoSuchMove};
use crate::excerpt::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet<G> {
    /// The lines above the tags.
    pub(super) title: Vec<String>,
    /// Every tag but `Rules` and `Position`, which the game holds.
    pub(super) tags: Vec<Tag>,
    /// Each comment, after so many moves.
    pub(super) comments: Vec<(usize, String)>,
    pub(super) game: G,
}

impl<G: Recorded> Sheet<G> {
    pub(super) const fn new(game: G) -> Self {
        Self { title: Vec::new(), tags: Vec::new(), comments: Vec::new(), game }
    }

    pub(super) fn set_game(&mut self, game: G) {
        let pairs = self.game.history().positions().iter().zip(game.history().positions());
        let shared = pairs.take_while(|(old, new)| old == new).count();
        self.comments.retain(|&(moves, _)| moves < shared);
        self.game = game;
    }

    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.is_called(name)).map(|tag| tag.value.as_str())
    }

    pub(super) fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()))
    }

    pub(super) fn set_tag(&mut self, name: &str, value: &str) -> Result<(), InvalidTagName> {
        let new = Tag { name: name.into(), value: with_plain_line_ends(value) };
        let is_word = !name.is_empty() && name.chars().all(tag::is_name_char);
        if !is_word || new.is_called(tag::RULES) || new.is_called(tag::POSITION) {
            return Err(InvalidTagName(excerpt(name)));
        }
        match self.tags.iter_mut().find(|tag| tag.is_called(name)) {
            Some(old) => *old = new,
            None => self.tags.push(new),
        }
        Ok(())
    }

    pub(super) fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|tag| !tag.is_called(name));
    }

    pub(super) fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.iter().map(|(moves, text)| (*moves, text.as_str()))
    }

    pub(super) fn set_comment(&mut self, moves: usize, text: &str) -> Result<(), NoSuchMove> {
        let played = self.game.moves().len();
        if moves > played {
            return Err(NoSuchMove { wanted: moves, played });
        }
        let start = self.comments.partition_point(|&(place, _)| place < moves);
        let end = self.comments.partition_point(|&(place, _)| place <= moves);
        let new = (!text.is_empty()).then(|| (moves, without_braces(&with_plain_line_ends(text))));
        self.comments.splice(start..end, new);
        Ok(())
    }
}
