//! Opening and closing the main game.

use bevy::prelude::*;

use super::autosave::Autosave;
use super::main_game::MainGame;
use super::recording::Recording;
use super::replay::replayed_game;
use super::saves::Saves;
use super::session::{Session, live_game};
use super::spawn::NewGame;
use super::status::Live;
use super::traits::Offered;
use crate::kit::allowed::Allowed;
use crate::kit::notice::Notice;
use crate::kit::options::{Options, next_seed};

pub(crate) enum Opening<G: Offered> {
    /// The game that is open, or else the latest unfinished one, or else a new one.
    Resume,
    /// The unfinished game with this index among the [`Saves`].
    Continue(usize),
    /// A new game as the settings have it.
    Deal,
    /// A new game like the open one.
    Restart,
    /// The open game from its start.
    Again,
    /// A new game with this start.
    Start(G::Start),
    /// Plays on from the end of a recording.
    PlayOn(Recording<G>),
    Watch(Recording<G>),
}

pub(crate) trait MainGameCommands {
    /// Opens a game for the player, if the host allows it.
    fn open_game<G: Offered>(&mut self, opening: Opening<G>);

    /// The player restarts a game, whether it is the main one or was spawned.
    fn restart_game<G: Offered>(&mut self, game: Entity, opening: Opening<G>);

    fn close_game(&mut self);
}

impl MainGameCommands for Commands<'_, '_> {
    fn open_game<G: Offered>(&mut self, opening: Opening<G>) {
        self.queue(move |world: &mut World| open_if_allowed(world, opening));
    }

    fn restart_game<G: Offered>(&mut self, game: Entity, opening: Opening<G>) {
        self.entity(game).queue_silenced(move |mut game: EntityWorldMut| {
            if game.contains::<MainGame>() {
                game.world_scope(|world| open_if_allowed(world, opening));
            } else if game.get::<Allowed>().is_none_or(|it| it.restart)
                && let Some(session) = game.get::<Session<G>>()
            {
                game.insert(NewGame::<G>(session.start().clone()));
            }
        });
    }

    fn close_game(&mut self) {
        self.queue(despawn_main_game);
    }
}

/// The main game, if it is of this kind.
pub(crate) fn main_game<G: Offered>(world: &mut World) -> Option<Entity> {
    world.query_filtered::<Entity, (With<Session<G>>, With<MainGame>)>().iter(world).next()
}

/// Closes the main game, if it is of this kind.
pub(crate) fn close<G: Offered>(world: &mut World) {
    if main_game::<G>(world).is_some() {
        despawn_main_game(world);
    }
}

pub(crate) fn open_if_allowed<G: Offered>(world: &mut World, opening: Opening<G>) {
    let allowed = world.resource::<Options>().allowed;
    match opening {
        Opening::Watch(_) => open(world, opening),
        Opening::Restart | Opening::Again if !allowed.restart => refuse(world),
        _ if allowed.other_games => open(world, opening),
        Opening::Restart | Opening::Again => open::<G>(world, Opening::Again),
        _ => refuse(world),
    }
}

fn refuse(world: &mut World) {
    world.write_message(Notice::done("kit-not-allowed"));
}

pub(crate) fn open<G: Offered>(world: &mut World, opening: Opening<G>) {
    let current = main_game::<G>(world);
    let latest = world.resource::<Saves<G>>().latest(None);
    let recording = match opening {
        Opening::Resume if current.is_some() => return,
        Opening::Resume if let Some(index) = latest => return continue_saved::<G>(world, index),
        Opening::Continue(index) => return continue_saved::<G>(world, index),
        Opening::Watch(recording) => {
            return replace_main_game::<G>(world, replayed_game(recording));
        }
        Opening::PlayOn(recording) => recording,
        Opening::Start(start) => Recording::new(start),
        Opening::Again if let Some(old) = current.and_then(|it| world.get::<Session<G>>(it)) => {
            Recording::new(G::again(old.start()))
        }
        Opening::Resume | Opening::Deal | Opening::Restart | Opening::Again => {
            let seed = next_seed(world);
            Recording::new(match (opening, current.and_then(|it| world.get::<Session<G>>(it))) {
                (Opening::Restart, Some(old)) => old.restart(world, old.start(), seed),
                (Opening::Resume, _) => G::usual(world, seed),
                _ => G::deal(world, seed),
            })
        }
    };
    let in_play = current.filter(|it| world.entity(*it).contains::<Live>());
    if let Some(old) = in_play.and_then(|it| world.get::<Session<G>>(it))
        && old.recording().has_progress()
        && old.when_left().is_none()
        && G::is_kept(old.start())
        && G::slot(old.start()) == G::slot(&recording.start)
    {
        world.write_message(Notice::done("kit-game-kept"));
    }
    if !G::is_kept(&recording.start) {
        return replace_main_game::<G>(world, live_game(recording));
    }
    let autosave = Autosave::new(recording.log.len(), Vec::new(), true);
    replace_main_game::<G>(world, (live_game(recording), autosave));
}

fn continue_saved<G: Offered>(world: &mut World, index: usize) {
    if let Some(save) = world.resource_mut::<Saves<G>>().take(index) {
        let autosave = Autosave::new(save.recording.log.len(), save.files, save.is_earlier);
        replace_main_game::<G>(world, (live_game(save.recording), autosave));
    }
}

pub(crate) fn replace_main_game<G: Offered>(world: &mut World, game: impl Bundle) {
    despawn_main_game(world);
    let allowed = world.resource::<Options>().allowed;
    world.spawn((game, Name::new(G::ID), allowed, MainGame { card: const { &G::CARD } }));
}

fn despawn_main_game(world: &mut World) {
    if let Ok(game) = world.query_filtered::<Entity, With<MainGame>>().single(world) {
        world.despawn(game);
    }
}
