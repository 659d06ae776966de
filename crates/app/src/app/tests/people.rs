//! A household at one device.

use super::ladder::WIN;
use super::*;
use crate::player::Setting;

impl Table {
    /// From home, and back there.
    pub(super) fn add_person(&mut self, name: &str) {
        self.clicks(["Players", "Add a person"]);
        self.type_name(name);
        self.click("Back");
    }

    pub(super) fn name_oneself(&mut self, name: &str) {
        self.clicks(["Players", "Type your own name"]);
        self.type_name(name);
        self.click("Back");
    }

    fn names(&self) -> Vec<String> {
        self.app.preferences.people().iter().map(|it| it.label(self.app.language())).collect()
    }

    fn setting(&self, setting: Setting) -> String {
        self.app.preferences.describe(setting)
    }

    fn exported(&mut self) -> Input {
        self.act(Action::SaveBackup);
        Input::Opened(self.clipboard.clone().into_bytes())
    }
}

#[test]
fn each_person_has_their_own_stars_and_settings_and_the_device_its_sound() {
    let mut table =
        Table::on(Screen::Home, r#""ladder": {"chick": 1, "duck": 3}, "board": "sand","#);
    table.add_person("Minh");
    table.clicks(["Players", "Minh"]);
    assert_eq!(
        (table.stars()[..2].to_vec(), table.setting(Setting::Board)),
        (vec![0, 0], "Sand".into())
    );
    [Setting::Board, Setting::Sound].into_iter().for_each(|it| table.act(Action::Adjust(it, 1)));
    table.clicks(["Ladder", "Chick", "Play"]);
    table.play_all(WIN);
    table.assert_shows("Minh wins!");

    let mut table = table.reopened(Screen::Home);
    assert_eq!(
        (table.stars()[..2].to_vec(), table.setting(Setting::Board)),
        (vec![2, 0], "Brick".into())
    );
    table.clicks(["Players", "Player 1"]);
    assert_eq!(table.stars()[..2], [1, 3]);
    assert_eq!([Setting::Board, Setting::Sound].map(|it| table.setting(it)), ["Sand", "Off"]);
}

#[test]
fn a_shared_game_has_the_settings_of_whoever_began_it_and_continues_for_both() {
    let mut table = Table::on(Screen::Home, "");
    table.name_oneself("Lan");
    table.add_person("Minh");
    table.act(Action::Adjust(Setting::Board, 1));
    table.clicks(["New game", "Minh", "Play"]);
    table.play("4R");
    table.assert_shows("Minh: pick a pit.");
    table.clicks(["Menu", "Home", "Players", "Minh"]);
    assert_eq!(table.setting(Setting::Board), "Wood");
    table.click("Continue");
    assert_eq!((table.moves(), table.setting(Setting::Board)), (vec!["4R".into()], "Sand".into()));
    table.clicks(["Menu", "Home"]);
    assert_eq!(table.setting(Setting::Board), "Wood");
}

#[test]
fn somebody_elses_game_is_not_offered_and_its_star_goes_to_them() {
    let mut table = Table::on(Screen::Home, "");
    table.add_person("Minh");
    table.clicks(["Ladder", "Chick", "Play"]);
    table.play_all("1R 2R 4R 5L");
    table.clicks(["Menu", "Home", "Players", "Minh"]);
    assert!(table.app.locate("Continue").is_none() && table.shows("New here?"));
    table.act(Action::Resume);
    table.play("4L");
    assert_eq!(table.stars()[0], 0);
    table.clicks(["Home", "Players", "Player 1"]);
    assert_eq!(table.stars()[0], 2);
}

#[test]
fn names_are_in_records_and_past_games_follow_a_rename_and_each_pair_has_a_tally() {
    let mut table = Table::on(Screen::Home, "");
    table.name_oneself("Lan \"bé\"]");
    table.add_person("Minh");
    table.clicks(["New game", "Minh", "Play"]);
    for _ in 0..3 {
        table.play_all("5R 3R");
        table.click("Play again");
    }
    let record: Record = table.archive[0].parse().unwrap();
    assert_eq!([record.tag("South"), record.tag("North")], [Some("Lan \"bé\"]"), Some("Minh")]);

    table.clicks(["Menu", "Home", "Players", "Change: Minh", "Change the name"]);
    table.type_name("Minh Anh");
    assert!(table.texts().ends_with(&[
        "Lan \"bé\"]",
        "2",
        "0",
        "1",
        "Remove this person",
        "Nothing is erased. You can bring them back from the list of players."
    ]));
    table.clicks(["Back", "Back", "Past games"]);
    assert!(table.texts().windows(4).any(|row| row == ["Minh Anh", "1", "0", "2"]));
    table.assert_shows("Minh Anh: you lost 22–46");
    table.clicks(["Back", "Continue"]);
    table.assert_shows("Minh Anh: pick a pit.");
}

#[test]
fn a_removed_person_comes_back_whole_and_the_last_one_stays() {
    let mut table = Table::on(Screen::Home, r#""ladder": {"chick": 3},"#);
    table.name_oneself("Lan");
    table.add_person("Minh");
    table.clicks(["Players", "Change: Lan", "Remove this person", "Change: Minh"]);
    assert!(!table.shows("Remove this person"));

    let mut table = table.reopened(Screen::Home);
    assert_eq!((table.names(), table.stars()[0]), (vec!["Minh".into()], 0));
    table.clicks(["Players", "Lan", "Lan"]);
    assert_eq!((table.names().len(), table.stars()[0]), (2, 3));
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let mut table = Table::on(Screen::Home, "");
    table.name_oneself("Đức");
    table.clicks(["Players", "Add a person"]);
    table.type_name(" đu\u{31b}\u{301}c ");
    table.assert_shows("already has that name");
    assert_eq!(table.names(), ["Đức"]);
}

#[test]
fn two_copies_merge_by_id_whatever_the_people_are_called() {
    let mut phone = Table::on(Screen::Home, r#""ladder": {"chick": 1},"#);
    phone.name_oneself("Lan");
    phone.add_person("Minh");
    let mut new_tablet = Table::on(Screen::Home, "");
    new_tablet.send(phone.exported());
    assert_eq!((new_tablet.names(), new_tablet.stars()[0]), (phone.names(), 1));

    let mut desktop = Table::on(Screen::Home, r#""ladder": {"duck": 3},"#);
    desktop.send(phone.exported());
    assert_eq!(
        (desktop.names(), desktop.stars()[0]),
        (["Player 1", "Lan", "Minh"].map(String::from).into(), 0)
    );
    desktop.clicks(["OK", "Players", "Change: Lan", "Change the name"]);
    desktop.type_name("Bà Lan");
    desktop.clicks(["Back", "Bà Lan", "Ladder", "Chick", "Play"]);
    desktop.play_all(WIN);

    for _ in 0..2 {
        phone.send(desktop.exported());
        assert_eq!(phone.names(), ["Bà Lan", "Player 1", "Minh"]);
        assert_eq!(phone.stars()[..2], [2, 0]);
    }
}

#[test]
fn two_windows_keep_each_others_people() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Table::in_folder(folder.path()));
    one.add_person("Lan");
    other.add_person("Minh");
    one.refresh();
    for table in [one, other, Table::in_folder(folder.path())] {
        assert_eq!(table.names(), ["Player 1", "Lan", "Minh"]);
    }
}

#[test]
fn the_first_stored_household_opens_whole() {
    let stored = include_bytes!("../../../tests/fixtures/v1/household.json");
    let profile = Profile::from_bytes(stored).unwrap();
    assert_eq!(profile.to_string().as_bytes(), stored);
    let mut table = Table::launched(Launch { profile, ..Launch::default() }, WIDE);
    assert_eq!((table.names(), table.stars()[0]), (vec!["Bà Nguyệt".into(), "Minh".into()], 2));
    table.click("New game");
    table.assert_shows("Làng Vị");
    table.clicks(["Back", "Players"]);
    assert!(table.texts().ends_with(&["Removed", "Chú Tư", "Bring this person back"]));
}

#[test]
fn a_nameless_persons_stars_stay_their_own_on_the_way_back() {
    let mut phone = Table::on(Screen::Home, "");
    phone.add_person("Minh");
    phone.clicks(["Players", "Minh"]);
    let mut desktop = Table::on(Screen::Home, r#""ladder": {"chick": 3},"#);
    desktop.send(phone.exported());
    phone.send(desktop.exported());
    assert_eq!((phone.stars()[0], phone.names().len()), (0, 3));
}

#[test]
fn a_resignation_that_is_taken_back_leaves_no_trace_in_the_tally() {
    let mut table = Table::on(Screen::Home, "");
    table.add_person("Minh");
    table.clicks(["Players", "Minh", "New game", "Player 1", "Play"]);
    table.play("5R");
    table.assert_shows("Player 1: pick a pit");
    table.clicks(["Menu", "Give up", "Player 1 gives up", "Undo"]);
    table.play_all("5R 3R");
    table.clicks(["Home", "Past games"]);
    assert!(table.texts().windows(4).any(|row| row == ["Player 1", "0", "0", "1"]));
}
