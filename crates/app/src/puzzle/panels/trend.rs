//! The chart of the solves, with their running averages.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, lerp, pos2, remap, vec2};

use super::stars;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::puzzle::averages::DNF;
use crate::puzzle::solves::Solves;

/// More dots than this would not show, so of more solves only every so many are drawn.
const MOST_DOTS: usize = 300;

/// Draws the last `count` solves, and gives the one under the pointer.
pub(super) fn draw(ui: &mut Ui, rect: Rect, solves: &Solves, count: usize) -> Option<usize> {
    let (first, last) = (solves.len().saturating_sub(count), solves.len().checked_sub(1)?);
    let mut numbers =
        Vec::from_iter((first..last).step_by((last - first) / MOST_DOTS + 1).chain([last]));
    numbers.extend(solves.best.filter(|best| *best >= first));
    numbers.sort_unstable();
    let finished = Vec::from_iter(
        numbers.iter().map(|it| solves.results[*it]).filter(|it| *it != DNF).map(|it| it as f32),
    );
    let chart = Chart::fitted(&finished, 1000.0, |value| format::grouped(value as u64 / 1000));
    let (plot, colours) = (chart.grid(ui, rect), ui.colours());
    let point = |number: usize, value: u64| {
        let along =
            if last == first { 0.5 } else { (number - first) as f32 / (last - first) as f32 };
        let y = remap(value as f32, chart.range[0]..=chart.range[1], plot.bottom()..=plot.top());
        pos2(lerp(plot.x_range(), along), y.clamp(plot.top(), plot.bottom()))
    };
    let dot = |number: usize| point(number, solves.results[number]);
    for &number in &numbers {
        if solves.results[number] == DNF {
            ui.icon(
                Rect::from_center_size(dot(number), vec2(12.0, 12.0)),
                12.0,
                Icon::Close,
                colours.red,
            );
        } else {
            ui.painter().circle_filled(dot(number), 2.5, colours.muted.gamma_multiply(0.7));
        }
    }
    let line = |which| -> Vec<Pos2> {
        numbers
            .iter()
            .filter_map(|&it| Some(point(it, solves.average(which, it).filter(|it| *it != DNF)?)))
            .collect()
    };
    ui.painter().extend(Shape::dashed_line(&line(2), Stroke::new(2.0, colours.blue), 5.0, 4.0));
    ui.painter().add(Shape::line(line(1), Stroke::new(2.5, colours.accent)));
    if let Some(best) = solves.best.filter(|best| *best >= first) {
        stars::paint(ui, dot(best), 8.0, 1.0);
    }

    let pointer = ui.interact(rect, ui.id().with("trend"), egui::Sense::hover()).hover_pos()?;
    let near = numbers.into_iter().filter(|it| dot(*it).distance(pointer) < 16.0);
    let number =
        near.min_by(|a, b| dot(*a).distance(pointer).total_cmp(&dot(*b).distance(pointer)))?;
    ui.painter().circle_stroke(dot(number), 6.0, (2.0, colours.text));
    let words = phrase!(
        "kit-pair",
        first = format!("#{}", number + 1),
        second = solves.words(Some(solves.results[number]))
    );
    ui.tooltip(Rect::from_center_size(dot(number), vec2(12.0, 12.0)), words);
    Some(number)
}

pub(super) fn legend(ui: &mut Ui) {
    for (name, tone) in [("puzzle-ao12", Tone::Accent), ("puzzle-ao100", Tone::Blue)] {
        let sign = ui.square(14.0);
        ui.painter().hline(sign.x_range(), sign.center().y, (2.5, ui.colour(tone)));
        ui.text(body(13.0).muted(), name);
    }
}
