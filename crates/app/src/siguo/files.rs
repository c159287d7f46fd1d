//! QQ's replays and layouts.

use bevy::prelude::*;
use teahouse_rules::siguo::{self as rules, JgsError, JqlError, Layout, LayoutError, RecordFault};

use super::game::{Siguo, SiguoAction};
use super::intent::Intent;
use super::names;
use super::start::{Deal, Player, Players, Start};
use super::viewpoint::Viewpoint;
use crate::kit::play::{Format, GameFiles, Recording, WorldCommand, open};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<GameFiles>().add_formats(&[
        Format { extension: "jgs", signature: b"QQGame JQS", read: read_replay },
        Format { extension: "jql", signature: b"QQGame JQL", read: read_layout },
    ]);
}

fn read_replay(bytes: &[u8]) -> Result<WorldCommand, Phrase> {
    let replay = rules::Replay::from_jgs(bytes).map_err(replay_fault)?;
    let players = Players::new(replay.start.variant(), |seat| {
        let name = replay.names[seat.index()].clone();
        if replay.saved_by == Some(seat) { Player::Here(name) } else { Player::Elsewhere(name) }
    });
    let start = Start::new(Deal::Known(replay.start), players, 0);
    let mut recording = Recording::<Siguo>::new(Start { comments: replay.comments, ..start });
    recording.log = replay.actions.into_iter().map(|it| (0, Some(SiguoAction::Play(it)))).collect();
    let has_result = recording.game().public().ending().is_some();
    Ok(Box::new(move |world| {
        if world.query_filtered::<(), With<Remote>>().iter(world).next().is_some() {
            world.write_message(Notice::problem("siguo-not-at-table"));
            return;
        }
        open(world, Opening::Watch(recording));
        world.write_message_batch((!has_result).then(|| Notice::done("kit-replay-stops-early")));
    }))
}

fn read_layout(bytes: &[u8]) -> Result<WorldCommand, Phrase> {
    let layout = Layout::from_jql(bytes).map_err(layout_fault)?;
    Ok(Box::new(move |world| {
        let mut main = world.query_filtered::<(&Session<Siguo>, &Viewpoint), With<MainGame>>();
        let is_wanted =
            main.iter(world).any(|(game, at)| at.seat().is_some_and(|it| game.is_unready(it)));
        if is_wanted {
            world.resource_mut::<Dialogs>().close_all();
            world.trigger(Intent::Use(layout));
            world.write_message(Notice::done("siguo-layout-opened"));
        } else {
            world.write_message(Notice::problem("siguo-layout-not-now"));
        }
    }))
}

fn replay_fault(error: JgsError) -> Phrase {
    match error {
        JgsError::MacMetadata => "siguo-file-mac".into(),
        JgsError::TooShort { found, needed } => {
            phrase!("siguo-file-short", found = found, needed = needed)
        }
        JgsError::Layout(seat, cause) => {
            phrase!("siguo-file-layout", seat = names::seat(seat), cause = layout_fault(cause))
        }
        JgsError::Seats => "siguo-file-seats".into(),
        JgsError::Record { number, fault } => {
            let cause = match fault {
                RecordFault::Illegal(action, _) => {
                    phrase!("siguo-record-illegal", action = names::action(action))
                }
                RecordFault::Fight(action) => {
                    phrase!("siguo-record-fight", action = names::action(action))
                }
                RecordFault::SkipOutOfTurn(seat) => {
                    phrase!("siguo-record-skip", seat = names::seat(seat))
                }
                RecordFault::NotOut(seat) => phrase!("siguo-record-out", seat = names::seat(seat)),
                RecordFault::OffBoard => "siguo-record-off-board".into(),
                RecordFault::Result => "siguo-record-result".into(),
                _ => "siguo-record-unknown".into(),
            };
            phrase!("siguo-file-record", number = number, cause = cause)
        }
        _ => "siguo-file-not-replay".into(),
    }
}

fn layout_fault(error: JqlError) -> Phrase {
    let at = |place: rules::Place, cause: Phrase| {
        phrase!(
            "siguo-file-place",
            row = place.row() + 1,
            column = place.column() + 1,
            cause = cause
        )
    };
    match error {
        JqlError::Length(found) => phrase!("siguo-file-length", found = found),
        JqlError::Code(place, _) => at(place, "siguo-file-code".into()),
        JqlError::Layout(LayoutError::Misplaced { place, cause }) => {
            at(place, names::rule(cause).into())
        }
        JqlError::Layout(LayoutError::TooMany(kind)) => {
            phrase!("siguo-file-too-many", kind = crate::army::in_sentence(kind))
        }
        _ => "siguo-file-code".into(),
    }
}
