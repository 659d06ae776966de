//! The real executable in a real window, with real clicks and keys.

mod desk;
mod ring;

use std::fs;
use std::path::Path;

use desk::{Desk, wait_for};
use glam::Vec2;
use oanquan::{App, Input, Launch, Session, Start};
use oanquan_rules::{Direction, Game, Move, Record, Side};

/// The same game without a window, which knows where each control of the real one is.
struct Twin(App);

impl Twin {
    fn new(start: Start, size: [u32; 2]) -> Self {
        let mut launch = Launch::default();
        launch.start = start;
        let mut twin = Self(App::new(launch));
        drop(twin.0.update(Input::Resize(size, 1.0)));
        twin
    }

    fn at(record: &Record, size: [u32; 2]) -> Self {
        Self::new(Start::Opened(Session::from_record(record.clone()).expect("a known level")), size)
    }

    fn press(&mut self, name: &str) -> Vec2 {
        let place =
            self.0.locate(name).unwrap_or_else(|| panic!("{name} is not on the screen")).centre();
        drop((self.0.update(Input::Press(place)), self.0.update(Input::Release(place))));
        place
    }
}

fn saved(data: &Path, wanted: impl Fn(&Game) -> bool) -> Record {
    wait_for("the game to be saved", || {
        let record =
            Record::from_bytes(&fs::read(data.join("game.oaq")).ok()?).expect("a whole record");
        wanted(record.game()).then_some(record)
    })
}

fn is_players_turn_after(moves: usize) -> impl Fn(&Game) -> bool {
    move |game| {
        game.moves().len() >= moves && (game.is_over() || game.position().turn() == Side::South)
    }
}

/// By clicks, by keys and by a drag, in turn. `arrows` are the keys for right and left.
fn play(desk: &Desk, record: &Record, mv: Move, size: [u32; 2], arrows: [&str; 2]) {
    let mut twin = Twin::at(record, size);
    let pit = twin.press(&format!("Pit {}", mv.number()));
    let arrow = twin.press(if mv.direction() == Direction::Right {
        "Sow to the right"
    } else {
        "Sow to the left"
    });
    desk.keys(&["space"]);
    match record.game().moves().len() / 2 % 3 {
        0 => [pit, arrow].into_iter().for_each(|place| desk.point(place, "click")),
        1 => desk.keys(&[&mv.number().to_string(), arrows[mv.direction() as usize]]),
        _ => {
            desk.point(pit, "mousedown");
            desk.point(arrow, "mouseup");
        }
    }
}

fn play_to_the_end(desk: &Desk, data: &Path, size: [u32; 2], arrows: [&str; 2]) -> Record {
    let mut record = saved(data, is_players_turn_after(0));
    loop {
        let (game, played) = (record.game(), record.game().moves().len());
        let greediest =
            game.position().successors().max_by_key(|(_, next)| next.score(Side::South));
        let Some((mv, _)) = greediest.filter(|_| !game.is_over()) else { return record };
        play(desk, &record, mv, size, arrows);
        record = saved(data, is_players_turn_after(played + 1));
        assert_eq!(record.game().moves()[played], mv);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver; `cargo xtask test` runs it"]
fn a_whole_game_from_the_home_screen_ends_as_a_record_on_disk() {
    let (desk, data, size) = (Desk::new(), tempfile::tempdir().unwrap(), [800, 480]);
    let _game = desk.start(
        desk.game(data.path(), size).args(["--speed", "instant"]).env("WGPU_BACKEND", "vulkan"),
    );
    let mut twin = Twin::new(Start::Saved, size);
    for name in ["New game", "Folk", "Play"] {
        desk.point(twin.press(name), "click");
    }
    let record = play_to_the_end(&desk, data.path(), size, ["Right", "Left"]);
    assert!(record.game().moves().len() > 4, "each way to move was used");
    assert_eq!(record.game().rules().to_string(), "folk");
    assert_eq!(record.tag("Result"), Some(record.game().status().to_string().as_str()));
    assert_eq!(
        fs::read_to_string(data.path().join("games/00001.oaq")).unwrap().parse(),
        Ok(record)
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and an OpenGL driver; `cargo xtask test` runs it"]
fn an_animated_upright_game_survives_being_killed() {
    let (desk, data, size) = (Desk::new(), tempfile::tempdir().unwrap(), [360, 640]);
    let game = || {
        let mut game = desk.game(data.path(), size);
        game.env("WGPU_BACKEND", "gl");
        game
    };
    let first = desk.start(game().args(["--opponent", "easy", "--rules", "folk"]));
    desk.keys(&["3", "Up"]);
    saved(data.path(), is_players_turn_after(2));
    desk.keys(&["u"]);
    saved(data.path(), |game| game.moves().is_empty());
    desk.keys(&["space", "2", "Down"]);
    saved(data.path(), |game| !game.moves().is_empty());
    drop(first);

    let _second = desk.start(game().args(["--screen", "game"]));
    let record = play_to_the_end(&desk, data.path(), size, ["Up", "Down"]);
    assert_eq!(record.game().moves()[0].to_string(), "2L");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb; `cargo xtask test` runs it"]
fn with_no_adapter_it_says_what_to_install_in_the_terminal_or_from_a_menu_in_a_dialog() {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Stdio;

    let (desk, data) = (Desk::new(), tempfile::tempdir().unwrap());
    // In place of the program that shows dialogs, one that writes down what it would show.
    let (zenity, shown) = (data.path().join("zenity"), data.path().join("zenity.txt"));
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" > \"$0.txt\"").unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let says_it =
        |text: &str| text.contains("no graphics adapter") && text.contains("mesa-vulkan-drivers");
    for (input, is_from_a_menu) in [(Stdio::piped(), false), (Stdio::null(), true)] {
        let mut game = desk.game(data.path(), [400, 300]);
        game.env("WGPU_BACKEND", "metal").env("PATH", data.path()).stdin(input);
        let output = game.output().unwrap();
        let [out, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        assert!(says_it(&errors), "{errors}");
        assert!(output.status.success() && out.contains("You to move"));
        assert_eq!(fs::read_to_string(&shown).is_ok_and(|it| says_it(&it)), is_from_a_menu);
    }
}

#[test]
#[cfg(debug_assertions)]
#[ignore = "needs Xvfb, xdotool, and Vulkan and OpenGL drivers; `cargo xtask test` runs it"]
fn the_game_outlives_a_tiny_or_hidden_window_and_a_lost_device() {
    for backend in ["vulkan", "gl"] {
        let (desk, data) = (Desk::new(), tempfile::tempdir().unwrap());
        let mut game = desk.game(data.path(), [720, 380]);
        let (_game, window) = desk.start(
            game.args(["--opponent", "human", "--speed", "instant"]).env("WGPU_BACKEND", backend),
        );
        desk.keys(&["3", "Right"]);
        saved(data.path(), |game| game.moves().len() == 1);
        desk.xdotool(&["windowsize", "--sync", &window, "1", "1"]);
        desk.xdotool(&["windowunmap", "--sync", &window]);
        desk.xdotool(&["windowsize", "--sync", &window, "360", "640"]);
        desk.xdotool(&["windowmap", "--sync", &window, "windowfocus", "--sync", &window]);
        desk.keys(&["F9", "1", "Down"]);
        let record = saved(data.path(), |game| game.moves().len() == 2);
        assert_eq!(record.game().moves()[1].to_string(), "1R");

        // The menu is drawn after all that, so the picture is alive too.
        let mut twin = Twin::at(&record, [360, 640]);
        twin.press("Menu");
        let button = twin.0.locate("Home").unwrap().min + 8.0;
        desk.keys(&["Escape"]);
        wait_for("the menu", || (desk.pixel(button) == [0xff, 0xf7, 0xe4]).then_some(()));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, a graphics driver and ALSA; `cargo xtask test` runs it"]
fn a_move_is_heard() {
    let (desk, data) = (Desk::new(), tempfile::tempdir().unwrap());
    let heard = data.path().join("heard.raw");
    let device =
        format!("pcm.default {{ type file slave.pcm {{ type null }} file {heard:?} format raw }}");
    fs::write(data.path().join("alsa.conf"), device).unwrap();
    let _game = desk.start(desk.game(data.path(), [360, 200]).args(["--opponent", "human"]));
    desk.keys(&["3", "Right"]);
    // The yard alone never gets this loud.
    let is_a_stone = |bytes: &[u8; 4]| f32::from_ne_bytes(*bytes).abs() > 0.12;
    wait_for("a stone to land", || {
        fs::read(&heard).ok()?.as_chunks().0.iter().any(is_a_stone).then_some(())
    });
}
