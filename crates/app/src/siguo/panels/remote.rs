//! The dialogs of an online table.

use bevy::prelude::*;
use teahouse_net as net;

use super::{endings, setup};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineTable, rematch_footer, table_dialog};
use crate::siguo::dialogs::TABLE;
use crate::siguo::game::Siguo;
use crate::siguo::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let results = draw_results.run_if(Dialog::RESULTS.shown().and_then(is_main::<Siguo>));
    add_panel(app, UiSystems::Dialogs, (draw_table_setup.run_if(TABLE.shown()), results));
}

fn draw_table_setup(mut commands: Commands, mut screen: Screen, mut settings: ResMut<Settings>) {
    table_dialog(&mut screen, &mut commands, TABLE, |ui| {
        setup::choose_variant(ui, &mut settings);
        setup::choose_timer(ui, &mut settings.table_seconds);
        let seconds = Some(settings.table_seconds).filter(|seconds| *seconds > 0);
        net::Game::siguo(settings.variant).with_move_seconds(seconds)
    });
}

fn draw_results(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<&Session<Siguo>, With<Remote>>,
    online: Res<OnlineTable>,
) {
    screen.dialog(Dialog::RESULTS, 460.0, |ui| {
        endings::verdict(ui, &game);
        rematch_footer(ui, &mut commands, &online, "kit-replay");
    });
}
