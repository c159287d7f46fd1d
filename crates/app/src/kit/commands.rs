//! Carries out a host's commands in the order in which they were written, whichever game each is for.

use bevy::prelude::*;

use super::schedule::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Readers>().add_systems(Update, carry_out.in_set(GameSystems::Input));
}

/// One game's unread commands.
struct Batch {
    /// How many change ticks ago the last of them was written.
    age: u32,
    run: Box<dyn FnOnce(&mut World)>,
}

#[derive(Resource, Default)]
struct Readers(Vec<Box<dyn FnMut(&World) -> Option<Batch> + Send + Sync>>);

pub(super) fn add_commands<M: Message + Clone + Command<Out = ()>>(app: &mut App) {
    let mut cursor = bevy::ecs::message::MessageCursor::<M>::default();
    let read = move |world: &World| {
        let messages = world.resource_ref::<Messages<M>>();
        let unread = Vec::from_iter(cursor.read(&messages).cloned());
        let age = world.read_change_tick().get().wrapping_sub(messages.last_changed().get());
        (!unread.is_empty()).then(|| Batch {
            age,
            // Each takes its whole effect before the next.
            run: Box::new(|world| {
                for command in unread {
                    command.apply(world);
                    world.flush();
                }
            }),
        })
    };
    app.add_message::<M>().world_mut().resource_mut::<Readers>().0.push(Box::new(read));
}

/// Bevy keeps no order between two types of message, but it does know which was written last.
/// What one system wrote to several games goes in the order of their plugins.
fn carry_out(world: &mut World) {
    let mut readers = std::mem::take(&mut world.resource_mut::<Readers>().0);
    let mut batches = Vec::from_iter(readers.iter_mut().filter_map(|read| read(world)));
    world.resource_mut::<Readers>().0 = readers;
    batches.sort_by_key(|batch| std::cmp::Reverse(batch.age));
    batches.into_iter().for_each(|batch| (batch.run)(world));
}
