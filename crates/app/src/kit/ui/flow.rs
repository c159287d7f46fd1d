//! Containers, made of egui's layouts. In a `Ui`, each widget follows the last and is as large as
//! its text needs.

use bevy_egui::egui::{self, Align, Layout, Margin, Rect, Shape, Ui, UiBuilder, vec2};

use super::canvas::Shared;
use super::paint::{Paint, surface};
use super::style::Themed;

pub(crate) trait Flow {
    /// The room for a widget that takes all the width that is left.
    fn row(&mut self, height: f32) -> Rect;
    /// The room for a widget that takes all the height that is left too, and at least `least`.
    fn remainder(&mut self, least: f32) -> Rect;
    fn square(&mut self, side: f32) -> Rect;
    /// A hairline as the next row.
    fn rule(&mut self);
    /// A `Ui` that lays rows down inside `rect`.
    fn inside(&mut self, rect: Rect) -> Ui;
    /// A row whose widgets follow from the left.
    fn across<R>(&mut self, height: f32, widgets: impl FnOnce(&mut Ui) -> R) -> R;
    /// A row whose widgets follow from the right.
    fn across_from_right<R>(&mut self, height: f32, widgets: impl FnOnce(&mut Ui) -> R) -> R;
    /// In such a row, what is left over, filled from the left.
    fn rest<R>(&mut self, widgets: impl FnOnce(&mut Ui) -> R) -> R;
    /// A row whose widgets stand together in its middle.
    fn centred<R>(&mut self, height: f32, widgets: impl FnOnce(&mut Ui) -> R) -> R;
    /// A dark panel round its contents. In a sheet, which is a panel itself, only the contents.
    fn panel<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R;
    fn card<R>(&mut self, padding: Margin, contents: impl FnOnce(&mut Ui) -> R) -> R;
    fn paper_card<R>(&mut self, padding: Margin, contents: impl FnOnce(&mut Ui) -> R) -> R;
    /// A paper card that lies over the board, and takes the pointer from it. `place` gives its
    /// rectangle from its size.
    fn floating<R>(
        &mut self,
        width: f32,
        place: impl FnOnce(egui::Vec2) -> Rect,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R;
    /// Puts `contents` at the bottom, and gives the room above them, of at least `least`.
    fn at_bottom<R>(&mut self, least: f32, contents: impl FnOnce(&mut Ui) -> R) -> (Rect, R);
    /// Rows inside `rect` that scroll, and that follow their end if `to_end`.
    fn scrolling<R>(
        &mut self,
        rect: Rect,
        name: &str,
        to_end: bool,
        rows: impl FnOnce(&mut Ui) -> R,
    ) -> R;
    /// `count` rows of one height in the height that is left, of which only the visible are drawn.
    /// When `follow` or the room changes, that row is brought into view.
    fn list(
        &mut self,
        name: &str,
        follow: Option<usize>,
        count: usize,
        height: f32,
        row: impl FnMut(&mut Ui, usize),
    );
}

impl Flow for Ui {
    fn row(&mut self, height: f32) -> Rect {
        self.allocate_space(vec2(self.available_width().max(0.0), height)).1
    }

    fn remainder(&mut self, least: f32) -> Rect {
        self.row(self.available_height().floor().max(least))
    }

    fn square(&mut self, side: f32) -> Rect {
        self.allocate_space(vec2(side, side)).1
    }

    fn rule(&mut self) {
        let rect = self.row(5.0);
        self.hairline(rect);
    }

    fn inside(&mut self, rect: Rect) -> Ui {
        self.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
    }

    fn across<R>(&mut self, height: f32, widgets: impl FnOnce(&mut Ui) -> R) -> R {
        strip(self, height, Layout::left_to_right(Align::Center), widgets)
    }

    fn across_from_right<R>(&mut self, height: f32, widgets: impl FnOnce(&mut Ui) -> R) -> R {
        strip(self, height, Layout::right_to_left(Align::Center), widgets)
    }

    fn rest<R>(&mut self, widgets: impl FnOnce(&mut Ui) -> R) -> R {
        self.with_layout(Layout::left_to_right(Align::Center), widgets).inner
    }

    fn centred<R>(&mut self, height: f32, widgets: impl FnOnce(&mut Ui) -> R) -> R {
        let id = self.next_auto_id().with("centred");
        self.across(height, |ui| {
            ui.add_space(
                last_length(ui, id).map_or(0.0, |it| (ui.available_width() - it) / 2.0).max(0.0),
            );
            let drawn = ui.scope(widgets);
            note_length(ui, id, drawn.response.rect.width());
            drawn.inner
        })
    }

    fn panel<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        match self.spacing().window_margin {
            Margin::ZERO => self.scope(contents).inner,
            padding => self.card(padding, contents),
        }
    }

    fn card<R>(&mut self, padding: Margin, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let (behind, theme) = (self.painter().add(Shape::Noop), self.theme());
        let framed = egui::Frame::NONE.inner_margin(padding).show(self, |ui| {
            ui.set_min_width(ui.available_width().max(0.0));
            let gaps = egui::Vec2::splat(theme.spacing.gap);
            // A change copies egui's whole style.
            if ui.spacing().item_spacing != gaps {
                ui.spacing_mut().item_spacing = gaps;
            }
            contents(ui)
        });
        self.painter().set(behind, surface(self, framed.response.rect, theme.spacing.panel_radius));
        framed.inner
    }

    fn paper_card<R>(&mut self, padding: Margin, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let on_paper = |ui: &mut Ui| {
            ui.set_on_paper();
            ui.card(padding, contents)
        };
        self.scope(on_paper).inner
    }

    fn floating<R>(
        &mut self,
        width: f32,
        place: impl FnOnce(egui::Vec2) -> Rect,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let id = self.id().with("floating");
        let rect = place(vec2(width, last_length(self, id).unwrap_or(0.0)));
        Shared::with(self.ctx(), |shared| shared.covers.push(rect));
        self.interact(rect, id, egui::Sense::CLICK);
        self.shadow(rect, self.theme().spacing.panel_radius);
        let mut card = self.inside(rect);
        let answer = card.paper_card(Margin::same(12), contents);
        note_length(self, id, card.min_rect().height());
        answer
    }

    fn at_bottom<R>(&mut self, least: f32, contents: impl FnOnce(&mut Ui) -> R) -> (Rect, R) {
        let (id, gap) = (self.next_auto_id().with("bottom"), self.spacing().item_spacing.y);
        let spare = self.available_height().floor() - last_length(self, id).unwrap_or(0.0) - gap;
        let above = self.row(spare.max(least));
        let drawn = self.scope(contents);
        note_length(self, id, drawn.response.rect.height());
        (above, drawn.inner)
    }

    fn scrolling<R>(
        &mut self,
        rect: Rect,
        name: &str,
        to_end: bool,
        rows: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let (mut outer, area) = scroller(self, rect, name, to_end);
        area.show(&mut outer, rows).inner
    }

    fn list(
        &mut self,
        name: &str,
        follow: Option<usize>,
        count: usize,
        height: f32,
        mut row: impl FnMut(&mut Ui, usize),
    ) {
        let rect = self.remainder(count.min(3) as f32 * height);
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
                let builder = UiBuilder::new().id(ui.id().with(index)).max_rect(ui.row(height));
                row(&mut ui.new_child(builder.layout(Layout::left_to_right(Align::Center))), index);
            }
        });
    }
}

fn strip<R>(ui: &mut Ui, height: f32, layout: Layout, widgets: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width().max(0.0), height);
    let filled = |ui: &mut Ui| {
        ui.set_min_height(height);
        widgets(ui)
    };
    ui.allocate_ui_with_layout(size, layout, filled).inner
}

/// How tall or wide something was in the last pass. What is placed by its own size needs that.
pub(super) fn last_length(ui: &Ui, id: egui::Id) -> Option<f32> {
    ui.data(|data| data.get_temp(id))
}

/// If the length is another than in the last pass, egui goes again before anything is shown.
pub(super) fn note_length(ui: &Ui, id: egui::Id, length: f32) {
    if last_length(ui, id).is_none_or(|last| (last - length).abs() > 1.0) {
        ui.data_mut(|data| data.insert_temp(id, length.ceil()));
        ui.ctx().request_discard("a size has changed");
        ui.ctx().request_repaint();
    }
}

/// A scroll area whose rows fill `rect`, with room round them for focus rings and the scroll bar.
fn scroller(ui: &mut Ui, rect: Rect, name: &str, to_end: bool) -> (Ui, egui::ScrollArea) {
    const ROOM: Margin = Margin::symmetric(8, 4);
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    (ui.inside(rect + ROOM), area.content_margin(ROOM).stick_to_bottom(to_end).animated(false))
}
