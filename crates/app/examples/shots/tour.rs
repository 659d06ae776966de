//! The screens that are reached by pressing things.

use std::time::Duration;

use oanquan::{
    App, Day, Effect, Frame, Input, Key, Language, Launch, Profile, Screen, Session, Speed, Start,
};
use oanquan_engine::{Cancel, Engine};
use oanquan_render::Quality;

use crate::Format;

const GAME: &str = "[Computer duck] [Date 2026-12-20] 2L 4R 1L 4R 4L 2R 2R 1R 1R";
const LOST: &str = "[Computer cat] [Date 2026-12-24] 5R 3R";
const WON: &str = "[Computer duck] [Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 5R 3R";
const PROGRESS: &str = r#""ladder": {"chick": 3, "duck": 2, "pig": 1, "toad": 2},
    "lessons": {"sowing": 1, "directions": 1}"#;

/// A name, the screen, the record, and what is then done. There a character is typed, `>` and `<`
/// sow, `~` lets time pass, and `#N.` presses Tab so many times and then Enter.
pub(crate) const STOPS: &[(&str, Screen, &str, &str)] = &[
    ("ladder", Screen::Ladder, "", ""),
    ("rung", Screen::Ladder, "", "#0."),
    ("locked", Screen::Ladder, "", "#7."),
    ("lessons", Screen::Lessons, "", ""),
    ("lesson-read", Screen::Lessons, "", "#9.#0."),
    ("lesson-task", Screen::Lessons, "", "#0.1"),
    ("lesson-wrong", Screen::Lessons, "", "#0.3>"),
    ("lesson-count", Screen::Lessons, "", "#6.3>"),
    ("coach", Screen::Game, "[Computer duck] [Lesson looking]", "5>"),
    ("choose", Screen::Rules, "", "#1."),
    ("switch", Screen::Rules, "", "#1.#13.~"),
    ("village", Screen::Rules, "", "#2."),
    ("hint", Screen::Game, "[Computer duck] 4R 2R", "hhh"),
    ("idea", Screen::Game, "[Computer duck]", "h"),
    ("quip", Screen::Game, "[Computer pig]", ""),
    ("preview", Screen::Game, "[Computer hard] 4R 2R", "1"),
    ("moves", Screen::Game, GAME, "ul"),
    ("review", Screen::Review, GAME, "#1."),
    ("analysis", Screen::Review, "[Position \"4,0,0,1,0/1Q/0,0,1,0,1/1Q s 20 21 0\"]", ""),
    ("won", Screen::Game, WON, ""),
    ("games", Screen::Games, "", ""),
    ("editor", Screen::Editor, "", "33"),
    ("title", Screen::Home, "", ""),
    ("options", Screen::Settings, "", ""),
    ("languages", Screen::Settings, "", "#3."),
    ("high-contrast", Screen::Game, "[Computer hard] 3R 1R", "hhh"),
    ("left-handed", Screen::Game, "[Computer toad] 3R 1R", ""),
    ("face-north", Screen::Game, "3R", ""),
    ("puzzles", Screen::Puzzles, "", ""),
    ("pack", Screen::Puzzles, "", "#3."),
    ("puzzle", Screen::Puzzles, "", "#0."),
    ("refuted", Screen::Puzzles, "", "#0.1>2>3>"),
];

/// The stops that are drawn for each language.
pub(crate) const CONTACT_SHEET: [&str; 8] =
    ["title", "rung", "lesson-count", "choose", "idea", "review", "puzzles", "options"];

/// Sends an input, and answers whatever comes of it.
fn send(app: &mut App, input: Input) {
    for effect in app.update(input) {
        match effect {
            Effect::Think(request) => {
                if let Some(reply) = request.answer(&mut Engine::new(), &Cancel::default()) {
                    send(app, Input::Thought(reply));
                }
            }
            Effect::ListGames => {
                send(app, Input::PastGames([LOST, WON, GAME].map(Vec::from).into()))
            }
            _ => {}
        }
    }
}

pub(crate) fn frame(
    (name, screen, record, script): (&str, Screen, &str, &str),
    format: Format<'_>,
) -> anyhow::Result<Frame> {
    let mut launch = Launch::default();
    // A stop that is named after a setting has it on.
    let settings = format!(r#""version": 1, "{name}": "on", "text-size": "{}""#, format.text_size);
    launch.profile = Profile::from_bytes(format!("{{{settings}, {PROGRESS}}}").as_bytes())?;
    (launch.language, launch.today) = (Language::matching(format.language), Day::new(2026, 12, 25));
    (launch.screen, launch.speed, launch.quality) =
        (Some(screen), Some(Speed::Instant), Some(Quality::High));
    if !record.is_empty() {
        // The game is also the saved one, as only a player's own win shows stars.
        let session = Session::from_record(record.parse()?)?;
        (launch.saved, launch.start) = (Some(session.clone()), Start::Opened(session));
    }
    let mut app = App::new(launch);
    send(&mut app, Input::Resize(format.pixels, format.scale));
    let [right, left] =
        if format.is_upright() { [Key::Up, Key::Down] } else { [Key::Right, Key::Left] };
    let mut script = script.chars();
    while let Some(step) = script.next() {
        let inputs = match step {
            '#' => {
                let tabs: String = script.by_ref().take_while(|&c| c != '.').collect();
                [vec![Input::Key(Key::Next); tabs.parse()?], vec![Input::Key(Key::Enter)]].concat()
            }
            '~' => vec![Input::Tick(Duration::from_millis(100)); 52],
            '>' => vec![Input::Key(right)],
            '<' => vec![Input::Key(left)],
            _ => vec![Input::Key(Key::Character(step))],
        };
        inputs.into_iter().for_each(|input| send(&mut app, input));
    }
    // A click beside everything hides the keyboard's cursor, and would let go of a pit.
    if !matches!(name, "preview" | "lesson-task") {
        send(&mut app, Input::Press(glam::Vec2::NEG_ONE));
    }
    Ok(app.frame())
}
