//! What lies behind the fields: a sky that changes with the level, and the glow round a frame.

use bevy::prelude::*;
use bevy_egui::egui::{Direction, Rect, Shadow, Shape, pos2, vec2};

use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::tetris::game::Tetris;
use crate::tetris::layout::Layout;
use crate::tetris::moments::{DANGER, Moments};

/// The colour of the sky at levels 1, 3, 5 and so on, round again: day, afternoon, sunset, dusk,
/// night, the small hours and dawn.
const SKIES: [[u8; 4]; 7] = [
    [0x1C, 0x33, 0x2D, 0],
    [0x7A, 0x6A, 0x28, 110],
    [0x9A, 0x44, 0x28, 140],
    [0x62, 0x30, 0x6E, 160],
    [0x16, 0x24, 0x5E, 190],
    [0x0A, 0x0E, 0x28, 210],
    [0x8A, 0x48, 0x5C, 140],
];
const SKY_CHANGE_SECONDS: f32 = 1.5;

pub(super) fn draw(
    screen: Screen,
    main: Single<(&Session<Tetris>, &Layout, &Moments), With<MainGame>>,
    (time, preferences): (Res<Time<Now>>, Res<Preferences>),
) {
    let ((session, layout, moments), now) = (*main, time.elapsed_secs());
    let mut ui = screen.front("tetris scenery");
    ui.shrink_clip_rect(screen.stage.area);
    if ui.theme().has_scenery {
        let seconds = if preferences.reduced_motion { 0.0 } else { SKY_CHANGE_SECONDS };
        let level = ui.animate_value_with_time(
            ui.id().with("level"),
            session.own().level() as f32,
            seconds,
        );
        sky(&ui, screen.stage.area, (level - 1.0).max(0.0) / 2.0);
    }
    for &player in session.players() {
        let moment =
            moments.showing(player, now).map(|(moment, _, strength)| (moment.colour(), strength));
        let ([red, green, blue], strength) =
            moment.unwrap_or((DANGER, moments.danger(player, now, &preferences)));
        if strength > 0.0 {
            let (color, frame) = (
                Color32::from_rgb(red, green, blue).gamma_multiply(strength),
                layout.frames[player as usize],
            );
            ui.painter().add(
                Shadow { offset: [0, 0], blur: 36, spread: 4, color: color.gamma_multiply(0.7) }
                    .as_shape(frame, 16),
            );
            ui.painter().rect_filled(frame.expand(2.0), 16, color);
        }
    }
}

/// `step` counts through [`SKIES`].
fn sky(ui: &Ui, area: Rect, step: f32) {
    let [from, to] = [0, 1].map(|next| SKIES[(step as usize + next) % SKIES.len()]);
    let [from, to] = [from, to].map(|[r, g, b, a]| Color32::from_rgba_unmultiplied(r, g, b, a));
    let colour = from.lerp_to_gamma(to, step.fract());
    ui.painter().add(Shape::gradient_rect(
        area,
        Direction::TopDown,
        [colour, colour.gamma_multiply(0.25)],
    ));
    // Stars come out as the sky darkens.
    let stars =
        Color32::WHITE.gamma_multiply(((f32::from(colour.a()) - 140.0) / 100.0).clamp(0.0, 1.0));
    for index in (1..60).filter(|_| stars.a() > 0).map(|it| it as f32) {
        let place = pos2((index * 0.7549).fract(), (index * index * 0.1317).fract() * 0.7);
        ui.painter().circle_filled(
            area.min + vec2(place.x, place.y) * area.size(),
            0.8 + index % 3.0 * 0.4,
            stars,
        );
    }
}
