//! From a record's entries to its game, title, tags and comments.

use alloc::string::String;
use alloc::vec::Vec;

use super::decode::{is_blank, with_plain_line_ends};
use super::error::Fault;
use super::fold::{Folded, Span, fold};
use super::order::is_new_move_one;
use super::parse::{Entry, Item, parse};
use super::player::Player;
use super::recorded::Recorded;
use super::sheet::Sheet;
use super::tag::{POSITION, RULES, Tag, WRITTEN_RULES};
use super::token::{Dialect, Token, tokenize};
use super::words::is_near;
use super::{Record, RecordError, RecordErrorKind, choice, claim, title};
use crate::{Game, ParseMoveError, ring};

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let text = with_plain_line_ends(text);
    let sheet = one_sheet(&text).map_err(|fault| error_for_two(&text, fault))?;
    Ok(Record { sheet })
}

pub(super) fn read_ring(text: &str) -> Result<Sheet<ring::Game>, RecordError> {
    let text = with_plain_line_ends(text);
    one_sheet(&text).map_err(|fault| fault.into_error(&text))
}

fn one_sheet<G: Recorded>(text: &str) -> Result<Sheet<G>, Fault> {
    let (title, entries) = title_and_entries(text, G::DIALECT)?;
    sheet(text, title, &entries)
}

/// A record for three or four may fail as one for two before its rules are read, as at the result
/// `39-54-5`. Its rules are then the fault to report.
fn error_for_two(text: &str, fault: Fault) -> RecordError {
    let as_ring = |text| title_and_entries(text, Dialect::Ring);
    let parsed = as_ring(text).or_else(|fault| as_ring(&text[..fault.start()]));
    let in_rules = parsed.and_then(|(_, entries)| choice::rules::<Game>(text, &entries)).err();
    in_rules.filter(|it| it.kind().is_more_players()).unwrap_or(fault).into_error(text)
}

/// The text has plain line ends already.
pub(super) fn read_all(text: &str) -> Result<Vec<Record>, RecordError> {
    let read = || {
        let (mut title, entries) = title_and_entries(text, Dialect::Two)?;
        let (mut records, mut rest) = (Vec::new(), &entries[..]);
        while rest.iter().any(|entry| matches!(entry.item, Item::Move(_) | Item::Tag(_))) {
            let (game, later) = rest.split_at(first_game_len(rest));
            records.push(Record { sheet: sheet(text, core::mem::take(&mut title), game)? });
            rest = later;
        }
        Ok(records)
    };
    read().map_err(|fault| error_for_two(text, fault))
}

/// Sets aside the title above a `Rules` tag, unless moves in it are likely to be the game's.
fn title_and_entries(text: &str, dialect: Dialect) -> Result<(&str, Vec<Entry>), Fault> {
    if let Some(len @ 1..) = title::above_rules_tag(text) {
        let entries = parse(text, len..text.len(), dialect)?;
        let has_move = || {
            tokenize(&Folded::new(text, 0..len), dialect)
                .is_ok_and(|it| it.iter().any(Token::holds_move))
        };
        let is_moves =
            || parse(text, 0..len, dialect).is_ok_and(|it| it.iter().any(Entry::is_move));
        let is_doubtful =
            || if entries.iter().any(Entry::is_move) { is_moves() } else { has_move() };
        if is_as_written(text, &entries) || !is_doubtful() {
            return Ok((&text[..len], entries));
        }
    }
    Ok(("", parse(text, 0..text.len(), dialect)?))
}

/// Whether the record has the form in which records are written: `Rules` first, and numbered moves.
/// Such a file opens whatever its title and other tags hold.
fn is_as_written(text: &str, entries: &[Entry]) -> bool {
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return false };
    let mut body =
        entries.iter().filter(|entry| !matches!(entry.item, Item::Tag(_) | Item::Comment));
    text[first.span.start..].starts_with(WRITTEN_RULES)
        && match (body.next(), &last.item) {
            (Some(entry), _) => matches!(entry.item, Item::MoveNumber { number: 1, .. }),
            (None, Item::Comment) => true,
            (None, _) => text[last.span.end..].starts_with("\n\n"),
        }
}

/// How many entries belong to the first game. The prose just above the next one is its title.
fn first_game_len(entries: &[Entry]) -> usize {
    let (mut plies, mut len) = (0, 0);
    for (index, entry) in entries.iter().enumerate() {
        match &entry.item {
            Item::Tag(tag) if plies > 0 && !claim::is_result_tag(tag) => return len,
            _ if is_new_move_one(&entries[index..], plies, 2) => return len,
            Item::Prose { .. } | Item::Speaker { .. } | Item::Heading => {}
            _ => len = index + 1,
        }
        plies += usize::from(entry.is_move());
    }
    entries.len()
}

fn sheet<G: Recorded>(text: &str, title: &str, entries: &[Entry]) -> Result<Sheet<G>, Fault> {
    check_for_a_game(text, entries)?;
    let is_written = is_as_written(text, entries);
    let mut tags = tags(entries)?;
    if let Some((_, span)) =
        tags.iter().find(|(tag, _)| !is_written && lists_moves(tag, G::DIALECT))
    {
        return Err(Fault::new((*span).clone(), ParseMoveError::NoPit));
    }
    let rules = choice::rules::<G>(text, entries)?;
    tags.retain(|(tag, _)| !tag.is_called(RULES));

    let mut sheet = Sheet::new(take_start(&mut tags, rules, is_written)?);
    let lines = title.split('\n').map(|line| line.trim_matches(is_blank));
    sheet.title = lines.filter(|line| !line.is_empty()).map(String::from).collect();
    sheet.tags = tags.iter().map(|&(tag, _)| tag.clone()).collect();
    let results = tags.into_iter().filter(|(tag, _)| !is_written && claim::is_result_tag(tag));
    let claims = results.flat_map(|(tag, span)| {
        claim::in_tag(tag, G::DIALECT).into_iter().map(move |it| (it, span))
    });
    Player::new(text, sheet, claims.collect()).play(entries)
}

/// Prose alone is no record.
fn check_for_a_game(text: &str, entries: &[Entry]) -> Result<(), Fault> {
    let is_prose = |entry: &Entry| {
        matches!(
            entry.item,
            Item::Prose { .. } | Item::Speaker { .. } | Item::Heading | Item::Aside
        )
    };
    // A title may stand above comments, but prose below one is no title.
    let is_all_prose = entries.last().is_some_and(is_prose)
        && entries.iter().all(|entry| is_prose(entry) || matches!(entry.item, Item::Comment));
    let Some(first) = entries.iter().find(|entry| is_all_prose && is_prose(entry)) else {
        return Ok(());
    };
    let line = text[first.span.clone()].trim_start_matches(is_blank);
    let start = first.span.end - line.len();
    let word_len = line.find(is_blank).unwrap_or(line.len());
    Err(Fault::new(start..start + word_len, ParseMoveError::NoPit))
}

/// The tags. Only the result may follow the moves.
fn tags(entries: &[Entry]) -> Result<Vec<(&Tag, &Span)>, Fault> {
    let (mut tags, mut has_moves) = (Vec::new(), false);
    for entry in entries {
        has_moves |= entry.is_move();
        if let Item::Tag(tag) = &entry.item {
            if has_moves && !claim::is_result_tag(tag) {
                return Err(Fault::new(entry.span.clone(), RecordErrorKind::TagAfterMoves));
            }
            tags.push((tag, &entry.span));
        }
    }
    Ok(tags)
}

/// `[Moves "3R 1R"]`, whose moves would not be played.
fn lists_moves(tag: &Tag, dialect: Dialect) -> bool {
    let value = || Folded::new(&tag.value, 0..tag.value.len());
    ["moves", "move", "game", "nuocdi"].contains(&&*fold(&tag.name))
        && tokenize(&value(), dialect).is_ok_and(|tokens| tokens.iter().any(Token::is_move))
}

/// Removes the tags that give the first position, and returns the game that begins there.
fn take_start<G: Recorded>(
    tags: &mut Vec<(&Tag, &Span)>,
    rules: G::Rules,
    is_written: bool,
) -> Result<G, Fault> {
    let is_strict = is_written || tags.iter().any(|(tag, _)| tag.is_called(POSITION));
    let is_misnamed = |tag: &Tag| {
        let name = fold(&tag.name);
        (is_near(&name, "position") || ["fen", "theco", "vitri"].contains(&&*name))
            && tag.value.contains('/')
    };
    let gives_start = |tag: &Tag| tag.is_called(POSITION) || !is_strict && is_misnamed(tag);
    let mut start = None;
    for (tag, span) in tags.extract_if(.., |(tag, _)| gives_start(tag)) {
        let fault = |kind| Fault::new(span.clone(), kind).called(POSITION);
        let game = G::from_text(&tag.value, rules).map_err(|cause| fault(cause.into()))?;
        if start.get_or_insert_with(|| game.clone()) != &game {
            return Err(fault(RecordErrorKind::ConflictingTag));
        }
    }
    Ok(start.unwrap_or_else(|| G::from_start(rules)))
}
