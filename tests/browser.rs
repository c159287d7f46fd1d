//! The site, by touch on a phone's screen. `scripts/test-web` builds it and runs these.

use std::fs;

use bevy::prelude::*;
use serde_json::json;
use teahouse::rules::junqi::{Action, DrawLimit, Point, Rules};
use teahouse::rules::tetris::Mode;
use teahouse::{JunqiCommand, PuzzleCommand, TetrisCommand};
use teahouse_bots::junqi::{Level, choose};
use teahouse_net::{Client, Credentials, Game, Junqi, LineKind, Play, Request, State};
use tempfile::TempDir;

use crate::harness::browser::{Browser, PHONE, room, site};
use crate::harness::x11::one_at_a_time;
use crate::harness::{Headless, actions_of, fixtures, junqi_point_with, wait_for};
use crate::online;
use crate::puzzle::cell;
use crate::spawned::board;

const THREE_TO_GO: &str = "1 2 3/0 5 6/4 7 8";
const LINK_TO_IT: &str = "?game=puzzle&board=1+2+3/0+5+6/4+7+8&lang=en&from=chat";
const ENTER: &str = "\u{e007}";

fn phone_twin() -> Headless {
    let mut twin = Headless::launcher(None);
    twin.resize(PHONE.x, PHONE.y);
    twin
}

fn twin_after(command: impl Message) -> Headless {
    let mut twin = phone_twin();
    twin.send(command);
    twin.frames(20);
    twin
}

/// Where the cells of a 3x3 puzzle are.
fn cells() -> [Vec2; 9] {
    let mut twin = twin_after(PuzzleCommand::Start(board(THREE_TO_GO)));
    std::array::from_fn(|index| twin.on_board(cell(index)))
}

fn junqi_place(twin: &mut Headless, point: Point) -> Vec2 {
    let pitch = (twin.board_view().1 - Vec2::new(34.0, 66.0)) / Vec2::new(5.0, 12.0);
    twin.on_board(junqi_point_with(pitch, point))
}

/// Puts files into the browser's storage as version 1 has them, for the next page to find.
fn store(browser: &Browser, link: &str, files: &[(&str, &str)]) {
    browser.devtools("Page.navigate", json!({"url": format!("{link}health")}));
    browser.run(&format!(
        "const opening = indexedDB.open('teahouse', 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
        await new Promise((done) => (opening.onsuccess = done));
        const all = opening.result.transaction('entries', 'readwrite');
        for (const [path, text] of {}) {{
            const put = (line, part) => all.objectStore('entries').put(new TextEncoder().encode(line), ['teahouse/' + path, part]);
            text.split(/^/m).forEach(put);
        }}
        await new Promise((done) => (all.oncomplete = done));",
        json!(files)
    ));
}

/// The text of a game that a browser has written is read by the desktop's rules.
#[track_caller]
fn assert_opens_on_a_desktop(text: &str) {
    let folder = TempDir::new().unwrap();
    let (mut desktop, file) = (Headless::launcher(None), folder.path().join("game.jsonl"));
    fs::write(&file, text).unwrap();
    desktop.drop_file(&file);
    desktop.place_of("Back");
    assert!(!desktop.shows("Could not"), "{:?}", desktop.texts());
}

#[test]
#[ignore = "needs the site"]
fn a_puzzle_is_played_through_a_reload_to_its_end_and_exported() {
    let (_turn, (_room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let cells = cells();
    browser.open(&format!("{link}{LINK_TO_IT}"));
    assert_eq!(browser.run("return isSecureContext"), false);
    browser.tap_at(cells[6]);
    browser.reload();
    browser.tap_at(cells[8]);
    assert_eq!(browser.actions("puzzle/finished", 2), [r#""U""#, r#""L2""#]);
    assert_eq!(browser.files("games/puzzle/unfinished"), [""; 0]);

    let mut twin = twin_after(PuzzleCommand::Start(board(THREE_TO_GO)));
    [6, 8].into_iter().for_each(|index| twin.click_board(cell(index)));
    twin.place_of("Export");
    twin.frames(20);
    let mut downloaded = None;
    wait_for("the download", || {
        browser.tap_at(twin.place_of("Export"));
        let files = fs::read_dir(browser.home.path()).unwrap().flatten().map(|it| it.path());
        downloaded = files.into_iter().find(|it| it.extension().is_some_and(|it| it == "jsonl"));
        downloaded.as_ref().map(drop).ok_or(String::new())
    });
    let text = fs::read_to_string(downloaded.unwrap()).unwrap();
    assert_eq!(actions_of(&text).len(), 2);
    assert_opens_on_a_desktop(&text);

    wait_for("the page to sleep", || {
        let frames = "const before = frameCount; await new Promise((it) => setTimeout(it, 2000)); return frameCount - before";
        (browser.run(frames) == 0).then_some(()).ok_or(String::new())
    });
}

#[test]
#[ignore = "needs the site"]
fn the_bots_and_the_solver_answer_from_their_workers() {
    let (_turn, (_room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let settings = "[junqi]\nfirst = 'south'\n[tetris]\nmode = 'versus'\ncomputer_level = 4";
    store(&browser, &link, &[("settings.toml", settings)]);
    browser.open(&format!("{link}?game=junqi&seed=7&lang=en"));
    browser.tap_at(junqi_place(&mut twin_after(JunqiCommand::Open), "a6".parse().unwrap()));
    assert_eq!(browser.actions("junqi/unfinished", 2)[0], r#""a6""#);
    assert_opens_on_a_desktop(&browser.files("games/junqi/unfinished")[0]);

    browser.open(&format!("{link}?game=siguo&lang=en"));
    browser.tap(&mut twin_after(teahouse::SiguoCommand::Open), "Ready");
    assert!(browser.actions("siguo/unfinished", 3)[2].contains('-'), "north and west have moved");
    assert_opens_on_a_desktop(&browser.files("games/siguo/unfinished")[0]);

    browser.open(&format!("{link}?lang=en"));
    let mut twin = phone_twin();
    browser.tap(&mut twin, "Tetris · Play");
    twin.click("Versus");
    twin.frames(20);
    browser.tap(&mut twin, "Start");
    wait_for("three of the computer's pieces", || {
        let actions = browser.actions("tetris/unfinished", 1);
        let drops = actions.iter().filter(|it| *it == r#"{"two":{"+":"hard"}}"#).count();
        (drops >= 3).then_some(()).ok_or(format!("{actions:?}"))
    });
    assert_opens_on_a_desktop(&browser.files("games/tetris/unfinished")[0]);

    let near = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
    browser.open(&format!("{link}?board={near}&lang=en"));
    browser.tap_at(twin_after(PuzzleCommand::Start(board(near))).place_of("Solve"));
    assert_eq!(browser.actions("puzzle/finished", 2), [r#""help""#, r#""L3""#]);
    wait_for("the tables to be kept", || {
        let count = browser.run(
            "const { openDatabase, readEntries } = await script('database.js');
            return (await readEntries(await openDatabase('teahouse-tables-1'))).length",
        );
        (count != 0).then_some(()).ok_or_else(|| browser.cover())
    });
}

#[test]
#[ignore = "needs the site"]
fn junqi_is_played_with_chat_against_a_native_client_and_through_a_reload() {
    let (_turn, (room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let other_room = online::server();
    let [mut twin, _other] = online::seated("Flip Junqi", [other_room.address(); 2]);
    let [mut opener, mut waiting] = ["Cy", "Di"].map(|it| online::join(it, other_room.address()));
    opener.app.click_all(&["New table", "Flip Junqi", "Open the table"]);
    waiting.app.click("Join");
    waiting.app.resize(PHONE.x, PHONE.y);
    waiting.app.see("Seat 2");
    waiting.app.frames(20);
    let twin = &mut twin.app;
    twin.see("Still face down");
    twin.resize(PHONE.x, PHONE.y);
    twin.frames(20);

    let mut native = Client::connect(room.address().into(), "Bo", None, None, || {});
    let mut rules = Rules::standard();
    rules.draw_limit = DrawLimit::new(10).unwrap();
    native.send(Request::Create { game: Game::junqi(rules, None) });
    let until = |native: &mut Client, what: &str, test: &dyn Fn(&Client) -> bool| {
        wait_for(what, || {
            native.poll();
            test(native).then_some(()).ok_or_else(|| browser.cover())
        });
    };
    let game = |native: &Client| -> Option<Junqi> {
        let State::Junqi(game) = native.table()?.state.as_ref()? else { return None };
        Some(Junqi::clone(game))
    };
    until(&mut native, "the table", &|it| it.table().is_some());
    native.send(Request::LockTable { table: 1, locked: true });
    let mut owner = Credentials::new("Host");
    owner.key = Some(room.owner_key().into());
    let mut owner = Client::enter(room.address().into(), owner, || {});
    owner.send(Request::LockRoom { password: Some("oolong".into()) });
    until(&mut native, "the table's lock", &|it| it.unanswered() == 0);
    owner.send(Request::Watch { table: 1 });
    until(&mut owner, "the keys", &|it| it.table().is_some());
    let key = owner.room().access.as_ref().unwrap().key.clone().unwrap();
    let pass = owner.table().unwrap().key.clone().unwrap();
    drop(owner);
    browser.open(&format!("{link}?name=白露&table=1&lang=en#key={key}&pass={pass}"));
    until(&mut native, "the guest", &|it| it.table().unwrap().seats.len() == 2);
    browser.run("await new Promise((it) => setTimeout(it, 1000))");
    browser.settle();
    browser.tap(&mut waiting.app, "Ready");

    for plies in 0.. {
        until(&mut native, "the move", &|it| game(it).is_some_and(|it| it.outcomes.len() == plies));
        let view = game(&native).unwrap().view;
        let Some(choice) = choose(&view, Level::Casual, 1, &|| false) else { break };
        // Every tap takes seconds with software graphics.
        if plies == 14 {
            native.send(Play::Resign);
            continue;
        }
        if plies == 3 {
            browser.reload();
            // The table's clocks need instants from before this page was loaded.
            assert_eq!(browser.run("return performance.now() > 24 * 3600 * 1000"), true);
        }
        if view.to_move().index() == 0 {
            native.send(Play::Junqi(choice.action));
            continue;
        }
        // The server's news, and the move before this one, take some frames to show.
        browser.run("await new Promise((it) => setTimeout(it, 1000))");
        browser.settle();
        let points = match choice.action {
            Action::Move { from, to } => vec![from, to],
            Action::Flip(point) => vec![point],
            other => panic!("{other} is not made on the board"),
        };
        points.into_iter().for_each(|point| browser.tap_at(junqi_place(twin, point)));
        if plies < 2 {
            chat(&browser, twin);
            let line = LineKind::Said("gg 来下棋🍵".into());
            until(&mut native, "the line", &|it| {
                it.table().unwrap().chat.iter().any(|it| it.kind == line)
            });
        }
    }
    let plies = game(&native).unwrap().outcomes.len();
    assert_eq!(browser.actions("junqi/finished", plies).len(), plies);
}

#[test]
#[ignore = "needs the site"]
fn the_browser_draws_the_characters_that_our_fonts_lack() {
    let (_turn, (room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let lacking = ["민준", "أهلا بك", "👍🏽", "น้ำชา"];
    let host = |it: &str| {
        let mut guest =
            Client::connect(room.address().into(), &format!("A {it}"), None, None, || {});
        guest.send(Request::Create { game: Game::junqi(Rules::standard(), None) });
        wait_for("the table", || {
            guest.poll();
            guest.table().map(drop).ok_or(it.to_owned())
        });
        guest
    };
    let _guests = lacking.map(host);
    browser.before_each_page(
        "window.drawn = [];
        const [paper, fill] = ((it) => [it, it.fillText])(CanvasRenderingContext2D.prototype);
        paper.fillText = function (...all) { drawn.push(all[0]); fill.apply(this, all) }",
    );
    browser.open(&format!("{link}?name=Ann&lang=en"));
    wait_for("the names", || {
        let drawn: Vec<String> = serde_json::from_value(browser.run("return drawn")).unwrap();
        let has_all = lacking.iter().all(|name| drawn.iter().any(|it| it == name));
        has_all.then_some(()).ok_or(format!("{drawn:?}"))
    });

    // A name that needs the whole body font is set in it, once that has come.
    wait_for("the whole font", || {
        let files =
            browser.run("return performance.getEntriesByType('resource').map(it => it.name)");
        files.to_string().contains("fonts/body.otf").then_some(()).ok_or(files.to_string())
    });
    browser.settle();
    let _late = host("麒麟 태양");
    wait_for("the last name", || {
        let last = browser.run("return drawn.filter(it => it.includes('태양'))");
        (last[0] == "태양").then_some(()).ok_or(last.to_string())
    });
}

/// Says a line at the table, partly through an input method.
fn chat(browser: &Browser, twin: &mut Headless) {
    browser.tap(twin, "Chat (F2)");
    browser.tap_field("online-say-hint");
    browser.press("gg ");
    let pinyin = json!({"text": "laixiaqi", "selectionStart": 8, "selectionEnd": 8});
    browser.devtools("Input.imeSetComposition", pinyin);
    browser.settle();
    browser.devtools("Input.insertText", json!({"text": "来下棋🍵"}));
    browser.press(ENTER);
    assert_eq!(browser.run("return document.activeElement.value"), "");
    browser.tap(twin, "Close");
}

#[test]
#[ignore = "needs the site"]
fn two_tabs_go_on_from_one_stored_game_and_neither_loses_its_moves() {
    let (_turn, (_room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let saved =
        fs::read_to_string(fixtures().join("version-1/games/puzzle/unfinished/entered.jsonl"));
    let saved = saved.unwrap();
    store(&browser, &link, &[("games/puzzle/unfinished/saved.jsonl", &saved)]);
    let [up, right, down, escape] = ["\u{e013}", "\u{e014}", "\u{e015}", "\u{e00c}"];
    browser.open(&format!("{link}?game=puzzle"));
    let [first, second] = browser.new_tab();
    browser.open(&format!("{link}?game=puzzle"));
    browser.press(&[down, up].concat());
    browser.switch_to(&first);
    browser.settle();
    // It was paused when it was hidden, so the first key plays nothing.
    browser.press(&[down, escape, right, down].concat());
    browser.switch_to(&second);
    browser.open(&link);
    let games = browser.files("games/puzzle/unfinished");
    let mut added =
        Vec::from_iter(games.iter().map(|it| actions_of(it).split_off(actions_of(&saved).len())));
    added.sort();
    assert_eq!(added, [[r#""D""#, r#""U""#], [r#""R""#, r#""D""#]]);
}

#[test]
#[ignore = "needs the site"]
fn play_goes_on_when_storage_is_full_or_blocked() {
    let (_turn, (_room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let cells = cells();
    let limit = |bytes: Option<u32>| {
        let mut wanted = json!({"origin": link.trim_end_matches('/')});
        bytes.into_iter().for_each(|bytes| wanted["quotaSize"] = bytes.into());
        browser.devtools("Storage.overrideQuotaForOrigin", wanted);
    };
    limit(Some(1));
    browser.open(&format!("{link}{LINK_TO_IT}"));
    browser.tap_at(cells[6]);
    limit(None);
    browser.tap_at(cells[7]);
    browser.reload();
    assert_eq!(browser.actions("puzzle/unfinished", 2), [r#""U""#, r#""L""#]);

    browser
        .before_each_page("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }");
    browser.open(&format!("{link}{LINK_TO_IT}"));
    [6, 8].into_iter().for_each(|index| browser.tap_at(cells[index]));
    assert_eq!(browser.actions("puzzle/finished", 2).len(), 2);
}

#[test]
#[ignore = "needs the site"]
fn a_photo_is_picked_and_kept_with_its_game() {
    let (_turn, (_room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let mut twin = twin_after(PuzzleCommand::Start(board(THREE_TO_GO)));
    browser.open(&format!("{link}{LINK_TO_IT}"));
    browser.tap_at(cells()[6]);
    // No dialog of the system's would open here.
    browser.run("HTMLInputElement.prototype.click = () => {}");
    for name in ["Open the sheet fully", "Choose a picture", "Your own picture"] {
        browser.tap(&mut twin, name);
    }
    browser.pick(&fixtures().join("../../examples/pictures/key.png").canonicalize().unwrap());
    wait_for("the picture", || {
        let games = browser.files("games/puzzle/unfinished");
        games.iter().any(|it| it.contains(r#""own":"#)).then_some(()).ok_or(format!("{games:?}"))
    });
    assert!(browser.files("attachments")[0].contains("JFIF"));
}

#[test]
#[ignore = "needs the site"]
fn static_files_play_from_any_path_and_then_offline() {
    let (_turn, folder, browser) = (one_at_a_time(), TempDir::new().unwrap(), Browser::start());
    std::os::unix::fs::symlink(site(), folder.path().join("games")).unwrap();
    let (server, link) = room(folder.path());
    // Here `localhost` stands for HTTPS.
    let link = link.replace("tea.test", "localhost") + "games/";
    browser.open(&link);
    assert!(browser.run("return (await script('page.js')).room()").is_null());
    browser.run("await navigator.serviceWorker.ready");
    assert_eq!(
        browser.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
        json!([])
    );
    drop(server);
    browser.devtools("Network.clearBrowserCache", json!({}));
    browser.open(&format!("{link}?game=tetris&lang=en"));
    let drop_button = twin_after(TetrisCommand::Start(Mode::Sprint)).place_of("Hard drop");
    wait_for("a piece", || {
        browser.tap_at(drop_button);
        browser.files("games/tetris/unfinished").first().map(drop).ok_or_else(|| browser.cover())
    });
}

#[test]
#[ignore = "needs the site"]
fn whatever_fails_gives_a_sentence_and_a_way_to_reload() {
    let (_turn, (_room, link), browser) = (one_at_a_time(), room(&site()), Browser::start());
    let expect = |words: &[&str]| {
        let cover = browser.cover();
        assert!(words.iter().all(|it| cover.contains(it)), "{cover}");
    };
    browser.devtools("Network.enable", json!({}));
    for lost in ["*/files.js", "*.wasm"] {
        browser.devtools("Network.setBlockedURLs", json!({"urls": [lost]}));
        browser.visit(&format!("{link}?lang=zh"));
        expect(&["没能下载", "重新加载"]);
    }
    browser.devtools("Network.setBlockedURLs", json!({"urls": []}));
    browser.visit(&format!("{link}?board=2+1+3/4+5+6/7+8+0&lang=en"));
    expect(&["this link", "swap", "Reload"]);

    browser.open(&format!("{link}?lang=en"));
    browser.run("document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
    browser.state_after("playing");
    expect(&["taken the graphics back", "Reload"]);

    browser.open(&format!("{link}?lang=en"));
    browser.run("(await script('searches.js')).run(-1, 'teahouse::junqi::searches::Judge', 'no JSON', undefined, () => {})");
    browser.state_after("playing");
    expect(&["a fault of its own", "panicked", "Reload"]);

    browser.before_each_page("HTMLCanvasElement.prototype.getContext = () => null");
    browser.visit(&format!("{link}?lang=en"));
    expect(&["WebGL 2", "Reload"]);
}
