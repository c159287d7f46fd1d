//! Sliders, and the playback controls built on one. egui's own slider has a knob as tall as its
//! target, which for a finger is far too large.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, EventFilter, Rect, Sense, Ui, lerp, pos2, remap_clamp};

use super::button::Button;
use super::control::{Role, control, focus_ring};
use super::divide::Divide;
use super::flow::Flow;
use super::icon::Icon;
use super::style::Themed;
use crate::kit::play::{PlaybackCommand, Playhead};
use crate::kit::text::Phrase;

pub(crate) struct Slider {
    name: Phrase,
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
    pub(crate) fn new(name: Phrase, range: RangeInclusive<u64>, step: u64) -> Self {
        Self { name, range, snap: step, step }
    }

    pub(crate) fn at(self, ui: &mut Ui, rect: Rect, value: u64) -> SliderResponse {
        let (low, high) = (*self.range.start(), *self.range.end());
        let rect = rect.at_most(f32::INFINITY, ui.target());
        let response =
            control(ui, rect, Sense::click_and_drag(), Role::Slider(value as f64), self.name);
        let (id, colours) = (response.id, ui.colours());
        let track = rect.at_most((rect.width() - 18.0).max(1.0), 6.0);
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
        let knob = pos2(lerp(track.x_range(), done), track.center().y);
        ui.painter().rect_filled(track, 3, colours.raised.lerp_to_gamma(colours.muted, 0.2));
        ui.painter().rect_filled(track.with_max_x(knob.x), 3, colours.accent);
        ui.painter().circle_filled(knob, if response.hovered() { 10.0 } else { 9.0 }, colours.text);
        focus_ring(ui, &response, 8);
        SliderResponse {
            to: (new != value).then_some(new),
            held: response.is_pointer_button_down_on(),
        }
    }
}

/// Step back, play or pause, step on, a slider and a speed, as the rest of a row.
pub(crate) fn playback_controls(ui: &mut Ui, playhead: &Playhead) -> Option<PlaybackCommand> {
    let (at, length, mut command) = (playhead.at(), playhead.length(), None);
    let (icon, label) =
        if playhead.playing { (Icon::Pause, "kit-pause") } else { (Icon::Play, "kit-playback") };
    let back = Button::square(Icon::StepBack, "kit-step-back").enabled(at > 0);
    let on = Button::square(Icon::StepForward, "kit-step-on").enabled(at < length);
    ui.spacing_mut().item_spacing.x = 4.0;
    for (button, its_command) in [
        (back, PlaybackCommand::Step { forward: false }),
        (Button::square(icon, label), PlaybackCommand::Toggle),
        (on, PlaybackCommand::Step { forward: true }),
    ] {
        command = button.show(ui).then_some(its_command).or(command);
    }
    let rest = ui.row(ui.target());
    let (track, speed) = rest.split_left_right_at_x(rest.right() - 48.0);
    let slider =
        Slider { snap: 1, ..Slider::new("kit-position".into(), 0..=length, length.div_ceil(100)) };
    let SliderResponse { to, held } = slider.at(ui, track, at);
    if to.is_some() || held {
        command = Some(PlaybackCommand::Seek { to: to.unwrap_or(at), held });
    }
    if Button::new(format!("{}×", playhead.speed())).of("kit-speed").quiet().at(ui, speed) {
        command = Some(PlaybackCommand::NextSpeed);
    }
    command
}
