//! The one plugin that every game's own is made of: it adds the kit's systems for that game, and
//! lays the game's public commands, state and result over its main game.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use teahouse_assets::File;

use super::commands::add_commands;
use super::play::{
    self, Finished, MainGame, Offered, OpenGame, Session, Status, StatusOf, is_main,
};
use super::stage::add_files;

/// What a game's plugin shows to a host, and the states that its own systems run in.
pub(crate) trait Shell: Offered<Result: Message> {
    /// Open or closed.
    type State: ComputedStates<SourceStates = OpenGame>;
    /// The sub-states of being open.
    type Phase: SubStates + FreelyMutableState;
    type Command: Message + Clone + Command<Out = ()>;

    fn phase(&self, status: Status) -> Self::Phase;
}

/// Makes `G` one of the games. Unless it is `closed`, it fills the screen from the first frame.
pub(crate) fn add_game<G: Shell>(app: &mut App, files: &'static [File], closed: bool) {
    super::ensure(app);
    add_files(app, files);
    play::add_game::<G>(app, closed);
    add_commands::<G::Command>(app);
    app.add_computed_state::<G::State>()
        .add_sub_state::<G::Phase>()
        .add_message::<G::Result>()
        .add_systems(Last, follow_phase::<G>.after(play::pause_under_dialogs).run_if(is_main::<G>))
        .add_observer(tell_the_host::<G>);
}

fn follow_phase<G: Shell>(
    game: Single<(&Session<G>, StatusOf), With<MainGame>>,
    phase: Option<Res<State<G::Phase>>>,
    mut next: ResMut<NextState<G::Phase>>,
) {
    let (session, status) = game.into_inner();
    let wanted = session.phase(status.get());
    if phase.is_none_or(|phase| *phase.get() != wanted) {
        next.set(wanted);
    }
}

fn tell_the_host<G: Shell>(
    finished: On<Finished<G>>,
    main: Query<(), With<MainGame>>,
    mut results: MessageWriter<G::Result>,
) {
    results.write_batch(main.contains(finished.game).then(|| finished.result.clone()));
}
