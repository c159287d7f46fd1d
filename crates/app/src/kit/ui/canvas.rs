//! Our egui layer: the order of drawing on it, and what its widgets share.

use crate::kit::active_theme::ActiveTheme;
use crate::kit::stage::Form;
use crate::kit::theme::Theme;
use std::sync::Arc;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Context, Id, LayerId, Order, Rect, Style, TextureId};

use crate::kit::Allowed;
use crate::kit::dialog::Dialog;
use crate::kit::text::{Language, Phrase};

/// The order of drawing, from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiSystems {
    Backdrop,
    /// What a game puts behind its board.
    Scenery,
    Board,
    Bar,
    /// What others add to the bar.
    Tools,
    Panels,
    Title,
    Drawer,
    Dialogs,
    Notices,
    Glyphs,
}

/// The systems of [`UiSystems::Dialogs`]. Bevy asks every run condition of a schedule in every
/// frame, and there are some fifty dialogs, so they have a schedule that runs only if one is open.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawDialogs;

/// Adds drawing systems, if this app draws. egui may run them twice in a frame.
pub(crate) fn add_panel<M>(
    app: &mut App,
    set: UiSystems,
    systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    if !crate::kit::draws(app) {
        return;
    }
    match set {
        UiSystems::Dialogs => app.add_systems(DrawDialogs, systems),
        _ => app.add_systems(EguiPrimaryContextPass, systems.in_set(set)),
    };
}

/// The context that we draw in.
#[derive(Resource, Default)]
pub(crate) struct Canvas {
    /// `None` while there is nothing to draw, or nothing to draw it with.
    pub(super) context: Option<Context>,
    /// The host has paused the game, so nothing takes input.
    pub(super) is_frozen: bool,
    pub(super) style: Arc<Style>,
    /// The theme and the form that the style was made for, and whether that is a phone's.
    pub(super) styled_for: Option<(ActiveTheme, Form, bool)>,
    pub(super) shown_dialog: Option<Dialog>,
}

/// What widgets share in one pass, kept in egui's memory so that they need only a `Ui`.
#[derive(Clone)]
pub(super) struct Shared {
    pub language: Language,
    pub theme: Arc<Theme>,
    pub allowed: Allowed,
    pub reduced_motion: bool,
    pub to_egui: TSTransform,
    pub icons: TextureId,
    /// The frame of the last key press, until the next click. While it is set, the focus ring shows.
    pub key_frame: Option<u64>,
    pub clicked: bool,
    pub tooltip: Option<(Rect, Phrase)>,
    /// What is still free of the top bar, and the title that is to go there.
    pub bar: Rect,
    pub title: Option<[Phrase; 2]>,
    /// For the stage's fields of these names.
    pub covers: Vec<Rect>,
    pub held_buttons: Vec<(Rect, usize)>,
    /// Where the name of each seat has been drawn.
    pub seats: [Option<Rect>; 8],
}

impl Shared {
    pub(super) fn with<R>(context: &Context, use_it: impl FnOnce(&mut Self) -> R) -> R {
        let blank = || Self {
            language: Language::English,
            icons: default(),
            key_frame: None,
            clicked: false,
            tooltip: None,
            theme: Arc::new(Theme::TEAHOUSE),
            allowed: Allowed::ALL,
            reduced_motion: false,
            to_egui: default(),
            bar: Rect::ZERO,
            title: None,
            covers: Vec::new(),
            held_buttons: Vec::new(),
            seats: default(),
        };
        context.data_mut(|data| use_it(data.get_temp_mut_or_insert_with(Id::NULL, blank)))
    }
}

pub(super) fn layer() -> LayerId {
    LayerId::new(Order::Background, Id::new("teahouse"))
}
