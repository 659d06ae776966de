//! Each script is shaped and broken as its readers expect, and Arabic mirrors the menus alone.

use std::sync::Arc;

use oanquan_render::{ShapedText, Typesetter};

use super::words::messages;
use super::*;
use crate::content::fonts;
use crate::screens::lessons::Lessons;
use crate::text::Language;
use crate::ui::Piece;
use crate::ui::icons::CHEVRON;
use crate::ui::theme::BODY;

fn language(code: &str) -> Language {
    Language::matching(code).unwrap()
}

fn set(typesetter: &mut Typesetter, code: &str, text: &str, width: Option<f32>) -> Arc<ShapedText> {
    typesetter.set_locale(code);
    typesetter.shape(text, BODY, width)
}

/// What ends and what begins a line, at every break in every message, at several widths.
fn breaks(code: &str) -> Vec<(char, char)> {
    let (mut typesetter, mut found) = (fonts::typesetter(), Vec::new());
    for message in messages(language(code)).values() {
        for (text, width) in
            message.text.lines().flat_map(|it| [170.0, 230.0, 300.0].map(|width| (it, width)))
        {
            let shaped = set(&mut typesetter, code, text, Some(width));
            let ends = |&start: &usize| {
                Some((text[..start].chars().last()?, text[start..].chars().next()?))
            };
            found.extend(shaped.line_starts().iter().filter_map(ends));
        }
    }
    assert!(found.len() > 300);
    found
}

#[test]
fn no_japanese_or_chinese_line_begins_with_closing_punctuation() {
    for (before, after) in ["ja", "zh-Hans"].into_iter().flat_map(breaks) {
        assert!(
            !"。、，！？：；）」』”ーっゃゅょ".contains(after) && !"（「『“".contains(before),
            "{before}{after}"
        );
    }
}

#[test]
fn thai_and_korean_break_only_between_words() {
    let is_letter = |c: char| matches!(c, '\u{e01}'..='\u{e5b}' | '가'..='힣');
    for (before, after) in ["th", "ko"].into_iter().flat_map(breaks) {
        assert!(!(is_letter(before) && is_letter(after)), "{before}{after}");
    }
}

#[test]
fn japanese_and_chinese_each_have_their_own_forms() {
    let typesetter = &mut fonts::typesetter();
    let [japanese, chinese] = ["ja", "zh-Hans"].map(|code| set(typesetter, code, "民官", None));
    assert!(japanese.glyphs().zip(chinese.glyphs()).all(|(one, other)| one.0 != other.0));
}

#[test]
fn arabic_is_joined_and_runs_from_the_right_even_after_a_latin_name() {
    let typesetter = &mut fonts::typesetter();
    let alone = set(typesetter, "ar", "ع", None).glyphs().next().unwrap().1;
    let joined: Vec<_> = set(typesetter, "ar", "ععع", None).glyphs().map(|it| it.1).collect();
    assert!(
        joined.len() == 3
            && !joined.contains(&alone)
            && joined[0] != joined[1]
            && joined[1] != joined[2]
    );

    let mixed = set(typesetter, "ar", "X ع", None);
    let (arabic, latin): (Vec<_>, Vec<_>) = mixed.glyphs().partition(|it| it.1 == alone);
    assert!(arabic[0].2.x < latin.iter().map(|it| it.2.x).fold(f32::MAX, f32::min));
}

#[test]
fn under_arabic_the_menus_mirror_and_the_board_does_not() {
    let places = ["en", "ar"].map(|code| {
        let mut table = Table::at("[Computer easy] 3R 1R", WIDE);
        let language = language(code);
        table.act(Action::SetLanguage(language));
        table.keys([Key::Character('3')]);
        let x =
            |table: &Table, message| table.app.locate(&language.say(message)).unwrap().centre().x;
        let board = [
            table.pit(Pit::EAST).x,
            x(&table, "sow-right"),
            x(&table, "sow-left"),
            x(&table, "menu"),
        ];
        table.keys([Key::Right]);
        assert_eq!(table.moves()[2], "3R");
        table.act(Action::open(|_| Lessons));
        (board, x(&table, "back"))
    });
    assert_eq!(places[0].0, places[1].0);
    assert!((places[0].1 + places[1].1 - WIDE[0] as f32).abs() < 0.1 && places[0].1 < places[1].1);
}

#[test]
fn a_settings_two_arrows_point_apart_either_way_round() {
    for code in ["en", "ar"] {
        let table = Table::on(Screen::Settings, &format!(r#""language": "{code}","#));
        let icons =
            table.app.navigator.top_page().pieces.iter().filter_map(|(rect, piece)| match piece {
                Piece::Icon(icon, _) => Some((rect.min.x, *icon)),
                _ => None,
            });
        let mut last: Vec<_> = icons
            .filter(|it| [CHEVRON, CHEVRON.pointing(Vec2::NEG_X)].contains(&it.1))
            .take(2)
            .collect();
        last.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert_eq!([last[0].1, last[1].1], [CHEVRON.pointing(Vec2::NEG_X), CHEVRON], "{code}");
    }
}

#[test]
fn the_language_changes_at_once_in_the_middle_of_a_turn() {
    let [mut table, mut undisturbed] = [0; 2].map(|_| Table::at("", WIDE));
    for table in [&mut table, &mut undisturbed] {
        table.play("3R");
        table.send(Input::Tick(Duration::from_secs(1)));
    }
    for name in ["Menu", "Settings", "Language"] {
        table.click(name);
    }
    for language in Language::all() {
        table.click(&language.say("language-name"));
        table.assert_shows(&language.say("settings-language"));
    }
    table.keys([Key::Escape; 3]);
    table.assert_shows(&language("zh").say("remark-sowing"));
    assert_eq!(table.app.frame().scene.stones, undisturbed.app.frame().scene.stones);
}
