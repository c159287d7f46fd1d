//! Chat beside any game, and its button with the unread badge.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_net::Status;

use super::chat::{Channel, Chat};
use super::connection::Connection;
use super::lobby;
use super::settings::Settings;
use crate::kit::KitSystems;
use crate::kit::input::{Focus, Shortcut};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::ServerRequest;

const WIDTH: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawer>().add_systems(
        Update,
        open_or_close.after(GameSystems::Simulate).before(KitSystems::Measure),
    );
    add_panel(app, UiSystems::Drawer, draw);
}

#[derive(Resource, Default)]
struct Drawer {
    open: bool,
}

impl Drawer {
    /// Opens it, or goes back to its field, or closes it if one is there already.
    fn toggle(&mut self, chat: &mut Chat, is_typing: bool) {
        if !self.open {
            chat.channel = Channel::Table;
        }
        self.open = !(self.open && is_typing);
        chat.wants_focus = self.open;
    }
}

fn open_or_close(
    mut shortcuts: MessageReader<Shortcut>,
    games: Query<Ref<MainGame>>,
    (connection, focus, wake): (Res<Connection>, Res<Focus>, Res<Wake>),
    (mut drawer, mut chat, mut stage): (ResMut<Drawer>, ResMut<Chat>, ResMut<Stage>),
) {
    let offered = !games.is_empty() && connection.client().is_some();
    let is_typing = *focus == Focus::TextField;
    for _ in shortcuts.read().filter(|it| offered && **it == Shortcut::Chat) {
        drawer.toggle(&mut chat, is_typing);
    }
    // A game that starts in the middle of a line must not get the rest of it.
    if is_typing && chat.has_draft() && games.iter().any(|game| game.is_added()) {
        drawer.open = true;
    }
    let aside = if offered && drawer.open { WIDTH } else { 0.0 };
    if std::mem::replace(&mut stage.aside, aside) != aside {
        wake.soon();
    }
}

fn draw(
    screen: Screen,
    _: Single<(), With<MainGame>>,
    (connection, settings): (Res<Connection>, Res<Settings>),
    (mut drawer, mut chat): (ResMut<Drawer>, ResMut<Chat>),
    mut requests: MessageWriter<ServerRequest>,
) {
    let Some(client) = connection.client() else { return };
    let (mut ui, slot) = (screen.ui("chat button"), TopBar::slot(screen.stage.area, 3));
    if Button::tool(Icon::Chat, "online-chat-key").show(&mut ui, slot) {
        drawer.toggle(&mut chat, true);
    }
    if chat.unread() > 0 {
        let badge = slot.at_most(18.0, 18.0).translate(vec2(11.0, -10.0));
        ui.painter().circle_filled(badge.center(), 9.0, theme::CINNABAR);
        ui.write(badge, Align::Center, bold(12.0).tint(theme::PORCELAIN), chat.unread().min(99));
    }
    if *client.status() != Status::Online {
        lobby::status(&ui, slot.with_min_x(112.0).with_max_x(240.0), client.status());
    }

    let rect = screen.stage.whole.with_min_x(screen.stage.area.right());
    if drawer.open && rect.width() > WIDTH / 2.0 {
        let (mut ui, mut rest) = (screen.front("drawer"), rect.shrink2(vec2(14.0, 12.0)));
        ui.plate(rect, 0, theme::PAPER, theme::SHADE);
        let mut head = rest.cut_top(36.0, 8.0);
        if Button::tool(Icon::Close, "kit-close")
            .on_paper()
            .show(&mut ui, head.cut_right(36.0, 8.0))
        {
            drawer.open = false;
        }
        chat.tabs(&mut ui, head, client);
        requests.write_batch(chat.draw(&mut ui, rest, client, &settings.muted).map(ServerRequest));
    }
}
