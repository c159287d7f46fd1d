//! Practice's tools: the brush, and fumens in and out.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Cell, Fumen, FumenError, Mode, Player, Setup};

use super::game::{Tetris, act};
use super::layout::{CELL, FieldPlaces, Grid};
use super::settings::Settings;
use crate::kit::clipboard::Clipboard;
use crate::kit::input::{BoardPointer, ButtonEvent, PointerPhase};
use crate::kit::play::open_if_allowed;
use crate::kit::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PracticeEditor>()
        .add_observer(paint)
        .add_observer(handle_command)
        .add_observer(forget_other_fumen);
}

/// A resource, so that a restart keeps the brush and the fumen.
#[derive(Resource)]
pub(super) struct PracticeEditor {
    pub brush: Cell,
    /// The fumen that was pasted, and the index of its page on the field.
    pub fumen: Option<(Fumen, usize)>,
    /// What the stroke in progress paints, and where it last did.
    stroke: Option<(Cell, Vec2)>,
}

impl Default for PracticeEditor {
    fn default() -> Self {
        Self { brush: Cell::Grey, fumen: None, stroke: None }
    }
}

#[derive(Event, Clone)]
pub(super) enum PracticeCommand {
    Copy,
    Paste,
    Load(Fumen),
    TurnTo(usize),
    Edit(rules::Action),
    /// Takes the moment on screen into Practice.
    TakeOver,
}

impl PracticeCommand {
    pub(super) fn of(button: &ButtonEvent) -> Option<Self> {
        match button.letter.filter(|_| button.command)? {
            'c' => Some(Self::Copy),
            'v' => Some(Self::Paste),
            'z' => Some(Self::Edit(rules::Action::Undo)),
            _ => None,
        }
    }
}

/// Whether a point of the board is on the piece in play.
pub(super) fn on_piece(game: &Tetris, places: &FieldPlaces, at: Vec2) -> bool {
    let (grid, at) = (Grid::of(game), at - places.middle(Player::One));
    let mut cells = game.own().active().into_iter().flat_map(|(_, cells)| cells);
    cells.any(|cell| (grid.centre(cell) - at).abs().max_element() < CELL / 2.0)
}

fn paint(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    games: Query<(&Session<Tetris>, &FieldPlaces), (With<Live>, With<MainGame>)>,
    mut editor: ResMut<PracticeEditor>,
) {
    let game = pointer.game;
    let Ok((session, places)) = games.get(game) else { return };
    if pointer.is_extra {
        return;
    }
    let (grid, at) = (Grid::of(session), pointer.at - places.middle(Player::One));
    let (cell, from) = match (pointer.phase, editor.stroke.take(), grid.cell_at(at)) {
        (PointerPhase::Press, ..)
            if !session.is_practice() || on_piece(session, places, pointer.at) =>
        {
            return;
        }
        // A stroke that starts on its own colour rubs out.
        (PointerPhase::Press, _, Some((x, y)))
            if session.own().field().cell(x, y) == editor.brush =>
        {
            (Cell::Empty, at)
        }
        (PointerPhase::Press, _, Some(_)) => (editor.brush, at),
        (PointerPhase::Drag, Some(stroke), _) => stroke,
        _ => return,
    };
    editor.stroke = Some((cell, at));
    // A quick hand crosses several cells between two reports.
    let steps = (from.distance(at) / 8.0).ceil().clamp(1.0, 200.0);
    for (x, y) in
        (1..=steps as u32).filter_map(|step| grid.cell_at(from.lerp(at, step as f32 / steps)))
    {
        commands.trigger(act(game, Player::One, rules::Action::Paint { x, y, cell }));
    }
}

/// The fumen stays only for a game that starts on its page.
fn forget_other_fumen(
    added: On<Add, MainGame>,
    games: Query<&Session<Tetris>>,
    mut editor: ResMut<PracticeEditor>,
) {
    let field = games.get(added.entity).ok().map(|session| session.own().field());
    editor.fumen.take_if(|(fumen, page)| fumen.setup(*page).as_ref().map(|it| &it.field) != field);
}

fn handle_command(
    command: On<PracticeCommand>,
    mut commands: Commands,
    game: Single<(Entity, &Session<Tetris>), With<MainGame>>,
    mut editor: ResMut<PracticeEditor>,
    mut clipboard: Clipboard,
) {
    let (game, session) = *game;
    let (fumen, page) = match command.event().clone() {
        PracticeCommand::Paste => match clipboard.paste().map(|text| text.parse()) {
            Some(Ok(fumen)) => (fumen, 0),
            Some(Err(error)) => return clipboard.refuse(explain(error)),
            None => return,
        },
        PracticeCommand::Load(fumen) => (fumen, 0),
        PracticeCommand::TurnTo(page) => match editor.fumen.take() {
            Some((fumen, _)) => (fumen, page),
            None => return,
        },
        PracticeCommand::Copy => {
            return match session.own().setup().to_fumen() {
                Ok(text) => clipboard.copy(&text, "tetris-fumen-copied"),
                Err(error) => clipboard.refuse(explain(error)),
            };
        }
        PracticeCommand::Edit(action) => return commands.trigger(act(game, Player::One, action)),
        PracticeCommand::TakeOver => return commands.queue(practise(session.own().setup())),
    };
    if let Some(setup) = fumen.setup(page) {
        commands.trigger(act(game, Player::One, rules::Action::Load(setup.into())));
    }
    editor.fumen = Some((fumen, page));
}

pub(super) fn practise(mut setup: Setup) -> impl Command<Out = ()> {
    setup.gravity = false;
    move |world: &mut World| {
        let seed = crate::kit::next_seed(world);
        let start = world.resource::<Settings>().start(Mode::Practice(setup.into()), seed);
        open_if_allowed::<Tetris>(world, Opening::Start(start));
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
