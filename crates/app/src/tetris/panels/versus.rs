//! What stands round two fields.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::tetris::{Ending, Player};

use super::callout::{banner, callout, countdown};
use super::pieces::Blocks;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::events::Callouts;
use crate::tetris::game::Tetris;
use crate::tetris::layout::{self, CELL, WING};
use crate::tetris::practice::PracticeCommand;
use crate::tetris::settings::Settings;
use crate::tetris::start::{Rival, Standing};
use crate::tetris::view::Art;

pub(in crate::tetris) fn name(rival: &Rival, player: Player) -> Phrase {
    match (rival, player) {
        (Rival::Person, Player::One) => "kit-player-one".into(),
        (Rival::Person, Player::Two) => "kit-player-two".into(),
        (Rival::Online { names, seat }, side) => {
            names[side as usize ^ usize::from(*seat == Some(Player::Two))].clone().into()
        }
        (Rival::Computer { .. }, Player::One) => "kit-you".into(),
        (Rival::Computer { level, .. }, Player::Two) => {
            phrase!("kit-computer-level", level = level.get())
        }
    }
}

pub(super) fn draw(
    mut screen: Screen,
    main: Single<(&Session<Tetris>, &Callouts, Has<Replay<Tetris>>), With<MainGame>>,
    (art, settings): (Res<Art>, Res<Settings>),
    (preferences, time): (Res<Preferences>, Res<Time<Now>>),
    mut commands: Commands,
) {
    let (session, callouts, replay) = *main;
    let (Some(standing), Some(rival)) = (session.standing(), session.start().rival()) else {
        return;
    };
    let (blocks, mut ui) = (Blocks::new(&mut screen, &art, settings.patterns), screen.ui("versus"));
    let foot = layout::foot(&screen.stage, session).unwrap_or(Rect::ZERO);
    for player in Player::BOTH {
        let (game, frame) =
            (session.game_of(player), layout::frame(&screen.stage, session, player));
        let unit = frame.width() / (10.5 * CELL);
        let mut all = frame.shrink(1.0).expand2(vec2((WING + 8.0) * unit, 0.0));
        let (mut left, mut right) =
            (all.cut_left(WING * unit, 0.0), all.cut_right(WING * unit, 0.0));
        blocks.hold(&ui, left.cut_top(40.0 + 56.0 * unit, 16.0), game);
        blocks.next(&ui, right.cut_top(40.0 + 290.0 * unit, 16.0), game);

        let (stats, seconds) = (game.stats(), game.play_ms() as f64 / 1000.0);
        let per_second = format::ratio(stats.pieces.into(), seconds);
        ui.figure(left.cut_bottom(48.0, 4.0), "tetris-pps", bold(20.0), per_second);
        ui.figure(left.cut_bottom(48.0, 4.0), "tetris-attack", bold(20.0), stats.attack);
        if replay
            && player == Player::One
            && Button::new("tetris-practice").show(&mut ui, right.cut_bottom(32.0, 0.0))
        {
            commands.trigger(PracticeCommand::TakeOver);
        }
        if let Some((clear, at)) = callouts.clears[player as usize] {
            callout(&mut ui, left, clear, time.elapsed_secs() - at, &preferences);
        }
        let places = [frame, right];
        countdown(&ui, places, game);
        match game.ending() {
            Some(Ending::Outlasted) => {
                banner(&ui, places, game, title(32.0).tint(theme::GOLD), "tetris-round-won".into())
            }
            Some(_) => banner(&ui, places, game, title(32.0).muted(), "tetris-topped-out".into()),
            None => {}
        }
        name_plate(
            &ui,
            Rect::from_x_y_ranges(frame.x_range(), foot.y_range()),
            name(rival, player),
            standing,
            player,
        );
    }
    let round = phrase!("tetris-round", round = standing.round, goal = standing.first_to);
    ui.write(foot.at_most(foot.width() * 0.19, 28.0), Align::Center, body(14.0).muted(), round);
}

fn name_plate(ui: &Ui, mut rect: Rect, name: Phrase, standing: Standing, player: Player) {
    let won = standing.won[player as usize];
    ui.write(rect.cut_right(40.0, 4.0), Align::RIGHT, bold(24.0).tint(theme::GOLD), won);
    ui.write(rect, Align::LEFT, bold(16.0), name);
}
