//! The dialogs of an online table.

use bevy::prelude::*;
use teahouse_net::{self as net, TimeControl};

use super::{results, setup};
use crate::junqi::dialogs::TABLE;
use crate::junqi::game::Junqi;
use crate::junqi::settings::Settings;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::remote::{OnlineTable, rematch_footer, table_dialog};

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        draw_table_setup.run_if(TABLE.shown()),
        draw_results.run_if(Dialog::RESULTS.shown().and_then(is_main::<Junqi>)),
    );
    add_panel(app, UiSystems::Dialogs, dialogs);
}

fn draw_table_setup(mut commands: Commands, mut screen: Screen, mut settings: ResMut<Settings>) {
    let mut next = None;
    table_dialog(&mut screen, &mut commands, TABLE, |ui| {
        next = setup::clock_and_rules(ui, &mut settings);
        Setting::new("army-move-timer").note("junqi-move-timer-note").choose(
            ui,
            &mut settings.move_seconds,
            crate::army::move_timers(),
        );
        net::Game::junqi(settings.rules(), TimeControl::new(settings.minutes, settings.increment))
            .with_move_seconds(Some(settings.move_seconds).filter(|&seconds| seconds > 0))
    });
    screen.dialogs.open_if(next);
}

fn draw_results(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<&Session<Junqi>, With<Remote>>,
    online: Res<OnlineTable>,
) {
    screen.dialog(Dialog::RESULTS, 460.0, |ui| {
        results::verdict(ui, &game);
        rematch_footer(ui, &mut commands, &online, "junqi-review");
    });
}
