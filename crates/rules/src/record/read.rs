//! From text to a record: the title, the tags, then the moves.

use alloc::string::String;
use alloc::vec::Vec;

use super::decode::{is_blank, with_plain_line_ends};
use super::movetext::{begins_with_move, is_separator, move_part, resembles_moves, split_word};
use super::tag::{POSITION, RULES, Tag};
use super::{Record, RecordError, RecordErrorKind};
use crate::{Game, Position, Rules};

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let text = with_plain_line_ends(text);
    let mut reader = Reader { rest: &text, line: 1, comments: Vec::new() };
    let title = reader.title();
    let mut tags = reader.tags()?;

    let rules = match take_tag(&mut tags, RULES)? {
        Some((line, text)) => text.parse().map_err(|cause| RecordError::at(line, RULES, cause))?,
        None => Rules::STANDARD,
    };
    let start = match take_tag(&mut tags, POSITION)? {
        Some((line, text)) => {
            Position::parse(&text, rules).map_err(|cause| RecordError::at(line, POSITION, cause))?
        }
        None => Position::start(rules),
    };
    let game = reader.moves(Game::from_position(start))?;
    let tags = tags.into_iter().map(|(_, tag)| tag).collect();
    Ok(Record { title, tags, comments: reader.comments, game })
}

/// Removes the tags of this name, and returns the first one's line and value.
fn take_tag(
    tags: &mut Vec<(usize, Tag)>,
    name: &str,
) -> Result<Option<(usize, String)>, RecordError> {
    let mut found = tags.extract_if(.., |(_, tag)| tag.is_called(name));
    let Some((line, first)) = found.next() else { return Ok(None) };
    match found.find(|(_, other)| other.value != first.value) {
        Some((line, _)) => Err(RecordError::at(line, name, RecordErrorKind::ConflictingTag)),
        None => Ok(Some((line, first.value))),
    }
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
    comments: Vec<(usize, String)>,
}

impl<'a> Reader<'a> {
    /// Moves on to `rest`, which is a tail of the text left.
    fn advance_to(&mut self, rest: &'a str) {
        self.line += self.rest[..self.rest.len() - rest.len()].matches('\n').count();
        self.rest = rest;
    }

    /// The lines of prose above the tags; with no tags, one line above the moves.
    fn title(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut rest = self.rest.trim_start_matches(is_blank);
        let mut after_first = rest;
        while !rest.is_empty() && !rest.starts_with(['[', '{']) {
            let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
            if begins_with_move(line) {
                break;
            }
            lines.push(line.trim_end_matches(is_blank));
            rest = below.trim_start_matches(is_blank);
            if lines.len() == 1 {
                after_first = rest;
            }
        }
        if !rest.starts_with('[') {
            lines.truncate(1);
            rest = after_first;
            if rest.is_empty() || lines.iter().any(|line| resembles_moves(line)) {
                return Vec::new();
            }
        }
        // A tag that has lost its `[` is not a title: skipping it could silently change the rules.
        if lines.iter().any(|line| line.ends_with("\"]") || line.ends_with("”]")) {
            return Vec::new();
        }
        self.advance_to(rest);
        lines.into_iter().map(String::from).collect()
    }

    fn tags(&mut self) -> Result<Vec<(usize, Tag)>, RecordError> {
        let mut tags = Vec::new();
        let mut line = "";
        loop {
            let (line_number, len_before) = (self.line, self.rest.len());
            self.skip_to_word(0)?;
            if !self.rest.starts_with('[') {
                return Ok(tags);
            }
            // The line's end is looked for once, however many tags share the line.
            line = match line.get(len_before - self.rest.len()..) {
                Some(same) if self.line == line_number && !same.is_empty() => same,
                _ => self.rest_of_line(),
            };
            let (tag, after) =
                Tag::parse(line).ok_or_else(|| self.error(line, RecordErrorKind::MalformedTag))?;
            tags.push((self.line, tag));
            self.rest = &self.rest[line.len() - after.len()..];
            line = after;
        }
    }

    fn moves(&mut self, mut game: Game) -> Result<Game, RecordError> {
        loop {
            self.skip_to_word(game.moves().len())?;
            if self.rest.is_empty() {
                return Ok(game);
            }
            if self.rest.starts_with('[') {
                return Err(self.error(self.rest_of_line(), RecordErrorKind::TagAfterMoves));
            }
            let (word, rest) = split_word(self.rest);
            if let Some(word) = move_part(word) {
                let mv = word
                    .parse()
                    .map_err(|cause| self.error(word, RecordErrorKind::NotAMove(cause)))?;
                game.play(mv).map_err(|cause| self.error(word, RecordErrorKind::Illegal(cause)))?;
            }
            self.rest = rest;
        }
    }

    /// Passes separators, and collects the comments among them.
    fn skip_to_word(&mut self, moves_before: usize) -> Result<(), RecordError> {
        loop {
            self.advance_to(self.rest.trim_start_matches(is_separator));
            let Some(opened) = self.rest.strip_prefix('{') else { return Ok(()) };
            let Some((comment, rest)) = opened.split_once('}') else {
                return Err(self.error(self.rest_of_line(), RecordErrorKind::UnclosedComment));
            };
            self.comments.push((moves_before, comment.into()));
            self.advance_to(rest);
        }
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest.split_once('\n').map_or(self.rest, |(line, _)| line)
    }

    fn error(&self, word: &str, kind: RecordErrorKind) -> RecordError {
        RecordError::at(self.line, word, kind)
    }
}
