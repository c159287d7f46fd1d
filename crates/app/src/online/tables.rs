//! The open tables, as cards.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Stroke, TextureId, vec2};
use teahouse_net::{Client, Listing, Phase, Request};

use super::connection::Connection;
use super::layout::Columns;
use super::teacup::tint;
use crate::kit::clipboard::Clipboard;
use crate::kit::prelude::*;
use crate::kit::stage::card_picture;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineGames, ServerRequest};

pub(super) const NEW_TABLE: Dialog = Dialog("online-new-table");
const CARD_HEIGHT: f32 = 208.0;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    connection: Res<Connection>,
    (registry, assets): (Res<OnlineGames>, Res<AssetServer>),
    mut clipboard: Clipboard,
    mut filter: Local<Option<&'static str>>,
) {
    let Some(client) = connection.client() else { return };
    let (mut ui, mut room) = (screen.ui("tables"), Columns::new(&screen.stage).tables);
    if let Some(address) = connection.shared.first() {
        let mut strip = room.cut_top(40.0, 8.0);
        ui.well(strip);
        if Button::tool(Icon::Copy, "online-copy-address").show(&mut ui, strip.cut_right(40.0, 0.0))
        {
            clipboard.copy(&address.to_string(), "online-address-copied");
        }
        let words = phrase!("online-give-out", address = address.to_string());
        ui.write(strip.shrink2(vec2(12.0, 0.0)), Align::LEFT, bold(15.0).tint(theme::GOLD), words);
    }
    let (mut head, across) =
        (room.cut_top(40.0, theme::GUTTER), if room.width() > 500.0 { 2 } else { 1 });
    let new = if across > 1 { head.cut_right(136.0, theme::GUTTER) } else { head };
    if across > 1 {
        let games = registry.iter().map(|listing| (Some(listing.card.id), listing.card.title));
        Choices::new([(None, "online-all")].into_iter().chain(games)).show(
            &mut ui,
            head,
            &mut filter,
        );
    }
    let mut create = Button::new(NEW_TABLE.0).icon(Icon::Plus).primary().show(&mut ui, new);

    // One's own table first, then those that can be joined.
    let own = client.table().map(|table| table.id);
    let mut tables: Vec<_> = client.room().tables.values().collect();
    tables.retain(|it| {
        across == 1
            || filter.is_none_or(|id| registry.find(&it.game).is_some_and(|it| it.0.card.id == id))
    });
    tables.sort_by_key(|it| (Some(it.id) != own, it.phase != Phase::Waiting));
    let pitch = CARD_HEIGHT + theme::GUTTER;
    ui.list(
        room,
        "tables",
        None,
        (tables.len() + 1).div_ceil(across),
        pitch,
        |ui, line, mut row| {
            let row = row.cut_top(CARD_HEIGHT, 0.0);
            for (column, index) in (line * across..=tables.len()).take(across).enumerate() {
                let rect = row.column(column, across, theme::GUTTER);
                let Some(table) = tables.get(index) else {
                    create |= empty_card(ui, rect);
                    continue;
                };
                let Some((listing, options)) = registry.find(&table.game) else { continue };
                let picture = screen.textures.texture(&assets.load(card_picture(listing.card.id)));
                if let Some(request) =
                    card(ui, rect, table, (listing.new_table.0, options, picture), client)
                {
                    commands.write_message(ServerRequest(request));
                }
            }
        },
    );
    screen.dialogs.open_if(create.then_some(NEW_TABLE));
}

fn card(
    ui: &mut Ui,
    rect: Rect,
    table: &Listing,
    (name, options, picture): (&'static str, Phrase, TextureId),
    client: &Client,
) -> Option<Request> {
    let own = client.table().filter(|own| own.id == table.id);
    ui.panel(rect);
    if own.is_some() {
        ui.outline(rect, 16, 2.0, theme::JADE);
    }
    let mut rest = rect.shrink2(vec2(16.0, 14.0));
    let head = rest.cut_top(28.0, 12.0);
    let number = ui.write(
        head,
        Align::RIGHT,
        body(12.0).muted(),
        phrase!("online-table-number", number = table.id),
    );
    ui.write(head.with_max_x(number.left() - 8.0), Align::LEFT, title(20.0), name);

    let (mut seats, capacity) = (rest.cut_top(80.0, 0.0), table.game.capacity());
    ui.picture(seats.at_most(114.0, 80.0), 8, picture);
    let others = table.players.len().saturating_sub(1);
    seat(ui, seats.cut_left(56.0, 0.0), table.players.first(), 1);
    seat(ui, seats.cut_right(56.0, 0.0), table.players.get(1), others);

    let mut foot = rest.cut_bottom(40.0, 0.0);
    let mut button = |key: Button, width, request| (key, foot.cut_right(width, 4.0), request);
    let (id, hosting) = (table.id, own.is_some_and(|own| own.own_seat == Some(0)));
    let keys = match table.phase {
        Phase::Waiting if hosting && others > 0 => vec![
            button(Button::square(Icon::Close, Dialog::LEAVE.0), 40.0, Request::Leave),
            button(Button::new("kit-start").primary(), 64.0, Request::Start),
        ],
        _ if own.is_some() => vec![button(Button::new("online-leave"), 88.0, Request::Leave)],
        Phase::Waiting => {
            vec![button(Button::new("online-sit").primary(), 88.0, Request::Join { table: id })]
        }
        _ => vec![button(
            Button::new("online-watch").icon(Icon::Eye),
            92.0,
            Request::Watch { table: id },
        )],
    };
    let (colour, phase) = match table.phase {
        Phase::Waiting => (theme::JADE, "online-waiting"),
        Phase::Playing => (theme::GOLD, "online-playing"),
        Phase::Finished => (theme::MUTED, "online-finished"),
    };
    let state =
        phrase!("kit-pair", first = phase, second = format!("{}/{capacity}", table.players.len()));
    ui.write(foot.cut_top(20.0, 0.0), Align::LEFT, bold(14.0).tint(colour), state);
    let options = match table.watchers.len() {
        0 => options,
        count => {
            phrase!("kit-pair", first = options, second = phrase!("online-watchers", count = count))
        }
    };
    ui.write(foot, Align::LEFT, body(12.0).muted(), options);
    Button::any(ui, keys)
}

/// A seat, which stands for `count` people.
fn seat(ui: &Ui, mut rect: Rect, name: Option<&String>, count: usize) {
    let (disc, label) = (rect.cut_top(56.0, 0.0).at_most(44.0, 44.0), rect.expand2(vec2(4.0, 0.0)));
    let Some(name) = name else {
        ui.painter().circle_stroke(
            disc.center(),
            21.0,
            Stroke::new(1.5, theme::LINE.lerp_to_gamma(theme::MUTED, 0.4)),
        );
        ui.icon(disc, 18.0, Icon::Plus, theme::MUTED);
        ui.write(label, Align::Center, body(12.0).muted(), "online-free-seat");
        return;
    };
    ui.avatar(disc, Icon::Cup, tint(name));
    let words =
        if count > 1 { phrase!("online-head-count", count = count) } else { name.clone().into() };
    ui.write(label, Align::Center, body(12.0), words);
}

fn empty_card(ui: &mut Ui, rect: Rect) -> bool {
    let response = pressable(ui, rect, true);
    ui.painter().rect_filled(
        rect,
        16,
        if response.hovered() { theme::PANEL } else { theme::GROUND },
    );
    ui.outline(rect, 16, 1.0, theme::LINE);
    ui.focus_ring(&response, 16, theme::JADE);
    let mut rest = rect.shrink(12.0).at_most(f32::INFINITY, 124.0);
    let disc = rest.cut_top(56.0, 14.0);
    ui.painter().circle_filled(disc.center(), 28.0, theme::RAISED);
    ui.icon(disc, 28.0, Icon::Plus, theme::JADE);
    ui.write(rest.cut_top(28.0, 2.0), Align::Center, title(20.0), "online-open-a-table");
    ui.write(rest, Align::Center, body(14.0).muted(), "online-open-a-table-note");
    response.clicked()
}
