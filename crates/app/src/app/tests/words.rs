//! The message files agree with one another and with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use crate::Language;
use crate::ui::theme;

fn read_all(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() { read_all(&path) } else { vec![fs::read_to_string(path).unwrap()] }
        })
        .collect()
}

/// Each message's variables.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let text =
        read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../i18n/{language}")))
            .concat();
    let entries = parser::parse(text.as_str()).expect("valid Fluent").body;
    let described = entries.into_iter().filter_map(|entry| {
        let Entry::Message(message) = &entry else { return None };
        let id = message.id.name.to_owned();
        let source = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        let names = source
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect());
        Some((id, names.collect()))
    });
    described.collect()
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    for language in Language::all() {
        assert_eq!(messages(language), messages(Language::default()), "{language}");
    }
}

#[test]
fn every_message_is_used_and_every_one_used_exists() {
    let source = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).concat();
    let messages = messages(Language::default());
    for id in messages.keys() {
        let family = id.split('-').next().unwrap();
        let used =
            source.contains(&format!("\"{id}\"")) || source.contains(&format!("\"{family}-{{}}\""));
        assert!(used, "{id} is not used");
    }
    let families: BTreeSet<_> =
        messages.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_id = |text: &&str| {
        text.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    };
    for id in source.split('"').filter(is_id) {
        assert!(messages.contains_key(id), "{id} is missing");
    }
}

#[test]
fn a_locale_finds_its_language() {
    for (locale, code) in
        [("vi_VN.UTF-8", Some("vi")), ("EN-gb", Some("en")), ("C.UTF-8", None), ("", None)]
    {
        assert_eq!(
            Language::matching(locale).map(|language| language.to_string()).as_deref(),
            code
        );
    }
}

#[test]
fn every_caption_fits_one_line_of_the_narrowest_layout() {
    const NARROWEST: f32 = 322.0;
    let mut typesetter = theme::typesetter();
    for language in Language::all() {
        let is_caption = |id: &String| {
            ["prompt", "refused", "remark", "stop"].contains(&id.split('-').next().unwrap())
        };
        for id in messages(language).into_keys().filter(is_caption) {
            let variables = [
                ("name", language.say("player-computer").into()),
                ("dan", 50.into()),
                ("quan", 2.into()),
            ];
            let caption = language.say_with(&id, variables);
            assert!(
                typesetter.shape(&caption, theme::BODY, None).size().x <= NARROWEST,
                "{caption}"
            );
        }
    }
}
