//! Practice's tools: the brush, and fumens in and out.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Cell, Fumen, FumenError, Mode, Player, Setup};

use super::game::{Action, Tetris};
use super::layout::{CELL, Grid, middle};
use super::play::Intent;
use super::settings::Settings;
use crate::kit::clipboard::Clipboard;
use crate::kit::input::{BoardPointer, Phase, Stroke};
use crate::kit::play::{Recording, open};
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Chore>()
        .init_resource::<Desk>()
        .add_systems(Update, (paint, do_chores).in_set(GameSystems::Input));
}

/// A resource, so that a restart keeps the brush and the fumen.
#[derive(Resource)]
pub(super) struct Desk {
    pub brush: Cell,
    /// The fumen that was pasted, and the index of its page on the field.
    pub fumen: Option<(Fumen, usize)>,
    /// What the stroke in progress paints, and where it last did.
    stroke: Option<(Cell, Vec2)>,
}

impl Default for Desk {
    fn default() -> Self {
        Self { brush: Cell::Grey, fumen: None, stroke: None }
    }
}

#[derive(Message, Clone)]
pub(super) enum Chore {
    Copy,
    Paste,
    Load(Fumen),
    TurnTo(usize),
    Undo,
    /// Takes the moment on screen into Practice.
    TakeOver,
}

impl Chore {
    pub(super) fn of(stroke: &Stroke) -> Option<Self> {
        match stroke.letter.filter(|_| stroke.command)? {
            'c' => Some(Self::Copy),
            'v' => Some(Self::Paste),
            'z' => Some(Self::Undo),
            _ => None,
        }
    }
}

pub(super) fn edit(action: rules::Action) -> Intent {
    Intent(Action::One(action))
}

/// Whether a point of the board is on the piece in play.
pub(super) fn on_piece(game: &Tetris, at: Vec2) -> bool {
    let (grid, at) = (Grid::of(game), at - middle(game, Player::One));
    let mut cells = game.own().active().into_iter().flat_map(|(_, cells)| cells);
    cells.any(|cell| (grid.centre(cell) - at).abs().max_element() < CELL / 2.0)
}

fn paint(
    mut pointer: MessageReader<BoardPointer>,
    session: Option<Single<&Session<Tetris>, With<Live>>>,
    mut desk: ResMut<Desk>,
    mut intents: MessageWriter<Intent>,
) {
    let Some(session) = session.map(Single::into_inner).filter(|it| it.is_practice()) else {
        return pointer.clear();
    };
    let grid = Grid::of(session);
    for &BoardPointer { phase, at } in pointer.read() {
        let (grabs, at) = (on_piece(session, at), at - middle(session, Player::One));
        let (cell, from) = match (phase, desk.stroke.take(), grid.cell_at(at)) {
            (Phase::Press, ..) if grabs => continue,
            // A stroke that starts on its own colour rubs out.
            (Phase::Press, _, Some((x, y))) if session.own().field().cell(x, y) == desk.brush => {
                (Cell::Empty, at)
            }
            (Phase::Press, _, Some(_)) => (desk.brush, at),
            (Phase::Drag, Some(stroke), _) => stroke,
            _ => continue,
        };
        desk.stroke = Some((cell, at));
        // A quick hand crosses several cells between two reports.
        let steps = (from.distance(at) / 8.0).ceil().clamp(1.0, 200.0);
        let crossed =
            (1..=steps as u32).filter_map(|step| grid.cell_at(from.lerp(at, step as f32 / steps)));
        intents.write_batch(crossed.map(|(x, y)| edit(rules::Action::Paint { x, y, cell })));
    }
}

fn do_chores(
    mut commands: Commands,
    mut chores: MessageReader<Chore>,
    table: Option<Single<(Ref<Session<Tetris>>, Has<Live>)>>,
    mut desk: ResMut<Desk>,
    mut clipboard: Clipboard,
    mut intents: MessageWriter<Intent>,
) {
    let Some((session, live)) = table.map(Single::into_inner) else {
        return chores.clear();
    };
    if session.is_added() {
        let field = session.own().field();
        desk.fumen.take_if(|(fumen, page)| fumen.setup(*page).is_none_or(|it| it.field != *field));
    }
    let practising = live && session.is_practice();
    for chore in chores.read().cloned() {
        let page = match chore {
            Chore::Paste if practising => match clipboard.paste().map(|text| text.parse()) {
                Some(Ok(fumen)) => Some((fumen, 0)),
                Some(Err(error)) => {
                    clipboard.notices.write(Notice::Problem(explain(error)));
                    None
                }
                None => None,
            },
            Chore::Load(fumen) => Some((fumen, 0)),
            Chore::TurnTo(index) => desk.fumen.take().map(|(fumen, _)| (fumen, index)),
            Chore::Copy => {
                match session.own().setup().to_fumen() {
                    Ok(text) => clipboard.copy(&text, "tetris-fumen-copied"),
                    Err(error) => {
                        clipboard.notices.write(Notice::Problem(explain(error)));
                    }
                }
                None
            }
            Chore::Undo => {
                intents.write(edit(rules::Action::Undo));
                None
            }
            Chore::TakeOver => {
                commands.queue(practise(session.own().setup()));
                None
            }
            Chore::Paste => None,
        };
        if let Some((fumen, index)) = page {
            intents.write_batch(fumen.setup(index).map(|it| edit(rules::Action::Load(it.into()))));
            desk.fumen = Some((fumen, index));
        }
    }
}

fn practise(mut setup: Setup) -> impl Command<Out = ()> {
    setup.gravity = false;
    move |world: &mut World| {
        let seed = crate::kit::next_seed(world);
        let start = world.resource::<Settings>().start(Mode::Practice(setup.into()), seed);
        open::<Tetris>(world, Opening::Play(Recording::new(start)));
    }
}

pub(super) fn explain(error: FumenError) -> Phrase {
    match error {
        FumenError::TooLong | FumenError::TooManyPages => {
            phrase!("tetris-fumen-long", bytes = Fumen::MAX_BYTES, pages = Fumen::MAX_PAGES)
        }
        FumenError::UnsupportedVersion(version) => {
            phrase!("tetris-fumen-version", version = version)
        }
        FumenError::NotADigit(found) => {
            phrase!("tetris-fumen-character", found = found.to_string())
        }
        FumenError::CutShort(page) => phrase!("tetris-fumen-cut", page = page),
        FumenError::BadField(page) | FumenError::PieceOutside(page) => {
            phrase!("tetris-fumen-page", page = page)
        }
        FumenError::Several => "tetris-fumen-several".into(),
        FumenError::TooHigh => "tetris-fumen-high".into(),
        _ => "tetris-fumen-none".into(),
    }
}
