//! Iterative deepening over the actions of the position at hand.

use std::cmp::Reverse;

use teahouse_rules::junqi::{Action, Colour, Piece, View};

use super::action::Move;
use super::ordering::reduction;
use super::path::Path;
use super::position::Position;
use super::score::{self, INFINITE, LIKELY, Score, Window};
use super::search::{FEW_FACE_DOWN, Search, Stopped};

pub const MAX_DEPTH: i32 = 60;
/// The aspiration window: a flip's outcome is first searched within this of its last score.
const ASPIRATION: Score = 250;
/// What a quiet move loses for each quiet ply before it, while there is something to flip.
const WAITING_PENALTY: Score = 20;
/// What a move loses for bringing back an earlier position.
const REPETITION_PENALTY: Score = 600;
/// The least lead that is worth playing on for.
const AHEAD: Score = 500;

#[derive(Clone)]
pub struct Candidate {
    pub action: Action,
    /// Exact for the best candidate and for a pinned one. For the others it may be an upper bound.
    pub score: Score,
    /// Added to the score when candidates are compared: the penalties for waiting, and the random
    /// noise of a lower level.
    bias: Score,
    /// Searched in full at every depth, however bad it is.
    pub pinned: bool,
    pub step: Move,
    /// For a flip, the depth of its last search and the average that it found.
    searched: Option<(i32, Score)>,
    /// For a flip, the score of each outcome.
    pub outcomes: Vec<(Piece, Score)>,
}

impl Candidate {
    fn biased_score(&self) -> Score {
        self.score + self.bias
    }
}

pub struct Root<'a> {
    pub search: Search<'a>,
    view: &'a View,
    pub position: Position,
    /// The best comes first after each call of `deepen`.
    pub candidates: Vec<Candidate>,
    /// The last depth that was searched to its end.
    pub depth: i32,
    /// The score of doing nothing, at each depth.
    passes: [Score; MAX_DEPTH as usize + 1],
}

impl<'a> Root<'a> {
    /// `None` once the game is over.
    pub fn new(view: &'a View, mut search: Search<'a>) -> Option<Self> {
        let position = Position::of_mover(view);
        search.path = Path::new(position.history(view), &position);

        let candidate = |action| {
            let step = Move::from_action(action)?;
            let outcomes = Vec::new();
            Some(Candidate {
                action,
                score: -INFINITE,
                bias: 0,
                pinned: false,
                step,
                searched: None,
                outcomes,
            })
        };
        let candidates: Vec<_> = view.legal_actions().into_iter().filter_map(candidate).collect();
        (!candidates.is_empty()).then_some(Self {
            search,
            view,
            position,
            candidates,
            depth: 0,
            passes: [0; _],
        })
    }

    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// Whether a deeper search cannot change the result.
    pub fn is_decided(&self) -> bool {
        self.depth >= MAX_DEPTH || self.depth > 0 && score::is_proven(self.best().score)
    }

    /// Whether the best candidate has a rival that does not lose by force.
    pub fn has_a_choice(&self) -> bool {
        self.candidates[1..].iter().any(|rival| rival.score >= -LIKELY)
    }

    /// A flip lets the enemy strike first, so two careful players could make quiet moves until the
    /// game is drawn with half the board face down. This makes each further quiet move cost more,
    /// and keeps the side that is ahead from repeating positions.
    pub fn penalise_waiting(&mut self) {
        let can_flip = self.position.face_down != 0;
        let standing = self.search.evaluator.score(&self.position);
        if !can_flip && standing < AHEAD {
            return;
        }
        let waited = if can_flip { Score::from(self.position.quiet_plies).min(40) } else { 0 };
        let history = self.position.history(self.view);
        for candidate in &mut self.candidates {
            if self.position.empty() & 1 << candidate.step.to() != 0 {
                let repeats = history.contains(&self.position.after(candidate.step).key());
                let cost = WAITING_PENALTY * waited + if repeats { REPETITION_PENALTY } else { 0 };
                candidate.bias -= score::scaled(cost, standing);
            }
        }
    }

    /// Adds to each candidate's bias.
    pub fn add_bias(&mut self, mut bias: impl FnMut() -> Score) {
        for candidate in &mut self.candidates {
            candidate.bias += bias();
        }
        self.candidates.sort_by_key(|candidate| Reverse(candidate.biased_score()));
    }

    /// Searches one ply deeper. If that is cut short, the best candidate is still the best guess.
    pub fn deepen(&mut self) -> Result<(), Stopped> {
        if self.depth == 0 {
            // Moves cost least, so the first pass has seen them all whenever it is stopped.
            self.candidates.sort_by_key(|candidate| self.position.is_reveal(candidate.step));
            let finished = self.try_all(1);
            self.candidates.sort_by_key(|candidate| Reverse(candidate.biased_score()));
            finished?;
        } else {
            self.drop_poor_reveals();
            self.try_all(self.depth + 1)?;
            self.candidates[1..].sort_by_key(|candidate| Reverse(candidate.biased_score()));
        }
        self.depth += 1;
        Ok(())
    }

    /// Moves each candidate that beats the best so far to the front.
    fn try_all(&mut self, depth: i32) -> Result<(), Stopped> {
        let many_flips = self.position.face_down.count_ones() > FEW_FACE_DOWN;
        if many_flips {
            let pass = self.search.reply(&self.position.passed(), depth - 1, Window::FULL)?;
            self.passes[depth as usize] = score::unproven(pass);
        }
        for index in 0..self.candidates.len() {
            let to_beat = self.best().biased_score() - self.candidates[index].bias;
            let Candidate { step, pinned, .. } = self.candidates[index];
            self.candidates[index].score = if self.position.is_reveal(step) {
                let shallow = if many_flips { reveal_depth(depth) } else { depth };
                // Flips are searched less deeply than moves. What the extra depth changes after a
                // pass, such as a threat that it finds, is assumed to hold after a flip too.
                let deeper_change = self.passes[depth as usize] - self.passes[shallow as usize];
                (self.try_reveal(index, shallow)? + deeper_change).clamp(-LIKELY, LIKELY)
            } else if index == 0 || depth == 1 || pinned {
                self.search.reply(&self.position.after(step), depth - 1, Window::FULL)?
            } else {
                let child = self.position.after(step);
                let late =
                    if child.quiet_plies > 0 { reduction(depth, index as i32) - 1 } else { 0 };
                let window = Window { alpha: to_beat, beta: INFINITE.max(to_beat + 1) };
                self.search.scout(&child, depth - 1, late.max(0), window)?
            };
            if index > 0 && self.candidates[index].score > to_beat {
                self.candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The average over every piece that may turn up.
    fn try_reveal(&mut self, index: usize, depth: i32) -> Result<Score, Stopped> {
        let candidate = &self.candidates[index];
        if let Some((_, average)) = candidate.searched.filter(|&(done, _)| done == depth) {
            return Ok(average);
        }
        let mut outcomes = Vec::with_capacity(24);
        let (mut sum, mut total) = (0, 0);
        for (piece, copies) in self.position.possible_flips() {
            // Until a flip settles them, either colour may become ours.
            let seat = self.view.to_move();
            let colours = match self.view.colour(seat) {
                Some(colour) => &[colour][..],
                None if self.view.would_take(seat, piece.colour) => &[piece.colour],
                None => &Colour::ALL,
            };
            let weight = Score::from(copies) * 2 / colours.len() as Score;
            for &colour in colours {
                let mut position = self.position;
                position.mover = colour;
                let child = position.after_showing(candidate.step, piece);
                let guess = candidate.outcomes.get(outcomes.len()).map(|&(_, score)| score);
                let score =
                    score::unproven(exact_score(&mut self.search, &child, depth - 1, guess)?);
                outcomes.push((piece, score));
                sum += weight * score;
                total += weight;
            }
        }
        self.candidates[index].searched = Some((depth, sum / total));
        self.candidates[index].outcomes = outcomes;
        Ok(sum / total)
    }

    /// A flip costs some twenty searches, so each depth keeps fewer of them.
    fn drop_poor_reveals(&mut self) {
        let depth = reveal_depth(self.depth + 1);
        if depth == reveal_depth(self.depth) {
            return;
        }
        let mut room = (16 >> (depth - 1).min(4)).max(3);
        let position = self.position;
        self.candidates.retain(|candidate| {
            room -= i32::from(position.is_reveal(candidate.step));
            room >= 0 || candidate.pinned || !position.is_reveal(candidate.step)
        });
    }
}

/// A flip costs about twenty searches, so it is searched less deeply than a move.
fn reveal_depth(depth: i32) -> i32 {
    if depth <= 2 { 1 } else { (depth - 3).max(2) }
}

fn exact_score(
    search: &mut Search,
    child: &Position,
    depth: i32,
    guess: Option<Score>,
) -> Result<Score, Stopped> {
    let mut window = Window::FULL;
    if let Some(guess) = guess {
        let near = Window { alpha: guess - ASPIRATION, beta: guess + ASPIRATION };
        match search.reply(child, depth, near)? {
            score if score <= near.alpha => window.beta = score + 1,
            score if score >= near.beta => window.alpha = score - 1,
            score => return Ok(score),
        }
    }
    search.reply(child, depth, window)
}
