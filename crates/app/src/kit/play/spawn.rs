//! The games that a host spawns.

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;

use super::named::{NamedSaves, SavedAs};
use super::recording::Recording;
use super::session::{Session, live_game};
use super::status::{Computer, Ended, Seats};
use super::traits::Recorded;

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    app.register_type::<NewGame<G>>()
        .add_observer(|it: On<Insert, Computer>, seats: SeatQuery<G>| {
            fill_seats(it.entity, seats, true)
        })
        .add_observer(|it: On<Remove, Computer>, seats: SeatQuery<G>| {
            fill_seats(it.entity, seats, false)
        })
        .add_observer(|it: On<Insert, Seats>, seats: SeatQuery<G>| {
            fill_seats(it.entity, seats, true)
        });
}

/// Makes its entity a game. Inserting another begins again; despawning the entity leaves nothing.
///
/// The game has no screen, keys or storage until it is given these components:
///
/// | Component | Gives it |
/// |---|---|
/// | [`BoardImage`](crate::BoardImage) | A board, drawn to an image |
/// | [`HasKeys`](crate::HasKeys) | The keyboard and gamepads |
/// | [`Computer`] | The computer, in any seat |
/// | [`Allowed`](crate::Allowed) | Limits on hints, undo and restart |
/// | [`Theme`](crate::Theme), [`Muted`](crate::Muted), [`Paused`](crate::Paused) | Colours, silence, a pause |
/// | [`SavedAs`] | A file to go on from |
#[derive(Component, Reflect)]
#[reflect(Component, from_reflect = false)]
#[component(immutable, on_insert = begin_soon::<G>)]
pub struct NewGame<G: Recorded>(#[reflect(ignore)] pub(crate) G::Start);

/// The rest of the host's bundle is there by the time that commands run.
fn begin_soon<G: Recorded>(mut world: DeferredWorld, context: HookContext) {
    if !world.contains_resource::<NamedSaves<G>>() {
        return error!("Add the plugin of the game `{}` before spawning one.", G::ID);
    }
    world.commands().entity(context.entity).queue_silenced(begin::<G>);
}

fn begin<G: Recorded>(mut game: EntityWorldMut) {
    let Some(NewGame(start)) = game.get::<NewGame<G>>() else { return };
    let mut recording = Recording::<G>::new(start.clone());
    if let Some(name) = game.get::<SavedAs>().cloned() {
        let is_first = !game.contains::<Session<G>>();
        let saved = game.world_scope(|world| NamedSaves::<G>::open(world, &name, is_first));
        recording = saved.unwrap_or(recording);
    }
    game.remove_with_requires::<Session<G>>()
        .remove::<Ended>()
        .insert_if_new(Name::new(G::ID))
        .insert(live_game(recording));
}

type SeatQuery<'w, 's, 'a, G> =
    Query<'w, 's, (&'a Session<G>, &'a mut Seats, Option<&'a Computer>)>;

fn fill_seats<G: Recorded>(game: Entity, mut games: SeatQuery<G>, with_computer: bool) {
    let Ok((session, mut seats, computer)) = games.get_mut(game) else { return };
    seats.0 = G::seats(session.start());
    if let Some(computer) = computer.filter(|_| with_computer) {
        computer.take(&mut seats);
    }
}
