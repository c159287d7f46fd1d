//! Short messages to the player that leave the game running.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::text::{Language, Phrase};
use super::wake::Wake;
use crate::kit::clock::Now;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .init_resource::<Notices>()
        .add_systems(Update, queue_notices.in_set(super::GameSystems::Present));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Done(Phrase),
    Problem(Phrase),
}

impl Notice {
    pub(crate) fn problem(phrase: impl Into<Phrase>) -> Self {
        Self::Problem(phrase.into())
    }

    pub(crate) fn done(phrase: impl Into<Phrase>) -> Self {
        Self::Done(phrase.into())
    }

    fn stay(&self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Done(_)) { 3 } else { 10 })
    }
}

/// The notices not yet read. The first one is on screen.
#[derive(Resource, Default)]
pub(super) struct Notices {
    queue: VecDeque<Notice>,
    shown_since: Option<Duration>,
}

impl Notices {
    const MOST: usize = 8;

    /// The notice to show. Its time starts here, so none expires while no screen is open.
    pub(super) fn show(&mut self, now: Duration) -> Option<&Notice> {
        let notice = self.queue.front()?;
        self.shown_since.get_or_insert(now);
        Some(notice)
    }

    pub(super) fn dismiss(&mut self) {
        self.queue.pop_front();
        self.shown_since = None;
    }
}

fn queue_notices(
    mut new: MessageReader<Notice>,
    mut notices: ResMut<Notices>,
    time: Res<Time<Now>>,
    wake: Res<Wake>,
) {
    for notice in new.read() {
        if let Notice::Problem(problem) = notice {
            warn!("{}", Language::English.say(problem));
        }
        // A problem that has been seen gives way; one from start-up waits its turn.
        if notices.shown_since.is_some() {
            notices.dismiss();
        }
        if !notices.queue.contains(notice) && notices.queue.len() < Notices::MOST {
            notices.queue.push_back(notice.clone());
        }
    }
    if let (Some(notice), Some(since)) = (notices.queue.front(), notices.shown_since) {
        match (since + notice.stay()).checked_sub(time.elapsed()) {
            Some(left) => wake.after(left.as_millis() as u64),
            None => notices.dismiss(),
        }
    }
}
