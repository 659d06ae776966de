//! Writes a picture of every screen, wide and upright: `cargo xtask shots [FILTER]`.

use std::path::PathBuf;
use std::time::Duration;

use glam::Vec2;
use oanquan::desktop::Photographer;
use oanquan::{App, Input, Key, Language, Launch, Screen, Session, Start};

const SIZES: [(&str, [u32; 2], f32); 3] =
    [("wide", [1280, 720], 1.0), ("upright", [780, 1688], 2.0), ("low", [1688, 780], 2.0)];

/// A name, the screen, the record, the keys pressed, and the seconds that then pass.
const SHOTS: [(&str, Screen, &str, &[Key], f32); 13] = [
    ("home", Screen::Home, "", &[], 0.0),
    ("new-game", Screen::NewGame, "", &[], 0.0),
    ("rules", Screen::Rules, "", &[], 0.0),
    ("settings", Screen::Settings, "", &[], 0.0),
    ("start", Screen::Game, "[Computer \"easy\"]", &[], 0.0),
    ("picked", Screen::Game, "[Computer \"easy\"] 3R 1R", &[Key::Character('4')], 0.0),
    ("menu", Screen::Game, "[Computer \"easy\"] 3R 1R", &[Key::Escape], 0.0),
    ("sowing", Screen::Game, "[Computer \"easy\"]", &SOW_3R, 0.82),
    ("pat", Screen::Game, "[Computer \"easy\"]", &SOW_3R, 4.6),
    ("capture", Screen::Game, "[Computer \"easy\"]", &SOW_3R, 5.45),
    ("quan", Screen::Game, "", &[Key::Character('5'), Key::Right], 5.75),
    ("heaps", Screen::Game, "[Position \"1,30,0,2,0/9Q/0,1,0,0,0/0 s 0 7Q 4\"]", &[], 0.0),
    ("result", Screen::Game, "[Computer \"easy\"] 5R 3R", &[], 0.0),
];
const SOW_3R: [Key; 2] = [Key::Character('3'), Key::Right];

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().unwrap_or_else(|| "target/shots".into()));
    let filter = arguments.next().unwrap_or_default();
    std::fs::create_dir_all(&folder)?;
    let mut photographer = Photographer::new()?;
    for (name, screen, record, keys, seconds) in SHOTS {
        for (format, size, scale) in SIZES {
            let file = format!("{name}-{format}.png");
            if !file.contains(&filter) {
                continue;
            }
            let mut launch = Launch::default();
            launch.screen = Some(screen);
            launch.language = Language::matching(if format == "upright" { "vi" } else { "en" });
            if screen == Screen::Game {
                launch.start = Start::Opened(Session::from_record(record.parse()?)?);
            }
            let mut app = App::new(launch);
            let turned = |key| if format == "upright" && key == Key::Right { Key::Up } else { key };
            let keys = keys.iter().map(|&key| Input::Key(turned(key)));
            // A click beside everything hides the keyboard's cursor.
            let watching =
                [Input::Press(Vec2::NEG_ONE), Input::Tick(Duration::from_secs_f32(seconds))];
            let watching = watching.into_iter().filter(|_| seconds > 0.0);
            for input in [Input::Resize(size, scale)].into_iter().chain(keys).chain(watching) {
                drop(app.update(input));
            }
            photographer.save(&app.frame(), size, &folder.join(file))?;
        }
    }
    println!("The pictures are in {}", folder.display());
    Ok(())
}
