//! The bar along the top of every screen but the launcher's.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::button::Button;
use super::prelude::*;
use crate::kit::dialog::Dialog;
use crate::kit::play::{Live, MainGame, MainGameCommands, Playhead, Registry, Remote};
use crate::kit::stage::{BAR_HEIGHT, KitArt};
use crate::kit::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, UiSystems::Bar, draw_game_bar);
}

pub(crate) struct TopBar {
    pub ui: Ui,
    rect: Rect,
}

impl TopBar {
    pub(crate) fn new(screen: &Screen, name: &str) -> Self {
        let (ui, rect) = (screen.ui(("bar", name)), screen.stage.area.with_max_y(BAR_HEIGHT));
        ui.painter().rect_filled(rect, 0, theme::BAR);
        ui.hairline(rect.with_min_y(rect.bottom() - 1.0), theme::LINE);
        Self { ui, rect }
    }

    /// The place of the `index`th tool from the right. The bars use the first three.
    pub(crate) fn slot(area: Rect, index: usize) -> Rect {
        let centre = area.right_top() + vec2(-36.0 - 48.0 * index as f32, BAR_HEIGHT / 2.0);
        Rect::from_center_size(centre, vec2(40.0, 40.0))
    }

    pub(crate) fn back(&mut self) -> bool {
        let rect = Rect::from_min_size(self.rect.min + vec2(12.0, 8.0), vec2(88.0, 40.0));
        Button::new("kit-back").icon(Icon::Back).quiet().show(&mut self.ui, rect)
    }

    pub(crate) fn tool(&mut self, index: usize, icon: Icon, label: &'static str) -> bool {
        Button::tool(icon, label).show(&mut self.ui, Self::slot(self.rect, index))
    }

    pub(crate) fn title(
        &self,
        seal: egui::TextureId,
        name: impl Into<Phrase>,
        aside: impl Into<Phrase>,
    ) {
        let (ui, name, aside) = (&self.ui, name.into(), aside.into());
        let width = |style, text: &Phrase| ui.line(style, text.clone(), f32::INFINITY).size().x;
        let (large, small) = (title(24.0), title(15.0).muted());
        let mut rest =
            self.rect.at_most(52.0 + width(large, &name) + width(small, &aside), BAR_HEIGHT);
        ui.picture(rest.cut_left(28.0, 12.0).at_most(28.0, 28.0), 0, seal);
        ui.write(rest.cut_left(width(large, &name), 12.0), Align::LEFT, large, name);
        ui.write(rest.translate(vec2(0.0, 3.0)), Align::LEFT, small, aside);
    }

    /// A replay's controls, in place of the title.
    fn playback(&mut self, playhead: &mut Playhead) {
        let mut room = self
            .rect
            .with_min_x(112.0)
            .with_max_x(Self::slot(self.rect, 3).left() - 8.0)
            .at_most(640.0, 36.0);
        let (at, length) = (playhead.at(), playhead.length());
        let time = format!("{} / {}", format::clock(at), format::clock(length));
        self.ui.write(room.cut_right(96.0, 0.0), Align::Center, body(14.0).muted(), time);
        if let Some(command) = playback_controls(&mut self.ui, room, playhead) {
            playhead.apply(command);
        }
    }
}

fn draw_game_bar(
    mut commands: Commands,
    mut screen: Screen,
    game: Single<(&MainGame, Has<Live>, Has<Remote>, Option<&mut Playhead>)>,
    (registry, art): (Res<Registry>, Res<KitArt>),
) {
    let (game, live, remote, playhead) = game.into_inner();
    let mut bar = TopBar::new(&screen, "game");
    if registry.find(game.card.id).is_some_and(|listing| listing.closable) && bar.back() {
        match remote {
            true => screen.dialogs.open(Dialog::LEAVE),
            false => commands.close_game(),
        }
    }
    let (icon, label, dialog) = match playhead {
        Some(mut playhead) => {
            bar.playback(&mut playhead);
            (Icon::List, "kit-menu", Dialog::PAUSE)
        }
        None => {
            bar.title(screen.textures.texture(&art.seal), game.card.title, game.card.subtitle);
            match live {
                true if remote => (Icon::List, "kit-menu", Dialog::PAUSE),
                true => (Icon::Pause, "kit-pause", Dialog::PAUSE),
                false => (Icon::Trophy, "kit-results", Dialog::RESULTS),
            }
        }
    };
    let tools = [
        (2, icon, label, dialog),
        (1, Icon::Help, "kit-help", Dialog::HELP),
        (0, Icon::Settings, "kit-settings", Dialog::SETTINGS),
    ];
    for (index, icon, label, dialog) in tools {
        if bar.tool(index, icon, label) {
            screen.dialogs.open(dialog);
        }
    }
}
