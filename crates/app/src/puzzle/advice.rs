//! Hints, Solve and the shortest solution of a finished game.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Moves, Size, Solution, Solver};

use super::game::{Action, Puzzle, SOLUTION_STEP_MS};
use super::method;
use super::plan::{Plan, Source};
use super::searches::{FindLoss, Prepare, Solve};
use crate::kit::play::{Ended, PlaybackCommand, Playhead, amend};
use crate::kit::prelude::*;
use crate::kit::storage::Disk;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (follow_method, search, note_shortest, play_back).chain().run_if(exists::<Puzzle>);
    let is_unused =
        (|solving: Res<Solving>| solving.solver.is_some()).and_then(not(exists::<Puzzle>));
    let forget = |mut solving: ResMut<Solving>| *solving = default();
    app.init_resource::<Solving>()
        .register_required_components::<Session<Puzzle>, Advice>()
        .add_systems(Update, systems.in_set(GameSystems::Simulate))
        .add_systems(Last, forget.run_if(is_unused))
        .add_observer(follow_moves);
}

/// The solver, whose tables outlive one shuffle.
#[derive(Resource, Default)]
pub(super) struct Solving {
    solver: Option<Arc<Solver>>,
    pub tables: Option<Job<Size>>,
    prepared: Vec<Size>,
}

#[derive(Reflect, Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    /// The next move, for as long as the player leaves hints on.
    Hints,
    /// The same by the row-by-row method, with its reasons.
    Method,
    /// Playback of the whole solution.
    Solution,
}

#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub(super) struct Advice {
    pub wanted: Option<Wanted>,
    /// How much of the plan is on screen.
    pub playhead: Playhead,
    /// The best solution of a finished game's start.
    #[reflect(ignore)]
    pub best_solution: Option<Solution>,
    #[reflect(ignore)]
    plan: Option<Plan>,
    /// The player has begun to rely on the plan, so a better one does not replace it.
    relied_on: bool,
    #[reflect(ignore)]
    search: Option<Job<Solution>>,
    /// The player is holding the slider, which says so in every frame.
    is_held: bool,
}

impl Advice {
    pub(super) fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// The board on screen, which playback may have taken ahead of the game's.
    pub(super) fn board<'a>(&'a self, game: &'a Puzzle) -> &'a Board {
        self.plan.as_ref().map_or(&game.board, Plan::board)
    }

    pub(super) fn has_hints_on(&self) -> bool {
        matches!(self.wanted, Some(Wanted::Hints | Wanted::Method))
    }

    pub(super) fn ask(&mut self, wanted: Wanted) {
        self.plan.take_if(|plan| plan.source == Source::Pasted && plan.shown() == 0);
        (self.wanted, self.playhead.playing) = (Some(wanted), wanted == Wanted::Solution);
    }

    /// Plays back a line that did not come from the solver.
    pub(super) fn adopt(&mut self, plan: Option<Plan>) {
        self.ask(Wanted::Solution);
        self.set_plan(plan);
        (self.search, self.relied_on) = (None, true);
    }

    /// Stops playback, and gives the action that makes the moves shown part of the game.
    pub(super) fn take_over(&mut self) -> Option<Action> {
        self.playhead.playing = false;
        self.plan
            .as_ref()
            .filter(|plan| plan.shown() > 0)
            .map(|plan| Action::Play(plan.moves_shown()))
    }

    pub(super) fn steer(&mut self, command: PlaybackCommand) {
        let Some(plan) = &mut self.plan else { return };
        self.playhead.apply(command);
        plan.seek((self.playhead.at() / SOLUTION_STEP_MS) as usize);
        self.is_held = matches!(command, PlaybackCommand::Seek { held: true, .. });
        self.relied_on |= plan.shown() > 0;
    }

    fn set_plan(&mut self, plan: Option<Plan>) {
        let length = plan.as_ref().map_or(0, Plan::len) as u64;
        self.playhead.load((1..=length).map(|step| step * SOLUTION_STEP_MS));
        self.plan = plan;
    }
}

/// Keeps the plan if a move followed it. A search of the old board is dropped.
fn follow_moves(applied: On<Applied<Puzzle>>, mut games: Query<(&Session<Puzzle>, &mut Advice)>) {
    let Ok((session, mut advice)) = games.get_mut(applied.game) else { return };
    // A line that has played to the end stays, to be stepped through.
    let was_played =
        advice.plan().is_some_and(|plan| plan.board().is_solved() && session.board.is_solved());
    if matches!(applied.action, Action::Help) || was_played {
        return;
    }
    let rest = advice.plan.take().and_then(|plan| plan.rest_from(&session.board));
    (advice.search, advice.relied_on) = (None, rest.is_some());
    advice.wanted.take_if(|wanted| *wanted == Wanted::Solution && rest.is_none());
    advice.set_plan(rest);
}

/// The method is quick enough to need no job. A guided exercise has its hints on from the start.
fn follow_method(mut games: Query<(Ref<Session<Puzzle>>, &mut Advice), With<Live>>) {
    for (session, mut advice) in &mut games {
        if session.is_added() && session.start().exercise().is_some_and(|it| it.guided) {
            advice.ask(Wanted::Method);
        }
        if advice.wanted == Some(Wanted::Method)
            && advice.plan.is_none()
            && let Some(step) = method::next_step(&session.board)
        {
            advice.set_plan(Plan::new(&session.board, step.moves.into(), Source::Method(step.aim)));
        }
    }
}

/// Stores the length of the best solution with a finished game, whose third star depends on it.
fn note_shortest(
    mut commands: Commands,
    games: Query<(Entity, &Session<Puzzle>, &Advice), (With<Ended>, Changed<Advice>)>,
) {
    for (game, session, advice) in &games {
        // The player's own solution is one of those that are known.
        let known = advice.best_solution.as_ref().map(|it| it.moves.len().min(session.moves));
        if known.is_some_and(|known| session.start().shortest.is_none_or(|old| known < old)) {
            commands
                .entity(game)
                .queue_silenced(amend::<Puzzle>(move |start| start.shortest = known));
        }
    }
}

fn search(
    mut games: Query<(&Session<Puzzle>, &mut Advice, Has<Ended>, Has<MainGame>)>,
    mut solving: ResMut<Solving>,
    disk: Option<Res<Disk>>,
    (jobs, wake): (Jobs, Res<Wake>),
) {
    let prepared = Job::finish(&mut solving.tables);
    solving.prepared.extend(prepared);
    if solving.tables.is_some() {
        wake.after(200);
    }
    // A spawned game has no results to show a best solution in, and stores nothing, even tables.
    for (session, mut advice, ended, is_main) in games.iter_mut().filter(|it| it.3 || !it.2) {
        if let Some(board) = take_answer(session, &mut advice, ended, prepared.is_some()) {
            let cache = disk.as_ref().filter(|_| is_main).map(|disk| disk.path("tables"));
            advice.search = Some(solving.solve(board, cache, &jobs));
        }
    }
}

/// Takes the solver's answer, and gives the board that it is to be asked about next.
fn take_answer(
    session: &Session<Puzzle>,
    advice: &mut Mut<Advice>,
    ended: bool,
    has_new_tables: bool,
) -> Option<Board> {
    if ended && advice.wanted.is_some() {
        (advice.wanted, advice.search) = (None, None);
        advice.plan.take_if(|plan| matches!(plan.source, Source::Method(_)));
    }
    // Only a result with stars needs the best solution.
    let has_no_stars = session.start().mode.is_timed() || session.start().lesson.is_some();
    if advice.wanted == Some(Wanted::Method) || has_no_stars {
        return None;
    }
    let board = if ended { &session.start().board } else { &session.board };
    match Job::finish(&mut advice.bypass_change_detection().search) {
        Some(solution) if ended => advice.best_solution = Some(solution),
        Some(solution) if !advice.relied_on => {
            advice.set_plan(Plan::new(board, solution.moves.clone(), Source::of(&solution)));
        }
        _ => {}
    }
    let (known, proven) = match (&advice.best_solution, &advice.plan) {
        (Some(best_solution), _) => (true, best_solution.proven),
        (None, Some(plan)) if !ended => (true, plan.source != Source::Best || advice.relied_on),
        (None, _) => (advice.search.is_some(), false),
    };
    // With its tables, the solver can prove what it could only guess at a moment ago.
    let can_prove = has_new_tables && !proven;
    ((ended || advice.wanted.is_some()) && (!known || can_prove)).then(|| board.clone())
}

impl Solving {
    /// Looks for the stretch of a solve that lost most, with whatever tables are ready.
    pub(super) fn find_loss(
        &mut self,
        start: Board,
        moves: Moves,
        jobs: &Jobs,
    ) -> Job<Option<[usize; 3]>> {
        let solver = self.solver.clone().unwrap_or_else(|| Solver::new(None).into());
        jobs.search(FindLoss { solver, start, moves })
    }

    fn solve(&mut self, board: Board, cache: Option<PathBuf>, jobs: &Jobs) -> Job<Solution> {
        let solver = self.solver.get_or_insert_with(|| Solver::new(cache).into()).clone();
        let tables = || Prepare { solver: solver.clone(), size: board.size() };
        let prepared = self.prepared.contains(&board.size()).then(tables);
        if self.tables.is_none() && prepared.is_none() && !solver.is_ready(board.size()) {
            self.tables = Some(jobs.search(tables()));
        }
        jobs.search(Solve { solver, board, prepared })
    }
}

/// Runs the playhead. When the line has been shown to its end, the game takes its moves.
fn play_back(
    mut commands: Commands,
    mut games: Query<(Entity, &mut Advice, Has<Live>), Without<Paused>>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    for (game, mut advice, live) in &mut games {
        let is_due = |plan: &Plan| advice.playhead.playing || live && plan.next().is_none();
        if !advice.plan().is_some_and(is_due) {
            continue;
        }
        let Advice { plan: Some(plan), playhead, relied_on, is_held, .. } = &mut *advice else {
            continue;
        };
        // The first frame after a rest has the whole rest as its time.
        playhead.advance(time.delta().min(Duration::from_millis(100)));
        plan.seek((playhead.at() / SOLUTION_STEP_MS) as usize);
        *relied_on = true;
        if !std::mem::take(is_held) && live && plan.next().is_none() {
            commands.trigger(Act::<Puzzle>::new(game, 0, Action::Play(plan.moves_shown())));
        }
        wake.soon();
    }
}
