//! The review: a chart of the chances, and the worst moves.

use bevy_egui::egui::vec2;

use super::armies::colour_mark;
use crate::army::short_name;
use crate::junqi::game::Junqi;
use crate::junqi::names;
use crate::junqi::review::Review;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// `shown` is how many plies are on the board; gives the number that the player asks for.
pub(super) fn draw(ui: &mut Ui, game: &Junqi, review: &Review, shown: usize) -> Option<usize> {
    let name = game.name(game.opponent.near_seat());
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.text(body(14.0).muted(), phrase!("junqi-chances", name = name));
    let values: Vec<f32> = [0.5].into_iter().chain(review.chances.iter().copied()).collect();
    let chart = Chart {
        values: &values,
        range: [0.0, 1.0],
        grid: ["0%", "50%", "100%"].map(|label| label.to_owned().into()).into(),
        marks: review.mistakes.iter().map(|mistake| (mistake.ply + 1, ui.colours().red)).collect(),
        cursor: Some(shown),
    };
    let rect = ui.row((ui.available_height() * 0.4).clamp(80.0, 150.0));
    let mut sought = chart.show(ui, rect);

    if review.chances.len() < game.len() {
        ui.text(body(14.0).muted(), "junqi-reviewing");
        ui.progress(review.chances.len() as f32 / game.len() as f32);
    } else {
        ui.paragraph(
            bold(14.0),
            if review.mistakes.is_empty() { "junqi-no-mistakes" } else { "junqi-mistakes" },
        );
    }
    let height = 84.0 + 6.0 * ui.theme().text_growth;
    ui.list("mistakes", None, review.mistakes.len(), height, |ui, index| {
        let (mistake, row) = (review.mistakes[index], ui.max_rect());
        let Some((_, outcome)) = game.ply(mistake.ply) else { return };
        let better = phrase!("junqi-better", action = names::action(mistake.better));
        let response = pressable(ui, row, Role::Choice(mistake.ply == shown), better.clone());
        if response.hovered() || mistake.ply == shown {
            ui.painter().rect_filled(row.expand2(vec2(4.0, -1.0)), 6, ui.colours().raised);
        }
        focus_ring(ui, &response, 6);
        sought = response.clicked().then_some(mistake.ply).or(sought);
        let mut ui = ui.inside(row.shrink2(vec2(2.0, 3.0)));
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        ui.across_from_right(20.0, |ui| {
            ui.text(bold(14.0).tone(Tone::Red), format!("–{:.0}%", mistake.loss * 100.0));
            ui.rest(|ui| {
                ui.text(body(13.0).muted(), mistake.ply + 1);
                let mark = ui.square(14.0);
                colour_mark(ui, mark, game.view().colour(outcome.seat));
                outcome.moved.into_iter().for_each(|it| ui.text(bold(14.0), short_name(it.kind)));
                ui.text(body(14.0), names::action(outcome.action));
            });
        });
        ui.paragraph(body(13.0), names::mistake(mistake.reason));
        ui.text(body(13.0).tone(Tone::Accent), better);
    });
    sought
}
