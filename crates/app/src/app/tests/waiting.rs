//! Several games under way at once.

use super::*;

fn files(folder: &Path, name: &str) -> usize {
    std::fs::read_dir(folder.join(name)).map_or(0, Iterator::count)
}

#[test]
fn starting_a_game_ends_none_and_each_goes_on_as_it_was_with_its_stars() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.clicks(["Ladder", "Chick", "Play"]);
    table.play_all("1R 2R 4R 5L");
    table.clicks(["Menu", "New game", "Two players", "Short match", "Play"]);
    table.play_all("4R 2R");
    table.clicks(["Undo", "Menu", "New game", "A friend far away", "Play"]);
    table.clicks(["Menu", "New game", "Play", "Menu", "Start again"]);
    assert_eq!((files(folder.path(), "waiting"), files(folder.path(), "games")), (3, 0));

    let mut table = Table::in_folder(folder.path());
    table.clicks(["Games under way: 4", "Chick · Standard"]);
    table.play("4L");
    assert_eq!(table.stars()[0], 2, "it is still unaided");
    table.clicks(["Home", "Games under way: 2", "Two players · Standard", "Redo"]);
    assert!(table.moves() == ["4R", "2R"] && table.app.session().standing().is_some());
    assert_eq!((files(folder.path(), "waiting"), files(folder.path(), "games")), (1, 1));
}

#[test]
fn continue_leads_to_a_waiting_game_once_the_last_one_is_over() {
    let mut table = Table::on(Screen::NewGame, "");
    table.clicks(["Two players", "Play"]);
    table.play("4R");
    table.clicks(["Menu", "Start again"]);
    table.play_all("5R 3R");
    table.clicks(["Home", "Continue"]);
    assert_eq!(table.moves(), ["4R"]);
}

#[test]
fn a_game_that_is_put_away_stays_away_until_it_is_continued_and_is_listed_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.clicks(["Ladder", "Chick", "Play"]);
    table.play_all("1R 2R 4R 5L");
    table.clicks(["Menu", "Games under way", "Put away: Chick · Standard", "Put away"]);
    assert!(table.shows("The Vietnamese game") && table.app.locate("Continue").is_none());

    let mut table = Table::in_folder(folder.path());
    assert!(table.app.locate("Continue").is_none());
    table.clicks(["Past games", "Chick: unfinished"]);
    assert!(!table.shows("Review"), "which would be help");
    table.click("Continue");
    table.play("4L");
    table.clicks(["Home", "Past games"]);
    assert!(table.stars()[0] == 2 && table.shows("Chick: you won") && !table.shows("unfinished"));
}

#[test]
fn a_second_window_follows_the_game_and_its_new_game_ends_none() {
    let folder = tempfile::tempdir().unwrap();
    let mut one = Table::in_folder(folder.path());
    one.clicks(["New game", "Two players", "Play"]);
    one.play("4R");
    let mut other = Table::in_folder(folder.path());
    other.click("Continue");
    other.play("2R");
    one.refresh();
    one.play("1R");
    assert_eq!(one.moves(), ["4R", "2R", "1R"]);

    // This window has not heard of the last move.
    other.clicks(["Menu", "New game", "Folk", "Play"]);
    other.play("1L");
    one.play("1R");
    let mut third = Table::in_folder(folder.path());
    let games = third.app.navigator.game.referee.games_of(Default::default());
    assert_eq!(games.map(|it| it.game().moves().len()).collect::<Vec<_>>(), [4, 1]);
    third.click("Past games");
    third.assert_shows("Every game that you play is kept here");
}

#[test]
fn a_damaged_waiting_game_is_set_aside_and_the_others_open() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("waiting")).unwrap();
    for (name, text) in [("00000000aa", "9R"), ("00000000bb", "[GameId 00000000bb] 4R")] {
        std::fs::write(folder.path().join(format!("waiting/{name}.oaq")), text).unwrap();
    }
    let mut table = Table::in_folder(folder.path());
    table.assert_shows("damaged-1-00000000aa.oaq");
    table.clicks(["OK", "Continue"]);
    assert_eq!(table.moves(), ["4R"]);
}

#[test]
fn a_game_that_another_window_has_ended_does_not_come_back() {
    let endings: [&[&str]; 2] = [
        &["Give up", "Player 2 gives up", "Play again"],
        &["Games under way", "Put away: Two players · Standard", "Put away", "New game", "Play"],
    ];
    for ending in endings {
        let folder = tempfile::tempdir().unwrap();
        let mut one = Table::in_folder(folder.path());
        one.clicks(["New game", "Two players", "Play"]);
        one.play("4R");
        let mut other = Table::in_folder(folder.path());
        other.clicks(["Continue", "Menu"]);
        ending.iter().for_each(|name| other.click(name));
        one.refresh();
        assert!(one.shows("Player 1 wins!") || one.shows("The Vietnamese game"));
        one.act(Action::restart());
        assert_eq!((files(folder.path(), "waiting"), files(folder.path(), "games")), (0, 1));
    }
}
