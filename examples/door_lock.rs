//! A door with a 3x3 puzzle for a lock, in a bevy_ui screen. The puzzle is a bare board with the
//! host's picture and colours, and the player can do nothing to it but slide tiles.

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use teahouse::rules::puzzle::{Board, Difficulty};
use teahouse::*;

const NIGHT: Color = Color::srgb(0.07, 0.08, 0.12);
const IRON: Color = Color::srgb(0.2, 0.23, 0.3);
const BRASS: Color = Color::srgb(0.78, 0.6, 0.27);
const DAYLIGHT: Color = Color::srgb(1.0, 0.93, 0.72);

fn main() -> AppExit {
    let window = Window { title: "Teahouse: a door's lock".into(), ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(PuzzlePlugin::closed())
        .insert_resource(Options::default().with_storage(Storage::Off))
        .insert_resource(ClearColor(NIGHT))
        .add_systems(Startup, build_door)
        .add_systems(Update, slide_open);
    // So that the example needs no assets folder. Any `Handle<Image>` will do.
    let files = app.world().resource::<EmbeddedAssetRegistry>();
    files.insert_asset(default(), "key.png".as_ref(), include_bytes!("pictures/key.png"));
    app.run()
}

#[derive(Component)]
struct Door {
    /// When it was unlocked, in seconds.
    unlocked: Option<f32>,
}

fn build_door(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    assets: Res<AssetServer>,
) -> Result {
    let board = BoardImage::new(&mut images, 720, 720);
    let lock = commands
        .spawn((
            NewGame::puzzle(Board::scrambled("3x3".parse()?, Difficulty::Easy, 1)),
            board.clone(),
            TilePicture(assets.load("embedded://key.png")),
            Theme::default().with_surface(IRON, Color::WHITE).with_frame(BRASS),
            Allowed::MOVES_ONLY,
            HasKeys,
        ))
        .observe(unlock)
        .id();

    let centred = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(24),
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let doorway = Node { width: px(460), height: px(600), overflow: Overflow::clip(), ..default() };
    let face = Node { width: px(360), height: px(360), ..default() };
    commands.spawn(Camera2d);
    commands.spawn((
        centred.clone(),
        children![
            Text::new("Put the key together: click a tile, or use the arrow keys."),
            (
                doorway,
                BackgroundColor(DAYLIGHT),
                children![(
                    Door { unlocked: None },
                    centred,
                    BackgroundColor(IRON),
                    children![(face, ImageNode::new(board.image()), BoardSurface(lock))],
                )],
            ),
        ],
    ));
    Ok(())
}

fn unlock(
    solved: On<Finished<Puzzle>>,
    mut door: Single<&mut Door>,
    mut sign: Single<&mut Text>,
    time: Res<Time>,
) {
    door.unlocked = Some(time.elapsed_secs());
    sign.0 = format!("The door opens, after {} moves.", solved.result.moves);
    info!("{}", sign.0);
}

/// The whole picture shows for a second, and then the door slides aside.
fn slide_open(door: Single<(&Door, &mut Node)>, time: Res<Time>) {
    let (door, mut node) = door.into_inner();
    if let Some(unlocked) = door.unlocked {
        let done = EaseFunction::CubicInOut.sample_clamped(time.elapsed_secs() - unlocked - 1.0);
        node.left = percent(-100.0 * done);
    }
}
