//! The bar along the top of every screen but the launcher's. Several systems add to it from the
//! right, and the title gets what they leave.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui, vec2};

use super::button::Button;
use super::canvas::{Shared, UiSystems, add_panel};
use super::divide::Divide;
use super::flow::Flow;
use super::icon::Icon;
use super::paint::Paint;
use super::screen::Screen;
use super::slider::playback_controls;
use super::style::{Themed, body, title};
use super::words::Words;
use crate::kit::dialog::Dialog;
use crate::kit::play::{Live, MainGame, MainGameCommands, OwnResults, Playhead, Registry, Remote};
use crate::kit::stage::{Form, KitArt};
use crate::kit::text::{Phrase, format};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Bar, draw_game_bar);
    add_panel(app, UiSystems::Title, (draw_playback, draw_title).chain());
}

pub(crate) struct TopBar<'a> {
    /// The title, and the small words after it.
    pub title: [Phrase; 2],
    pub has_back: bool,
    /// From the left: each one's icon and name, and the dialog that it opens.
    pub tools: &'a [(Icon, &'static str, Dialog)],
}

impl TopBar<'_> {
    /// Says whether Back was pressed.
    pub(crate) fn show(self, screen: &mut Screen) -> bool {
        let (mut ui, rect) = (screen.ui("bar"), screen.stage.bar());
        ui.painter().rect_filled(rect, 0, ui.colours().shade);
        ui.hairline(rect.with_min_y(rect.bottom() - 1.0));
        let mut free = rect.shrink2(vec2(if screen.stage.is_phone() { 2.0 } else { 14.0 }, 0.0));
        let back = match screen.stage.is_phone() {
            true => Button::tool(Icon::Back, "kit-back"),
            false => Button::new("kit-back").icon(Icon::Back).quiet(),
        };
        let pressed = ui.inside(free).across(free.height(), |ui| {
            let pressed = self.has_back && back.show(ui);
            free.min.x = if self.has_back { ui.min_rect().right() } else { rect.left() + 14.0 };
            pressed
        });
        Shared::with(ui.ctx(), |it| (it.bar, it.title) = (free, Some(self.title)));
        let opened = screen.bar("tools", |ui| {
            let tools = self.tools.iter().rev();
            Button::each(ui, tools.map(|&(icon, name, dialog)| (Button::tool(icon, name), dialog)))
        });
        screen.dialogs.open_if(opened);
        pressed
    }
}

fn draw_game_bar(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<(&MainGame, Has<Live>, Has<Remote>, Has<Playhead>, Has<OwnResults>)>,
    registry: Res<Registry>,
) {
    let (game, live, remote, replay, own_results) = *game;
    let menu = (Icon::List, "kit-menu", Dialog::PAUSE);
    let mut tools = vec![match (live, remote || replay) {
        (true, false) => (Icon::Pause, "kit-pause", Dialog::PAUSE),
        (false, _) if !replay && (remote || !own_results) => {
            (Icon::Trophy, "kit-results", Dialog::RESULTS)
        }
        _ => menu,
    }];
    // The menu has these too, so they are the first to go.
    if screen.stage.area.width() >= 720.0 || live && !remote && game.card.has_room_in_bar {
        tools.extend([
            (Icon::Help, "kit-help", Dialog::HELP),
            (Icon::Settings, "kit-settings", Dialog::SETTINGS),
        ]);
    } else if tools[0].2 != Dialog::PAUSE {
        tools.push(menu);
    }
    let has_back = registry.find(game.card.id).is_some_and(|listing| listing.closable);
    let title = [game.card.title.into(), game.card.subtitle.into()];
    if (TopBar { title, has_back, tools: &tools }).show(&mut screen) {
        match remote {
            true => screen.dialogs.open(Dialog::LEAVE),
            false => commands.close_game(),
        }
    }
}

/// A replay's controls stand in place of the title, or on a phone at the foot of the screen.
fn draw_playback(screen: Screen, mut playhead: Single<&mut Playhead, With<MainGame>>) {
    let mut ui = screen.ui("playback");
    let room = match screen.stage.foot() {
        Some(foot) => {
            ui.painter().rect_filled(foot, 0, ui.colours().shade);
            ui.hairline(foot.with_max_y(foot.top() + 1.0));
            foot.shrink2(vec2(6.0, 0.0))
        }
        None => Shared::with(ui.ctx(), |it| {
            it.title = None;
            it.bar
        }),
    };
    let room = room.at_most(640.0, ui.target().max(36.0));
    let time = format!("{} / {}", format::clock(playhead.at()), format::clock(playhead.length()));
    let command = ui.inside(room).across_from_right(room.height(), |ui| {
        if room.width() > 440.0 {
            let rect = ui.allocate_space(vec2(96.0, 20.0)).1;
            ui.write(rect, Align::Center, body(14.0).muted(), time);
        }
        ui.rest(|ui| playback_controls(ui, &playhead))
    });
    if let Some(command) = command {
        playhead.apply(command);
    }
}

fn draw_title(mut screen: Screen, art: Res<KitArt>) {
    let mut ui = screen.ui("title");
    let (free, Some([name, aside])) = Shared::with(ui.ctx(), |it| (it.bar, it.title.take())) else {
        return;
    };
    if free.width() < 48.0 {
        return;
    }
    if screen.stage.form() == Form::Portrait {
        ui.write(free.shrink2(vec2(4.0, 0.0)), Align::LEFT, title(22.0), name);
        return;
    }
    let (large, small) = (title(24.0), title(15.0).muted());
    let short = 40.0 + ui.measure(large, name.clone()).x;
    let long = short + 12.0 + ui.measure(small, aside.clone()).x;
    // In the middle of the whole bar, unless something else is there.
    let rect = screen
        .stage
        .bar()
        .at_most(if long <= free.width() { long } else { short.min(free.width()) }, f32::INFINITY);
    let shift = (free.right() - rect.right()).min(0.0) + (free.left() - rect.left()).max(0.0);
    let seal = screen.textures.texture(&art.seal);
    ui.inside(rect.translate(vec2(shift, 0.0))).across(rect.height(), |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        let place = ui.square(28.0);
        ui.picture(place, 0, seal);
        ui.text(large, name);
        if long <= free.width() {
            ui.text(small, aside);
        }
    });
}
