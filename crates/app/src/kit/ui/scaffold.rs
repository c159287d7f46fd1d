//! The one scaffold of every game: where the board is, and the slots in which its widgets flow.
//!
//! The board's camera is aimed before egui runs, so the places follow from the stage alone.

use std::ops::RangeInclusive;

use bevy::math::Vec2;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::button::Button;
use super::divide::Divide;
use super::flow::Flow;
use super::icon::Icon;
use super::screen::Screen;
use super::sheet::{CLOSED_SHEET, sheet};
use crate::kit::dialog::SheetStop;
use crate::kit::stage::Stage;

/// Between the board and the screen's edge, in portrait.
const EDGE: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    /// Strips that stay with the board.
    Above,
    Below,
    /// A second column, where there is room for one.
    Aside,
    /// These three are the column beside the board, or else the sheet.
    Status,
    Actions,
    Details,
}

#[derive(Clone)]
pub(crate) struct Scaffold {
    pub board: Rect,
    pub above: Option<Rect>,
    pub below: Option<Rect>,
    pub aside: Option<Rect>,
    pub column: Option<Rect>,
    /// The sheet's height when it is closed, and when it is half open.
    sheet: Option<[f32; 2]>,
}

/// The wide and compact forms: the board between columns.
pub(crate) struct Columns {
    /// How many the game can use, from 0 to 2. The second is left out where room is short.
    pub count: usize,
    pub width: RangeInclusive<f32>,
    pub below: f32,
}

/// The portrait form: the board first, and the rest in a sheet.
pub(crate) struct Stack {
    pub above: f32,
    pub below: f32,
    /// The width of [`Slot::Aside`], at the right of the board.
    pub aside: f32,
    pub sheet: SheetUse,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SheetUse {
    Shown,
    /// A button in the top bar raises it.
    OnRequest,
    None,
}

impl Columns {
    /// The scaffold for a board with the shape of `extent`.
    pub(crate) fn round(self, stage: &Stage, extent: Vec2) -> Scaffold {
        let (all, gutter, (least, most)) =
            (stage.content(), stage.gutter(), self.width.into_inner());
        let room = all.with_max_y(all.bottom() - self.below);
        let spare = room.width() - Stage::fit(room, extent).width();
        let count = if spare >= 2.0 * (least + gutter) { self.count } else { self.count.min(1) };
        let column = (spare / count.max(1) as f32 - gutter).clamp(least, most).floor();
        let taken = count as f32 * (column + gutter);
        let fitted = Stage::fit(room.at_most(room.width() - taken, f32::INFINITY), extent);
        // A slim board must leave room for the words under it.
        let middle =
            fitted.width().max((room.width() - taken).min(if count == 1 { 320.0 } else { 0.0 }));
        let used = all.at_most(middle + taken, f32::INFINITY);
        let left = used.left() + if count == 2 { column + gutter } else { 0.0 };
        let middle = room.with_min_x(left).with_max_x(left + middle);
        let below = Rect::from_x_y_ranges(middle.x_range(), room.bottom()..=all.bottom());
        Scaffold {
            board: Stage::fit(middle, extent),
            above: None,
            below: (self.below > 0.0).then_some(below),
            aside: (count == 2).then(|| used.with_max_x(used.left() + column)),
            column: (count > 0).then(|| used.with_min_x(used.right() - column)),
            sheet: None,
        }
    }
}

impl Stack {
    /// All the room that the board could have.
    pub(crate) fn room(&self, stage: &Stage) -> Rect {
        let all = stage.under_bar().shrink2(vec2(EDGE, 0.0));
        let foot = if self.sheet == SheetUse::Shown { CLOSED_SHEET } else { EDGE };
        Rect::from_min_max(
            all.min + vec2(0.0, self.above),
            all.max - vec2(self.aside, self.below + foot),
        )
    }

    pub(crate) fn round(self, stage: &Stage, extent: Vec2) -> Scaffold {
        let (all, room) = (stage.under_bar().shrink2(vec2(EDGE, 0.0)), self.room(stage));
        let board = Stage::fit(room, extent);
        let board = board.translate(vec2(0.0, room.top() - board.top()));
        let left_over = all.bottom() - board.bottom() - self.below;
        let (sheet, foot) = match self.sheet {
            SheetUse::Shown => (Some([CLOSED_SHEET, left_over]), left_over),
            SheetUse::OnRequest => (Some([0.0; 2]), EDGE),
            SheetUse::None => (None, EDGE),
        };
        let aside = board.with_min_x(board.right() + EDGE).with_max_x(board.right() + self.aside);
        Scaffold {
            board,
            above: (self.above > 0.0).then(|| all.with_max_y(board.top())),
            below: (self.below > 0.0)
                .then(|| all.with_min_y(board.bottom()).with_max_y(all.bottom() - foot)),
            aside: (self.aside > 0.0).then_some(aside),
            column: None,
            sheet,
        }
    }
}

impl Scaffold {
    /// Calls `fill` for each slot that this form has.
    pub(crate) fn show(&self, screen: &mut Screen, mut fill: impl FnMut(&mut Ui, Slot)) {
        let mut ui = screen.ui("scaffold");
        for (rect, slot) in [(self.above, Slot::Above), (self.below, Slot::Below)] {
            if let Some(rect) = rect {
                fill(&mut ui.inside(rect), slot);
            }
        }
        let mut column = |ui: &mut Ui, rect, name, gap, slots: &[Slot]| {
            ui.scrolling(rect, name, false, |ui| {
                ui.spacing_mut().item_spacing.y = gap;
                slots.iter().for_each(|slot| fill(ui, *slot));
            });
        };
        let gap = screen.stage.panel_gap();
        if let Some(rect) = self.aside {
            column(&mut ui, rect, "aside", gap, &[Slot::Aside]);
        }
        if let Some(rect) = self.column {
            column(&mut ui, rect, "column", gap, &[Slot::Status, Slot::Actions, Slot::Details]);
        }
        let mut stop = screen.dialogs.sheet;
        let Some(heights) = self.sheet else {
            // The window has become wide, and nothing is left to pause the game.
            return screen.dialogs.sheet = SheetStop::Half;
        };
        let is_full = stop == SheetStop::Full;
        let toggle = Button::tool(if is_full { Icon::Down } else { Icon::Up }, "kit-details");
        if heights[1] == 0.0 && screen.bar("sheet", |ui| toggle.show(ui)) {
            stop = if is_full { SheetStop::Half } else { SheetStop::Full };
        }
        // It has ids of its own, which stay the same whatever comes and goes in the strips.
        if let Some(mut ui) = sheet(&mut screen.ui("sheet"), &screen.stage, heights, &mut stop) {
            let rect = ui.max_rect();
            column(&mut ui, rect, "sheet", gap, &[Slot::Actions, Slot::Status, Slot::Details]);
        }
        screen.dialogs.sheet = stop;
    }
}
