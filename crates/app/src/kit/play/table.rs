//! Puts a game on the table and clears it away. One game is open at a time.

use std::time::Duration;

use bevy::prelude::*;

use super::game::{Card, Game};
use super::journal::Journal;
use super::recording::Recording;
use super::replay::Replay;
use super::saves::{Save, Saves};
use super::session::{Live, Remote, Session};
use crate::kit::dialog::Dialogs;
use crate::kit::input::Control;
use crate::kit::next_seed;
use crate::kit::notice::Notice;
use crate::kit::storage::Disk;
use crate::kit::text::Phrase;
use crate::kit::wake::Wake;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<OpenGame>();
}

/// The id of the game on the table. Each game's public state is computed from it.
// `pub` because those states name it as their source; it is not exported.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OpenGame(pub(crate) Option<&'static str>);

/// On the entity of the open game: what the kit can do with it, whichever game it is.
#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility, GameKeys)]
pub(crate) struct Table {
    pub card: &'static Card,
    pub restart: fn(&mut World),
    pub watch: fn(&mut World),
    pub export: fn(&mut World),
    put_away: fn(&mut World, Entity),
}

/// The keys of the open game.
#[derive(Component, Default)]
pub(crate) struct GameKeys {
    /// Those that the player has bound. They come before shortcuts and buttons.
    pub bound: Vec<Control>,
    /// Their labels, by the names that the game's help uses.
    pub labels: Vec<(&'static str, Phrase)>,
}

pub(crate) enum Opening<G: Game> {
    /// The game that is open, or else the latest unfinished one, or else a new one.
    Resume,
    /// The unfinished game with this index among the [`Saves`].
    Continue(usize),
    /// A new game as the settings have it.
    Deal,
    /// A new game like the open one.
    Restart,
    /// Plays on from the end of a recording, which may have no actions yet.
    Play(Recording<G>),
    Watch(Recording<G>),
}

pub(crate) trait TableCommands {
    fn open_game<G: Game>(&mut self, opening: Opening<G>);

    /// Starts the game that `start` makes of the next seed.
    fn start_game<G: Game>(&mut self, start: impl FnOnce(u64) -> G::Start + Send + 'static);

    /// Closes the game with this id, if it is the open one.
    fn close_game(&mut self, id: &'static str);
}

impl TableCommands for Commands<'_, '_> {
    fn open_game<G: Game>(&mut self, opening: Opening<G>) {
        self.queue(move |world: &mut World| open(world, opening));
    }

    fn start_game<G: Game>(&mut self, start: impl FnOnce(u64) -> G::Start + Send + 'static) {
        self.queue(move |world: &mut World| {
            let recording = Recording::<G>::new(start(next_seed(world)));
            open(world, Opening::Play(recording));
        });
    }

    fn close_game(&mut self, id: &'static str) {
        self.queue(move |world: &mut World| {
            if world.query::<&Table>().iter(world).any(|table| table.card.id == id) {
                clear(world, None);
            }
        });
    }
}

pub(crate) fn open<G: Game>(world: &mut World, opening: Opening<G>) {
    let current = world.query::<&Session<G>>().iter(world).next();
    let current = current.map(|it| (it.game.clone(), it.start().clone()));
    let saved = match opening {
        Opening::Resume if current.is_some() => return,
        Opening::Resume => world.resource::<Saves<G>>().latest(None),
        Opening::Continue(index) => Some(index),
        _ => None,
    };
    let saved = saved.and_then(|index| world.resource_mut::<Saves<G>>().take(index));
    clear(world, Some(G::CARD.id));
    let (claims_slot, files) =
        saved.as_ref().map_or((true, Vec::new()), |it| (it.is_earlier, it.files.clone()));
    let is_new = saved.is_none();
    let recording = match (opening, saved) {
        (Opening::Watch(recording), _) => {
            let (session, replay, playhead) = Replay::rewind(recording);
            return seat(world, session, (replay, playhead));
        }
        (Opening::Play(recording), _) | (_, Some(Save { recording, .. })) => recording,
        (opening, None) => {
            let seed = next_seed(world);
            Recording::new(match (opening, &current) {
                (Opening::Restart, Some((game, start))) => game.redeal(world, start, seed),
                (Opening::Resume, _) => G::usual(world, seed),
                _ => G::deal(world, seed),
            })
        }
    };
    let saves = world.resource::<Saves<G>>();
    let replaced = saves.latest(Some(G::slot(&recording.start)));
    let was_in_play = current.is_some_and(|it| it.0.result().is_none());
    if is_new
        && was_in_play
        && saves.with_progress().next().is_some_and(|it| Some(it.0) == replaced)
    {
        world.write_message(Notice::done("kit-game-kept"));
    }
    let journal = world.get_resource::<Disk>().map(|disk| Journal::new(disk.clone(), files));
    let (game, clock) = (recording.game(), Duration::from_millis(recording.length()));
    seat(world, Session { game, recording, clock, journal, played: false, claims_slot }, Live);
}

/// Opens a game that the server keeps, so it has no file until it ends.
pub(crate) fn open_remote<G: Game>(world: &mut World, recording: Recording<G>, remote: Remote) {
    clear(world, Some(G::CARD.id));
    let (game, clock) = (recording.game(), Duration::ZERO);
    seat(
        world,
        Session { game, recording, clock, journal: None, played: false, claims_slot: false },
        (Live, remote),
    );
}

pub(super) fn recording_on_table<G: Game>(world: &mut World) -> Option<Recording<G>> {
    world.query::<&Session<G>>().iter(world).next().map(|session| session.recording.clone())
}

fn seat<G: Game>(world: &mut World, session: Session<G>, kind: impl Bundle) {
    let table = Table {
        card: const { &G::CARD },
        restart: |world| open::<G>(world, Opening::Restart),
        watch: |world| {
            if let Some(recording) = recording_on_table::<G>(world) {
                open(world, Opening::Watch(recording));
            }
        },
        export: |world| {
            if let Some(recording) = recording_on_table::<G>(world) {
                super::exchange::export(world, recording);
            }
        },
        put_away: put_away::<G>,
    };
    world.spawn((Name::new(G::CARD.id), table, session, kind, G::Parts::default()));
}

fn clear(world: &mut World, next: Option<&'static str>) {
    let tables: Vec<_> =
        world.query::<(Entity, &Table)>().iter(world).map(|(entity, it)| (entity, *it)).collect();
    for (entity, table) in tables {
        (table.put_away)(world, entity);
        world.despawn(entity);
    }
    world.resource_mut::<Dialogs>().close_all();
    NextState::set_if_neq(&mut world.resource_mut::<NextState<OpenGame>>(), OpenGame(next));
    world.resource::<Wake>().soon();
}

/// Keeps an unfinished game for Continue.
fn put_away<G: Game>(world: &mut World, entity: Entity) {
    let mut table = world.entity_mut(entity);
    let live = table.contains::<Live>() && !table.contains::<Remote>();
    let Some(mut session) = table.take::<Session<G>>().filter(|_| live) else { return };
    session.mark_leaving();
    if session.played {
        let disk = world.get_resource::<Disk>().cloned();
        let mut saves = world.resource_mut::<Saves<G>>();
        session.claim_slot(&mut saves, disk.as_ref());
        let about = session.describe(session.start());
        let files = session.journal.map(|journal| journal.files::<G>()).unwrap_or_default();
        saves.keep(Save { recording: session.recording, files, about, is_earlier: false });
    }
}

impl OpenGame {
    pub(crate) fn is<G: Game>(self) -> bool {
        self.0 == Some(G::CARD.id)
    }
}
