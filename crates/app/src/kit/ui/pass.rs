//! One egui pass: making our layer ready, and what we learn from it.

use std::mem::take;

use bevy::prelude::*;
use bevy::sprite_render::SpriteSystems;
use bevy_egui::egui::{self, Context, Order};
use bevy_egui::{
    EguiContext, EguiContexts, EguiGlobalSettings, EguiInput, EguiManagedTextures, EguiPlugin,
    EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};

use super::canvas::{Canvas, DrawDialogs, Shared, UiSystems, layer};
use super::screen::{Textures, UiTextures};
use super::style::egui_style;
use super::{fonts, lines};
use crate::kit::Options;
use crate::kit::active_theme::ActiveTheme;
use crate::kit::clock::Now;
use crate::kit::dialog::Dialogs;
use crate::kit::input::Focus;
use crate::kit::page::Shown;
use crate::kit::preferences::{ActiveLanguage, Preferences};
use crate::kit::sound::Sound;
use crate::kit::stage::{GameCamera, KitArt, Loading, Stage};
use crate::kit::text::Language;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<EguiPlugin>() {
        // We have few textures, and with this on, bevy_egui logs a line on many graphics cards.
        #[allow(clippy::needless_update, reason = "a host's features may add fields")]
        app.add_plugins(EguiPlugin { bindless_mode_array_size: None, ..default() });
        // The host has no use for egui, so none of its cameras is given a context.
        app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    }
    use UiSystems::*;
    let drawing =
        (Backdrop, Scenery, Board, Bar, Tools, Panels, Title, Drawer, Dialogs, Notices, Glyphs);
    app.init_resource::<Canvas>()
        .init_resource::<Textures>()
        .configure_sets(EguiPrimaryContextPass, drawing.chain().run_if(is_open))
        .add_systems(EguiPrimaryContextPass, (begin_pass.before(Backdrop), end_pass.after(Glyphs)))
        .add_systems(EguiPrimaryContextPass, draw_dialogs.run_if(has_dialog).in_set(Dialogs))
        .add_systems(EguiPrimaryContextPass, show_failure.run_if(in_state(Loading::Failed)))
        // A button may despawn a board. Bevy panics if it has just queued slices for its frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::EndPass.before(SpriteSystems::ComputeSlices))
        .add_systems(PostUpdate, flush_glyph_atlas.after(EguiPostUpdateSet::PostProcessOutput))
        .add_systems(
            PreUpdate,
            (drop_idle_events, give_the_time)
                .run_if(is_open)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(OnEnter(Loading::Idle), |mut textures: ResMut<Textures>| *textures = default())
        .add_systems(First, (close_with_game, allow_slow_clicks));
}

fn is_open(canvas: Res<Canvas>) -> bool {
    canvas.context.is_some()
}

fn has_dialog(dialogs: Res<Dialogs>) -> bool {
    dialogs.any()
}

fn draw_dialogs(world: &mut World) {
    world.run_schedule(DrawDialogs);
}

/// No pass runs once our own camera has gone, so the last one cannot tidy up.
fn close_with_game(shown: Shown, mut canvas: ResMut<Canvas>, mut focus: ResMut<Focus>) {
    if !shown.any() && canvas.context.take().is_some() && *focus != Focus::Host {
        *focus = Focus::None;
    }
}

fn begin_pass(
    mut contexts: ParamSet<(EguiContexts, UiTextures)>,
    mut canvas: ResMut<Canvas>,
    shown: Shown,
    (stage, language, dialogs): (Res<Stage>, Res<ActiveLanguage>, Res<Dialogs>),
    (theme, preferences, options): (Res<ActiveTheme>, Res<Preferences>, Res<Options>),
    art: Option<Res<KitArt>>,
    loading: Res<State<Loading>>,
) {
    canvas.context = None;
    canvas.is_frozen = options.paused && shown.has_game();
    let wanted = shown.any() && *loading.get() == Loading::Ready;
    let (Some(art), true) = (art, wanted) else { return };
    let Ok(context) = contexts.p0().ctx_mut().cloned() else { return };
    if !fonts::are_added(&context) {
        fonts::add(&context);
        return context.request_repaint();
    }
    let icons = contexts.p1().texture(&art.icons);
    let last_was_key = context.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            egui::Event::Key { pressed: true, .. } => Some(true),
            egui::Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    let frame = context.cumulative_frame_nr();
    Shared::with(&context, |shared| {
        (shared.language, shared.icons, shared.tooltip) = (**language, icons, None);
        if let Some(is_key) = last_was_key {
            shared.key_frame = is_key.then_some(frame);
        }
        (shared.theme, shared.to_egui) = (theme.0.clone(), stage.to_egui);
        (shared.reduced_motion, shared.allowed) = (preferences.reduced_motion, options.allowed);
    });
    let wanted = Some((theme.clone(), stage.form(), stage.is_phone()));
    if canvas.styled_for != wanted {
        (canvas.style, canvas.styled_for) = (egui_style(&theme, &stage).into(), wanted);
    }
    lines::begin_pass(&context, **language);
    // A dialog that the player opens takes the focus. One that opens by itself does not.
    let is_new = std::mem::replace(&mut canvas.shown_dialog, dialogs.top()) != dialogs.top();
    if is_new && dialogs.any() && !dialogs.is_unasked() {
        context.memory_mut(|memory| memory.stop_text_input());
    }
    // The area tells egui, and the host, that the pointer is over us.
    egui::Area::new(layer().id)
        .order(layer().order)
        .fixed_pos(stage.area.min)
        .constrain(false)
        .sense(egui::Sense::hover())
        .show(&context, |ui| ui.allocate_space(stage.whole.size()));
    context.set_transform_layer(layer(), stage.to_egui);
    canvas.context = Some(context);
}

pub(super) fn end_pass(
    mut contexts: EguiContexts,
    canvas: Res<Canvas>,
    (mut stage, mut focus): (ResMut<Stage>, ResMut<Focus>),
    dialogs: Res<Dialogs>,
    mut sounds: MessageWriter<Sound>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    if canvas.context.is_some() && Shared::with(context, |it| take(&mut it.clicked)) {
        sounds.write(Sound::CLICK);
        context.request_repaint();
    }
    if canvas.context.is_some() && canvas.shown_dialog != dialogs.top() {
        context.request_repaint();
    }
    if stage.zoom != context.zoom_factor() {
        stage.zoom = context.zoom_factor();
        context.request_repaint();
    }
    focus.set_if_neq(focus_of(context));
    stage.covers = context.memory(|memory| {
        let above = memory.areas().visible_layer_ids().into_iter();
        let above = above.filter(|it| it.order > Order::Background);
        above.filter_map(|it| memory.area_rect(it.id)).collect()
    });
    let (covers, buttons) =
        Shared::with(context, |it| (take(&mut it.covers), take(&mut it.held_buttons)));
    let to_egui = stage.to_egui;
    stage.covers.extend(covers.into_iter().map(|cover| to_egui * cover));
    stage.held_buttons = buttons;
}

/// egui leaves the focus on a widget for a pass after it has gone, which would cost a game its first
/// key. A host may draw later in this pass, so only our own widgets can be known to have gone.
fn focus_of(context: &Context) -> Focus {
    let Some(id) = context.memory(|memory| memory.focused()) else { return Focus::None };
    let [now, before] = context.viewport(|it| {
        [&it.this_pass, &it.prev_pass].map(|pass| pass.widgets.get(id).map(|it| it.layer_id))
    });
    if now.or(before) != Some(layer()) {
        Focus::Host
    } else if now.is_none() {
        Focus::None
    } else if egui::TextEdit::load_state(context, id).is_some() {
        Focus::TextField
    } else {
        Focus::Button
    }
}

/// egui may draw new glyphs after Bevy has sent the frame's asset events. Their text would have
/// gaps until the next frame, which at rest may be a long time.
fn flush_glyph_atlas(
    atlases: Res<EguiManagedTextures>,
    mut events: MessageWriter<AssetEvent<Image>>,
) {
    if atlases.is_changed() {
        events.write_batch(atlases.values().map(|it| AssetEvent::Modified { id: it.handle.id() }));
    }
}

/// With no fonts of ours, this is egui's plain text, and English.
fn show_failure(
    mut contexts: EguiContexts,
    shown: Shown,
    (stage, theme): (Res<Stage>, Res<ActiveTheme>),
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    if shown.any() {
        let (painter, area) = (context.layer_painter(layer()), stage.to_egui * stage.area);
        let text = Language::English.say(&"kit-assets-failed".into());
        let font = egui::FontId::proportional(18.0);
        painter.rect_filled(area, 0, theme.dark.fill);
        painter.text(area.center(), egui::Align2::CENTER_CENTER, text, font, theme.dark.text);
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event with another
/// frame, so the program would never sleep.
fn drop_idle_events(egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>) {
    let (mut context, mut input) = egui.into_inner();
    let unchanged = egui::Event::ModifiersChanged(context.get_mut().input(|it| it.modifiers));
    if input.events == [unchanged] {
        input.events.clear();
    }
}

/// bevy_egui gives the time of the last frame. A press after a rest would seem to have been held
/// for all of it, and so be no click.
fn give_the_time(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    time: Res<Time<Now>>,
) {
    input.time = Some(time.elapsed_secs_f64());
}

/// None of our widgets has a use for a long press, so a slow finger or a slow frame still clicks.
fn allow_slow_clicks(mut contexts: Query<&mut EguiContext, Added<GameCamera>>) {
    for mut context in &mut contexts {
        context.get_mut().options_mut(|it| it.input_options.max_click_duration = f64::INFINITY);
    }
}
