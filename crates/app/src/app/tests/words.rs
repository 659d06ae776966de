//! The message files agree with one another, with the code, and with the fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use intl_pluralrules::{PluralRuleType, PluralRules};
use oanquan_engine::Theme;
use oanquan_rules::Preset;

use crate::content::ladder::RUNGS;
use crate::content::puzzles::{PACKS, Title};
use crate::content::{fonts, lessons, questions, switches};
use crate::play::Opponent;
use crate::player::Setting;
use crate::player::settings::{BOARDS, QUALITIES, SPEEDS, TIMES};
use crate::text::{HowToPlay, Language};
use crate::ui::theme;

fn read_all(folder: &Path, extension: &str) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension() {
        None if !path.ends_with("tests") => read_all(path, extension),
        Some(found) if found == extension => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(|path| read(&path)).collect()
}

#[derive(Debug, Default)]
pub(super) struct Message {
    /// The words of all its forms, a line for each piece.
    pub(super) text: String,
    variables: BTreeSet<String>,
    /// The keys of each selector.
    selectors: Vec<BTreeSet<String>>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let expression = match element {
                PatternElement::TextElement { value } => {
                    self.text.extend([value, "\n"]);
                    continue;
                }
                PatternElement::Placeable { expression } => expression,
            };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                expression;
            if let InlineExpression::VariableReference { id } = inline {
                self.variables.insert(id.name.into());
            }
            if let Expression::Select { variants, .. } = expression {
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key.into(),
                });
                self.selectors.push(keys.collect());
                variants.iter().for_each(|variant| self.read(&variant.value));
            }
        }
    }

    fn is_plural(&self) -> bool {
        self.selectors.iter().flatten().any(|key| key != "other" && key.parse::<u32>().is_err())
    }
}

pub(super) fn messages(language: Language) -> BTreeMap<String, Message> {
    let text = read_all(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../i18n/{language}")),
        "ftl",
    );
    let resource =
        parser::parse(text.as_str()).map_err(|(_, errors)| errors).expect("valid Fluent");
    let mut all = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let mut message = Message::default();
        message.read(&entry.value.expect("a value"));
        assert!(all.insert(entry.id.name.into(), message).is_none(), "{} twice", entry.id.name);
    }
    all
}

#[test]
fn there_are_twelve_languages_with_the_same_messages_and_variables() {
    let codes: Vec<_> = Language::all().iter().map(Language::to_string).collect();
    assert_eq!(codes.join(" "), "ar de en es fr ja ko pt ru th vi zh-Hans");
    let english = messages(Language::default());
    for language in Language::all() {
        let own = messages(language);
        for id in english.keys().chain(own.keys()) {
            let variables = [&own, &english].map(|all| all.get(id).map(|it| &it.variables));
            assert_eq!(variables[0], variables[1], "{language} {id}");
        }
    }
}

#[test]
fn every_plural_has_each_form_that_its_language_needs() {
    let english = messages(Language::default());
    for language in Language::all() {
        let code = language.to_string();
        let primary: unic_langid::LanguageIdentifier =
            code.split('-').next().unwrap().parse().unwrap();
        let rules = PluralRules::create(primary, PluralRuleType::CARDINAL).unwrap();
        let form = |number: u32| format!("{:?}", rules.select(number).unwrap()).to_lowercase();
        for (id, message) in
            messages(language).iter().filter(|(id, it)| it.is_plural() || english[*id].is_plural())
        {
            // With no selector at all there is only the one form.
            let lone = [BTreeSet::from(["other".to_owned()])];
            let selectors =
                if message.selectors.is_empty() { &lone[..] } else { &message.selectors };
            let has = |number: u32| {
                selectors
                    .iter()
                    .any(|keys| keys.contains(&form(number)) || keys.contains(&number.to_string()))
            };
            assert_eq!((0..=200).find(|&number| !has(number)), None, "{language} {id}");
        }
    }
}

#[test]
fn no_message_is_left_in_english() {
    // Names, notation, and words that a language happens to share with English.
    const SHARED: &str = "ô ăn quan dân non bắc bộ tò he r l ok menu standard normal volume total \
        computer saola douc zugzwang sacrifice direction ridgeback sand hàng";
    let english = messages(Language::default());
    let is_english =
        |word: &str| !word.is_empty() && !SHARED.split(' ').any(|it| it == word.to_lowercase());
    for language in Language::all().into_iter().filter(|&it| it != Language::default()) {
        let left = messages(language).into_iter().filter(|(id, message)| {
            let mut words = message.text.split(|c: char| !c.is_alphabetic());
            message.text == english[id].text && id != "village-rhyme" && words.any(is_english)
        });
        assert_eq!(left.map(|(id, _)| id).collect::<Vec<_>>(), [""; 0], "{language}");
    }
}

#[test]
fn every_character_has_a_glyph_in_every_font() {
    let mut typesetter = fonts::typesetter();
    for language in Language::all() {
        typesetter.set_locale(&language.to_string());
        let all = messages(language).into_values().map(|message| message.text).collect::<String>();
        let characters: BTreeSet<char> =
            all.chars().chain("0123456789½•·+−–/…?\u{2068}\u{2069}".chars()).collect();
        for style in [theme::BODY, theme::STRONG, theme::HEADING] {
            let mut lacks =
                |c: &&char| typesetter.shape(&c.to_string(), style, None).has_missing_glyph();
            let lacking: String = characters.iter().filter(&mut lacks).collect();
            assert_eq!(lacking, "", "{language}: run `cargo xtask fonts`");
        }
    }
}

/// The ids that the code puts together from its data.
fn ids_from_data() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let mut add = |parts: &[&str]| {
        ids.insert(parts.iter().filter(|it| !it.is_empty()).copied().collect::<Vec<_>>().join("-"))
    };
    for (rung, part) in RUNGS.iter().flat_map(|it| {
        ["", "home", "story", "habit", "hello", "cheer", "sulk", "muse", "beaten"]
            .map(|part| (it, part))
    }) {
        add(&["animal", rung.id(), part]);
    }
    for (lesson, step) in lessons::ALL
        .iter()
        .chain(lessons::STUDIES.iter())
        .flat_map(|it| it.steps.iter().map(move |step| (it, step)))
    {
        for parts in [["", ""], [&step.id, ""], [&step.id, step.goal.map_or("", |_| "done")]] {
            add(&[&lesson.message(&[]), parts[0], parts[1]]);
        }
    }
    for (switch, value) in
        switches::offered().flat_map(|it| it.values().iter().map(move |value| (it, value)))
    {
        add(&["switch", switch.name()]);
        add(&["switch", switch.name(), value]);
    }
    for question in questions::ALL.iter() {
        add(&["ask", &question.id]);
        for answer in &question.answers {
            add(&["answer", &answer.id]);
        }
    }
    let presets = || Preset::ALL.iter().map(|it| it.name());
    let packs = PACKS
        .iter()
        .filter_map(|it| if let Title::Shipped(id) = it.title { Some(id) } else { None });
    let themes = || Theme::ALL.iter().map(|it| it.name());
    let families: [(&str, Vec<&str>, &str); 14] = [
        ("howto", HowToPlay::TOPICS.into(), ""),
        ("preset", presets().chain(["own"]).collect(), ""),
        ("about", presets().chain(["own"]).collect(), ""),
        ("origin", presets().collect(), ""),
        ("pack", packs.collect(), ""),
        ("theme", themes().collect(), ""),
        ("theme", themes().collect(), "about"),
        ("opponent", Opponent::plain().map(Opponent::name).collect(), ""),
        ("settings", Setting::ALL.map(Setting::name).into(), ""),
        ("value-speed", SPEEDS.iter().map(|it| it.1).collect(), ""),
        ("value-board", BOARDS.iter().map(|it| it.1).collect(), ""),
        ("value-time", TIMES.iter().map(|it| it.1).collect(), ""),
        ("value-quality", QUALITIES.iter().map(|it| it.1).collect(), ""),
        ("ending", vec!["quan-taken", "pits-empty", "no-refill", "forfeit", "repetition"], ""),
    ];
    for (family, names, last) in families {
        for name in names {
            add(&[family, name, last]);
        }
    }
    ids
}

#[test]
fn every_message_is_used_and_every_one_used_exists() {
    let users = ["src", "../puzzlegen/src/bin/oanquan-puzzlegen/sheet"];
    let source =
        users.map(|it| read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it), "rs")).concat();
    let (messages, from_data) = (messages(Language::default()), ids_from_data());
    for id in messages.keys() {
        assert!(
            from_data.contains(id) || source.contains(&format!("\"{id}\"")),
            "{id} is not used"
        );
    }
    let families: BTreeSet<_> =
        messages.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_id = |text: &&str| {
        text.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    };
    for id in source.split('"').filter(is_id).chain(from_data.iter().map(String::as_str)) {
        assert!(messages.contains_key(id), "{id} is missing");
    }
}

#[test]
fn a_locale_finds_its_language() {
    for (locale, code) in [
        ("vi_VN.UTF-8", Some("vi")),
        ("EN-gb", Some("en")),
        ("pt-BR", Some("pt")),
        ("zh-CN", Some("zh-Hans")),
        ("zh_TW.UTF-8", Some("zh-Hans")),
        ("de_AT@euro", Some("de")),
        ("nl-NL", None),
        ("C.UTF-8", None),
        ("", None),
    ] {
        assert_eq!(Language::matching(locale).map(|it| it.to_string()).as_deref(), code);
    }
}

/// Most of these show only for a moment, so the tour of the screens does not meet them all.
#[test]
fn every_caption_hint_and_remark_fits_the_narrowest_layout_at_twelve_points() {
    const NARROWEST: f32 = 320.0;
    let (mut typesetter, mut style, mut too_long) = (fonts::typesetter(), theme::BODY, Vec::new());
    style.size = 12;
    for language in Language::all() {
        typesetter.set_locale(&language.to_string());
        for id in messages(language).into_keys() {
            let lines = match id.split('-').collect::<Vec<_>>()[..] {
                ["prompt" | "refused" | "remark" | "stop", ..]
                | ["ending", "resigned"]
                | ["animal", _, "hello" | "cheer" | "sulk" | "muse"] => 1,
                ["idea" | "hint", _] | ["why", ..] => 2,
                _ => continue,
            };
            let name = ("name", language.say("animal-crane").into());
            let words = language.say_with(
                &id,
                [
                    name,
                    ("dan", 50.into()),
                    ("quan", 2.into()),
                    ("pit", 5.into()),
                    ("later", 2.into()),
                ],
            );
            // A hint says which way, and then why.
            let way = id.starts_with("why").then(|| language.say("hint-right"));
            let words = crate::text::paragraph_of(way.into_iter().chain([words]));
            if typesetter.shape(&words, style, Some(NARROWEST)).lines() > lines {
                too_long.push(words);
            }
        }
    }
    assert_eq!(too_long, [""; 0]);
}
