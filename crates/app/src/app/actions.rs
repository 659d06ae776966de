//! What each action does.

use super::App;
use super::navigator::Table;
use crate::content::ladder::MOST_STARS;
use crate::play::{Filed, GameId, Referee, Session};
use crate::player::Setting;
use crate::screens::game::GameScreen;
use crate::screens::new_game::NewGame;
use crate::screens::{Action, Command};
use crate::shell::Effect;
use crate::sound::Noise;
use crate::ui::Id;

impl App {
    /// What the control with this id does, on the top page or on the board.
    pub(super) fn action_of(&self, id: Id) -> Option<Action> {
        match self.actions.iter().find(|(known, _)| *known == id) {
            Some((_, action)) => Some(action.clone()),
            None if self.navigator.is_at_board() => self.board().action(id).map(Action::Board),
            None => None,
        }
    }

    pub(super) fn activate(&mut self, id: Id) {
        if let Some(action) = self.action_of(id) {
            self.act(action);
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        (self.copied, self.luck) = (None, self.luck.wrapping_add(1));
        if self.would_cost_stars(&action) {
            return self.act(GameScreen::ask_before_help(action, self.context()));
        }
        match action {
            Action::Send(deliver) => {
                if let Some(answer) = deliver(self.navigator.front_mut()) {
                    self.act(answer);
                }
            }
            Action::Several(actions) => {
                for action in actions {
                    self.act(action);
                }
            }
            Action::Focus(id) => self.focus.id = Some(id),

            Action::Open(make) => {
                let sheet = make(self.context());
                self.effects.extend(sheet.first_effect());
                self.navigator.open(sheet, self.focus.id.take());
            }
            Action::CloseSheet => self.focus.id = self.navigator.close_sheet(),
            Action::Visit(make) => {
                let screen = make(self.context());
                self.navigator.visit(screen, self.focus.id.take());
            }
            Action::GoOnTo(make) => {
                let screen = make(self.context());
                if !self.navigator.has_sheet() {
                    self.navigator.leave();
                }
                // With no focus kept, the list opens again at what is next, not at what was first.
                self.focus.id = None;
                self.navigator.visit(screen, None);
            }
            Action::Leave if self.navigator.table().has_step_back() => {
                self.navigator.table_mut().step_back()
            }
            Action::Leave if self.navigator.is_visiting() => self.focus.id = self.navigator.leave(),
            Action::Leave => {}
            Action::GoHome => self.go_home(),
            Action::Resume => self.go_to_table(Table::ForTwo),
            Action::ResumeAt(moves) => {
                self.navigator.game.go_to(moves);
                self.go_to_table(Table::ForTwo);
            }
            Action::Begin(make) => {
                let session = make(self.context()).dated(self.today);
                let session = session.named_after(&self.preferences.profile().people());
                self.change_game(|referee| referee.begin(session));
            }
            Action::TakeUp(id) => self.change_game(|referee| _ = referee.take_up(id)),
            Action::BringBack(game) => self.change_game(|it| it.bring_back(Session::clone(&game))),
            Action::PutAway(id) => self.put_away(id),
            Action::TakeLetter(letter, person) => self.take_letter(&letter, person),
            Action::Ring(action) => self.act_in_ring(action),

            Action::Board(action) => self.navigator.table_mut().handle(action),
            Action::Command(command) => self.navigator.table_mut().command(command),
            Action::AcceptHelp => self.navigator.game.referee.note_help(),
            Action::ToggleView => self.camera.toggle_view(),

            Action::Adjust(setting, steps) => self.adjust(setting, steps),
            Action::SetPlace(place) => self.preferences.set_place(place),
            Action::SetLanguage(language) => self.preferences.set_language(language),
            Action::SetRules(rules) => {
                self.preferences.set_usual_rules(rules);
                if let Some(new_game) = self.navigator.sheet_mut::<NewGame>() {
                    new_game.follow_usual_rules();
                }
            }
            Action::SetUsual(agreement) => self.preferences.set_usual(agreement),
            Action::Change(change) => {
                self.preferences.change(change);
                self.rename_seats();
            }

            Action::Copy(what) => self.copy(what),
            Action::SaveBackup => self.save_backup(),
            Action::Effect(effect) => self.effects.push(effect),
        }
    }

    /// Whether this is the first help in a game that could still win the player a star for having none.
    fn would_cost_stars(&self, action: &Action) -> bool {
        let (session, is_in_front) =
            (self.session(), !self.navigator.is_visiting() && !self.navigator.is_in(Table::Ring));
        let is_help = match *action {
            Action::Command(Command::Hint) => {
                is_in_front && session.awaits_person() && !session.is_strict()
            }
            Action::Command(Command::Undo) => is_in_front && session.undo_point().is_some(),
            Action::ResumeAt(moves) => {
                moves < session.game().moves().len() && session.allows_undo()
            }
            _ => false,
        };
        let has_more_to_win = |rung| {
            let person = session.seats()[session.seats().own_side()].person();
            self.preferences.profile().progress(person.unwrap_or_default()).stars(rung) < MOST_STARS
        };
        is_help
            && !session.is_over()
            && !session.was_helped()
            && session.rung_at_stake().is_some_and(has_more_to_win)
    }

    /// Goes to the game that the referee has at the table after this.
    fn change_game(&mut self, change: impl FnOnce(&mut Referee)) {
        self.effects.extend(self.requests.forget());
        change(&mut self.navigator.game.referee);
        self.rename_seats();
        self.navigator.game.show_afresh();
        self.go_to_table(Table::ForTwo);
    }

    fn put_away(&mut self, id: Option<GameId>) {
        let referee = &mut self.navigator.game.referee;
        let had_game = referee.has_game();
        if let Some(post) = referee.put_away(id, self.preferences.usual()).and_then(|it| it.post())
        {
            self.preferences.close(post.game);
        }
        if had_game != referee.has_game() {
            self.show_change_of_game();
        }
    }

    /// Whoever was at a game that has been put away goes home.
    pub(super) fn show_change_of_game(&mut self) {
        self.navigator.game.show_afresh();
        if self.navigator.is_in(Table::ForTwo) && !self.navigator.game.referee.has_game() {
            self.go_home();
        }
    }

    pub(super) fn go_home(&mut self) {
        self.navigator.close_all(None);
        self.focus.id = None;
    }

    pub(super) fn go_to_table(&mut self, table: Table) {
        self.navigator.close_all(Some(table));
        self.focus.id = None;
    }

    fn adjust(&mut self, setting: Setting, steps: isize) {
        self.preferences.adjust(setting, steps);
        if matches!(setting, Setting::Sound | Setting::Volume) {
            self.effects.push(Effect::Hush);
            self.sound(Noise::Capture);
        }
    }
}
