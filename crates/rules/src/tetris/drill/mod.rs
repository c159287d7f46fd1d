//! Drills: a set position and set pieces, with a goal that the rules check.

mod answer;
mod catalogue;
mod definition;
mod quiz;
mod show;

pub use definition::{Drill, DrillGoal};
pub use quiz::QuizError;
