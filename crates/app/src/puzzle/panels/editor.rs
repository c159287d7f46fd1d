//! The dialog in which a player enters a physical puzzle, by typing it or by swapping tiles.

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, BoardError, Size};

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::dialogs::EDITOR;
use crate::puzzle::errors;
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::Intent;
use crate::puzzle::settings::Settings;
use crate::puzzle::start::Origin;

/// Larger boards would have tiles too small to pick, and are typed.
const LONGEST_PICKABLE: usize = 8;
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
        let mut room = ui.row(280.0);
        tile_grid(ui, room.cut_left(280.0, 16.0), draft);
        let mut side = ui.inside(room);
        let (mut width, mut height) = (draft.size.width() as u32, draft.size.height() as u32);
        let range = Size::MIN_SIDE as u32..=Size::MAX_SIDE as u32;
        Setting::new("puzzle-columns").step(&mut side, &mut width, range.clone(), 1);
        Setting::new("puzzle-rows").step(&mut side, &mut height, range, 1);
        if let Some(size) =
            Size::new(width as usize, height as usize).ok().filter(|it| *it != draft.size)
        {
            *draft = Draft::of(size, Board::solved(size).tiles().to_vec());
        }
        let (field, before) = (side.row(184.0), draft.text.clone());
        Field::new(&mut draft.text, "puzzle-editor-hint", MOST_CHARACTERS)
            .multiline()
            .show(&mut side, field);
        if draft.text != before {
            draft.read_text();
        }
        let (colour, verdict) = match &draft.verdict {
            Ok(board) if board.is_solved() => (theme::MUTED, "puzzle-editor-solved".into()),
            Ok(_) => (theme::JADE, "puzzle-editor-good".into()),
            Err(error) => (theme::CORAL, errors::board(error)),
        };
        ui.paragraph(body(14.0).tint(colour), verdict);
        let ready = draft.verdict.as_ref().is_ok_and(|board| !board.is_solved());
        let [solve, play] = ui.row(44.0).columns(8.0);
        let solve =
            (Button::new("puzzle-solve").icon(Icon::Check).primary().enabled(ready), solve, true);
        Button::any(
            ui,
            [solve, (Button::new("kit-play").icon(Icon::Play).enabled(ready), play, false)],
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

fn tile_grid(ui: &mut Ui, room: egui::Rect, draft: &mut Draft) {
    ui.well(room);
    let (width, height) = (draft.size.width(), draft.size.height());
    if width.max(height) > LONGEST_PICKABLE {
        ui.write(room.shrink(12.0), Align::Center, body(14.0).muted(), "puzzle-editor-large");
        return;
    }
    let grid = Stage::fit(room.shrink(8.0), Vec2::new(width as f32, height as f32));
    let pitch = grid.width() / width as f32;
    for (cell, number) in draft.tiles.clone().into_iter().enumerate() {
        let corner = grid.min + egui::vec2((cell % width) as f32, (cell / width) as f32) * pitch;
        let rect = egui::Rect::from_min_size(corner, egui::Vec2::splat(pitch)).shrink(2.0);
        let response = pressable(ui, rect, true);
        if number > 0 {
            ui.plate(rect, 6, theme::WOOD, theme::WOOD.lerp_to_gamma(theme::WALNUT, 0.1));
            ui.write(
                rect,
                Align::Center,
                bold((pitch * 0.4).round().min(28.0)).tint(theme::INK),
                number,
            );
        }
        if draft.picked == Some(cell) {
            ui.outline(rect.expand(2.0), 8, 4.0, theme::JADE);
        }
        ui.focus_ring(&response, 6, theme::TEXT);
        if response.clicked() {
            draft.pick(cell);
        }
    }
}
