//! The searches that run for the position on a board, and their answers.

use std::time::Duration;

use crate::kit::prelude::*;

/// `A` is a move of the game.
pub(crate) struct Searches<A> {
    pub hint: Option<A>,
    pub draw_declined: bool,
    pub considering_draw: Option<Job<bool>>,
    hinting: Option<Job<Option<A>>>,
    /// The search for the computer's move, and the time before which it is not played.
    thinking: Option<Job<Option<A>>>,
    not_before: Duration,
}

impl<A> Default for Searches<A> {
    fn default() -> Self {
        Self {
            hint: None,
            draw_declined: false,
            considering_draw: None,
            hinting: None,
            thinking: None,
            not_before: Duration::ZERO,
        }
    }
}

impl<A: Send + 'static> Searches<A> {
    pub(crate) fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }

    /// Starts `search`, unless the hint is known or on its way.
    pub(crate) fn ask_for_hint(&mut self, search: impl FnOnce() -> Job<Option<A>>) {
        if self.hint.is_none() {
            self.hinting.get_or_insert_with(search);
        }
    }

    /// The result of the search for a hint, once it has ended.
    pub(crate) fn take_hint(&mut self) -> Option<Option<A>> {
        Job::finish(&mut self.hinting)
    }

    /// The computer's move, once `search` has found it and `pause` has passed since the first call.
    pub(crate) fn take_move(
        &mut self,
        (now, pause): (Duration, Duration),
        wake: &Wake,
        search: impl FnOnce() -> Job<Option<A>>,
    ) -> Option<A> {
        if self.thinking.is_none() {
            (self.thinking, self.not_before) = (Some(search()), now + pause);
        }
        if now < self.not_before {
            wake.after((self.not_before - now).as_millis() as u64);
            return None;
        }
        Job::finish(&mut self.thinking).flatten()
    }
}
