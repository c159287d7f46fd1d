//! The review: a chart of the chances, and the worst moves.

use bevy_egui::egui::{Rect, vec2};

use super::armies::colour_mark;
use crate::junqi::game::Junqi;
use crate::junqi::names;
use crate::junqi::review::Review;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// `shown` is how many plies are on the board; gives the number that the player asks for.
pub(super) fn draw(
    ui: &mut Ui,
    mut rect: Rect,
    game: &Junqi,
    review: &Review,
    shown: usize,
) -> Option<usize> {
    let name = game.opponent.name(game.opponent.near_seat());
    ui.write(
        rect.cut_top(24.0, 0.0),
        Align::LEFT,
        body(14.0).muted(),
        phrase!("junqi-chances", name = name),
    );
    let values: Vec<f32> = [0.5].into_iter().chain(review.chances.iter().copied()).collect();
    let chart = Chart {
        values: &values,
        range: [0.0, 1.0],
        grid: ["0%", "50%", "100%"].map(|label| label.to_owned().into()).into(),
        marks: review.mistakes.iter().map(|mistake| (mistake.ply + 1, theme::CORAL)).collect(),
        cursor: Some(shown),
    };
    let mut sought = chart.show(ui, rect.cut_top((rect.height() * 0.4).min(150.0), 4.0));

    let head = rect.cut_top(24.0, 4.0);
    if review.chances.len() < game.len() {
        let [words, bar] = head.columns(8.0);
        ui.write(words, Align::LEFT, body(14.0).muted(), "junqi-reviewing");
        ui.progress(bar, review.chances.len() as f32 / game.len() as f32);
    } else {
        let heading =
            if review.mistakes.is_empty() { "junqi-no-mistakes" } else { "junqi-mistakes" };
        ui.write(head, Align::LEFT, bold(14.0), heading);
    }
    ui.list(rect, "mistakes", None, review.mistakes.len(), 44.0, |ui, index, row| {
        let mistake = review.mistakes[index];
        let Some((_, outcome)) = game.ply(mistake.ply) else { return };
        let response = pressable(ui, row.shrink2(vec2(0.0, 2.0)), true);
        if response.hovered() || mistake.ply == shown {
            ui.painter().rect_filled(response.rect.expand2(vec2(4.0, 0.0)), 6, theme::RAISED);
        }
        ui.focus_ring(&response, 6, theme::JADE);
        sought = response.clicked().then_some(mistake.ply).or(sought);
        let mut row = row.shrink(3.0);
        ui.write(row.cut_left(24.0, 0.0), Align::RIGHT, body(13.0).muted(), mistake.ply + 1);
        colour_mark(ui, row.cut_left(22.0, 0.0), game.view().colour(outcome.seat));
        ui.write(
            row,
            Align::RIGHT,
            bold(14.0).tint(theme::CORAL),
            format!("–{:.0}%", mistake.loss * 100.0),
        );
        ui.write(row.cut_top(19.0, 0.0), Align::LEFT, body(14.0), names::action(outcome.action));
        let better = phrase!("junqi-better", action = names::action(mistake.better));
        ui.write(row, Align::LEFT, body(13.0).tint(theme::JADE), better);
    });
    sought
}
