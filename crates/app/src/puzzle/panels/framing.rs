//! The dialog in which the player frames their own photo, and chooses a board to suit it.

use bevy::prelude::*;
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Sense, TextureId, lerp, pos2};
use teahouse_rules::puzzle::Size;

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::dialogs::FRAMING;
use crate::puzzle::framing::{Framing, suiting};
use crate::puzzle::game::Puzzle;
use crate::puzzle::layout::Grid;
use crate::puzzle::picture::{PictureLoader, PictureRequest};
use crate::puzzle::records::size_name;
use crate::puzzle::settings::Settings;
use crate::puzzle::start::{Mode, Origin, Picture};

/// Paints a `part`, in pixels, of a picture of size `whole`.
pub(super) fn paint_part(ui: &Ui, rect: egui::Rect, texture: TextureId, part: Rect, whole: Vec2) {
    let [min, max] =
        [part.min, part.max].map(|corner| pos2(corner.x / whole.x, corner.y / whole.y));
    ui.painter().add(
        RectShape::filled(rect, 4, Color32::WHITE).with_texture(texture, egui::Rect { min, max }),
    );
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<&Session<Puzzle>, With<MainGame>>,
    (loader, mut settings, allowed): (
        Res<PictureLoader>,
        ResMut<Settings>,
        Res<crate::kit::Options>,
    ),
    mut chosen: Local<Option<(Picture, Framing, Size)>>,
) {
    let (start, own_size) = (main.start(), main.board.size());
    let (Some(picture), Some(image)) =
        (start.picture, loader.image.as_ref().filter(|_| !loader.is_busy()))
    else {
        return screen.dialog(FRAMING, 560.0, |ui| {
            ui.paragraph(body(15.0).muted(), "puzzle-loading-picture")
        });
    };
    let (texture, whole) =
        (screen.textures.premultiplied_texture(image), screen.textures.size(image));
    let suited = if allowed.allowed.other_games { suiting(whole, own_size) } else { own_size };
    chosen.take_if(|it| it.0 != picture || ![own_size, suited].contains(&it.2));
    // A board that the player has chosen or begun stays, unless they say otherwise.
    let may_change = main.moves == 0 && matches!(start.origin, Origin::Random | Origin::Graded(_));
    let (_, framing, size) =
        chosen.get_or_insert((picture, start.framing, if may_change { suited } else { own_size }));
    let height = (screen.stage.area.height() - 340.0).clamp(150.0, 400.0);
    let is_done = screen.dialog(FRAMING, 560.0, |ui| {
        let rect = Stage::fit(ui.row(height), whole);
        frame(ui, rect, texture, framing, whole, Grid::new(*size).cells());
        ui.paragraph(body(13.0).muted(), "puzzle-framing-note");
        let range = Framing::LEAST_ZOOM..=Framing::MOST_ZOOM;
        Setting::new("puzzle-zoom")
            .slide(ui, &mut framing.zoom, range, 5, |zoom| format!("{zoom}%").into());
        if suited != own_size {
            let names = [
                (suited, phrase!("puzzle-suits", size = size_name(suited))),
                (own_size, size_name(own_size).into()),
            ];
            Setting::new("puzzle-size").choose(ui, size, names);
        }
        Button::new("kit-done").primary().first_focus().show(ui)
    });
    if is_done {
        settings.keep_photo(picture, *framing);
        commands.trigger(PictureRequest::Picture(picture));
        if *size != own_size {
            (settings.size, settings.mode) = (*size, Mode::Casual);
            commands.open_game::<Puzzle>(Opening::Deal);
        }
        *chosen = None;
        screen.dialogs.close_all();
    }
}

/// The whole photo, dim, with the framed part bright under the board's lines. It can be dragged,
/// and zoomed by the wheel or with two fingers.
fn frame(
    ui: &mut Ui,
    rect: egui::Rect,
    texture: TextureId,
    framing: &mut Framing,
    whole: Vec2,
    cells: Vec2,
) {
    let (scale, response) =
        (rect.width() / whole.x, ui.interact(rect, ui.id().with("photo"), Sense::DRAG));
    response.widget_info(|| egui::WidgetInfo::new(egui::WidgetType::Panel));
    if response.dragged() {
        let middle = framing.part(whole, cells).center()
            + Vec2::new(response.drag_delta().x, response.drag_delta().y) / scale;
        *framing = framing.moved_to(middle, whole, cells);
    }
    if response.hovered() {
        let factor = ui.input_mut(|it| {
            it.zoom_delta() * (std::mem::take(&mut it.smooth_scroll_delta.y) / 400.0).exp()
        });
        framing.zoom = ((framing.zoom as f32 * factor).round() as u32)
            .clamp(Framing::LEAST_ZOOM, Framing::MOST_ZOOM);
    }
    response.on_hover_cursor(egui::CursorIcon::Grab);
    let part = framing.part(whole, cells);
    let [min, max] =
        [part.min, part.max].map(|corner| rect.min + egui::vec2(corner.x, corner.y) * scale);
    let (bright, line) = (egui::Rect { min, max }, (1.0, Color32::from_white_alpha(110)));
    ui.picture(rect, 4, texture);
    ui.painter().rect_filled(rect, 4, Color32::from_black_alpha(175));
    paint_part(ui, bright, texture, part, whole);
    for column in 1..cells.x as usize {
        ui.painter().vline(lerp(bright.x_range(), column as f32 / cells.x), bright.y_range(), line);
    }
    for row in 1..cells.y as usize {
        ui.painter().hline(bright.x_range(), lerp(bright.y_range(), row as f32 / cells.y), line);
    }
    ui.outline(bright, 4, 2.0, ui.colours().gold);
}
