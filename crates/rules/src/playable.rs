//! What the rules of every game have in common.

/// A game as a start plus timed actions.
///
/// The same start, with the same actions at the same times, always gives the same game. So one
/// function can restore a save, show a replay or check a remote player, whatever the game:
///
/// ```
/// use teahouse_rules::Playable;
/// use teahouse_rules::junqi::{Rules, Start, TimedGame};
///
/// fn replay<G: Playable>(start: &G::Start, log: &[(u64, G::Action)]) -> Result<G, G::Refusal> {
///     let mut game = G::begin(start);
///     for (at_ms, action) in log {
///         game.advance(*at_ms);
///         game.play(action)?;
///     }
///     Ok(game)
/// }
///
/// let start = (Start::new(7, Rules::standard()), None);
/// let log = [(900, "a6".parse()?), (2500, "resign:north".parse()?)];
/// assert!(replay::<TimedGame>(&start, &log)?.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Playable: Clone {
    /// Everything that is decided before the first action.
    type Start;
    /// What a player can do.
    type Action;
    /// Why an action is not allowed.
    type Refusal;

    /// The game at time 0, before any action.
    fn begin(start: &Self::Start) -> Self;

    /// Lets time pass until `now_ms`, in milliseconds since the game began. Returns whether
    /// anything but the time changed, as when a piece falls.
    fn advance(&mut self, now_ms: u64) -> bool;

    /// Plays an action at the time of the last [`advance`](Self::advance).
    fn play(&mut self, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;
}
