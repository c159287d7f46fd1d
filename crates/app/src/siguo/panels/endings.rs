//! The ways in which a game ends: three questions, and the result.

use bevy::prelude::*;
use teahouse_rules::siguo::Action;

use super::scene::Parts;
use crate::army::{DRAW, RESIGN, running_score};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::siguo::dialogs::LAST_SKIP;
use crate::siguo::game::Siguo;
use crate::siguo::intent::Intent;
use crate::siguo::names;

/// Where the rules take no resignation, the player can still leave.
pub(super) fn confirm_resignation(
    mut commands: Commands,
    mut screen: Screen,
    scene: Single<Parts, With<MainGame>>,
) {
    let Some(seat) = scene.player() else { return screen.dialogs.close() };
    let name = names::player(&scene.game.settled.players, seat);
    let (action, question, yes) = match scene.sight.view.check(seat, Action::Resign(seat)) {
        Err(_) => (Action::Leave(seat), "siguo-leave-text".into(), "siguo-leave"),
        Ok(()) if scene.you().is_some() => {
            (Action::Resign(seat), "army-resign-text".into(), "army-resign")
        }
        Ok(()) => (Action::Resign(seat), phrase!("army-resign-for", name = name), "army-resign"),
    };
    if screen.confirm(RESIGN, question, Button::new(yes).icon(Icon::Flag).danger()) {
        commands.trigger(Intent::Play(action));
    }
}

pub(super) fn confirm_last_skip(
    mut commands: Commands,
    mut screen: Screen,
    scene: Single<Parts, With<MainGame>>,
) {
    if scene.player().is_none() {
        return screen.dialogs.close();
    }
    if screen.confirm(LAST_SKIP, "siguo-last-skip".into(), Button::new(LAST_SKIP.0).danger()) {
        commands.trigger(Intent::Play(Action::Skip));
    }
}

pub(super) fn confirm_draw(mut commands: Commands, mut screen: Screen) {
    if screen.confirm(DRAW, "siguo-draw-text".into(), Button::new("army-accept").primary()) {
        commands.trigger(Intent::OfferDraw);
    }
}

pub(super) fn draw_results(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<&Session<Siguo>, (With<MainGame>, Without<Remote>)>,
) {
    screen.dialog(Dialog::RESULTS, 500.0, |ui| {
        verdict(ui, &game);
        let players = &game.settled.players;
        if players.here().count() > 1 {
            running_score(
                ui,
                players.here().map(|it| (names::player(players, it), game.wins()[it.index()])),
            );
        }
        results_footer(ui, &mut commands, "kit-replay")
    });
}

pub(super) fn verdict(ui: &mut Ui, game: &Siguo) {
    let players = &game.settled.players;
    let Some((verdict, reason)) = names::ending(game.public(), players, players.you()) else {
        return;
    };
    ui.paragraph(title(36.0).gold(), verdict);
    let length = phrase!("army-move-count", count = game.public().turns());
    ui.paragraph(body(16.0), phrase!("kit-pair", first = reason, second = length));
    if game.is_assisted {
        ui.paragraph(body(14.0).muted(), "siguo-assisted-note");
    }
}
