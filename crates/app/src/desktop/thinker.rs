//! The thread that the computer thinks on, so that the window never waits for it.

use std::sync::mpsc::{Sender, channel};

use oanquan_engine::Cancel;

use super::engine::DesktopEngine;
use crate::play::{Reply, Request};

pub(super) struct Thinker {
    requests: Sender<(Request, Cancel)>,
    current: Cancel,
}

impl Thinker {
    pub(super) fn new(deliver: impl Fn(Reply) + Send + 'static) -> Self {
        let (requests, inbox) = channel::<(Request, Cancel)>();
        std::thread::spawn(move || {
            let mut engine = DesktopEngine::new();
            let replies =
                inbox.iter().filter_map(|(request, cancel)| engine.answer(&request, &cancel));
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
