//! Sliders, and the playback controls built on one.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, CursorIcon, EventFilter, Rect, Sense, Ui, lerp, pos2, remap_clamp, vec2,
};

use super::button::Button;
use super::cut::Cut;
use super::icon::Icon;
use super::paint::Paint;
use super::readout::Readouts;
use super::theme;
use crate::kit::play::{PlaybackCommand, Playhead};

pub(crate) struct Slider {
    range: RangeInclusive<u64>,
    /// What the pointer snaps to.
    snap: u64,
    /// What an arrow key adds.
    step: u64,
}

pub(crate) struct SliderResponse {
    pub to: Option<u64>,
    pub held: bool,
}

impl Slider {
    pub(crate) fn new(range: RangeInclusive<u64>, step: u64) -> Self {
        Self { range, snap: step, step }
    }

    pub(crate) fn show(self, ui: &mut Ui, rect: Rect, value: u64) -> SliderResponse {
        let (low, high) = (*self.range.start(), *self.range.end());
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let rect = rect.at_most(f32::INFINITY, 28.0);
        let response = ui
            .interact(rect, id, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::PointingHand);
        let track = rect.shrink2(vec2(9.0, 0.0));
        let mut new = value;
        if let Some(pointer) = response.interact_pointer_pos() {
            let along = remap_clamp(pointer.x, track.x_range(), 0.0..=(high - low) as f32);
            new = low + (along / self.snap as f32).round() as u64 * self.snap;
        }
        if ui.memory(|memory| memory.has_focus(id)) {
            let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
            let steps = |key| ui.input(|input| input.num_presses(key)) as u64 * self.step;
            new = (new + steps(egui::Key::ArrowRight)).saturating_sub(steps(egui::Key::ArrowLeft));
        }
        let new = new.clamp(low, high);
        let done = (new - low) as f32 / (high - low).max(1) as f32;
        ui.progress(track, done);
        let knob = pos2(lerp(track.x_range(), done), track.center().y);
        ui.painter().circle_filled(knob, if response.hovered() { 10.0 } else { 9.0 }, theme::TEXT);
        ui.focus_ring(&response, 8, theme::JADE);
        SliderResponse {
            to: (new != value).then_some(new),
            held: response.is_pointer_button_down_on(),
        }
    }
}

/// Step back, play or pause, step on, a slider and a speed.
pub(crate) fn playback_controls(
    ui: &mut Ui,
    mut rect: Rect,
    playhead: &Playhead,
) -> Option<PlaybackCommand> {
    let (side, at, length) = (rect.height(), playhead.at(), playhead.length());
    let (icon, label) =
        if playhead.playing { (Icon::Pause, "kit-pause") } else { (Icon::Play, "kit-play") };
    let back = Button::square(Icon::StepBack, "kit-step-back").enabled(at > 0);
    let on = Button::square(Icon::StepForward, "kit-step-on").enabled(at < length);
    let buttons = [
        (back, rect.cut_left(side, 4.0), PlaybackCommand::Step { forward: false }),
        (Button::square(icon, label), rect.cut_left(side, 4.0), PlaybackCommand::Toggle),
        (on, rect.cut_left(side, 4.0), PlaybackCommand::Step { forward: true }),
    ];
    let mut command = Button::any(ui, buttons);
    let speed = rect.cut_right(48.0, 0.0);
    let slider = Slider { range: 0..=length, snap: 1, step: length.div_ceil(100) };
    let SliderResponse { to, held } = slider.show(ui, rect, at);
    if to.is_some() || held {
        command = Some(PlaybackCommand::Seek { to: to.unwrap_or(at), held });
    }
    if Button::new(format!("{}×", playhead.speed())).quiet().show(ui, speed) {
        command = Some(PlaybackCommand::NextSpeed);
    }
    command
}
