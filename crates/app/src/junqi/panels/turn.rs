//! The paper card that says whose turn it is, and why a click did nothing.

use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::junqi::Colour;

use crate::junqi::computer::BotJobs;
use crate::junqi::game::Junqi;
use crate::junqi::intent::PlayerInput;
use crate::junqi::names;
use crate::junqi::play::targets;
use crate::junqi::review::Mistake;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

/// The draw count shows when this few plies remain.
const DRAW_WARNING: u16 = 20;

pub(super) fn draw(
    ui: &mut Ui,
    rect: Rect,
    game: &Junqi,
    input: &PlayerInput,
    bot_jobs: &BotJobs,
    mistake: Option<&Mistake>,
) {
    let view = game.view();
    let seat = view.ending().map_or(Some(view.to_move()), |ending| ending.winner());
    let (heading, detail) = match view.ending() {
        Some(ending) => names::ending(ending, &game.opponent),
        None if game.opponent.is_you(view.to_move()) => ("junqi-your-turn".into(), ply(game)),
        None => (
            game.opponent.name(view.to_move()),
            phrase!("kit-pair", first = "junqi-to-move", second = ply(game)),
        ),
    };
    ui.paper(rect);
    let mut rest = rect.shrink2(vec2(16.0, 14.0));
    let mut head = rest.cut_top(48.0, 6.0);
    let (fill, mark) = match seat.and_then(|seat| view.colour(seat)) {
        Some(Colour::Red) => (theme::CINNABAR, "junqi-red-mark".into()),
        Some(Colour::Blue) => (theme::INDIGO, "junqi-blue-mark".into()),
        None => (theme::PINE, Phrase::from(if seat.is_some() { "?" } else { "=" }.to_owned())),
    };
    let seal = head.cut_left(48.0, 14.0);
    ui.plate(seal, 8, fill, fill);
    ui.outline(seal.shrink(3.0), 6, 1.0, fill.lerp_to_gamma(theme::PAPER, 0.6));
    ui.write(seal, Align::Center, bold(24.0).tint(theme::PORCELAIN), mark);
    ui.write(head.cut_top(28.0, 0.0), Align::LEFT, title(24.0).tint(theme::INK), heading);
    ui.write(head, Align::LEFT, body(14.0).tint(theme::SOFT), detail);

    match remark(game, input, bot_jobs, mistake) {
        Some((colour, remark)) => {
            let text = ui.wrapped(body(13.0).tint(colour), remark, rest.width());
            ui.painter().galley(rest.left_center() - vec2(0.0, text.size().y / 2.0), text, colour);
        }
        None if view.ending().is_none() => legend(ui, rest, game, input),
        None => {}
    }
}

fn ply(game: &Junqi) -> Phrase {
    phrase!("junqi-ply", count = game.view().plies() + 1)
}

fn remark(
    game: &Junqi,
    input: &PlayerInput,
    bot_jobs: &BotJobs,
    mistake: Option<&Mistake>,
) -> Option<(Color32, Phrase)> {
    let view = game.view();
    let left = view.rules().draw_limit.plies().saturating_sub(view.quiet_plies());
    let settling =
        Colour::ALL.into_iter().filter(|colour| view.would_take(view.to_move(), *colour));
    Some(match (&input.remark, bot_jobs.hint, mistake) {
        _ if view.ending().is_some() => {
            (theme::SOFT, game.is_assisted().then_some("kit-assisted-note")?.into())
        }
        (Some(remark), ..) => (theme::CINNABAR, remark.clone()),
        (_, Some(hint), _) => (theme::PINE, phrase!("junqi-hint-is", action = names::action(hint))),
        (.., Some(mistake)) => {
            (theme::PINE, phrase!("junqi-better-here", action = names::action(mistake.better)))
        }
        _ if bot_jobs.is_hinting() => (theme::PINE, "junqi-hinting".into()),
        _ if input.selected.is_some() => return None,
        _ if left <= DRAW_WARNING && view.quiet_plies() > 0 => {
            (theme::CINNABAR, phrase!("junqi-draw-near", count = left))
        }
        _ if view.occurrences() > 1 => (theme::CINNABAR, "junqi-repetition-near".into()),
        _ if view.colour(view.to_move()).is_some() || !game.awaits_player() => return None,
        _ => match settling.collect::<Vec<_>>()[..] {
            [colour] => (theme::SOFT, phrase!("junqi-settle-with", colour = names::colour(colour))),
            _ => (theme::SOFT, "junqi-settle".into()),
        },
    })
}

fn legend(ui: &Ui, rect: Rect, game: &Junqi, input: &PlayerInput) {
    let count = |attacks| {
        let count = input
            .selected
            .map(|from| targets(game.view(), from).filter(|it| it.1 == attacks).count());
        count.map(|count| count.to_string()).unwrap_or_default()
    };
    let [mut moves, mut takes, mut last] = rect.columns(2.0);
    ui.painter().circle_filled(moves.cut_left(14.0, 5.0).center(), 6.0, theme::PINE);
    ui.outline(takes.cut_left(20.0, 5.0).at_most(20.0, 14.0), 5, 2.0, theme::CINNABAR);
    ui.icon(last.cut_left(24.0, 3.0), 22.0, Icon::Arrow, theme::AMBER);
    let style = body(14.0).tint(theme::INK);
    ui.write(moves, Align::LEFT, style, phrase!("junqi-legend-move", count = count(false)));
    ui.write(takes, Align::LEFT, style, phrase!("junqi-legend-take", count = count(true)));
    ui.write(last, Align::LEFT, style, "junqi-legend-last");
}
