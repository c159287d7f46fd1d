//! Games are entities, so several run at once, each by itself.

use bevy::ecs::resource::IsResource;
use std::time::Duration;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use serde_json::{Value, from_value, json};
use teahouse_rules::tetris::{Mode, Start};

use crate::PuzzleCommand;
use crate::kit::dialog::{Dialog, Dialogs};
use crate::kit::play::{
    Act, Applied, Finished, Paused, Recorded, Recording, Refused, Session, live_game,
};
use crate::puzzle::{Puzzle, PuzzlePhase};
use crate::tetris::Tetris;
use crate::{Options, PuzzleFinished, PuzzlePlugin, PuzzleState, Storage, TetrisPlugin};
use teahouse_rules::puzzle::Direction;

/// What was announced, and of which game.
#[derive(Resource, Default)]
struct Heard(Vec<(Entity, &'static str)>);

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, WindowPlugin::default()))
        .add_plugins((PuzzlePlugin::closed(), TetrisPlugin::closed()))
        .insert_resource(Options::default().with_storage(Storage::Off))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)))
        .init_resource::<Heard>()
        .update();
    app
}

/// Spawns a game from its stored start, and listens to it.
fn spawn<G: Recorded>(app: &mut App, start: Value) -> Entity {
    let recording = Recording::<G>::new(from_value(start).unwrap());
    app.world_mut()
        .spawn(live_game(recording))
        .observe(|it: On<Applied<G>>, mut heard: ResMut<Heard>| heard.0.push((it.game, "applied")))
        .observe(|it: On<Refused<G>>, mut heard: ResMut<Heard>| heard.0.push((it.game, "refused")))
        .observe(|it: On<Finished<G>>, mut heard: ResMut<Heard>| {
            heard.0.push((it.game, "finished"))
        })
        .id()
}

fn act<G: Recorded>(app: &mut App, game: Entity, seat: usize, action: Value) {
    app.world_mut().commands().trigger(Act::<G>::new(game, seat, from_value(action).unwrap()));
    app.world_mut().flush();
}

fn milliseconds<G: Recorded>(app: &App, game: Entity) -> Value {
    let summary = app.world().get::<Session<G>>(game).unwrap().summary();
    serde_json::to_value(summary).unwrap()["ms"].clone()
}

#[test]
fn two_puzzles_and_a_tetris_run_side_by_side_while_one_is_paused_and_another_despawned() {
    let mut app = app();
    let count = |app: &mut App| {
        app.world_mut().query_filtered::<(), Without<IsResource>>().iter(app.world()).count()
    };
    let entities = count(&mut app);
    let board = json!({"board": "1 2 3/4 5 6/0 7 8", "origin": "entered"});
    let [paused, running] = [(); 2].map(|()| spawn::<Puzzle>(&mut app, board.clone()));
    let tetris = spawn::<Tetris>(&mut app, json!({"solo": Start::new(Mode::Sprint, 1)}));

    act::<Puzzle>(&mut app, paused, 0, json!("L"));
    act::<Puzzle>(&mut app, running, 0, json!("U"));
    act::<Puzzle>(&mut app, running, 0, json!("L"));
    app.world_mut().entity_mut(paused).insert(Paused);
    (0..3).for_each(|_| app.update());
    act::<Tetris>(&mut app, tetris, 1, json!({"+": "hard"}));
    act::<Tetris>(&mut app, tetris, 0, json!({"+": "hard"}));

    app.world_mut().despawn(tetris);
    app.world_mut().entity_mut(paused).remove::<Paused>();
    app.update();
    act::<Tetris>(&mut app, tetris, 0, json!({"+": "hard"}));
    [paused, running].into_iter().for_each(|game| act::<Puzzle>(&mut app, game, 0, json!("L")));

    assert_eq!([paused, running].map(|game| milliseconds::<Puzzle>(&app, game)), [1000, 4000]);
    let heard = |game| -> Vec<_> {
        app.world().resource::<Heard>().0.iter().filter(|it| it.0 == game).map(|it| it.1).collect()
    };
    assert_eq!(heard(paused), ["applied", "applied", "finished"]);
    assert_eq!(heard(running), ["refused", "applied", "applied", "finished"]);
    assert_eq!(heard(tetris), ["refused", "applied"]);

    // None of them was the main game, which the public states and results are about.
    assert_eq!(*app.world().resource::<State<PuzzleState>>().get(), PuzzleState::Closed);
    assert!(app.world().resource::<Messages<PuzzleFinished>>().is_empty());
    [paused, running].into_iter().for_each(|game| assert!(app.world_mut().despawn(game)));
    app.world_mut().flush();
    assert_eq!(count(&mut app), entities);
}

#[test]
fn the_sub_state_follows_the_main_game() {
    let mut app = app();
    let mut phase_after = |change: &dyn Fn(&mut World)| {
        change(app.world_mut());
        (0..2).for_each(|_| app.update());
        app.world().get_resource::<State<PuzzlePhase>>().map(|it| *it.get())
    };
    let send =
        |command: PuzzleCommand| move |world: &mut World| _ = world.write_message(command.clone());
    let start = PuzzleCommand::Start("1 2/0 3".parse().unwrap());
    assert_eq!(phase_after(&send(start)), Some(PuzzlePhase::Playing));
    let pause = |world: &mut World| world.resource_mut::<Dialogs>().open(Dialog::PAUSE);
    assert_eq!(phase_after(&pause), Some(PuzzlePhase::Paused));
    let resume = |world: &mut World| world.resource_mut::<Dialogs>().close();
    assert_eq!(phase_after(&resume), Some(PuzzlePhase::Playing));
    let solve = PuzzleCommand::Slide(Direction::Left);
    assert_eq!(phase_after(&send(solve)), Some(PuzzlePhase::Finished));
    assert_eq!(phase_after(&send(PuzzleCommand::Close)), None);
}
