//! Which theme is in use: the player's high contrast, a game's own, or the host's.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::preferences::Preferences;
use super::theme::Theme;
use super::{KitSystems, Options};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Preferences>.or_else(resource_changed::<Options>);
    app.insert_resource(ActiveTheme(Arc::new(Theme::TEAHOUSE)))
        .add_systems(Update, choose_theme.run_if(changed).in_set(KitSystems::Clock));
}

/// The theme of the panels, and of every board that has none of its own.
#[derive(Resource, Clone, PartialEq, Deref)]
pub(crate) struct ActiveTheme(pub Arc<Theme>);

#[derive(SystemParam)]
pub(crate) struct Themes<'w, 's> {
    active: Res<'w, ActiveTheme>,
    own: Query<'w, 's, &'static Theme>,
    preferences: Res<'w, Preferences>,
}

impl Themes<'_, '_> {
    pub(crate) fn of(&self, game: Entity) -> &Theme {
        let own = self.own.get(game).ok().filter(|_| !self.preferences.high_contrast);
        own.unwrap_or(&self.active)
    }
}

fn choose_theme(
    (preferences, options): (Res<Preferences>, Res<Options>),
    mut active: ResMut<ActiveTheme>,
) {
    let theme =
        if preferences.high_contrast { Theme::HIGH_CONTRAST } else { options.theme.clone() };
    let text_growth = 2.0 * f32::from(preferences.text_size as u8);
    active.set_if_neq(ActiveTheme(Arc::new(Theme { text_growth, ..theme })));
}
