//! Visits every screen and dialog, at every size and in both languages. `scripts/tour` also saves a
//! picture of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, End, Space};
use teahouse::rules::junqi::Action;
use teahouse::rules::siguo::{self, Variant};
use teahouse::rules::tetris::Mode;
use teahouse::{JunqiCommand, Language, Options, PuzzleCommand, SiguoCommand, TetrisCommand};
use tempfile::TempDir;

use crate::harness::{Headless, copy_folder, fixtures};
use crate::online::{join, server};
use crate::puzzle::solve;
use crate::siguo::{cross, deal};
use crate::siguo_files::qq_replay;

const SIZES: [(u16, u16); 6] =
    [(360, 640), (390, 844), (844, 390), (800, 600), (1280, 800), (1920, 1080)];

struct Tour {
    app: Headless,
    /// Each fault, and where it was seen.
    faults: BTreeMap<String, Vec<String>>,
    english: BTreeSet<String>,
    pictures: Option<PathBuf>,
    stops: usize,
}

impl Tour {
    /// Looks at what is on screen now in every way, with its sheet raised too if it has one.
    fn stop(&mut self, name: &str) {
        self.stops += 1;
        for (width, height) in SIZES {
            self.app.resize(width.into(), height.into());
            let name = format!("{:02}-{name}-{width}x{height}", self.stops);
            self.look(&name);
            let handles = ["Details and tools", "Open the sheet fully"];
            if let Some(handle) = handles.into_iter().find(|it| self.app.control(it).is_some()) {
                self.app.click(handle);
                self.look(&format!("{name}-sheet"));
                self.app.click(handle);
            }
        }
        self.app.resize(1280.0, 800.0);
        self.app.frames(2);
    }

    fn look(&mut self, name: &str) {
        for (language, code) in [(Language::Chinese, "zh"), (Language::English, "en")] {
            self.app.app.world_mut().resource_mut::<Options>().language = Some(language);
            self.app.point(bevy::math::Vec2::splat(-100.0));
            self.app.frames(2);
            for fault in self.app.layout_faults() {
                self.faults.entry(fault).or_default().push(format!("{name}-{code}"));
            }
            let file = format!("{name}-{code}.png");
            let only = env::var("TEAHOUSE_TOUR_ONLY").unwrap_or_default();
            if let Some(folder) = &self.pictures
                && only.split(',').any(|part| file.contains(part))
            {
                self.app.photograph(folder.join(file));
            }
        }
        self.english.extend(self.app.texts());
    }

    /// Presses these controls in turn, and stops there.
    fn go(&mut self, controls: &[&str], name: &str) {
        self.app.click_all(controls);
        self.stop(name);
    }

    fn close(&mut self, dialogs: usize) {
        (0..dialogs).for_each(|_| self.app.click("Close"));
    }

    fn launcher(&mut self) {
        self.stop("launcher");
        self.go(&["Records"], "records-puzzle");
        self.go(&["Back", "Sliding Puzzle · New game", "Daily puzzle"], "puzzle-daily");
        self.go(&["Play today's", "Retry this shuffle"], "puzzle-retry-daily");
        self.app.click_all(&["Cancel", "Back", "Records"]);
        self.go(&["All games"], "records-puzzle-all");
        self.go(&["Tetris"], "records-tetris");
        self.go(&["Junqi"], "records-junqi");
        self.go(&["Four-player Junqi"], "records-siguo");
        self.go(&["Back", "Settings"], "settings");
        self.go(&["Puzzle controls"], "puzzle-controls");
        self.go(&["Puzzle keys"], "puzzle-keys");
        self.go(&["Close", "Close", "Tetris controls"], "tetris-controls");
        self.go(&["Change keys"], "tetris-keys");
        self.close(3);
    }

    fn puzzle(&mut self) {
        self.go(&["Sliding Puzzle · New game"], "puzzle-setup");
        self.go(&["Enter one"], "puzzle-editor");
        self.go(&["Close", "Picture"], "puzzle-pictures");
        self.go(&["Close", "Start"], "puzzle");
        // Twice, so that there is an earlier game.
        for _ in 0..2 {
            self.app.send(PuzzleCommand::Start("1 2 3/4 0 6/7 5 8".parse().unwrap()));
            [ArrowDown, ArrowUp].into_iter().cycle().take(11).for_each(|key| self.app.tap(key));
            self.app.pass(30_000);
        }
        self.app.click("Hint");
        self.app.see("Slide ");
        self.stop("puzzle-hint");
        self.go(&["How to play"], "puzzle-help");
        self.go(&["Close", "Pause"], "pause");
        self.go(&["Earlier games"], "earlier-games");
        self.close(2);
        self.app.click("Solve");
        self.app.see("Play again");
        self.stop("puzzle-solved");
        self.go(&["Details"], "puzzle-details");
        self.go(&["Close", "Replay"], "puzzle-replay");
        self.go(&["Menu"], "menu");
        self.app.click("Leave the game");
    }

    fn puzzle_modes(&mut self) {
        self.app.send(PuzzleCommand::Start("1 2 3/4 0 6/7 5 8".parse().unwrap()));
        self.app.drop_file(&fixtures().join("../../examples/pictures/key.png"));
        self.app.place_of("Done");
        self.stop("puzzle-framing");
        self.app.click_all(&["Done", "Choose a picture", "Koi pond"]);
        solve(&mut self.app);
        self.app.see("≤ 4 moves");
        self.stop("puzzle-picture-solved");
        self.app.click("Again");
        self.go(&["Lessons"], "puzzle-lessons");
        self.go(&["The end of a row"], "puzzle-lesson");
        self.app.click_all(&["Back", "Sliding Puzzle · Play"]);
        self.go(&["Session", "3 × 3"], "puzzle-setup-session");
        self.app.click("Start");
        for _ in 0..5 {
            solve(&mut self.app);
            self.app.pass(1000);
            self.app.tap(Space);
        }
        self.stop("puzzle-session");
        self.app.click("Back");
    }

    fn tetris(&mut self) {
        self.go(&["Tetris · New game", "Marathon"], "tetris-setup");
        self.go(&["Custom"], "tetris-setup-custom");
        self.go(&["Drills"], "tetris-setup-drills");
        self.go(&["Paste a quiz"], "tetris-quiz");
        self.app.click_all(&["Close", "Perfect clears", "Start"]);
        self.app.pass(2000);
        self.stop("tetris-drill");
        self.drop_until("Not this time");
        self.stop("tetris-drill-over");
        self.go(&["New game", "Versus"], "tetris-setup-versus");
        self.go(&["Start"], "tetris-versus");
        self.drop_until("Play again");
        self.stop("tetris-match-over");
        self.app.send(TetrisCommand::Start(Mode::Practice(Default::default())));
        self.stop("tetris-practice");
        self.go(&["Queue or fumen"], "tetris-position");
        self.app.send(TetrisCommand::Start(Mode::Sprint));
        self.app.pass(2000);
        [ArrowLeft, Space, Space].into_iter().for_each(|key| self.app.tap(key));
        self.stop("tetris");
        self.go(&["How to play"], "tetris-help");
        self.close(1);
        self.drop_until("Play again");
        self.stop("tetris-game-over");
        self.app.click("Review");
        self.app.see("Yours");
        self.stop("tetris-review");
        self.go(&["Close", "Replay"], "tetris-replay");
        self.app.click("Back");
    }

    fn drop_until(&mut self, text: &str) {
        self.app.until(text, |app| {
            app.tap(Space);
            app.shows(text)
        });
    }

    fn junqi(&mut self) {
        self.go(&["Junqi · New game", "Computer", "5 + 3"], "junqi-setup");
        self.go(&["House rules…"], "junqi-rules");
        self.go(&["Close", "Two players", "Start"], "junqi-start");
        for point in ["a1", "b1", "c1", "a2", "b2", "c2", "e12", "d12"] {
            self.app.send(JunqiCommand::Play(Action::Flip(point.parse().unwrap())));
        }
        self.stop("junqi");
        self.app.resize(800.0, 600.0);
        self.go(&["Losses"], "junqi-captured");
        self.go(&["How to play"], "junqi-help");
        self.go(&["Close", "Draw"], "junqi-draw");
        self.go(&["Cancel", "Resign"], "junqi-resign");
        self.app.click("Resign");
        self.app.see("Play again");
        self.stop("junqi-result");
        self.go(&["Review"], "junqi-review");
        self.app.click("Back");
        self.go(&["Junqi · Play", "Learn to play"], "junqi-lesson");
        self.app.click("Back");
    }

    fn siguo(&mut self) {
        self.go(&["Four-player Junqi · Play", "30 s"], "siguo-setup");
        self.go(&["Start"], "siguo-laying-out");
        self.go(&["Layouts"], "siguo-layouts");
        self.go(&["Close", "How to play"], "siguo-help");
        self.app.click_all(&["Close", "Ready"]);
        self.app.see("Your turn");
        self.stop("siguo");
        self.app.click_board(cross("l7"));
        self.stop("siguo-guesses");
        self.go(&["Close", "Resign"], "siguo-resign");
        self.app.send(SiguoCommand::Start(deal(Variant::Hidden)));
        self.stop("siguo-curtain");
        (0..8).for_each(|_| self.app.send(SiguoCommand::Play(siguo::Action::Skip)));
        self.app.pass(1000);
        self.go(&["Show my pieces"], "siguo-small");
        self.go(&["Skip"], "siguo-last-skip");
        self.app.click("Skip");
        self.app.see("Play again");
        self.stop("siguo-result");
        self.app.click_all(&["Close", "Back"]);
        self.app.drop_file(&qq_replay());
        self.app.see("Seen by");
        self.app.tap(End);
        self.stop("siguo-replay");
        self.go(&["Back", "Four-player Junqi · Play", "Learn to play"], "siguo-lesson");
        self.app.click("Back");
    }

    fn online(&mut self, server: &teahouse_net::Server) {
        self.app.app.insert_resource(bevy::time::TimeUpdateStrategy::Automatic);
        self.go(&["Online"], "entrance");
        self.go(&["Playing online"], "online-help");
        self.close(1);
        self.app.click("Open my room");
        self.app.see("Connected");
        self.stop("lobby-hosting");
        self.go(&["Close the room"], "close-the-room");
        self.go(&["Cancel", "Your room"], "your-room");
        self.go(&["Lock the room", "Close", "Invite friends"], "invite");
        self.app.click_all(&["Close", "Close the room", "Close now", "Join the room"]);
        let mut other = join("白露", server.address());
        other.app.click("Say something");
        other.app.write("Two more for a game? 来一局吧，我刚泡好一壶茶。");
        other.app.click("Send");
        self.app.see("Two more");
        self.app.resize(800.0, 600.0);
        self.go(&["2 here"], "people");
        self.go(&["白露"], "person");
        self.close(2);
        for label in ["New table", "Flip Junqi", "Open the table"] {
            other.app.click(label);
        }
        self.app.see("Waiting · 1/");
        self.stop("lobby");
        other.app.click_all(&["Invite friends", "Ann · Invite"]);
        self.app.see("An invitation");
        self.stop("invitation");
        self.app.click("Not now");
        other.app.click_all(&["Close", "Leave"]);
        self.go(&["Disconnect"], "disconnect");
        self.go(&["Cancel", "New table"], "new-table");
        self.go(&["Four-player Junqi"], "siguo-table");
        self.go(&["Open the table"], "siguo-waiting");
        self.app.click("Leave");
        for (game, name) in
            [("Flip Junqi", "junqi"), ("Puzzle race", "race"), ("Tetris versus", "versus")]
        {
            self.go(&["New table", game], &format!("{name}-table"));
            self.app.click("Open the table");
            self.app.see("Seat 1");
            if name == "junqi" {
                self.stop("waiting");
                self.go(&["Computer"], "seat-the-computer");
                self.close(1);
            }
            other.app.click_all(&["Join", "Ready"]);
            self.app.see("Seat 2 · Ready");
            if name == "race" {
                self.stop("race-waiting");
            }
            self.app.click(if name == "race" { "Start" } else { "Ready" });
            self.app.place_of("Menu");
            self.at_table(name, &mut other.app);
            self.app.see("Rematch");
            self.stop(&format!("{name}-online-result"));
            self.app.click("Leave the table");
            other.app.click("Leave the table");
        }
    }

    /// Plays an online game to its end.
    fn at_table(&mut self, name: &str, other: &mut Headless) {
        match name {
            "junqi" => {
                other.click("Draw");
                self.app.see("Accept");
                self.stop("junqi-online");
                self.go(&["At this table"], "at-this-table");
                self.go(&["Close", "Back"], "leave-the-table");
                self.go(&["Cancel", "Chat (F2)"], "chat-drawer");
                self.go(&["Quick phrases"], "quick-phrases");
                self.app.click_all(&["Close", "Accept"]);
            }
            "race" => {
                self.app.place_of("Give up");
                self.stop("race");
                self.go(&["Give up"], "give-up");
                self.app.click("Give up");
                (0..2).for_each(|_| other.click("Give up"));
            }
            _ => self.app.until("the end of the match", |app| {
                other.frames(1);
                app.tap(Space);
                app.shows("Rematch")
            }),
        }
    }
}

/// The keys of the titles that the source gives to dialogs.
fn dialogs_under(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let Ok(source) = fs::read_to_string(&path) else {
            dialogs_under(&path, found);
            continue;
        };
        let named =
            source.split("Dialog(\"").skip(1).chain(source.split(": Self = Self(\"kit-").skip(1));
        found.extend(named.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
    }
}

fn tour(general: &str, pictures: Option<PathBuf>) {
    let (data, server) = (TempDir::new().unwrap(), server());
    copy_folder(&fixtures().join("version-1"), data.path());
    let online = format!("name = 'Ann'\naddress = '{}'\nlisten = '127.0.0.1:0'", server.address());
    let settings = format!(
        "[general]\nreduced_motion = true\n{general}\n[online]\n{online}\n[tetris]\nfirst_to = 1"
    );
    fs::write(data.path().join("settings.toml"), settings).unwrap();
    let app = match pictures {
        Some(_) => Headless::launcher_with_renderer(data.path()),
        None => Headless::launcher(Some(data.path())),
    };
    let mut tour =
        Tour { app, faults: BTreeMap::new(), english: BTreeSet::new(), pictures, stops: 0 };
    let visits = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        tour.launcher();
        tour.puzzle();
        tour.puzzle_modes();
        tour.tetris();
        tour.junqi();
        tour.siguo();
        tour.online(&server);
    }));
    for (fault, places) in &tour.faults {
        println!("{fault}: {} and {} more", places[0], places.len() - 1);
    }
    assert!(visits.is_ok() && tour.faults.is_empty());

    let mut dialogs = BTreeSet::new();
    dialogs_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut dialogs);
    let english = teahouse_assets::ENGLISH.concat();
    let titles = english.lines().filter_map(|line| line.split_once(" = "));
    let titles =
        Vec::from_iter(titles.filter(|it| {
            dialogs.contains(it.0) || dialogs.contains(it.0.trim_start_matches("kit-"))
        }));
    let missed = Vec::from_iter(titles.iter().filter(|it| !tour.english.contains(it.1)));
    assert!(titles.len() > 20 && missed.is_empty(), "the tour has not seen {missed:?}");
}

#[test]
fn every_screen_and_dialog_fits_every_size_in_both_languages() {
    tour("", env::var_os("TEAHOUSE_TOUR_PICTURES").map(PathBuf::from));
}

#[test]
fn so_it_does_in_the_largest_text_and_high_contrast() {
    let pictures = env::var_os("TEAHOUSE_TOUR_PICTURES").map(PathBuf::from);
    tour("text_size = 'larger'\nhigh_contrast = true", pictures);
}
