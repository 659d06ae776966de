//! The game as a whole: which screen is up, and what each action does.

mod ambience;
mod frame;
mod keyboard;
mod pointer;
#[cfg(test)]
mod tests;
mod touch;

use glam::Vec2;
use oanquan_render::{Quality, Rect, Typesetter};

use ambience::Ambience;
pub use frame::Frame;
use pointer::Pointer;

use crate::action::Action;
use crate::camera::{Glide, Shot};
use crate::governor::Governor;
use crate::preferences::{Preferences, Setting};
use crate::referee::Referee;
use crate::screens::game::{self, BoardView, GameScreen};
use crate::screens::{Context, Sheet, home};
use crate::show::{Acting, Mood};
use crate::sound::Noise;
use crate::ui::{Page, Target, theme};
use crate::viewport::Viewport;
use crate::{Effect, Input, Launch, Opponent, Screen, Session, Speed, Start};

/// The whole game, without a platform.
pub struct App {
    preferences: Preferences,
    viewport: Viewport,
    game: GameScreen,
    at_home: bool,
    /// The open sheets, the top one last, each with the focus to give back when it closes.
    sheets: Vec<(Sheet, Option<Action>)>,
    typesetter: Typesetter,
    screen_page: Page,
    sheet_page: Page,
    /// All that can be pressed now.
    targets: Vec<Target>,
    glide: Glide,
    acting: Acting,
    ambience: Ambience,
    governor: Governor,
    pointer: Pointer,
    /// The fingers that are down, the first one first.
    fingers: Vec<(u64, Vec2)>,
    focus: Option<Action>,
    /// The focus is shown only to someone who is using the keys.
    shows_focus: bool,
    told_of_failed_save: bool,
    effects: Vec<Effect>,
}

impl App {
    /// The game as it starts. Send it an [`Input::Resize`] first.
    pub fn new(launch: Launch) -> Self {
        let preferences = Preferences::new(&launch);
        let terms = preferences.usual_terms();
        let has_game = !matches!(launch.start, Start::Saved);
        let at_home = launch.screen.map_or(!has_game, |screen| match screen {
            Screen::Home => true,
            Screen::Game => false,
            _ => !has_game,
        });
        let sheet = launch.screen.and_then(|screen| match screen {
            Screen::NewGame => Some(Sheet::NewGame(terms)),
            Screen::Rules => Some(Sheet::Rules),
            Screen::Settings => Some(Sheet::Settings),
            Screen::Animals => Some(Sheet::Animals),
            Screen::Home | Screen::Game => None,
        });
        let sheets = sheet.into_iter().chain(launch.notices.into_iter().rev().map(Sheet::Notice));
        let viewport = Viewport::new([1, 1], 1.0);
        Self {
            preferences,
            viewport,
            game: GameScreen::new(Referee::new(launch.saved, launch.start, terms, launch.seed)),
            at_home,
            sheets: sheets.map(|sheet| (sheet, None)).collect(),
            typesetter: theme::typesetter(),
            screen_page: Page::default(),
            sheet_page: Page::default(),
            targets: Vec::new(),
            glide: Glide::new(viewport),
            acting: Acting::default(),
            ambience: Ambience::default(),
            governor: Governor::new(Quality::Medium),
            pointer: Pointer::default(),
            fingers: Vec::new(),
            focus: None,
            shows_focus: false,
            told_of_failed_save: false,
            effects: Vec::new(),
        }
    }

    /// Takes one input, and returns what the shell must do about it.
    #[must_use = "saving and thinking are the shell's to do"]
    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        let resized = matches!(input, Input::Resize(..));
        let to_points = 1.0 / self.viewport.pixels_per_point;
        let was_over = self.game.shown_outcome().is_some();
        self.notice_activity(&input);
        match input {
            Input::Resize(pixels, scale_factor) => {
                self.viewport = Viewport::new(pixels, scale_factor)
            }
            Input::Tick(elapsed) => self.tick(elapsed.as_secs_f32()),
            Input::Press(position) => self.press(position * to_points),
            Input::Move(position) => self.slide(position * to_points),
            Input::Release(position) => self.release(position * to_points),
            Input::Leave => self.pointer = Pointer::default(),
            Input::Touch(id, touch, position) => self.touch(id, touch, position * to_points),
            Input::Zoom(factor) if self.is_at_board() => self.glide.zoom(factor),
            Input::Zoom(_) => {}
            Input::Adapter(quality) => self.governor = Governor::new(quality),
            Input::Key(key) => self.key(key),
            Input::Thought(reply) => self.game.hear(reply),
            Input::SaveFailed(cause) => self.tell_of_failed_save(&cause),
        }
        if !self.at_home {
            self.game.referee.prompt_computer();
        }
        self.arrange(resized);
        if !was_over {
            self.greet_result();
        }
        self.effects.extend(self.game.referee.take_effects());
        std::mem::take(&mut self.effects)
    }

    /// Whether the picture changes with time alone. Otherwise it changes only with input.
    pub fn is_animating(&self) -> bool {
        self.is_in_motion() || (self.quality() == Quality::High && self.ambience.is_breezy())
    }

    /// Whether anything moves but the leaves.
    fn is_in_motion(&self) -> bool {
        self.glide.is_moving()
            || self.acting.is_moving()
            || (self.is_at_board() && self.game.timeline.is_playing())
    }

    fn quality(&self) -> Quality {
        self.preferences.quality.unwrap_or(self.governor.quality())
    }

    /// The current game.
    pub const fn session(&self) -> &Session {
        self.game.session()
    }

    /// Where the control with this name is, in pixels, if it can be pressed now.
    pub fn locate(&self, name: &str) -> Option<Rect> {
        let Rect { min, max } = self.targets.iter().find(|target| target.name == name)?.rect;
        let scale = self.viewport.pixels_per_point;
        Some(Rect { min: min * scale, max: max * scale })
    }

    /// The texts of the top sheet, or of the screen, in reading order.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.top_page().texts()
    }

    fn top_page(&self) -> &Page {
        if self.sheets.is_empty() { &self.screen_page } else { &self.sheet_page }
    }

    /// Whether the game is in front, with neither a sheet nor its result over it.
    fn is_at_board(&self) -> bool {
        !self.at_home && self.sheets.is_empty() && self.game.shown_outcome().is_none()
    }

    fn board(&self) -> BoardView<'_> {
        BoardView { game: &self.game, camera: self.glide.camera() }
    }

    fn tick(&mut self, seconds: f32) {
        if self.preferences.quality.is_none() {
            self.governor.note_frame(seconds);
        }
        self.ambience.advance(seconds, self.is_in_motion());
        self.acting.advance(seconds);
        // The stones wait for the camera, and for whoever is reading a sheet.
        if self.is_at_board() && !self.glide.is_moving() && self.game.timeline.is_playing() {
            let Preferences { speed, board, .. } = self.preferences;
            let heard = self.game.timeline.advance(seconds * speed.rate(), board);
            // More at one instant would only be louder.
            heard.into_iter().take(4).for_each(|noise| self.sound(noise));
        }
        self.glide.advance(seconds);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Open(sheet) => self.sheets.push((sheet, self.focus.take())),
            Action::CloseSheet => self.focus = self.sheets.pop().and_then(|(_, focus)| focus),
            Action::GoHome => self.go_to(true),
            Action::Resume => self.go_to(false),
            Action::Begin(terms) => {
                self.effects.push(self.preferences.set_usual_terms(terms));
                self.game.begin(Session::on_terms(terms));
                self.go_to(false);
            }
            Action::Restart => {
                self.game.begin(self.session().restarted());
                self.go_to(false);
            }
            Action::Adjust(setting, steps) => {
                self.effects.push(self.preferences.adjust(setting, steps));
                if matches!(setting, Setting::Sound | Setting::Volume) {
                    self.effects.push(Effect::Hush);
                    self.sound(Noise::Capture);
                }
            }
            Action::ToggleView => self.glide.toggle_view(),
            Action::NewGame(action) => {
                if let Some((Sheet::NewGame(terms), _)) = self.sheets.last_mut() {
                    action.apply(terms);
                }
            }
            Action::Game(action) => self.game.act(action),
        }
    }

    fn go_to(&mut self, home: bool) {
        self.game.act(game::Action::Unpick);
        self.game.act(game::Action::Skip);
        self.sheets.clear();
        (self.at_home, self.focus) = (home, None);
    }

    /// Once only: the disk that refused one move will refuse the next.
    fn tell_of_failed_save(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.told_of_failed_save, true) {
            let notice =
                self.preferences.language.say_with("notice-not-saved", [("cause", cause.into())]);
            self.act(Action::Open(Sheet::Notice(notice)));
        }
    }

    /// Brings the pages, the camera, the targets and the focus up to date.
    fn arrange(&mut self, resized: bool) {
        let Preferences { language, speed, board, .. } = self.preferences;
        if speed == Speed::Instant && self.game.timeline.is_playing() {
            let heard = self.game.timeline.advance(speed.rate(), board);
            heard.last().into_iter().for_each(|&noise| self.sound(noise));
        }
        let has_figure = !self.at_home && self.session().opponent() != Opponent::Human;
        self.acting.feel(if has_figure { self.game.mood() } else { Mood::Calm });
        let context = Context {
            language,
            preferences: &self.preferences,
            is_usual_view: self.glide.is_usual_view(),
            at_home: self.at_home,
            format: self.viewport.format(),
            height: self.viewport.size.y,
            usual_terms: self.preferences.usual_terms(),
            session: self.game.session(),
        };
        let (view, shot) = match (self.at_home, self.game.shown_outcome()) {
            (true, _) => (home::view(context, self.game.referee.is_under_way()), Shot::Yard),
            (false, None) => (self.game.view(context), Shot::Play),
            (false, Some(_)) => (self.game.view(context), Shot::Count),
        };
        let mut first_focus = view.first_focus;
        self.screen_page.set(view.root, self.viewport.size, &mut self.typesetter);
        if let Some(view) = self.sheets.last().map(|(sheet, _)| sheet.view(context)) {
            first_focus = view.first_focus;
            self.sheet_page.set(view.root, self.viewport.size, &mut self.typesetter);
        }
        self.glide.aim(shot, board, self.screen_page.stage, self.viewport);
        if resized || speed == Speed::Instant {
            self.glide.finish();
            self.acting.finish();
        }

        self.targets = if self.is_at_board() { self.board().targets(language) } else { Vec::new() };
        self.targets.extend(self.top_page().targets.clone());
        if self.focused().is_none() {
            self.focus = Some(first_focus);
        }
    }

    fn focused(&self) -> Option<&Target> {
        self.targets.iter().find(|target| Some(&target.action) == self.focus.as_ref())
    }
}
