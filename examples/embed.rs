//! A host with its own camera, states and egui window. It opens the puzzle in a part of the
//! screen, hears how it went, and closes it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use teahouse::rules::puzzle::{Board, Difficulty};
use teahouse::{Options, PuzzleCommand, PuzzleFinished, PuzzlePlugin, PuzzleState, Storage};

fn main() -> AppExit {
    let window = Window { title: "Teahouse: a host".into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        // A host's own `EguiPlugin` comes before the game.
        .add_plugins((EguiPlugin::default(), PuzzlePlugin::closed()))
        .insert_resource(Options::default().with_storage(Storage::Off))
        .init_state::<Door>()
        .init_resource::<Attempts>()
        .add_systems(Startup, build_room)
        .add_systems(Update, (place_puzzle, unlock, spin_key.run_if(in_state(Door::Open))))
        .add_systems(EguiPrimaryContextPass, draw_window)
        .run()
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Door {
    #[default]
    Locked,
    Open,
}

#[derive(Resource, Default)]
struct Attempts(Vec<PuzzleFinished>);

#[derive(Component)]
struct GoldenKey;

fn build_room(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    let key = Sprite::from_color(Color::srgb(0.9, 0.75, 0.4), Vec2::splat(90.0));
    commands.spawn((GoldenKey, key, Transform::from_xyz(-480.0, -160.0, 0.0)));
}

/// The puzzle gets the right three quarters of the window, whatever its size.
fn place_puzzle(window: Single<&Window>, mut options: ResMut<Options>) {
    let size = window.size();
    options.area = Some(Rect::new(size.x / 4.0, 24.0, size.x - 24.0, size.y - 24.0));
}

fn unlock(
    mut results: MessageReader<PuzzleFinished>,
    mut puzzle: MessageWriter<PuzzleCommand>,
    mut attempts: ResMut<Attempts>,
    mut door: ResMut<NextState<Door>>,
) {
    for result in results.read() {
        println!("The lock opened in {} moves.", result.moves);
        attempts.0.push(result.clone());
        puzzle.write(PuzzleCommand::Close);
        door.set(Door::Open);
    }
}

fn spin_key(mut key: Single<&mut Transform, With<GoldenKey>>, time: Res<Time>) {
    key.rotate_z(time.delta_secs());
}

fn draw_window(
    mut contexts: EguiContexts,
    (door, state): (Res<State<Door>>, Res<State<PuzzleState>>),
    attempts: Res<Attempts>,
    mut puzzle: MessageWriter<PuzzleCommand>,
) -> Result {
    let lock = Board::scrambled("3x3".parse()?, Difficulty::Easy, attempts.0.len() as u64);
    egui::Window::new("The host's window").default_width(240.0).show(contexts.ctx_mut()?, |ui| {
        ui.label(format!("The door is {:?}.", door.get()));
        if *state.get() == PuzzleState::Open {
            if ui.button("Walk away").clicked() {
                puzzle.write(PuzzleCommand::Close);
            }
        } else if ui.button("Pick the lock").clicked() {
            puzzle.write(PuzzleCommand::Start(lock));
        }
        for attempt in &attempts.0 {
            ui.label(format!("{} moves in {:.1?}", attempt.moves, attempt.time));
        }
    });
    Ok(())
}
