//! What the buttons do to the piece in play.

use std::mem;

use super::{Game, Position};
use crate::tetris::buttons::Side;
use crate::tetris::placement::Turn;
use crate::tetris::{Button, Event, Refusal, Spin, classic};

impl Game {
    pub(super) fn press(&mut self, button: Button) -> Result<(), Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::Ended);
        }
        if !self.has_button(button) {
            return Err(Refusal::NoSuchButton(button));
        }
        self.position.stats.keys += 1;
        match button {
            Button::Left => self.press_side(Side::Left),
            Button::Right => self.press_side(Side::Right),
            Button::SoftDrop => self.press_soft_drop(),
            Button::HardDrop => self.hard_drop(),
            Button::Clockwise => self.turn(Turn::Clockwise),
            Button::Anticlockwise => self.turn(Turn::Anticlockwise),
            Button::Half => self.turn(Turn::Half),
            Button::Hold => self.swap_with_hold(),
        }
        Ok(())
    }

    pub(super) fn release(&mut self, button: Button) {
        match button {
            Button::Left => self.buttons.release(Side::Left),
            Button::Right => self.buttons.release(Side::Right),
            Button::SoftDrop => self.buttons.soft_drop = false,
            _ => {}
        }
    }

    /// Applies the presses from the countdown: the hold, then the turns, then a held direction.
    pub(super) fn apply_early_presses(&mut self) {
        if mem::take(&mut self.buttons.early_hold) {
            self.swap_with_hold();
        }
        for turn in mem::take(&mut self.buttons.early_turns) {
            self.turn(turn);
        }
        self.repeat_shift();
    }

    fn is_live(&self) -> bool {
        self.countdown_ms == 0 && self.ending.is_none()
    }

    fn press_side(&mut self, side: Side) {
        self.buttons.press(side, self.now_ms, self.handling);
        if self.is_live() {
            self.position.falling.strokes += 1;
            self.shift(side);
        }
    }

    pub(super) fn repeat_shift(&mut self) {
        if self.is_live()
            && let Some(side) = self.buttons.repeat(self.now_ms, self.handling)
        {
            self.shift(side);
        }
    }

    fn shift(&mut self, side: Side) {
        let Position { falling, field, .. } = &mut self.position;
        if falling.can_move(side as i32, 0, field) {
            falling.steer(falling.at.moved(side as i32, 0), None, field);
            self.emit(Event::Shifted);
        }
    }

    fn turn(&mut self, turn: Turn) {
        if !self.is_live() {
            self.buttons.early_turns.push(turn);
            return;
        }
        let is_classic = self.is_classic();
        let Position { falling, field, .. } = &mut self.position;
        falling.strokes += 1;
        let turned = if is_classic {
            classic::turn(falling.at, field).map(|to| (to, None))
        } else {
            let kicked = self.start.rotation.turn(falling.at, turn, field);
            kicked.map(|(to, kick)| (to, Spin::of(to, turn, kick, field)))
        };
        if let Some((to, spin)) = turned {
            falling.steer(to, spin, field);
            self.buttons.cut(self.now_ms, self.handling);
            self.emit(Event::Turned);
        }
    }

    fn press_soft_drop(&mut self) {
        self.buttons.soft_drop = true;
        if self.is_live() {
            self.position.falling.fallen_ns = 0;
            self.fall();
        }
    }

    pub(super) fn fall(&mut self) {
        let fell = self.position.falling.fall(&self.position.field);
        if fell && self.buttons.soft_drop && !self.is_classic() {
            self.position.stats.score += 1;
        }
    }

    fn hard_drop(&mut self) {
        if !self.is_live() || self.play_ms < self.guard_ends_ms {
            return;
        }
        let Position { falling, field, stats, .. } = &mut self.position;
        let mut distance = 0;
        while falling.fall(field) {
            distance += 1;
        }
        stats.score += 2 * u64::from(distance);
        let (piece, cells) = (falling.at.piece, falling.cells());
        self.emit(Event::HardDropped { piece, cells, distance });
        self.lock();
    }

    fn swap_with_hold(&mut self) {
        if !self.is_live() {
            self.buttons.early_hold = true;
            return;
        }
        let Position { falling, hold, hold_spent, randomizer, .. } = &mut self.position;
        let can_swap = hold.is_some() || !randomizer.is_used_up();
        if can_swap && !mem::replace(hold_spent, true) {
            let incoming = hold.replace(falling.at.piece).unwrap_or_else(|| randomizer.deal());
            self.emit(Event::Held);
            self.spawn(incoming);
        }
    }
}
