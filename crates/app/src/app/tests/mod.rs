//! Every flow, through the app's own inputs and with no window.

mod access;
mod backup;
mod browser;
mod coach;
mod controls;
mod editor;
mod faults;
mod flows;
mod friend;
mod graphics;
mod help;
mod keeping;
mod killing;
mod ladder;
mod layout;
mod lessons;
mod life;
mod matches;
mod monkey;
mod naming;
mod packs;
mod people;
mod places;
mod practice;
mod promises;
mod puzzles;
mod questions;
mod review;
mod rewards;
mod ring;
mod rules;
mod scripts;
mod scrolling;
mod seats;
mod second_tap;
mod settings;
mod sharing;
mod showing;
mod studies;
mod surroundings;
mod terms;
mod together;
mod tour;
mod truth;
mod waiting;
mod words;

use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use glam::Vec2;
use oanquan_engine::{Cancel, Engine, Forecast, Stakes};
use oanquan_render::Hollow;
use oanquan_rules::{Game, Move, Pit, Record, Side};

use super::App;
use crate::play::{Answer, Day, Filed, Query, Question, Reply, Request, Session};
use crate::player::{Profile, Speed};
use crate::screens::Action;
use crate::shell::store::{Access, Folder, Memory, Store};
use crate::shell::{Effect, Input, Key, Launch, Screen, Start};
use crate::sound::Noise;
use crate::table::PitIndex;

const WIDE: [u32; 2] = [1280, 720];
const UPRIGHT: [u32; 2] = [390, 844];
const FRAME: Duration = Duration::from_millis(35);

/// A real forecast with a warning in it, for tests that have no time to make one for all rules.
static DRAGGING: LazyLock<Forecast> = LazyLock::new(|| {
    Forecast::of("ending=pits-empty".parse().unwrap(), &Cancel::default()).unwrap()
});

/// A shell that only takes notes. The computer answers when the test says so.
struct Table {
    app: App,
    requests: Vec<Request>,
    stops: usize,
    saved: Option<String>,
    archive: Vec<String>,
    profile: Option<String>,
    heard: Vec<Noise>,
    clipboard: String,
    /// With one, all is also kept in real files.
    store: Option<Store<Folder>>,
    /// Or in files in memory.
    memory: Option<Store<Memory>>,
}

fn hollow(pit: Pit) -> Hollow {
    Hollow::PITS[pit]
}

/// So that a test can name a pit as the rules do.
impl PartialEq<Pit> for PitIndex {
    fn eq(&self, pit: &Pit) -> bool {
        *self == Self::from(*pit)
    }
}

/// For a request about a game for two.
impl Request {
    fn question(&self) -> Question {
        let Query::Two(_, question, _) = self.query() else { panic!("{self:?}") };
        question
    }

    fn stakes(&self) -> Stakes {
        let Query::Two(.., stakes) = self.query() else { panic!("{self:?}") };
        stakes
    }
}

fn session(record: &str) -> Session {
    Session::from_record(record.parse::<Record>().unwrap()).unwrap()
}

fn another_run() -> Launch {
    static RUNS: AtomicU64 = AtomicU64::new(1);
    let (seed, speed) = (RUNS.fetch_add(1, Ordering::Relaxed), Some(Speed::Instant));
    Launch { seed, speed, today: Day::new(2026, 12, 25), ..Launch::default() }
}

impl Table {
    fn launched(launch: Launch, size: [u32; 2]) -> Self {
        let app = App::new(launch);
        let mut table = Self {
            app,
            requests: Vec::new(),
            stops: 0,
            saved: None,
            archive: Vec::new(),
            profile: None,
            heard: Vec::new(),
            clipboard: String::new(),
            store: None,
            memory: None,
        };
        table.send(Input::Resize(size, 1.0));
        table
    }

    fn at(record: &str, size: [u32; 2]) -> Self {
        Self::launched(Launch { start: Start::Opened(session(record)), ..Launch::default() }, size)
    }

    /// On a screen, with no animation, and with these fields in the profile.
    fn on(screen: Screen, fields: &str) -> Self {
        let profile =
            Profile::from_bytes(format!("{{{fields} \"version\": 1}}").as_bytes()).unwrap();
        let (screen, speed, today) = (Some(screen), Some(Speed::Instant), Day::new(2026, 12, 25));
        Self::launched(Launch { profile, screen, speed, today, ..Launch::default() }, WIDE)
    }

    /// The game after quitting, with only what it saved.
    fn reopened(&self, screen: Screen) -> Self {
        let profile = self.profile.as_ref().map(|it| Profile::from_bytes(it.as_bytes()).unwrap());
        let launch = Launch {
            profile: profile.unwrap_or_default(),
            saved: self.saved.as_deref().map(session),
            screen: Some(screen),
            speed: Some(Speed::Instant),
            today: self.app.today,
            ..Launch::default()
        };
        Self { archive: self.archive.clone(), ..Self::launched(launch, WIDE) }
    }

    /// At home, with no animation, on what is stored in these files.
    fn on_disk(disk: &Memory) -> Self {
        let mut launch = another_run();
        let memory = Store::open(disk.clone(), Access::Write, &mut launch);
        Self { memory: Some(memory), ..Self::launched(launch, WIDE) }
    }

    /// The same, in a real folder.
    fn in_folder(folder: &Path) -> Self {
        let mut launch = another_run();
        let store = Store::open(Folder(folder.into()), Access::Write, &mut launch);
        Self { store: Some(store), ..Self::launched(launch, WIDE) }
    }

    /// Takes in what another window has stored.
    fn refresh(&mut self) {
        for news in self.store.as_mut().expect("a folder").refresh() {
            self.send(news);
        }
    }

    fn archived(&self) -> Vec<Session> {
        self.archive.iter().map(|record| session(record)).collect()
    }

    #[track_caller]
    fn clicks<const N: usize>(&mut self, names: [&str; N]) {
        for name in names {
            self.click(name);
        }
    }

    /// Plays moves for the people at the table, and as the computer's answers.
    #[track_caller]
    fn play_all(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            match self.app.session().computer_to_move() {
                Some(_) => self.reply(mv.parse().unwrap()),
                None => self.play(mv),
            }
        }
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.app.act(action.into());
        self.send(Input::Tick(Duration::ZERO));
    }

    /// Answers the open request with this move, as if the computer had chosen it.
    fn reply(&mut self, mv: Move) {
        let id = self.requests.pop().expect("a request").id;
        self.send(Input::Thought(Reply { id, answer: Answer::Move(mv) }));
    }

    /// Lets the computer think until it has no more questions.
    fn think(&mut self) {
        while let Some(latest) = self.requests.pop() {
            self.requests = vec![latest];
            self.answer();
        }
    }

    /// The game on the table, which need not be the current one.
    fn shown(&self) -> &Game {
        self.app.navigator.table().played().for_two().expect("a game for two").game()
    }

    #[track_caller]
    fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} among {:?}", self.texts());
    }

    fn send(&mut self, input: Input) {
        for effect in self.app.update(input) {
            let language = self.app.language();
            let news = match (&mut self.store, &mut self.memory) {
                (Some(store), _) => store.keep(effect.clone(), language),
                (_, Some(store)) => store.keep(effect.clone(), language),
                _ => None,
            };
            if let Some(news) = news {
                self.send(news);
            }
            match effect {
                Effect::ListGames if self.store.is_some() || self.memory.is_some() => {}
                Effect::Think(request) => self.requests.push(request),
                Effect::StopThinking => self.stops += 1,
                Effect::SaveGame(record) => self.saved = Some(record),
                Effect::ArchiveGame(record) => self.archive.push(record),
                Effect::SaveProfile(profile) => self.profile = Some(profile),
                Effect::Play(sound) => self.heard.push(sound.noise),
                Effect::ListGames => {
                    let newest_first = self.archive.iter().rev().map(|it| it.clone().into_bytes());
                    self.send(Input::PastGames(newest_first.collect()));
                }
                Effect::Copy(text) | Effect::Share(text) => self.clipboard = text,
                Effect::Paste => self.send(Input::Opened(self.clipboard.clone().into_bytes())),
                Effect::Export { text, .. } => self.clipboard = text,
                Effect::AddGames(_) | Effect::RefileGame(_) | Effect::SaveRingGame(_) => {}
                Effect::KeepPack(_) | Effect::RemovePack(_) => {}
                Effect::Hush | Effect::ChooseFile | Effect::ToggleFullScreen => {}
            }
        }
    }

    fn keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.send(Input::Key(key));
        }
    }

    fn tap(&mut self, position: Vec2) {
        self.send(Input::Press(position));
        self.send(Input::Release(position));
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        if let Some(target) = self.app.targets.iter().find(|it| it.name == name).cloned() {
            self.app.navigator.top_page_mut().reveal(&target);
            self.send(Input::Tick(Duration::ZERO));
        }
        let place =
            self.app.locate(name).unwrap_or_else(|| panic!("no {name} among {:?}", self.texts()));
        self.tap(place.centre());
    }

    /// Where a pit is, in pixels.
    fn pit(&self, pit: Pit) -> Vec2 {
        self.app.camera.current().project(hollow(pit).centre()) * self.app.viewport.pixels_per_point
    }

    #[track_caller]
    fn play(&mut self, mv: &str) {
        let mv: Move = mv.parse().unwrap();
        self.click(&format!("Pit {}", mv.number()));
        self.click(["Sow to the right", "Sow to the left"][mv.direction() as usize]);
    }

    /// Answers the oldest open request.
    #[track_caller]
    fn answer(&mut self) {
        let reply = self.requests.remove(0).answer(&mut Engine::new(), &Cancel::default());
        self.send(Input::Thought(reply.unwrap()));
    }

    /// Lets the animation run to its end, looking at every frame.
    fn watch(&mut self, mut look: impl FnMut(&mut Self)) -> Duration {
        for frames in 0..20_000 {
            if !self.app.is_animating() {
                return FRAME * frames;
            }
            look(self);
            self.send(Input::Tick(FRAME));
        }
        panic!("the animation does not end");
    }

    fn settle(&mut self) -> Duration {
        self.watch(|_| {})
    }

    fn moves(&self) -> Vec<String> {
        self.app.session().game().moves().iter().map(Move::to_string).collect()
    }

    fn turn(&self) -> Side {
        self.app.session().game().position().turn()
    }

    fn texts(&self) -> Vec<&str> {
        self.app.texts().collect()
    }

    fn shows(&self, words: &str) -> bool {
        self.app.texts().any(|text| text.contains(words))
    }

    fn focus(&self) -> &str {
        &self.app.focused().expect("something has the focus").name
    }
}
