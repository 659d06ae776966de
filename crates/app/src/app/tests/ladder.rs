//! Climbing, and earning stars.

use oanquan_engine::Level;

use super::*;
use crate::content::animals;
use crate::content::ladder::RUNGS;
use crate::play::Opponent;
use crate::screens::rung::RungCard;
use crate::text::Language;

impl Table {
    pub(super) fn stars(&self) -> Vec<u8> {
        RUNGS.iter().map(|&rung| self.app.preferences.progress().stars(rung)).collect()
    }

    /// Plays both sides' moves, the computer's as its answers.
    pub(super) fn play_out(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            match self.turn() {
                Side::South => self.play(mv),
                Side::North => self.reply(mv.parse().unwrap()),
            }
        }
    }
}

/// South wins this by 22.
pub(super) const WIN: &str = "1R 2R 4R 5L 4L";
/// And this by 4.
const NARROW_WIN: &str = "1L 5R 4R 1R 3R";

#[test]
fn every_rung_has_its_level_its_pictures_and_its_words() {
    assert_eq!(RUNGS.iter().map(|rung| rung.level).collect::<Vec<_>>(), Level::ANIMALS);
    for (rung, language) in
        RUNGS.iter().flat_map(|it| Language::all().into_iter().map(move |l| (it, l)))
    {
        assert!(
            animals::playing_as(rung.level).is_some() && animals::vignette(rung.id()).is_some()
        );
        assert_eq!(language.of_animal(rung.level, "story").lines().count(), 2, "{language}");
    }
}

#[test]
fn a_win_opens_the_next_rung_and_a_loss_does_not() {
    let mut table = Table::on(Screen::Ladder, "");
    table.click("Duck");
    table.assert_shows("first win against: Chick");
    assert!(table.app.locate("Play").is_none());
    for name in ["Back", "Chick", "Play"] {
        table.click(name);
    }
    assert_eq!(
        (table.turn(), table.app.session().opponent()),
        (Side::South, Opponent::Computer(Level::Chick))
    );
    table.assert_shows("Are these for eating?");
    table.play_out("5R 3R");
    table.assert_shows("Chick wins!");
    assert_eq!(table.stars(), [0; 12]);

    for name in ["Ladder", "Chick", "Play"] {
        table.click(name);
    }
    table.play_out(WIN);
    for name in ["Next: Duck", "Play"] {
        table.click(name);
    }
    assert_eq!(table.app.session().opponent(), Opponent::Computer(Level::Duck));
    assert_eq!(table.reopened(Screen::Ladder).stars()[..2], [2, 0]);
}

#[test]
fn help_costs_the_second_star_even_across_a_restart_and_stars_are_never_lost() {
    for help in ['h', 'u'] {
        let mut table = Table::on(Screen::Ladder, "");
        table.keys([Key::Enter, Key::Enter]);
        if help == 'u' {
            table.play("1R");
        }
        table.keys([Key::Character(help), Key::Enter]);
        let mut table = table.reopened(Screen::Game);
        table.play_out(WIN);
        assert_eq!(table.stars()[0], 1);

        table.act(Action::restart());
        table.play_out(WIN);
        table.keys([Key::Character('u'), Key::Character('r')]);
        assert_eq!(
            (table.stars()[0], table.archive.len()),
            (2, 2),
            "and a redone end is filed once"
        );
    }
}

#[test]
fn the_third_star_is_for_moving_second_or_at_the_top_for_the_margin() {
    let mut table =
        Table::on(Screen::Ladder, r#""ladder": {"douc": 1, "elephant": 1, "saola": 1},"#);
    table.click("Chick");
    table.click("Chick");
    table.click("Play");
    table.play_out("5R 3R");
    for (rung, moves) in [(9, WIN), (10, NARROW_WIN), (11, WIN)] {
        table.act(RungCard::open(RUNGS[rung]));
        table.assert_shows("by 8 points or more");
        table.click("Play");
        table.play_out(moves);
    }
    assert_eq!(table.stars(), [3, 0, 0, 0, 0, 0, 0, 0, 1, 3, 2, 3]);
}

#[test]
fn the_ladder_is_climbed_under_the_rules_in_force_but_not_from_a_set_up_board() {
    let mut table = Table::on(Screen::Ladder, "");
    for name in ["Chick", "Rules", "As in English books", "Back", "Play"] {
        table.click(name);
    }
    assert_eq!(table.shown().rules().to_string(), "english");
    while !table.shown().is_over() {
        let mv = Engine::new().choose(table.shown(), Level::Hard, 1, &Cancel::default());
        table.play(&mv.unwrap().to_string());
        table.think();
    }
    assert_eq!(table.stars()[0], 2);

    let mut table =
        Table::at("[Computer chick] [Position \"0,3,0,6,1/2/0,2,1,2,0/0Q s 16 17Q 0\"]", WIDE);
    table.play("5L");
    table.settle();
    assert!(table.shows("You win!") && table.stars() == [0; 12]);
}

#[test]
fn the_coached_game_opens_no_rung() {
    let mut table = Table::at("[Computer duck] [Lesson looking] 1R 2R 4R 5L", WIDE);
    table.play("4L");
    table.settle();
    assert!(table.shows("You win!") && table.stars() == [0; 12]);
}

#[test]
fn an_animal_remarks_on_a_big_capture() {
    for size in [WIDE, UPRIGHT] {
        Table::at("[Computer pig] 3R 1R", size).assert_shows("what’s for pudding?");
        Table::at("[Computer pig] 5R 1L", size).assert_shows("That was my dinner!");
    }
}
