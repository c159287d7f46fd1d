//! The layouts to choose from: Teahouse's own, the player's, and QQ's files.

use bevy::prelude::*;
use teahouse_rules::siguo::Layout;

use crate::kit::play::GameFiles;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::siguo::dialogs::LIBRARY;
use crate::siguo::intent::{Draft, Intent};
use crate::siguo::names;
use crate::siguo::settings::{LAYOUT_NAME_CHARS, MOST_LAYOUTS, Settings};

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    draft: Single<&Draft, With<MainGame>>,
    (mut settings, mut files): (ResMut<Settings>, ResMut<GameFiles>),
    mut typed: Local<String>,
) {
    let Some(current) = draft.0 else { return screen.dialogs.close() };
    let chosen = screen.dialog(LIBRARY, 600.0, |ui| {
        let mut chosen = None;
        for (name, layout) in Layout::library() {
            let [name, idea] = names::library_layout(name);
            ui.across_from_right(44.0, |ui| {
                chosen = use_button(ui, name.into(), layout, current).or(chosen);
                ui.rest(|ui| ui.two_lines((bold(15.0), name), (body(13.0).muted(), idea)));
            });
        }
        ui.rule();
        chosen = saved(ui, &mut settings, current).or(chosen);
        save(ui, &mut settings, &mut typed, current);
        let import = Button::new("siguo-import").icon(Icon::Import);
        let export = Button::new("siguo-export").icon(Icon::Export);
        match Button::bar(ui, [(import, true), (export, false)]) {
            Some(true) => files.choose_and_watch(),
            Some(false) => files.export_file("layout.jql".to_owned(), move || current.to_jql()),
            None => {}
        }
        chosen
    });
    if let Some(layout) = chosen {
        commands.trigger(Intent::Use(layout));
        screen.dialogs.close();
    }
}

fn use_button(ui: &mut Ui, name: Phrase, layout: Layout, current: Layout) -> Option<Layout> {
    let button = Button::new("siguo-use").of(name);
    let button = if layout == current { button.icon(Icon::Check).primary() } else { button };
    button.show(ui).then_some(layout)
}

fn saved(ui: &mut Ui, settings: &mut ResMut<Settings>, current: Layout) -> Option<Layout> {
    let (mut chosen, mut removed) = (None, None);
    for (index, saved) in settings.layouts.iter().enumerate() {
        ui.across_from_right(44.0, |ui| {
            chosen = use_button(ui, saved.name.clone().into(), saved.layout, current).or(chosen);
            let removes = Button::square(Icon::Bin, "siguo-remove").of(saved.name.clone()).show(ui);
            removed = removes.then_some(index).or(removed);
            ui.rest(|ui| ui.text(bold(15.0), saved.name.clone()));
        });
    }
    if let Some(index) = removed {
        settings.layouts.remove(index);
    }
    chosen
}

fn save(ui: &mut Ui, settings: &mut ResMut<Settings>, typed: &mut String, layout: Layout) {
    let is_known = settings.layouts.iter().any(|it| it.name == typed.trim());
    let has_room = is_known || settings.layouts.len() < MOST_LAYOUTS;
    let can_save = has_room && !typed.trim().is_empty();
    let saves = ui.across_from_right(44.0, |ui| {
        let button = Button::new(if is_known { "siguo-replace" } else { "siguo-save" });
        let is_pressed = button.icon(Icon::Plus).enabled(can_save).show(ui);
        let field = Field::new(typed, ["siguo-layout-name"; 2], LAYOUT_NAME_CHARS);
        ui.rest(|ui| field.show(ui)) || is_pressed
    });
    if saves && can_save {
        settings.save_layout(std::mem::take(typed).trim(), layout);
    }
    if !has_room {
        ui.paragraph(
            body(13.0).tone(Tone::Red),
            phrase!("siguo-library-full", count = MOST_LAYOUTS),
        );
    }
}
