//! Judging a drill.

use super::{Game, Position};
use crate::tetris::{Cell, Cells, Drill, DrillGoal, Event, Mode, Piece, Placement, finesse};

impl Game {
    /// In a drill that shows where pieces go, the place of the next one. Unless it is a finesse
    /// drill, those of the later pieces follow, as far as the first that clears a row.
    pub fn targets(&self) -> Vec<(Piece, Cells)> {
        let (mut targets, mut field) = (Vec::new(), self.field().clone());
        for &at in self.places_left() {
            targets.push((at.piece, at.cells()));
            match field.after_lock(at) {
                Some((after, 0)) if !self.is_finesse_drill() => field = after,
                _ => break,
            }
        }
        targets
    }

    /// Sends the landed piece back to the top if the drill does not accept it there.
    pub(super) fn retry_if_wrong(&mut self) -> bool {
        let Some(&target) = self.places_left().first() else { return false };
        let Position { falling, field, .. } = &self.position;
        let (at, pressed) = (falling.at, falling.strokes);
        if at.covers(target) {
            if !self.is_finesse_drill() {
                return false;
            }
            // No target needs a tuck, so unlike in a game, moving after landing excuses nothing.
            let Some(shorter) = finesse::shorter_way(at, pressed, field, &self.start) else {
                return false;
            };
            self.position.stats.finesse_faults += 1;
            self.emit(Event::FinesseFault { pressed, shorter });
        }
        self.position.stats.retries += 1;
        self.position.hold_spent = false;
        self.emit(Event::Retry);
        self.spawn(at.piece);
        true
    }

    pub(super) fn has_passed_drill(&self) -> bool {
        let (stats, field) = (self.stats(), self.field());
        self.drill().is_some_and(|drill| match drill.goal() {
            DrillGoal::Finesse | DrillGoal::Follow => self.places_left().is_empty(),
            DrillGoal::TSpinLines(lines) => stats.t_spin_lines >= lines.get(),
            DrillGoal::PerfectClear => stats.perfect_clears > 0,
            DrillGoal::Dig => !field.rows.as_flattened().contains(&Cell::Grey),
            DrillGoal::Lines(lines) => stats.lines >= lines.get(),
        })
    }

    fn drill(&self) -> Option<&Drill> {
        if let Mode::Drill(drill) = &self.start.mode { Some(drill) } else { None }
    }

    fn is_finesse_drill(&self) -> bool {
        self.drill().is_some_and(|drill| drill.goal() == DrillGoal::Finesse)
    }

    /// Where the remaining pieces must go, if the drill says so.
    fn places_left(&self) -> &[Placement] {
        match self.drill() {
            Some(drill) if drill.goal().has_targets() => {
                &drill.answer()[self.stats().pieces as usize..]
            }
            _ => &[],
        }
    }
}
