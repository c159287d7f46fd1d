//! What a player has just said, beside their seat. A bubble takes no clicks.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Shape, Stroke, pos2, vec2};

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::remote::OnlineTable;

const STAY: Duration = Duration::from_secs(5);
/// The rest of a longer line is in the chat.
const MOST_CHARS: usize = 60;
const TAIL: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bubbles>();
    add_panel(app, UiSystems::Title, draw);
}

/// Each speaker's last words, and when they go.
#[derive(Resource, Default)]
pub(super) struct Bubbles(Vec<(String, Phrase, Duration)>);

impl Bubbles {
    pub(super) fn add(&mut self, name: &str, mut words: Phrase, now: Duration) {
        if let Phrase::Text(text) = &mut words
            && let Some((end, _)) = text.char_indices().nth(MOST_CHARS)
        {
            text.replace_range(end.., "…");
        }
        self.0.retain(|bubble| bubble.0 != name);
        self.0.push((name.to_owned(), words, now + STAY));
    }
}

fn draw(
    screen: Screen,
    mut bubbles: ResMut<Bubbles>,
    (online, time, wake): (Res<OnlineTable>, Res<Time<Now>>, Res<Wake>),
) {
    let Some(table) = &online.0 else { return };
    let mut ui = screen.ui("bubbles");
    let seats = take_marked_seats(&ui);
    ui.set_on_paper();
    bubbles.0.retain(|bubble| bubble.2 > time.elapsed());
    for (name, words, goes) in &bubbles.0 {
        wake.after((*goes - time.elapsed()).as_millis() as u64 + 1);
        let seat = table.seats.iter().position(|seat| seat.name == *name);
        if let Some(seat) = seat.and_then(|seat| *seats.get(seat)?) {
            paint(&ui, seat, screen.stage.area.shrink(6.0), words.clone());
        }
    }
}

/// Under a seat in the upper half of the room, and over one in the lower.
fn paint(ui: &Ui, seat: Rect, room: Rect, words: Phrase) {
    let text = ui.wrapped(body(15.0), words, 220.0);
    let (size, is_under) = (text.size() + vec2(24.0, 14.0), seat.center().y < room.center().y);
    let (tip, down) = if is_under { (seat.bottom() - 2.0, 1.0) } else { (seat.top() + 2.0, -1.0) };
    let tip = pos2(seat.left() + seat.width().min(72.0) / 2.0, tip);
    let left = (tip.x - 24.0).min(room.right() - size.x).max(room.left());
    let rect = Rect::from_center_size(
        pos2(left + size.x / 2.0, tip.y + down * (TAIL + size.y / 2.0)),
        size,
    );
    let (fill, base) = (ui.colours().well, tip + vec2(0.0, down * (TAIL + 1.0)));
    ui.shadow(rect, 12);
    ui.painter().rect_filled(rect, 12, fill);
    ui.painter().add(Shape::convex_polygon(
        vec![tip, base + vec2(TAIL, 0.0), base - vec2(TAIL, 0.0)],
        fill,
        Stroke::NONE,
    ));
    ui.put_text(rect.min + vec2(12.0, 7.0), text);
}
