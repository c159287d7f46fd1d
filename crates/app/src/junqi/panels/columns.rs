//! The columns beside the board: three panels a side, or in a small window one column with tabs.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::junqi::Seat;

use super::armies::{Player, captured, face_down};
use super::{moves, review, turn};
use crate::junqi::computer::BotJobs;
use crate::junqi::dialogs::{DRAW, RESIGN};
use crate::junqi::game::{Junqi, REPLAY_STEP};
use crate::junqi::intent::Intent;
use crate::junqi::intent::PlayerInput;
use crate::junqi::layout::{Layout, PIECE, centre};
use crate::junqi::names;
use crate::junqi::play::RemoteSeats;
use crate::junqi::review::{Review, play_on};
use crate::junqi::start::Opponent;
use crate::kit::play::Playhead;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Moves,
    Captured,
    FaceDown,
    Review,
}

/// What a click on one of the buttons asks for.
enum Clicked {
    Intent(Intent),
    Dialog(Dialog),
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<
        (
            &Session<Junqi>,
            &PlayerInput,
            &BotJobs,
            &Review,
            Option<&RemoteSeats>,
            Option<(&Replay<Junqi>, &mut Playhead)>,
        ),
        With<MainGame>,
    >,
    mut tabs: Local<[Option<Tab>; 2]>,
) {
    let (session, input, bot_jobs, judged, remote, mut replay) = main.into_inner();
    let (layout, mut ui) = (Layout::new(&screen.stage), screen.ui("junqi"));
    let (near, replaying) = (session.opponent.near_seat(), replay.is_some());
    let player = |seat: Seat| Player {
        seat,
        time: remote
            .map_or(session.time_left(seat), |remote| remote.time[seat.index()])
            .filter(|_| !replaying),
        away: remote.is_some_and(|remote| remote.away[seat.index()]),
    };
    let (mut right, gap) = (layout.right, if layout.left.is_some() { theme::GUTTER } else { 8.0 });
    turn::draw(
        &mut ui,
        right.cut_top(120.0, gap),
        session,
        input,
        bot_jobs,
        judged.mistake_at(session.len()),
    );

    let mut offered = vec![(Tab::Moves, "junqi-moves")];
    if let Some(mut left) = layout.left {
        player(near.other()).card(&ui, left.cut_top(200.0, gap), session);
        player(near).card(&ui, left.cut_bottom(200.0, gap), session);
        ui.panel(left);
        face_down(&ui, left.shrink2(vec2(12.0, 10.0)), session.view());
    } else {
        for seat in [near.other(), near].into_iter().filter(|_| !replaying) {
            player(seat).strip(&ui, right.cut_top(32.0, 4.0), session);
        }
        offered.extend([(Tab::Captured, "junqi-captured"), (Tab::FaceDown, "junqi-hidden")]);
    }
    if replaying {
        offered.insert(0, (Tab::Review, "junqi-review"));
        let button = Button::new("junqi-play-on")
            .icon(Icon::Play)
            .primary()
            .enabled(session.view().ending().is_none());
        if button.show(&mut ui, right.cut_bottom(44.0, gap)) {
            commands.queue(play_on(session));
        }
    } else {
        match buttons(&mut ui, &mut right, session, bot_jobs, gap) {
            Some(Clicked::Intent(intent)) => {
                commands.trigger(intent);
            }
            Some(Clicked::Dialog(dialog)) => screen.dialogs.open(dialog),
            None => {}
        }
        if remote.is_some_and(|remote| remote.is_offered_draw)
            && let Some(accept) = draw_offer(&mut ui, right.cut_bottom(96.0, gap))
        {
            commands.trigger(Intent::AnswerDraw { accept });
        }
    }

    let chosen = &mut tabs[usize::from(replaying)];
    let mut tab =
        chosen.filter(|tab| offered.iter().any(|it| it.0 == *tab)).unwrap_or(offered[0].0);
    if offered.len() > 1 {
        Choices::new(offered).show(&mut ui, right.cut_top(34.0, 4.0), &mut tab);
        *chosen = Some(tab);
    }
    ui.panel(right);
    let (inside, whole) =
        (right.shrink2(vec2(14.0, 8.0)), replay.as_ref().map_or(&**session, |it| &it.0.last));
    let sought = match tab {
        Tab::Moves => moves::draw(&mut ui, inside, whole, replaying.then(|| session.len())),
        Tab::Review => review::draw(&mut ui, inside, whole, judged, session.len()),
        Tab::Captured => {
            let mut rest = inside;
            captured(&ui, rest.cut_top(inside.height() / 2.0, 0.0), session, near.other());
            captured(&ui, rest, session, near);
            None
        }
        Tab::FaceDown => {
            face_down(&ui, inside, session.view());
            None
        }
    };
    if let (Some(ply), Some((_, playhead))) = (sought, &mut replay) {
        playhead.seek(ply as u64 * REPLAY_STEP);
    }
    name_hovered_piece(&ui, &screen.stage, session, input);
}

/// Cuts the buttons off the bottom of `column`. Gives an intent, or a dialog that asks first.
fn buttons(
    ui: &mut Ui,
    column: &mut Rect,
    game: &Junqi,
    bot_jobs: &BotJobs,
    gap: f32,
) -> Option<Clicked> {
    let (height, open) = (if gap > 8.0 { 48.0 } else { 36.0 }, game.view().ending().is_none());
    let draw = match game.opponent {
        Opponent::Online { seat: None, .. } => return None,
        Opponent::Person => Clicked::Dialog(DRAW),
        _ => Clicked::Intent(Intent::OfferDraw),
    };
    let [left, right] = column.cut_bottom(height, 8.0).columns(8.0);
    let mut keys = vec![
        (
            Button::new("junqi-draw").icon(Icon::Draw).enabled(open && !bot_jobs.draw_declined),
            left,
            draw,
        ),
        (
            Button::new("junqi-resign").icon(Icon::Flag).danger().enabled(open),
            right,
            Clicked::Dialog(RESIGN),
        ),
    ];
    if !matches!(game.opponent, Opponent::Online { .. }) {
        let [left, right] = column.cut_bottom(height, gap).columns(8.0);
        let [undo, redo] = left.columns(4.0);
        let help = [
            (
                Button::square(Icon::Undo, "kit-undo")
                    .enabled(open && game.undo_length().is_some()),
                undo,
                Clicked::Intent(Intent::Undo),
            ),
            (
                Button::square(Icon::Redo, "kit-redo")
                    .enabled(open && game.redo_length().is_some()),
                redo,
                Clicked::Intent(Intent::Redo),
            ),
            (
                Button::new("kit-hint").icon(Icon::Hint).primary().enabled(game.awaits_player()),
                right,
                Clicked::Intent(Intent::Hint),
            ),
        ];
        keys.splice(..0, help);
    }
    Button::any(ui, keys)
}

/// An offer stands beside the board, because a dialog would take the keys. True accepts it.
fn draw_offer(ui: &mut Ui, rect: Rect) -> Option<bool> {
    ui.panel(rect);
    ui.outline(rect, 16, 2.0, theme::GOLD);
    let mut rest = rect.shrink(12.0);
    let [no, yes] = rest.cut_bottom(40.0, 4.0).columns(8.0);
    ui.write(rest, Align::Center, bold(15.0).tint(theme::GOLD), "junqi-draw-offered");
    Button::any(
        ui,
        [
            (Button::new("junqi-decline"), no, false),
            (Button::new("junqi-accept").primary(), yes, true),
        ],
    )
}

fn name_hovered_piece(ui: &Ui, stage: &Stage, game: &Junqi, input: &PlayerInput) {
    let Some(point) =
        input.hovered.or(input.cursor).filter(|_| ui.is_enabled() && input.selected.is_none())
    else {
        return;
    };
    if let Some(piece) = game.view().at(point).piece().or(game.revealed(point)) {
        let corners = [-0.5, 0.5].map(|side| stage.locate(centre(point) + PIECE * side));
        ui.tooltip(Rect::from_two_pos(corners[0], corners[1]), names::piece(piece, names::full));
    }
}
