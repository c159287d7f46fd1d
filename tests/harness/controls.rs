//! Finds controls as a screen reader does: by their accessible names and roles.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Role};
use bevy_egui::egui::{self, FullOutput};

use super::Headless;

#[derive(Clone, Debug)]
pub struct Control {
    pub name: String,
    pub role: Role,
    pub enabled: bool,
    /// All of it, and the part that a scroll area leaves in view.
    pub rect: egui::Rect,
    pub visible: egui::Rect,
    node: accesskit::NodeId,
}

/// Whatever the keyboard can reach or has a control's role, from back to front.
pub(super) fn read(context: &egui::Context, output: &FullOutput) -> Vec<Control> {
    let Some(tree) = &output.platform_output.accesskit_update else { return Vec::new() };
    let layers = context
        .viewport(|it| Vec::from_iter(it.prev_pass.widgets.layers().flat_map(|it| it.1).copied()));
    let controls = layers.into_iter().filter_map(|widget| {
        let (id, node) = tree.nodes.iter().find(|it| it.0 == widget.id.accesskit_id())?;
        let to_screen = context.layer_transform_to_global(widget.layer_id).unwrap_or_default();
        let is_control = widget.sense.is_focusable() || node.role() == Role::Button;
        (is_control && node.role() != Role::ScrollBar).then(|| Control {
            name: node.label().unwrap_or_default().to_owned(),
            role: node.role(),
            enabled: !node.is_disabled(),
            rect: to_screen * widget.rect,
            visible: to_screen * widget.interact_rect,
            node: *id,
        })
    });
    controls.collect()
}

impl Headless {
    pub fn controls(&self) -> Vec<Control> {
        self.sight.seen().controls.clone()
    }

    /// The frontmost enabled control of this name. What it acts on may be left out, so that "Play"
    /// also finds "Tetris · Play".
    pub fn control(&self, name: &str) -> Option<Control> {
        let is_named = |it: &Control| it.name == name || it.name.ends_with(&format!(" · {name}"));
        self.controls().into_iter().rfind(|it| it.enabled && is_named(it))
    }

    /// Waits for a control, scrolls it into view, and gives its middle in the window.
    #[track_caller]
    pub fn place_of(&mut self, name: &str) -> Vec2 {
        self.until(name, |it| it.control(name).is_some());
        self.frames(1);
        if let Some(hidden) =
            self.control(name).filter(|it| !it.visible.expand(0.5).contains_rect(it.rect))
        {
            let request = accesskit::ActionRequest {
                action: accesskit::Action::ScrollIntoView,
                target_tree: accesskit::TreeId::ROOT,
                target_node: hidden.node,
                data: None,
            };
            self.sight.seen().requests.push(egui::Event::AccessKitActionRequest(request));
            self.frames(4);
        }
        let middle =
            self.control(name).unwrap_or_else(|| panic!("{name} has gone")).visible.center();
        Vec2::new(middle.x, middle.y) * self.sight.seen().zoom
    }

    #[track_caller]
    pub fn click_all(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let place = self.place_of(name);
        self.click_at(place);
        self.frames(2);
    }
}
