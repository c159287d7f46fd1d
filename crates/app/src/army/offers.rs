//! Resigning, and offers that want an answer.

use crate::kit::prelude::*;
use crate::kit::ui::Button;
use crate::kit::ui::prelude::*;

pub(crate) const RESIGN: Dialog = Dialog("army-resign");
pub(crate) const DRAW: Dialog = Dialog("army-offer-draw");

/// An offer stands beside the board, because a dialog would take the keys. True means yes.
pub(crate) fn answer_offer(ui: &mut Ui, words: impl Into<Phrase>) -> Option<bool> {
    let (no, yes) = (Button::new("army-decline"), Button::new("army-accept").primary());
    if ui.layout().is_vertical() {
        ui.paragraph(bold(15.0).gold(), words);
        return Button::bar(ui, [(no, false), (yes, true)]);
    }
    let answer = yes.show(ui).then_some(true).or(no.show(ui).then_some(false));
    ui.rest(|ui| {
        ui.add_space(6.0);
        ui.paragraph(bold(14.0).gold(), words);
    });
    answer
}
