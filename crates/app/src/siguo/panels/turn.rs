//! Whose turn it is, and what the player should know just now.

use teahouse_rules::siguo::Point;

use super::badge::badge;
use super::scene::Scene;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::siguo::names;

/// The count towards a draw turns red with this few moves left.
const DRAW_WARNING: u16 = 20;
/// A comment from a QQ replay stays for this many actions.
const COMMENT_STAYS: usize = 4;

pub(super) fn card(ui: &mut Ui, scene: &Scene) {
    let (heading, detail) = heading(scene);
    ui.paper_card(Margin::symmetric(14, 10), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.across(52.0, |ui| {
            let seat = scene.game.mover().or(scene.viewpoint.seat());
            seat.into_iter().for_each(|seat| badge(ui, 44.0, seat));
            ui.two_lines((title(24.0), heading), (body(13.0).muted(), detail));
        });
        // Room for two lines, so that the buttons underneath seldom move.
        ui.across(38.0, |ui| {
            let (tone, words) = remark(scene).unwrap_or_else(|| (Tone::Muted, usual_remark(scene)));
            ui.paragraph(body(13.0).tone(tone), words);
        });
    });
}

/// The same in a row under the board.
pub(super) fn strip(ui: &mut Ui, scene: &Scene) {
    let (heading, detail) = heading(scene);
    let is_own = scene.player().is_some_and(|seat| scene.awaits(seat));
    let style = bold(16.0).tone(if is_own { Tone::Accent } else { Tone::Muted });
    let heading = match scene.timer.left.filter(|_| is_own && scene.game.is_laying_out()) {
        Some(left) => phrase!("kit-pair", first = heading, second = format::clock(left + 999)),
        None => heading,
    };
    match remark(scene) {
        Some((tone, words)) => ui.paragraph(body(13.0).tone(tone), words),
        None if is_own && scene.zoom.is_too_small() => {
            ui.two_lines((style, heading), (body(13.0).muted(), "siguo-tap-to-zoom"));
        }
        None if is_own && scene.game.is_laying_out() => {
            ui.two_lines((style, heading), (body(13.0).muted(), "siguo-swap-two"));
        }
        None => ui.two_lines((style, heading), (body(13.0).muted(), detail)),
    }
}

fn heading(scene: &Scene) -> (Phrase, Phrase) {
    let (view, players) = (&scene.sight.view, &scene.game.settled.players);
    if let Some(ending) = names::ending(view, players, scene.you()) {
        return ending;
    }
    let name = Phrase::from(names::variant(view.variant()));
    let Some(mover) = scene.game.mover() else {
        let is_own = scene.player().is_some_and(|seat| scene.awaits(seat));
        let clock = scene.timer.left.map(|left| format::clock(left + 999));
        let detail =
            clock.map_or(name.clone(), |it| phrase!("kit-pair", first = name, second = it));
        return (if is_own { "siguo-lay-out" } else { "siguo-waiting" }.into(), detail);
    };
    // The guesses may cover the seat's own timer.
    let own_time = scene.timer.left.filter(|_| scene.player() == Some(mover));
    let name = own_time.map_or(name, |left| phrase!("kit-seconds", count = left.div_ceil(1000)));
    let heading = match scene.you() == Some(mover) {
        true if scene.is_replay => "army-you-to-move".into(),
        true => "army-your-turn".into(),
        false => phrase!("army-turn-of", name = names::short_player(players, mover)),
    };
    (
        heading,
        phrase!(
            "kit-pair",
            first = name,
            second = phrase!("army-ply", count = scene.game.len() + 1)
        ),
    )
}

/// What matters more than the usual line.
fn remark(scene: &Scene) -> Option<(Tone, Phrase)> {
    let (view, game) = (&scene.sight.view, scene.game);
    let is_recent = |at: usize| (at..at.saturating_add(COMMENT_STAYS)).contains(&game.len());
    if let Some((_, comment)) = game.settled.comments.iter().rfind(|it| is_recent(it.0)) {
        return Some((Tone::Gold, comment.clone().into()));
    }
    let own = scene.player().filter(|seat| game.mover() == Some(*seat));
    let has_voted =
        scene.table.zip(scene.player()).is_some_and(|(it, seat)| it.draw_votes.contains(&seat));
    let is_out = scene.you().is_some_and(|seat| !view.is_in_play(seat));
    let quiet_left = view.quiet_limit().saturating_sub(view.quiet_moves());
    // This runs in every frame, so it stops at the first move, where `legal_moves` lists them all.
    let is_stuck = |from: &Point| view.targets(*from).is_empty();
    Some(match (&scene.input.remark, scene.timer.warning, scene.bot_jobs.hint) {
        _ if view.ending().is_some() => {
            (Tone::Muted, game.is_assisted.then_some("siguo-assisted-note")?.into())
        }
        (Some(remark), ..) => (Tone::Red, remark.clone()),
        (_, Some(seconds), _) => (Tone::Red, phrase!("army-hurry", seconds = seconds)),
        (.., Some(hint)) if own.is_some() => {
            (Tone::Accent, phrase!("army-hint-is", action = names::action(hint)))
        }
        _ if scene.bot_jobs.is_hinting() => (Tone::Accent, "army-hinting".into()),
        _ if has_voted => (Tone::Gold, "siguo-draw-waiting".into()),
        _ if is_out && !scene.is_replay => (Tone::Muted, "siguo-you-are-out".into()),
        _ if own.is_some() && view.board().points().iter().all(is_stuck) => {
            (Tone::Red, "siguo-must-skip".into())
        }
        _ if quiet_left <= DRAW_WARNING => {
            (Tone::Red, phrase!("siguo-draw-near", count = quiet_left + 1))
        }
        _ => return None,
    })
}

fn usual_remark(scene: &Scene) -> Phrase {
    let view = &scene.sight.view;
    match scene.player() {
        _ if view.ending().is_some() => names::about(view.variant()).into(),
        Some(seat) if scene.game.is_unready(seat) => "siguo-swap-two".into(),
        _ if scene.game.is_laying_out() => "siguo-others-lay-out".into(),
        _ => phrase!("siguo-quiet", count = view.quiet_moves(), limit = view.quiet_limit()),
    }
}
