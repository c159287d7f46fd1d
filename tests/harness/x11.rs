//! The real program in a real window, on a virtual X screen of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::wait_for;

pub struct Desktop {
    program: Child,
    screen: Child,
    display: String,
    /// The program's working folder, which holds only its data folder and its log.
    home: TempDir,
}

impl Desktop {
    /// Starts the program with these settings and arguments, and waits for its first picture.
    pub fn start(settings: &str, arguments: &[&str]) -> Self {
        let desktop = Self::start_bare(settings, arguments, &[]);
        let search = || desktop.run("xdotool", &["search", "--onlyvisible", "--name", "^Teahouse"]);
        wait_for("the window", || if search().is_empty() { Err(desktop.log()) } else { Ok(()) });
        desktop.xdotool(&format!("windowfocus --sync {}", String::from_utf8(search()).unwrap()));
        desktop.wait_for_paper_or_wood();
        desktop
    }

    /// Starts the program with these variables too, and waits for nothing.
    pub fn start_bare(settings: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut screen = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x800x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the window tests need Xvfb, which scripts/test installs");
        let mut number = String::new();
        BufReader::new(screen.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (display, home) = (format!(":{}", number.trim()), TempDir::new().unwrap());
        fs::create_dir(home.path().join("data")).unwrap();
        fs::write(home.path().join("data/settings.toml"), settings).unwrap();
        let program = Command::new(env!("CARGO_BIN_EXE_teahouse"))
            .args(["--data-dir", "data", "--seed", "7"])
            .args(arguments)
            .current_dir(home.path())
            .env("DISPLAY", &display)
            .envs(variables.iter().copied())
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("CARGO_MANIFEST_DIR")
            .stderr(File::create(home.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        Self { program, screen, display, home }
    }

    pub fn data(&self) -> std::path::PathBuf {
        self.home.path().join("data")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output();
        output.unwrap_or_else(|error| panic!("the window tests need {program}: {error}")).stdout
    }

    pub fn xdotool(&self, script: &str) {
        self.run("xdotool", &script.split_whitespace().collect::<Vec<_>>());
    }

    pub fn click(&self, x: f32, y: f32) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    }

    /// The red, green and blue of every pixel, row by row.
    fn pixels(&self) -> Vec<[u8; 3]> {
        let dump = self.run("xwd", &["-root", "-silent"]);
        let rows = &dump[dump.len().saturating_sub(1280 * 800 * 4)..];
        rows.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// Waits until the pixel at a place passes a test.
    #[track_caller]
    pub fn wait_for_pixel(&self, what: &str, [x, y]: [usize; 2], test: impl Fn([u8; 3]) -> bool) {
        wait_for(what, || {
            std::thread::sleep(Duration::from_millis(100));
            let pixel = self.pixels()[y * 1280 + x];
            if test(pixel) {
                Ok(())
            } else {
                Err(format!("the pixel is {pixel:?}\n{}", self.log()))
            }
        });
    }

    /// Every screen has a card, a tray or a frame in warm colours; a blank one has none.
    fn wait_for_paper_or_wood(&self) {
        wait_for("the first picture", || {
            std::thread::sleep(Duration::from_millis(200));
            let warm = self
                .pixels()
                .into_iter()
                .step_by(7)
                .filter(|&[red, _, blue]| red > 80 && red > blue.saturating_add(20));
            if warm.count() > 1000 { Ok(()) } else { Err(self.log()) }
        });
    }

    /// Waits until the one game in this folder has this many actions, and gives them.
    #[track_caller]
    pub fn actions(&self, folder: &str, count: usize) -> Vec<String> {
        let read =
            |data: &Path| super::games_in(data, folder).first().map(|file| super::actions_in(file));
        wait_for(folder, || match read(&self.data()) {
            Some(actions) if actions.len() >= count => Ok(()),
            other => Err(format!("{other:?}\n{}", self.log())),
        });
        read(&self.data()).unwrap_or_default()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for child in [&mut self.program, &mut self.screen] {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
