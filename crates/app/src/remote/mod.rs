//! Where the games meet online play. The lobby says how the table stands, a game says what its
//! player asks of the server, and neither imports the other.

mod dialogs;
mod table;

pub(crate) use dialogs::{rematch_footer, score, table_dialog};
pub(crate) use table::{
    Online, OnlineGames, OnlineTable, Rule, ServerRequest, TimeRunsOut, add_online, ensure,
    is_online, names_at, why_away,
};
