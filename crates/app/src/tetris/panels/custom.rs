//! The rules of a custom game, and the player's saved sets of them.

use teahouse_rules::tetris::{Custom, Goal, Gravity, OneTo, PieceOrder, Previews, StartLevel};

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::contest::order_name;
use crate::tetris::settings::{CustomSet, MOST_CUSTOM_SETS, Settings};

const LONGEST_NAME: usize = 16;

pub(super) fn draw(ui: &mut Ui, settings: &mut Settings, name: &mut String) {
    saved_sets(ui, settings, name);
    let rules = &mut settings.custom;
    goal(ui, &mut rules.goal);
    gravity(ui, rules);
    let mut previews = rules.previews.get();
    Setting::new("tetris-previews").step(ui, &mut previews, 0..=Previews::MAX, 1);
    rules.previews = Previews::clamped(previews);
    let orders = [PieceOrder::Bag7, PieceOrder::Bag14, PieceOrder::Random];
    Setting::new("tetris-randomiser").choose(
        ui,
        &mut rules.order,
        orders.map(|it| (it, order_name(it))),
    );
    Setting::new("tetris-hold").switch(ui, &mut rules.hold);
    Setting::new("tetris-invisible").switch(ui, &mut rules.invisible);
    ui.rule();
    save(ui, settings, name);
}

fn goal(ui: &mut Ui, goal: &mut Goal) {
    let [lines, seconds] = match *goal {
        Goal::Lines(_) => [*goal, Goal::Seconds(OneTo::clamped(120))],
        Goal::Seconds(_) => [Goal::Lines(OneTo::clamped(40)), *goal],
        _ => [Goal::Lines(OneTo::clamped(40)), Goal::Seconds(OneTo::clamped(120))],
    };
    let goals = [(Goal::Endless, "kit-none"), (lines, "tetris-lines"), (seconds, "kit-time")];
    Setting::new("tetris-goal").choose(ui, goal, goals);
    match goal {
        Goal::Lines(lines) => number(ui, "tetris-lines-to-clear", lines),
        Goal::Seconds(seconds) => number(ui, "tetris-seconds", seconds),
        _ => {}
    }
}

fn gravity(ui: &mut Ui, rules: &mut Custom) {
    let level = match rules.gravity {
        Gravity::Fixed(level) | Gravity::Rising(level) => level,
        _ => StartLevel::clamped(1),
    };
    let kinds = [
        (Gravity::Off, "kit-none"),
        (Gravity::Fixed(level), "tetris-gravity-fixed"),
        (Gravity::Rising(level), "tetris-gravity-rising"),
    ];
    Setting::new("tetris-gravity").choose(ui, &mut rules.gravity, kinds);
    if let Gravity::Fixed(level) | Gravity::Rising(level) = &mut rules.gravity {
        number(ui, "tetris-level", level);
        number(ui, "tetris-lock-delay", &mut rules.lock_delay_ms);
    }
}

fn number<const MOST: u32>(ui: &mut Ui, name: &'static str, value: &mut OneTo<MOST>) {
    let mut plain = value.get();
    Setting::slide_or_type(ui, name, &mut plain, 1..=MOST);
    *value = OneTo::clamped(plain);
}

fn saved_sets(ui: &mut Ui, settings: &mut Settings, name: &mut String) {
    let Settings { custom, custom_sets: sets, .. } = settings;
    if !sets.is_empty() {
        ui.text(caption(), ui.capitals("tetris-saved-sets"));
    }
    sets.retain(|set| {
        let row = ui.row(ui.target().max(40.0));
        let (rest, end) = row.split_left_right_at_x(row.right() - row.height());
        if Button::new(set.name.clone())
            .primary_if(set.rules == *custom)
            .at(ui, rest.with_max_x(rest.right() - 6.0))
        {
            (*custom, *name) = (set.rules, set.name.clone());
        }
        !Button::square(Icon::Bin, "tetris-delete-set").of(set.name.clone()).at(ui, end)
    });
}

/// Saving under a name that is in use replaces that set.
fn save(ui: &mut Ui, settings: &mut Settings, name: &mut String) {
    let Settings { custom, custom_sets: sets, .. } = settings;
    let entered = Field::new(name, ["tetris-set-name", "tetris-set-name"], LONGEST_NAME).show(ui);
    let (name, is_full) = (name.trim(), sets.len() >= MOST_CUSTOM_SETS);
    let known = sets.iter().position(|set| set.name == name);
    let can_save = !name.is_empty() && (known.is_some() || !is_full);
    if Button::new("tetris-save-set").icon(Icon::Plus).enabled(can_save).show(ui)
        || entered && can_save
    {
        match known {
            Some(index) => sets[index].rules = *custom,
            None => sets.push(CustomSet { name: name.to_owned(), rules: *custom }),
        }
    }
    if known.is_some_and(|index| sets[index].rules == *custom) {
        ui.paragraph(body(13.0).tone(Tone::Accent), "tetris-set-saved");
    }
    if is_full {
        ui.paragraph(body(13.0).muted(), phrase!("tetris-sets-full", most = MOST_CUSTOM_SETS));
    }
}
