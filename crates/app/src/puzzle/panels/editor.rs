//! The dialog in which a player enters a physical puzzle, by typing it or by swapping tiles.

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, BoardError, Size};

use super::setup::step_size;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::dialogs::EDITOR;
use crate::puzzle::errors;
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::Intent;
use crate::puzzle::settings::Settings;
use crate::puzzle::start::Origin;

const MOST_CHARACTERS: usize = 4000;

/// An arrangement on its way to being a board, so it need not be solvable yet.
pub(super) struct Draft {
    size: Size,
    tiles: Vec<u16>,
    text: String,
    verdict: Result<Board, BoardError>,
    picked: Option<usize>,
}

impl Draft {
    fn of(size: Size, tiles: Vec<u16>) -> Self {
        let row = |row: &[u16]| row.iter().map(u16::to_string).collect::<Vec<_>>().join(" ");
        let text = tiles.chunks(size.width()).map(row).collect::<Vec<_>>().join("\n");
        Self { size, verdict: Board::from_tiles(size, tiles.clone()), tiles, text, picked: None }
    }

    fn read_text(&mut self) {
        self.verdict = self.text.parse();
        if let Ok(board) = &self.verdict {
            (self.size, self.tiles, self.picked) = (board.size(), board.tiles().to_vec(), None);
        }
    }

    fn pick(&mut self, cell: usize) {
        let Some(first) = self.picked.replace(cell) else { return };
        self.tiles.swap(first, cell);
        *self = Self::of(self.size, std::mem::take(&mut self.tiles));
    }
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    session: Single<&Session<Puzzle>, With<MainGame>>,
    settings: Res<Settings>,
    mut draft: Local<Option<Draft>>,
) {
    let board = &session.board;
    let draft = draft.get_or_insert_with(|| Draft::of(board.size(), board.tiles().to_vec()));
    let solve = screen.dialog(EDITOR, 620.0, |ui| {
        ui.paragraph(body(14.0).muted(), "puzzle-editor-note");
        if ui.available_width() < 500.0 {
            tile_grid(ui, draft);
            size_and_text(ui, draft, 96.0);
        } else {
            ui.columns_const(|[left, right]| {
                tile_grid(left, draft);
                right.vertical(|ui| size_and_text(ui, draft, 184.0));
            });
        }
        let (tone, verdict) = match &draft.verdict {
            Ok(board) if board.is_solved() => (Tone::Muted, "puzzle-editor-solved".into()),
            Ok(_) => (Tone::Accent, "puzzle-editor-good".into()),
            Err(error) => (Tone::Red, errors::board(error)),
        };
        ui.paragraph(body(14.0).tone(tone), verdict);
        let ready = draft.verdict.as_ref().is_ok_and(|board| !board.is_solved());
        let solve = Button::new("puzzle-solve").icon(Icon::Check).primary().enabled(ready);
        Button::bar(
            ui,
            [(solve, true), (Button::new("kit-play").icon(Icon::Play).enabled(ready), false)],
        )
    });
    if let (Some(solve), Ok(board)) = (solve, &draft.verdict) {
        commands
            .open_game::<Puzzle>(Opening::Start(settings.start(board.clone(), Origin::Entered)));
        if solve {
            commands.trigger(Intent::Solve);
        }
    }
}

fn size_and_text(ui: &mut Ui, draft: &mut Draft, height: f32) {
    let mut size = draft.size;
    step_size(ui, &mut size);
    if size != draft.size {
        *draft = Draft::of(size, Board::solved(size).tiles().to_vec());
    }
    let before = draft.text.clone();
    Field::new(&mut draft.text, [EDITOR.0, "puzzle-editor-hint"], MOST_CHARACTERS)
        .multiline(height)
        .show(ui);
    if draft.text != before {
        draft.read_text();
    }
}

fn tile_grid(ui: &mut Ui, draft: &mut Draft) {
    let (room, theme) = (
        ui.row(if ui.available_width() > 300.0 && ui.is_for_fingers() { 236.0 } else { 280.0 }),
        ui.theme(),
    );
    ui.well(room);
    let (width, height) = (draft.size.width(), draft.size.height());
    let grid = Stage::fit(room.shrink(8.0), Vec2::new(width as f32, height as f32));
    let pitch = grid.width() / width as f32;
    // Tiles too small to pick are typed.
    if pitch < ui.target() {
        return ui.inside(room.shrink(16.0)).paragraph(body(14.0).muted(), "puzzle-editor-large");
    }
    for (cell, number) in draft.tiles.clone().into_iter().enumerate() {
        let place = grid.line(cell / width, height, 0.0).column(cell % width, width, 0.0);
        let name = if number > 0 { Phrase::from(number) } else { "puzzle-gap".into() };
        let (response, face) = (
            pressable(ui, place, Role::Choice(draft.picked == Some(cell)), name),
            place.shrink(2.0),
        );
        if number > 0 {
            ui.plate(
                face,
                6,
                theme.board.wood,
                theme.board.wood.lerp_to_gamma(theme.board.on_wood, 0.1),
            );
            let style = bold((pitch * 0.4).round().min(28.0)).tint(theme.board.on_wood);
            ui.write(face, Align::Center, style, number);
        }
        if draft.picked == Some(cell) {
            ui.outline(place, 8, 4.0, theme.dark.accent);
        }
        focus_ring(ui, &response.clone().with_new_rect(face), 6);
        if response.clicked() {
            draft.pick(cell);
        }
    }
}
