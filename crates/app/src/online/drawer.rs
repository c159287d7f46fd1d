//! Chat beside any game, and its button with the unread badge.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_net::Status;

use super::chat::{Channel, Chat};
use super::connection::Connection;
use super::lobby;
use super::settings::Settings;
use crate::kit::input::{Control, RawStroke};
use crate::kit::play::Table;
use crate::kit::prelude::*;
use crate::kit::remote::Ask;
use crate::kit::ui::prelude::*;

const WIDTH: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawer>().add_systems(Update, slide.in_set(GameSystems::Input));
    add_panel(app, UiSystems::Drawer, draw);
}

#[derive(Resource, Default)]
struct Drawer {
    open: bool,
}

impl Drawer {
    fn toggle(&mut self, chat: &mut Chat) {
        self.open = !self.open;
        if self.open {
            (chat.channel, chat.wants_focus) = (Channel::Table, true);
        }
    }
}

fn slide(
    mut strokes: MessageReader<RawStroke>,
    tables: Query<(), With<Table>>,
    (connection, wake): (Res<Connection>, Res<Wake>),
    (mut drawer, mut chat, mut stage): (ResMut<Drawer>, ResMut<Chat>, ResMut<Stage>),
) {
    let offered = !tables.is_empty() && connection.client().is_some();
    for stroke in strokes.read() {
        if offered
            && stroke.pressed
            && !stroke.repeat
            && stroke.control == Control::Key(KeyCode::F2)
        {
            drawer.toggle(&mut chat);
        }
    }
    let aside = if offered && drawer.open { WIDTH } else { 0.0 };
    if std::mem::replace(&mut stage.aside, aside) != aside {
        wake.soon();
    }
}

fn draw(
    screen: Screen,
    _: Single<(), With<Table>>,
    (connection, settings): (Res<Connection>, Res<Settings>),
    (mut drawer, mut chat): (ResMut<Drawer>, ResMut<Chat>),
    mut asks: MessageWriter<Ask>,
) {
    let Some(client) = connection.client() else { return };
    let (mut ui, slot) = (screen.ui("chat button"), TopBar::slot(screen.stage.area, 3));
    if Key::tool(Icon::Chat, "online-chat-key").show(&mut ui, slot) {
        drawer.toggle(&mut chat);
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
        if Key::tool(Icon::Close, "kit-close").on_paper().show(&mut ui, head.cut_right(36.0, 8.0)) {
            drawer.open = false;
        }
        chat.tabs(&mut ui, head, client);
        asks.write_batch(chat.draw(&mut ui, rest, client, &settings.muted).map(Ask));
    }
}
