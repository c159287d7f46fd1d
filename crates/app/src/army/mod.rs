//! What the two army games share: the pieces' names, the board's furniture, the way that pieces
//! move, the people at one screen, lessons and the computer's searches. Neither game imports
//! the other.

mod art;
mod furniture;
mod lesson;
mod marks;
mod motion;
mod move_list;
mod offers;
mod people;
mod pieces;
mod searches;
mod timer;

use bevy::prelude::*;

pub(crate) use art::{SharedArt, depth};
pub(crate) use furniture::spawn_way;
pub(crate) use lesson::{Lesson, LessonButton, Step};
pub(crate) use marks::MarkSpawner;
pub(crate) use motion::{Motion, MotionKind, travel_time};
pub(crate) use move_list::move_list;
pub(crate) use offers::{DRAW, RESIGN, answer_offer};
pub(crate) use people::{Names, person_name, running_score, with_wins};
pub(crate) use pieces::{fight_sound, full_name, in_sentence, short_name};
pub(crate) use searches::Searches;
pub(crate) use timer::{WARNING_MS, hurry, move_timers, seconds_to_warn_of};

use crate::kit::prelude::*;
use crate::kit::stage::{add_art, add_files};
use crate::kit::storage::add_settings;

/// Adds what is shared, unless the other game has.
pub(crate) fn ensure(app: &mut App) {
    if app.world().contains_resource::<Names>() {
        return;
    }
    add_files(app, teahouse_assets::ARMY);
    add_settings::<Names>(app);
    if crate::kit::draws(app) {
        add_art::<SharedArt>(app);
        let animate = motion::animate.run_if(any_with_component::<Motion>);
        app.add_systems(Update, animate.after(GameSystems::Present));
    }
}
