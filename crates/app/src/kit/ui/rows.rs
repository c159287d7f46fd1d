//! Laying rows down, and scrolling them.

use bevy_egui::egui::{self, Rect, Ui, UiBuilder, vec2};

use super::paint::Paint;
use super::theme;

pub(crate) trait Rows {
    /// Takes the next `height` of this `Ui`.
    fn row(&mut self, height: f32) -> Rect;
    /// A hairline as the next row.
    fn rule(&mut self);
    /// A `Ui` that lays rows down inside `rect`.
    fn inside(&mut self, rect: Rect) -> Ui;
    /// Rows inside `rect` that scroll, and that follow their end if `to_end`.
    fn scrolling<R>(
        &mut self,
        rect: Rect,
        name: &str,
        to_end: bool,
        rows: impl FnOnce(&mut Ui) -> R,
    ) -> R;
    /// `count` rows of one height, of which only the visible are drawn. When `follow` or the
    /// room changes, that row is brought into view.
    fn list(
        &mut self,
        rect: Rect,
        name: &str,
        follow: Option<usize>,
        count: usize,
        height: f32,
        row: impl FnMut(&mut Ui, usize, Rect),
    );
}

impl Rows for Ui {
    fn row(&mut self, height: f32) -> Rect {
        self.allocate_space(vec2(self.available_width(), height)).1
    }

    fn rule(&mut self) {
        let rect = self.row(9.0);
        self.hairline(rect, theme::LINE);
    }

    fn inside(&mut self, rect: Rect) -> Ui {
        self.new_child(UiBuilder::new().max_rect(rect))
    }

    fn scrolling<R>(
        &mut self,
        rect: Rect,
        name: &str,
        to_end: bool,
        rows: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let (mut outer, area) = scroller(self, rect, name, to_end);
        area.show(&mut outer, |ui| ui.scope(rows).inner).inner
    }

    fn list(
        &mut self,
        rect: Rect,
        name: &str,
        follow: Option<usize>,
        count: usize,
        height: f32,
        mut row: impl FnMut(&mut Ui, usize, Rect),
    ) {
        let (mut outer, mut area) = scroller(self, rect, name, false);
        let (memory, aim) = (self.id().with(name), follow.map(|row| (row, rect.height())));
        if self.data(|data| data.get_temp(memory)) != Some(aim) {
            self.data_mut(|data| data.insert_temp(memory, aim));
            let below = follow.map_or(0.0, |row| (row + 3).min(count) as f32 * height);
            area = area.vertical_scroll_offset((below - rect.height()).max(0.0));
        }
        outer.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(&mut outer, height, count, |ui, visible| {
            for index in visible {
                let rect = ui.row(height);
                row(
                    &mut ui.new_child(UiBuilder::new().id(ui.id().with(index)).max_rect(rect)),
                    index,
                    rect,
                );
            }
        });
    }
}

/// A scroll area whose rows fill `rect`, with room round them for focus rings and the scroll bar.
fn scroller(ui: &mut Ui, rect: Rect, name: &str, to_end: bool) -> (Ui, egui::ScrollArea) {
    const ROOM: egui::Margin = egui::Margin::symmetric(10, 4);
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    (ui.inside(rect + ROOM), area.content_margin(ROOM).stick_to_bottom(to_end).animated(false))
}
