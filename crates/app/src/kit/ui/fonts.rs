//! Gives egui our fonts, in families of their own, so that a host's text is left as it is.

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily};

use crate::kit::theme::Face;

pub(super) fn family(face: Face) -> FontFamily {
    FontFamily::Name(name(face).into())
}

pub(super) fn are_added(context: &Context) -> bool {
    context.fonts(|all| all.definitions().families.contains_key(&family(Face::Title)))
}

/// What a face lacks comes from the body face, and then from egui's own fonts, which have emoji
/// and more accents.
pub(super) fn add(context: &Context) {
    // The body face comes last, behind each face's own.
    for face in Face::ALL.into_iter().rev() {
        // Borrowed from the program, because egui keeps two copies of a font that it owns.
        let Some(file) = teahouse_assets::KIT.iter().find(|it| it.path == face.file()) else {
            continue;
        };
        let faces = if face == Face::Body { &Face::ALL[..] } else { &[face] };
        append_to(context, name(face), FontData::from_static(file.bytes), faces);
    }
    // Only a browser has this one, and none of egui's.
    if let Some(blank) = teahouse_assets::KIT.iter().find(|it| it.path == "fonts/blank.ttf") {
        append(context, "teahouse-blank", FontData::from_static(blank.bytes));
    }
    let spares = FontDefinitions::default();
    for name in &spares.families[&FontFamily::Proportional] {
        append(context, &format!("teahouse-{name}"), FontData::clone(&spares.font_data[name]));
    }
}

/// Adds a font behind all the others.
pub(super) fn append(context: &Context, name: &str, data: FontData) {
    append_to(context, name, data, &Face::ALL);
}

#[cfg(target_family = "wasm")]
pub(super) fn replace(context: &Context, face: Face, file: &'static [u8]) {
    let mut all = context.fonts(|all| all.definitions().clone());
    all.font_data.insert(name(face).into(), FontData::from_static(file).into());
    context.set_fonts(all);
}

fn append_to(context: &Context, name: &str, data: FontData, faces: &[Face]) {
    let last = |&face| InsertFontFamily { family: family(face), priority: FontPriority::Lowest };
    context.add_font(FontInsert::new(name, data, faces.iter().map(last).collect()));
}

fn name(face: Face) -> &'static str {
    match face {
        Face::Body => "teahouse-body",
        Face::Bold => "teahouse-bold",
        Face::Title => "teahouse-title",
    }
}
