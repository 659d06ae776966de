//! The turtle's secrets, each claim put to the prover, and the opening explorer.

use oanquan_rules::{Position, Preset, Turn};

use super::*;
use crate::content::Parsed;
use crate::content::lessons::{Goal, STUDIES, Step};
use crate::screens::lesson::LessonScreen;
use crate::text::Language;

const NODES: u64 = 2_000_000;

/// Whether South ends so far ahead or further after this move, against any defence.
fn forces(game: &Game, mv: Move, margin: i32) -> bool {
    let mut after = game.clone();
    after.play(mv).unwrap();
    match after.status().outcome() {
        Some(outcome) => outcome.margin(Side::South) >= margin,
        None => !Engine::new().can_force(&after, 1 - margin, NODES).expect("the prover settles it"),
    }
}

fn check_claims(game: &Game, step: &Step, name: &str) {
    for (mv, &margin) in &step.margins {
        let mv = mv.parse().unwrap();
        assert!(forces(game, mv, margin) && !forces(game, mv, margin + 1), "{name} {mv}");
    }
    let Some(goal) = step.goal else { return };
    let answer = Turn::all(game.position()).find(|turn| goal.is_met_by(turn)).unwrap().mv();
    let needed = match goal {
        Goal::Wins(_) => 1,
        Goal::Best(_) => {
            let margins: Vec<i32> = (-70..=70).collect();
            margins[margins.partition_point(|&margin| forces(game, answer, margin)) - 1]
        }
        _ => {
            return assert_eq!(
                Turn::all(game.position()).filter(|it| goal.is_met_by(it)).count(),
                1,
                "{name}"
            );
        }
    };
    for turn in Turn::all(game.position()) {
        assert_eq!(forces(game, turn.mv(), needed), goal.is_met_by(&turn), "{name} {}", turn.mv());
    }
}

/// The numbers that can be read off the board as the step is played.
fn counts(position: &Position, step: &Step) -> Vec<i32> {
    let answer = step.goal.and_then(|goal| Turn::all(position).find(|turn| goal.is_met_by(turn)));
    let replied = answer.map_or(*position, |turn| turn.after());
    let reply = step.reply.and_then(|Parsed(mv)| Turn::of(&replied, mv));
    let of_turn = |turn: Turn| {
        let totals = turn.outcome().map(|end| Side::ALL.map(|side| end.tally(side).total()));
        [turn.points(), turn.drops() as i32].into_iter().chain(totals.into_iter().flatten())
    };
    position
        .dan()
        .map(i32::from)
        .into_iter()
        .chain(answer.into_iter().chain(reply).flat_map(of_turn))
        .collect()
}

fn check_numbers(position: &Position, step: &Step, words: &str) {
    let on_the_board = counts(position, step);
    assert!(step.counts.iter().all(|count| on_the_board.contains(count)), "{words}");
    for number in words.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<i32>().ok())
    {
        assert!(
            step.counts.contains(&number) || step.margins.values().any(|it| it.abs() == number),
            "{number}: {words}"
        );
    }
}

#[test]
fn every_study_plays_to_its_end_and_the_prover_agrees_with_each_claim() {
    assert!(STUDIES.len() >= 6);
    let mut table = Table::on(Screen::Lessons, "");
    for study in STUDIES.iter() {
        table.act(LessonScreen::start(study));
        assert!(study.steps.last().unwrap().goal.is_some());
        for (place, step) in study.steps.iter().enumerate() {
            if place > 0 {
                table.click("Next");
            }
            // A step with only a reply has played it by now.
            let has_replied = step.goal.is_none() && step.reply.is_some();
            let mut game = table.shown().clone();
            if has_replied {
                game.undo();
            }
            check_claims(&game, step, &study.message(&[&step.id]));
            let parts = [vec![step.id.as_str()], vec![&step.id, "done"]];
            for parts in parts.iter().take(1 + usize::from(step.goal.is_some())) {
                for language in Language::all() {
                    check_numbers(game.position(), step, &language.say(&study.message(parts)));
                }
            }
            let Some(goal) = step.goal else { continue };
            table.sow(Turn::all(game.position()).find(|turn| goal.is_met_by(turn)).unwrap().mv());
            table.assert_shows(&Language::default().say(&study.message(&parts[1])));
            assert!(
                step.reply.is_none_or(|Parsed(reply)| table.shown().moves().last() == Some(&reply))
            );
        }
        assert!(table.reopened(Screen::Home).app.preferences.progress().has_learnt(study));
    }
}

#[test]
fn a_wrong_move_in_a_study_is_answered_and_explained() {
    let mut table = Table::on(Screen::Lessons, "");
    let opening = STUDIES.iter().find(|study| study.id == "opening").unwrap();
    table.act(LessonScreen::start(opening));
    while table.app.locate("Next").is_some() {
        table.click("Next");
    }
    table.play("5R");
    table.think();
    table.assert_shows("Turtle can");
    assert!(table.shown().is_over());
    table.click("Try again");
    assert!(table.shown().moves().is_empty());
}

#[test]
fn the_explorer_gives_each_opening_its_value_and_never_passes_off_a_guess() {
    let mut table = Table::on(Screen::Lessons, "");
    table.click("First moves");
    let texts = table.texts();
    for pair in [["4R", "+12"], ["2R", "+2"], ["1R", "0"], ["5R", "−24"]] {
        assert!(texts.windows(2).any(|it| it == pair), "{pair:?}");
    }
    for preset in Preset::ALL {
        table.app.activate(("preset", preset.name()).into());
        for _ in 0..3 {
            table.send(Input::Tick(Duration::ZERO));
            let values = Engine::new().opening_values(table.shown()).unwrap();
            let texts = table.texts();
            for value in &values {
                let shown = texts.windows(2).find(|it| it[0] == value.mv.to_string()).unwrap()[1];
                assert_eq!(shown.starts_with(['≈', '≥', '≤']), value.bounds.exact().is_none());
            }
            table.keys([Key::Enter]);
        }
        assert!(table.shown().moves().len() == 3 && table.requests.is_empty());
    }
    table.assert_shows("only the first three moves");
    table.keys([Key::Escape; 3]);
    assert!(table.shown().moves().is_empty());
    table.keys([Key::Escape]);
    table.clicks(["First moves", "4R", "Play from here", "Master"]);
    assert!(table.moves() == ["4R"] && table.requests.len() == 1, "a game goes on from it");
}

#[test]
fn the_explorer_begins_with_the_players_own_rules_if_it_knows_them() {
    let exploring = |rules: &str| {
        let mut table = Table::on(Screen::Lessons, &format!(r#""rules": "{rules}","#));
        table.click("First moves");
        table
    };
    let shows = |table: &Table, pair: [&str; 2]| table.texts().windows(2).any(|it| it == pair);

    let mut table = exploring("dan=6");
    assert!(shows(&table, ["4R", "−4"]));
    for (option, value) in [("folk", "+14"), ("own", "−4")] {
        table.app.activate(("preset", option).into());
        table.send(Input::Tick(Duration::ZERO));
        assert!(shows(&table, ["4R", value]), "{option}");
    }

    let table = exploring("dan=6,chains=off");
    assert!(shows(&table, ["4R", "+12"]));
    assert!(table.app.action_of(("preset", "own").into()).is_none());
}
