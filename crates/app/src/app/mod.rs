//! The game as a whole: what is on the table, and what lies over it.

mod access;
mod actions;
mod ambience;
mod arrange;
mod backup;
mod celebration;
mod company;
mod copying;
mod field_access;
mod focus;
mod frame;
mod governor;
mod keyboard;
mod letters;
mod navigator;
mod news;
mod opening;
mod packs;
mod pointer;
mod ring;
mod second_tap;
#[cfg(test)]
mod tests;
mod thinking;
mod touch;
mod typing;

use oanquan_engine::Forecast;
use oanquan_render::{Quality, Rect, Typesetter};
use oanquan_rules::Rules;

use ambience::Ambience;
use backup::Transfer;
use celebration::Celebration;
use focus::Focus;
use governor::Governor;
use navigator::{Navigator, Table};
use pointer::Pointer;
use second_tap::Taps;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use typing::OpenField;

use crate::content::fonts;
use crate::play::{AnySession, Day, Filed, RingSession, Session};
use crate::player::{KeptPacks, Preferences};
use crate::screens::animals::Animals;
use crate::screens::editor::Editor;
use crate::screens::game::GameScreen;
use crate::screens::ladder::Ladder;
use crate::screens::lessons::Lessons;
use crate::screens::new_game::NewGame;
use crate::screens::notice::Notice;
use crate::screens::past_games::PastGames;
use crate::screens::puzzles::Puzzles;
use crate::screens::review::ReviewScreen;
use crate::screens::ring::{RingMoves, RingScreen};
use crate::screens::rules::{RulesSheet, Tab};
use crate::screens::settings::Settings;
use crate::screens::{Action, Copied};
use crate::shell::{Effect, Input, Launch, Requests, Screen, Start, take_saves};
use crate::table::{BoardView, CameraRig, FigureAnimation};
use crate::text::Language;
use crate::ui::{Id, Target, Viewport};

/// The whole game, without a platform.
pub struct App {
    preferences: Preferences,
    packs: KeptPacks,
    viewport: Viewport,
    today: Option<Day>,
    /// The page's, for links.
    address: Option<String>,
    navigator: Navigator,
    requests: Requests,
    /// The latest is last.
    forecasts: Vec<(Rules, Forecast)>,
    /// What lots are drawn by.
    luck: u64,
    typesetter: Typesetter,
    /// All that can be pressed now.
    targets: Vec<Target>,
    /// What each control of the top page does.
    actions: Vec<(Id, Action)>,
    focus: Focus,
    pointer: Pointer,
    taps: Taps,
    camera: CameraRig,
    /// By their places round the table.
    figures: [Option<FigureAnimation>; 4],
    celebration: Celebration,
    ambience: Ambience,
    governor: Governor,
    /// Whether the picture is drawn with no adapter, and so with no yard.
    is_flat: bool,
    /// What the last action copied, if it did.
    copied: Option<Copied>,
    told_of_failed_save: bool,
    transfer: Option<Transfer>,
    effects: Vec<Effect>,
}

impl App {
    /// The game as it starts. Send it an [`Input::Resize`] first.
    pub fn new(mut launch: Launch) -> Self {
        if let Start::New(session) = &mut launch.start {
            *session = session.clone().dated(launch.today);
        }
        let at_home = match launch.screen {
            Some(Screen::Home) => true,
            Some(Screen::Game) => false,
            _ => matches!(launch.start, Start::Saved),
        };
        let viewport = Viewport::new([1, 1], 1.0);
        launch.notices.extend(launch.welcome());
        let preferences = launch.preferences();
        let (referee, ring) = launch.referees(&preferences);
        let latest = if launch.starts_in_ring(&ring) { Table::Ring } else { Table::ForTwo };
        let (game, ring) = (GameScreen::new(referee), RingScreen::new(ring));
        let mut app = Self {
            viewport,
            today: launch.today,
            navigator: Navigator::new(game, ring, latest, at_home),
            preferences,
            packs: KeptPacks::new(launch.packs),
            forecasts: Vec::new(),
            luck: launch.seed,
            address: launch.address,
            requests: Requests::new(launch.seed),
            typesetter: fonts::typesetter(),
            targets: Vec::new(),
            actions: Vec::new(),
            focus: Focus::default(),
            pointer: Pointer::default(),
            taps: Taps::default(),
            camera: CameraRig::new(viewport),
            figures: Default::default(),
            celebration: Celebration::OVER,
            ambience: Ambience::default(),
            governor: Governor::new(),
            is_flat: false,
            copied: None,
            told_of_failed_save: false,
            transfer: None,
            effects: Vec::new(),
        };
        if let Some(action) = launch.screen.and_then(|screen| app.way_to(screen)) {
            app.act(action);
        }
        if let Some(pack) = &launch.pack {
            app.open_pack(pack, &launch.pack_file_name);
        }
        for notice in launch.notices.into_iter().rev() {
            app.act(Notice(notice).open());
        }
        app
    }

    fn way_to(&self, screen: Screen) -> Option<Action> {
        Some(match screen {
            Screen::Home | Screen::Game => return None,
            Screen::Review if let Some(ring) = self.navigator.table().played().ring() => {
                RingMoves::of(ring.clone())
            }
            Screen::Review if self.navigator.game.referee.has_game() => {
                ReviewScreen::or_rounds(self.session().clone())
            }
            Screen::Review | Screen::Games => Action::open(|_| PastGames::default()),
            Screen::Editor => Action::visit(Editor::new),
            Screen::NewGame => Action::open(NewGame::new),
            Screen::Rules => RulesSheet::open(Tab::HowToPlay),
            Screen::Settings => Action::open(|_| Settings),
            Screen::Animals => Action::open(|_| Animals),
            Screen::Ladder => Action::open(|_| Ladder),
            Screen::Lessons => Action::open(|_| Lessons),
            Screen::Puzzles => Action::open(|_| Puzzles),
        })
    }

    /// Takes one input, and returns what the shell must do about it.
    #[must_use = "saving and thinking are the shell's to do"]
    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        let resized = matches!(input, Input::Resize(..));
        let to_points = 1.0 / self.viewport.pixels_per_point;
        let was_over = self.shown_results();
        self.notice_activity(&input);
        match input {
            Input::Resize(pixels, scale_factor) => {
                self.viewport = Viewport::new(pixels, scale_factor)
            }
            Input::Tick(elapsed) => self.tick(elapsed.as_secs_f32()),
            Input::Press(position) => self.press(position * to_points),
            Input::Move(position) => self.slide(position * to_points),
            Input::Release(position) => self.release(position * to_points),
            Input::Leave => self.pointer.lift(),
            Input::Touch(id, touch, position) => self.touch(id, touch, position * to_points),
            Input::Zoom(factor) if self.navigator.is_at_board() => self.camera.zoom(factor),
            Input::Zoom(_) => {}
            Input::Wheel(lines) => self.turn_wheel(lines),
            Input::Adapter(quality) => self.meet_adapter(quality),
            Input::NoAdapter => self.is_flat = true,
            Input::Key(key) => self.key(key),
            Input::HeldKey(key) => self.held_key(key),
            Input::Edit(edit) => self.edit(edit),
            Input::Opened(bytes) | Input::OpenedFile { bytes, .. } if self.awaits_paste() => {
                self.paste(&bytes)
            }
            Input::Thought(reply) => self.take_reply(&reply),
            Input::SaveFailed(cause) => self.tell_of_failed_save(&cause),
            Input::Today(day) => self.today = Some(day),
            Input::PastGames(ref records) => {
                self.navigator.deliver(&input);
                self.go_on_with_transfer(records);
            }
            Input::Clock(now) => {
                self.taps.now = Some(now);
                return Vec::new();
            }
            Input::Opened(bytes) => self.open(&bytes, ""),
            Input::OpenedFile { name, bytes } => self.open(&bytes, &name),
            Input::Packs(packs) => self.packs = KeptPacks::new(packs),
            Input::Progress(profile) => {
                self.preferences.merge(&profile);
                self.rename_seats();
            }
            Input::UnderWay(for_two, rings) => self.take_stored(&for_two, &rings),
            Input::Back => self.go_back(),
            Input::PrefersReducedMotion(is_on) => self.preferences.follow_system_motion(is_on),
            Input::Failed(failure) => self.tell_of(failure),
        }
        for achievement in self.navigator.table_mut().take_achievements() {
            self.preferences
                .record(achievement.owner().unwrap_or(self.preferences.player()), achievement);
        }
        if let Some((rules, setup)) = self.navigator.table_mut().take_edited_board() {
            self.preferences.keep_edited_board(rules, setup);
        }
        self.save();
        self.follow_host();
        self.show_instant_turn();
        self.ask();
        if !self.navigator.shows_home() {
            self.greet_results(was_over);
        }
        self.arrange(resized);
        std::mem::take(&mut self.effects)
    }

    fn save(&mut self) {
        let Navigator { game, ring, .. } = &mut self.navigator;
        self.effects.extend(take_saves(
            &mut game.referee,
            &mut ring.referee,
            &mut self.preferences,
        ));
    }

    /// A game is played with the settings of whoever began it, and all else with the player's.
    fn follow_host(&mut self) {
        let host = self.navigator.current_game().map(AnySession::host);
        self.preferences.use_settings_of(host.unwrap_or(self.preferences.player()));
    }

    fn take_stored(&mut self, for_two: &[Session], rings: &[RingSession]) {
        if self.navigator.game.referee.take_stored(for_two) {
            self.show_change_of_game();
        }
        self.take_stored_ring_games(rings);
        self.rename_seats();
    }

    fn rename_seats(&mut self) {
        let people = self.preferences.profile().people();
        self.navigator.game.referee.rename(&people);
        self.navigator.ring.referee.rename(&people);
    }

    /// Whether the picture changes with time alone. Otherwise it changes only with input.
    pub fn is_animating(&self) -> bool {
        self.is_in_motion()
            || self.figures.iter().flatten().any(FigureAnimation::is_moving)
            || self.celebration != Celebration::OVER
            || self.pointer.is_coasting()
            || self.has_breeze() && self.ambience.is_breezy()
    }

    fn has_breeze(&self) -> bool {
        self.quality() == Quality::High && !self.is_flat && !self.preferences.reduced_motion
    }

    fn is_sowing(&self) -> bool {
        self.navigator.is_at_board() && self.navigator.table().tabletop().timeline.is_playing()
    }

    /// Whether anything moves that keeps the breeze up.
    fn is_in_motion(&self) -> bool {
        self.camera.is_moving()
            || self.is_sowing()
            || self.navigator.top_sheet().is_some_and(|top| top.sheet.is_animating())
    }

    fn quality(&self) -> Quality {
        self.preferences.quality.unwrap_or(self.governor.quality())
    }

    /// The language that the player reads.
    pub const fn language(&self) -> Language {
        self.preferences.language
    }

    /// The game for two that is at the table, or was last. In a match it is the latest round.
    pub const fn session(&self) -> &Session {
        self.navigator.game.referee.session()
    }

    /// Whether the player has come far enough to mind if all that is stored were lost.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn has_much_to_lose(&self) -> bool {
        let (progress, session) = (self.preferences.progress(), self.session());
        session.is_over()
            || self.ring_session().is_some_and(|ring| ring.game().is_over())
            || session.post().is_some()
            || progress.puzzles_solved() > 0
            || crate::content::lessons::ALL.iter().any(|lesson| progress.has_learnt(lesson))
    }

    /// Where the control with this name is, in pixels, if it can be pressed now.
    pub fn locate(&self, name: &str) -> Option<Rect> {
        let Rect { min, max } = self.targets.iter().find(|target| target.name == name)?.seen()?;
        let scale = self.viewport.pixels_per_point;
        Some(Rect { min: min * scale, max: max * scale })
    }

    /// The texts of the top sheet, or of the screen, in reading order.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.navigator.top_page().texts()
    }

    fn board(&self) -> BoardView<'_> {
        BoardView { activity: self.navigator.table(), camera: self.camera.current() }
    }

    fn tick(&mut self, seconds: f32) {
        self.time_frame(seconds);
        self.ambience.advance(seconds, self.is_in_motion(), self.is_sowing());
        self.celebrate(seconds);
        for figure in self.figures.iter_mut().flatten() {
            figure.advance(seconds);
        }
        self.coast(seconds);
        if let Some(top) = self.navigator.top_sheet_mut() {
            top.sheet.advance(seconds);
        }
        // The stones wait for the camera, and for whoever is reading a sheet.
        if self.navigator.is_at_board() && !self.camera.is_moving() {
            let Preferences { speed, board, .. } = self.preferences;
            let timeline = &mut self.navigator.table_mut().tabletop_mut().timeline;
            let heard = if timeline.is_playing() {
                timeline.advance(seconds * timeline.speed(speed).rate(), board)
            } else {
                Vec::new()
            };
            // More at one instant would only be louder.
            heard.into_iter().take(4).for_each(|noise| self.sound(noise));
        }
        self.camera.advance(seconds);
    }
}
