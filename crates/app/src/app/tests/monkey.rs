//! Seeded random input.

use clap::ValueEnum;
use glam::vec2;
use oanquan_engine::Limit;
use oanquan_rules::ring::Players;
use oanquan_rules::{HeadStart, MatchLength, Rules, Terms};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::promises::{Standing, assert_a_reload_changes_nothing};
use super::*;
use crate::content::switches;
use crate::play::{Agreement, AnySession, RingSession, Seat, Seats};
use crate::shell::Touch;
use crate::shell::store::Files;
use crate::text::Language;
use crate::ui::Target;

const GLANCE: Limit = Limit::Nodes(300);
const KEYS: [Key; 22] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Escape,
    Key::Space,
    Key::Next,
    Key::Character('1'),
    Key::Character('2'),
    Key::Character('3'),
    Key::Character('4'),
    Key::Character('5'),
    Key::Character('u'),
    Key::Character('r'),
    Key::Character('h'),
    Key::Character('l'),
    Key::Character('a'),
    Key::Copy,
    Key::Paste,
];

fn any_input(table: &mut Table, random: &mut Pcg32) -> Input {
    let target = table.app.targets.choose(random).expect("something can be pressed");
    let place = target.rect.centre() * table.app.viewport.pixels_per_point;
    let anywhere = vec2(random.random_range(-50.0..1400.0), random.random_range(-50.0..900.0));
    match random.random_range(0..20) {
        0..=2 => {
            table.send(Input::Press(place));
            Input::Release(place)
        }
        3 => [Input::Press, Input::Move, Input::Release][random.random_range(0..3)](anywhere),
        4 => {
            let touch =
                [Touch::Down, Touch::Move, Touch::Up, Touch::Cancel][random.random_range(0..4)];
            Input::Touch(random.random_range(0..3), touch, anywhere)
        }
        5 if random.random_bool(0.2) => {
            Input::Resize(anywhere.as_uvec2().into(), random.random_range(0.5..3.0))
        }
        // Any request, however old, and a legal answer to it.
        6 | 7 if !table.requests.is_empty() => {
            let request = table.requests.swap_remove(random.random_range(0..table.requests.len()));
            let (game, question, stakes) = match request.query() {
                Query::Two(game, question, stakes) => (game, question, stakes),
                Query::Ring(game, _) => {
                    let answer = Answer::Move(game.legal_moves().last().unwrap());
                    return Input::Thought(Reply { id: request.id, answer });
                }
            };
            let (engine, cancel) = (&mut Engine::new(), &Cancel::default());
            let answer = match question {
                Question::Move(_) if stakes.terms.swap && game.moves().len() == 1 => Answer::Swap,
                Question::Move(_) if random.random_bool(0.02) => Answer::Resignation,
                Question::Move(_) | Question::Hint => {
                    Answer::Move(game.legal_moves().last().unwrap())
                }
                Question::Forecast => Answer::Forecast(*DRAGGING),
                Question::Explain(_) => Answer::Merit(None),
                // A real verdict on another game, whose lines need not even be legal here.
                Question::Review { ply, .. } => {
                    let Answer::Review(mut verdict) = tour::ANSWERS[random.random_range(0..2)]
                    else {
                        unreachable!()
                    };
                    let position = game.positions()[ply];
                    (verdict.side, verdict.is_only_best) = (position.turn(), true);
                    (verdict.played.mv, verdict.best.mv) =
                        (game.moves()[ply], position.legal_moves().last().unwrap());
                    Answer::Review(verdict)
                }
                Question::Analysis => {
                    let moves = engine.analyse(game, GLANCE, cancel);
                    Answer::Analysis(std::array::from_fn(|place| moves.get(place).copied()))
                }
            };
            Input::Thought(Reply { id: request.id, answer })
        }
        8 if let Some(letter) = friend::answer(table.app.session()) => Input::Opened(letter.into()),
        9 if random.random_bool(0.1) => packs::file("mine.oaqz", random.random_range(0..3)),
        8..=11 => Input::Tick(Duration::from_millis(random.random_range(0..9000))),
        _ => Input::Key(*KEYS.choose(random).unwrap()),
    }
}

fn any_rules(random: &mut Pcg32) -> Rules {
    switches::offered().fold(Rules::STANDARD, |rules, switch| {
        rules.with(switch, switches::shown_values(switch).choose(random).unwrap()).unwrap_or(rules)
    })
}

fn any_agreement(usual: Agreement, random: &mut Pcg32) -> Agreement {
    let opponents = [Seat::Guest, Seat::Friend, usual.seats[Side::North]];
    let head_start = HeadStart { side: Side::North, points: 10 };
    Agreement {
        seats: Seats([usual.seats[Side::South], *opponents.choose(random).unwrap()]),
        length: random.random_bool(0.5).then_some(MatchLength::Short),
        terms: Terms {
            swap: random.random(),
            head_start: random.random_bool(0.3).then_some(head_start),
        },
        is_strict: random.random_bool(0.2),
        ..usual
    }
}

/// So many sittings of a thousand inputs, each on its own screen and rules, and in its own language.
fn romp(seed: u64, sittings: usize) {
    let (mut random, mut archived, mut stops) = (Pcg32::seed_from_u64(seed), 0, 0);
    let screens = Screen::value_variants().iter().flat_map(|&screen| [screen, Screen::Game]);
    for (sitting, screen) in screens.cycle().take(sittings).enumerate() {
        let people = if sitting % 3 == 0 { "" } else { together::HOUSEHOLD };
        let rules = format!(
            r#"{{{people} {} "version": 1, "rules": "{}"}}"#,
            practice::KEPT,
            any_rules(&mut random)
        );
        let disk = Memory::default();
        disk.write("profile.json", &rules).unwrap();
        let (memory, launch) = disk.open();
        let launch = Launch {
            screen: Some(screen),
            system_language: *Language::all().choose(&mut random).unwrap(),
            today: Day::new(2027, 2, 6),
            ..launch
        };
        let mut table = Table { memory: Some(memory), ..Table::launched(launch, WIDE) };
        if screen == Screen::Game && sitting % 4 == 3 {
            let (players, rules) =
                (random.random_range(3..=4), table.app.preferences.usual().rules);
            let rules = RingSession::rules_for(Players::from_count(players).unwrap(), rules);
            table.begin_ring(&format!("[Rules \"{rules}\"] [Computer2 cat]"));
        } else if screen == Screen::Game {
            let agreement = any_agreement(table.app.preferences.usual(), &mut random);
            table.act(Action::begin_on(agreement));
        }
        let mut now = Duration::ZERO;
        for _ in 0..1000 {
            let (before, sheets) = (Standing::of(&table), table.app.navigator.sheet_count());
            let stored = disk.files.borrow().clone();
            now += Duration::from_millis(random.random_range(0..2000));
            table.send(Input::Clock(now));
            let input = any_input(&mut table, &mut random);
            let is_a_press = matches!(input, Input::Release(_) | Input::Key(_));
            table.send(input);
            assert_whole(&mut table);
            before.assert_kept(&table);
            if is_a_press && table.app.navigator.sheet_count() > sheets && random.random_bool(0.2) {
                table.send(Input::Back);
                assert_eq!(*disk.files.borrow(), stored, "a sheet that is left changes nothing");
            }
            if *disk.files.borrow() != stored {
                assert_a_reload_changes_nothing(&table, &disk);
            }
        }
        (0..20).for_each(|_| table.send(Input::Back));
        assert!(!table.app.can_go_back(), "there is always a way home");
        (archived, stops) = (archived + table.archive.len(), stops + table.stops);
    }
    assert!(archived >= sittings / 3 && stops >= sittings / 3, "it played: {archived} {stops}");
}

#[test]
fn no_input_loses_a_stone_a_save_or_the_computers_turn() {
    romp(1940, 6);
}

#[test]
#[ignore = "takes a minute; `cargo xtask test` runs it"]
fn nor_do_a_hundred_thousand() {
    std::thread::scope(|threads| {
        threads.spawn(|| romp(1941, 50));
        romp(1942, 50);
    });
}

#[test]
fn no_damaged_profile_link_or_record_makes_a_panic() {
    let samples = [
        include_str!("../../../tests/fixtures/v1/progress.json"),
        include_str!("../../../tests/fixtures/v1/coached.oaq"),
        "https://example.org/#game=%5BSouth%20%22L%C3%A2n%22%5D%203R%201R",
        "#puzzle=5a3fe12b0ac4376d",
        include_str!("../../../tests/fixtures/v1/household.json"),
        include_str!("../../../tests/fixtures/v1/match.oaq"),
        include_str!("../../../tests/fixtures/v1/ring.oaq"),
        include_str!("../../../tests/fixtures/v1/message.txt"),
        include_str!("../../../tests/fixtures/v1/backup.json"),
        include_str!("../../../tests/fixtures/v1/backup-with-pack.json"),
    ];
    let splinters = [
        "18446744073709551615",
        "-1",
        "%",
        "%FF",
        "\"",
        "{",
        "[",
        "]",
        "\\",
        "#",
        "\0",
        "ế",
        "null",
        "",
    ];
    let (mut random, mut table) = (Pcg32::seed_from_u64(3), Table::on(Screen::Puzzles, ""));
    for sample in samples.iter().cycle().take(1750) {
        let (mut bytes, place) = (sample.as_bytes().to_vec(), random.random_range(0..sample.len()));
        let end = sample.len().min(place + random.random_range(0..4));
        bytes.splice(place..end, splinters.choose(&mut random).unwrap().bytes());
        table.send(Input::Opened(bytes));
        assert!(!table.shows("Practise"), "it is answered");
        table.send(Input::Back);
    }
}

fn assert_whole(table: &mut Table) {
    let (stones, session) = (table.app.frame().scene.stones, table.app.session());
    let all = match table.app.navigator.table().played() {
        AnySession::Two(shown) => shown.game().rules().all_stones(),
        AnySession::Ring(shown) => shown.game().rules().all_stones(),
    };
    assert_eq!(stones.len(), usize::from(all.dan + all.quan));
    assert!(stones.iter().all(|stone| stone.pose.position.is_finite()));
    let has_focus = |target: &&Target| Some(target.id) == table.app.focus.id;
    assert_eq!(table.app.targets.iter().filter(has_focus).count(), 1, "one control has the ring");
    if let Some(saved) = table.saved.as_ref().filter(|&saved| *saved != session.to_string()) {
        // A new name is written with the next move.
        let saved = super::session(saved).named_after(&table.app.preferences.profile().people());
        assert!(saved == *session || saved.is_put_away(), "{saved}\n{session}");
    }
    let is_forecasting = table
        .requests
        .last()
        .is_some_and(|it| matches!(it.query(), Query::Two(_, Question::Forecast, _)));
    let navigator = &table.app.navigator;
    let wanted =
        match navigator.current_game().filter(|_| !is_forecasting && !navigator.is_visiting()) {
            Some(AnySession::Two(_)) if !session.has_coach() => navigator.game.referee.query(),
            // A table of computers waits for the stones.
            Some(AnySession::Ring(game)) if game.seats().people().next().is_some() => {
                navigator.ring.referee.question()
            }
            _ => None,
        };
    assert!(wanted.is_none_or(|wanted| table.requests.iter().any(|it| it.query() == wanted)));
}
