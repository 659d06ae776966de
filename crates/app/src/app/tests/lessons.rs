//! Every lesson to its end, with every wrong move on the way.

use oanquan_rules::Turn;

use super::*;
use crate::content::Parsed;
use crate::content::lessons::{ALL, Goal, Lesson, NamedPit, Step};
use crate::screens::lesson::LessonScreen;
use crate::text::Language;

fn words(lesson: &Lesson, step: &Step, part: &str) -> String {
    Language::default().say(&format!("lesson-{}-{}{part}", lesson.id, step.id))
}

/// The explanation's first sentence must be true of the move.
fn assert_explained(table: &Table, turn: &Turn) {
    let taken = turn.taken();
    table.assert_shows(&match (taken.quan, taken.dan) {
        (0, 0) => "That sowing".into(),
        (0, dan) => format!("captured {dan} dân"),
        _ => "took a quan".into(),
    });
}

fn do_step(table: &mut Table, lesson: &Lesson, step: &Step) {
    table.assert_shows(&words(lesson, step, ""));
    let Some(goal) = step.goal else { return };
    let position = *table.shown().position();
    let (right, wrong): (Vec<_>, Vec<_>) = Turn::all(&position).partition(|it| goal.is_met_by(it));
    assert!(right.len() == 1 && !wrong.is_empty(), "{} {} has one answer", lesson.id, step.id);
    let stones = Pit::ALL.map(|pit| position.pit(pit));
    for turn in wrong {
        table.play(&turn.mv().to_string());
        assert!(table.shown().positions().contains(&turn.after()), "it is played out");
        assert_explained(table, &turn);
        assert!(table.app.locate("Next").is_none());
        table.click("Try again");
        let stage = table.app.navigator.table().tabletop().timeline.counted();
        assert_eq!(
            (*table.shown().position(), Pit::ALL.map(|pit| stage.pit(pit))),
            (position, stones)
        );
    }
    table.play(&right[0].mv().to_string());
    assert_eq!(table.shown().moves().last(), Some(&step.reply.map_or(right[0].mv(), |it| it.0)));
    table.assert_shows(&words(lesson, step, "-done"));
}

#[test]
fn a_first_start_leads_through_all_ten_lessons() {
    let mut table = Table::on(Screen::Home, "");
    table.keys([Key::Enter]);
    assert_eq!(ALL.len(), 10);
    for lesson in ALL.iter() {
        let (challenge, steps) = lesson.steps.split_last().unwrap();
        assert!(
            (3..=5).contains(&steps.len()) && !matches!(challenge.goal, None | Some(Goal::Move(_)))
        );
        for step in steps {
            do_step(&mut table, lesson, step);
            assert_eq!(table.focus(), "Next");
            table.keys([Key::Enter]);
        }
        assert!(!table.app.preferences.progress().has_learnt(lesson));
        do_step(&mut table, lesson, challenge);
        table.keys([Key::Enter]);
    }
    table.assert_shows("A game with a coach");
    while let Some(mv) = table.shown().legal_moves().next() {
        table.play(&mv.to_string());
        if table.app.locate("Play on").is_some() {
            table.click("Play on");
        }
        table.think();
    }
    table.assert_shows("That was the last lesson");
    assert_eq!(table.focus(), "Ladder");
    let table = table.reopened(Screen::Home);
    assert!(table.app.preferences.progress().next_lesson().is_none() && !table.shows("Lesson 1"));
}

#[test]
fn the_numbers_in_the_lessons_are_the_boards() {
    for (lesson, step, scores) in [(8, 0, [36, 31]), (8, 2, [30, 37]), (9, 1, [22, 46])] {
        let (mut table, lesson) = (Table::on(Screen::Lessons, ""), &ALL[lesson]);
        table.act(LessonScreen::start(lesson));
        for earlier in &lesson.steps[..step] {
            do_step(&mut table, lesson, earlier);
            table.click("Next");
        }
        do_step(&mut table, lesson, &lesson.steps[step]);
        let outcome = table.shown().status().outcome().unwrap();
        assert_eq!(Side::ALL.map(|side| outcome.tally(side).total()), scores);
        table.assert_shows(&format!(
            "{} to {}",
            scores[0].max(scores[1]),
            scores[0].min(scores[1])
        ));
    }
}

#[test]
fn the_verdict_waits_for_the_stones() {
    let mut table = Table::launched(Launch::default(), WIDE);
    table.act(LessonScreen::start(&ALL[2]));
    table.settle();
    table.play("3R");
    table.watch(|table| {
        let is_playing = table.app.navigator.table().tabletop().timeline.is_playing();
        assert_eq!(table.shows("That sowing"), !is_playing);
    });
}

#[test]
fn pointers_stay_on_their_pits_when_the_phone_is_turned() {
    let mut table = Table::on(Screen::Lessons, "");
    table.act(LessonScreen::start(&ALL[4]));
    let pointed: Vec<Pit> =
        ALL[4].steps[0].point.iter().map(|&Parsed(NamedPit(pit))| pit).collect();
    for size in [UPRIGHT, [844, 390], WIDE] {
        table.send(Input::Resize(size, 1.0));
        let rings: Vec<_> = table
            .app
            .board()
            .guidance()
            .pits
            .iter()
            .map(|&pit| table.app.board().ring(pit))
            .collect();
        let under = rings
            .into_iter()
            .map(|ring| table.app.board().pit_at(oanquan_render::Rect::bounding(ring).centre()));
        assert_eq!(under.flatten().collect::<Vec<_>>(), pointed);
    }
}

#[test]
fn the_coach_stops_a_careless_move_and_the_duck_waits() {
    let mut table = Table::on(Screen::Lessons, "");
    table.act(LessonScreen::coached_game(&ALL[9], ALL[9].coached_game.unwrap()));
    table.play("5R");
    table.assert_shows("can now end the game and win");
    assert!(table.requests.is_empty());
    assert_eq!(table.app.board().guidance().pits, [Pit::row(Side::North)[2]]);
    table.click("Take it back");
    table.play("4R");
    assert!(!table.shows("Wait!") && table.requests.len() == 1);
    table.reopened(Screen::Game).assert_shows("A game with a coach");
}

#[test]
fn the_marked_arrow_can_be_pressed_and_an_upright_board_says_which_way_right_is() {
    for size in [WIDE, UPRIGHT] {
        let mut table = Table::on(Screen::Lessons, "");
        table.send(Input::Resize(size, 1.0));
        table.act(LessonScreen::start(&ALL[1]));
        assert_eq!(table.shows("your right goes up"), size == UPRIGHT);
        let (pit, direction) = table.app.board().guidance().way.unwrap();
        let far_edge = table.app.board().way_badge(pit, direction).centre()
            + table.app.board().heading(Side::South.into(), direction) * 12.0;
        (0..2).for_each(|_| table.tap(far_edge * table.app.viewport.pixels_per_point));
        table.assert_shows("went to your right");
    }
}
