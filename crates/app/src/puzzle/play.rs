//! Turns what the player wants into actions on the session.

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Direction, Pasted};

use super::advice::{Advice, Wanted};
use super::errors;
use super::game::{Action, Origin, Puzzle, Start, after};
use super::input::Hand;
use super::plan::{Plan, Source};
use super::settings::Settings;
use crate::kit::clipboard::Clipboard;
use crate::kit::play::{Recording, Remote};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::Transported;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(
        Update,
        (move_tiles, manage).chain().in_set(Playing).in_set(GameSystems::Simulate),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Playing;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    Slide(Direction),
    /// A click on this cell.
    Click(usize),
    /// The pointer passed over this cell, with hover-to-move on.
    Brush(usize),
    /// A drag that may have begun on a cell.
    Swipe(Option<usize>, Direction),
    /// The tile with this number.
    Tile(u16),
    Undo,
    Redo,
    Hint,
    Solve,
    Playback(Transported),
    Shuffle,
    Retry,
    CopyBoard,
    CopyMoves,
    Paste,
}

/// The slides that an intent asks for on this board, or else what to tell the player.
fn slides(intent: Intent, board: &Board) -> Option<Result<(Direction, usize), Option<Phrase>>> {
    let one = |direction| board.mover(direction).map(|_| (direction, 1)).ok_or(None);
    let run = |cell: usize| {
        let stuck = phrase!("puzzle-cannot-move", tile = *board.tiles().get(cell).unwrap_or(&0));
        board.slides_to(cell).ok_or((cell != board.gap()).then_some(stuck))
    };
    Some(match intent {
        Intent::Slide(direction) => one(direction),
        Intent::Click(cell) => run(cell),
        Intent::Brush(cell) => board.slides_to(cell).ok_or(None),
        Intent::Swipe(cell, direction) => {
            let pushed = cell.and_then(|cell| board.slides_to(cell));
            pushed.filter(|run| run.0 == direction).map_or_else(|| one(direction), Ok)
        }
        Intent::Tile(number) => match board.tiles().iter().position(|tile| *tile == number) {
            Some(cell) if number > 0 => run(cell),
            _ => Err(Some(phrase!("puzzle-no-such-tile", tile = number))),
        },
        _ => return None,
    })
}

fn move_tiles(
    mut intents: MessageReader<Intent>,
    table: Option<Single<(&mut Session<Puzzle>, &mut Advice, &mut Hand, Has<Remote>), With<Live>>>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(table) = table.filter(|it| !it.2.tied) else { return intents.clear() };
    let (mut session, mut advice, mut hand, remote) = table.into_inner();
    for &intent in intents.read() {
        let action = match (slides(intent, advice.board(&session)), intent) {
            (Some(Ok((direction, count))), _) => Action::Slide(vec![direction; count].into()),
            (Some(Err(Some(remark))), _) => {
                hand.remark = Some(remark);
                sounds.write(Sound::ILLEGAL);
                continue;
            }
            (_, Intent::Undo) if !remote => Action::Undo,
            (_, Intent::Redo) if !remote => Action::Redo,
            _ => continue,
        };
        advice.take_over(&mut session);
        if session.act(action).is_ok() {
            advice.follow(&session.board);
            hand.remark = None;
        }
    }
}

fn manage(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    table: Option<Single<(&mut Session<Puzzle>, &mut Advice, Has<Live>), Without<Remote>>>,
    settings: Res<Settings>,
    mut clipboard: Clipboard,
) {
    let Some(table) = table else { return intents.clear() };
    let (mut session, mut advice, live) = table.into_inner();
    let start = |start| Opening::<Puzzle>::Play(Recording::new(start));
    for &intent in intents.read() {
        match intent {
            Intent::Hint if live => advice.ask(Wanted::Hints, &mut session),
            Intent::Solve if live => advice.ask(Wanted::Solution, &mut session),
            Intent::Playback(wish) => advice.steer(wish),
            Intent::Shuffle => commands.open_game::<Puzzle>(Opening::Restart),
            Intent::Retry => {
                commands.open_game(start(Start { retry: true, ..session.start().clone() }))
            }
            Intent::CopyBoard => {
                let board = if live { advice.board(&session) } else { &session.start().board };
                clipboard.copy(&board.to_string(), "puzzle-board-copied");
            }
            Intent::CopyMoves => match advice.plan() {
                Some(plan) if live => {
                    clipboard.copy(&plan.rest().to_string(), "puzzle-solution-copied")
                }
                _ if session.can_undo() => {
                    clipboard.copy(&session.path().to_string(), "puzzle-moves-copied");
                }
                _ => {
                    clipboard.notices.write(Notice::problem("puzzle-no-moves"));
                }
            },
            Intent::Paste => match clipboard
                .paste()
                .map(|text| Pasted::read(&text, advice.board(&session)))
            {
                Some(Ok(Pasted::Board(board) | Pasted::Scramble(board))) => {
                    commands.open_game(start(Start::new(board, Origin::Entered, &settings)));
                }
                Some(Ok(Pasted::Moves(moves))) if live => {
                    advice.take_over(&mut session);
                    if let Some(plan) = Plan::new(&session.board, moves, Source::Pasted) {
                        advice.adopt(plan, &mut session);
                    }
                }
                // On a solved board, any moves are a scramble.
                Some(Ok(Pasted::Moves(moves))) => {
                    if let Some(board) = after(advice.board(&session), moves.iter().copied()) {
                        commands.open_game(start(Start::new(board, Origin::Entered, &settings)));
                    }
                }
                Some(Err(error)) => {
                    clipboard.notices.write(Notice::Problem(errors::paste(&error)));
                }
                _ => {}
            },
            _ => {}
        }
    }
}
