//! The open request to the computer.

use super::Effect;
use crate::play::{Answer, Query, Reply, Request};

/// Keeps one question open, and lets only its answer through.
pub(crate) struct Requests {
    open: Option<Request>,
    asked: u64,
    seed: u64,
}

impl Requests {
    pub(crate) const fn new(seed: u64) -> Self {
        Self { open: None, asked: 0, seed }
    }

    /// Makes this the open question, unless it already is.
    pub(crate) fn want(&mut self, wanted: Option<Query<'_>>) -> Vec<Effect> {
        if self.open.as_ref().map(Request::query) == wanted {
            return Vec::new();
        }
        let stop = self.forget();
        self.asked += u64::from(wanted.is_some());
        let (id, seed) = (self.asked, self.seed.wrapping_add(self.asked));
        self.open = wanted.map(|query| Request::new(id, query, seed));
        stop.into_iter().chain(self.open.clone().map(Effect::Think)).collect()
    }

    pub(crate) fn forget(&mut self) -> Option<Effect> {
        self.open.take().map(|_| Effect::StopThinking)
    }

    pub(crate) fn accept(&mut self, reply: &Reply) -> Option<Answer> {
        self.open.take_if(|open| open.id == reply.id).map(|_| reply.answer)
    }
}
