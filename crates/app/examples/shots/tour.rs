//! The screens that are reached by pressing things.

use std::time::Duration;

use oanquan::{
    App, Day, Effect, Frame, Input, Key, Language, Launch, Profile, RingSession, Screen, Session,
    Speed, Start,
};
use oanquan_engine::{Cancel, Engine};
use oanquan_render::Quality;

use crate::Format;

const GAME: &str = "[Computer duck] [Date 2026-12-20] 2L 4R 1L 4R 4L 2R 2R 1R 1R";
const LOST: &str = "[Computer cat] [Date 2026-12-24] 5R 3R";
const ROUT: &str = "[SouthComputer buffalo] 4L 5R 5L 1L 4L 4R 1R 1R 3L 5L 5L";
const WON: &str = "[Computer duck] [Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 5R 3R";
const PROGRESS: &str = r#""ladder": {"chick": 3, "duck": 2, "pig": 1, "toad": 2},
    "lessons": {"sowing": 1, "directions": 1},
    "mistakes": {"standard | 6,6,6,6,0/1Q/6,6,6,6,0/0 s 0 1Q 0 | 3R": 1}"#;

const PACK: &[u8] = include_bytes!("../../tests/fixtures/d03b35d/pack.oaqz");

const FAMILY: &str = r#""id": "00000000aa", "rules": "folk,quan-form=stone-lift,first-move=no-quan",
    "who": {"name": {"is": "Bà Nguyệt"}, "face": {"is": "crane"}},
    "named-rules": {"folk,quan-form=stone-lift,first-move=no-quan": {"is": "Làng Vị"}},
    "people": {
        "00000000bb": {"who": {"name": {"is": "Minh"}, "face": {"is": "pig"}}, "ladder": {"chick": 2}},
        "00000000cc": {"who": {"name": {"is": "Chú Tư"}, "face": {"is": "dog"}, "removed": {"is": "yes"}}}
    }"#;
/// South has sold two fields.
const MATCH: &str = r#"[Rules "sold=s4"] [NorthPlayer 00000000bb] [Match long] [Round1 "south 5R 3R"]
    [Round2 "north agreed"] [Position "5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0"]"#;
const ROUND_WON: &str = r#"[Rules "sold=s2"] [NorthPlayer 00000000bb] [Match short] [Round1 "south 5R 3R"]
    [Position "5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0"] 5R 3R"#;
const SELLING: &str =
    "[Computer buffalo] [Match short] [Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 5R";
const FAR: &str = r#"[NorthPlayer friend] [North Hà] [NorthFace toad] [ByMessage "00000000dd host"] [NoHelp yes]
    [GameId 00000000dd] 4R 2R"#;

const FOUR: &str =
    "[Rules \"players=4\"] [Computer2 cat] [Seat3 Minh] [Face3 pig] [Computer4 buffalo]";
const FOUR_ON: &str = r#"[Rules "players=4"] [Computer2 cat] [Seat3 Minh] [Face3 pig] [Computer4 buffalo]
    3L 5L 5L 1R 1R 3R 5L 1L"#;
const FOUR_OVER: &str = r#"[Rules "players=4"] [Computer1 buffalo] [Computer2 cat] [Seat4 Minh] [Face4 pig]
    3L 5L 5L 1R 1R 3R 5L 1L 1R 3R 4L 5L 3R 5R 5L 4L 2R 4L 5R 3R 5R 1R 4L 1R"#;
const THREE: &str = "[Rules \"players=3\"] [Computer3 elephant] 4R 1L 2L 1L";

/// A name, the screen, the record, and what is then done. There a character is typed, `>` and `<`
/// sow, `~` lets time pass, a space skips, `#N.` presses Tab so many times and then Enter, and `{ID}` presses the
/// control that this message names. A stop whose name begins with `family` has a household, and one
/// with `kept` has just opened a pack. `!` is Escape.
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
    ("switch", Screen::Rules, "", "#1.{switch-young-quan}~"),
    ("switch-dan", Screen::Rules, "", "#1.{switch-dan}~"),
    ("village", Screen::Rules, "", "#2."),
    ("hint", Screen::Game, "[Computer medium] 4R 2R", "hhh"),
    ("redo", Screen::Game, "[Computer easy] 4R 2R 1R 1R", "u"),
    ("idea", Screen::Game, "[Computer duck]", "h"),
    ("quip", Screen::Game, "[Computer pig]", ""),
    ("preview", Screen::Game, "[Computer hard] 4R 2R", "1"),
    ("moves", Screen::Game, GAME, "ul"),
    ("story", Screen::Review, ROUT, ""),
    ("review", Screen::Review, ROUT, "#0."),
    ("review-better", Screen::Review, ROUT, "#0.{review-watch-better} "),
    ("last-turn", Screen::Game, "[Computer duck] 4R 2R", ""),
    ("openings", Screen::Lessons, "", "{openings}"),
    ("study", Screen::Lessons, "", "{study-guarding}"),
    ("practice", Screen::Puzzles, "", "{practice}1>"),
    ("analysis", Screen::Review, "[Position \"4,0,0,1,0/1Q/0,0,1,0,1/1Q s 20 21 0\"]", ""),
    ("won", Screen::Game, WON, ""),
    ("games", Screen::Games, "", ""),
    ("editor", Screen::Editor, "", "33"),
    ("title", Screen::Home, "", ""),
    ("options", Screen::Settings, "", ""),
    ("languages", Screen::Settings, "", "#3."),
    ("places", Screen::Settings, "", "{settings-place}"),
    ("high-contrast", Screen::Game, "[Computer hard] 3R 1R", "hhh"),
    ("left-handed", Screen::Game, "[Computer toad] 3R 1R", ""),
    ("face-north", Screen::Game, "3R", ""),
    ("puzzles", Screen::Puzzles, "", ""),
    ("pack", Screen::Puzzles, "", "#3."),
    ("kept-list", Screen::Puzzles, "", "!"),
    ("kept-pack", Screen::Puzzles, "", ""),
    ("kept-remove", Screen::Puzzles, "", "{pack-remove}"),
    ("kept-puzzle", Screen::Puzzles, "", "#0."),
    ("puzzle", Screen::Puzzles, "", "#0."),
    ("refuted", Screen::Puzzles, "", "#0.1>2>3>"),
    ("family-home", Screen::Home, MATCH, ""),
    ("family-people", Screen::Home, "", "{people}"),
    ("family-person", Screen::Home, "", "{people}#1."),
    ("family-naming", Screen::Home, "", "{people}{people-add}"),
    ("family-new-game", Screen::NewGame, "", "{length-short}"),
    ("family-seats", Screen::NewGame, "", "{seats-other}"),
    ("family-terms", Screen::NewGame, "", "{terms}{player-computer}"),
    ("family-hands", Screen::NewGame, "", "{hands}{new-game-start}"),
    ("family-hands-shown", Screen::NewGame, "", "{hands}{new-game-start}{hands-rock}"),
    ("family-match", Screen::Game, MATCH, ""),
    ("family-menu", Screen::Game, MATCH, "{menu}"),
    ("family-resign", Screen::Game, MATCH, "{menu}{resign}"),
    ("family-under-way", Screen::Game, MATCH, "{menu}{under-way}"),
    ("family-round", Screen::Game, ROUND_WON, ""),
    ("family-rounds", Screen::Game, ROUND_WON, "{match-rounds}"),
    ("family-sale", Screen::Game, SELLING, "3>"),
    (
        "family-swap",
        Screen::Game,
        "[NorthPlayer 00000000bb] [Swap yes] [HeadStart \"north 10\"] 4R",
        "",
    ),
    ("family-friend", Screen::Game, FAR, ""),
    ("family-send", Screen::Game, FAR, "1>"),
    ("family-choose", Screen::Rules, "", "#1."),
    ("family-games", Screen::Games, "", ""),
    ("family-four", Screen::Game, FOUR_ON, ""),
    ("family-four-hint", Screen::Game, FOUR, "hhh5"),
    ("family-four-ranking", Screen::Game, FOUR_OVER, ""),
    ("family-four-moves", Screen::Game, FOUR_ON, "l"),
    ("family-four-home", Screen::Home, FOUR_ON, ""),
    ("family-four-new-game", Screen::Game, FOUR_OVER, "{result-again}{menu}{new-game}"),
    ("family-three", Screen::Game, THREE, "2"),
    ("question-form", Screen::Home, "", "{rules}#1.{questions}"),
    ("question-chain", Screen::Rules, "", "#1.{questions}#0.#0.#0."),
    ("question-found", Screen::Rules, "", "#1.{questions}#1.#0.#0.#0.#2.#0.#0."),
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
            Effect::ListGames => send(
                app,
                Input::PastGames(
                    [LOST, WON, GAME, ROUND_WON, "[NorthPlayer 00000000bb] 5R 3R"]
                        .map(Vec::from)
                        .into(),
                ),
            ),
            Effect::KeepPack(pack) => send(app, Input::Packs(vec![pack])),
            _ => {}
        }
    }
}

/// A message's text, as the language's files have it.
fn message(language: &str, id: &str) -> anyhow::Result<String> {
    let folder = format!("{}/../../i18n/{language}", env!("CARGO_MANIFEST_DIR"));
    for file in std::fs::read_dir(folder)? {
        let messages = std::fs::read_to_string(file?.path())?;
        if let Some(text) = messages.lines().find_map(|line| line.strip_prefix(&format!("{id} = ")))
        {
            return Ok(text.into());
        }
    }
    anyhow::bail!("{language} has no message {id}")
}

/// Scrolls down to the control if it is out of view.
fn press(app: &mut App, name: &str) -> anyhow::Result<()> {
    for _ in 0..10 {
        if let Some(place) = app.locate(name) {
            send(app, Input::Press(place.centre()));
            send(app, Input::Release(place.centre()));
            return Ok(());
        }
        send(app, Input::Key(Key::PageDown));
    }
    anyhow::bail!("no control is called {name}")
}

pub(crate) fn frame(
    (name, screen, record, script): (&str, Screen, &str, &str),
    format: Format<'_>,
) -> anyhow::Result<Frame> {
    let mut launch = Launch::default();
    // A stop that is named after a setting has it on.
    let settings = format!(r#""version": 1, "{name}": "on", "text-size": "{}""#, format.text_size);
    let settings =
        if name.starts_with("family") { format!("{settings}, {FAMILY}") } else { settings };
    launch.waiting = vec![Session::from_record(FAR.parse()?)?];
    launch.waiting.retain(|_| name.starts_with("family"));
    launch.profile = Profile::from_bytes(format!("{{{settings}, {PROGRESS}}}").as_bytes())?;
    (launch.language, launch.today) = (Language::matching(format.language), Day::new(2026, 12, 25));
    (launch.screen, launch.speed, launch.quality) = (
        Some(screen),
        Some(if record == SELLING { Speed::Normal } else { Speed::Instant }),
        Some(Quality::High),
    );
    if let Ok(record) = record.parse() {
        launch.start = Start::OpenedRing(RingSession::from_record(record)?);
    } else if !record.is_empty() {
        // The game is also the saved one, as only a player's own win shows stars.
        let session = Session::from_record(record.parse()?)?;
        (launch.saved, launch.start) = (Some(session.clone()), Start::Opened(session));
    }
    let mut app = App::new(launch);
    send(&mut app, Input::Resize(format.pixels, format.scale));
    if name.starts_with("kept") {
        let (name, bytes) = ("standard-depth1to2-chain-1.oaqz".into(), PACK.into());
        send(&mut app, Input::OpenedFile { name, bytes });
    }
    let [right, left] =
        if format.is_upright() { [Key::Up, Key::Down] } else { [Key::Right, Key::Left] };
    let mut script = script.chars();
    while let Some(step) = script.next() {
        let inputs = match step {
            '#' => {
                let tabs: String = script.by_ref().take_while(|&c| c != '.').collect();
                [vec![Input::Key(Key::Next); tabs.parse()?], vec![Input::Key(Key::Enter)]].concat()
            }
            '{' => {
                let id: String = script.by_ref().take_while(|&c| c != '}').collect();
                press(&mut app, &message(format.language, &id)?)?;
                Vec::new()
            }
            '~' => vec![Input::Tick(Duration::from_millis(100)); 52],
            '>' => vec![Input::Key(right)],
            ' ' => vec![Input::Key(Key::Space)],
            '!' => vec![Input::Key(Key::Escape)],
            '<' => vec![Input::Key(left)],
            _ => vec![Input::Key(Key::Character(step))],
        };
        inputs.into_iter().for_each(|input| send(&mut app, input));
    }
    if record == SELLING {
        // Until the flag has just been planted.
        let bought = message(format.language, "remark-bought")?.replace("{ $name }", "");
        while app.is_animating() && !app.texts().any(|text| text.contains(&bought)) {
            send(&mut app, Input::Tick(Duration::from_millis(100)));
        }
        send(&mut app, Input::Tick(Duration::from_millis(1500)));
    }
    // A click beside everything hides the keyboard's cursor, and would let go of a pit.
    if !matches!(name, "preview" | "lesson-task" | "family-three" | "family-four-hint") {
        send(&mut app, Input::Press(glam::Vec2::NEG_ONE));
    }
    Ok(app.frame())
}
