//! The thread that the computer thinks on, so that the window never waits for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};

use oanquan_engine::Cancel;

use super::engine::DesktopEngine;
use crate::play::{Reply, Request};
use crate::shell::{Failure, Input};

const TRIES: usize = 2;

pub(super) struct Thinker {
    requests: Sender<(Request, Cancel)>,
    current: Cancel,
}

impl Thinker {
    /// Each request that is not cancelled ends in a thought or a failure.
    pub(super) fn new(deliver: impl Fn(Input) + Send + 'static) -> Self {
        Self::with(DesktopEngine::new, DesktopEngine::answer, deliver)
    }

    fn with<E: 'static>(
        new_engine: fn() -> E,
        answer: fn(&mut E, &Request, &Cancel) -> Option<Reply>,
        deliver: impl Fn(Input) + Send + 'static,
    ) -> Self {
        let (requests, inbox) = channel::<(Request, Cancel)>();
        std::thread::spawn(move || {
            let mut kept = None;
            for (request, cancel) in inbox {
                // An engine that panics is not put back, so the next try has a new one.
                let mut attempt = || {
                    let mut engine = kept.take().unwrap_or_else(new_engine);
                    let reply = answer(&mut engine, &request, &cancel);
                    kept = Some(engine);
                    reply
                };
                match (0..TRIES).find_map(|_| catch_unwind(AssertUnwindSafe(&mut attempt)).ok()) {
                    Some(Some(reply)) => deliver(Input::Thought(reply)),
                    _ if cancel.is_cancelled() => {}
                    _ => deliver(Input::Failed(Failure::Thinking)),
                }
            }
        });
        Self { requests, current: Cancel::default() }
    }

    pub(super) fn think(&mut self, request: Request) {
        self.stop();
        self.current = Cancel::default();
        // The thread ends only when this sender is dropped.
        self.requests.send((request, self.current.clone())).ok();
    }

    pub(super) fn stop(&self) {
        self.current.cancel();
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop();
    }
}

#[cfg(test)]
mod tests {
    use oanquan_rules::{Game, Rules};

    use super::*;
    use crate::play::{Answer, Query, Question};

    #[test]
    fn a_panic_is_tried_again_with_a_new_engine_and_then_reported() {
        // This engine counts its requests, and dies of the one whose seed is at most that count.
        let answer = |asked: &mut u64, request: &Request, _: &Cancel| {
            *asked += 1;
            assert!(*asked < request.seed, "the engine dies");
            Some(Reply { id: request.id, answer: Answer::Swap })
        };
        let (post, news) = channel();
        let mut thinker = Thinker::with(|| 0, answer, move |input| post.send(input).unwrap());
        let thought = |id| Input::Thought(Reply { id, answer: Answer::Swap });
        let failed = Input::Failed(Failure::Thinking);
        for (id, seed, expected) in
            [(1, 2, thought(1)), (2, 2, thought(2)), (3, 1, failed), (4, 2, thought(4))]
        {
            let (game, stakes) = (Game::new(Rules::STANDARD), Default::default());
            thinker.think(Request::new(id, Query::Two(&game, Question::Hint, stakes), seed));
            assert_eq!(news.recv().unwrap(), expected);
        }
    }
}
