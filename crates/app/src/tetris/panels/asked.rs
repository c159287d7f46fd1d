//! What a click beside the field asks for.

use teahouse_rules::tetris::Drill;

use crate::kit::prelude::*;
use crate::tetris::practice::PracticeCommand;

pub(super) enum Asked {
    Command(PracticeCommand),
    Dialog(Dialog),
    PlayDrill(Drill),
    ShowDrill(Drill),
    Finish,
    OtherFigures,
    NoLesson,
    /// Only to see the field, which a sheet may hide.
    Field,
}
