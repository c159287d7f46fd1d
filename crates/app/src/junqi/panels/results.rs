//! The ways in which a game ends: the two questions, and the result.

use bevy::prelude::*;
use teahouse_rules::junqi::{Action, Seat};

use crate::army::{DRAW, RESIGN, running_score};
use crate::junqi::game::Junqi;
use crate::junqi::intent::Intent;
use crate::junqi::names;
use crate::junqi::start::Opponent;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(super) fn confirm_resignation(
    mut screen: Screen,
    game: Single<&Session<Junqi>, With<MainGame>>,
    mut commands: Commands,
) {
    if game.view().ending().is_some() {
        return screen.dialogs.close();
    }
    let seat = if game.awaits_player() { game.view().to_move() } else { game.opponent.near_seat() };
    // Two people at one screen have to be told whose game it ends.
    let question = match game.opponent {
        Opponent::Person => phrase!("army-resign-for", name = game.name(seat)),
        _ => "army-resign-text".into(),
    };
    if screen.confirm(RESIGN, question, Button::new("army-resign").icon(Icon::Flag).danger()) {
        commands.trigger(Intent::Play(Action::Resign(seat)));
    }
}

pub(super) fn confirm_draw(
    mut screen: Screen,
    game: Single<&Session<Junqi>, With<MainGame>>,
    mut commands: Commands,
) {
    if game.view().ending().is_some() {
        return screen.dialogs.close();
    }
    let question = phrase!("junqi-draw-text", name = game.name(game.view().to_move().other()));
    if screen.confirm(DRAW, question, Button::new("army-accept").primary()) {
        commands.trigger(Intent::Play(Action::AgreeDraw));
    }
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<&Session<Junqi>, (With<MainGame>, Without<Remote>)>,
) {
    let game = *main;
    screen.dialog(Dialog::RESULTS, 500.0, |ui| {
        verdict(ui, game);
        if game.opponent == Opponent::Person {
            running_score(ui, Seat::ALL.map(|it| (game.name(it), game.pair().wins[it.index()])));
        }
        results_footer(ui, &mut commands, "junqi-review")
    });
}

pub(in crate::junqi) fn verdict(ui: &mut Ui, game: &Junqi) {
    let Some(ending) = game.view().ending() else { return };
    let (verdict, reason) = names::ending(ending, game);
    ui.text(title(40.0).gold(), verdict);
    let length = phrase!("army-move-count", count = game.view().plies());
    ui.paragraph(body(16.0), phrase!("kit-pair", first = reason, second = length));
    if game.is_assisted() {
        ui.paragraph(body(14.0).muted(), "junqi-assisted-note");
    }
}
