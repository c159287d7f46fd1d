//! What lies behind every screen, the board on it, and the fade between screens.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Direction, Shape};

use super::paint::WHOLE;
use super::screen::Screen;
use super::style::Themed;
use super::{UiSystems, add_panel};
use crate::kit::clock::Now;
use crate::kit::play::{MainGame, OpenGame};
use crate::kit::stage::{BoardCamera, KitArt, PartOf};

const FADE_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Backdrop, draw_backdrop);
    add_panel(app, UiSystems::Board, draw_board);
    add_panel(app, UiSystems::Notices, fade_in);
}

fn draw_backdrop(mut screen: Screen, art: Res<KitArt>) {
    let (ui, area) = (screen.ui("backdrop"), screen.stage.area);
    ui.painter().add(Shape::gradient_rect(area, Direction::TopDown, ui.theme().ground));
    if !ui.theme().has_scenery {
        return;
    }
    let ridges = area.with_min_y(area.bottom() - area.width() / 4.0);
    ui.painter().image(screen.textures.texture(&art.ridges), ridges, WHOLE, Color32::WHITE);
}

fn draw_board(
    mut screen: Screen,
    cameras: Query<(&BoardCamera, &PartOf)>,
    game: Single<Entity, With<MainGame>>,
) {
    let Some((camera, _)) = cameras.iter().find(|(_, of)| of.0 == *game) else { return };
    let (ui, board) = (screen.ui("board"), screen.stage.board);
    ui.painter().image(
        screen.textures.premultiplied_texture(&camera.0),
        board,
        WHOLE,
        Color32::WHITE,
    );
    // A click on the board takes the keyboard back from a widget.
    ui.interact(board, ui.id().with("surface"), egui::Sense::CLICK);
}

fn fade_in(
    screen: Screen,
    open: Res<State<OpenGame>>,
    time: Res<Time<Now>>,
    mut since: Local<f32>,
) {
    if open.is_changed() {
        *since = time.elapsed_secs();
    }
    let done = (time.elapsed_secs() - *since) / FADE_SECONDS;
    if done < 1.0 {
        let (ui, cover) =
            (screen.front("fade"), 1.0 - EaseFunction::SineInOut.sample_clamped(done));
        ui.painter().rect_filled(screen.stage.area, 0, ui.theme().ground[1].gamma_multiply(cover));
        ui.ctx().request_repaint();
    }
}
