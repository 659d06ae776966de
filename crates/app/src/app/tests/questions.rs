//! "I have played before", named rules, and the forecast.

use oanquan_rules::{Position, Rules, Step, StopReason, Turn};

use super::*;
use crate::content::questions::{self, FIRST_GUESS};
use crate::play::Question;

fn usual_rules(table: &Table) -> String {
    table.app.preferences.usual().rules.to_string()
}

/// The rules after each way of answering the questions from this one on.
fn every_end(place: usize, rules: Rules, ends: &mut Vec<Rules>) {
    match questions::ALL.get(place) {
        None => ends.push(rules),
        Some(question) if !question.is_asked_under(rules) => every_end(place + 1, rules, ends),
        Some(question) => {
            question.answers.iter().for_each(|it| every_end(place + 1, it.applied_to(rules), ends));
        }
    }
}

#[test]
fn every_way_of_answering_gives_valid_rules_of_its_own() {
    let mut ends = Vec::new();
    every_end(0, FIRST_GUESS, &mut ends);
    assert_eq!(ends.iter().collect::<std::collections::HashSet<_>>().len(), ends.len());
    for reachable in ["folk", "quan-non", "bac-bo,rows=owner", "english,gap=any"] {
        assert!(ends.contains(&reachable.parse().unwrap()), "{reachable}");
    }
}

/// The steps that follow the pictured moment, under the rules that an answer gives.
fn after_picture(place: usize, answer: usize, form: &str) -> Vec<Step> {
    let question = &questions::ALL[place];
    let rules =
        question.answers[answer].applied_to(format!("folk,quan-form={form}").parse().unwrap());
    let (mut setup, fell) = (question.picture.unwrap().0, usize::from(question.fell.unwrap()));
    // The last stone goes back a pit, and the pile makes up the number of stones.
    setup.pits[Pit::ALL[fell - 1]].dan -= 1;
    setup.pits[Pit::ALL[fell - 2]].dan = 1;
    setup.piles.iter_mut().for_each(|pile| pile.dan = 0);
    setup.piles[0].dan = rules.all_stones().dan - setup.pits.iter().map(|it| it.dan).sum::<u8>();
    let (position, mut steps) = (Position::new(setup, rules).unwrap(), Vec::new());
    position.play_observed(format!("{}R", fell - 1).parse().unwrap(), |it| steps.push(it)).unwrap();
    steps.split_off(2)
}

#[test]
fn under_each_answers_rules_the_pictured_turn_goes_as_the_answer_says() {
    for (place, form) in [(1, "stone"), (2, "pile")] {
        assert_eq!(after_picture(place, 0, form)[0], Step::Stop(StopReason::QuanPit(Pit::EAST)));
        assert_eq!(after_picture(place, 1, form)[0], Step::Relay { pit: Pit::EAST, dan: 1 });
    }
    for (place, form) in [(5, "stone"), (6, "pile")] {
        for answer in [0, 1] {
            assert!(matches!(
                after_picture(place, answer, form)[0],
                Step::Capture { pit: Pit::EAST, .. }
            ));
        }
        assert_eq!(after_picture(place, 2, form)[0], Step::Stop(StopReason::Protected(Pit::EAST)));
    }
    let spared = Position::start(questions::ALL[5].answers[1].applied_to(FIRST_GUESS));
    assert!(Turn::all(&spared).all(|turn| turn.taken().quan == 0));
}

#[test]
fn a_newcomer_who_knows_the_game_ends_with_named_rules_and_a_game_by_them() {
    let mut table = Table::on(Screen::Home, "");
    table.clicks([
        "I have played before",
        "A heap of small stones",
        "Previous question",
        "One big stone",
    ]);
    table.clicks([
        "I take one small stone from it and keep going",
        "I don’t remember",
        "Only the three",
    ]);
    table.clicks(["Yes, always", "Yes, we count now", "Nobody", "I borrow the rest", "Five"]);
    table.assert_shows("You can capture only one pit in a turn.");
    assert_eq!(usual_rules(&table), "standard", "nothing changes until they are taken");
    table.click("Name and keep these rules");
    table.type_name("Làng Vị");
    table.clicks(["Play by these rules", "Play", "Menu"]);
    table.assert_shows("Easy · Làng Vị");
    let found = "quan=5,quan-form=stone-lift,chains=off,young-quan=off";
    assert_eq!(Ok(table.shown().rules()), found.parse());
}

#[test]
fn several_own_rules_are_kept_and_trying_a_preset_loses_none() {
    let mut table = Table::on(Screen::Rules, r#""rules": "folk,quan=5","#);
    table.clicks(["Choose the rules", "Name and keep these rules"]);
    table.type_name("Bà");
    table.act(Action::SetRules("dan=4".parse().unwrap()));
    table.clicks(["Folk", "Bà"]);
    let mut table = table.reopened(Screen::NewGame);
    table.clicks(["Quan non", "Change…", "Your own"]);
    assert_eq!(usual_rules(&table), "standard,dan=4");
    table.clicks(["Bà", "Remove from the list"]);
    assert!(usual_rules(&table) == "folk,quan=5" && !table.shows("Bà"));
}

#[test]
fn rules_that_drag_are_warned_of_and_the_nearest_that_do_not_are_offered() {
    let mut table = Table::on(Screen::Rules, r#""rules": "ending=pits-empty","#);
    table.click("Choose the rules");
    assert!(table.shows("Trying out") && table.requests[0].question() == Question::Forecast);
    table.think();
    table.assert_shows("drag on and on");
    table.click("Make that change");
    table.think();
    assert!(["standard", "folk", "quan-non"].contains(&usual_rules(&table).as_str()));
    assert!(table.shows("A game takes about") && !table.shows("drag on"));
}

#[test]
fn a_forecast_does_not_cost_the_computer_its_turn_or_go_to_other_rules() {
    let mut table = Table::at("[Computer easy] 3R", WIDE);
    table.clicks(["Menu", "New game", "Your own", "Folk"]);
    let for_standard = table.requests.remove(1).id;
    table.send(Input::Thought(Reply { id: for_standard, answer: Answer::Forecast(*DRAGGING) }));
    table.assert_shows("Trying out");
    table.think();
    assert!(table.moves().len() == 2 && !table.shows("drag on"));
}
