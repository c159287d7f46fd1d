//! The rules that a game is played by, in words, for the help and for an online table.

use bevy::prelude::*;
use teahouse_rules::junqi::{ColourRule, FlagRule, Rules};

use super::game::Junqi;
use crate::kit::prelude::*;
use crate::kit::ui::HelpValues;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |added: On<Insert, Session<Junqi>>,
         games: Query<&Session<Junqi>>,
         mut commands: Commands| {
            if let Ok(session) = games.get(added.entity) {
                let values = HelpValues(sentences(session.view().rules()).into());
                commands.entity(added.entity).try_insert(values);
            }
        },
    );
}

/// One sentence for each thing that house rules can change, under its name in the help.
pub(super) fn sentences(rules: Rules) -> [(&'static str, Phrase); 6] {
    let colours = match rules.colours {
        ColourRule::PreviousFlip => "junqi-colours-any-note",
        ColourRule::FirstFlip => "junqi-colours-first-note",
        _ => "junqi-colours-own-note",
    };
    let flag = match rules.flag {
        FlagRule::Engineer => "junqi-says-flag-engineer",
        FlagRule::LowestRank => "junqi-says-flag-lowest",
        _ => "junqi-says-flag-any",
    };
    let either = |is_on, on: &'static str, off| Phrase::from(if is_on { on } else { off });
    [
        ("colours", colours.into()),
        ("down", either(rules.attack_face_down, "junqi-says-attack-down", "junqi-says-only-up")),
        (
            "higher",
            either(rules.attack_higher_rank, "junqi-says-attack-higher", "junqi-says-no-higher"),
        ),
        (
            "mines",
            either(rules.any_piece_attacks_mines, "junqi-says-touch-mines", "junqi-says-no-mines"),
        ),
        ("flag", flag.into()),
        ("limit", phrase!("junqi-says-draw-limit", count = rules.draw_limit.plies())),
    ]
}
