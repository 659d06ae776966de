//! Solving puzzles.

use oanquan_engine::{Pack, Puzzle, Theme};

use super::*;
use crate::content::puzzles::{PACKS, THEMES, daily};
use crate::play::Solved;
use crate::screens::puzzle::{PuzzleScreen, Source};

const PACK: &[u8] = include_bytes!("../../../../../assets/puzzles/folk-1.oaqz");

impl Table {
    fn puzzle(&self) -> &'static Puzzle {
        let mut all = PACKS.iter().flat_map(|book| book.puzzles.iter());
        all.find(|puzzle| puzzle.position() == self.shown().start()).expect("a puzzle is set")
    }

    pub(super) fn solve(&mut self) {
        self.puzzle().solution().iter().step_by(2).for_each(|mv| self.play(&mv.to_string()));
        self.assert_shows("Solved!");
    }
}

#[test]
fn every_pack_and_theme_is_there() {
    assert_eq!(PACKS.iter().map(|book| book.puzzles.len()).collect::<Vec<_>>(), [100; 9]);
    assert!(THEMES.len() == Theme::ALL.len() && THEMES.iter().all(|book| book.puzzles.len() >= 15));
}

#[test]
fn every_wrong_move_is_played_out_refuted_and_taken_back() {
    let mut table = Table::on(Screen::Puzzles, "");
    for (book, place) in PACKS.iter().flat_map(|book| [(book, 0), (book, 99)]) {
        table.act(PuzzleScreen::start(Source::Book(book.clone(), place)));
        let puzzle = table.puzzle();
        table.assert_shows("It is your turn");
        table.assert_shows(
            &format!("Your score is {}", puzzle.position().score(Side::South)).replace('-', "−"),
        );
        for (ply, &right) in puzzle.solution().iter().enumerate().step_by(2) {
            for wrong in table.shown().legal_moves().filter(|&mv| mv != right) {
                table.play(&wrong.to_string());
                let reply = puzzle.refutation(ply, wrong).unwrap().reply;
                assert_eq!(
                    table.shown().moves()[ply..],
                    [wrong].into_iter().chain(reply).collect::<Vec<_>>()
                );
                table.click("Try again");
                assert_eq!(table.shown().moves(), &puzzle.solution()[..ply]);
            }
            table.play(&right.to_string());
        }
        table.assert_shows("Solved!");
        assert_eq!(table.app.preferences.progress().solved(puzzle), Some(Solved::WithHelp));
    }
    assert!(
        table.saved.is_none()
            && table
                .requests
                .iter()
                .all(|it| matches!(it.question(), crate::play::Question::Explain(_)))
            && table.app.navigator.visit_count() == 1
    );
}

#[test]
fn progress_is_kept_and_shared_between_a_pack_and_a_theme() {
    let mut table = Table::on(Screen::Puzzles, "");
    table.click("Take the quan");
    table.click("Puzzle 1");
    table.solve();
    let first = table.puzzle();
    table.click("Next puzzle");
    for words in ["Can you see how?", "Try the marked pit", "Sow the marked pit"] {
        table.click("Hint");
        assert!(table.shows(words) || table.shows("end the game now"), "{:?}", table.texts());
    }
    assert_eq!(table.app.board().guidance().pits, [table.puzzle().solution()[0].pit(Side::South)]);
    table.solve();
    table.click("Close");
    assert_eq!(table.focus(), "Puzzle 3");

    let table = table.reopened(Screen::Puzzles);
    table.assert_shows("2/100");
    assert_eq!(table.app.preferences.progress().solved(first), Some(Solved::Cleanly));
}

#[test]
fn the_daily_puzzle_follows_the_date_and_builds_a_streak() {
    let mut table = Table::on(Screen::Puzzles, "");
    let mut seen = Vec::new();
    for (date, before, after) in [
        ((2026, 12, 31), "begin a streak", "1 day"),
        ((2027, 1, 1), "1 day", "2 days"),
        ((2027, 1, 3), "begin a streak", "1 day"),
    ] {
        let day = Day::new(date.0, date.1, date.2).unwrap();
        table.send(Input::Today(day));
        table.assert_shows(before);
        table.click("Today’s puzzle");
        assert!(table.puzzle() == daily(day.number()) && !seen.contains(&table.puzzle().id()));
        seen.push(table.puzzle().id());
        table.solve();
        table.assert_shows(after);
        table.click("Done");
    }
}

#[test]
fn the_run_gets_harder_with_success_and_easier_with_failure() {
    let mut table = Table::on(Screen::Puzzles, "");
    table.click("Puzzles at your level");
    let mut set = Vec::new();
    for is_clean in [true; 8].into_iter().chain([false; 8]) {
        let before = table.app.preferences.progress().rating();
        assert!(table.puzzle().rating().abs_diff(before) < 100 && !set.contains(&table.puzzle()));
        set.push(table.puzzle());
        if !is_clean {
            table.keys([Key::Character('h'); 3]);
        }
        table.solve();
        let change = i32::from(table.app.preferences.progress().rating()) - i32::from(before);
        assert!(if is_clean { 1..96 } else { -95..0 }.contains(&change), "{change}");
        table.click("Next puzzle");
    }
    assert!(set[0].rating() + 200 < set[8].rating() && set[15].rating() + 100 < set[8].rating());
}

#[test]
fn after_the_solution_come_the_analysis_and_the_master() {
    for book in [&PACKS[0], &PACKS[5]] {
        let mut table = Table::on(Screen::Puzzles, "");
        table.act(PuzzleScreen::start(Source::Book(book.clone(), 50)));
        table.solve();
        table.click("Analysis");
        table.think();
        table.click("Moves");
        table.assert_shows("Proved");
        table.clicks(["Back", "Close"]);
        table.click("Play it against the Master");
        assert!(!table.app.navigator.is_visiting() && !table.shown().is_over());
        assert!(table.shown().start() == book.puzzles[50].position() && table.shows("Master"));
    }
}

#[test]
fn a_refutation_says_what_it_does() {
    let mut table = Table::on(Screen::Puzzles, "");
    let puzzle = &PACKS[1].puzzles[0];
    let mut told = 0;
    table.act(PuzzleScreen::start(Source::Book(PACKS[1].clone(), 0)));
    for wrong in puzzle.position().legal_moves() {
        let Some(reply) = puzzle.refutation(0, wrong).and_then(|it| it.reply) else { continue };
        let turn = oanquan_rules::Turn::of(&puzzle.position().play(wrong).unwrap(), reply).unwrap();
        table.sow(wrong);
        table.think();
        match turn.takes_quan() {
            true => table.assert_shows("Computer can take the quan on the"),
            false => assert!(table.shows("Computer can") || table.shows("strong move. It")),
        }
        told += 1;
        table.click("Try again");
    }
    assert!(told >= 3);
}

#[test]
fn a_users_pack_opens_and_a_damaged_or_newer_one_is_named() {
    let own = Pack::new(7, 1, Pack::from_bytes(PACK).unwrap().puzzles()[..2].into()).unwrap();
    let mut table = Table::on(Screen::Home, "");
    table.send(Input::Opened(own.to_bytes()));
    table.assert_shows("Your pack");
    table.click("Puzzle 2");
    table.solve();

    let changed = |place: usize| {
        let mut bytes = PACK.to_vec();
        bytes[place] ^= 0x40;
        bytes
    };
    for (bytes, words) in
        [(changed(4), "newer version"), (changed(200), "damaged"), (PACK[..99].into(), "damaged")]
    {
        table.send(Input::Opened(bytes));
        table.assert_shows(words);
        table.click("OK");
    }
}
