//! Lines that each reader sees in their own language.

use serde::{Deserialize, Serialize};

/// A ready-made line of chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuickPhrase {
    /// "Hello!"
    Hello,
    /// "Good luck!"
    GoodLuck,
    /// "Nice move!"
    NiceMove,
    /// "Oops!"
    Oops,
    /// "One moment."
    OneMoment,
    /// "The tea is getting cold."
    HurryUp,
    /// "Well played."
    WellPlayed,
    /// "Another one?"
    Again,
    /// "Thanks!"
    Thanks,
    /// "I have to go."
    Goodbye,
}

impl QuickPhrase {
    /// All of them, in the order of a game.
    pub const ALL: &[Self] = &[
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::OneMoment,
        Self::HurryUp,
        Self::WellPlayed,
        Self::Again,
        Self::Thanks,
        Self::Goodbye,
    ];

    /// The line in both languages, for a client that does not know the phrase.
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::Hello => "Hello! 你好！",
            Self::GoodLuck => "Good luck! 祝你好运！",
            Self::NiceMove => "Nice move! 这手漂亮！",
            Self::Oops => "Oops! 哎呀，失手了！",
            Self::OneMoment => "One moment. 稍等一下。",
            Self::HurryUp => "The tea is getting cold. 茶都要凉啦。",
            Self::WellPlayed => "Well played. 打得好。",
            Self::Again => "Another one? 再来一局？",
            Self::Thanks => "Thanks! 谢谢！",
            Self::Goodbye => "I have to go. 我先走了。",
        }
    }
}
