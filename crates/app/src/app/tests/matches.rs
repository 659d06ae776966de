//! A match for fields.

use oanquan_engine::Level;
use oanquan_rules::MatchLength;

use super::ladder::WIN;
use super::*;
use crate::play::Opponent;

fn lead(table: &Table) -> i32 {
    table.app.session().standing_now().unwrap().lead(Side::South)
}

fn sold(table: &Table) -> [u8; 12] {
    let stage = table.app.navigator.table().tabletop().timeline.counted();
    Pit::ALL.map(|pit| stage.sold_halves(pit.into()))
}

#[test]
fn a_whole_match_with_a_restart_after_every_move_is_one_past_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.clicks(["New game", "Someone else…", "Ridgeback", "Long match", "Play"]);
    let mut starters = Vec::new();
    while !table.app.session().is_finished() {
        let (game, before) = (table.app.session().game().clone(), lead(&table));
        if game.moves().is_empty() {
            starters.push(game.start().turn());
            assert_eq!(game.rules(), game.rules().with_lead(before));
        }
        match table.app.session().side_to_move() {
            None => table.click("Next round"),
            Some(Side::North) => {
                assert_eq!(table.requests[0].stakes().standing, table.app.session().standing());
                table.answer();
            }
            Some(Side::South) => {
                let greediest =
                    game.position().successors().max_by_key(|it| it.1.score(Side::South));
                table.play(&greediest.unwrap().0.to_string());
            }
        }
        if table.app.session().is_under_way() {
            let (session, fields, texts) =
                (table.app.session().clone(), sold(&table), table.texts().concat());
            table = Table::in_folder(folder.path());
            table.click("Continue");
            assert_eq!(
                (table.app.session(), sold(&table), table.texts().concat()),
                (&session, fields, texts)
            );
        }
    }
    assert!(starters.len() >= 3 && starters.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(table.shows("the match") && table.app.locate("Undo").is_none());
    assert_eq!(
        (table.stars(), std::fs::read_dir(folder.path().join("games")).unwrap().count()),
        (vec![0; 12], 1)
    );

    let rounds: Vec<_> = table.app.session().rounds().collect();
    let mut table = Table::in_folder(folder.path());
    table.click("Past games");
    table.app.activate(("game", 0_usize).into());
    table.send(Input::Leave);
    for (number, round) in (1..).zip(rounds) {
        table.click(&format!("Round {number} of 8"));
        assert!(
            table.app.navigator.table().record().for_two().unwrap().game() == &round.game
                && table.shows("Review")
        );
        table.click("Close");
    }
}

#[test]
fn fields_change_hands_after_the_count_and_the_count_explains_them() {
    let mut table = Table::at("[Match short]", WIDE);
    table.play("5R");
    table.settle();
    table.play("3R");
    let mut seen = Vec::new();
    table.watch(|table| seen.push((table.shows("Player 2 bought a field!"), sold(table)[0])));
    seen.dedup();
    assert_eq!(seen, [(false, 0), (true, 0), (true, 2), (false, 2)]);
    table.assert_shows("Fields bought by Player 2: 1");

    table.click("Next round");
    table.settle();
    table.assert_shows("Round 2 of 6");
    assert!(
        table
            .app
            .accessibility()
            .nodes
            .iter()
            .any(|(_, it)| it.value().or(it.label()).is_some_and(|it| it.ends_with("Sold field")))
    );
    table.play("5R");
    table.settle();
    table.play("3R");
    let mut captions = [false; 2];
    table.watch(|table| {
        captions[0] |= table.shows("the buyer gets its dân");
        captions[1] |= table.shows("Player 1 won half a field back!");
    });
    assert_eq!((captions, sold(&table)[0], lead(&table)), ([true; 2], 1, -1));
    assert!(table.texts().windows(3).any(|row| row == ["From bought fields", "+0", "+8"]));
}

#[test]
fn resigning_costs_a_whole_field_and_playing_again_alternates_the_first_starter() {
    let mut table = Table::on(Screen::NewGame, "");
    table.clicks(["Two players", "Short match", "Play"]);
    table.clicks(["Menu", "Give up", "Player 2 gives up"]);
    table.keys([Key::Character('u')]);
    assert_eq!((lead(&table), table.archive.len()), (2, 0), "a finished round stands");
    table.clicks(["Next round", "Menu", "Give up", "Player 2 gives up"]);
    assert!(table.shows("Player 1 wins the match!") && table.archive.len() == 1);
    table.click("Play again");
    let again = table.app.session();
    assert_eq!((again.agreement().length, again.round_number()), (Some(MatchLength::Short), 1));
    assert_eq!((table.turn(), sold(&table)), (Side::North, [0; 12]));
}

#[test]
fn a_round_of_a_match_or_a_game_against_a_locked_animal_earns_no_star() {
    for choices in [["Chick", "Short match"], ["Saola", "One game"]] {
        let mut table = Table::on(Screen::NewGame, "");
        table.click("Someone else…");
        table.clicks(choices);
        table.assert_shows("earns no star");
        table.click("Play");
        table.play_all(WIN);
        assert!(table.shows("You win!") && table.stars() == [0; 12]);
    }
}

#[test]
fn rock_paper_scissors_chooses_who_begins() {
    let signs = ["Rock", "Paper", "Scissors"];
    for (south, north, first) in [(0, 2, Side::South), (0, 1, Side::North), (1, 2, Side::North)] {
        let mut table = Table::on(Screen::NewGame, "");
        table.clicks(["Two players", "Rock, paper, scissors", "Play", "Rock", "Rock", "Once more"]);
        table.click(signs[south]);
        assert!(
            table.shows("Player 2: choose") && table.focus() == "Paper",
            "nothing gives it away"
        );
        table.clicks([signs[north], "Play"]);
        assert_eq!(table.turn(), first);
    }

    let mut table = Table::on(Screen::NewGame, "");
    table.click("Rock, paper, scissors");
    let mut results = [0; 3];
    for _ in 0..60 {
        table.clicks(["Play", "Rock"]);
        results[["move: You", "move: Computer", "the same"]
            .iter()
            .position(|it| table.shows(it))
            .unwrap()] += 1;
        table.click("Back");
    }
    assert!(results.iter().all(|&count| count >= 10), "{results:?}");
}

#[test]
fn the_first_stored_match_opens_whole_and_tags_that_are_no_match_are_only_kept() {
    let stored = include_str!("../../../tests/fixtures/v1/match.oaq");
    let played = session(stored);
    assert_eq!(
        (played.to_string().as_str(), played.opponent()),
        (stored, Opponent::Computer(Level::Dog))
    );
    assert_eq!((played.round_number(), played.standing().unwrap().lead(Side::North)), (3, 4));

    for tags in [
        "[Match \"World cup\"]",
        "[Match short] [Round1 \"south 5R\"]",
        "[Match short] [Round1 \"south 5R 3R\"]",
    ] {
        let game = session(&format!("{tags} 4R"));
        assert!(game.standing().is_none() && game.to_string().contains("[Match "), "{tags}");
    }
}
