//! The frame of the Records page. Each game fills it in for itself.

use bevy::prelude::*;

use crate::kit::page::Page;
use crate::kit::play::{GameFiles, Registry};
use crate::kit::prelude::*;
use crate::kit::stage::KitArt;
use crate::kit::ui::Button;
use crate::kit::ui::RecordsPage;
use crate::kit::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let hide = |mut page: ResMut<RecordsPage>| page.0 = None;
    add_panel(app, UiSystems::Bar, (hide, draw.run_if(Page::Records.shown())).chain());
}

fn draw(
    mut screen: Screen,
    (registry, art): (Res<Registry>, Res<KitArt>),
    (mut page, mut records): (ResMut<NextState<Page>>, ResMut<RecordsPage>),
    mut files: ResMut<GameFiles>,
    mut tab: Local<usize>,
) {
    let mut bar = TopBar::new(&screen, "records");
    if bar.back() {
        page.set(Page::Home);
    }
    bar.title(screen.textures.texture(&art.seal), "launcher-records", String::new());
    if bar.tool(0, Icon::Settings, "kit-settings") {
        screen.dialogs.open(Dialog::SETTINGS);
    }
    let mut room = screen.stage.content().at_most(1100.0, 1100.0);
    let mut head = room.cut_top(40.0, theme::GUTTER);
    let open = head.cut_right(200.0, theme::GUTTER);
    let games = registry.iter().map(|listing| listing.card.title).enumerate();
    Choices::new(games).show(&mut bar.ui, head, &mut tab);
    if Button::new("kit-open-game").icon(Icon::Import).first_focus().show(&mut bar.ui, open) {
        files.choose_and_watch();
    }
    records.0 = registry.get(*tab).map(|listing| (listing.card.id, room));
}
