//! Chat beside any game, and its button with the unread badge.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::chat::{Channel, Chat};
use super::connection::Connection;
use super::layout::HALF_CHAT;
use super::lobby;
use super::own_table::AT_THE_TABLE;
use super::people::PEOPLE;
use super::settings::Settings;
use crate::kit::KitSystems;
use crate::kit::dialog::SheetStop;
use crate::kit::input::{Focus, Shortcut};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::remote::TimeRunsOut;

const WIDTH: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawer>().add_systems(
        Update,
        open_or_close.after(GameSystems::Simulate).before(KitSystems::Measure),
    );
    add_panel(app, UiSystems::Tools, draw_button);
    add_panel(app, UiSystems::Drawer, draw);
}

#[derive(Resource, Default)]
struct Drawer {
    open: bool,
    stop: SheetStop,
}

impl Drawer {
    /// Opens it, or goes back to its field, or closes it if one is there already.
    fn toggle(&mut self, chat: &mut Chat, is_typing: bool) {
        if !self.open {
            (chat.channel, chat.shows_phrases) = (Channel::Table, false);
        }
        self.open = !(self.open && is_typing);
        chat.wants_focus = self.open;
    }
}

fn open_or_close(
    (mut shortcuts, mut warnings): (MessageReader<Shortcut>, MessageReader<TimeRunsOut>),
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
    if warnings.read().count() > 0 && stage.area == stage.whole {
        *drawer = Drawer::default();
    }
    let aside = if offered && drawer.open { WIDTH } else { 0.0 };
    if std::mem::replace(&mut stage.aside, aside) != aside {
        wake.soon();
    }
}

fn draw_button(
    mut screen: Screen,
    is_at_table: Single<Has<Remote>, With<MainGame>>,
    connection: Res<Connection>,
    (mut drawer, mut chat): (ResMut<Drawer>, ResMut<Chat>),
) {
    let Some(client) = connection.client() else { return };
    let opened = screen.bar("chat", |ui| {
        if Button::tool(Icon::Chat, "online-chat-key").show(ui) {
            drawer.toggle(&mut chat, true);
        }
        if chat.unread() > 0 {
            let (badge, paper) =
                (ui.min_rect().at_most(20.0, 20.0).translate(vec2(11.0, -10.0)), ui.theme().paper);
            ui.painter().circle_filled(badge.center(), 10.0, paper.red);
            ui.write(badge, Align::Center, bold(12.0).tint(paper.on_accent), chat.unread().min(99));
        }
        let watchers = client.table().filter(|_| *is_at_table).map(|table| table.watchers.len());
        let button = watchers.map(|count| match count {
            0 => Button::tool(Icon::Person, AT_THE_TABLE.0),
            _ => Button::new(count).of(AT_THE_TABLE.0).icon(Icon::Eye).quiet(),
        });
        let opened = button.is_some_and(|button| button.show(ui));
        lobby::status(ui, client, false);
        opened
    });
    screen.dialogs.open_if(opened.then_some(AT_THE_TABLE));
}

fn draw(
    mut commands: Commands,
    mut screen: Screen,
    _: Single<(), With<MainGame>>,
    (connection, settings): (Res<Connection>, Res<Settings>),
    (mut drawer, mut chat): (ResMut<Drawer>, ResMut<Chat>),
) {
    let (Some(client), true) = (connection.client(), drawer.open) else { return };
    let (mut ui, stage) = (screen.front("drawer"), &screen.stage);
    ui.set_on_paper();
    // A dialog lies over a sheet, and in a browser the page's field would still take its taps.
    if stage.area == stage.whole && screen.dialogs.any() {
        ui.disable();
    }
    // Without room beside the game, the chat is a sheet over it.
    let inside = if stage.area != stage.whole {
        let (rect, colours) = (stage.whole.with_min_x(stage.area.right()), ui.colours());
        ui.plate(rect, 0, colours.fill, colours.shade);
        Some(ui.inside(rect.shrink2(vec2(14.0, 12.0))))
    } else {
        sheet(&mut ui, stage, [0.0, HALF_CHAT], &mut drawer.stop)
    };
    let Some(mut ui) = inside else { return };
    let is_sheet = stage.area == stage.whole;
    ui.across_from_right(ui.target().max(40.0), |ui| {
        if Button::tool(Icon::Close, "kit-close").show(ui) || drawer.stop == SheetStop::Closed {
            *drawer = Drawer::default();
        }
        if Button::tool(Icon::Person, PEOPLE.0).show(ui) {
            screen.dialogs.open(PEOPLE);
        }
        ui.vertical(|ui| chat.tabs(ui, client));
    });
    // A quick phrase is meant to be quick, so the board comes straight back.
    if chat.draw(&mut ui, &mut commands, client, &settings) && is_sheet {
        *drawer = Drawer::default();
    }
}
