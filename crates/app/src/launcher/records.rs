//! The frame of the Records page. Each game fills it in for itself.

use bevy::prelude::*;

use crate::kit::page::Page;
use crate::kit::play::{GameFiles, Registry};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::kit::ui::{Button, RecordsPage};

pub(super) fn plugin(app: &mut App) {
    let hide = |mut page: ResMut<RecordsPage>| page.0 = None;
    add_panel(app, UiSystems::Bar, (hide, draw.run_if(Page::Records.shown())).chain());
}

fn draw(
    mut screen: Screen,
    registry: Res<Registry>,
    (mut page, mut records): (ResMut<NextState<Page>>, ResMut<RecordsPage>),
    mut files: ResMut<GameFiles>,
    mut tab: Local<usize>,
) {
    let (title, tools) = (
        ["launcher-records".into(), String::new().into()],
        &[(Icon::Settings, "kit-settings", Dialog::SETTINGS)],
    );
    if (TopBar { title, has_back: true, tools }).show(&mut screen) {
        page.set(Page::Home);
    }
    let is_portrait = screen.stage.form() == Form::Portrait;
    let mut ui = screen.ui("records").inside(screen.stage.content().at_most(1232.0, f32::INFINITY));
    ui.across_from_right(ui.target().max(40.0), |ui| {
        let open = Button::new("kit-open-game").icon(Icon::Import).without_label_if(is_portrait);
        if open.first_focus().show(ui) {
            files.choose_and_watch();
        }
        let games = registry.iter().map(|listing| listing.card.title).enumerate();
        ui.vertical(|ui| Choices::new(games).show(ui, &mut tab));
    });
    ui.add_space(screen.stage.panel_gap() - 8.0);
    records.0 = registry.get(*tab).map(|listing| (listing.card.id, ui.remainder(0.0)));
}
