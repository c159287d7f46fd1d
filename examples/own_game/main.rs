//! Lights Out, in the launcher beside Teahouse's games. `docs/own-game.md` builds it step by step.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use teahouse::rules::Playable;
use teahouse::*;

fn main() -> AppExit {
    let window = Window {
        title: "Teahouse: Lights Out".into(),
        resolution: (1280, 800).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(Options::default().with_storage(Storage::Named("own-game".into())))
        .add_plugins((LauncherPlugin::default(), lights_out))
        .add_plugins((PuzzlePlugin::closed(), TetrisPlugin::closed(), JunqiPlugin::closed()))
        .run()
}

/// The whole game, as a plugin.
pub fn lights_out(app: &mut App) {
    let game = OwnGamePlugin::<LightsOut>::closed()
        .with_text(Language::English, include_str!("en.ftl"))
        .with_text(Language::Chinese, include_str!("zh.ftl"))
        .with_picture(include_bytes!("../pictures/lights.png"));
    app.add_plugins(game);
    app.add_observer(spawn_lamps);
    app.add_systems(Update, (light_lamps, move_cursor).in_set(GameSystems::Present));
    app.add_observer(take_clicks).add_observer(take_keys);
}

// The rules

const SIDE: i32 = 5;

/// A bit for each lamp that is lit, row by row from the bottom left.
type Lamps = u32;

/// A position.
#[derive(TypePath, Clone)]
pub struct LightsOut {
    lit: Lamps,
    /// The presses that stand, for undo.
    pressed: Vec<u8>,
    moves: u64,
}

/// What a save has, one to a line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Switches this lamp and its neighbours.
    Press(u8),
    /// Takes the last press back.
    Undo,
}

fn cell_of(lamp: u8) -> IVec2 {
    IVec2::new(i32::from(lamp) % SIDE, i32::from(lamp) / SIDE)
}

fn lamp_at(cell: IVec2) -> Option<u8> {
    (cell.min_element() >= 0 && cell.max_element() < SIDE).then(|| (cell.y * SIDE + cell.x) as u8)
}

/// A lamp and its neighbours, which one press switches.
fn cross(lamp: u8) -> Lamps {
    let steps = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
    steps.into_iter().filter_map(|step| lamp_at(cell_of(lamp) + step)).map(|it| 1 << it).sum()
}

impl Playable for LightsOut {
    type Start = Lamps;
    type Action = Action;
    type Refusal = ();

    fn begin(start: &Lamps) -> Self {
        Self { lit: *start, pressed: Vec::new(), moves: 0 }
    }

    /// Nothing here changes with time.
    fn advance(&mut self, _now_ms: u64) -> bool {
        false
    }

    fn play(&mut self, action: &Action) -> Result<(), ()> {
        let lamp = match *action {
            Action::Press(lamp) if lamp_at(cell_of(lamp)).is_none() => return Err(()),
            Action::Press(lamp) => *self.pressed.push_mut(lamp),
            Action::Undo => self.pressed.pop().ok_or(())?,
        };
        self.lit ^= cross(lamp);
        self.moves += 1;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.lit == 0
    }
}

// What Teahouse needs to know

/// From the middle of one lamp to the next, in the units of the board.
const PITCH: f32 = 100.0;

impl OwnGame for LightsOut {
    const ID: &str = "lights-out";
    const TITLE: &str = "lights-title";
    const BLURB: &str = "lights-blurb";
    const HELP: &[(&str, &str)] =
        &[("lights-goal", "lights-rule"), ("lights-keys", "lights-keys-text")];
    const SCORE: &str = "lights-moves";
    const LOWER_IS_BETTER: bool = true;
    const BOARD: Vec2 = Vec2::splat(PITCH * SIDE as f32 + 20.0);

    /// One press in each row of a dark board, so five presses always solve it.
    fn deal(seed: u64) -> Lamps {
        let column = |row: i32| (seed / 5u64.pow(row as u32) % 5) as i32;
        (0..SIDE).fold(0, |lit, row| lit ^ cross((row * SIDE + column(row)) as u8))
    }

    fn score(&self) -> u64 {
        self.moves
    }

    fn panel(&self, panel: &mut Panel<Action>) {
        panel.figure("lights-lit", self.lit.count_ones().into());
        panel.text("lights-rule");
        panel.button("lights-undo", self.pressed.last().map(|_| Action::Undo));
    }
}

// The board

const LIT: Color = Color::srgb(0.96, 0.76, 0.36);
const DARK: Color = Color::srgb(0.16, 0.25, 0.23);

#[derive(Component)]
struct Lamp {
    game: Entity,
    index: u8,
}

/// The keyboard's place, which shows from the first key on.
#[derive(Component)]
struct Cursor {
    game: Entity,
    cell: Option<IVec2>,
}

fn middle_of(cell: IVec2) -> Vec2 {
    (cell - SIDE / 2).as_vec2() * PITCH
}

fn spawn_lamps(draw: On<DrawBoard>, mut commands: Commands, games: Positions<LightsOut>) {
    // Every game's board is announced, and not only ours.
    let (game, Some(_)) = (draw.game, games.get(draw.game)) else { return };
    commands.entity(draw.board).with_children(|board| {
        board.spawn(Sprite::from_color(Color::srgb(0.04, 0.08, 0.07), LightsOut::BOARD));
        let ring = Sprite::from_color(Color::WHITE, Vec2::splat(PITCH));
        board.spawn((Cursor { game, cell: None }, ring, Visibility::Hidden));
        for index in 0..(SIDE * SIDE) as u8 {
            let at = Transform::from_translation(middle_of(cell_of(index)).extend(2.0));
            board.spawn((
                Lamp { game, index },
                Sprite::from_color(DARK, Vec2::splat(PITCH - 12.0)),
                at,
            ));
        }
    });
}

/// The lamps follow the position, so they serve a live game, a continued one and a replay alike.
fn light_lamps(mut lamps: Query<(&Lamp, &mut Sprite)>, games: Positions<LightsOut>) {
    for (lamp, mut sprite) in &mut lamps {
        let is_lit = games.get(lamp.game).is_some_and(|it| it.lit >> lamp.index & 1 == 1);
        sprite.color = if is_lit { LIT } else { DARK };
    }
}

fn move_cursor(mut cursors: Query<(&Cursor, &mut Transform, &mut Visibility), Changed<Cursor>>) {
    for (cursor, mut transform, mut visibility) in &mut cursors {
        if let Some(cell) = cursor.cell {
            (transform.translation, *visibility) =
                (middle_of(cell).extend(1.0), Visibility::Inherited);
        }
    }
}

// Input

fn take_clicks(pointer: On<BoardPointer>, mut commands: Commands) {
    let cell = (pointer.at / PITCH).round().as_ivec2() + SIDE / 2;
    if let (PointerPhase::Press, Some(lamp)) = (pointer.phase, lamp_at(cell)) {
        // A game of another kind does not hear it.
        commands.trigger(Act::<LightsOut>::new(pointer.game, 0, Action::Press(lamp)));
    }
}

fn take_keys(
    event: On<GameButton>,
    mut commands: Commands,
    mut cursors: Query<&mut Cursor>,
    games: Positions<LightsOut>,
) {
    use {Control::*, GamepadButton::*, KeyCode::*};
    let Some(mut cursor) = cursors.iter_mut().find(|it| it.game == event.game) else { return };
    let step = match (event.button.control, cursor.cell.and_then(lamp_at)) {
        _ if !event.button.pressed || !games.is_live(event.game) => return,
        (Key(KeyZ) | Pad(West), _) => {
            return commands.trigger(Act::<LightsOut>::new(event.game, 0, Action::Undo));
        }
        (Key(Space) | Pad(South), Some(lamp)) if !event.button.repeat => {
            return commands.trigger(Act::<LightsOut>::new(event.game, 0, Action::Press(lamp)));
        }
        (Key(ArrowLeft) | Pad(DPadLeft), _) => IVec2::NEG_X,
        (Key(ArrowRight) | Pad(DPadRight), _) => IVec2::X,
        (Key(ArrowUp) | Pad(DPadUp), _) => IVec2::Y,
        (Key(ArrowDown) | Pad(DPadDown), _) => IVec2::NEG_Y,
        _ => return,
    };
    let cell = cursor.cell.map_or(IVec2::splat(SIDE / 2), |cell| cell + step);
    cursor.cell = Some(cell.clamp(IVec2::ZERO, IVec2::splat(SIDE - 1)));
}
