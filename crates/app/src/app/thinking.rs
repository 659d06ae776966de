//! What the computer is asked to think about, and who gets its answer.

use oanquan_engine::Stakes;
use oanquan_rules::{Game, Rules};

use super::App;
use crate::play::{Answer, Query, Question, Reply};
use crate::screens::Action;

const MOST_FORECASTS: usize = 64;

impl App {
    fn rules_to_forecast(&self) -> Option<Rules> {
        let rules = self.navigator.top_sheet()?.sheet.rules_to_forecast(self.context())?;
        self.forecasts.iter().all(|&(known, _)| known != rules).then_some(rules)
    }

    /// A forecast is quick and is being waited for, so it goes before whatever the table wants.
    pub(super) fn ask(&mut self) {
        let effects = match self.rules_to_forecast().map(Game::new) {
            Some(game) => {
                self.requests.want(Some(Query::Two(&game, Question::Forecast, Stakes::default())))
            }
            None => {
                let query = self.navigator.table().query();
                self.requests.want(query.filter(|_| !self.navigator.shows_home()))
            }
        };
        self.effects.extend(effects);
    }

    /// A game would wait for ever, so it is left for the home screen. To go on with it asks again.
    pub(super) fn give_up_thinking(&mut self) {
        if self.navigator.is_in_game()
            && self.navigator.is_at_table()
            && !self.navigator.is_visiting()
        {
            self.act(Action::GoHome);
        }
        self.tell("notice-not-thought", "");
    }

    pub(super) fn take_reply(&mut self, reply: &Reply) {
        match (self.requests.accept(reply), self.rules_to_forecast()) {
            (Some(Answer::Forecast(forecast)), Some(rules)) => {
                self.forecasts.drain(..self.forecasts.len().saturating_sub(MOST_FORECASTS));
                self.forecasts.push((rules, forecast));
            }
            (Some(answer), _) => self.navigator.table_mut().take_answer(answer),
            (None, _) => {}
        }
    }
}
