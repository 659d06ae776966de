//! The thread that the computer thinks on, so that the window never waits for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};

use oanquan_engine::Cancel;

use super::engine::DesktopEngine;
use crate::play::{Reply, Request};
use crate::shell::{Failure, Input};

/// An engine that panics is replaced, and the new one is asked once more.
fn answer<E>(
    engine: &mut E,
    new_engine: impl Fn() -> E,
    ask: impl Fn(&mut E) -> Option<Reply>,
) -> Option<Input> {
    for _ in 0..2 {
        match catch_unwind(AssertUnwindSafe(|| ask(engine))) {
            Ok(reply) => return reply.map(Input::Thought),
            Err(_) => *engine = new_engine(),
        }
    }
    Some(Input::Failed(Failure::Thinking))
}

pub(super) struct Thinker {
    requests: Sender<(Request, Cancel)>,
    current: Cancel,
}

impl Thinker {
    pub(super) fn new(deliver: impl Fn(Input) + Send + 'static) -> Self {
        let (requests, inbox) = channel::<(Request, Cancel)>();
        std::thread::spawn(move || {
            let mut engine = DesktopEngine::new();
            let replies = inbox.iter().filter_map(|(request, cancel)| {
                answer(&mut engine, DesktopEngine::new, |it| it.answer(&request, &cancel))
            });
            replies.for_each(deliver);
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
    use super::*;
    use crate::play::Answer;

    #[test]
    fn an_engine_that_panics_is_replaced_and_a_second_panic_is_told() {
        let reply = Reply { id: 1, answer: Answer::Analysis([None; _]) };
        let ask = |is_sound: &mut bool| {
            assert!(*is_sound, "a broken engine");
            Some(reply)
        };
        assert_eq!(answer(&mut false, || true, ask), Some(Input::Thought(reply)));
        assert_eq!(answer(&mut false, || false, ask), Some(Input::Failed(Failure::Thinking)));
    }
}
