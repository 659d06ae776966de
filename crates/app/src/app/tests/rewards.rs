//! Only the player's own games earn anything.

use super::*;
use crate::content::lessons;

/// `4L` wins it.
const NEARLY_WON: &str = "[Computer saola] 1R 2R 4R 5L";

fn finish(table: &mut Table) -> u8 {
    table.settle();
    table.play("4L");
    table.settle();
    table.assert_shows("You win!");
    table.stars().iter().sum()
}

#[test]
fn a_record_from_a_file_earns_no_star_even_after_an_undo_and_a_restart() {
    assert_eq!(finish(&mut Table::at(NEARLY_WON, WIDE)), 0);

    let mut table = Table::at(NEARLY_WON, WIDE);
    table.keys(['u'; 2].into_iter().chain(['r'; 2]).map(Key::Character));
    assert_eq!(finish(&mut table.reopened(Screen::Game)), 0);
}

#[test]
fn a_pasted_record_earns_no_star_and_the_players_own_past_game_does() {
    let won = format!("{NEARLY_WON} 4L");
    for (is_pasted, stars) in [(true, 0), (false, 1)] {
        let mut table = Table::on(Screen::Home, "");
        if is_pasted {
            table.send(Input::Opened(won.clone().into_bytes()));
        } else {
            table.archive.push(won.clone());
            table.click("Past games");
            table.app.activate(("game", 0_usize).into());
        }
        table.keys([Key::Character('r'); 4]);
        table.click("Try again from here");
        assert_eq!(finish(&mut table), stars);
    }
}

#[test]
fn the_saved_game_earns_its_stars_even_when_it_is_opened_as_a_file() {
    for start in [Start::Saved, Start::Opened(session(NEARLY_WON))] {
        let (saved, screen) = (Some(session(NEARLY_WON)), Some(Screen::Game));
        let launch = Launch { saved, start, screen, ..Launch::default() };
        assert_eq!(finish(&mut Table::launched(launch, WIDE)), 3);
    }
}

#[test]
fn somebody_elses_coached_game_ends_no_lesson() {
    let mut table = Table::at("[Computer duck] [Lesson looking] 1R 2R 4R 5L", WIDE);
    finish(&mut table);
    assert!(!table.app.preferences.progress().has_learnt(&lessons::ALL[9]));
}

#[test]
fn moves_made_by_hand_for_both_sides_earn_no_star() {
    let mut table = Table::on(Screen::Home, "");
    table.begin("[Computer chick] 5R 3R");
    table.clicks(["Review", "Moves"]);
    ["1R", "2R", "4R", "5L"].into_iter().for_each(|mv| table.sow(mv.parse().unwrap()));
    table.click("Try again from here");
    assert!(finish(&mut table) == 0 && !table.app.session().counts_in_tally());
}

#[test]
fn starting_somebody_elses_game_again_opens_no_locked_rung() {
    for (animal, is_for_stars) in [("saola", false), ("chick", true)] {
        let mut table = Table::at(&format!("[Computer {animal}] 1R 2R"), WIDE);
        table.clicks(["Menu", "Start again"]);
        assert_eq!(table.app.session().rung_at_stake().is_some(), is_for_stars);
    }
}
