//! The store, on files in memory.

use super::*;
use crate::shell::Launch;

impl Memory {
    fn text(&self, name: &str) -> String {
        self.files.borrow().get(name).cloned().unwrap_or_else(|| panic!("no {name}"))
    }

    fn moves(&self, name: &str) -> String {
        format!("{:?}", self.text(name).parse::<Record>().unwrap().game().moves())
    }

    fn past_games(&self) -> Vec<String> {
        self.list("games")
            .unwrap()
            .iter()
            .map(|name| self.moves(&format!("games/{name}")))
            .collect()
    }
}

fn keep(store: &mut Store<Memory>, effect: fn(String) -> Effect, text: &str) -> Option<Input> {
    store.keep(effect(text.into()), Language::default())
}

fn profile(fields: &str) -> Profile {
    Profile::from_bytes(format!(r#"{{"version": 1, {fields}}}"#).as_bytes()).unwrap()
}

fn save(store: &mut Store<Memory>, fields: &str) -> Option<Input> {
    keep(store, Effect::SaveProfile, &profile(fields).to_string())
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_is_used() {
    let disk = Memory::default();
    let (mut store, _) = disk.open();
    keep(&mut store, Effect::SaveGame, "3R 1R");
    save(&mut store, r#""ladder": {"chick": 2}"#);
    for round in 1..=2 {
        [GAME, PROFILE].into_iter().for_each(|name| disk.write(name, "9\0\0").unwrap());
        let (_, launch) = disk.open();
        assert_eq!(launch.saved.unwrap().game().moves().len(), 2);
        assert_eq!(launch.profile, profile(r#""ladder": {"chick": 2}"#));
        assert!(
            launch.notices.len() == 2 && launch.notices.iter().all(|it| it.contains("spare copy"))
        );
        assert_eq!(disk.text(&format!("damaged-{round}-game.oaq")), "9\0\0");
        let (_, again) = disk.open();
        assert!(again.notices.is_empty() && again.saved.is_some(), "it is mended at once");
    }
}

#[test]
fn a_newer_versions_files_are_untouched_even_if_they_come_later() {
    let newer = [(GAME, "[Computer \"dragon\"] 3R"), (PROFILE, r#"{"version": 2}"#)];
    let disk = Memory::default();
    let (mut before, _) = disk.open();
    newer.into_iter().for_each(|(name, text)| disk.write(name, text).unwrap());
    let (mut after, launch) = disk.open();
    assert_eq!(launch.notices.len(), 2);
    assert!(
        keep(&mut after, Effect::SaveGame, "1L").is_none()
            && save(&mut after, r#""a": 1"#).is_none()
    );
    for told in [keep(&mut before, Effect::SaveGame, "1L"), save(&mut before, r#""a": 1"#)] {
        assert!(matches!(told, Some(Input::SaveFailed(_))));
    }
    assert_eq!(*disk.files.borrow(), newer.map(|(name, text)| (name.into(), text.into())).into());
}

#[test]
fn a_full_disk_is_told_of_and_no_game_is_replaced_before_it_is_filed() {
    let disk = Memory::default();
    let (mut store, _) = disk.open();
    keep(&mut store, Effect::SaveGame, "3R");
    disk.writes_left.set(Some(0));
    let told = keep(&mut store, Effect::ArchiveGame, "3R");
    assert_eq!(told, Some(Input::SaveFailed("memory: the disk is full".into())));
    keep(&mut store, Effect::SaveGame, "1L");
    disk.writes_left.set(Some(1));
    keep(&mut store, Effect::SaveGame, "1L");
    assert_eq!((disk.past_games(), disk.moves(GAME)), (vec!["[3R]".into()], "[3R]".into()));
    disk.writes_left.set(None);
    keep(&mut store, Effect::SaveGame, "1L");
    assert_eq!((disk.past_games().len(), disk.moves(GAME)), (1, "[1L]".into()));
}

#[test]
fn two_windows_keep_each_others_progress_and_settings() {
    let disk = Memory::default();
    disk.write(PROFILE, &profile(r#""speed": "slow", "run": {"3": 800}"#).to_string()).unwrap();
    let [(mut one, _), (mut other, _)] = [disk.open(), disk.open()];
    save(&mut one, r#""speed": "fast", "ladder": {"chick": 3, "duck": 1}, "run": {"5": 900}"#);
    let told = save(
        &mut other,
        r#""speed": "slow", "board": "sand", "ladder": {"chick": 1, "pig": 2}, "run": {"4": 950}"#,
    );
    let both = profile(
        r#""speed": "fast", "board": "sand", "ladder": {"chick": 3, "duck": 1, "pig": 2}, "run": {"5": 900}"#,
    );
    assert_eq!((disk.open().1.profile, told), (both.clone(), Some(Input::Progress(both.clone()))));

    // Two tabs have no lock, so one can write over the other after all.
    disk.write(PROFILE, &profile(r#""speed": "fast", "board": "sand""#).to_string()).unwrap();
    assert!(
        other.refresh_profile().is_none() && one.refresh_profile() == Some(Input::Progress(both))
    );
}

#[test]
fn two_windows_taking_turns_keep_both_games() {
    let disk = Memory::default();
    let [(mut one, _), (mut other, _)] = [disk.open(), disk.open()];
    for (ones, others) in [("3R", "4R"), ("3R 1R", "4R 2R"), ("3R 1R 4R", "4R 2R 1L")] {
        keep(&mut one, Effect::SaveGame, ones);
        keep(&mut other, Effect::SaveGame, others);
    }
    assert_eq!(disk.moves(GAME), "[4R, 2R, 1L]");
    assert_eq!(disk.past_games(), ["[3R, 1R, 4R]", "[4R, 2R]"]);
}

#[test]
fn a_file_that_is_cut_at_any_byte_gives_way_to_its_good_copy() {
    let saved = Memory::default();
    let (mut store, _) = saved.open();
    keep(&mut store, Effect::ArchiveGame, "[GameId 00000000aa] [South \"Lân\"] 3R 1R");
    keep(&mut store, Effect::SaveGame, "[Rules folk] [GameId 00000000bb] 4R 5R 1R");
    save(&mut store, r#""ladder": {"chick": 2}"#);
    let released = Memory::default();
    for name in [GAME, "backup/game.oaq"] {
        released.write(name, "[Rules \"standard\"]\n\n1. 4R 5R\n2. 1R\n").unwrap();
    }
    let contents =
        |launch: &Launch| (launch.saved.clone(), launch.waiting.clone(), launch.profile.clone());
    for (whole, name) in
        [(&saved, GAME), (&saved, PROFILE), (&saved, "waiting/00000000aa.oaq"), (&released, GAME)]
    {
        let text = whole.text(name);
        for length in (0..text.trim_end().len()).filter(|&it| text.is_char_boundary(it)) {
            let disk = Memory::default();
            disk.files.borrow_mut().clone_from(&whole.files.borrow());
            disk.write(name, &text[..length]).unwrap();
            let (_, launch) = disk.open();
            assert_eq!(contents(&launch), contents(&whole.open().1), "{name} at {length}");
            assert!(launch.notices[0].contains("spare copy") && disk.text(name) == text);
        }
    }
}

#[test]
fn a_game_that_could_not_be_read_back_is_not_written_and_blocks_no_other() {
    let disk = Memory::default();
    let (mut store, _) = disk.open();
    keep(&mut store, Effect::SaveGame, "3R");
    let huge = format!("3R {{{}}} 1R", "a".repeat(Record::MAX_BYTES));
    for effect in [Effect::SaveGame, Effect::ArchiveGame] {
        let told = keep(&mut store, effect, &huge);
        assert!(matches!(told, Some(Input::SaveFailed(cause)) if cause.contains("too large")));
    }
    assert_eq!(disk.moves(GAME), "[3R]");
    assert!(keep(&mut store, Effect::SaveGame, "1L").is_none() && disk.past_games().is_empty());
}
