//! The open tables, as cards.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use teahouse_net::Phase;

use super::connection::Connection;
use super::layout::LobbyColumns;
use super::table_card::TableCard;
use crate::kit::clipboard::Clipboard;
use crate::kit::prelude::*;
use crate::kit::stage::card_picture;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineGames, ServerRequest};

pub(super) const NEW_TABLE: Dialog = Dialog("online-new-table");

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    connection: Res<Connection>,
    (registry, assets): (Res<OnlineGames>, Res<AssetServer>),
    mut clipboard: Clipboard,
    mut filter: Local<Option<&'static str>>,
) {
    let Some(client) = connection.client() else { return };
    let mut ui = screen.ui("tables").inside(LobbyColumns::new(&screen.stage).tables);
    if let Some(address) = connection.shared.first() {
        ui.card(Margin { left: 12, ..Margin::same(2) }, |ui| {
            ui.across_from_right(ui.target().max(36.0), |ui| {
                if Button::tool(Icon::Copy, "online-copy-address").show(ui) {
                    clipboard.copy(&address.to_string(), "online-address-copied");
                }
                let words = phrase!("online-give-out", address = address.to_string());
                ui.rest(|ui| ui.paragraph(bold(15.0).gold(), words));
            })
        });
    }
    let is_roomy = ui.available_width() > 500.0;
    let mut create = ui.across_from_right(ui.target().max(40.0), |ui| {
        let games = registry.iter().map(|listing| (Some(listing.card.id), listing.card.title));
        let choices = Choices::new([(None, "online-all")].into_iter().chain(games));
        let create = Button::new(NEW_TABLE.0)
            .icon(Icon::Plus)
            .primary()
            .without_label_if(!is_roomy)
            .show(ui);
        ui.vertical(|ui| choices.show(ui, &mut filter));
        create
    });
    ui.add_space(screen.stage.panel_gap() - 8.0);

    // One's own table first, then those that can be joined.
    let own = client.table().map(|table| table.id);
    let mut tables: Vec<_> = client.room().tables.values().collect();
    tables.retain(|it| {
        filter.is_none_or(|id| registry.find(&it.game).is_some_and(|it| it.0.card.id == id))
    });
    tables.sort_by_key(|it| (Some(it.id) != own, it.phase != Phase::Waiting));
    let growth = 4.0 * ui.theme().text_growth;
    let (across, height, gap) =
        if is_roomy { (2, 208.0 + growth, screen.stage.gutter()) } else { (1, 96.0 + growth, 8.0) };
    ui.list("tables", None, (tables.len() + 1).div_ceil(across), height + gap, |ui, line| {
        let row = ui.max_rect().with_max_y(ui.max_rect().top() + height);
        for (column, index) in (line * across..=tables.len()).take(across).enumerate() {
            let rect = row.column(column, across, gap);
            let Some(table) = tables.get(index) else {
                create |= empty_card(ui, rect, is_roomy);
                continue;
            };
            let Some((listing, options)) = registry.find(&table.game) else { continue };
            let picture = screen.textures.texture(&assets.load(card_picture(listing.card.id)));
            let card = TableCard { table, client, name: listing.new_table.0, options, picture };
            ui.surface(rect);
            if own == Some(table.id) {
                ui.outline(rect, ui.theme().spacing.panel_radius, 2.0, ui.colours().accent);
            }
            let request = match is_roomy {
                true => card.tall(&mut ui.inside(rect.shrink2(vec2(16.0, 14.0)))),
                false => card.row(ui, rect),
            };
            request.into_iter().for_each(|it| _ = commands.write_message(ServerRequest(it)));
        }
    });
    screen.dialogs.open_if(create.then_some(NEW_TABLE));
}

fn empty_card(ui: &mut Ui, rect: Rect, is_roomy: bool) -> bool {
    let (response, colours) =
        (pressable(ui, rect, Role::Button, "online-open-a-table"), ui.colours());
    let radius = ui.theme().spacing.panel_radius;
    ui.painter().rect_filled(
        rect,
        radius,
        if response.hovered() { colours.fill } else { ui.theme().ground[1] },
    );
    ui.outline(rect, radius, 1.0, colours.line);
    focus_ring(ui, &response, radius);
    let mut words =
        ui.inside(rect.shrink(12.0).at_most(f32::INFINITY, if is_roomy { 124.0 } else { 56.0 }));
    words.spacing_mut().item_spacing.y = 10.0;
    words.vertical_centered(|ui| {
        if is_roomy {
            let disc = ui.square(56.0);
            ui.painter().circle_filled(disc.center(), 28.0, colours.raised);
            ui.icon(disc, 28.0, Icon::Plus, colours.accent);
        }
        ui.text(title(20.0), "online-open-a-table");
        ui.add_space(-6.0);
        ui.text(body(14.0).muted(), "online-open-a-table-note");
    });
    response.clicked()
}
