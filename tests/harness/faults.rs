//! What is wrong with the layout on screen.

use bevy_egui::egui::Rect;
use bevy_egui::egui::accesskit::Role;

use super::Headless;

const SMALLEST_TARGET: f32 = 44.0;
const SMALLEST_TEXT: f32 = 13.0;

impl Headless {
    pub fn layout_faults(&mut self) -> Vec<String> {
        let missing = self.missing_glyphs();
        let mut faults = Vec::from_iter(missing.chars().map(|it| format!("no glyph for {it:?}")));
        let seen = self.sight.seen();
        let screen = seen.screen;
        let is_portrait = screen.width() < 600.0;
        // What a scroll area hides above or below can be scrolled to. Nothing else may be hidden.
        let is_cut = |whole: Rect, left: Rect| {
            let (whole, edge) = (whole.shrink(1.0), screen.shrink(0.5));
            whole.left() < left.left()
                || whole.right() > left.right()
                || whole.top() < left.top() && left.top() < edge.top()
                || whole.bottom() > left.bottom() && left.bottom() > edge.bottom()
        };
        let sticks_out = |ink: Rect, covers_before: usize| {
            let mut behind = seen.covers[..covers_before].iter();
            let panel = behind.rfind(|it| it.contains(ink.center()));
            ink.is_positive() && panel.is_some_and(|it| !it.expand(1.0).contains_rect(ink))
        };

        if seen.rings.iter().any(|&(ink, covers_before)| sticks_out(ink, covers_before)) {
            faults.push("a ring crosses the edge of its panel".to_owned());
        }
        for (index, text) in seen.texts.iter().enumerate().filter(|it| it.1.rect.is_positive()) {
            let words = text.galley.text();
            if text.galley.elided || is_cut(text.rect, text.visible.intersect(screen)) {
                faults.push(format!("{words:?} is cut off"));
            }
            if is_portrait && text.galley.job.sections[0].format.font_id.size < SMALLEST_TEXT {
                faults.push(format!("{words:?} is too small"));
            }
            if sticks_out(text.visible, text.covers_before) {
                faults.push(format!("{words:?} crosses the edge of its panel"));
            }
            for later in seen.texts[index + 1..].iter().filter(|it| it.rect.is_positive()) {
                let shared = text.visible.intersect(later.visible).shrink(1.0);
                let mut between = seen.covers[text.covers_before..later.covers_before].iter();
                if shared.is_positive() && !between.any(|cover| cover.contains_rect(shared)) {
                    faults.push(format!("{words:?} is under {:?}", later.galley.text()));
                }
            }
        }
        for it in &seen.controls {
            if it.name.is_empty() || it.role == Role::Unknown {
                faults.push(format!("the {:?} at {:?} has no name or no role", it.role, it.rect));
            }
            if is_cut(it.rect, it.visible.intersect(screen)) {
                faults.push(format!("{:?} is off the screen", it.name));
            }
            let least = if is_portrait { SMALLEST_TARGET - 0.5 } else { 16.0 };
            if it.enabled && it.rect.size().min_elem() < least {
                faults.push(format!("{:?} is only {:?}", it.name, it.rect.size()));
            }
        }
        faults
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    use bevy_egui::egui::{self, Align2, Color32, FontId, Sense, pos2, vec2};

    let mut host = Headless::launcher(None);
    let draw = |mut contexts: bevy_egui::EguiContexts| {
        let builder = egui::UiBuilder::new()
            .max_rect(Rect::from_min_size(pos2(0.0, 600.0), vec2(390.0, 100.0)));
        let mut ui = egui::Ui::new(contexts.ctx_mut().unwrap().clone(), "faulty".into(), builder);
        let panel = Rect::from_min_size(pos2(250.0, 610.0), vec2(30.0, 40.0));
        ui.painter().rect_filled(panel, 0, Color32::BLACK);
        ui.painter().circle_stroke(panel.min + vec2(1.0, 1.0), 4.0, (1.0, Color32::WHITE));
        for (x, size, text) in [
            (255.0, 16.0, "wider"),
            (10.0, 16.0, "one"),
            (14.0, 16.0, "two"),
            (380.0, 16.0, "edge"),
            (99.0, 9.0, "tiny"),
            (200.0, 16.0, "𓀀"),
        ] {
            ui.painter().text(
                pos2(x, 620.0),
                Align2::LEFT_TOP,
                text,
                FontId::proportional(size),
                Color32::WHITE,
            );
        }
        ui.put(Rect::from_min_size(pos2(380.0, 660.0), vec2(30.0, 30.0)), egui::Button::new("x"));
        ui.interact(
            Rect::from_min_size(pos2(0.0, 650.0), vec2(44.0, 44.0)),
            "nameless".into(),
            Sense::click(),
        );
    };
    host.app.add_systems(bevy_egui::EguiPrimaryContextPass, draw);
    host.resize(390.0, 844.0);
    let faults = host.layout_faults().join("\n");
    for words in [
        "\"one\" is under",
        "\"edge\" is cut",
        "\"tiny\" is too small",
        "\"wider\" crosses",
        "a ring crosses",
        "no glyph",
        "\"x\" is off",
        "\"x\" is only",
        "no name",
    ] {
        assert!(faults.contains(words), "{words}: {faults}");
    }
}
