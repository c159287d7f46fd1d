//! What a host does: it spawns games, listens to them, and has things of its own to pick.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::picking::PickingSystems;
use bevy::picking::backend::{HitData, PointerHits};
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use teahouse::rules::puzzle::Board;
use teahouse::rules::{junqi, tetris};
use teahouse::*;

use super::{Headless, closed_games, engine};

/// What a listener has kept of its events.
pub struct Heard<T>(Arc<Mutex<Vec<T>>>);

impl<T: Clone> Heard<T> {
    pub fn all(&self) -> Vec<T> {
        self.0.lock().unwrap().clone()
    }
}

/// Stands in for Bevy's mesh, sprite and UI backends, which the default features leave out. The
/// entity fills this part of the window.
#[derive(Component)]
pub struct PickedAt {
    pub rect: Rect,
    pub order: f32,
    /// The hit's position, from a place that is -0.5 at the top left and 0.5 at the bottom right.
    pub hit: fn(Vec2) -> Vec3,
}

fn pick(
    pointers: Query<(&PointerId, &PointerLocation)>,
    things: Query<(Entity, &PickedAt)>,
    camera: Single<Entity, (With<Camera>, Without<GameCamera>)>,
    mut hits: MessageWriter<PointerHits>,
) {
    for (&pointer, place) in pointers.iter().filter_map(|it| Some((it.0, it.1.location()?))) {
        for (thing, at) in things.iter().filter(|it| it.1.rect.contains(place.position)) {
            let position = (at.hit)((place.position - at.rect.center()) / at.rect.size());
            let hit = HitData::new(*camera, 0.0, Some(position), None);
            hits.write(PointerHits::new(pointer, vec![(thing, hit)], at.order));
        }
    }
}

impl Headless {
    /// A host with a camera, and with every game closed.
    pub fn host(storage: Storage) -> Self {
        let mut app = App::new();
        app.add_plugins((engine(), closed_games()))
            .add_systems(PreUpdate, pick.in_set(PickingSystems::Backend));
        app.world_mut().spawn(Camera2d);
        let mut host = Self::start(app, storage);
        host.frame_time(Duration::from_millis(20));
        host.frames(3);
        host
    }

    pub fn options(&mut self) -> Mut<'_, Options> {
        self.app.world_mut().resource_mut()
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        let entity = self.app.world_mut().spawn(bundle).id();
        self.frames(1);
        entity
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.app.world_mut().entity_mut(entity)
    }

    /// Spawns a game with a bare board of this size, and waits for the board's camera.
    pub fn spawn_drawn(&mut self, game: impl Bundle, [width, height]: [u32; 2]) -> Entity {
        let board = BoardImage::new(&mut self.app.world_mut().resource_mut(), width, height);
        let cameras = self.count::<GameCamera>();
        let game = self.spawn((game, board));
        self.until("the board", |it| it.count::<GameCamera>() > cameras);
        self.frames(2);
        game
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    /// Listens to every event of one kind from now on.
    pub fn hear<E: Event, T: Send + 'static>(&mut self, keep: fn(&E) -> T) -> Heard<T> {
        let heard = Arc::new(Mutex::new(Vec::new()));
        let list = heard.clone();
        self.app.add_observer(move |event: On<E>| list.lock().unwrap().push(keep(&event)));
        Heard(heard)
    }

    pub fn trigger<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.frames(1);
    }

    pub fn board(&mut self, game: Entity) -> Board {
        let read = move |games: Positions<Puzzle>| games.get(game).unwrap().clone();
        self.app.world_mut().run_system_once(read).unwrap()
    }

    pub fn field(&mut self, game: Entity, player: tetris::Player) -> tetris::Game {
        let read =
            move |games: Positions<Tetris>| games.get(game).unwrap().field(player).unwrap().clone();
        self.app.world_mut().run_system_once(read).unwrap()
    }

    pub fn view(&mut self, game: Entity) -> junqi::View {
        let read = move |games: Positions<Junqi>| games.get(game).unwrap().clone();
        self.app.world_mut().run_system_once(read).unwrap()
    }
}
