//! Whose turn it is, and why a click did nothing.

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

pub(super) struct Turn {
    pub heading: Phrase,
    pub detail: Phrase,
    /// The full name of the piece that is pointed at or picked up.
    pub piece: Option<Phrase>,
    pub remark: Option<(Tone, Phrase)>,
}

impl Turn {
    pub(super) fn new(
        game: &Junqi,
        input: &PlayerInput,
        bot_jobs: &BotJobs,
        mistake: Option<&Mistake>,
        replaying: bool,
    ) -> Self {
        let (view, seat) = (game.view(), game.view().to_move());
        let detail = phrase!("army-ply", count = view.plies() + 1);
        let piece = input.hovered.or(input.selected).and_then(|it| names::at(game, it));
        let (heading, detail) = match view.ending() {
            Some(ending) => names::ending(ending, game),
            None if game.opponent.is_you(seat) && replaying => ("army-you-to-move".into(), detail),
            None if game.opponent.is_you(seat) => ("army-your-turn".into(), detail),
            None => (phrase!("army-turn-of", name = game.short_name(seat)), detail),
        };
        Self { heading, detail, piece, remark: remark(game, input, bot_jobs, mistake) }
    }

    pub(super) fn card(&self, ui: &mut Ui, game: &Junqi, input: &PlayerInput) {
        let view = game.view();
        let seat = view.ending().map_or(Some(view.to_move()), |ending| ending.winner());
        let (tone, mark) = match seat.and_then(|seat| view.colour(seat)) {
            Some(Colour::Red) => (Tone::Red, "junqi-red-mark".into()),
            Some(Colour::Blue) => (Tone::Blue, "junqi-blue-mark".into()),
            None => (Tone::Accent, Phrase::from(if seat.is_some() { "?" } else { "=" }.to_owned())),
        };
        ui.paper_card(Margin::symmetric(14, 12), |ui| {
            ui.across(52.0, |ui| {
                let (seal, fill, colours) = (ui.square(44.0), ui.colour(tone), ui.colours());
                ui.painter().rect_filled(seal, 8, fill);
                ui.outline(seal.shrink(3.0), 6, 1.0, fill.lerp_to_gamma(colours.fill, 0.6));
                ui.write(seal, Align::Center, bold(24.0).tint(colours.on_accent), mark);
                ui.add_space(2.0);
                let picked = if self.remark.is_none() {
                    input.selected.and(self.piece.clone())
                } else {
                    None
                };
                ui.two_lines(
                    (title(24.0), self.heading.clone()),
                    (body(14.0).muted(), picked.unwrap_or(self.detail.clone())),
                );
            });
            // Room for two lines, so that the buttons underneath seldom move.
            ui.across(38.0, |ui| match self.remark.clone() {
                Some((tone, remark)) => ui.paragraph(body(13.0).tone(tone), remark),
                None if view.ending().is_none() => legend(ui, game, input),
                None => {}
            });
        });
    }
}

fn remark(
    game: &Junqi,
    input: &PlayerInput,
    bot_jobs: &BotJobs,
    mistake: Option<&Mistake>,
) -> Option<(Tone, Phrase)> {
    let view = game.view();
    let left = view.rules().draw_limit.plies().saturating_sub(view.quiet_plies());
    let settling =
        Colour::ALL.into_iter().filter(|colour| view.would_take(view.to_move(), *colour));
    Some(match (&input.remark, bot_jobs.hint, mistake) {
        _ if view.ending().is_some() => {
            (Tone::Muted, game.is_assisted().then_some("junqi-assisted-note")?.into())
        }
        (Some(remark), ..) => (Tone::Red, remark.clone()),
        (_, Some(hint), _) => (Tone::Accent, phrase!("army-hint-is", action = names::action(hint))),
        (.., Some(mistake)) => (
            Tone::Accent,
            phrase!(
                "junqi-better-here",
                why = names::mistake(mistake.reason),
                action = names::action(mistake.better)
            ),
        ),
        _ if bot_jobs.is_hinting() => (Tone::Accent, "army-hinting".into()),
        _ if input.selected.is_some() => return None,
        _ if left <= DRAW_WARNING && view.quiet_plies() > 0 => {
            (Tone::Red, phrase!("junqi-draw-near", count = left))
        }
        _ if view.occurrences() > 1 => (Tone::Red, "junqi-repetition-near".into()),
        _ if view.colour(view.to_move()).is_some() || !game.awaits_player() => return None,
        _ => match settling.collect::<Vec<_>>()[..] {
            [colour] => (Tone::Muted, phrase!("junqi-settle-with", colour = names::colour(colour))),
            _ => (Tone::Muted, "junqi-settle".into()),
        },
    })
}

fn legend(ui: &mut Ui, game: &Junqi, input: &PlayerInput) {
    let count = |attacks| {
        let count = input
            .selected
            .map(|from| targets(game.view(), from).filter(|it| it.1 == attacks).count());
        count.map(|count| count.to_string()).unwrap_or_default()
    };
    let (colours, style) = (ui.colours(), body(14.0));
    let entries = [
        phrase!("junqi-legend-move", count = count(false)),
        phrase!("junqi-legend-take", count = count(true)),
        "junqi-legend-last".into(),
    ];
    let row = ui.row(22.0);
    for (index, words) in entries.into_iter().enumerate() {
        let cell = row.column(index, 3, 2.0);
        let (sign, rest) = cell.split_left_right_at_x(cell.left() + 22.0);
        match index {
            0 => _ = ui.painter().circle_filled(sign.center(), 6.0, colours.accent),
            1 => ui.outline(sign.at_most(17.0, 13.0), 5, 2.0, colours.red),
            _ => ui.icon(sign, 20.0, Icon::Arrow, colours.gold),
        }
        ui.write(rest, Align::LEFT, style, words);
    }
}
