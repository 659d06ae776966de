//! Nothing that a player made goes without their word, and what they delete can be brought back.

use oanquan_rules::{Preset, Rules};

use super::*;
use crate::content::puzzles::PACKS;
use crate::play::Solved;
use crate::screens::puzzle::{PuzzleScreen, Source};
use crate::shell::store::Files;

const OWN: &str = r#""rules": "standard,dan=3,chains=off","#;

#[test]
fn looking_at_rules_for_a_new_game_changes_none_and_shows_those() {
    let mut table = Table::on(Screen::Home, OWN);
    table.begin("[Rules english] 3R");
    table.clicks(["Menu", "New game", "Folk", "Change…", "How to play"]);
    table.assert_shows("Folk");
    table.clicks(["Back", "Back"]);
    assert_eq!(table.profile, None);
}

#[test]
fn own_rules_that_others_replace_can_be_chosen_again() {
    let mut table = Table::on(Screen::Rules, OWN);
    let own = table.app.preferences.usual().rules;
    let folk = Preset::Folk.rules();
    for rules in [folk, folk.with(oanquan_rules::Switch::Dan, "6").unwrap(), Rules::STANDARD] {
        table.act(Action::SetRules(rules));
    }
    let mut table = table.reopened(Screen::Rules);
    table.clicks(["Choose the rules", "Your earlier rules"]);
    table.app.activate(("earlier", own).into());
    assert_eq!(table.app.preferences.usual().rules, own);
    assert_eq!(table.app.preferences.earlier_rules().len(), 1, "and those are kept in turn");
}

#[test]
fn the_editors_board_outlasts_a_reload_and_emptying_it_can_be_undone() {
    let mut table = Table::on(Screen::Editor, "");
    table.clicks(["Empty the pits", "Pit 3", "Pit 3", "Left quan pit", "Taken by: Player 2"]);
    let stage = |table: &Table| {
        Pit::ALL.map(|pit| table.app.navigator.table().tabletop().timeline.counted().pit(pit))
    };
    let board = (*table.shown().position(), stage(&table));
    let mut table = table.reopened(Screen::Editor);
    assert_eq!((*table.shown().position(), stage(&table)), board);
    table.clicks(["Starting board", "Empty the pits", "Undo", "Undo"]);
    assert_eq!(*table.reopened(Screen::Editor).shown().position(), board.0);

    table.act(Action::SetRules(Preset::BacBo.rules()));
    let mut table = table.reopened(Screen::Editor);
    assert_eq!(*table.shown().position(), board.0, "under its own rules, as heaps cannot have it");
    table.click("Starting board");
    assert_eq!(table.shown().rules(), Preset::BacBo.rules());
}

#[test]
fn redo_outlasts_a_reload_and_has_a_place_of_its_own() {
    let mut table = Table::at("4R 2R", UPRIGHT);
    table.clicks(["Undo", "Undo"]);
    let mut table = table.reopened(Screen::Game);
    table.send(Input::Resize(UPRIGHT, 1.0));
    let moves = table.app.locate("Moves").unwrap();
    table.clicks(["Redo", "Redo"]);
    assert!(table.moves() == ["4R", "2R"] && table.app.locate("Moves") == Some(moves));
}

#[test]
fn the_first_help_in_a_game_for_stars_is_asked_about() {
    let ways: [&[&str]; 3] =
        [&["Hint"], &["Undo"], &["Moves", "Previous move", "Previous move", "Play from here"]];
    for way in ways {
        let mut table = Table::on(Screen::Home, "");
        table.begin("[Computer chick] 4R 2R");
        way.iter().for_each(|name| table.click(name));
        table.assert_shows("only one star");
        table.click("Back");
        assert!(!table.app.session().was_helped() && table.moves().len() == 2);
        table.clicks([way[way.len() - 1], "Yes, help me", "Hint"]);
        assert!(table.app.session().was_helped() && !table.shows("only one star"));
    }
    for (record, fields) in
        [("[Computer easy]", ""), ("[Computer chick]", r#""ladder": {"chick": 3},"#)]
    {
        let mut table = Table::on(Screen::Home, fields);
        table.begin(record);
        table.click("Hint");
        assert!(!table.shows("only one star"), "there is nothing to lose");
    }
}

#[test]
fn a_puzzle_says_what_a_hint_costs_and_leaving_does_not_undo_it() {
    let (mut table, puzzle) = (Table::on(Screen::Home, ""), &PACKS[0].puzzles[0]);
    let start = PuzzleScreen::start(Source::Book(PACKS[0].clone(), 0));
    table.act(start.clone());
    table.assert_shows("costs this puzzle’s star");
    table.click("Hint");
    table.keys([Key::Escape]);
    table.act(start);
    assert!(!table.shows("costs"));
    table.sow(puzzle.solution()[0]);
    assert_eq!(table.app.preferences.progress().solved(puzzle), Some(Solved::WithHelp));
    table.act(PuzzleScreen::start(Source::Run));
    table.assert_shows("lowers your level");
}

#[test]
fn a_deleted_game_leaves_the_tally_can_be_brought_back_and_goes_after_thirty_days() {
    let disk = Memory::default();
    // The first release gave no ids, so these two are alike.
    for name in ["games/00001.oaq", "games/00002.oaq"] {
        disk.write(name, "[Computer cat] 5R 3R").unwrap();
    }
    let mut table = Table::on_disk(&disk);
    table.begin("[Computer dog]");
    table.play_all("5R 3R");
    let (cat, dog) = ("Cat: you lost 22–46", "Ridgeback: you lost 22–46");
    table.clicks(["Home", "Past games", &format!("Delete: {cat}"), &format!("Delete: {dog}")]);
    assert!(
        table.texts().windows(4).any(|row| row == ["Cat", "0", "0", "1"])
            && !table.shows("Ridgeback")
    );

    let mut table = Table::on_disk(&disk);
    table.clicks(["Past games", "Deleted games", &format!("Bring back: {dog}"), "Back"]);
    table.assert_shows(dog);
    for (day, name, files) in [(24, dog, 3), (25, cat, 2)] {
        table.send(Input::Today(Day::new(2027, 1, day).unwrap()));
        table.click(&format!("Delete: {name}"));
        assert_eq!(disk.list("games").unwrap().len(), files);
    }
}

#[test]
fn a_game_of_the_first_release_in_two_windows_is_one_game() {
    let disk = Memory::default();
    disk.write("game.oaq", "[Rules \"standard\"]\n\n1. 4R\n").unwrap();
    for mut table in [Table::on_disk(&disk), Table::on_disk(&disk)] {
        table.clicks(["New game", "Play"]);
    }
    assert_eq!(Table::on_disk(&disk).app.navigator.game.referee.all_under_way().len(), 1);
}

#[test]
fn a_link_that_is_cut_at_any_byte_opens_no_other_game() {
    let record = "[Rules folk] [South \"Lân\"] 4R 5R 1R";
    let link = crate::play::link::to_game(record).unwrap();
    let mut table = Table::on(Screen::Home, "");
    for length in 0..link.len() {
        table.send(Input::Opened(link[..length].into()));
        assert!(
            table.shows("Please note") && !table.app.navigator.is_visiting(),
            "{}",
            &link[..length]
        );
        table.send(Input::Back);
    }
    table.send(Input::Opened(link.into()));
    assert_eq!(table.app.navigator.table().record().for_two().unwrap(), &session(record));
    assert_eq!(crate::play::link::to_game(&format!("3R {{{}}}", "ờ".repeat(8000))), None);
}

#[test]
fn moves_that_could_be_redone_wait_with_their_game_even_from_its_start() {
    let disk = Memory::default();
    let mut table = Table::on_disk(&disk);
    table.clicks(["New game", "Two players", "Play"]);
    table.play_all("4R 2R");
    table.clicks(["Undo", "Undo", "Menu", "New game", "Folk", "Play"]);
    let (mut table, game) = (Table::on_disk(&disk), "Two players · Standard");
    table.clicks([
        "Games under way: 2",
        game,
        "Menu",
        "Games under way",
        &format!("Put away: {game}"),
        "Put away",
    ]);
    Table::on_disk(&disk).clicks([
        "Past games",
        "Two players: unfinished",
        "Continue",
        "Redo",
        "Redo",
    ]);
    assert_eq!(Table::on_disk(&disk).moves(), ["4R", "2R"]);
}

#[test]
fn own_rules_that_another_window_has_made_are_kept() {
    let (disk, own) = (Memory::default(), "standard,dan=3".parse().unwrap());
    let [mut one, mut other] = [Table::on_disk(&disk), Table::on_disk(&disk)];
    one.act(Action::SetRules(own));
    other.act(Action::SetRules(Preset::Folk.rules()));
    assert_eq!(Table::on_disk(&disk).app.preferences.earlier_rules(), [own]);
}
