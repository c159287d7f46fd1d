//! Pieces drawn in panels: the hold and next boxes, and small fields.

use bevy::color::ColorToPacked;
use bevy_egui::egui::{Rect, TextureId, pos2, vec2};
use teahouse_rules::tetris::{self as rules, Cell, Cells, Game, Piece};

use crate::kit::ui::prelude::*;
use crate::tetris::view::{Art, BLOCKS, GHOST, PATTERNS, colour, sheet_index};

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Clone, Copy)]
pub(super) struct Blocks {
    sheet: TextureId,
    patterns: Option<TextureId>,
}

impl Blocks {
    pub(super) fn new(screen: &mut Screen, art: &Art, patterns: bool) -> Self {
        let sheet = screen.textures.texture(&art.blocks);
        Self { sheet, patterns: patterns.then(|| screen.textures.texture(&art.patterns)) }
    }

    pub(super) fn cell(self, ui: &Ui, rect: Rect, cell: Cell) {
        let Some(index) = sheet_index(cell) else { return };
        let uv = |count| WHOLE.column(index, count, 0.0);
        ui.painter().image(self.sheet, rect, uv(BLOCKS), Color32::WHITE);
        if let Some(patterns) = self.patterns.filter(|_| index < PATTERNS) {
            ui.painter().image(patterns, rect, uv(PATTERNS), Color32::WHITE);
        }
    }

    pub(super) fn ghost(self, ui: &Ui, rect: Rect, piece: Piece) {
        let [red, green, blue] = colour(piece).to_srgba().to_u8_array_no_alpha();
        ui.painter().image(
            self.sheet,
            rect,
            WHOLE.column(GHOST, BLOCKS, 0.0),
            Color32::from_rgb(red, green, blue),
        );
    }

    /// A small field that fills the width of `well`, with a piece on it. Gives that piece's blocks.
    pub(super) fn field(
        self,
        ui: &Ui,
        well: Rect,
        field: &rules::Field,
        piece: Option<(Piece, Cells)>,
    ) -> Vec<Rect> {
        let side = well.width() / rules::Field::WIDTH as f32;
        let block = |(x, y): (i32, i32)| {
            Rect::from_min_size(
                well.left_bottom() + vec2(x as f32, -1.0 - y as f32) * side,
                vec2(side, side),
            )
        };
        let rows = 0..(well.height() / side).round() as i32;
        for (x, y) in rows.clone().flat_map(|y| (0..rules::Field::WIDTH).map(move |x| (x, y))) {
            self.cell(ui, block((x, y)), field.cell(x, y));
        }
        let Some((piece, cells)) = piece else { return Vec::new() };
        let blocks =
            Vec::from_iter(cells.into_iter().filter(|cell| rows.contains(&cell.1)).map(block));
        blocks.iter().for_each(|rect| self.cell(ui, *rect, Cell::Piece(piece)));
        blocks
    }

    /// A piece in the middle of `room`, with blocks no larger than `side`.
    fn piece(self, ui: &Ui, room: Rect, piece: Piece, side: f32, spent: bool) {
        let side = side.min((room.width() - 8.0) / 4.0).min((room.height() - 6.0) / 2.0).floor();
        let blocks = piece
            .cells()
            .map(|(x, y)| Rect::from_min_size(pos2(x as f32, -y as f32) * side, vec2(side, side)));
        let shift =
            (room.center() - blocks.into_iter().fold(Rect::NOTHING, Rect::union).center()).round();
        for block in blocks {
            self.cell(
                ui,
                block.translate(shift),
                if spent { Cell::Grey } else { Cell::Piece(piece) },
            );
        }
    }

    pub(super) fn hold(self, ui: &Ui, rect: Rect, game: &Game) {
        let well = headed(ui, rect, "tetris-hold");
        ui.painter().rect_filled(well, 8, ui.colours().well);
        if let Some(piece) = game.hold() {
            self.piece(ui, well, piece, 32.0, game.hold_spent());
        }
    }

    pub(super) fn next(self, ui: &Ui, rect: Rect, game: &Game) {
        let (first, rest) = headed(ui, rect, "tetris-next").split_top_bottom_at_fraction(0.23);
        ui.painter().rect_filled(first, 8, ui.colours().well);
        for (index, piece) in game.previews().enumerate() {
            let (room, side) = if index == 0 {
                (first, 32.0)
            } else {
                (rest.line(index - 1, 4, 0.0).shrink2(vec2(3.0, 0.0)), 24.0)
            };
            self.piece(ui, room, piece, side, false);
        }
    }
}

/// Draws a panel with a caption, and gives the room under that.
fn headed(ui: &Ui, rect: Rect, heading: &'static str) -> Rect {
    ui.surface(rect);
    let (padding, gap) = match rect.width() {
        200.0.. => (16.0, 8.0),
        80.0.. => (8.0, 0.0),
        _ => (4.0, 0.0),
    };
    let inside = rect.shrink(padding);
    let (head, rest) = inside.split_top_bottom_at_y(inside.top() + 24.0);
    let align = if padding > 4.0 { Align::LEFT } else { Align::Center };
    ui.write(head.shrink2(vec2(padding / 2.0 - 2.0, 0.0)), align, caption(), ui.capitals(heading));
    rest.with_min_y(rest.top() + gap)
}
