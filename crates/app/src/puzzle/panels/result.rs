//! What stands beside a solved puzzle: its stars, its figures and what to play next.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::pictures::picture_tile;
use super::side::solution;
use super::stars::{self, COLUMN_AT, COLUMN_TAKES, Solved, landed};
use super::status::heading;
use crate::kit::play::MenuCommand;
use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;
use crate::puzzle::advice::Advice;
use crate::puzzle::dialogs::{DAILY, DETAILS};
use crate::puzzle::game::Puzzle;
use crate::puzzle::intent::Intent;
use crate::puzzle::layout::{Company, Grid, scaffold};
use crate::puzzle::picture::PictureRequest;
use crate::puzzle::records::{Bests, Statistics, Summary, size_name};
use crate::puzzle::settings::Settings;
use crate::puzzle::start::{Mode, Origin, Picture};
use crate::puzzle::thumbnails::Thumbnails;

/// How many pictures are shown, from the present one on.
const PICTURES: usize = 4;

enum Clicked {
    Intent(Intent),
    Menu(MenuCommand),
    Dialog(Dialog),
    Picture(Picture),
}

pub(super) fn draw(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(&Session<Puzzle>, &Advice, &Solved), With<MainGame>>,
    (records, settings, mut thumbnails): (Res<Records<Puzzle>>, Res<Settings>, ResMut<Thumbnails>),
    (time, preferences, wake): (Res<Time<Now>>, Res<Preferences>, Res<Wake>),
) {
    let (session, advice, solved) = *main;
    let Some(summary) = session.summary() else { return };
    let (statistics, is_portrait) = (&records.statistics, screen.stage.form() == Form::Portrait);
    let age = if preferences.reduced_motion { f32::MAX } else { solved.age(&time) };
    let all = settings.pictures();
    let first = summary
        .picture
        .map(|own| all.iter().position(|it| *it == own).unwrap_or(0) / PICTURES * PICTURES);
    let shown = first.into_iter().flat_map(|first| all.iter().cycle().skip(first).take(PICTURES));
    let shown =
        Vec::from_iter(shown.map(|&it| (it, thumbnails.get(it, &mut screen.textures, &wake))));

    let mut scaffold = scaffold(&screen.stage, Grid::new(summary.size), Company::Solo);
    let slid = EaseFunction::CubicOut.sample_clamped((age - COLUMN_AT) / COLUMN_TAKES);
    scaffold.column = scaffold.column.map(|it| it.translate(vec2((1.0 - slid) * 48.0, 0.0)));
    let mut clicked = Vec::new();
    scaffold.show(&mut screen, |ui, slot| {
        if !is_portrait && slot != Slot::Below {
            ui.set_opacity(slid);
        }
        match slot {
            Slot::Above => {
                ui.add_space(4.0);
                three_stars(ui, &summary, age, 22.0);
            }
            Slot::Below => {
                let name = summary
                    .picture
                    .map(|it| phrase!("kit-pair", first = it.name(), second = heading(session)));
                ui.write(
                    ui.max_rect(),
                    Align::Center,
                    title(18.0),
                    name.unwrap_or(heading(session)),
                );
            }
            Slot::Status if !is_portrait => card(ui, &summary, advice, statistics, Some(age)),
            Slot::Actions => {
                if is_portrait {
                    clicked.extend(main_buttons(ui, &summary));
                    card(ui, &summary, advice, statistics, None);
                }
                if advice.plan().is_some() {
                    clicked.extend(
                        ui.panel(|ui| solution(ui, advice, None, false)).map(Clicked::Intent),
                    );
                }
                if let Some(own) = summary.picture {
                    clicked.extend(ui.card(Margin::same(12), |ui| {
                        collection(ui, statistics, &summary, own, (&all, &shown))
                    }));
                }
                if !is_portrait {
                    clicked.extend(main_buttons(ui, &summary));
                }
            }
            Slot::Details => clicked.extend(other_buttons(ui)),
            Slot::Status | Slot::Aside => {}
        }
    });
    match clicked.pop() {
        Some(Clicked::Intent(intent)) => commands.trigger(intent),
        Some(Clicked::Menu(command)) => commands.trigger(command),
        Some(Clicked::Dialog(dialog)) => screen.dialogs.open(dialog),
        Some(Clicked::Picture(picture)) => commands.trigger(PictureRequest::Picture(picture)),
        None => {}
    }
}

fn three_stars(ui: &mut Ui, summary: &Summary, age: f32, radius: f32) {
    let most = summary
        .most_moves()
        .map_or("…".to_owned().into(), |count| phrase!("puzzle-star-moves", count = count));
    let (row, labels) = (
        ui.row(2.0 * radius + 34.0),
        ["puzzle-star-finished".into(), "puzzle-star-alone".into(), most],
    );
    for (index, (label, earned)) in labels.into_iter().zip(summary.stars()).enumerate() {
        let (star, words) = row.column(index, 3, 2.0).split_top_bottom_at_y(row.bottom() - 22.0);
        let radius = if index == 1 { radius * 1.15 } else { radius };
        stars::paint(
            ui,
            star.center() + vec2(0.0, 2.0),
            radius,
            if earned { landed(index, age) } else { 0.0 },
        );
        ui.write(words, Align::Center, if earned { bold(13.0) } else { body(13.0).muted() }, label);
    }
}

/// With `age`, it has the heading and the stars too.
fn card(
    ui: &mut Ui,
    summary: &Summary,
    advice: &Advice,
    statistics: &Statistics,
    age: Option<f32>,
) {
    ui.paper_card(Margin::symmetric(16, 12), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(age) = age {
            ui.vertical_centered(|ui| ui.text(title(28.0), "puzzle-solved"));
            three_stars(ui, summary, age, 27.0);
            ui.rule();
        }
        // The moves of a solution that played by itself took no time.
        let is_timed = advice.plan().is_none();
        if summary.mode == Mode::FewestMoves {
            let best =
                format::or_dash(statistics.fewest_moves.get(&summary.size).map(usize::to_string));
            ui.figures(
                bold(38.0),
                vec![("puzzle-moves", summary.moves.into()), ("puzzle-best", best.into())],
            );
            ui.rule();
        } else if is_timed {
            ui.across_from_right(66.0, |ui| {
                stamp(ui, summary, statistics.bests.get(&summary.size));
                ui.vertical(|ui| {
                    ui.figures(bold(38.0), vec![("kit-time", format::stopwatch(summary.ms).into())])
                });
            });
            ui.rule();
        }
        let is_proven = advice.best_solution.as_ref().is_none_or(|it| it.proven);
        let shortest = summary.shortest.map_or("…".to_owned().into(), Phrase::from);
        let mut figures = vec![
            match summary.mode {
                Mode::FewestMoves => ("kit-time", format::clock(summary.ms).into()),
                _ => ("puzzle-moves", summary.moves.into()),
            },
            (if is_proven { "puzzle-par-shortest" } else { "puzzle-par-best" }, shortest),
        ];
        figures.extend(
            is_timed.then(|| ("puzzle-pace", format!("{:.2}", summary.tiles_per_second()).into())),
        );
        ui.figures(bold(24.0), figures);
        let note = match summary.most_moves().and_then(|most| summary.moves.checked_sub(most)) {
            _ if summary.assisted => "puzzle-star-help-note".into(),
            Some(count @ 1..) => phrase!("puzzle-star-moves-note", count = count),
            _ if summary.counts() || summary.origin == Origin::Daily && !summary.retry => return,
            _ if summary.origin == Origin::Daily => "puzzle-daily-again".into(),
            _ => "puzzle-no-record".into(),
        };
        ui.paragraph(body(13.0).muted(), note);
    });
}

/// A red stamp for a new best time, with its lead, or else the time to beat.
fn stamp(ui: &mut Ui, summary: &Summary, bests: Option<&Bests>) {
    let Some(bests) = bests.filter(|_| summary.counts() && summary.mode == Mode::Casual) else {
        return;
    };
    let (rect, colours) = (ui.allocate_space(vec2(92.0, 48.0)).1, ui.colours());
    let is_best = summary.ms <= bests.time;
    let lead = bests
        .runner_up
        .filter(|_| is_best)
        .map(|it| format!("−{}", format::ratio(it.saturating_sub(summary.ms) as f64, 1000.0)));
    let (ink, words) = if is_best {
        (colours.on_accent, "puzzle-new-best")
    } else {
        (colours.muted, "puzzle-best")
    };
    if is_best {
        ui.painter().rect_filled(rect, 6, colours.red);
        ui.outline(rect.shrink(3.0), 4, 1.0, ink);
    }
    let inside = rect.shrink(5.0);
    ui.write(inside.line(0, 2, 0.0), Align::Center, bold(13.0).tint(ink), words);
    ui.write(
        inside.line(1, 2, 0.0),
        Align::Center,
        bold(14.0).tint(ink),
        lead.unwrap_or(format::stopwatch(bests.time)),
    );
}

fn collection(
    ui: &mut Ui,
    statistics: &Statistics,
    summary: &Summary,
    own: Picture,
    (all, shown): (&[Picture], &[(Picture, Option<(egui::TextureId, Vec2)>)]),
) -> Option<Clicked> {
    let earned: usize = all.iter().map(|it| statistics.collected(*it, summary.size).stars).sum();
    let count = phrase!("puzzle-stars-of", count = earned, all = 3 * all.len());
    ui.pair(
        (caption(), ui.capitals(phrase!("puzzle-your-pictures", size = size_name(summary.size)))),
        (bold(13.0).gold(), count),
    );
    let row = ui.row((ui.available_width() / PICTURES as f32).min(80.0) + 16.0);
    let pressed = shown.iter().enumerate().filter(|&(index, &(picture, thumbnail))| {
        let stars = statistics.collected(picture, summary.size).stars;
        picture_tile(
            ui,
            row.column(index, PICTURES, 6.0),
            picture,
            thumbnail,
            stars,
            picture == own,
        )
    });
    pressed.last().map(|(_, it)| Clicked::Picture(it.0))
}

fn main_buttons(ui: &mut Ui, summary: &Summary) -> Option<Clicked> {
    let may_go_on = ui.allowed().other_games && ui.allowed().restart;
    let again = Button::new(if summary.picture.is_some() { "puzzle-again" } else { "kit-again" })
        .icon(Icon::Shuffle)
        .enabled(may_go_on);
    let first = match summary.picture {
        _ if summary.origin == Origin::Daily => {
            Some((Button::new("puzzle-share").icon(Icon::Calendar), Clicked::Dialog(DAILY)))
        }
        Some(_) => Some((
            Button::new("puzzle-next-picture").icon(Icon::Arrow).enabled(may_go_on),
            Clicked::Intent(Intent::Next),
        )),
        None => None,
    };
    let again = (again.primary_if(first.is_none()), Clicked::Intent(Intent::Shuffle));
    Button::bar(ui, first.map(|(it, clicked)| (it.primary(), clicked)).into_iter().chain([again]))
}

fn other_buttons(ui: &mut Ui) -> Option<Clicked> {
    let buttons = [
        (Button::new("kit-replay").icon(Icon::Play), Clicked::Menu(MenuCommand::Replay)),
        (
            Button::new("puzzle-retry-short").icon(Icon::Restart).enabled(ui.allowed().restart),
            Clicked::Intent(Intent::Retry),
        ),
        (Button::new(DETAILS.0).icon(Icon::List), Clicked::Dialog(DETAILS)),
        (Button::new("kit-export").icon(Icon::Export), Clicked::Menu(MenuCommand::Export)),
    ];
    Button::bar(ui, buttons.map(|(it, clicked)| (it.stacked(), clicked)))
}
