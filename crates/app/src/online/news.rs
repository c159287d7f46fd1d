//! Tells the player of what happens in the room and at the table, wherever they are looking.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_net::{Event, Phase, Play, Request, Status};

use super::connection::{Connection, Heard};
use super::refusals;
use crate::kit::page::Page;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::platform::time::Instant;
use crate::remote::OnlineTable;

/// After this long without a server, it may never come back.
const LONG_SILENCE: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    let systems = (explain_refusals, announce_seats, announce_closing, announce_silence);
    app.add_systems(Update, systems.in_set(GameSystems::Simulate));
}

fn explain_refusals(
    mut commands: Commands,
    mut heard: MessageReader<Heard>,
    open: Query<(), With<Remote>>,
) {
    for Heard(event) in heard.read() {
        let Event::Refused { request, refusal, .. } = event else { continue };
        commands.write_message(Notice::Problem(refusals::refusal(refusal)));
        // The board here has run ahead of the server's. Closed, it opens again from that one.
        if matches!(request, Request::Play { play: Play::Slide(_) }) && !open.is_empty() {
            commands.close_game();
        }
    }
}

/// Says when somebody sits down, or asks for a rematch after the player has closed the result.
fn announce_seats(
    mut commands: Commands,
    (online, time, mut dialogs): (Res<OnlineTable>, Res<Time<Now>>, ResMut<Dialogs>),
    (game, page): (Option<Single<Has<Remote>, With<MainGame>>>, Res<State<Page>>),
    mut before: Local<Vec<teahouse_net::Seat>>,
) {
    let Some(table) = online.0.as_ref().filter(|table| table.own_seat.is_some()) else {
        return before.clear();
    };
    if *before == table.seats {
        return;
    }
    let before = std::mem::replace(&mut *before, table.seats.clone());
    let others =
        table.seats.iter().enumerate().filter(|(number, _)| Some(*number) != table.own_seat);
    for (_, seat) in others.filter(|_| !before.is_empty()) {
        let (was, name) = (before.iter().find(|it| it.name == seat.name), player_name(&seat.name));
        let is_waiting =
            table.phase() == Phase::Waiting && teahouse_net::computer_level(&seat.name).is_none();
        let words = match was {
            None if is_waiting => "online-sat-down",
            Some(was) if seat.rematch && !was.rematch => "online-asks-rematch",
            _ => continue,
        };
        commands.write_message(Sound("kit/invite"));
        let sees_the_seats =
            dialogs.top() == Some(Dialog::RESULTS) || game.is_none() && *page == Page::Lobby;
        if seat.rematch && game.as_deref() == Some(&true) && !dialogs.any() {
            dialogs.open_unasked(Dialog::RESULTS, time.elapsed());
        } else if !sees_the_seats {
            commands.write_message(Notice::Done(phrase!(words, name = name)));
        }
    }
}

/// The seconds until the room closes, once its owner has given notice.
pub(super) fn closes_in(client: &teahouse_net::Client) -> Option<u64> {
    let closes_at = client.room().access.as_ref()?.closes_at?;
    Some(closes_at.saturating_duration_since(Instant::now()).as_secs() + 1)
}

fn announce_closing(
    mut commands: Commands,
    (connection, wake): (Res<Connection>, Res<Wake>),
    mut is_told: Local<bool>,
) {
    let seconds = connection.client().and_then(closes_in);
    if let (false, Some(seconds)) = (std::mem::replace(&mut *is_told, seconds.is_some()), seconds) {
        commands.write_message(Notice::Problem(phrase!(
            "online-closing",
            time = format::clock(seconds * 1000)
        )));
        commands.write_message(Sound("kit/invite"));
    }
    if seconds.is_some() {
        wake.after(500);
    }
}

fn announce_silence(
    mut notices: MessageWriter<Notice>,
    (connection, time, wake): (Res<Connection>, Res<Time<Now>>, Res<Wake>),
    mut due: Local<Option<Duration>>,
) {
    if connection.client().is_none_or(|client| *client.status() != Status::Reconnecting) {
        return *due = None;
    }
    let due = due.get_or_insert(time.elapsed() + LONG_SILENCE);
    if *due <= time.elapsed() {
        notices.write(Notice::problem("online-long-silence"));
        *due += 3 * LONG_SILENCE;
    }
    wake.after(due.saturating_sub(time.elapsed()).as_millis() as u64);
}
