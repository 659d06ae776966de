//! Every flow, through the app's own inputs and with no window.

mod controls;
mod faults;
mod flows;
mod layout;
mod monkey;
mod showing;
mod surroundings;
mod words;

use std::time::Duration;

use glam::Vec2;
use oanquan_engine::{Cancel, Engine};
use oanquan_rules::{Move, Pit, Record, Side};

use crate::show::hollow;
use crate::sound::Noise;
use crate::{App, Effect, Input, Key, Launch, Request, Session, Start};

const WIDE: [u32; 2] = [1280, 720];
const UPRIGHT: [u32; 2] = [390, 844];
const FRAME: Duration = Duration::from_millis(35);

/// A shell that only takes notes. The computer answers when the test says so.
struct Table {
    app: App,
    requests: Vec<Request>,
    stops: usize,
    saved: Option<String>,
    archive: Vec<String>,
    profile: Option<String>,
    heard: Vec<Noise>,
}

fn session(record: &str) -> Session {
    Session::from_record(record.parse::<Record>().unwrap()).unwrap()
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
        };
        table.send(Input::Resize(size, 1.0));
        table
    }

    fn at(record: &str, size: [u32; 2]) -> Self {
        Self::launched(Launch { start: Start::Opened(session(record)), ..Launch::default() }, size)
    }

    fn send(&mut self, input: Input) {
        for effect in self.app.update(input) {
            match effect {
                Effect::Think(request) => self.requests.push(request),
                Effect::StopThinking => self.stops += 1,
                Effect::SaveGame(record) => self.saved = Some(record),
                Effect::ArchiveGame(record) => self.archive.push(record),
                Effect::SaveProfile(profile) => self.profile = Some(profile),
                Effect::Play(sound) => self.heard.push(sound.noise),
                Effect::Hush => {}
            }
        }
    }

    fn keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        keys.into_iter().for_each(|key| self.send(Input::Key(key)));
    }

    fn tap(&mut self, position: Vec2) {
        self.send(Input::Press(position));
        self.send(Input::Release(position));
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        let place =
            self.app.locate(name).unwrap_or_else(|| panic!("no {name} among {:?}", self.texts()));
        self.tap(place.centre());
    }

    /// Where a pit is, in pixels.
    fn pit(&self, pit: Pit) -> Vec2 {
        self.app.glide.camera().project(hollow(pit).centre()) * self.app.viewport.pixels_per_point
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
