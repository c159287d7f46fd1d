//! A sheet that rises from the foot of a phone's screen.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Margin, Sense, Ui, lerp, vec2};

use super::canvas::Shared;
use super::control::{Role, control, focus_ring};
use super::divide::Divide;
use super::flow::Flow;
use super::paint::{Paint, surface};
use super::style::{FINGER, Themed};
use crate::kit::dialog::SheetStop;
use crate::kit::stage::Stage;

pub(crate) const CLOSED_SHEET: f32 = 70.0;
const HANDLE_ROOM: f32 = 16.0;
const WIDEST: f32 = 600.0;
const SECONDS: f64 = 0.24;

/// The sheet's way from one height to another.
#[derive(Clone, Copy)]
struct Slide {
    from: f32,
    to: f32,
    since: f64,
}

/// Draws a sheet whose closed and half-open stops have these heights, and gives the room inside it,
/// unless it is out of sight.
pub(crate) fn sheet(
    ui: &mut Ui,
    stage: &Stage,
    [closed, half]: [f32; 2],
    stop: &mut SheetStop,
) -> Option<Ui> {
    let (room, id, now) = (stage.under_bar(), ui.id().with("sheet"), ui.input(|it| it.time));
    let heights = [closed, half.min(room.height()), room.height()];
    let (to, is_still) = (heights[*stop as usize], Shared::with(ui.ctx(), |it| it.reduced_motion));
    let mut slide = ui.data(|data| data.get_temp(id)).unwrap_or(Slide { from: to, to, since: now });
    let done = if is_still { 1.0 } else { ((now - slide.since) / SECONDS) as f32 };
    let mut height = lerp(slide.from..=slide.to, EaseFunction::CubicOut.sample_clamped(done));
    if slide.to != to {
        slide = Slide { from: height, to, since: now };
    }
    if height != to {
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(id, slide));
    if height < CLOSED_SHEET / 2.0 {
        return None;
    }

    let (rect, radius) = (
        room.at_most(WIDEST, f32::INFINITY).with_min_y(room.bottom() - height),
        ui.theme().spacing.panel_radius,
    );
    // Its lower corners are off the screen, or behind a replay's controls.
    let mut behind = ui.inside(rect);
    behind.shrink_clip_rect(room);
    behind.shadow(rect, radius);
    behind.painter().add(surface(ui, rect.with_max_y(rect.bottom() + f32::from(radius)), radius));
    ui.interact(rect, id.with("surface"), Sense::CLICK);

    // The handle is drawn small, and reaches above the sheet for a finger.
    let strip = rect.with_max_y(rect.top() + HANDLE_ROOM);
    let reach = strip
        .with_min_y(strip.bottom() - FINGER)
        .at_most(if *stop == SheetStop::Full { 96.0 } else { 160.0 }, FINGER);
    let handle = control(
        ui,
        reach,
        Sense::click_and_drag(),
        Role::Switch(*stop == SheetStop::Full),
        "kit-sheet".into(),
    );
    Shared::with(ui.ctx(), |shared| shared.covers.extend([rect, reach]));
    let grip = strip.at_most(40.0, 4.0);
    ui.painter().rect_filled(grip, 2, ui.colours().line.lerp_to_gamma(ui.colours().muted, 0.5));
    focus_ring(ui, &handle.clone().with_new_rect(grip), 2);
    if handle.dragged() || handle.drag_stopped() {
        height = (height - handle.drag_delta().y).clamp(closed.max(CLOSED_SHEET), room.height());
        ui.data_mut(|data| data.insert_temp(id, Slide { from: height, to, since: now }));
    }
    if handle.clicked() {
        *stop = if *stop == SheetStop::Half { SheetStop::Full } else { SheetStop::Half };
    } else if handle.drag_stopped() {
        // It goes on to the next stop in the way that it was pulled.
        let mut stops = SheetStop::ALL.into_iter().zip(heights);
        let next = if height > to {
            stops.find(|it| it.1 >= height)
        } else {
            stops.rfind(|it| it.1 <= height)
        };
        *stop = next.map_or(*stop, |it| it.0);
    }
    let inside = rect.shrink2(vec2(12.0, 0.0)).with_min_y(strip.bottom());
    let mut inside = ui.inside(inside.with_max_y(rect.bottom() - 6.0));
    inside.spacing_mut().window_margin = Margin::ZERO;
    Some(inside)
}
