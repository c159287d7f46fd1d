//! The game on the table, with its clock and its recording.

use std::ops::Deref;
use std::time::Duration;

use bevy::input::keyboard::KeyboardFocusLost;
use bevy::prelude::*;

use super::game::Game;
use super::journal::Journal;
use super::recording::Recording;
use super::records::{Record, Records};
use super::saves::Saves;
use super::table::Table;
use crate::kit::KitSystems;
use crate::kit::clock::{Now, SuspendDetector, time_awake};
use crate::kit::dialog::{Dialog, Dialogs};
use crate::kit::storage::{Disk, SaveSystems, Saving};
use crate::kit::wake::Wake;

/// Lets the last move be seen, and the last key be let go, before the results cover the board.
const RESULTS_DELAY: Duration = Duration::from_millis(900);

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_systems(Update, run_clock::<G>.in_set(KitSystems::Clock))
        .add_systems(Update, (finish::<G>, show_results::<G>).in_set(KitSystems::Outcomes))
        .add_systems(
            Saving,
            mark_on_exit::<G>.run_if(on_message::<AppExit>).in_set(SaveSystems::Collect),
        );
}

pub(super) fn shared_plugin(app: &mut App) {
    app.add_systems(Update, pause_when_away.after(KitSystems::Clock).before(KitSystems::Devices));
}

/// Pauses a local game when the program was suspended, or one that cannot wait loses the focus.
fn pause_when_away(
    mut commands: Commands,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    table: Option<Single<&Table, (With<Live>, Without<Remote>)>>,
    mut dialogs: ResMut<Dialogs>,
    detector: Option<Res<SuspendDetector>>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    let lost_focus = focus_lost.read().count() > 0;
    let running = table.filter(|_| !dialogs.any());
    match &running {
        Some(_) if time.context().suspended.is_some() => {
            dialogs.open_unasked(Dialog::PAUSE, time.elapsed());
        }
        Some(table) if lost_focus && table.card.needs_focus => dialogs.open(Dialog::PAUSE),
        _ => {}
    }
    match (running.is_some(), detector.is_some()) {
        (true, false) => commands.insert_resource(SuspendDetector::start(wake.clone())),
        (false, true) => commands.remove_resource::<SuspendDetector>(),
        _ => {}
    }
}

/// The truth about one game. Its entity is the board; tiles and pieces are its children.
#[derive(Component)]
pub(crate) struct Session<G: Game> {
    pub(super) game: G,
    pub(super) recording: Recording<G>,
    pub(super) clock: Duration,
    pub(super) journal: Option<Journal>,
    /// Whether anything has been recorded since the session opened.
    pub(super) played: bool,
    /// Once it is played, it takes the place of the unfinished game in its slot.
    pub(super) claims_slot: bool,
}

/// The session takes actions: it is neither over nor a replay.
#[derive(Component)]
pub(crate) struct Live;

/// The game is at an online table, where the server is the referee and time does not stop.
#[derive(Component)]
pub(crate) struct Remote {
    /// The table's number, and its round's.
    pub round: (u32, u32),
    /// The player is not merely watching.
    pub seated: bool,
    /// Whether the game goes into the records when it ends.
    pub kept: bool,
}

/// The session was played to its end.
#[derive(Component)]
pub(crate) struct Ended {
    results_at: Option<Duration>,
}

impl<G: Game> Deref for Session<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G: Game> Session<G> {
    pub(crate) fn start(&self) -> &G::Start {
        &self.recording.start
    }

    /// The one way in which a game changes: the rules take the action, and it is saved.
    pub(crate) fn act(&mut self, action: G::Action) -> Result<(), G::Refusal> {
        self.game.play(&action)?;
        self.record(Some(action));
        Ok(())
    }

    /// Saves the time, for something that happened without an action.
    pub(crate) fn mark(&mut self) {
        self.record(None);
    }

    /// Changes a part of the start that the rules do not read, such as a picture.
    pub(crate) fn amend(&mut self, change: impl FnOnce(&mut G::Start)) {
        change(&mut self.recording.start);
        if let Some(journal) = self.journal.as_mut().filter(|_| !self.recording.log.is_empty()) {
            journal.rewrite(&self.recording);
            self.played = true;
        }
    }

    /// Replaces the recording of an online game, when the server tells what it had kept hidden.
    pub(crate) fn rewrite(&mut self, change: impl FnOnce(&mut Recording<G>)) {
        change(&mut self.recording);
        self.game = self.recording.game();
        self.game.advance(self.clock.as_millis() as u64);
    }

    /// Takes what the game has queued for the screen.
    pub(crate) fn drain<T>(&mut self, take: fn(&mut G) -> T) -> T {
        take(&mut self.game)
    }

    /// Saves the time of leaving, so that a continued game's clock misses nothing.
    pub(super) fn mark_leaving(&mut self) {
        if !self.recording.log.is_empty() {
            self.mark();
        }
    }

    pub(super) fn claim_slot(&mut self, saves: &mut Saves<G>, disk: Option<&Disk>) {
        if self.played && std::mem::take(&mut self.claims_slot) {
            saves.free_slot(G::slot(self.start()), disk);
        }
    }

    pub(crate) fn started(&self) -> i64 {
        self.recording.started
    }

    fn record(&mut self, action: Option<G::Action>) {
        self.recording.log.push((self.clock.as_millis() as u64, action));
        self.played = true;
        if let Some(journal) = &mut self.journal {
            journal.append(&self.recording);
        }
    }
}

fn run_clock<G: Game>(
    table: Single<(&mut Session<G>, Has<Remote>), With<Live>>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Now>>,
) {
    let (mut session, remote) = table.into_inner();
    if remote || !dialogs.any() {
        session.clock += if remote { time.delta() } else { time_awake(&time) };
        let now = session.clock.as_millis() as u64;
        session.game.advance(now);
    }
}

fn finish<G: Game>(
    mut commands: Commands,
    table: Single<(Entity, &mut Session<G>, Option<&Remote>), With<Live>>,
    (mut saves, mut records): (ResMut<Saves<G>>, ResMut<Records<G>>),
    disk: Option<Res<Disk>>,
    mut finished: MessageWriter<G::Finished>,
    time: Res<Time<Now>>,
) {
    let (entity, mut session, remote) = table.into_inner();
    if session.played && session.claims_slot {
        session.claim_slot(&mut saves, disk.as_deref());
    }
    let Some((summary, message)) = session.result() else { return };
    session.mark();
    let journal = match remote {
        // The server kept it until now.
        Some(_) => disk.map(|disk| Journal::new(disk.clone(), Vec::new())),
        None => session.journal.take(),
    };
    if remote.is_none_or(|remote| remote.kept) {
        let file = journal.map(|journal| journal.finish(&session.recording));
        records.add(Record { file, started: session.recording.started, summary });
    }
    finished.write(message);
    let results_at = Some(time.elapsed() + RESULTS_DELAY);
    commands.entity(entity).remove::<Live>().insert(Ended { results_at });
}

fn show_results<G: Game>(
    mut ended: Single<&mut Ended, With<Session<G>>>,
    mut dialogs: ResMut<Dialogs>,
    time: Res<Time<Now>>,
    wake: Res<Wake>,
) {
    if ended.results_at.take_if(|at| *at <= time.elapsed() && !dialogs.any()).is_some() {
        dialogs.open_unasked(Dialog::RESULTS, time.elapsed());
    } else if ended.results_at.is_some() && !dialogs.any() {
        wake.soon();
    }
}

fn mark_on_exit<G: Game>(mut session: Single<&mut Session<G>, With<Live>>) {
    session.mark_leaving();
}
