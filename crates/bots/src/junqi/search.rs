//! Expectimax with alpha-beta windows, below the root.
//!
//! A flip has up to 24 outcomes on each of up to 50 points, far too many to search at every node.
//! So while many pieces are face down, a pass stands for "some flip", and the evaluator estimates
//! what flips may bring. The root, and any node with few pieces face down, searches real flips.

use teahouse_rules::junqi::Kind;

use super::action::Move;
use super::evaluator::Evaluator;
use super::ordering::{Ordering, reduction};
use super::path::{BARRIER, MAX_PLIES, Path};
use super::position::Position;
use super::score::{self, DRAW, INFINITE, LIKELY, MAX_ESTIMATE, Score, WIN, Window};
use super::transpositions::{Bound, TranspositionTable};

/// How many positions a search visits between two calls of its `stop`. A `stop` that counts its
/// calls is a budget that gives the same answer on every machine.
pub const STOP_INTERVAL: u64 = 1024;

/// With no more than this many pieces face down, every node searches real flips.
pub const FEW_FACE_DOWN: u32 = 2;

/// The budget ran out, and the node has no score.
pub struct Stopped;

pub struct Search<'a> {
    pub evaluator: Evaluator<'a>,
    /// How many plies of captures follow the last full ply.
    capture_plies: i32,
    stop: &'a dyn Fn() -> bool,
    pub nodes: u64,
    /// `stop` is ignored before this many nodes, so that there is always an answer.
    pub min_nodes: u64,
    pub max_nodes: u64,
    table: TranspositionTable,
    ordering: Ordering,
    pub path: Path,
}

impl<'a> Search<'a> {
    pub fn new(evaluator: Evaluator<'a>, capture_plies: i32, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            evaluator,
            capture_plies,
            stop,
            nodes: 0,
            min_nodes: 4 * STOP_INTERVAL,
            max_nodes: u64::MAX,
            table: TranspositionTable::new(),
            ordering: Ordering::new(),
            path: Path::default(),
        }
    }

    /// The score of `child`, for the side that has just moved.
    pub fn reply(
        &mut self,
        child: &Position,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        Ok(-self.node(child, depth, window.flipped())?)
    }

    /// The moves that a search of this depth expects, up to the first flip or the last capture.
    pub fn line(&mut self, position: &Position, depth: i32) -> Result<Vec<Move>, Stopped> {
        let (mut position, mut line) = (*position, Vec::new());
        while !is_lost(&position) && (line.len() as i32) < depth + self.capture_plies {
            let known = self.table.get(table_key(&position)).map(|entry| entry.best);
            let mut next = None;
            if (line.len() as i32) < depth && known.is_some() {
                position.moves(|step| next = next.or(known.filter(|&best| best == step)));
            } else {
                next = self.best_capture(&position)?;
            }
            let Some(step) = next else { break };
            line.push(step);
            position = position.after(step);
        }
        Ok(line)
    }

    /// The capture that beats standing still by most.
    fn best_capture(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        let mut steps = Vec::new();
        position.captures(|step| steps.push(step));
        let mut best = (self.evaluator.score(position), None);
        for step in steps {
            let score = self.reply(&position.after(step), 0, Window::FULL)?;
            if score > best.0 {
                best = (score, Some(step));
            }
        }
        Ok(best.1)
    }

    /// The average over everything that `step` can turn up. Star1 narrows each outcome's window to
    /// the scores that could still bring the average inside the caller's.
    fn search_reveal(
        &mut self,
        position: &Position,
        step: Move,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        let total = position.face_down.count_ones() as Score;
        let (mut sum, mut rest) = (0, total);
        for (piece, copies) in position.possible_flips() {
            let copies = Score::from(copies);
            rest -= copies;
            let alpha = (window.alpha * total - sum - rest * LIKELY).div_euclid(copies);
            let beta = -(sum - rest * LIKELY - window.beta * total).div_euclid(copies);
            let inner =
                Window { alpha: alpha.clamp(-INFINITE, WIN), beta: beta.clamp(-WIN, INFINITE) };
            let found = self.reply(&position.after_showing(step, piece), depth, inner)?;
            let found = score::unproven(found);
            sum += found * copies;
            if found <= alpha {
                return Ok((sum + rest * LIKELY) / total);
            }
            if found >= beta {
                return Ok((sum - rest * LIKELY) / total);
            }
        }
        Ok(sum / total)
    }

    fn node(&mut self, position: &Position, depth: i32, window: Window) -> Result<Score, Stopped> {
        let ply = self.path.ply();
        if let Some(score) = self.ended(position, ply) {
            self.count_node()?;
            return Ok(score);
        }
        if depth <= 0 || ply + self.capture_plies as usize + 1 >= MAX_PLIES {
            return self.captures(position, self.capture_plies, ply, window);
        }
        self.count_node()?;

        let key = table_key(position);
        let known = self.table.get(key);
        if let Some(entry) = known
            && entry.settles(depth, ply, window.alpha, window.beta)
        {
            return Ok(entry.score(ply));
        }
        if window.is_narrow() && depth <= 3 && window.beta.abs() < MAX_ESTIMATE {
            let estimate = self.evaluator.score(position);
            if estimate - score::scaled(500 * depth, estimate) >= window.beta {
                return Ok(estimate);
            }
        }

        self.path.push(position.key());
        let mark = self.ordering.mark();
        let found = self.expand(position, depth, window, known.map(|entry| entry.best));
        self.ordering.truncate(mark);
        self.path.pop();

        let (score, best) = found?;
        let bound = match score {
            _ if score <= window.alpha => Bound::AtMost,
            _ if score >= window.beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        self.table.put(key, depth, ply, (score, bound, best));
        Ok(score)
    }

    /// Tries a node's moves, and returns the best with its score.
    fn expand(
        &mut self,
        position: &Position,
        depth: i32,
        mut window: Window,
        first: Option<Move>,
    ) -> Result<(Score, Move), Stopped> {
        let ply = self.path.ply() - 1;
        let mut best = (ply as Score - WIN, Move::default());
        let passes = position.face_down.count_ones() > FEW_FACE_DOWN;
        if passes {
            best.0 = self.pass(position, depth, window)?;
            if best.0 >= window.beta {
                return Ok(best);
            }
        }

        let mark = self.ordering.mark();
        position.moves(|step| self.ordering.push(position, step, ply, first));
        if !passes {
            position.reveals(|step| self.ordering.push(position, step, ply, first));
        }
        let mut tried = 0;
        while let Some(step) = self.ordering.pop(mark) {
            window.alpha = window.alpha.max(best.0);
            let quiet = position.empty() & 1 << step.to() != 0;
            // Late quiet moves are skipped, but never on the way to proving a loss.
            if quiet
                && window.is_narrow()
                && tried > 4 + 4 * depth * depth
                && best.0 > -MAX_ESTIMATE
            {
                continue;
            }
            let score = if position.is_reveal(step) {
                self.search_reveal(position, step, depth - 2, window)?
            } else if tried == 0 && !passes {
                self.reply(&position.after(step), depth - 1, window)?
            } else {
                let reduction = if quiet { reduction(depth, tried) } else { 0 };
                self.scout(&position.after(step), depth - 1, reduction, window)?
            };
            tried += 1;
            if score > best.0 {
                best = (score, step);
            }
            if quiet {
                self.ordering.learn(position, step, ply, depth, score >= window.beta);
            }
            if score >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    fn pass(&mut self, position: &Position, depth: i32, window: Window) -> Result<Score, Stopped> {
        let key = self.path.replace_last(BARRIER);
        let found = self.reply(&position.passed(), depth - 1, window);
        self.path.replace_last(key);
        found.map(score::unproven)
    }

    /// Searches a move that is not expected to be the best: first with a narrow window and less
    /// depth, and in full only if it beats `alpha`.
    pub fn scout(
        &mut self,
        child: &Position,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        let narrow = Window::above(window.alpha);
        let mut score = self.reply(child, depth - reduction, narrow)?;
        if score > window.alpha && reduction > 0 {
            score = self.reply(child, depth, narrow)?;
        }
        if score > window.alpha && score < window.beta && !window.is_narrow() {
            score = self.reply(child, depth, window)?;
        }
        Ok(score)
    }

    /// Quiescence search: plays out captures only, so that no position is scored in the middle of
    /// an exchange.
    fn captures(
        &mut self,
        position: &Position,
        plies: i32,
        ply: usize,
        mut window: Window,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        if is_lost(position) {
            return Ok(ply as Score - WIN);
        }
        let mut best = self.evaluator.score(position);
        if best >= window.beta || plies == 0 {
            return Ok(best);
        }
        let mark = self.ordering.mark();
        position.captures(|step| self.ordering.push(position, step, ply, None));
        while let Some(step) = self.ordering.pop(mark).filter(|_| best < window.beta) {
            window.alpha = window.alpha.max(best);
            best = best.max(-self.captures(
                &position.after(step),
                plies - 1,
                ply + 1,
                window.flipped(),
            )?);
        }
        self.ordering.truncate(mark);
        Ok(best)
    }

    fn ended(&self, position: &Position, ply: usize) -> Option<Score> {
        if is_lost(position) {
            return Some(ply as Score - WIN);
        }
        if position.quiet_plies >= position.rules.draw_limit.plies() {
            let mut can_act = position.face_down != 0;
            position.moves(|_| can_act = true);
            return Some(if can_act { DRAW } else { ply as Score - WIN });
        }
        self.path.repeats(position).then_some(DRAW)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let stopped = self.nodes.is_multiple_of(STOP_INTERVAL) && (self.stop)();
        if self.nodes >= self.min_nodes && (stopped || self.nodes >= self.max_nodes) {
            return Err(Stopped);
        }
        Ok(())
    }
}

/// The same board is worth less as the draw limit nears.
fn table_key(position: &Position) -> u64 {
    position.key() ^ u64::from(position.quiet_plies / 8) << 32
}

/// Whether the mover has lost its flag, or has no piece to move or to flip.
fn is_lost(position: &Position) -> bool {
    position.alive(position.mover, Kind::Flag) == 0
        || position.movers(position.mover) | position.face_down == 0
}

#[cfg(test)]
mod tests {
    use teahouse_rules::junqi::{Colour, Rules, View};

    use super::*;

    #[test]
    fn star1_agrees_with_a_plain_average_in_every_window() {
        let text =
            "....l/...../...../...../...../...../...../...../?..../?Ec../?..../?...L r Aahh 0";
        let position = Position::new(&View::parse(text, Rules::blind()).unwrap(), Colour::Red);
        let mut search = Search::new(Evaluator::Counting, 6, &|| false);
        position.reveals(|step| {
            let outcome = |(piece, copies)| {
                let found = search.reply(&position.after_showing(step, piece), 0, Window::FULL);
                Score::from(copies) * found.ok().unwrap()
            };
            let average = position.possible_flips().map(outcome).sum::<Score>() / 4;
            for alpha in (-9500..9500).step_by(250) {
                let window = Window { alpha, beta: alpha + 400 };
                let found = search.search_reveal(&position, step, 0, window).ok().unwrap();
                assert_eq!(found.clamp(alpha, window.beta), average.clamp(alpha, window.beta));
            }
        });
    }
}
