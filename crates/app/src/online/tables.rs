//! The open tables, as cards.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use teahouse_net::limits::NAME_CHARS;
use teahouse_net::{Client, Phase, Request};

use super::connection::Connection;
use super::invitations::INVITE;
use super::layout::LobbyColumns;
use super::own_table::OwnTable;
use super::owner::YOUR_ROOM;
use super::table_card::TableCard;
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
    (mut filter, mut search): (Local<Option<&'static str>>, Local<String>),
) {
    let Some(client) = connection.client() else { return };
    let room = LobbyColumns::new(&screen.stage).tables;
    let mut ui = screen.ui("tables").inside(room);
    if let Some(table) = client.table() {
        let mut own = OwnTable { commands: &mut commands, client, table, games: &registry };
        let next = ui.scrolling(room, "own table", false, |ui| {
            ui.spacing_mut().item_spacing.y = screen.stage.panel_gap();
            own.waiting(ui)
        });
        return screen.dialogs.open_if(next);
    }
    screen.dialogs.open_if(room_card(&mut ui, &connection, client));
    if client.room().is_partial() {
        let (had_text, counts) = (!search.is_empty(), client.room());
        ui.paragraph(
            body(13.0).muted(),
            phrase!("online-crowded", people = counts.head_count(), tables = counts.table_count()),
        );
        if Field::new(&mut search, ["online-search"; 2], NAME_CHARS).show(&mut ui)
            || had_text && search.is_empty()
        {
            commands.write_message(ServerRequest(Request::Find { text: search.clone() }));
        }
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

    let mut tables: Vec<_> = client.room().tables.values().collect();
    tables.retain(|it| {
        filter.is_none_or(|id| registry.find(&it.game).is_some_and(|it| it.0.card.id == id))
    });
    tables.sort_by_key(|it| (it.locked, it.phase != Phase::Waiting));
    let growth = 4.0 * ui.theme().text_growth;
    let (across, height, gap) =
        if is_roomy { (2, 208.0 + growth, screen.stage.gutter()) } else { (1, 96.0 + growth, 8.0) };
    // A list has a least height, which in large text on a low screen is more than is left.
    ui.shrink_clip_rect(screen.stage.area.with_max_y(screen.stage.area.bottom() - 2.0));
    ui.list("tables", None, (tables.len() + 1).div_ceil(across), height + gap, |ui, line| {
        let row = ui.max_rect().with_max_y(ui.max_rect().top() + height);
        for (column, index) in (line * across..=tables.len()).take(across).enumerate() {
            let rect = row.column(column, across, gap);
            let Some(table) = tables.get(index) else {
                create |= empty_card(ui, rect, is_roomy);
                continue;
            };
            let (name, options, picture) = match registry.find(&table.game) {
                Some((game, options)) => {
                    let picture = screen.textures.texture(&assets.load(card_picture(game.card.id)));
                    (game.new_table.0, options, Some(picture))
                }
                None => ("online-unknown-game", "online-needs-newer".into(), None),
            };
            let card = TableCard { table, client, name, options, picture };
            ui.surface(rect);
            let request = match is_roomy {
                true => card.tall(&mut ui.inside(rect.shrink2(vec2(16.0, 14.0)))),
                false => card.row(ui, rect),
            };
            request.into_iter().for_each(|it| _ = commands.write_message(ServerRequest(it)));
        }
    });
    screen.dialogs.open_if(create.then_some(NEW_TABLE));
}

/// The room's address and its lock, with the way to invite friends and, for its owner, to run it.
fn room_card(ui: &mut Ui, connection: &Connection, client: &Client) -> Option<Dialog> {
    let words = phrase!("online-give-out", address = connection.addresses.first()?.to_string());
    ui.card(Margin { left: 12, ..Margin::same(4) }, |ui| {
        ui.across_from_right(ui.target().max(40.0), |ui| {
            let invite = Button::new(INVITE.0)
                .icon(Icon::Code)
                .without_label_if(ui.available_width() < 460.0);
            let run = connection
                .is_owner()
                .then(|| (Button::square(Icon::Sliders, YOUR_ROOM.0), YOUR_ROOM));
            let opened = Button::each(ui, run.into_iter().chain([(invite, INVITE)]));
            ui.rest(|ui| {
                if client.room().access.as_ref().is_some_and(|access| access.key.is_some()) {
                    ui.symbol(20.0, Icon::Lock, Tone::Gold);
                }
                ui.paragraph(bold(14.0).gold(), words);
            });
            opened
        })
    })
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
