//! Chooses what stands round the fields, by the layout and the kind of game.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_rules::tetris::{Action, Button as Input, Player};

use super::callout::{banner, callout, finesse_tip, headline, one_line};
use super::pieces::Blocks;
use super::{narrow, practice, solo, versus};
use crate::kit::input::KeyboardLayout;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::coach::Coach;
use crate::tetris::dialogs::POSITION;
use crate::tetris::events::Callouts;
use crate::tetris::game::Tetris;
use crate::tetris::held::Held;
use crate::tetris::keys::{Bindings, KeyProfile};
use crate::tetris::layout::Layout;
use crate::tetris::practice::{PracticeCommand, PracticeEditor};
use crate::tetris::records::Contest;
use crate::tetris::settings::Settings;
use crate::tetris::view::Art;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(&Session<Tetris>, &Layout, &Callouts, &mut Coach, Has<Replay<Tetris>>)>,
    (art, settings, preferences): (Res<Art>, Res<Settings>, Res<Preferences>),
    (bindings, keyboard, held): (Bindings, Res<KeyboardLayout>, Res<Held>),
    (records, time, mut editor): (Res<Records<Tetris>>, Res<Time<Now>>, ResMut<PracticeEditor>),
    mut told: Local<Option<Phrase>>,
) {
    let (session, layout, callouts, mut coach, replay) = main.into_inner();
    let (game, blocks) = (session.own(), Blocks::new(&mut screen, &art, settings.patterns));
    let clears = callouts.clears.map(|it| it.map(|(clear, at)| (clear, time.elapsed_secs() - at)));
    let (is_versus, is_practice) = (session.players().len() == 2, session.is_practice() && !replay);
    let (contest, has_previews) = (Contest::of(&game.start().mode), game.has_button(Input::Hold));
    // A game that has just ended is in the records, and is not its own rival.
    let mut others = records.statistics.top.get(&contest).into_iter().flatten();
    let best = others.find(|it| it.started != session.recording().started).map(|it| &it.summary);
    let tip = callouts
        .finesse
        .as_ref()
        .filter(|_| !replay && game.countdown_ms() == 0 && settings.finesse_tips);

    let (mut asked, mut news) = (Vec::new(), None);
    let take_over = |ui: &mut Ui| {
        let pressed = replay
            && Button::new("tetris-practise-here")
                .primary()
                .enabled(ui.allowed().other_games)
                .show(ui);
        pressed.then_some(practice::Asked::Command(PracticeCommand::TakeOver))
    };
    let mut ui = screen.ui("tetris");
    let displaced = if layout.is_narrow {
        narrow::round_the_field(&mut ui, session, layout, &held)
    } else {
        None
    };
    let is_wide = screen.stage.form() == Form::Wide;
    layout.scaffold.show(&mut screen, |ui, slot| match (slot, layout.is_narrow) {
        (Slot::Aside, true) => narrow::wing(ui, game, blocks, !is_versus && !is_practice),
        (Slot::Actions, true) => asked.extend(take_over(ui)),
        (Slot::Details, true) if is_practice => {
            asked.extend(practice::tools(ui, game, blocks, &mut editor, &mut coach));
            asked.extend(practice::notes(ui, &editor, &coach));
        }
        (Slot::Details, true) => {
            if !is_versus {
                solo::goal(ui, game, contest, best);
            }
            solo::pace(ui, game, contest);
            tip.into_iter().for_each(|tip| finesse_tip(ui, tip));
        }
        (_, true) => {}

        (Slot::Below, _) if is_versus => {}
        (Slot::Below, _) if !replay => {
            solo::key_hints(ui, game, bindings.get(KeyProfile::Alone), &keyboard)
        }
        (Slot::Aside, _) => {
            let hold = ui.row(if is_wide { 140.0 } else { 96.0 });
            if has_previews {
                blocks.hold(ui, hold, game);
            }
            let (room, ()) = ui.at_bottom(48.0, |ui| {
                asked.extend(take_over(ui));
                ui.panel(|ui| match is_practice {
                    true => {
                        asked.extend(practice::tools(ui, game, blocks, &mut editor, &mut coach))
                    }
                    false => solo::goal(ui, game, contest, best),
                });
            });
            news = Some(room);
        }
        (Slot::Status, _) => {
            let (next, ()) = ui.at_bottom(200.0, |ui| {
                ui.panel(|ui| match is_practice {
                    true => asked.extend(practice::notes(ui, &editor, &coach)),
                    false => solo::pace(ui, game, contest),
                })
            });
            if has_previews {
                blocks.next(ui, next, game);
            }
        }
        _ => {}
    });

    if let Some(room) = news {
        let called =
            clears[0].is_some_and(|(clear, age)| callout(&mut ui, room, clear, age, &preferences));
        if let (Some(tip), false, 0) = (tip, called, game.countdown_ms()) {
            let mut ui = ui.inside(room.shrink2(vec2(16.0, 0.0)));
            ui.shrink_clip_rect(room);
            finesse_tip(&mut ui, tip);
        }
        if let Some(words) = headline(&ui, session, Player::One) {
            banner(&ui, layout.frames[0], Some(room), game, words);
        }
    } else if layout.is_narrow {
        let undo =
            Button::tool(Icon::Undo, "kit-undo").enabled(game.can_undo() && ui.allowed().undo);
        if is_practice && screen.bar("undo", |ui| undo.show(ui)) {
            asked.push(practice::Asked::Command(PracticeCommand::Edit(Action::Undo)));
        }
        // The coach's panel is in the sheet, which has closed to show the field.
        if std::mem::replace(&mut *told, coach.remark()) != *told {
            told.iter().for_each(|it| _ = commands.write_message(Notice::Done(it.clone())));
        }
        let news = displaced.or(clears[0].and_then(|(clear, age)| one_line(&ui, clear, age)));
        narrow::score_in_bar(&screen, session, news, replay);
    } else if is_versus {
        let pressed =
            versus::draw(&mut ui, session, layout, blocks, (clears, &preferences), replay);
        asked.extend(pressed.then_some(practice::Asked::Command(PracticeCommand::TakeOver)));
    }
    for it in asked {
        screen.dialogs.lower_sheet();
        match it {
            practice::Asked::Command(command) => commands.trigger(command),
            practice::Asked::Position => screen.dialogs.open(POSITION),
            practice::Asked::Field => {}
        }
    }
}
