//! The cards of the modes, each with a picture and the player's best.

use bevy_egui::egui::{Rect, Response, vec2};
use teahouse_rules::tetris::{Cell, Drill, Queue};

use super::pieces::Blocks;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::*;
use crate::tetris::contest::Contest;
use crate::tetris::records::Statistics;
use crate::tetris::settings::Settings;
use crate::tetris::start::Kind;

/// The height of the words under a card's picture.
pub(super) const WORDS: f32 = 86.0;

/// A picture in blocks. Capitals are pieces, small letters their outlines, and X is grey.
struct Scene {
    sky: [u32; 2],
    rows: &'static str,
    /// With its place, as parts of the picture's width and height.
    emblem: (Icon, f32, f32),
}

fn scene(kind: Kind) -> Scene {
    let (sky, rows, emblem) = match kind {
        Kind::Marathon => (
            [0x3A5878, 0x21344A],
            "....TTT...../.....T....../........OOL./....SSZZOOLT/..JSSJJZZLLT/IIJJJJIIIITT",
            (Icon::Flag, 0.8, 0.24),
        ),
        Kind::Sprint => (
            [0x226A70, 0x123C42],
            "iii.IIII..../............/.....L....../llLLL......./............/.iii.IIII.../............",
            (Icon::Timer, 0.84, 0.48),
        ),
        Kind::Ultra => (
            [0x76561F, 0x3E2A10],
            "..........T./.........TTT/............/.SS........./SS.......OO./.........OO.",
            (Icon::Star, 0.5, 0.5),
        ),
        Kind::Dig => (
            [0x5E3E28, 0x33200F],
            "......I...../......I...../......I...../......I...../XXXXXX.XXXXX/XXX.XXXXXXXX/XXXXXXXX.XXX",
            (Icon::Drop, 0.2, 0.26),
        ),
        Kind::Survival => (
            [0x4A2022, 0x8A3A30],
            ".OO......J../.OO.ZZ...JJJ/IIIILZZ.SSLL/XXXXXXX.XXXX/XX.XXXXXXXXX",
            (Icon::Up, 0.6, 0.22),
        ),
        Kind::Relaxed => (
            [0x3E8066, 0x235040],
            ".SS......OO./SS.......OO./............/............/..........L./JJ......LLL.",
            (Icon::Cup, 0.5, 0.5),
        ),
        Kind::Classic => (
            [0x3C4A22, 0x1E2710],
            "....XX....../.....XX...../............/X.........../XX.XX....X.X/XXXXXX.XXXXX",
            (Icon::Gamepad, 0.8, 0.26),
        ),
        Kind::Drills => (
            [0x533C78, 0x2E2148],
            "......T...../......TT..../......T...../............/XXXXX......./XXXXtttXXXXX/XXXXXtXXXXXX",
            (Icon::Clockwise, 0.8, 0.3),
        ),
        Kind::Versus => (
            [0x2E3258, 0x6A2C26],
            "...TTT............L...ZZ./....T............LLLOOZZT/................IIIIOOSTT/J...............XXXX.XXXX/JJJ..OOSS.......XXXX.XXXX/IIII.OOZSS......XX.XXXXXX",
            (Icon::Swap, 0.5, 0.5),
        ),
        Kind::Practice => (
            [0x245286, 0x16335A],
            "....ss....../L..ss.OO..../L..j..OO..../LL.jjj....../IIII........",
            (Icon::Edit, 0.78, 0.34),
        ),
        Kind::Custom => (
            [0x44584F, 0x25332E],
            "iiiiiI....../............/llL........./............/ttttttT...../............",
            (Icon::Sliders, 0.8, 0.48),
        ),
    };
    Scene { sky, rows, emblem }
}

fn picture(ui: &mut Ui, rect: Rect, kind: Kind, blocks: Blocks) {
    let Scene { sky, rows, emblem: (icon, across, down) } = scene(kind);
    let [top, bottom] = sky.map(u32::to_be_bytes).map(|[_, r, g, b]| Color32::from_rgb(r, g, b));
    ui.plate(rect, 8, top, bottom);
    let columns = rows.find('/').unwrap_or(1) as f32;
    let side = ((rect.width() - 8.0) / columns).min((rect.height() - 8.0) / 7.0);
    let corner = rect.center_bottom() - vec2(side * columns / 2.0, 4.0);
    for (y, row) in rows.rsplit('/').enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let block = Rect::from_min_size(
                corner + vec2(x as f32, -1.0 - y as f32) * side,
                vec2(side, side),
            );
            match letter
                .to_ascii_uppercase()
                .to_string()
                .parse::<Queue>()
                .ok()
                .and_then(|it| it.pieces().first().copied())
            {
                Some(piece) if letter.is_lowercase() => blocks.ghost(ui, block, piece),
                Some(piece) => blocks.cell(ui, block, Cell::Piece(piece)),
                None if letter == 'X' => blocks.cell(ui, block, Cell::Grey),
                None => {}
            }
        }
    }
    let (middle, size) = (rect.lerp_inside(vec2(across, down)), (side * 2.2).min(36.0));
    ui.painter().circle_filled(middle, size * 0.72, Color32::from_black_alpha(90));
    ui.icon(Rect::from_center_size(middle, vec2(size, size)), size, icon, ui.theme().dark.gold);
}

/// The best for the options that are set.
fn best(kind: Kind, settings: &Settings, statistics: &Statistics) -> Option<(Icon, Phrase)> {
    let [won, lost] = statistics.matches;
    let passed = statistics.drills_passed.len();
    match kind {
        Kind::Versus => (won + lost > 0)
            .then(|| (Icon::Trophy, phrase!("tetris-won-lost", won = won, lost = lost))),
        Kind::Drills => Some((
            Icon::Check,
            phrase!("tetris-drills-passed", count = passed, all = Drill::catalogue().len()),
        )),
        Kind::Practice => Some((Icon::Edit, "tetris-no-score".into())),
        _ => {
            Some((Icon::Trophy, statistics.best(Contest::of(&settings.rules_mode(kind)))?.result()))
        }
    }
}

pub(super) fn draw(
    ui: &mut Ui,
    rect: Rect,
    kind: Kind,
    (settings, statistics): (&Settings, &Statistics),
    blocks: Blocks,
) -> Response {
    let (is_chosen, accent) = (settings.mode == kind, ui.colours().accent);
    let response = pressable(ui, rect, Role::Choice(is_chosen), kind.name());
    if is_chosen || response.hovered() {
        ui.outline(rect.expand(4.0), 16, if is_chosen { 3.0 } else { 1.0 }, accent);
    }
    focus_ring(ui, &response, 12);
    let mut ui = ui.inside(rect);
    ui.set_on_paper();
    ui.surface(rect);
    let (upper, words) =
        rect.split_top_bottom_at_y(rect.bottom() - WORDS - 3.0 * ui.theme().text_growth);
    picture(&mut ui, upper.shrink(7.0).with_max_y(upper.bottom()), kind, blocks);
    let words = words.shrink2(vec2(10.0, 4.0));
    let [name, brief, _] = kind.words();
    ui.write(words.line(0, 3, 0.0), Align::LEFT, title(21.0), name);
    ui.write(
        words.line(1, 3, 0.0).translate(vec2(0.0, -2.0)),
        Align::LEFT,
        body(13.0).muted(),
        brief,
    );
    let foot = words.line(2, 3, 0.0);
    ui.hairline(foot.with_max_y(foot.top()));
    match best(kind, settings, statistics) {
        Some((icon, figure)) => {
            let (mark, rest) = foot.split_left_right_at_x(foot.left() + 22.0);
            ui.icon(mark.with_max_x(mark.right() - 6.0), 16.0, icon, ui.colours().gold);
            ui.write(rest, Align::LEFT, bold(15.0), figure)
        }
        None => ui.write(foot, Align::LEFT, body(13.0).muted(), "tetris-not-played"),
    };
    response
}
