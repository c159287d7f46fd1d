//! Zooming and panning a board that is too small to touch.

use bevy::prelude::*;

/// With fewer layout units than this to a board unit, a board can be zoomed.
pub(super) const COMFORTABLE: f32 = 0.8;
/// With fewer than this, a tap zooms in, because it could not be trusted to hit.
const TOO_SMALL: f32 = 0.5;
const LARGEST: f32 = 1.3;
/// How quickly what is shown catches up with what is wanted.
const EASING: f32 = 14.0;

/// A part of the board.
#[derive(Reflect, Clone, Copy, Default, PartialEq)]
pub(super) struct Part {
    /// Layout units to a board unit. It is never less than what shows the whole board.
    pub scale: f32,
    pub centre: Vec2,
}

#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(super) struct Zoom {
    /// `None` is the whole board, whatever the window's size.
    wanted: Option<Part>,
    shown: Part,
    /// The scale that shows the whole board. A bare board has 0, and never zooms.
    whole: f32,
    /// It came from a tap, and ends with the move.
    is_for_one_move: bool,
    /// The fingers on the board, and where they are in the layout, with y up.
    fingers: Vec<(Option<u64>, Vec2)>,
}

impl Zoom {
    pub(super) fn is_possible(&self) -> bool {
        self.whole > 0.0 && self.whole < COMFORTABLE
    }

    pub(super) fn is_in(&self) -> bool {
        self.is_possible() && self.wanted.is_some_and(|part| part.scale > self.whole)
    }

    pub(super) fn is_too_small(&self) -> bool {
        self.is_possible() && self.whole < TOO_SMALL && !self.is_in()
    }

    pub(super) fn go_in(&mut self, centre: Vec2, is_for_one_move: bool) {
        self.wanted = Some(Part { scale: COMFORTABLE.max(self.whole * 1.5), centre });
        self.is_for_one_move = is_for_one_move;
    }

    pub(super) fn go_out(&mut self) {
        self.wanted = None;
    }

    pub(super) fn end_move(&mut self) {
        self.wanted.take_if(|_| self.is_for_one_move);
    }

    pub(super) fn press(&mut self, finger: Option<u64>, at: Vec2) {
        self.release(finger);
        self.fingers.push((finger, at));
    }

    pub(super) fn release(&mut self, finger: Option<u64>) {
        self.fingers.retain(|it| it.0 != finger);
    }

    /// One finger pans, and two also zoom. `at` is from the middle of the board's place.
    pub(super) fn drag(&mut self, finger: Option<u64>, at: Vec2) {
        let Some(index) = self.fingers.iter().position(|it| it.0 == finger) else { return };
        let from = std::mem::replace(&mut self.fingers[index].1, at);
        let other = self.fingers.iter().find(|it| it.0 != finger).map(|it| it.1);
        if !self.is_possible() || other.is_none() && !self.is_in() {
            return;
        }
        let Part { scale, centre } = self.shown;
        let growth = other.map_or(1.0, |it| it.distance(at) / it.distance(from).max(1.0));
        let [before, after] = [from, at].map(|it| other.map_or(it, |other| other.midpoint(it)));
        // The point of the board that was between the fingers stays there.
        let new_scale = (scale * growth).clamp(self.whole, LARGEST);
        self.shown = Part { scale: new_scale, centre: centre + before / scale - after / new_scale };
        self.wanted = Some(self.shown);
        self.is_for_one_move &= other.is_none();
    }

    /// Moves on towards what is wanted, by `seconds` or else at once, and keeps the board in a
    /// room of this size. Gives the part to show, and whether it is still on its way.
    pub(super) fn settle(
        &mut self,
        room: Vec2,
        extent: Vec2,
        seconds: Option<f32>,
    ) -> (Part, bool) {
        let whole = (room / extent).min_element().max(0.01);
        let is_resized = std::mem::replace(&mut self.whole, whole) != whole;
        let within = |Part { scale, centre }| {
            let slack = (extent - room / scale.max(whole)).max(Vec2::ZERO) / 2.0;
            Part { scale: scale.max(whole), centre: centre.clamp(-slack, slack) }
        };
        let goal = within(self.wanted.filter(|_| self.is_possible()).unwrap_or_default());
        let is_near = (goal.scale - self.shown.scale).abs() < 0.004
            && goal.centre.distance(self.shown.centre) < 2.0;
        match seconds.filter(|_| !is_near && !is_resized && self.fingers.is_empty()) {
            Some(seconds) => {
                self.shown.scale.smooth_nudge(&goal.scale, EASING, seconds);
                self.shown.centre.smooth_nudge(&goal.centre, EASING, seconds);
            }
            None => self.shown = goal,
        }
        (self.shown, self.shown != goal)
    }
}
