//! The move list, and the comments of a QQ replay.

use teahouse_rules::siguo::Action;

use super::badge::badge;
use super::scene::Scene;
use crate::army::{move_list, short_name};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::siguo::names;
use crate::siguo::sight::SeenAction;

/// Gives the number of actions that the player wants on the board, in a replay.
pub(super) fn draw(ui: &mut Ui, scene: &Scene) -> Option<usize> {
    let (sight, shown) = (scene.sight, scene.game.len());
    let is_a_turn = |it: &&SeenAction| {
        matches!(it.outcome.action, Action::Move { .. } | Action::Skip | Action::TimeOut)
    };
    let counts = [sight.actions.len(), sight.actions.iter().filter(is_a_turn).count()];
    move_list(ui, counts, scene.is_replay.then_some(shown), |ui, index| {
        let (seen, height) = (&sight.actions[index], ui.max_rect().height());
        let (outcome, kinds) = (&seen.outcome, sight.kinds(seen));
        let seat = match outcome.action {
            Action::Resign(seat) | Action::Leave(seat) => seat,
            _ => outcome.seat,
        };
        badge(ui, 20.0, seat);
        ui.text(body(14.0), names::action(outcome.action));
        let (tone, words) = match (outcome.out.last(), outcome.fight, kinds[0]) {
            (Some(&(out, _)), ..) => {
                (Tone::Red, phrase!("siguo-goes-out", seat = names::seat(out)))
            }
            (_, Some(fight), _) => (Tone::Gold, names::fight(fight, kinds)),
            (.., Some(kind)) => (Tone::Muted, short_name(kind).into()),
            _ => return,
        };
        let rest = ui.row(height);
        ui.write(rest, Align::RIGHT, body(13.0).tone(tone), words);
    })
}

pub(super) fn comments(ui: &mut Ui, scene: &Scene) -> Option<usize> {
    let (rect, mut sought) = (ui.remainder(120.0), None);
    ui.scrolling(rect, "comments", false, |ui| {
        for (after, comment) in &scene.game.settled.comments {
            let pressed = Button::new(phrase!("army-ply", count = *after)).link().show(ui);
            sought = pressed.then_some(*after).or(sought);
            ui.paragraph(body(14.0), comment.clone());
        }
    });
    sought
}
