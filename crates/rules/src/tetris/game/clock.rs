//! What happens by itself. The clock jumps from one timer to the next, and all that changes in
//! between is proportional to the time, so the size of the caller's steps cannot matter.

use super::{Game, Position, Remaining};
use crate::tetris::buttons::Buttons;
use crate::tetris::field::EMPTY_ROW;
use crate::tetris::gravity::{self, NS_PER_MS};
use crate::tetris::{Ending, Event, Refusal, SoftDrop, classic};

const COUNTDOWN_MS: u64 = 1500;
const COUNTDOWN_TICK_MS: u64 = 500;

/// Timers that fall due together fire in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Countdown,
    TimeUp,
    Fall,
    ClassicStep,
    Lock,
    Rise,
    Repeat,
}

impl Game {
    /// Runs the clock to `to_ms`. After the end, only the clock moves.
    ///
    /// # Errors
    ///
    /// The time is before the clock's, or after [`Game::MAX_MS`]. Nothing changes then.
    pub fn advance(&mut self, to_ms: u64) -> Result<(), Refusal> {
        Refusal::check_time(self.now_ms, to_ms)?;
        while let Some((in_ms, timer)) = self.next_timer()
            && self.now_ms + in_ms <= to_ms
        {
            self.pass(in_ms);
            self.fire(timer);
        }
        self.pass(to_ms - self.now_ms);
        Ok(())
    }

    /// The time on the clock at which something next happens by itself, if anything will.
    pub fn next_timer_ms(&self) -> Option<u64> {
        self.next_timer().map(|(in_ms, _)| self.now_ms + in_ms)
    }

    pub(super) fn start_countdown(&mut self) {
        self.buttons = Buttons::default();
        self.countdown_ms = COUNTDOWN_MS;
        if self.ending.is_none() {
            self.fire(Timer::Countdown);
        }
    }

    /// The next timer and the wait for it. One that would change nothing is not set, so an idle
    /// game skips any time in one jump.
    fn next_timer(&self) -> Option<(u64, Timer)> {
        if self.ending.is_some() {
            return None;
        }
        if self.countdown_ms > 0 {
            return Some(((self.countdown_ms - 1) % COUNTDOWN_TICK_MS + 1, Timer::Countdown));
        }
        let timers = [
            (self.time_up_in(), Timer::TimeUp),
            (self.fall_in(), Timer::Fall),
            (self.classic_step_in(), Timer::ClassicStep),
            (self.lock_in(), Timer::Lock),
            (self.rise_in(), Timer::Rise),
            (self.repeat_in(), Timer::Repeat),
        ];
        timers.into_iter().filter_map(|(in_ms, timer)| Some((in_ms?, timer))).min()
    }

    fn time_up_in(&self) -> Option<u64> {
        match self.remaining()? {
            Remaining::Millis(ms) => Some(ms),
            _ => None,
        }
    }

    fn fall_in(&self) -> Option<u64> {
        let Position { falling, field, .. } = &self.position;
        if falling.is_resting(field) {
            return None;
        }
        if self.buttons.soft_drop && self.handling.soft_drop == SoftDrop::Instant {
            return Some(0);
        }
        let speed = self.fall_ns_per_ms();
        (speed > 0).then(|| self.row_ns().saturating_sub(falling.fallen_ns).div_ceil(speed))
    }

    fn classic_step_in(&self) -> Option<u64> {
        self.is_classic().then(|| self.stepped_ms + classic::step_ms(self.level()) - self.play_ms)
    }

    fn lock_in(&self) -> Option<u64> {
        let Position { falling, field, .. } = &self.position;
        let delay_ms = self.rules.lock_delay_ms.get().into();
        (self.falls_freely() && falling.is_resting(field)).then(|| falling.lock_in_ms(delay_ms))
    }

    fn rise_in(&self) -> Option<u64> {
        Some(self.floor.as_ref()?.rises_at_ms - self.play_ms)
    }

    fn repeat_in(&self) -> Option<u64> {
        let Position { falling, field, .. } = &self.position;
        let charge = self.buttons.steering()?;
        let in_ms = charge.ready_ms.saturating_sub(self.now_ms);
        falling.can_move(charge.side as i32, 0, field).then_some(in_ms)
    }

    /// Whether gravity and the lock delay apply. Classic has a fixed step timer instead.
    fn falls_freely(&self) -> bool {
        self.has_gravity() && !self.is_classic()
    }

    fn row_ns(&self) -> u64 {
        if self.is_classic() {
            classic::step_ms(self.level()) * NS_PER_MS
        } else {
            gravity::row_ns(self.level())
        }
    }

    fn fall_ns_per_ms(&self) -> u64 {
        match self.handling.soft_drop {
            SoftDrop::Times(factor) if self.buttons.soft_drop => {
                NS_PER_MS * u64::from(factor.get())
            }
            _ if self.falls_freely() => NS_PER_MS,
            _ => 0,
        }
    }

    /// Lets time pass in which no timer falls due.
    fn pass(&mut self, ms: u64) {
        self.now_ms += ms;
        if self.ending.is_some() {
            return;
        }
        if self.countdown_ms > 0 {
            self.countdown_ms -= ms;
            return;
        }
        self.play_ms += ms;
        if self.position.falling.is_resting(&self.position.field) {
            self.position.falling.rest(ms);
        } else {
            self.position.falling.fallen_ns += ms * self.fall_ns_per_ms();
        }
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::Countdown => {
                self.emit(Event::Countdown((self.countdown_ms / COUNTDOWN_TICK_MS) as u32));
                if self.countdown_ms == 0 {
                    self.apply_early_presses();
                }
            }
            Timer::TimeUp => self.end(Ending::TimeUp),
            Timer::Fall => {
                let left_over = self.position.falling.fallen_ns.saturating_sub(self.row_ns());
                self.position.falling.fallen_ns = left_over;
                self.fall();
            }
            Timer::ClassicStep => {
                self.stepped_ms = self.play_ms;
                if !self.position.falling.fall(&self.position.field) {
                    self.lock();
                }
            }
            Timer::Lock => {
                self.guard_ends_ms = self.play_ms + u64::from(self.handling.drop_guard_ms);
                self.lock();
            }
            Timer::Rise => self.raise_floor(),
            Timer::Repeat => self.repeat_shift(),
        }
    }

    fn raise_floor(&mut self) {
        let Some(floor) = &mut self.floor else { return };
        let Position { falling, field, .. } = &mut self.position;
        let pushed_off = field.raise(floor.next_row());
        falling.ride_up(field);
        self.emit(Event::Rose(1));
        self.top_out_if_blocked();
        if pushed_off != EMPTY_ROW {
            self.end(Ending::ToppedOut);
        }
    }
}
