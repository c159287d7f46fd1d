//! What stands round two fields.

use bevy_egui::egui::vec2;
use teahouse_rules::tetris::{Clear, Player};

use super::callout::{banner, callout, headline};
use super::pieces::Blocks;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, Layout, WING};
use crate::tetris::start::Rival;

pub(in crate::tetris) fn name(rival: &Rival, player: Player) -> Phrase {
    match (rival, player) {
        (Rival::Person, Player::One) => "kit-player-one".into(),
        (Rival::Person, Player::Two) => "kit-player-two".into(),
        (Rival::Online { names, .. }, side) => player_name(&names[rival.seat_of(side)]),
        (Rival::Computer { .. }, Player::One) => "kit-you".into(),
        (Rival::Computer { level, .. }, Player::Two) => {
            phrase!("kit-computer-level", level = level.get())
        }
    }
}

/// `clears` has each player's last clear and its age. True if a replay is to be taken over.
pub(super) fn draw(
    ui: &mut Ui,
    session: &Session<Tetris>,
    layout: &Layout,
    blocks: Blocks,
    (clears, preferences): ([Option<(Clear, f32)>; 2], &Preferences),
    replay: bool,
) -> bool {
    let (Some(standing), Some(rival)) = (session.standing(), session.start().rival()) else {
        return false;
    };
    let under = |above: egui::Rect| {
        above.with_min_y(above.bottom() + 6.0).with_max_y(above.bottom() + 36.0)
    };
    for player in Player::BOTH {
        let (game, frame) = (session.game_of(player), layout.frames[player as usize]);
        let unit = frame.width() / (10.5 * CELL);
        let all = frame.shrink(1.0).expand2(vec2((WING + 8.0) * unit, 0.0));
        let (mut left, mut right) = (
            ui.inside(all.with_max_x(all.left() + WING * unit)),
            ui.inside(all.with_min_x(all.right() - WING * unit)),
        );
        let (hold, next) = (left.row(40.0 + 56.0 * unit), right.row(40.0 + 290.0 * unit));
        blocks.hold(ui, hold, game);
        blocks.next(ui, next, game);
        let (stats, seconds) = (game.stats(), game.play_ms() as f64 / 1000.0);
        let (news, ()) = left.at_bottom(0.0, |ui| {
            ui.figures(bold(20.0), vec![("tetris-attack", stats.attack.into())]);
            ui.figures(
                bold(20.0),
                vec![("tetris-pps", format::ratio(stats.pieces.into(), seconds).into())],
            );
        });
        if let Some((clear, age)) = clears[player as usize] {
            callout(ui, news, clear, age, preferences);
        }
        if let Some(words) = headline(ui, session, player) {
            banner(ui, frame, Some(right.remainder(0.0)), game, words);
        }
        mark_seat(ui, rival.seat_of(player), under(frame));
        ui.inside(under(frame)).across_from_right(30.0, |ui| {
            ui.text(bold(24.0).gold(), standing.won[player as usize]);
            ui.rest(|ui| ui.text(bold(16.0), name(rival, player)));
        });
    }
    let [left, right] = layout.frames;
    let between = under(left.with_min_x(left.right() + 12.0).with_max_x(right.left() - 12.0));
    let round = phrase!("tetris-round", round = standing.round, goal = standing.first_to);
    ui.write(between, Align::Center, body(14.0).muted(), round);
    let corner = between.translate(vec2(0.0, -44.0)).at_most(180.0, 40.0);
    replay && Button::new("tetris-practice").at(ui, corner.with_max_x(corner.center().x - 4.0))
}
