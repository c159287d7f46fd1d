//! The first screen.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::art::Art;
use super::card;
use crate::kit::page::{Lobby, Page};
use crate::kit::play::Registry;
use crate::kit::preferences::{ActiveLanguage, set_language};
use crate::kit::prelude::*;
use crate::kit::stage::card_picture;
use crate::kit::text::Language;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Panels, draw.run_if(Page::Home.shown()));
}

fn draw(
    mut commands: Commands,
    mut screen: Screen,
    (art, assets): (Res<Art>, Res<AssetServer>),
    (registry, language, lobby): (Res<Registry>, Res<ActiveLanguage>, Option<Res<Lobby>>),
    mut page: ResMut<NextState<Page>>,
) {
    let (area, compact) = (screen.stage.area, screen.stage.is_compact());
    let mut ui = screen.ui("home");
    let scene = vec2(680.0, 260.0) * if compact { 0.62 } else { 1.0 };
    let corner = screen.stage.area.right_top() - vec2(scene.x, 0.0);
    ui.picture(Rect::from_min_size(corner, scene), 0, screen.textures.texture(&art.moon));

    let (margin, head, gap) = if compact { (16.0, 84.0, 12.0) } else { (24.0, 136.0, 24.0) };
    let mut room = area.shrink(margin).at_most(if compact { 900.0 } else { 1152.0 }, 720.0);
    let seal = screen.textures.texture(&art.seal);
    logo(&ui, room.cut_top(head, gap), seal, if compact { 44.0 } else { 64.0 });
    let foot = room.cut_bottom(56.0, gap);

    for (index, listing) in registry.iter().enumerate() {
        let rect = match compact {
            true => transposed(transposed(room).column(index, registry.len(), gap)),
            false => room.column(index, registry.len().max(3), gap),
        };
        let picture = assets.load(card_picture(listing.card.id));
        if let Some(open) =
            card::draw(&mut ui, rect, listing, screen.textures.texture(&picture), index == 0)
        {
            commands.queue(open);
        }
    }

    ui.panel(foot);
    let mut foot = foot.shrink(8.0);
    let languages = foot.cut_right(176.0, 0.0);
    if let Some(lobby) = lobby {
        if Button::new("kit-online")
            .icon(Icon::Globe)
            .link()
            .show(&mut ui, foot.cut_left(112.0, 0.0))
        {
            page.set(Page::Lobby);
        }
        if let Some(count) = lobby.head_count {
            ui.pill(foot.cut_left(84.0, 8.0), phrase!("launcher-here", count = count));
        }
    }
    if Button::new("launcher-records")
        .icon(Icon::Trophy)
        .link()
        .show(&mut ui, foot.cut_left(128.0, 0.0))
    {
        page.set(Page::Records);
    }
    if Button::new("kit-settings")
        .icon(Icon::Settings)
        .link()
        .show(&mut ui, foot.cut_left(128.0, 0.0))
    {
        screen.dialogs.open(Dialog::SETTINGS);
    }
    if let Some(language) = Choices::new(Language::NAMED).pick(&mut ui, languages, &language) {
        commands.queue(set_language(language));
    }
}

fn logo(ui: &Ui, mut rect: Rect, seal: egui::TextureId, size: f32) {
    let line = rect.cut_top(size * 1.4, 0.0);
    let name = ui.write(line, Align::LEFT, title(size), "launcher-name");
    let place = line.with_min_x(name.right() + size * 0.25);
    let stamp = vec2(40.0, 68.0) * size / 64.0;
    ui.picture(place.with_max_x(place.left() + stamp.x).at_most(stamp.x, stamp.y), 0, seal);
    ui.write(rect, Align::LEFT, body(16.0).muted(), "launcher-motto");
}

fn transposed(rect: Rect) -> Rect {
    Rect::from_x_y_ranges(rect.y_range(), rect.x_range())
}
