//! The dialog that shows a game's costliest placements beside the bot's.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use teahouse_rules::tetris::{self as rules, Cell};

use super::pieces::Blocks;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::coach::{Coach, Lesson};
use crate::tetris::dialogs::REVIEW;
use crate::tetris::practice::practise;
use crate::tetris::review::Review;
use crate::tetris::searches::Mistake;
use crate::tetris::settings::Settings;
use crate::tetris::view::Art;

/// From this cost on, the bot thinks that the placement loses the game.
const FATAL: f32 = 50.0;

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    mut review: Single<&mut Review, With<MainGame>>,
    (art, settings): (Res<Art>, Res<Settings>),
) {
    let blocks = Blocks::new(&mut screen, &art, settings.patterns);
    let (Review { search, mistakes, shown }, height) =
        (&mut **review, (screen.tallest_dialog() - 210.0).clamp(140.0, 380.0));
    screen.dialog(REVIEW, 520.0, |ui| {
        let Some(mistakes) = mistakes else {
            ui.paragraph(body(15.0).muted(), "tetris-reviewing");
            return ui.progress(search.as_ref().map_or(0.0, Job::progress));
        };
        if mistakes.is_empty() {
            return ui.paragraph(body(15.0), "tetris-no-mistakes");
        }
        let numbers =
            mistakes.iter().enumerate().map(|(index, it)| (index, format!("#{}", it.number)));
        Choices::new(numbers).show(ui, shown);
        let mistake = &mistakes[*shown];
        let words = match mistake.cost {
            FATAL.. => phrase!("tetris-mistake-fatal", number = mistake.number),
            _ => phrase!("tetris-mistake", number = mistake.number),
        };
        ui.paragraph(body(14.0), words);
        both_fields(ui, mistake, height, blocks);
        if Button::new("tetris-practise-here")
            .primary()
            .first_focus()
            .enabled(ui.allowed().other_games)
            .show(ui)
        {
            commands.queue(practise(mistake.setup.clone()));
            commands.queue(|world: &mut World| {
                let mut coaches = world.query_filtered::<&mut Coach, With<MainGame>>();
                coaches.iter_mut(world).for_each(|mut coach| coach.toggle(Lesson::Placement));
            });
        }
    });
}

fn both_fields(ui: &mut Ui, mistake: &Mistake, height: f32, blocks: Blocks) {
    let field = &mistake.setup.field;
    let is_used = |y: &i32| (0..rules::Field::WIDTH).any(|x| field.cell(x, *y) != Cell::Empty);
    let highest = mistake
        .placements
        .iter()
        .flat_map(|it| it.1)
        .map(|cell| cell.1)
        .chain((0..24).filter(is_used));
    let rows = (highest.max().unwrap_or(0) + 2).max(10) as f32;
    let bots = if mistake.bot_holds { "tetris-bots-with-hold" } else { "tetris-bots-placement" };
    let (heads, wells) = (ui.row(22.0), ui.row(height));
    for (index, (name, tone)) in
        [("tetris-your-placement", Tone::Red), (bots, Tone::Accent)].into_iter().enumerate()
    {
        ui.write(heads.column(index, 2, 12.0), Align::Center, bold(14.0).tone(tone), name);
        let well = Stage::fit(
            wells.column(index, 2, 12.0).shrink(3.0),
            Vec2::new(rules::Field::WIDTH as f32, rows),
        );
        let well = well.translate(vec2(0.0, wells.top() + 3.0 - well.top()));
        ui.well(well.expand2(vec2(3.0, 3.0)));
        for block in blocks.field(ui, well, field, Some(mistake.placements[index])) {
            ui.outline(block, 2, 2.0, Color32::WHITE);
        }
    }
}
