//! A 3D room with two Tetris cabinets and a puzzle on a table. The left cabinet plays itself, the
//! right one has your keys, and every line that you clear gives a coin.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use teahouse::rules::puzzle::{Board, Difficulty};
use teahouse::rules::tetris::{Event, Mode, OneTo, Start};
use teahouse::*;

fn main() -> AppExit {
    let window = Window { title: "Teahouse: an arcade".into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((MeshPickingPlugin, TetrisPlugin::closed(), PuzzlePlugin::closed()))
        .insert_resource(Options::default().with_storage(Storage::Off))
        .init_resource::<Coins>()
        .add_systems(Startup, (build_room, add_cabinets, add_table))
        .add_systems(Update, (pause, show_coins.run_if(resource_changed::<Coins>)))
        .add_observer(play_again)
        .run()
}

#[derive(Resource, Default)]
struct Coins(usize);

#[derive(bevy::ecs::system::SystemParam)]
struct Workshop<'w> {
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

impl Workshop<'_> {
    fn block(&mut self, size: [f32; 3], at: [f32; 3], colour: Color) -> impl Bundle + use<> {
        let mesh = self.meshes.add(Cuboid::from_size(size.into()));
        (
            Mesh3d(mesh),
            MeshMaterial3d(self.materials.add(colour)),
            Transform::from_translation(at.into()),
        )
    }

    /// A glowing rectangle that shows a game's board, and passes clicks on to it.
    fn screen(&mut self, game: Entity, board: &BoardImage, size: Vec2) -> impl Bundle + use<> {
        let glow = StandardMaterial { unlit: true, ..board.image().into() };
        let mesh = self.meshes.add(Rectangle::from_size(size));
        (Mesh3d(mesh), MeshMaterial3d(self.materials.add(glow)), BoardSurface(game))
    }
}

fn build_room(mut commands: Commands, mut shop: Workshop) {
    let view = Transform::from_xyz(0.0, 2.1, 3.3).looking_at(Vec3::new(0.0, 1.3, 0.0), Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, view));
    commands.spawn((
        PointLight { intensity: 500_000.0, ..default() },
        Transform::from_xyz(0.0, 3.0, 2.0),
    ));
    commands.spawn(shop.block([12.0, 0.1, 8.0], [0.0, -0.05, 0.0], Color::srgb(0.2, 0.16, 0.25)));
    commands.spawn(shop.block([12.0, 5.0, 0.1], [0.0, 2.5, -0.8], Color::srgb(0.16, 0.2, 0.3)));
    commands.spawn((Text::default(), Node { left: px(16), top: px(12), ..default() }));
}

fn marathon(seed: u64) -> NewGame<Tetris> {
    let mode = Mode::Marathon { level: OneTo::clamped(1), endless: false };
    NewGame::tetris(Start::new(mode, seed))
}

fn add_cabinets(mut commands: Commands, mut shop: Workshop) {
    let mut cabinet = |x: f32, paint: Color| {
        let board = BoardImage::new(&mut shop.images, 594, 684);
        let theme = Theme::default().with_surface(Color::srgb(0.1, 0.1, 0.16), Color::WHITE);
        let game = commands.spawn((marathon(1), board.clone(), theme.with_frame(paint))).id();
        let screen = shop.screen(game, &board, Vec2::new(1.2, 1.38));
        commands.spawn(shop.block([1.36, 2.5, 0.7], [x, 1.25, -0.4], paint));
        commands.spawn(shop.block([1.36, 0.1, 0.35], [x, 0.88, 0.1], paint.darker(0.05)));
        commands.spawn((screen, Transform::from_xyz(x, 1.7, -0.04)));
        game
    };
    let (demo, yours) =
        (cabinet(-1.35, Color::srgb(0.2, 0.45, 0.8)), cabinet(1.35, Color::srgb(0.8, 0.25, 0.3)));
    commands.entity(demo).insert((Computer::level(5).with_pace(120), Muted));
    commands.entity(yours).insert(HasKeys).observe(pay_for_lines);
}

fn add_table(mut commands: Commands, mut shop: Workshop) -> Result {
    let board = BoardImage::new(&mut shop.images, 512, 512);
    let start = NewGame::puzzle(Board::scrambled("3x3".parse()?, Difficulty::Easy, 1));
    let game = commands.spawn((start, board.clone())).observe(pay_for_puzzle).id();
    let wood = Color::srgb(0.4, 0.26, 0.15);
    let tilted = Transform::from_xyz(0.0, 0.95, 1.0).with_rotation(Quat::from_rotation_x(-0.9));
    commands.spawn(shop.block([0.2, 0.85, 0.2], [0.0, 0.42, 0.95], wood));
    commands.spawn((shop.screen(game, &board, Vec2::splat(0.8)), tilted)).with_child(shop.block(
        [0.92, 0.92, 0.05],
        [0.0, 0.0, -0.03],
        wood,
    ));
    Ok(())
}

fn pay_for_lines(happened: On<Happened<Tetris>>, mut coins: ResMut<Coins>) {
    if let (_, Event::Locked(lock)) = &happened.event
        && !lock.rows.is_empty()
    {
        coins.0 += lock.rows.len();
    }
}

fn pay_for_puzzle(solved: On<Finished<Puzzle>>, mut commands: Commands, mut coins: ResMut<Coins>) {
    coins.0 += 10;
    let next = Board::scrambled(solved.result.size, Difficulty::Medium, coins.0 as u64);
    commands.entity(solved.game).insert(NewGame::puzzle(next));
}

fn play_again(over: On<Finished<Tetris>>, mut commands: Commands) {
    commands.entity(over.game).insert(marathon(over.result.seed + 1));
}

/// A bare board leaves Esc to its host.
fn pause(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    yours: Single<(Entity, Has<Paused>), With<HasKeys>>,
) {
    match *yours {
        _ if !keys.just_pressed(KeyCode::Escape) => {}
        (game, true) => _ = commands.entity(game).remove::<Paused>(),
        (game, false) => _ = commands.entity(game).insert(Paused),
    }
}

fn show_coins(coins: Res<Coins>, mut sign: Single<&mut Text>) {
    info!("Coins: {}", coins.0);
    sign.0 = format!(
        "Coins: {}   Arrows, Space and C play the red cabinet, and Esc pauses it. Click the puzzle.",
        coins.0
    );
}
