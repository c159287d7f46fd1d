//! The real program in a real window, on a virtual X screen of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use bevy::math::Vec2;
use tempfile::TempDir;

use super::{Headless, wait_for};

const TEAHOUSE: &str = env!("CARGO_BIN_EXE_teahouse");

/// Software rendering takes every core that it can get, so windows take turns.
pub fn one_at_a_time() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

pub struct Desktop {
    program: Option<Child>,
    /// The screen first, then whatever else runs on it.
    services: Vec<Child>,
    size: [usize; 2],
    /// The environment of everything on this desktop.
    variables: Vec<(String, String)>,
    /// The home and working folder of everything on this desktop.
    home: TempDir,
}

impl Desktop {
    /// Starts the program with these settings and arguments, and waits for its first picture.
    pub fn start(settings: &str, arguments: &[&str]) -> Self {
        let mut desktop = Self::empty([1280, 800], settings);
        desktop.open(arguments);
        desktop
    }

    /// A screen with nothing on it, and a data folder with these settings.
    pub fn empty(size: [usize; 2], settings: &str) -> Self {
        let mut screen = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
            .arg(format!("{}x{}x24", size[0], size[1]))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the window tests need Xvfb, which scripts/test installs");
        let mut number = String::new();
        BufReader::new(screen.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("data")).unwrap();
        // With `listen` on loopback, the entrance does not ask this machine's network for rooms.
        let quiet = "[online]\nlisten = '127.0.0.1:0'";
        let settings = match settings.contains("[online]") {
            true if settings.contains("listen =") => settings.to_owned(),
            true => settings.replace("[online]", quiet),
            false => format!("{settings}\n{quiet}"),
        };
        fs::write(home.path().join("data/settings.toml"), settings).unwrap();
        let folder = home.path().display().to_string();
        let mut desktop =
            Self { program: None, services: vec![screen], size, variables: Vec::new(), home };
        desktop.set_variable("DISPLAY", &format!(":{}", number.trim()));
        desktop.set_variable("XDG_RUNTIME_DIR", &folder);
        desktop.set_variable("XDG_CONFIG_HOME", &folder);
        desktop.set_variable("XDG_DATA_HOME", &folder);
        desktop
    }

    /// The same with a window manager, which gives focus, a title bar and full screen.
    pub fn managed(size: [usize; 2], settings: &str) -> Self {
        let mut desktop = Self::empty(size, settings);
        desktop.serve("openbox", &[]);
        desktop.wait_for_output("the window manager", "xdotool", &["get_num_desktops"]);
        desktop
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.variables.push((name.to_owned(), value.to_owned()));
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path());
        for inherited in ["WAYLAND_DISPLAY", "CARGO_MANIFEST_DIR", "DBUS_SESSION_BUS_ADDRESS"] {
            command.env_remove(inherited);
        }
        command.envs(self.variables.iter().cloned());
        command
    }

    /// Starts a program that runs for as long as the desktop does.
    pub fn serve(&mut self, program: &str, arguments: &[&str]) {
        let mut command = self.command(program);
        let child = command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.services.push(child.unwrap_or_else(|error| panic!("{program}: {error}")));
    }

    /// Starts Teahouse, and waits for nothing.
    pub fn launch(&mut self, arguments: &[&str]) {
        self.spawn(TEAHOUSE, &[&["--data-dir", "data", "--seed", "7"], arguments].concat());
    }

    fn spawn(&mut self, program: &str, arguments: &[&str]) {
        let log = File::create(self.home.path().join("log")).unwrap();
        let child = self.command(program).args(arguments).stderr(log).spawn();
        self.program = Some(child.unwrap_or_else(|error| panic!("{program}: {error}")));
    }

    /// Starts a Windows program on a desktop of Wine's that fills the screen.
    pub fn open_in_wine(&mut self, program: &Path, arguments: &[&str]) {
        // Wine's DirectX 12 does not work on a software driver.
        self.set_variable("WGPU_BACKEND", "vulkan");
        let desktop = format!("/desktop=Teahouse,{}x{}", self.size[0], self.size[1]);
        let start = ["explorer", &desktop, program.to_str().unwrap(), "--data-dir", "data"];
        self.spawn("wine", &[&start, arguments].concat());
        self.wait_for_paper_or_wood();
    }

    /// Starts an example, which `cargo test` builds unless it is given `--test`.
    pub fn open_example(&mut self, name: &str) {
        self.set_variable("TEAHOUSE_DATA_DIR", "data");
        let example = Path::new(TEAHOUSE).with_file_name("examples").join(name);
        self.spawn(example.to_str().unwrap(), &[]);
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
        self.wait_for_paper_or_wood();
    }

    #[track_caller]
    pub fn wait_for_log(&self, part: &str) {
        wait_for(part, || self.log().contains(part).then_some(()).ok_or(self.log()));
    }

    /// Starts Teahouse, gives it the focus and waits for its first picture.
    pub fn open(&mut self, arguments: &[&str]) {
        self.launch(arguments);
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
        self.wait_for_paper_or_wood();
    }

    /// The id of Teahouse's window, once there is one.
    pub fn window(&self) -> String {
        let search = ["search", "--onlyvisible", "--name", "^Teahouse"];
        self.wait_for_output("the window", "xdotool", &search)
    }

    /// The left, top, width and height of the inside of the window.
    pub fn geometry(&self) -> [usize; 4] {
        let report = self.wait_for_output("its place", "xwininfo", &["-id", &self.window()]);
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
            let figure = report.lines().find_map(|line| line.trim().strip_prefix(name));
            figure.unwrap().trim().parse().unwrap_or(usize::MAX / 2)
        })
    }

    #[track_caller]
    pub fn wait_for_geometry(&self, what: &str, test: impl Fn([usize; 4]) -> bool) {
        wait_for(what, || match self.geometry() {
            found if test(found) => Ok(()),
            found => Err(format!("the window is at {found:?}\n{}", self.log())),
        });
    }

    pub fn signal(&self, name: &str) {
        self.run("kill", &["-s", name, &self.program.as_ref().unwrap().id().to_string()]);
    }

    pub fn has_exited(&mut self) -> bool {
        self.program.as_mut().unwrap().try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) {
        wait_for("the program to end", || self.has_exited().then_some(()).ok_or(self.log()));
    }

    pub fn copy(&mut self, text: &str) {
        let mut xclip = self.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped());
        let mut owner = xclip.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        owner.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        self.services.push(owner);
        wait_for("the clipboard", || match self.run("xclip", &["-o", "-selection", "clipboard"]) {
            found if found == text.as_bytes() => Ok(()),
            found => Err(format!("{found:?}")),
        });
    }

    /// Runs a program until it prints something, and gives that.
    #[track_caller]
    pub fn wait_for_output(&self, what: &str, program: &str, arguments: &[&str]) -> String {
        let mut output = Vec::new();
        wait_for(what, || {
            output = self.run(program, arguments);
            if output.is_empty() { Err(self.log()) } else { Ok(()) }
        });
        String::from_utf8(output).unwrap().trim().to_owned()
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn data(&self) -> std::path::PathBuf {
        self.home.path().join("data")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap_or_default()
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(arguments).output();
        output.unwrap_or_else(|error| panic!("the window tests need {program}: {error}")).stdout
    }

    pub fn xdotool(&self, script: &str) {
        self.run("xdotool", &script.split_whitespace().collect::<Vec<_>>());
    }

    fn click(&self, x: f32, y: f32) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    }

    pub fn click_at(&self, place: Vec2) {
        self.click(place.x, place.y);
    }

    /// Clicks a control. `twin` is a headless app on the same screen, which knows where it is.
    pub fn click_as(&self, twin: &mut Headless, name: &str) {
        self.click_at(twin.place_of(name));
    }

    /// Waits until a button's plate, just inside its left end, is jade or pine.
    #[track_caller]
    pub fn wait_for_button(&self, twin: &mut Headless, name: &str) {
        twin.place_of(name);
        let at = twin.control(name).unwrap().rect.left_center();
        let is_green = |[red, green, _]: [u8; 3]| green > 90 && green - 50 > red;
        self.wait_for_pixel(name, [at.x as usize + 5, at.y as usize], is_green);
    }

    /// The red, green and blue of every pixel, row by row.
    fn pixels(&self) -> Vec<[u8; 3]> {
        let dump = self.run("xwd", &["-root", "-silent"]);
        let rows = &dump[dump.len().saturating_sub(self.size[0] * self.size[1] * 4)..];
        rows.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// Waits until the pixel at a place passes a test.
    #[track_caller]
    pub fn wait_for_pixel(&self, what: &str, [x, y]: [usize; 2], test: impl Fn([u8; 3]) -> bool) {
        wait_for(what, || {
            std::thread::sleep(Duration::from_millis(100));
            let pixel = self.pixels()[y * self.size[0] + x];
            if test(pixel) {
                Ok(())
            } else {
                Err(format!("the pixel is {pixel:?}\n{}", self.log()))
            }
        });
    }

    /// Every screen has a card, a tray or a frame in warm colours; a blank one has none.
    pub fn wait_for_paper_or_wood(&self) {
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
        for child in self.program.iter_mut().chain(self.services.iter_mut().rev()) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
