//! The dialog for a new game.

use bevy::prelude::*;

use crate::army::Names;
use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::siguo::dialogs::SETUP;
use crate::siguo::game::Siguo;
use crate::siguo::names;
use crate::siguo::offer::lesson_opening;
use crate::siguo::records::VARIANTS;
use crate::siguo::settings::Settings;
use crate::siguo::start::Level;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    (mut settings, mut people, mut files): (ResMut<Settings>, ResMut<Names>, ResMut<GameFiles>),
) {
    screen.dialog(SETUP, 680.0, |ui| {
        let mut chosen = settings.clone();
        choose_variant(ui, &mut chosen);
        let seats = chosen.variant.seats();
        let across = if ui.available_width() < 500.0 { 1 } else { 2 };
        for seats in seats.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, &seat) in columns.iter_mut().zip(seats) {
                    let choices = [(true, "siguo-person"), (false, "kit-computer")];
                    let pressed = Setting::new(names::seat(seat)).press(
                        ui,
                        &chosen.people.contains(&seat),
                        choices,
                    );
                    if let Some(is_person) = pressed {
                        chosen.people.retain(|it| *it != seat);
                        chosen.people.extend(is_person.then_some(seat));
                    }
                }
            });
        }
        let count = seats.iter().filter(|seat| chosen.people.contains(seat)).count();
        if count < seats.len() {
            let levels =
                (1..=Level::NAMES.len() as u8).map(Level::nearest).map(|it| (it, it.name()));
            Setting::new("kit-level").choose(ui, &mut chosen.level, levels);
        }
        if count > 1 {
            people.edit(ui, count);
        }
        choose_timer(ui, &mut chosen.move_seconds);
        settings.set_if_neq(chosen);
        let buttons = [
            (Button::new("army-learn").icon(Icon::Book), Some(lesson_opening(0))),
            (Button::new("siguo-open-replay").icon(Icon::Import), None),
            (
                Button::new("kit-start").icon(Icon::Play).primary().first_focus(),
                Some(Opening::Deal),
            ),
        ];
        match Button::bar(ui, buttons) {
            Some(Some(opening)) => commands.open_game::<Siguo>(opening),
            Some(None) => files.choose_and_watch(),
            None => {}
        }
    });
}

pub(super) fn choose_variant(ui: &mut Ui, settings: &mut Settings) {
    Choices::new(VARIANTS.map(|it| (it, names::variant(it)))).show(ui, &mut settings.variant);
    ui.paragraph(body(14.0).muted(), names::about(settings.variant));
}

pub(super) fn choose_timer(ui: &mut Ui, seconds: &mut u16) {
    Setting::new("army-move-timer").note("siguo-timer-note").choose(
        ui,
        seconds,
        crate::army::move_timers(),
    );
}
