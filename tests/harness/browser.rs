//! The site in Chromium, on a phone's screen, by WebDriver.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use bevy::math::Vec2;
use serde_json::{Value, json};
use teahouse_net::{Config, Server};
use tempfile::TempDir;

use super::{Headless, wait_for};

pub const PHONE: Vec2 = Vec2::new(390.0, 844.0);
/// Not `localhost`, which a browser trusts as it does HTTPS.
const HOST: &str = "tea.test";

/// Runs in every page before its own scripts.
const PROBE: &str = "
    window.frameCount = 0;
    const request = requestAnimationFrame;
    window.nextFrame = () => new Promise(request);
    window.requestAnimationFrame = (draw) => request((time) => (frameCount++, draw(time)));
    window.script = (name) => import(new URL(name, document.querySelector('script[src]').src));";

pub fn site() -> PathBuf {
    std::env::var_os("TEAHOUSE_SITE").expect("scripts/test-web builds the site and names it").into()
}

/// A room that serves this folder, and the link to its page.
pub fn room(folder: &Path) -> (Server, String) {
    let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let (mut config, link) = (Config::new(free), format!("http://{HOST}:{}/", free.port()));
    (config.web_dir, config.allowed_origins) = (Some(folder.to_owned()), vec![link.clone()]);
    (Server::start(config).unwrap(), link)
}

pub struct Browser {
    driver: Child,
    session: String,
    /// Its profile, and what it downloads.
    pub home: TempDir,
}

impl Browser {
    pub fn start() -> Self {
        let mut driver = Command::new("chromedriver");
        let mut driver =
            driver.arg("--port=0").stdout(Stdio::piped()).spawn().expect("chromedriver");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port =
            lines.find_map(|it| Some(it.split_once("successfully on port ")?.1.replace('.', "")));
        let session = format!("http://127.0.0.1:{}/session", port.unwrap());
        let mut browser = Self { driver, session, home: TempDir::new().unwrap() };

        let flags = "headless use-angle=swiftshader enable-unsafe-swiftshader no-proxy-server \
            disable-quic no-first-run disable-background-networking disable-component-update lang=en";
        let mut flags = Vec::from_iter(flags.split(' ').map(String::from));
        flags.push(format!(
            "host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost"
        ));
        flags.push(format!("user-data-dir={}", browser.home.path().join("profile").display()));
        let owner = std::os::unix::fs::MetadataExt::uid(&browser.home.path().metadata().unwrap());
        // Chromium does not start as root with its sandbox.
        flags.extend((owner == 0).then(|| "no-sandbox".to_owned()));
        let screen = json!({"width": PHONE.x as u32, "height": PHONE.y as u32, "pixelRatio": 1, "touch": true});
        let options = json!({"args": flags, "mobileEmulation": {"deviceMetrics": screen}});
        let wanted = json!({"goog:chromeOptions": options, "timeouts": {"script": 120_000}});
        let opened = browser.post("", json!({"capabilities": {"alwaysMatch": wanted}}));
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser.before_each_page(PROBE);
        let downloads = json!({"behavior": "allow", "downloadPath": browser.home.path()});
        browser.devtools("Browser.setDownloadBehavior", downloads);
        browser
    }

    #[track_caller]
    fn post(&self, path: &str, body: Value) -> Value {
        let request = ureq::post(format!("{}{path}", self.session));
        let request = request.config().proxy(None).http_status_as_error(false).build();
        let mut answer: Value = request.send_json(body).unwrap().body_mut().read_json().unwrap();
        assert!(answer["value"]["error"].is_null(), "{path}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    /// A command of the DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}))
    }

    /// Runs the body of an async function in the page.
    #[track_caller]
    pub fn run(&self, body: &str) -> Value {
        self.post(
            "/execute/sync",
            json!({"script": format!("return (async () => {{ {body} }})()"), "args": []}),
        )
    }

    pub fn before_each_page(&self, source: &str) {
        self.devtools(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({"source": format!("{{{source}}}")}),
        );
    }

    /// Goes to a link, and gives the state in which the page's loading ends.
    pub fn visit(&self, link: &str) -> String {
        self.post("/url", json!({"url": link}));
        self.state_after("loading")
    }

    #[track_caller]
    pub fn open(&self, link: &str) {
        assert_eq!(self.visit(link), "playing", "{}", self.cover());
        self.settle();
    }

    #[track_caller]
    pub fn reload(&self) {
        self.post("/refresh", json!({}));
        assert_eq!(self.state_after("loading"), "playing", "{}", self.cover());
        self.settle();
    }

    pub fn state_after(&self, earlier: &str) -> String {
        let state = || self.run("return document.body.dataset.state").as_str().unwrap().to_owned();
        wait_for("the page", || (state() != earlier).then_some(()).ok_or_else(|| self.cover()));
        state()
    }

    /// The text over the game.
    pub fn cover(&self) -> String {
        let text = self.run("return document.getElementById('cover')?.innerText ?? 'no page'");
        text.as_str().unwrap().to_owned()
    }

    /// Opens another tab, which hides this one. Gives the handles of both.
    pub fn new_tab(&self) -> [Value; 2] {
        let this =
            ureq::get(format!("{}/window", self.session)).config().proxy(None).build().call();
        let this: Value = this.unwrap().body_mut().read_json().unwrap();
        let new = self.post("/window/new", json!({"type": "tab"}))["handle"].take();
        self.switch_to(&new);
        self.before_each_page(PROBE);
        [this["value"].clone(), new]
    }

    pub fn switch_to(&self, tab: &Value) {
        self.post("/window", json!({"handle": tab}));
        self.devtools("Page.bringToFront", json!({}));
    }

    /// Waits until the program stops asking for frames, or has had enough of them to catch up.
    pub fn settle(&self) {
        self.run(
            "const [first, began] = [frameCount, performance.now()];
            for (let still = 0; still < 8 && (frameCount < first + 12 || performance.now() < began + 600); ) {
                const before = frameCount;
                await nextFrame();
                still = frameCount == before ? still + 1 : 0;
            }",
        );
    }

    pub fn tap_at(&self, place: Vec2) {
        let down = json!({"type": "touchStart", "touchPoints": [{"x": place.x, "y": place.y}]});
        self.devtools("Input.dispatchTouchEvent", down);
        self.devtools("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
        self.settle();
    }

    /// Taps a control here and in `twin`, a headless app on the same screen that knows its place.
    #[track_caller]
    pub fn tap(&self, twin: &mut Headless, name: &str) {
        self.tap_at(twin.place_of(name));
        twin.click(name);
        twin.frames(20);
    }

    /// Taps a text field, which must then have the focus, as a phone's keyboard needs.
    #[track_caller]
    pub fn tap_field(&self, name: &str) {
        let middle = self.run(&format!(
            "const it = document.getElementsByName('{name}')[0].getBoundingClientRect();
            return [it.x + it.width / 2, it.y + it.height / 2]"
        ));
        self.tap_at(Vec2::from_array(serde_json::from_value(middle).unwrap()));
        assert_eq!(self.run("return document.activeElement.name"), name);
    }

    /// Presses and lets go of keys, by their WebDriver characters.
    pub fn press(&self, keys: &str) {
        let edges = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|it| json!({"type": it, "value": key})));
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": Vec::from_iter(edges)});
        self.post("/actions", json!({"actions": [keyboard]}));
        self.settle();
    }

    /// Gives a file to the picker that is open.
    pub fn pick(&self, file: &Path) {
        let found = self.post("/element", json!({"using": "css selector", "value": "#picker"}));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/value"), json!({"text": file}));
    }

    /// The text of each file in one of the data folder's folders.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let texts = self.run(&format!(
            "const [files, folder] = [await script('files.js'), 'teahouse/{folder}'];
            return files.list(folder).map((it) => new TextDecoder().decode(files.read(folder + '/' + it)))"
        ));
        serde_json::from_value(texts).unwrap()
    }

    /// Waits until a game in this folder has this many actions, and gives them.
    #[track_caller]
    pub fn actions(&self, folder: &str, count: usize) -> Vec<String> {
        let mut actions = Vec::new();
        wait_for(folder, || {
            let games = self.files(&format!("games/{folder}"));
            actions = games.last().map(|text| super::actions_of(text)).unwrap_or_default();
            (actions.len() >= count)
                .then_some(())
                .ok_or_else(|| format!("{actions:?} {}", self.cover()))
        });
        actions
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = ureq::delete(&self.session).config().proxy(None).build().call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
