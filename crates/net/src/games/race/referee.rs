//! Nothing in a race is secret, so the public state is its own referee.

use super::{COUNTDOWN_MS, Race, Racer};
use crate::games::step::{GameEvent, Opening, RaceEvent, RaceOpening, other_game};
use crate::games::{Play, Recap, Referee, Step};
use crate::protocol::Refusal;

impl Referee for Race {
    fn judge(&self, seat: usize, play: Play, at: u64) -> Result<GameEvent, Refusal> {
        let racer = self.racers.get(seat).ok_or(Refusal::NotSeated)?;
        let event = match play {
            Play::Resign => Ok(RaceEvent::GiveUp),
            Play::Slide(_) if at < COUNTDOWN_MS => Err(Refusal::NotStarted),
            Play::Slide(moves) if moves.is_empty() => Err(Refusal::illegal("there are no moves")),
            Play::Slide(moves) => racer.after(&moves).map(|_| RaceEvent::Slide { moves }),
            _ => Err(other_game()),
        };
        event.map(GameEvent::Race)
    }

    /// The racers' countdowns have run on, so only the race's own time is given back.
    fn excuse(&mut self, from: u64, to: u64) -> u64 {
        from.max(to.min(COUNTDOWN_MS))
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        Race::apply(self, step)
    }

    /// One step holds all of a racer's slides, so a long race is quick to catch up with.
    fn recap(&self, elapsed: u64) -> Recap {
        let mut steps = Vec::new();
        for (seat, racer) in self.racers.iter().enumerate() {
            let at = racer.finish.map_or(elapsed, |f| COUNTDOWN_MS + f.time.as_millis() as u64);
            let slide = RaceEvent::Slide { moves: racer.moves.clone().into() };
            let events = [(!racer.moves.is_empty(), slide), (racer.gave_up, RaceEvent::GiveUp)];
            for (_, event) in events.into_iter().filter(|&(happened, _)| happened) {
                steps.push(Step { at, seat, event: GameEvent::Race(event) });
            }
        }
        let opening = RaceOpening { shuffle: self.shuffle.clone(), players: self.racers.len() };
        Recap { opening: Opening::Race(opening), steps, elapsed }
    }

    fn is_over(&self) -> bool {
        Race::is_over(self)
    }

    fn has_won(&self, seat: usize) -> bool {
        self.racers.get(seat).and_then(|racer| racer.finish).is_some_and(|it| it.place == 1)
    }

    fn is_playing(&self, seat: usize) -> bool {
        self.racers.get(seat).is_some_and(Racer::is_racing)
    }
}
