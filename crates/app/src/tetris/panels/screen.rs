//! Chooses what stands round the fields, by the layout and the kind of game.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_rules::tetris::{Action, Button as Input, Player};

use super::asked::Asked;
use super::callout::{banner, callout, finesse_line, finesse_tip, headline, one_line};
use super::pieces::Blocks;
use super::{drills, narrow, practice, solo, tutor, versus};
use crate::kit::input::KeyboardLayout;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::coach::Coach;
use crate::tetris::contest::Contest;
use crate::tetris::dialogs::REVIEW;
use crate::tetris::events::Callouts;
use crate::tetris::game::{Tetris, act};
use crate::tetris::held::Held;
use crate::tetris::keys::{Bindings, KeyProfile};
use crate::tetris::layout::Layout;
use crate::tetris::moments::Moments;
use crate::tetris::practice::{PracticeCommand, PracticeEditor};
use crate::tetris::settings::Settings;
use crate::tetris::tutor::{STEPS, Tutor};
use crate::tetris::view::Art;

/// The buttons that the kind of game has.
fn buttons(ui: &mut Ui, session: &Tetris, replay: bool) -> Option<Asked> {
    if let Some(drill) = session.drill() {
        return drills::buttons(ui, drill, replay);
    }
    let Allowed { hints, other_games, .. } = ui.allowed();
    let all = [
        (
            replay,
            Button::new("tetris-practise-here").primary().enabled(other_games),
            Asked::Command(PracticeCommand::TakeOver),
        ),
        (
            replay && session.is_solo_game(),
            Button::new(REVIEW.0).enabled(hints),
            Asked::Dialog(REVIEW),
        ),
        (
            !replay && session.own().can_finish(),
            Button::new("tetris-finish").icon(Icon::Flag),
            Asked::Finish,
        ),
    ];
    Button::each(ui, all.into_iter().filter(|it| it.0).map(|it| (it.1, it.2)))
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(
        Entity,
        &Session<Tetris>,
        &Layout,
        (&Callouts, &Moments),
        &mut Coach,
        Has<Replay<Tetris>>,
    )>,
    (art, mut settings, preferences): (Res<Art>, ResMut<Settings>, Res<Preferences>),
    (bindings, keyboard, held, tutor): (Bindings, Res<KeyboardLayout>, Res<Held>, Res<Tutor>),
    (records, time, mut editor): (Res<Records<Tetris>>, Res<Time<Now>>, ResMut<PracticeEditor>),
    mut told: Local<Option<Phrase>>,
) {
    let (entity, session, layout, (callouts, moments), mut coach, replay) = main.into_inner();
    let (game, blocks) = (session.own(), Blocks::new(&mut screen, &art, settings.patterns));
    let clears = Player::BOTH.map(|player| {
        let (clear, at) = callouts.clears[player as usize]?;
        let gain = if session.standing().is_some() {
            callouts.sent[player as usize].into()
        } else {
            clear.points
        };
        Some(((clear, gain), time.elapsed_secs() - at))
    });
    let (is_versus, is_practice) = (session.players().len() == 2, session.is_practice() && !replay);
    let (contest, best) = (
        Contest::of(&game.start().mode),
        records.statistics.to_beat(game, session.recording().started),
    );
    let (drill, keys, is_expert) =
        (session.drill(), bindings.get(KeyProfile::Alone), settings.expert_figures);
    let wants_tips =
        if drill.is_some() { callouts.is_retrying } else { is_expert && settings.finesse_tips };
    let tip =
        callouts.finesse.as_ref().filter(|_| wants_tips && !replay && game.countdown_ms() == 0);
    let lesson = tutor.step(session, &settings, &records).filter(|_| !replay);

    let (mut asked, mut news) = (Vec::new(), None);
    let mut ui = screen.ui("tetris");
    let displaced = if layout.is_narrow {
        narrow::round_the_field(&mut ui, session, layout, &held, lesson)
    } else {
        None
    };
    if is_versus && !preferences.reduced_motion {
        versus::flying_rows(&ui, (session, layout, moments), time.elapsed_secs());
    }
    let is_wide = screen.stage.form() == Form::Wide;
    layout.scaffold.show(&mut screen, |ui, slot| match (slot, layout.is_narrow) {
        (Slot::Aside, true) => narrow::wing(ui, game, blocks, !is_versus && !is_practice),
        (Slot::Actions, true) => asked.extend(buttons(ui, session, replay)),
        (Slot::Details, true) if is_practice => {
            asked.extend(practice::tools(ui, game, blocks, &mut editor, &mut coach));
            asked.extend(practice::notes(ui, &editor, &coach));
        }
        (Slot::Details, true) if is_versus => {
            ui.figures(bold(24.0), versus::figures(game.tally()).into())
        }
        (Slot::Details, true) if let Some(drill) = drill => {
            drills::beside_the_field(ui, drill, game)
        }
        (Slot::Details, true) => {
            solo::goal(ui, game, contest, best);
            asked.extend(solo::pace(ui, game, contest, is_expert));
            tip.into_iter().for_each(|tip| finesse_tip(ui, tip));
        }
        (_, true) => {}

        (Slot::Below, _) if is_versus => {}
        (Slot::Below, _) if !replay => solo::key_hints(ui, game, keys, &keyboard),
        (Slot::Aside, _) => {
            let hold = ui.row(if is_wide { 140.0 } else { 96.0 });
            if game.has_button(Input::Hold) {
                blocks.hold(ui, hold, game);
            }
            let (room, ()) = ui.at_bottom(48.0, |ui| {
                if drill.is_none() {
                    asked.extend(buttons(ui, session, replay));
                }
                ui.panel(|ui| match drill {
                    Some(drill) => drills::beside_the_field(ui, drill, game),
                    None if is_practice => {
                        asked.extend(practice::tools(ui, game, blocks, &mut editor, &mut coach))
                    }
                    None => solo::goal(ui, game, contest, best),
                });
            });
            news = Some(room);
        }
        (Slot::Status, _) => {
            let (next, ()) = ui.at_bottom(200.0, |ui| {
                ui.panel(|ui| match drill {
                    Some(_) => asked.extend(buttons(ui, session, replay)),
                    None if is_practice => asked.extend(practice::notes(ui, &editor, &coach)),
                    None => asked.extend(solo::pace(ui, game, contest, is_expert)),
                })
            });
            if game.previews().next().is_some() {
                blocks.next(ui, next, game);
            }
        }
        _ => {}
    });

    if let Some(room) = news {
        let called =
            clears[0].is_some_and(|(clear, age)| callout(&mut ui, room, clear, age, &preferences));
        if let (Some(step), false, 0) = (lesson, called, game.countdown_ms()) {
            asked.extend(
                tutor::card(&mut ui, room, step, keys, &keyboard).then_some(Asked::NoLesson),
            );
        } else if let (Some(tip), false) = (tip, called) {
            let mut ui = ui.inside(room.shrink2(vec2(16.0, 0.0)));
            ui.shrink_clip_rect(room);
            finesse_tip(&mut ui, tip);
        } else if callouts.is_retrying {
            ui.inside(room.shrink2(vec2(16.0, 0.0))).paragraph(bold(15.0).gold(), "tetris-missed");
        }
        if let Some(words) = headline(&ui, session, Player::One) {
            banner(&ui, layout.frames[0], Some(room), game, words);
        }
    } else if layout.is_narrow {
        let undo =
            Button::tool(Icon::Undo, "kit-undo").enabled(game.can_undo() && ui.allowed().undo);
        if is_practice && screen.bar("undo", |ui| undo.show(ui)) {
            asked.push(Asked::Command(PracticeCommand::Edit(Action::Undo)));
        }
        // The coach's panel is in the sheet, which has closed to show the field.
        if std::mem::replace(&mut *told, coach.remark()) != *told {
            told.iter().for_each(|it| _ = commands.write_message(Notice::Done(it.clone())));
        }
        let news = displaced
            .or(clears[0].and_then(|(clear, age)| one_line(&ui, clear, age)))
            .or(lesson.map(|step| STEPS[step].words[1].into()))
            .or(tip.filter(|_| drill.is_some()).map(|it| finesse_line(it)))
            .or(callouts.is_retrying.then(|| "tetris-missed".into()))
            .or((is_versus && moments.in_danger[0])
                .then(|| phrase!("tetris-danger-line", count = game.incoming().sum::<u32>())));
        narrow::score_in_bar(&screen, session, news, replay);
    } else if is_versus {
        let pressed = versus::draw(
            &mut ui,
            (session, layout, moments),
            blocks,
            (clears, &preferences),
            replay,
        );
        asked.extend(pressed.then_some(Asked::Command(PracticeCommand::TakeOver)));
    }
    for it in asked {
        if !matches!(it, Asked::OtherFigures) {
            screen.dialogs.lower_sheet();
        }
        match it {
            Asked::Command(command) => commands.trigger(command),
            Asked::Dialog(dialog) => screen.dialogs.open(dialog),
            Asked::PlayDrill(drill) => commands.queue(crate::tetris::drills::play(drill)),
            Asked::ShowDrill(drill) => commands.queue(crate::tetris::drills::show(drill)),
            Asked::Finish => commands.trigger(act(entity, Player::One, Action::Finish)),
            Asked::OtherFigures => settings.expert_figures = !is_expert,
            Asked::NoLesson => settings.knows_keys = true,
            Asked::Field => {}
        }
    }
}
