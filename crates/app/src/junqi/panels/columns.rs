//! The columns beside the board: three panels a side, or in a small window one column with tabs.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use teahouse_rules::junqi::Seat;

use super::armies::{Player, captured, face_down};
use super::{DRAW, RESIGN, moves, review, turn};
use crate::junqi::computer::Thoughts;
use crate::junqi::game::{Junqi, REPLAY_STEP};
use crate::junqi::input::Hand;
use crate::junqi::layout::{Layout, PIECE, centre};
use crate::junqi::names;
use crate::junqi::play::{Far, Intent};
use crate::junqi::review::{Review, play_on};
use crate::junqi::start::Opponent;
use crate::kit::play::Playhead;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Moves,
    Captured,
    FaceDown,
    Review,
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    table: Single<(
        &Session<Junqi>,
        &Hand,
        &Thoughts,
        &Review,
        Option<&Far>,
        Option<(&Replay<Junqi>, &mut Playhead)>,
    )>,
    mut tabs: Local<[Option<Tab>; 2]>,
) {
    let (session, hand, thoughts, judged, far, mut replay) = table.into_inner();
    let (layout, mut ui) = (Layout::new(&screen.stage), screen.ui("junqi"));
    let (near, replaying) = (session.opponent.near_seat(), replay.is_some());
    let player = |seat: Seat| Player {
        seat,
        time: far
            .map_or(session.time_left(seat), |far| far.time[seat.index()])
            .filter(|_| !replaying),
        away: far.is_some_and(|far| far.away[seat.index()]),
    };
    let (mut right, gap) = (layout.right, if layout.left.is_some() { theme::GUTTER } else { 8.0 });
    turn::draw(
        &mut ui,
        right.cut_top(120.0, gap),
        session,
        hand,
        thoughts,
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
        let key = Key::new("junqi-play-on")
            .icon(Icon::Play)
            .primary()
            .enabled(session.view().ending().is_none());
        if key.show(&mut ui, right.cut_bottom(44.0, gap)) {
            commands.queue(play_on(session));
        }
    } else {
        match buttons(&mut ui, &mut right, session, thoughts, gap) {
            Some(Ok(intent)) => {
                commands.write_message(intent);
            }
            Some(Err(dialog)) => screen.dialogs.open(dialog),
            None => {}
        }
        if far.is_some_and(|far| far.is_offered_draw)
            && let Some(accept) = draw_offer(&mut ui, right.cut_bottom(96.0, gap))
        {
            commands.write_message(Intent::AnswerDraw { accept });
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
    name_hovered_piece(&ui, &screen.stage, session, hand);
}

/// Cuts the buttons off the bottom of `column`. Gives an intent, or a dialog that asks first.
fn buttons(
    ui: &mut Ui,
    column: &mut Rect,
    game: &Junqi,
    thoughts: &Thoughts,
    gap: f32,
) -> Option<Result<Intent, Dialog>> {
    let (height, open) = (if gap > 8.0 { 48.0 } else { 36.0 }, game.view().ending().is_none());
    let draw = match game.opponent {
        Opponent::Online { seat: None, .. } => return None,
        Opponent::Person => Err(DRAW),
        _ => Ok(Intent::OfferDraw),
    };
    let [left, right] = column.cut_bottom(height, 8.0).columns(8.0);
    let mut keys = vec![
        (
            Key::new("junqi-draw").icon(Icon::Draw).enabled(open && !thoughts.draw_declined),
            left,
            draw,
        ),
        (Key::new("junqi-resign").icon(Icon::Flag).danger().enabled(open), right, Err(RESIGN)),
    ];
    if !matches!(game.opponent, Opponent::Online { .. }) {
        let [left, right] = column.cut_bottom(height, gap).columns(8.0);
        let [undo, redo] = left.columns(4.0);
        let help = [
            (
                Key::square(Icon::Undo, "kit-undo").enabled(open && game.undo_target().is_some()),
                undo,
                Ok(Intent::Undo),
            ),
            (
                Key::square(Icon::Redo, "kit-redo").enabled(open && game.redo_target().is_some()),
                redo,
                Ok(Intent::Redo),
            ),
            (
                Key::new("kit-hint").icon(Icon::Hint).primary().enabled(game.awaits_player()),
                right,
                Ok(Intent::Hint),
            ),
        ];
        keys.splice(..0, help);
    }
    Key::any(ui, keys)
}

/// An offer stands beside the board, because a dialog would take the keys. True accepts it.
fn draw_offer(ui: &mut Ui, rect: Rect) -> Option<bool> {
    ui.panel(rect);
    ui.outline(rect, 16, 2.0, theme::GOLD);
    let mut rest = rect.shrink(12.0);
    let [no, yes] = rest.cut_bottom(40.0, 4.0).columns(8.0);
    ui.write(rest, Align::Center, bold(15.0).tint(theme::GOLD), "junqi-draw-offered");
    Key::any(
        ui,
        [(Key::new("junqi-decline"), no, false), (Key::new("junqi-accept").primary(), yes, true)],
    )
}

fn name_hovered_piece(ui: &Ui, stage: &Stage, game: &Junqi, hand: &Hand) {
    let Some(point) =
        hand.hovered.or(hand.cursor).filter(|_| ui.is_enabled() && hand.selected.is_none())
    else {
        return;
    };
    if let Some(piece) = game.view().at(point).piece().or(game.revealed(point)) {
        let corners = [-0.5, 0.5].map(|side| stage.locate(centre(point) + PIECE * side));
        ui.tooltip(Rect::from_two_pos(corners[0], corners[1]), names::piece(piece, names::full));
    }
}
