//! Which rules a record chooses.
//!
//! A `Rules` tag alone decides. Without one, a tag of a like name or a line such as `Luật: folk`
//! does, and any other mention of rules is refused.

use alloc::string::String;
use alloc::vec::Vec;

use super::RecordErrorKind;
use super::error::Fault;
use super::fold::{Span, fold};
use super::parse::{Entry, Item};
use super::recorded::Recorded;
use super::tag::{RULES, Tag};
use super::words::{Words, is_near, split_letters};
use crate::RulesError;
use crate::ring::AnyRules;

/// Each word may be misspelt. The longer of two that begin alike comes first.
const RULE_WORDS: &[&str] = &[
    "rule set",
    "ruleset",
    "rules",
    "variant",
    "preset",
    "luat choi",
    "luatchoi",
    "luat",
    "quy tac",
    "quytac",
    "bien the",
    "bienthe",
];

/// What the game calls its presets, in English and Vietnamese.
const PRESET_NAMES: &[(&str, &str)] = &[
    ("chuan", "standard"),
    ("tieu chuan", "standard"),
    ("o an quan", "standard"),
    ("dan gian", "folk"),
    ("quan non", "quan-non"),
    ("tieng anh", "english"),
    ("theo sach tieng anh", "english"),
    ("as in english books", "english"),
    ("bac bo", "bac-bo"),
    ("bac bo 1940", "bac-bo"),
];

/// These speak of rules that have no name.
const OWN_RULES: &[&str] = &["house rules", "luat lang", "luat nha", "theo luat", "choi luat"];

/// What follows one of these is no choice of rules, even if it reads "English" or "quan-non".
const OTHER_SUBJECTS: &[&str] = &[
    "south",
    "north",
    "white",
    "black",
    "player",
    "name",
    "event",
    "site",
    "annotator",
    "language",
    "lang",
    "lesson",
    "ngon ngu",
    "ten",
];

/// The rules, from a record's entries, if they are for the players that `G` has.
pub(super) fn rules<G: Recorded>(text: &str, entries: &[Entry]) -> Result<G::Rules, Fault> {
    let (rules, span) = any_rules(text, entries)?;
    G::accept(rules).map_err(|cause| Fault::new(span, cause).called(RULES))
}

/// The rules, and where they are chosen.
fn any_rules(text: &str, entries: &[Entry]) -> Result<(AnyRules, Span), Fault> {
    let has_tag = entries.iter().any(|entry| rules_tag(entry).is_some());
    let mut chosen = None;
    for entry in entries {
        let choice = match has_tag {
            true => rules_tag(entry).map(|tag| parse(&tag.value)),
            false => choice(text, entry),
        };
        let fault = |kind| Fault::new(entry.span.clone(), kind).called(RULES);
        let Some(rules) = choice.transpose().map_err(|cause| fault(cause.into()))? else {
            continue;
        };
        if chosen.get_or_insert((rules, entry.span.clone())).0 != rules {
            return Err(fault(RecordErrorKind::ConflictingTag));
        }
    }
    let unclear = || entries.iter().find(|entry| mentions_rules(text, entry));
    match chosen {
        Some(chosen) => Ok(chosen),
        None => unclear().map_or(Ok((AnyRules::default(), 0..0)), |entry| {
            Err(Fault::new(entry.span.clone(), RecordErrorKind::UnclearRules))
        }),
    }
}

fn rules_tag(entry: &Entry) -> Option<&Tag> {
    match &entry.item {
        Item::Tag(tag) if tag.is_called(RULES) => Some(tag),
        _ => None,
    }
}

/// Whether a tag of this folded name chooses the rules.
pub(super) fn names_rules(name: &str) -> bool {
    after_rule_word(name).is_some()
}

/// Whether the text is rules and nothing else, or those after a word such as "Rules".
pub(super) fn is_plain_choice(text: &str) -> bool {
    plain_choice(&fold(text)).is_some_and(|rules| rules.is_ok())
}

fn choice(text: &str, entry: &Entry) -> Option<Result<AnyRules, RulesError>> {
    let folded = |span: &Span| fold(&text[span.clone()]);
    match &entry.item {
        Item::Tag(_) => announced(&folded(&entry.span)),
        // "Lan: English" may be about anything.
        Item::Prose { said } => {
            announced(&folded(said)).or_else(|| plain_choice(&folded(&entry.span)))
        }
        Item::Speaker { is_label: true, .. } => announced(&folded(&entry.span)),
        _ => None,
    }
}

/// "Rules: folk".
fn announced(folded: &str) -> Option<Result<AnyRules, RulesError>> {
    after_rule_word(folded).map(trim).filter(|value| !value.is_empty()).map(parse)
}

/// "Rules: folk", "folk" or "folk rules".
fn plain_choice(folded: &str) -> Option<Result<AnyRules, RulesError>> {
    announced(folded).or_else(|| alone(folded).map(Ok))
}

fn alone(folded: &str) -> Option<AnyRules> {
    let text = trim(folded);
    let text = trim(text.strip_suffix("rules").unwrap_or(text));
    if text.is_empty() || text == "o an quan" { None } else { parse(text).ok() }
}

fn after_rule_word(folded: &str) -> Option<&str> {
    RULE_WORDS.iter().find_map(|phrase| {
        phrase.split(' ').try_fold(folded, |text, known| {
            let (word, rest) = split_letters(text.trim_start_matches(is_punctuation));
            // Short words are too close to other words.
            (word == known || known.len() > 4 && is_near(word, known)).then_some(rest)
        })
    })
}

/// Reads the notation, or failing that the same as people spell it.
fn parse(value: &str) -> Result<AnyRules, RulesError> {
    value.parse().or_else(|cause| {
        let folded = fold(value);
        let parts: Vec<String> = trim(&folded).split([',', ';']).map(spelt_as_notation).collect();
        if parts.concat().is_empty() { Err(cause) } else { parts.join(",").parse() }
    })
}

fn spelt_as_notation(part: &str) -> String {
    let words = Words::of(part);
    let preset = PRESET_NAMES.iter().find(|(name, _)| *name == words.as_str());
    preset.map_or(trim(part), |(_, preset)| preset).into()
}

/// Whether the entry may speak of rules other than the standard ones.
fn mentions_rules(text: &str, entry: &Entry) -> bool {
    let folded = |span: &Span| fold(&text[span.clone()]);
    match &entry.item {
        Item::Tag(tag) => tag_mentions_rules(tag),
        // `Rules:` may have its value on the next line.
        Item::Prose { said } => {
            let line = folded(&entry.span);
            said.is_empty() && names_rules(&line) || prose_mentions_rules(&line, &folded(said))
        }
        Item::Aside | Item::Speaker { is_label: true, .. } => {
            prose_mentions_rules(&folded(&entry.span), "")
        }
        _ => false,
    }
}

/// `[Regeln "folk"]`, `[Kiểu chơi "folk"]` or `[Quan "5"]`.
fn tag_mentions_rules(tag: &Tag) -> bool {
    let (name, value) = (fold(&tag.name), fold(&tag.value));
    let whole = [&name, " ", &value].concat();
    is_other_rules(&[&name, "=", &value].concat())
        || !OTHER_SUBJECTS.iter().any(|subject| whole.starts_with(subject))
            && value.split('"').any(is_other_rules)
}

/// `said` is the line without its speaker and its time.
fn prose_mentions_rules(line: &str, said: &str) -> bool {
    let words = Words::of(line);
    let has_rule_word = words.has_any(RULE_WORDS) || words.has_any(&["rule", "kieu", "le choi"]);
    let has_other_subject =
        line.split_once(':').is_some_and(|(label, _)| Words::of(label).has_any(OTHER_SUBJECTS));
    let parts = [line, said].into_iter().flat_map(|text| text.split(" - "));
    let mut clauses = parts.flat_map(|part| part.split([',', ';', ':', '(', ')', '|', '"']));
    // "Trò chơi dân gian" and "a folk game" only say what the game is.
    has_rule_word && words.has_any(&["english", "dan gian", "tieng anh", "bac bo"])
        || words.has_any(&["folk"])
            && (has_rule_word || !words.has_any(&["folk game", "folk games"]))
        || words.has_any(&["quan non"])
        || words.has_any(OWN_RULES) && !words.has_any(&["standard", "chuan"])
        || line.split(' ').any(|word| word.contains(['=', '-']) && is_other_rules(word))
        || is_other_rules(&line.replacen(':', "=", 1))
        || !has_other_subject && clauses.any(is_other_rules)
}

fn is_other_rules(folded: &str) -> bool {
    alone(folded).is_some_and(|rules| rules != AnyRules::default())
}

fn is_punctuation(c: char) -> bool {
    !c.is_alphanumeric()
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_punctuation)
}
