//! The panel, the results and the records of a game from another crate, and its two sounds.

use bevy::prelude::*;

use super::game::OwnGame;
use super::panel::Panel;
use crate::kit::play::{Finished, GameClock, GameFiles, MenuCommand, Offered};
use crate::kit::prelude::*;
use crate::kit::stage::BoardSize;
use crate::kit::ui::prelude::*;
use crate::kit::ui::{Button, RecordsPage};

pub(super) fn plugin<G: OwnGame>(app: &mut App) {
    let panels = (draw_panel::<G>, draw_records::<G>.run_if(RecordsPage::shows::<G>));
    add_panel(app, UiSystems::Panels, panels);
    add_panel(app, UiSystems::Dialogs, draw_results::<G>.run_if(Dialog::RESULTS.shown()));
    app.add_systems(Update, place_board::<G>.run_if(is_main::<G>).in_set(GameSystems::Present))
        .register_required_components_with::<Session<G>, BoardSize>(|| BoardSize(G::BOARD))
        .add_observer(|it: On<Applied<G>>, mut sounds: Sounds| sounds.play(it.game, [Sound::CLICK]))
        .add_observer(|it: On<Finished<G>>, mut sounds: Sounds| sounds.play(it.game, [Sound::WIN]));
}

fn scaffold<G: OwnGame>(stage: &Stage) -> Scaffold {
    match stage.form() {
        Form::Portrait => Stack { above: 76.0, below: 0.0, aside: 0.0, sheet: SheetUse::Shown }
            .round(stage, G::BOARD),
        _ => Columns { count: 1, width: 272.0..=360.0, below: 0.0 }.round(stage, G::BOARD),
    }
}

fn place_board<G: OwnGame>(mut stage: ResMut<Stage>) {
    let board = scaffold::<G>(&stage).board;
    stage.show_board(board, G::BOARD);
}

fn draw_panel<G: OwnGame>(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(Entity, &Session<G>, &GameClock, Has<Live>, Has<Paused>), With<MainGame>>,
    wake: Res<Wake>,
) {
    let (game, session, clock, live, paused) = *main;
    let mut panel = Panel::new(clock.ms());
    panel.figure(G::SCORE, session.score());
    session.panel(&mut panel);
    if live && !paused {
        wake.after(1000 - clock.ms() % 1000);
    }
    let is_portrait = screen.stage.form() == Form::Portrait;
    scaffold::<G>(&screen.stage).show(&mut screen, |ui, slot| match slot {
        Slot::Above => panel.show_figures(&mut ui.inside(ui.max_rect().shrink(6.0))),
        Slot::Status => ui.panel(|ui| {
            if !is_portrait {
                panel.show_figures(ui);
            }
            if let Some(action) = panel.show_widgets(ui, live) {
                commands.trigger(Act::<G>::new(game, 0, action.clone()));
            }
            let new_game = Button::new("kit-new-game").icon(Icon::Plus);
            if new_game.enabled(ui.allowed().other_games).show(ui) {
                commands.trigger(MenuCommand::NewGame);
            }
        }),
        _ => {}
    });
}

fn draw_results<G: OwnGame>(
    mut commands: Commands,
    mut screen: Screen,
    main: Single<(&Session<G>, &GameClock), With<MainGame>>,
    records: Res<Records<G>>,
) {
    let (session, clock) = *main;
    screen.dialog(Dialog::RESULTS, 500.0, |ui| {
        let time = ("kit-time", format::clock(clock.ms()).into());
        let figures = vec![(G::SCORE, session.score().into()), time, best(&records)];
        ui.figures(bold(36.0).gold(), figures);
        results_footer(ui, &mut commands, "kit-replay");
    });
}

fn draw_records<G: OwnGame>(
    screen: Screen,
    (page, records): (Res<RecordsPage>, Res<Records<G>>),
    mut files: ResMut<GameFiles>,
) {
    let row = |score: &u64| {
        let result = phrase!("kit-pair", first = G::SCORE, second = *score);
        RecordRow { what: G::TITLE.into(), result, assisted: false }
    };
    page.show(&screen, &records, &mut files, row, |ui, _| {
        ui.text(title(24.0), G::TITLE);
        ui.figures(bold(26.0).gold(), vec![best(&records)]);
    });
}

fn best<G: OwnGame>(records: &Records<G>) -> (&'static str, Phrase) {
    ("kit-best-score", G::headline(&records.statistics).1)
}
