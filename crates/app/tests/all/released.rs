//! Files that the released programs wrote still open whole. The fixtures' README says how they were
//! made.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use oanquan::{App, Day, Effect, Input, Key, Language, Launch, Profile, Screen, Session};
use oanquan_engine::{Pack, Theme};
use oanquan_rules::Record;
use serde_json::Value;

const SETTINGS: [[&str; 2]; 13] = [
    ["Text size", "125%"],
    ["Board", "Sand"],
    ["Stronger board colours", "On"],
    ["Time of day", "Evening"],
    ["Speed", "Instant"],
    ["No flying stones or moving view", "On"],
    ["Show how many dân a pit has", "Off"],
    ["Before a move, show where it ends", "On"],
    ["Tall screen: my row on the left", "On"],
    ["Turn words to face the far player", "On"],
    ["Sound", "Off"],
    ["Volume", "60%"],
    ["Picture quality", "Low"],
];
/// The files of `games`, in order, as the list of past games names them.
const PAST_GAMES: [&str; 5] = [
    "Two players: 22–46",
    "Hard: unfinished",
    "Two players: unfinished",
    "Chick: you won 61–7",
    "Duck: you won 58–8",
];
/// A legal move in the current game.
const NEXT_MOVE: &str = "1R";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/d03b35d").join(name)
}

fn read(file: impl AsRef<Path>) -> String {
    let file = file.as_ref();
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).expect("JSON")
}

fn record(text: &str) -> Record {
    text.parse().expect("a record")
}

fn past_game(data: &Path, number: usize) -> String {
    read(data.join(format!("games/{number:05}.oaq")))
}

fn launch(screen: Screen) -> Launch {
    let mut launch = Launch::default();
    launch.screen = Some(screen);
    launch.language = Language::matching("en");
    // The day on which the fixtures were made.
    launch.today = Day::new(2026, 12, 26);
    launch
}

/// An app with a shell that keeps what it is asked to save or copy.
struct Shell {
    app: App,
    profile: String,
    game: String,
    clipboard: String,
}

impl Shell {
    fn new(launch: Launch) -> Self {
        let [profile, game, clipboard] = Default::default();
        let mut shell = Self { app: App::new(launch), profile, game, clipboard };
        shell.send(Input::Resize([1280, 720], 1.0));
        shell
    }

    fn with_profile(profile: &str, screen: Screen) -> Self {
        let mut launch = launch(screen);
        launch.profile = Profile::from_bytes(profile.as_bytes()).expect("a profile");
        Self::new(launch)
    }

    fn send(&mut self, input: Input) {
        for effect in self.app.update(input) {
            match effect {
                Effect::SaveProfile(text) => self.profile = text,
                Effect::SaveGame(text) => self.game = text,
                Effect::Copy(text) => self.clipboard = text,
                Effect::ListGames => {
                    let newest_first = (1..=PAST_GAMES.len()).rev();
                    let games = newest_first.map(|it| past_game(&fixture("data"), it).into_bytes());
                    self.send(Input::PastGames(games.collect()));
                }
                _ => {}
            }
        }
    }

    fn type_keys(&mut self, characters: &str) {
        for character in characters.chars() {
            self.send(Input::Key(Key::Character(character)));
        }
    }

    /// Scrolls down to the control if it is out of view.
    #[track_caller]
    fn press(&mut self, name: &str) {
        for _ in 0..10 {
            if let Some(place) = self.app.locate(name) {
                self.send(Input::Press(place.centre()));
                return self.send(Input::Release(place.centre()));
            }
            self.send(Input::Key(Key::PageDown));
        }
        panic!("no {name:?} among {:?}", self.texts());
    }

    fn texts(&self) -> Vec<&str> {
        self.app.texts().collect()
    }

    #[track_caller]
    fn assert_shows(&self, words: &str) {
        let texts = self.texts();
        assert!(texts.iter().any(|text| text.contains(words)), "no {words:?} among {texts:?}");
    }

    /// Taking a hint marks the open puzzle as tried, which saves its id.
    #[track_caller]
    fn assert_puzzle_is(&mut self, id: &str) {
        self.type_keys("h");
        assert_eq!(json(&self.profile)["puzzles"][id], 1, "no {id} in {}", self.profile);
    }
}

/// A later version may add to a profile, but must keep all that was there.
fn assert_keeps(saved: &Value, released: &Value, path: &str) {
    let Some(fields) = released.as_object() else { return assert_eq!(saved, released, "{path}") };
    for (name, value) in fields {
        assert_keeps(&saved[name], value, &format!("{path}/{name}"));
    }
}

fn assert_settings_are_seen(profile: &str) {
    let mut launch = Launch::default();
    launch.profile = Profile::from_bytes(profile.as_bytes()).expect("a profile");
    assert_eq!(App::new(launch).language().to_string(), "vi");

    let settings = Shell::with_profile(profile, Screen::Settings);
    let texts = settings.texts();
    for setting in SETTINGS {
        assert!(texts.windows(2).any(|pair| pair == setting), "no {setting:?} among {texts:?}");
    }

    let mut new_game = Shell::with_profile(profile, Screen::NewGame);
    new_game.press("Play");
    let begun = record(&new_game.game);
    let unfinished = record(&read(fixture("data/game.oaq")));
    assert_eq!(begun.game().rules().to_string(), "folk,quan=5");
    assert_eq!(begun.game().start(), unfinished.game().start(), "the computer begins");
    assert_eq!(begun.tag("Computer"), Some("medium"));
}

fn assert_progress_is_seen(profile: &str) {
    let mut ladder = Shell::with_profile(profile, Screen::Ladder);
    ladder.assert_shows("Ladder · 4/36");
    ladder.press("Pig");
    assert!(ladder.app.locate("Play").is_some(), "the win against the duck opens the pig");

    let mut home = Shell::with_profile(profile, Screen::Home);
    home.press("Next lesson");
    home.assert_shows("The two directions");

    let mut puzzles = Shell::with_profile(profile, Screen::Puzzles);
    puzzles.assert_shows("Streak: 1 day");
    puzzles.assert_shows("Your level: 748");
    puzzles.press("Win in one move");
    for cell in ["Puzzle 1, solved with no help", "Puzzle 2, solved", "Puzzle 3"] {
        assert!(puzzles.app.locate(cell).is_some(), "no {cell:?}");
    }
}

#[test]
fn the_profile_opens_whole_and_survives_a_save() {
    let released = read(fixture("data/profile.json"));
    let mut shell = Shell::with_profile(&released, Screen::Home);
    // The sound goes on and off again.
    shell.type_keys("mm");
    assert_keeps(&json(&shell.profile), &json(&released), "profile");
    for profile in [&released, &shell.profile] {
        assert_settings_are_seen(profile);
        assert_progress_is_seen(profile);
    }
}

#[test]
fn every_past_game_is_listed_and_opens_with_all_its_moves_and_tags() {
    let data = fixture("data");
    assert_eq!(fs::read_dir(data.join("games")).unwrap().count(), PAST_GAMES.len());
    for (number, name) in (1..).zip(PAST_GAMES) {
        let mut shell = Shell::new(launch(Screen::Games));
        shell.press(name);
        shell.send(Input::Key(Key::Copy));
        assert_eq!(shell.clipboard, past_game(&data, number));
    }
}

#[test]
fn the_current_game_opens_and_is_saved_with_one_more_move() {
    let released = read(fixture("data/game.oaq"));
    let mut launch = launch(Screen::Game);
    launch.saved = Some(Session::from_record(record(&released)).unwrap());
    let mut shell = Shell::new(launch);
    assert_eq!(shell.app.session().to_string(), released);
    shell.assert_shows("Your turn");
    shell.type_keys(&NEXT_MOVE[..1]);
    shell.send(Input::Key(Key::Right));
    assert_eq!(
        crate::command_line::unfiled(&shell.game),
        format!("{} {NEXT_MOVE}\n", released.trim_end())
    );
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("a folder");
    for entry in fs::read_dir(from).expect("a folder") {
        let entry = entry.expect("an entry");
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).expect("a copy");
        }
    }
}

/// Plays in the terminal, and returns the program's output and its errors.
fn play_in_terminal(data: &Path, typed: &str) -> [String; 2] {
    let mut child = Command::new(env!("CARGO_BIN_EXE_oanquan"))
        .args(["--text", "--seed", "1", "--data-dir"])
        .arg(data)
        .env("OANQUAN_CACHE_DIR", data.join("cache"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the game starts");
    child.stdin.take().expect("a pipe").write_all(typed.as_bytes()).expect("the game reads");
    let output = child.wait_with_output().expect("the game ends");
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// Makes a move in a copy of the data folder, begins a new game, and checks that nothing was lost.
/// Returns the program's errors.
fn play_on(copy: &Path) -> String {
    let released = fixture("data");
    let [out, errors] = play_in_terminal(copy, &format!("{NEXT_MOVE}\nnew\n"));
    assert!(out.contains("Bạn: "), "the stored language is Vietnamese: {out}");

    for number in 1..=PAST_GAMES.len() {
        assert_eq!(past_game(copy, number), past_game(&released, number));
    }
    let played_on = format!("{} {NEXT_MOVE}", read(released.join("game.oaq")).trim_end());
    let waiting = crate::command_line::waiting(copy);
    assert!(waiting.len() == 1 && waiting[0].starts_with(&played_on), "{waiting:?}");
    let [saved, before] = [copy, &released].map(|data| json(&read(data.join("profile.json"))));
    assert_keeps(&saved, &before, "profile");
    errors
}

#[test]
fn the_program_plays_on_in_the_data_folder() {
    let copy = tempfile::tempdir().unwrap();
    copy_folder(&fixture("data"), copy.path());
    assert_eq!(play_on(copy.path()), "");
}

#[test]
fn the_backups_take_the_place_of_damaged_files() {
    let copy = tempfile::tempdir().unwrap();
    copy_folder(&fixture("data"), copy.path());
    for name in ["game.oaq", "profile.json"] {
        fs::write(copy.path().join(name), "").unwrap();
    }
    let errors = play_on(copy.path());
    for name in ["damaged-1-game.oaq", "damaged-1-profile.json"] {
        assert!(errors.contains(name), "{errors}");
    }
}

#[test]
fn the_links_open_when_pasted() {
    let storage = json(&read(fixture("local-storage.json")));
    let mut shell = Shell::new(launch(Screen::Home));
    shell.send(Input::Opened(read(fixture("game-link.txt")).into()));
    shell.send(Input::Key(Key::Copy));
    assert_eq!(storage["oanquan/games/00001.oaq"], shell.clipboard);

    shell.send(Input::Opened(read(fixture("puzzle-link.txt")).into()));
    assert!(shell.texts().contains(&"Win in one move · 2"), "{:?}", shell.texts());
}

#[test]
fn the_pack_opens_and_each_of_its_puzzles_can_be_solved() {
    let bytes = fs::read(fixture("pack.oaqz")).unwrap();
    let pack = Pack::from_bytes(&bytes).unwrap();
    assert_eq!(pack.to_bytes(), bytes);
    let listed = read(fixture("pack.txt"));
    assert_eq!(pack.puzzles().len(), listed.lines().count());

    let profile = read(fixture("data/profile.json"));
    for ((number, line), puzzle) in (1..).zip(listed.lines()).zip(pack.puzzles()) {
        let solution: Vec<_> = puzzle.solution().iter().map(ToString::to_string).collect();
        let themes: Vec<_> = puzzle.themes().map(Theme::name).collect();
        let (id, rules, position) = (puzzle.id().to_string(), pack.rules(), puzzle.position());
        let (moves, themes, rating) = (solution.join(" "), themes.join(","), puzzle.rating());
        assert_eq!(format!("{id} | {rules} | {position} | {moves} | {themes} | {rating}"), line);

        let mut shell = Shell::with_profile(&profile, Screen::Home);
        shell.send(Input::Opened(bytes.clone()));
        shell.press(&format!("Puzzle {number}"));
        for mv in solution.iter().step_by(2) {
            shell.type_keys(&mv[..1]);
            shell.send(Input::Key(if mv.ends_with('R') { Key::Right } else { Key::Left }));
        }
        assert_eq!(json(&shell.profile)["puzzles"][&id], 3, "{line}");
    }
}

#[test]
fn every_puzzle_keeps_its_id_its_pack_and_its_place() {
    let released = read(fixture("puzzle-ids.txt"));
    let lines: Vec<Vec<&str>> = released.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!(lines.len(), 700);
    let packs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles");
    let mut shell = Shell::new(launch(Screen::Home));
    for lines in lines.chunk_by(|one, other| one[0] == other[0]) {
        let bytes = fs::read(packs.join(lines[0][0]).with_extension(Pack::EXTENSION)).unwrap();
        let pack = Pack::from_bytes(&bytes).unwrap();
        for line in lines {
            let (number, id) = (line[1].parse::<usize>().unwrap(), line[2]);
            assert_eq!(pack.puzzles()[number - 1].id().to_string(), id, "{line:?}");
            shell.send(Input::Opened(format!("#puzzle={id}").into()));
            let title_end = format!(" · {number}");
            assert!(shell.app.texts().any(|text| text.ends_with(&title_end)), "{line:?}");
        }
    }
}

#[test]
fn each_date_keeps_its_daily_puzzle() {
    let released = read(fixture("daily.txt"));
    assert_eq!(released.lines().count(), 6);
    for line in released.lines() {
        let (date, id) = line.split_once(' ').unwrap();
        let date: Vec<u16> = date.split('-').map(|part| part.parse().unwrap()).collect();
        let mut launch = launch(Screen::Puzzles);
        launch.today = Day::new(date[0].into(), date[1].into(), date[2].into());
        let mut shell = Shell::new(launch);
        shell.press("Today’s puzzle");
        shell.assert_puzzle_is(id);
    }
}
