//! The icons, in the order of `pictures/kit/icons.png`.

use bevy_egui::egui::{Rect, pos2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Back,
    Forward,
    Help,
    Settings,
    Pause,
    Play,
    StepBack,
    StepForward,
    Shuffle,
    Undo,
    Redo,
    Hint,
    Check,
    Restart,
    Trophy,
    Flag,
    Draw,
    Close,
    Copy,
    Paste,
    Edit,
    Picture,
    Calendar,
    Export,
    Import,
    Keyboard,
    Plus,
    Minus,
    Sliders,
    List,
    Warning,
    Computer,
    Person,
    Cup,
    Arrow,
    Eraser,
    Star,
    Gamepad,
    Globe,
    Chat,
    Eye,
    Mute,
    Up,
    Down,
    Clockwise,
    Swap,
    Drop,
    FullScreen,
    Lock,
    Code,
    Speaker,
    Smile,
    Bin,
    Book,
    Timer,
}

impl Icon {
    pub(super) fn uv(self) -> Rect {
        const COLUMNS: usize = 8;
        const ROWS: usize = (Icon::Timer as usize + 1).div_ceil(COLUMNS);
        let cell = vec2(1.0 / COLUMNS as f32, 1.0 / ROWS as f32);
        let (column, row) = (self as usize % COLUMNS, self as usize / COLUMNS);
        Rect::from_min_size(pos2(column as f32 * cell.x, row as f32 * cell.y), cell)
    }
}
