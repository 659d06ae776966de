//! Plays a record's moves, and checks what is said between them.

use alloc::vec::Vec;

use super::claim::{Claim, Fit, Judge};
use super::comments::without_braces;
use super::decode::is_blank;
use super::error::Fault;
use super::fold::Span;
use super::order::{Numbers, Speakers, is_new_move_one};
use super::parse::{Entry, Item, inside};
use super::recorded::Recorded;
use super::sheet::Sheet;
use super::{RecordErrorKind, title};

pub(super) struct Player<'a, G> {
    text: &'a str,
    sheet: Sheet<G>,
    judge: Judge,
    numbers: Numbers,
    speakers: Speakers<'a>,
    /// The results in tags and above the moves, which are checked after the last move.
    early_claims: Vec<(Claim, &'a Span)>,
    /// The result or heading that no move may follow.
    end: Option<&'a Entry>,
}

impl<'a, G: Recorded> Player<'a, G> {
    /// Begins with a record that has its tags and no move.
    pub(super) fn new(
        text: &'a str,
        sheet: Sheet<G>,
        early_claims: Vec<(Claim, &'a Span)>,
    ) -> Self {
        let (judge, numbers) = (Judge::of(&sheet.tags), Numbers::new(&sheet.game));
        let speakers = Speakers::new(sheet.game.players());
        Self { text, sheet, judge, numbers, speakers, early_claims, end: None }
    }

    pub(super) fn play(mut self, entries: &'a [Entry]) -> Result<Sheet<G>, Fault> {
        // A form's empty lines may be numbered far past the last move.
        let after_moves = entries.iter().rposition(Entry::is_move).map_or(0, |last| last + 1);
        let mut has_spare_number = false;
        for (index, entry) in entries.iter().enumerate() {
            match entry.item {
                Item::MoveNumber { .. } if has_spare_number => {}
                Item::MoveNumber { number, is_reply } => {
                    self.number(number, is_reply, &entries[index..])?;
                    has_spare_number = index >= after_moves;
                }
                _ => self.entry(entry)?,
            }
        }
        for (claim, span) in core::mem::take(&mut self.early_claims) {
            self.check(claim, span)?;
        }
        Ok(self.sheet)
    }

    fn number(&mut self, number: u32, is_reply: bool, from_here: &[Entry]) -> Result<(), Fault> {
        let game = &self.sheet.game;
        let kind = if is_new_move_one(from_here, game.moves().len(), game.players()) {
            RecordErrorKind::SecondGame
        } else if self.numbers.allow(number, is_reply, game) {
            self.speakers.hear_number();
            return Ok(());
        } else {
            RecordErrorKind::OutOfTurn
        };
        Err(Fault::new(from_here[0].span.clone(), kind))
    }

    fn entry(&mut self, entry: &'a Entry) -> Result<(), Fault> {
        let (span, plies) = (&entry.span, self.sheet.game.moves().len());
        let text = self.text[span.clone()].trim_matches(is_blank);
        match &entry.item {
            &Item::Move(mv) => {
                if let Some(end) = self.end {
                    let place = if let Item::Heading = end.item { &end.span } else { span };
                    return Err(Fault::new(place.clone(), RecordErrorKind::SecondGame));
                }
                self.speakers.hear_move(&self.sheet.game, span)?;
                self.sheet.game.play(mv).map_err(|cause| Fault::new(span.clone(), cause))?;
            }
            Item::Comment => {
                self.sheet.comments.push((plies, self.text[inside(self.text, span)].into()));
            }
            Item::Prose { .. } if plies == 0 && title::can_be_title(text) => {
                self.sheet.title.push(text.into());
            }
            Item::Prose { .. } | Item::Aside => self.keep(text),
            Item::Speaker { name, is_label } => self.speakers.hear(name, *is_label, span.clone()),
            &Item::Claim(claim) if plies == 0 => self.early_claims.push((claim, span)),
            &Item::Claim(claim) => {
                let fit = self.check(claim, span)?;
                if fit != Fit::SoFar {
                    self.end = Some(entry);
                }
            }
            Item::Heading | Item::Tag(_) if plies > 0 => self.end = Some(entry),
            Item::Heading | Item::Tag(_) | Item::MoveNumber { .. } => {}
        }
        Ok(())
    }

    /// Refuses a wrong result. One that the moves do not show is kept.
    fn check(&mut self, claim: Claim, span: &Span) -> Result<Fit, Fault> {
        let fit = self.sheet.game.fit(claim, &self.judge);
        let text = &self.text[span.clone()];
        match fit {
            Fit::Wrong => return Err(Fault::new(span.clone(), RecordErrorKind::WrongResult)),
            // A tag, or a result among words, is kept already.
            Fit::SoFar | Fit::Unsettled if !text.contains(char::is_alphabetic) => self.keep(text),
            _ => {}
        }
        Ok(fit)
    }

    /// Keeps text as a comment, which cannot hold braces.
    fn keep(&mut self, text: &str) {
        self.sheet.comments.push((self.sheet.game.moves().len(), without_braces(text)));
    }
}
