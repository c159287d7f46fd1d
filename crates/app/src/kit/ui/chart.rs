//! A line chart, shaded underneath.

use bevy_egui::egui::{
    Align, Color32, Mesh, Pos2, Rect, Sense, Shape, Stroke, Ui, lerp, pos2, remap, vec2,
};

use super::control::{Role, control};
use super::paint::Paint;
use super::style::{Themed, body};
use super::words::Words;
use crate::kit::text::Phrase;

pub(crate) struct Chart<'a> {
    /// Evenly spaced, from left to right.
    pub values: &'a [f32],
    /// The values at the bottom and the top.
    pub range: [f32; 2],
    /// Labels of evenly spaced grid lines, from the bottom up.
    pub grid: Vec<Phrase>,
    /// Points to pick out, by index.
    pub marks: Vec<(usize, Color32)>,
    pub cursor: Option<usize>,
}

impl<'a> Chart<'a> {
    /// A chart with round grid lines that are whole multiples of `unit`.
    pub(crate) fn fitted(values: &'a [f32], unit: f32, label: impl Fn(f32) -> String) -> Self {
        let low = values.iter().copied().reduce(f32::min).unwrap_or(0.0) / unit;
        let high = values.iter().copied().reduce(f32::max).unwrap_or(0.0) / unit;
        let mut steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10f32.powi(power)));
        let step = steps.find(|step| ((low / step).floor() + 3.0) * step >= high).unwrap_or(high);
        let lines = [0.0, 1.0, 2.0, 3.0].map(|line| ((low / step).floor() + line) * step * unit);
        let grid = lines.map(|value| label(value).into()).into();
        Self { values, range: [lines[0], lines[3]], grid, marks: Vec::new(), cursor: None }
    }

    /// Draws the grid lines and their labels, and gives the room for the points.
    pub(crate) fn grid(&self, ui: &Ui, rect: Rect) -> Rect {
        let (mut plot, style) = (rect.shrink2(vec2(0.0, 8.0)), body(12.0).muted());
        let widths = self.grid.iter().map(|it| ui.measure(style, it.clone()).x);
        let labels = plot;
        plot.min.x += widths.fold(0.0, f32::max) + 10.0;
        for (index, label) in self.grid.iter().enumerate() {
            let y = lerp(plot.bottom()..=plot.top(), index as f32 / (self.grid.len() - 1) as f32);
            let strip = |of: Rect| Rect::from_x_y_ranges(of.x_range(), y - 8.0..=y + 8.0);
            ui.write(strip(labels), Align::LEFT, style, label.clone());
            ui.hairline(strip(plot));
        }
        plot.shrink2(vec2(6.0, 0.0))
    }

    /// Draws the chart. One with a cursor gives the index under the pointer while its button is down.
    pub(crate) fn show(self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        let (plot, colours) = (self.grid(ui, rect), ui.colours());
        let last = self.values.len().checked_sub(1)?;
        let point = |index: usize| {
            let along = if last == 0 { 0.5 } else { index.min(last) as f32 / last as f32 };
            let y = remap(
                self.values[index.min(last)],
                self.range[0]..=self.range[1],
                plot.bottom()..=plot.top(),
            );
            pos2(lerp(plot.x_range(), along), y)
        };
        // More points than this would not show.
        let every = (last / 300).max(1);
        let points: Vec<Pos2> = (0..last).step_by(every).chain([last]).map(point).collect();
        let painter = ui.painter();
        painter.add(shading(&points, plot, colours.accent));
        painter.add(Shape::line(points.clone(), Stroke::new(2.0, colours.accent)));
        for point in points.iter().filter(|_| last < 30) {
            painter.circle(*point, 3.0, colours.fill, Stroke::new(1.5, colours.accent));
        }
        if let Some(cursor) = self.cursor {
            painter.vline(point(cursor).x, plot.y_range(), Stroke::new(1.5, colours.gold));
        }
        for &(index, colour) in &self.marks {
            painter.circle(point(index), 5.0, colour, Stroke::new(1.5, colours.fill));
        }
        let role = Role::Slider(self.cursor? as f64);
        let response = control(ui, plot, Sense::CLICK | Sense::DRAG, role, "kit-position".into());
        let along = (response.interact_pointer_pos()?.x - plot.left()) / plot.width();
        Some((along.clamp(0.0, 1.0) * last as f32).round() as usize)
    }
}

/// The area under the line, fading towards the floor.
fn shading(points: &[Pos2], plot: Rect, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, point) in (0..).zip(points) {
        let height = (plot.bottom() - point.y) / plot.height();
        mesh.colored_vertex(*point, colour.gamma_multiply(0.4 * height.clamp(0.0, 1.0)));
        mesh.colored_vertex(pos2(point.x, plot.bottom()), Color32::TRANSPARENT);
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    mesh
}
