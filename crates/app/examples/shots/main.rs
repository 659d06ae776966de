//! Writes pictures of every screen, every board and the animals: `cargo xtask shots [FILTER]`.

mod places;
mod tour;

use std::path::PathBuf;
use std::time::Duration;

use glam::{Vec2, Vec3, vec3};
use oanquan::desktop::Photographer;
use oanquan::{App, Frame, Input, Key, Language, Launch, Profile, Screen, Session, Start};
use oanquan_render::{Board, Camera, Overlay, Quality, Rect, TimeOfDay, Viewpoint};

#[derive(Clone, Copy)]
struct Format<'a> {
    name: &'static str,
    pixels: [u32; 2],
    scale: f32,
    language: &'a str,
    text_size: u8,
}

impl Format<'_> {
    const fn is_upright(self) -> bool {
        self.pixels[1] > self.pixels[0]
    }
}

const WIDE: Format<'_> =
    Format { name: "wide", pixels: [1280, 720], scale: 1.0, language: "en", text_size: 100 };
const FORMATS: [Format<'_>; 5] = [
    WIDE,
    Format { name: "upright", pixels: [585, 1266], scale: 1.5, language: "vi", ..WIDE },
    Format { name: "low", pixels: [1266, 585], scale: 1.5, ..WIDE },
    Format { name: "phone", pixels: [540, 960], scale: 1.5, ..WIDE },
    Format { name: "small", pixels: [540, 960], scale: 1.5, text_size: 150, ..WIDE },
];

const OPENING: &str = "[Computer easy]";
const MIDDLE: &str = "[Computer hard] 3R 1R";
const TOWER: &str = "[Rules \"dan=6\"] [Position \"0,60,0,0,0/0Q/0,0,0,0,0/0Q s 0 0 0\"]";
const HEAPS: &str = "[Computer master] [Position \"1,30,0,2,0/9Q/0,1,0,0,0/0 s 0 7Q 4\"]";

/// A moment in the game.
#[derive(Clone, Copy)]
struct Shot<'a> {
    screen: Screen,
    record: &'a str,
    /// A digit picks, `>` sows to the player's right, `!` is Escape.
    keys: &'static str,
    seconds: f32,
    board: Board,
    time: TimeOfDay,
    quality: Quality,
}

const GAME: Shot<'_> = Shot {
    screen: Screen::Game,
    record: OPENING,
    keys: "",
    seconds: 0.0,
    board: Board::Wood,
    time: TimeOfDay::Afternoon,
    quality: Quality::High,
};
const HOME: Shot<'_> = Shot { screen: Screen::Home, ..GAME };

const SHOTS: [(&str, Shot<'_>); 25] = [
    ("home", HOME),
    ("home-morning", Shot { time: TimeOfDay::Morning, ..HOME }),
    ("home-evening", Shot { time: TimeOfDay::Evening, ..HOME }),
    ("home-sand", Shot { board: Board::Sand, ..HOME }),
    ("home-lowest", Shot { quality: Quality::Low, ..HOME }),
    ("new-game", Shot { screen: Screen::NewGame, ..GAME }),
    ("rules", Shot { screen: Screen::Rules, ..GAME }),
    ("settings", Shot { screen: Screen::Settings, ..GAME }),
    ("animals", Shot { screen: Screen::Animals, ..GAME }),
    ("start", GAME),
    ("picked", Shot { record: MIDDLE, keys: "4", ..GAME }),
    ("menu", Shot { record: MIDDLE, keys: "!", ..GAME }),
    ("sowing", Shot { keys: "3>", seconds: 0.82, ..GAME }),
    ("pat", Shot { keys: "3>", seconds: 4.6, ..GAME }),
    ("capture", Shot { keys: "3>", seconds: 5.45, ..GAME }),
    ("quan", Shot { record: "[Computer medium]", keys: "5>", seconds: 5.75, ..GAME }),
    ("heaps", Shot { record: HEAPS, ..GAME }),
    ("above", Shot { record: MIDDLE, keys: "v", seconds: 2.0, ..GAME }),
    ("sand", Shot { record: MIDDLE, board: Board::Sand, ..GAME }),
    ("brick", Shot { record: MIDDLE, board: Board::Brick, ..GAME }),
    ("morning", Shot { record: MIDDLE, time: TimeOfDay::Morning, ..GAME }),
    ("evening", Shot { record: MIDDLE, time: TimeOfDay::Evening, ..GAME }),
    ("lowest", Shot { record: MIDDLE, quality: Quality::Low, ..GAME }),
    ("two-players", Shot { record: "3R", keys: "2", ..GAME }),
    ("result", Shot { record: "[Computer medium] 5R 3R", ..GAME }),
];

/// A moment, and the point and the radius that fill the picture.
const CLOSE_UPS: [(&str, Shot<'_>, Vec3, f32); 6] = [
    ("wood", Shot { record: MIDDLE, ..GAME }, vec3(2.5, 0.0, 0.2), 1.3),
    ("sand", Shot { record: MIDDLE, board: Board::Sand, ..GAME }, vec3(2.5, 0.0, 0.2), 1.3),
    ("heap", Shot { record: HEAPS, ..GAME }, vec3(-1.0, 0.1, 0.5), 0.8),
    ("sixty", Shot { record: TOWER, ..GAME }, vec3(-1.0, 0.3, 0.5), 1.1),
    ("opponent", Shot { record: MIDDLE, ..GAME }, vec3(-1.6, 0.2, -1.9), 1.5),
    ("yard", Shot { record: MIDDLE, ..HOME }, vec3(1.0, 2.5, -4.0), 7.0),
];

impl Shot<'_> {
    fn frame(self, format: Format<'_>) -> anyhow::Result<Frame> {
        let mut launch = Launch::default();
        launch.language = Language::matching(format.language);
        let profile = format!(r#"{{"version": 1, "text-size": "{}"}}"#, format.text_size);
        launch.profile = Profile::from_bytes(profile.as_bytes())?;
        (launch.board, launch.time, launch.quality) =
            (Some(self.board), Some(self.time), Some(self.quality));
        (launch.screen, launch.saved) = (Some(self.screen), None);
        if self.screen == Screen::Game || self.record != OPENING {
            launch.start = Start::Opened(Session::from_record(self.record.parse()?)?);
        }
        let keys = self.keys.chars().map(|key| match key {
            '>' if format.is_upright() => Key::Up,
            '>' => Key::Right,
            '!' => Key::Escape,
            _ => Key::Character(key),
        });
        // A click beside everything hides the keyboard's cursor.
        let click = (self.seconds > 0.0).then_some(Input::Press(Vec2::NEG_ONE));
        let ticks = (0..20).map(|_| Input::Tick(Duration::from_secs_f32(self.seconds / 20.0)));
        let mut app = App::new(launch);
        for input in [Input::Resize(format.pixels, format.scale)]
            .into_iter()
            .chain(keys.map(Input::Key))
            .chain(click)
            .chain(ticks)
        {
            drop(app.update(input));
        }
        Ok(app.frame())
    }
}

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().unwrap_or_else(|| "target/shots".into()));
    let filters: Vec<String> = arguments.collect();
    let wanted = |name: String| {
        let is_wanted = filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
        is_wanted.then(|| folder.join(name + ".png"))
    };
    std::fs::create_dir_all(&folder)?;
    let mut photographer = Photographer::new()?;
    // Only when asked for, as in `lang-th`: there are over a hundred.
    let languages: Vec<String> = Language::all().iter().map(Language::to_string).collect();
    for code in languages.iter().filter(|code| filters.contains(&format!("lang-{code}"))) {
        let format = Format { language: code, ..FORMATS[1] };
        let stops = tour::STOPS.iter().filter(|stop| tour::CONTACT_SHEET.contains(&stop.0));
        for &stop in stops {
            let file = folder.join(format!("lang-{code}-{}.png", stop.0));
            photographer.save(&tour::frame(stop, format)?, format.pixels, &file)?;
        }
    }
    for format in FORMATS {
        let file = |name| wanted(format!("{name}-{}", format.name));
        for (file, shot) in SHOTS.into_iter().filter_map(|(name, shot)| Some((file(name)?, shot))) {
            photographer.save(&shot.frame(format)?, format.pixels, &file)?;
        }
        for (file, stop) in tour::STOPS.iter().filter_map(|&stop| Some((file(stop.0)?, stop))) {
            photographer.save(&tour::frame(stop, format)?, format.pixels, &file)?;
        }
    }
    places::photograph(&mut photographer, wanted)?;
    for (name, shot, centre, radius) in CLOSE_UPS {
        let Some(file) = wanted(format!("close-{name}")) else { continue };
        let (mut frame, size) = (shot.frame(WIDE)?, [1600, 900]);
        let window = glam::UVec2::from(size).as_vec2();
        let viewpoint = if shot.screen == Screen::Home {
            frame.scene.camera.viewpoint()
        } else {
            Viewpoint { around: -0.2, above: 0.8, distance: 17.0 }
        };
        let ball = Vec3::AXES
            .into_iter()
            .flat_map(|axis| [centre + axis * radius, centre - axis * radius]);
        frame.scene.camera = Camera::fit(viewpoint, ball, Rect::at(Vec2::ZERO, window), window);
        frame.overlay = Overlay::new(1.0);
        photographer.save(&frame, size, &file)?;
    }
    println!("The pictures are in {}", folder.display());
    Ok(())
}
