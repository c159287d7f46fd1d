//! Turns what the player wants into actions.

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Direction, Pasted};

use super::advice::{Advice, Wanted};
use super::errors;
use super::game::{Action, Impossible, Puzzle, after};
use super::intent::{Intent, PlayerInput};
use super::lessons::LESSONS;
use super::picture::PictureRequest;
use super::plan::{Plan, Source};
use super::settings::Settings;
use super::start::{Device, Origin, Start};
use crate::kit::clipboard::Clipboard;
use crate::kit::intent::give_to_main_game;
use crate::kit::play::{Controller, Ended, Reason, Refused, Seats, amend};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Session<Puzzle>, _>(|| Tune("kit/garden"));
    app.add_observer(give_to_main_game::<Intent>)
        .add_observer(move_tiles)
        .add_observer(use_tools)
        .add_observer(go_on)
        .add_observer(note_lesson);
}

/// The run of slides that an intent asks for on this board, or else what to tell the player.
fn slides(intent: Intent, board: &Board) -> Result<Option<(Direction, usize)>, Phrase> {
    let run = |cell: usize| match board.slides_to(cell) {
        None if cell != board.gap() => {
            Err(phrase!("puzzle-cannot-move", tile = board.tiles()[cell]))
        }
        run => Ok(run),
    };
    match intent {
        Intent::Slide(direction) => Ok(Some((direction, 1))),
        Intent::Click(cell) => run(cell),
        Intent::Hover(cell) => Ok(board.slides_to(cell)),
        Intent::Swipe(cell, direction) => {
            let pushed = cell.and_then(|cell| board.slides_to(cell));
            Ok(pushed.filter(|run| run.0 == direction).or(Some((direction, 1))))
        }
        Intent::Tile(number) => match board.tiles().iter().position(|tile| *tile == number) {
            Some(cell) if number > 0 => run(cell),
            _ => Err(phrase!("puzzle-no-such-tile", tile = number)),
        },
        _ => Ok(None),
    }
}

fn move_tiles(
    intended: On<Intended<Intent>>,
    mut commands: Commands,
    mut games: Query<
        (&Session<Puzzle>, &Seats, &mut Advice, &mut PlayerInput, Has<Remote>),
        With<Live>,
    >,
    mut sounds: Sounds,
) {
    let Intended { game, intent } = *intended;
    let Ok((session, seats, mut advice, mut input, remote)) = games.get_mut(game) else { return };
    let refuse = |action| Refused::<Puzzle> { game, action, reason: Reason::Rules(Impossible) };
    let action = match (slides(intent, advice.board(session)), intent) {
        _ if input.is_locked || !seats.is(0, Controller::Local) => return,
        // A key that moves nothing does not stop a solution that is playing.
        (Ok(Some((direction, _))), _) if advice.board(session).mover(direction).is_none() => {
            return commands.trigger(refuse(Some(Action::Play(vec![direction].into()))));
        }
        (Ok(Some((direction, count))), _) => Action::Play(vec![direction; count].into()),
        (Err(remark), _) => {
            input.remark = Some(remark);
            sounds.play(game, [Sound::ILLEGAL]);
            return commands.trigger(refuse(None));
        }
        (_, Intent::Undo | Intent::Redo | Intent::Hint | Intent::Solve)
            if session.start().mode.is_timed() =>
        {
            return input.remark = Some("puzzle-no-help-here".into());
        }
        (_, Intent::Undo) if !remote => Action::Undo,
        (_, Intent::Redo) if !remote => Action::Redo,
        _ => return,
    };
    input.remark = None;
    let most_used = Device::ALL
        .into_iter()
        .filter(|it| input.used[*it as usize] > 0)
        .max_by_key(|it| input.used[*it as usize]);
    if most_used.is_some() && most_used != session.start().control {
        commands
            .entity(game)
            .queue_silenced(amend::<Puzzle>(move |start| start.control = most_used));
    }
    for action in advice.take_over().into_iter().chain([action]) {
        commands.trigger(Act::<Puzzle>::new(game, 0, action));
    }
}

/// Hints, playback, new boards and the clipboard, none of which a race has.
fn use_tools(
    intended: On<Intended<Intent>>,
    mut commands: Commands,
    mut games: Query<
        (&Session<Puzzle>, &mut Advice, Option<&Allowed>, Has<Live>, Has<MainGame>),
        Without<Remote>,
    >,
    mut settings: ResMut<Settings>,
    mut clipboard: Clipboard,
) {
    let Intended { game, intent } = *intended;
    let Ok((session, mut advice, allowed, live, is_main)) = games.get_mut(game) else { return };
    let has_hints = allowed.is_none_or(|it| it.hints);
    if let Intent::HintBy { method } = intent {
        settings.method_hints = method;
    }
    let enter = |board| Opening::<Puzzle>::Start(settings.start(board, Origin::Entered));
    let (start, mut actions) = (session.start(), Vec::new());
    // A spawned game has no room for the method's reasons.
    let by_method = is_main && settings.method_hints || start.lesson.is_some();
    let hints = if by_method { Wanted::Method } else { Wanted::Hints };
    let mut start_afresh = |advice: &mut Advice| {
        actions.extend(advice.take_over());
        *advice = Advice::default();
    };
    match intent {
        Intent::Hint | Intent::Solve | Intent::Paste if start.mode.is_timed() => {}
        Intent::Solve | Intent::Shuffle | Intent::Paste if start.lesson.is_some() => {}
        // The session says why not.
        Intent::Hint | Intent::Solve if !has_hints => actions.push(Action::Help),
        Intent::Shuffle | Intent::CopyBoard | Intent::CopyMoves | Intent::Paste if !is_main => {}
        Intent::Hint if live && advice.has_hints_on() => start_afresh(&mut advice),
        Intent::Hint | Intent::HintBy { .. } | Intent::Solve if live => {
            let wanted = if intent == Intent::Solve { Wanted::Solution } else { hints };
            // The method's plan is of no use to the solver, nor the other way round.
            if (wanted == Wanted::Method) != (advice.wanted == Some(Wanted::Method)) {
                start_afresh(&mut advice);
            }
            advice.ask(wanted);
        }
        Intent::Playback(command) => advice.steer(command),
        Intent::Shuffle => commands.open_game::<Puzzle>(Opening::Restart),
        Intent::Retry if live && is_main && start.origin == Origin::Daily && !start.retry => {
            commands.queue(|world: &mut World| {
                world.resource_mut::<Dialogs>().open(super::dialogs::RETRY_DAILY)
            })
        }
        Intent::Retry => commands.restart_game::<Puzzle>(game, Opening::Again),
        Intent::CopyBoard => {
            let board = if live { advice.board(session) } else { &session.start().board };
            clipboard.copy(&board.to_string(), "puzzle-board-copied");
        }
        Intent::CopyMoves => match advice.plan() {
            Some(plan) if live => {
                clipboard.copy(&plan.rest().to_string(), "puzzle-solution-copied")
            }
            _ if session.moves > 0 => {
                clipboard.copy(&session.moves_made().to_string(), "puzzle-moves-copied")
            }
            _ => clipboard.refuse("puzzle-no-moves".into()),
        },
        Intent::Paste => {
            let board = advice.board(session).clone();
            match clipboard.paste().map(|text| Pasted::read(&text, &board)) {
                Some(Ok(Pasted::Board(board) | Pasted::Scramble(board))) => {
                    commands.open_game(enter(board))
                }
                Some(Ok(Pasted::Moves(_))) if live && !has_hints => {
                    clipboard.refuse("kit-not-allowed".into())
                }
                Some(Ok(Pasted::Moves(moves))) if live => {
                    actions.extend(advice.take_over());
                    advice.adopt(Plan::new(&board, moves, Source::Pasted));
                }
                // On a solved board, any moves are a scramble.
                Some(Ok(Pasted::Moves(moves))) => {
                    after(&board, moves.iter().copied())
                        .into_iter()
                        .for_each(|it| commands.open_game(enter(it)));
                }
                Some(Err(error)) => clipboard.refuse(errors::paste(&error)),
                _ => {}
            }
        }
        _ => {}
    }
    if has_hints && advice.wanted.is_some() && !session.history.assisted {
        actions.insert(0, Action::Help);
    }
    actions.into_iter().for_each(|action| commands.trigger(Act::<Puzzle>::new(game, 0, action)));
}

/// Opens what follows a finished game.
fn go_on(
    intended: On<Intended<Intent>>,
    mut commands: Commands,
    games: Query<&Session<Puzzle>, (With<MainGame>, Without<Live>, Without<Remote>)>,
    (settings, records): (Res<Settings>, Res<Records<Puzzle>>),
) {
    let (Ok(session), Intent::Next) = (games.get(intended.game), intended.intent) else { return };
    let start = session.start();
    if let Some((lesson, exercise)) = start.lesson {
        let next = Start::of_lesson(lesson, exercise + 1).or(Start::of_lesson(lesson + 1, 0));
        return commands.open_game::<Puzzle>(next.map_or(Opening::Restart, Opening::Start));
    }
    let next =
        |last| records.statistics.next_picture(&settings.pictures(), last, start.board.size());
    match start.picture {
        Some(last) => commands.trigger(PictureRequest::Picture(next(last))),
        None => commands.open_game::<Puzzle>(Opening::Restart),
    }
}

/// A lesson is done with its last exercise.
fn note_lesson(
    ended: On<Add, Ended>,
    games: Query<&Session<Puzzle>>,
    mut settings: ResMut<Settings>,
) {
    if let Some((lesson, exercise)) = games.get(ended.entity).ok().and_then(|it| it.start().lesson)
        && exercise + 1 == LESSONS[lesson].exercises.len()
    {
        settings.lessons_done = settings.lessons_done.max(lesson + 1);
    }
}
