//! Hints, Solve and the shortest solution of a finished game, all from the solver's own threads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Budget, Solution, Solver};

use super::PuzzleState;
use super::game::{Action, Puzzle, SOLUTION_STEP_MS};
use super::plan::{Plan, Source};
use super::play::Playing;
use crate::kit::play::Ended;
use crate::kit::prelude::*;
use crate::kit::storage::Disk;
use crate::kit::ui::prelude::Transported;

const THINKING_TIME: Duration = Duration::from_secs(1);
const SPEEDS: [f64; 6] = [1.0, 2.0, 4.0, 16.0, 64.0, 0.5];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solving>()
        .add_systems(
            Update,
            (search, play_back).chain().after(Playing).in_set(GameSystems::Simulate),
        )
        .add_systems(OnExit(PuzzleState::Open), |mut solving: ResMut<Solving>| {
            *solving = default()
        });
}

/// The solver, whose tables outlive one shuffle.
#[derive(Resource, Default)]
pub(super) struct Solving {
    solver: Option<Arc<Solver>>,
    pub tables: Option<Job<bool>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    /// The next move, for as long as the player leaves hints on.
    Hints,
    /// Playback of the whole solution.
    Solution,
}

#[derive(Component, Default)]
pub(super) struct Advice {
    pub wanted: Option<Wanted>,
    pub playing: bool,
    /// The best solution of a finished game's start.
    pub par: Option<Solution>,
    plan: Option<Plan>,
    /// The player has begun to rely on the plan, so a better one does not replace it.
    relied_on: bool,
    search: Option<Job<Solution>>,
    speed: usize,
    scrubbing: bool,
    /// The part of the next move that playback has waited out.
    due: f32,
}

impl Advice {
    pub(super) fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub(super) fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// The board on screen, which playback may have taken ahead of the game's.
    pub(super) fn board<'a>(&'a self, game: &'a Puzzle) -> &'a Board {
        self.plan.as_ref().map_or(&game.board, Plan::board)
    }

    /// Asking for hints again turns them off.
    pub(super) fn ask(&mut self, wanted: Wanted, session: &mut Session<Puzzle>) {
        if wanted == Wanted::Hints && self.wanted == Some(Wanted::Hints) {
            self.take_over(session);
            return *self = Self::default();
        }
        if !session.assisted {
            let _ = session.act(Action::Help);
        }
        self.plan.take_if(|plan| plan.source == Source::Pasted && plan.shown() == 0);
        (self.wanted, self.playing) = (Some(wanted), wanted == Wanted::Solution);
    }

    /// Plays back a line that did not come from the solver.
    pub(super) fn adopt(&mut self, plan: Plan, session: &mut Session<Puzzle>) {
        self.ask(Wanted::Solution, session);
        (self.plan, self.search, self.relied_on) = (Some(plan), None, true);
    }

    /// Makes the moves that playback has shown part of the game.
    pub(super) fn take_over(&mut self, session: &mut Session<Puzzle>) {
        self.playing = false;
        if let Some(plan) = self.plan.as_mut().filter(|plan| plan.shown() > 0) {
            let _ = session.act(Action::Slide(plan.split_shown()));
        }
    }

    /// Keeps the plan if the player's move followed it. A search of the old board is dropped.
    pub(super) fn follow(&mut self, board: &Board) {
        self.search = None;
        self.relied_on = self.plan.as_mut().is_some_and(|plan| plan.catch_up(board));
        if !self.relied_on {
            self.plan = None;
            self.wanted.take_if(|wanted| *wanted == Wanted::Solution);
        }
    }

    pub(super) fn steer(&mut self, wish: Transported) {
        let Some(plan) = &mut self.plan else { return };
        match wish {
            Transported::NextSpeed => return self.speed = (self.speed + 1) % SPEEDS.len(),
            Transported::Toggle => {
                if plan.next().is_none() {
                    plan.seek(0);
                }
                return self.playing = !self.playing;
            }
            Transported::Step { forward: true } => plan.seek(plan.shown() + 1),
            Transported::Step { forward: false } => plan.seek(plan.shown().saturating_sub(1)),
            Transported::Seek { to, held } => {
                plan.seek(to as usize);
                self.scrubbing = held;
            }
        }
        (self.playing, self.relied_on, self.search) = (false, true, None);
    }
}

fn search(
    table: Single<(&Session<Puzzle>, &mut Advice, Has<Ended>)>,
    mut solving: ResMut<Solving>,
    disk: Option<Res<Disk>>,
    (jobs, wake): (Jobs, Res<Wake>),
) {
    let (session, mut advice, ended) = table.into_inner();
    if ended && advice.wanted.is_some() {
        *advice = Advice { plan: advice.plan.take().filter(|it| it.shown() > 0), ..default() };
    }
    let board = if ended { &session.start().board } else { &session.board };
    match Job::finish(&mut advice.search) {
        Some(solution) if ended => advice.par = Some(solution),
        Some(solution) => {
            advice.plan = Plan::new(board, solution.moves.clone(), Source::of(&solution))
        }
        None => {}
    }
    let (known, proven) = match (&advice.par, &advice.plan) {
        (Some(par), _) => (true, par.proven),
        (None, Some(plan)) if !ended => (true, plan.source != Source::Best || advice.relied_on),
        (None, _) => (advice.search.is_some(), false),
    };
    // With its tables, the solver can prove what it could only guess at a moment ago.
    let sharper = Job::finish(&mut solving.tables).is_some() && !proven;
    if solving.tables.is_some() {
        wake.after(200);
    }
    if !(ended || advice.wanted.is_some()) || (known && !sharper) {
        return;
    }
    let cache = disk.map(|disk| disk.path("tables"));
    let solver = solving.solver.get_or_insert_with(|| Solver::new(cache).into()).clone();
    let (board, size) = (board.clone(), board.size());
    if solving.tables.is_none() && !solver.is_ready(size) {
        let solver = solver.clone();
        solving.tables = Some(jobs.spawn(move |worker| {
            solver.prepare(size, &|| worker.cancelled(), &|done| worker.report(done))
        }));
    }
    advice.search = Some(jobs.spawn(move |worker| {
        let started = Instant::now();
        let clock = || started.elapsed();
        solver.solve(&board, Budget::timed(THINKING_TIME, &clock), &|| worker.cancelled())
    }));
}

fn play_back(
    table: Single<(&mut Session<Puzzle>, &mut Advice, Has<Live>)>,
    dialogs: Res<Dialogs>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    let (mut session, advice, live) = table.into_inner();
    let advice = advice.into_inner();
    let speed = advice.speed() as f32;
    let Some(plan) = advice.plan.as_mut().filter(|_| !dialogs.any()) else { return };
    if advice.playing {
        // The first frame after a rest has the whole rest as its time.
        advice.due += time.delta_secs().min(0.1) * 1000.0 / SOLUTION_STEP_MS as f32 * speed;
        plan.seek(plan.shown() + advice.due as usize);
        (advice.due, advice.relied_on) = (advice.due.fract(), true);
        advice.search.take_if(|_| live);
        wake.soon();
    }
    // The scrubber says in every frame that it is still held.
    if std::mem::take(&mut advice.scrubbing) {
        wake.soon();
    } else if plan.next().is_none() {
        advice.playing = false;
        if live {
            let _ = session.act(Action::Slide(plan.moves()));
            // A line that solves the puzzle stays, to be stepped through.
            if !session.board.is_solved() {
                *advice = Advice::default();
            }
        }
    }
}
