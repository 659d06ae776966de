//! Each setting does something, and is remembered.

use super::*;
use crate::content::puzzles::PACKS;
use crate::player::Setting;
use crate::ui::Piece;

#[test]
fn every_setting_is_remembered() {
    for setting in Setting::ALL.into_iter().filter(|&setting| setting != Setting::Speed) {
        let mut table = Table::on(Screen::Settings, "");
        let before = table.app.preferences.describe(setting);
        table.act(Action::Adjust(setting, 1));
        let after = table.app.preferences.describe(setting);
        assert!(
            before != after
                && table.reopened(Screen::Home).app.preferences.describe(setting) == after
        );
    }
}

#[test]
fn full_screen_is_asked_of_the_shell() {
    let mut table = Table::on(Screen::Settings, "");
    table.app.activate("full-screen".into());
    assert_eq!(table.app.update(Input::Leave), [Effect::ToggleFullScreen]);
}

impl Table {
    pub(super) fn is_changed_by(&mut self, setting: Setting) -> bool {
        let before = self.app.frame();
        self.act(Action::Adjust(setting, 1));
        self.app.frame() != before
    }

    fn place_of(&self, wanted: &str) -> (usize, Vec2) {
        let mut pieces = self.app.navigator.page.pieces.iter().enumerate();
        let found =
            pieces.find(|(_, (_, it))| matches!(it, Piece::Text { words, .. } if words == wanted));
        found.map(|(place, (rect, _))| (place, rect.centre())).expect(wanted)
    }

    fn is_upside_down(&self, words: &str) -> bool {
        self.app
            .navigator
            .page
            .turned
            .iter()
            .any(|(pieces, _)| pieces.contains(&self.place_of(words).0))
    }
}

#[test]
fn counts_text_size_and_contrast_change_the_picture() {
    for setting in [Setting::Counts, Setting::TextSize, Setting::HighContrast] {
        assert!(Table::on(Screen::Game, "").is_changed_by(setting), "{setting:?}");
    }
}

#[test]
fn for_the_left_hand_an_upright_board_has_the_players_row_and_plate_on_the_left() {
    assert!(!Table::at("", WIDE).is_changed_by(Setting::LeftHanded));
    let mut table = Table::at("", UPRIGHT);
    table.act(Action::Adjust(Setting::LeftHanded, 1));
    let [south, north] = Side::ALL.map(|side| table.pit(Pit::row(side)[2]).x);
    assert!(
        south < north
            && table.place_of("Player 1").1.x < south
            && table.place_of("Player 2").1.x > north
    );
    table.keys([Key::Character('3'), Key::Up]);
    assert_eq!(table.moves(), ["3L"], "a key still sows the way it points");
}

#[test]
fn between_two_people_norths_score_and_prompts_can_face_north() {
    for size in [WIDE, UPRIGHT, [844, 390]] {
        let mut table = Table::at("", size);
        assert!(!table.is_upside_down("Player 2"));
        table.act(Action::Adjust(Setting::FaceNorth, 1));
        let camera = table.app.camera.current();
        assert!(table.is_upside_down("Player 2") && !table.is_upside_down("Player 1"));
        assert!(!table.is_upside_down("Player 1: pick a pit."));
        table.play("3R");
        table.settle();
        assert!(
            table.is_upside_down("Player 2: pick a pit.") && table.app.camera.current() == camera
        );
        assert!(
            table.place_of("Player 2: pick a pit.").1.y < table.pit(Pit::row(Side::North)[2]).y
        );
    }
    assert!(!Table::at("[Computer easy]", WIDE).is_changed_by(Setting::FaceNorth));
}

#[test]
fn with_reduced_motion_nothing_glides_flies_or_sways() {
    let profile =
        Profile::from_bytes(br#"{"version": 1, "reduced-motion": "on", "quality": "high"}"#)
            .unwrap();
    let mut table = Table::launched(Launch { profile, ..Launch::default() }, WIDE);
    table.click("New game");
    table.click("Play");
    assert!(!table.app.is_animating());
    table.play("3R");
    let mut scenes = Vec::new();
    let frames = table.watch(|table| scenes.push(table.app.frame().scene)).div_duration_f32(FRAME);
    scenes.dedup();
    assert!(
        frames > 100.0 && (10..45).contains(&scenes.len()),
        "a picture for each step: {}",
        scenes.len()
    );
}

#[test]
fn the_first_released_progress_opens_whole() {
    let stored = include_bytes!("../../../tests/fixtures/v1/progress.json");
    let profile = Profile::from_bytes(stored).unwrap();
    let progress = profile.progress(Default::default());
    assert_eq!((progress.next_rung().id(), progress.next_lesson().unwrap().id), ("pig", "relays"));
    assert_eq!((progress.rating(), progress.streak(Day::new(2027, 1, 1).unwrap())), (812, 2));
    assert_eq!(progress.solved_in(&PACKS[0]), 1, "a puzzle is known by the same id");
    let saved = session(include_str!("../../../tests/fixtures/v1/coached.oaq"));
    assert!(saved.was_helped() && saved.lesson().is_some() && saved.date() == Some("2026-12-31"));
}
