//! The dialog for a new game: the modes' cards, and the chosen one's options and best games.

use bevy::prelude::*;
use bevy_egui::egui::{EventFilter, Key, Rect, vec2};

use super::pieces::Blocks;
use super::{cards, options, records};
use crate::kit::play::{GameFiles, Saves};
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::tetris::contest::Contest;
use crate::tetris::dialogs::{QUIZ, SETTINGS, SETUP};
use crate::tetris::drills;
use crate::tetris::game::Tetris;
use crate::tetris::records::Statistics;
use crate::tetris::settings::Settings;
use crate::tetris::start::Kind;
use crate::tetris::view::Art;

const GAP: f32 = 14.0;
const SIDE: f32 = 320.0;

enum Pressed {
    Open(Opening<Tetris>),
    Dialog(Dialog),
    ShowDrill,
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    mut settings: ResMut<Settings>,
    (saves, all, art): (Res<Saves<Tetris>>, Res<Records<Tetris>>, Res<Art>),
    (mut files, mut set_name): (ResMut<GameFiles>, Local<String>),
) {
    let (blocks, statistics) = (Blocks::new(&mut screen, &art, false), &all.statistics);
    let (is_portrait, height) =
        (screen.stage.form() == Form::Portrait, screen.tallest_dialog().min(740.0));
    let saved = saves.latest(Some(settings.mode.name()));
    let mut about = |ui: &mut Ui, settings: &mut Settings| {
        ui.paragraph(body(14.0).muted(), settings.mode.words()[2]);
        options::draw(ui, settings, statistics, &mut set_name);
        let contest = Contest::of(&settings.rules_mode(settings.mode));
        // On a phone they would push the other cards out of sight.
        if !is_portrait && statistics.best(contest).is_some() {
            ui.rule();
            records::best_games(ui, statistics, contest, 3, &mut files);
        }
    };
    // The buttons have the same place for every mode, so that they do not jump under the pointer.
    let pressed = screen.dialog(SETUP, 1240.0, |ui| {
        let (room, button) = (ui.row(height), ui.target().max(44.0) + 8.0);
        let mut ui = ui.inside(room);
        let side = if is_portrait { room } else { room.with_min_x(room.right() - SIDE) };
        let (upper, foot) = side.split_top_bottom_at_y(side.bottom() - 2.0 * button);
        let upper = upper.with_max_y(upper.bottom() - 8.0);
        let starts = if is_portrait {
            grid(&mut ui, upper, &mut settings, statistics, blocks, &mut about)
        } else {
            ui.scrolling(upper, "options", false, |ui| {
                ui.text(title(28.0), settings.mode.name());
                about(ui, &mut settings);
            });
            grid(
                &mut ui,
                room.with_max_x(side.left() - 24.0),
                &mut settings,
                statistics,
                blocks,
                &mut |_, _| {},
            )
        };
        buttons(&mut ui.inside(foot), settings.mode, saved)
            .or(starts.then_some(Pressed::Open(Opening::Deal)))
    });
    match pressed {
        Some(Pressed::Open(opening)) => commands.open_game::<Tetris>(opening),
        Some(Pressed::Dialog(dialog)) => screen.dialogs.open(dialog),
        Some(Pressed::ShowDrill) => {
            commands.queue(drills::show(drills::named(&settings.drill).clone()))
        }
        None => {}
    }
}

fn buttons(ui: &mut Ui, kind: Kind, saved: Option<usize>) -> Option<Pressed> {
    ui.spacing_mut().item_spacing.y = 8.0;
    let mut first =
        vec![(Button::new("kit-start").icon(Icon::Play).primary(), Pressed::Open(Opening::Deal))];
    first.extend(
        saved.map(|it| (Button::new("kit-continue"), Pressed::Open(Opening::Continue(it)))),
    );
    let second = match kind {
        Kind::Drills => vec![
            (
                Button::new("tetris-show-me").icon(Icon::Eye).enabled(ui.allowed().hints),
                Pressed::ShowDrill,
            ),
            (Button::new(QUIZ.0).icon(Icon::Paste), Pressed::Dialog(QUIZ)),
        ],
        _ => vec![(
            Button::new("tetris-controls-short").icon(Icon::Sliders),
            Pressed::Dialog(SETTINGS),
        )],
    };
    Button::bar(ui, first).or(Button::bar(ui, second))
}

/// Says whether the player wants to start. `under_chosen` draws under the row of the chosen card.
fn grid(
    ui: &mut Ui,
    room: Rect,
    settings: &mut Settings,
    statistics: &Statistics,
    blocks: Blocks,
    under_chosen: &mut dyn FnMut(&mut Ui, &mut Settings),
) -> bool {
    let across = ((room.width() / 170.0) as usize).clamp(2, 4);
    // Versus is two cards wide, except in three columns, where it would not fit its row.
    let wide = usize::from(across != 3);
    let slots = Vec::from_iter(
        Kind::ALL.into_iter().flat_map(|it| vec![it; 1 + wide * usize::from(it == Kind::Versus)]),
    );
    let words = cards::WORDS + 3.0 * ui.theme().text_growth;
    let height = ((room.height() - 3.0 * GAP - 8.0) / 3.0).clamp(words + 88.0, words + 140.0);
    let (before, mut chosen, mut starts) = (settings.mode, settings.mode, false);
    ui.scrolling(room, "cards", false, |ui| {
        ui.add_space(5.0);
        for kinds in slots.chunks(across) {
            let row = ui.row(height).shrink2(vec2(5.0, 0.0));
            ui.add_space(GAP - ui.spacing().item_spacing.y);
            for (column, &kind) in
                kinds.iter().enumerate().filter(|&(at, it)| at == 0 || kinds[at - 1] != *it)
            {
                let last = kinds.iter().rposition(|it| *it == kind).unwrap_or(column);
                let rect = row.column(column, across, GAP).union(row.column(last, across, GAP));
                let card = cards::draw(ui, rect, kind, (settings, statistics), blocks);
                if card.clicked() {
                    starts = kind == before
                        && (card.double_clicked()
                            || !card.clicked_by(egui::PointerButton::Primary));
                    chosen = kind;
                }
                if kind == before {
                    chosen = follow_arrows(ui, &card, &slots, across, kind).unwrap_or(chosen);
                }
            }
            if kinds.contains(&before) {
                under_chosen(ui, settings);
            }
        }
    });
    if chosen != before {
        settings.mode = chosen;
        ui.ctx().request_repaint();
    }
    starts
}

/// The chosen card takes the keyboard when nothing has it. Gives the card that an arrow leads to.
fn follow_arrows(
    ui: &Ui,
    card: &egui::Response,
    slots: &[Kind],
    across: usize,
    kind: Kind,
) -> Option<Kind> {
    if ui.memory(|memory| memory.focused().is_none()) {
        card.request_focus();
    }
    // A card that has just been chosen comes into view. On a phone its options are under it.
    let (id, now) =
        (egui::Id::new("tetris card in view"), (kind as usize, ui.ctx().cumulative_pass_nr()));
    let before = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<(usize, u64)>(id), now));
    if before.0 != now.0 || before.1 + 1 != now.1 {
        card.request_focus();
        // egui lets it keep the arrows only from its second frame with the focus.
        ui.ctx().request_repaint();
        ui.scroll_to_rect(card.rect.expand(6.0), ui.is_for_fingers().then_some(Align::TOP));
    }
    if !ui.memory(|memory| memory.has_focus(card.id)) {
        return None;
    }
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(card.id, filter));
    let (first, last) =
        (slots.iter().position(|it| *it == kind)?, slots.iter().rposition(|it| *it == kind)?);
    let ways = [
        (Key::ArrowLeft, first.checked_sub(1)),
        (Key::ArrowRight, Some(last + 1)),
        (Key::ArrowUp, first.checked_sub(across)),
        (Key::ArrowDown, Some((first + across).min(slots.len() - 1))),
    ];
    let (_, to) = ways.into_iter().find(|(key, _)| ui.input(|input| input.key_pressed(*key)))?;
    slots.get(to?).copied()
}
