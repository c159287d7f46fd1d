//! The real program on a real desktop: signals, the window manager, keyboard layouts, the
//! clipboard, an input method and Wayland.

use bevy::math::Vec2;
use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use teahouse_net::{Client, Config, LineKind, Server};

use crate::harness::x11::{Desktop, one_at_a_time};
use crate::harness::{Headless, games_in, length_of, wait_for};
use crate::online::join;
use crate::puzzle::{FAR, NEARLY};
use crate::window::{go_to_the_entrance, last_tile};

const LAPTOP: [usize; 2] = [1366, 768];

fn puzzle(board: &str) -> Desktop {
    let mut desktop = Desktop::managed(LAPTOP, "");
    desktop.open(&["--lang", "en", "--board", board]);
    desktop
}

#[test]
fn a_stopped_program_wakes_paused_and_has_lost_no_time() {
    const STOP: Duration = Duration::from_secs(4);
    let _turn = one_at_a_time();
    let mut desktop = puzzle(FAR);
    let first_move = Instant::now();
    desktop.xdotool("key Down");
    desktop.actions("puzzle/unfinished", 1);
    let before = length_of(&games_in(&desktop.data(), "puzzle/unfinished")[0]);
    desktop.signal("STOP");
    sleep(STOP);
    desktop.signal("CONT");
    // Up meets the pause, and Escape ends that.
    desktop.xdotool("key Up key Escape key Left");
    assert_eq!(desktop.actions("puzzle/unfinished", 2), [r#""D""#, r#""L""#]);
    desktop.signal("TERM");
    desktop.wait_for_exit();
    let played = length_of(&games_in(&desktop.data(), "puzzle/unfinished")[0]) - before;
    assert!(played <= first_move.elapsed() - STOP, "{played:?}");
}

#[test]
fn every_way_of_quitting_saves_the_time_spent_thinking() {
    const THOUGHT: Duration = Duration::from_millis(1500);
    let _turn = one_at_a_time();
    let ways: [fn(&Desktop); 3] =
        [|it| it.signal("TERM"), |it| it.signal("INT"), |it| it.xdotool("key alt+F4")];
    for quit in ways {
        let mut desktop = puzzle(FAR);
        desktop.xdotool("key Down");
        desktop.actions("puzzle/unfinished", 1);
        let file = &games_in(&desktop.data(), "puzzle/unfinished")[0];
        let before = length_of(file);
        sleep(THOUGHT);
        quit(&desktop);
        desktop.wait_for_exit();
        assert!(length_of(file) >= before + THOUGHT);
    }
}

#[test]
fn ctrl_c_wakes_an_idle_launcher() {
    let _turn = one_at_a_time();
    let mut desktop = Desktop::start("", &[]);
    sleep(Duration::from_secs(3));
    desktop.signal("INT");
    // At rest the program wakes by itself only once a minute.
    let since = Instant::now();
    desktop.wait_for_exit();
    assert!(since.elapsed() < Duration::from_secs(40));
}

#[test]
fn the_first_window_fits_a_small_or_scaled_monitor() {
    let _turn = one_at_a_time();
    for (size, scale) in [(LAPTOP, "1"), ([1920, 1080], "1.5"), (LAPTOP, "1.5")] {
        let mut desktop = Desktop::managed(size, "");
        desktop.set_variable("WINIT_X11_SCALE_FACTOR", scale);
        desktop.open(&[]);
        let [left, top, width, height] = desktop.geometry();
        assert!(left + width <= size[0] && top + height <= size[1], "{:?}", desktop.geometry());
    }
}

#[test]
fn the_size_the_place_and_full_screen_are_remembered() {
    let _turn = one_at_a_time();
    let mut desktop = Desktop::managed([1600, 1000], "");
    let restart = |desktop: &mut Desktop| {
        desktop.signal("TERM");
        desktop.wait_for_exit();
        desktop.open(&[]);
    };
    let is_full = |geometry| geometry == [0, 0, 1600, 1000];
    desktop.open(&[]);
    let window = desktop.window();
    desktop.xdotool(&format!("windowsize --sync {window} 900 640 windowmove {window} 120 90"));
    desktop.wait_for_geometry("the new place", |[left, _, width, _]| left < 130 && width == 900);
    let chosen = desktop.geometry();
    let settings = desktop.data().join("settings.toml");
    wait_for("the settings", || match fs::read_to_string(&settings).unwrap() {
        text if text.contains("900") => Ok(()),
        text => Err(text),
    });
    restart(&mut desktop);
    assert_eq!(desktop.geometry(), chosen);

    desktop.xdotool("key F11");
    desktop.wait_for_geometry("full screen", is_full);
    restart(&mut desktop);
    desktop.wait_for_geometry("full screen again", is_full);
    desktop.xdotool("key alt+Return");
    desktop.wait_for_geometry("the window again", |geometry| geometry == chosen);
}

#[test]
fn a_window_wider_than_any_texture_is_survived() {
    let _turn = one_at_a_time();
    let desktop = Desktop::start("", &["--board", NEARLY]);
    desktop.xdotool(&format!("windowsize {} 17000 600 sleep 3 key Left", desktop.window()));
    assert_eq!(desktop.actions("puzzle/unfinished", 1), [r#""L""#]);
}

#[test]
fn undo_and_a_quick_paste_go_by_the_letter_on_other_layouts() {
    let _turn = one_at_a_time();
    for layout in [&["de"][..], &["fr"], &["us", "-variant", "dvorak"]] {
        let mut desktop = Desktop::managed(LAPTOP, "");
        // The X server gives a keyboard its layout anew when it is first used.
        desktop.xdotool("key Shift_L");
        desktop.run("setxkbmap", layout);
        desktop.open(&["--board", FAR]);
        desktop.xdotool("key Down key ctrl+z");
        assert_eq!(desktop.actions("puzzle/unfinished", 2), [r#""D""#, r#""undo""#], "{layout:?}");
        desktop.copy("3x2:1,2,3,0,4,5");
        desktop.xdotool("key --delay 0 ctrl+v sleep 1 key Left key Left");
        desktop.actions("puzzle/finished", 2);
    }
}

#[test]
fn pasted_moves_may_name_the_gaps_way_and_a_scramble_is_applied_to_a_solved_board() {
    let _turn = one_at_a_time();
    let mut desktop = puzzle("4 1 3/7 2 6/0 5 8");
    desktop.copy("uurddr");
    desktop.xdotool("key ctrl+v");
    assert_eq!(desktop.actions("puzzle/finished", 2)[1], r#""D2LU2L""#);
    fs::remove_dir_all(desktop.data().join("games")).unwrap();
    desktop.copy("R2");
    desktop.xdotool("key ctrl+v sleep 1 key Left key Left");
    assert_eq!(desktop.actions("puzzle/finished", 2), [r#""L""#, r#""L""#]);
}

/// A server with a listener in its room, and the settings that lead there.
fn room(password: Option<&str>) -> (Server, Client, String) {
    let mut config = Config::new(([127, 0, 0, 1], 0).into());
    config.password = password.map(str::to_owned);
    let server = Server::start(config).unwrap();
    let listener = Client::connect(server.address().into(), "Bo", password, None, || {});
    let settings = format!("[online]\nname = 'Ann'\naddress = '{}'", server.address());
    (server, listener, settings)
}

/// Joins the room, and gives the place of the chat's field.
fn enter(desktop: &Desktop, entrance: &mut Headless) -> Vec2 {
    desktop.click_as(entrance, "Join the room");
    let open = crate::online::server();
    let mut lobby = join("Twin", open.address());
    desktop.wait_for_button(&mut lobby.app, "Send");
    lobby.app.place_of("Say something")
}

#[track_caller]
fn hear(listener: &mut Client, line: &str) {
    wait_for(line, || {
        listener.poll();
        let heard: Vec<_> = listener.room().chat.iter().map(|it| it.kind.clone()).collect();
        heard.contains(&LineKind::Said(line.into())).then_some(()).ok_or(format!("{heard:?}"))
    });
}

#[test]
fn a_password_pasted_with_its_line_end_lets_one_in_and_a_quick_paste_types_no_v() {
    let _turn = one_at_a_time();
    let (_server, mut listener, settings) = room(Some("oolong"));
    let mut desktop = Desktop::start(&settings, &["--lang", "en"]);
    let mut entrance = go_to_the_entrance(&desktop);
    desktop.copy("oolong\r\n");
    desktop.click_as(&mut entrance, "The room's password");
    desktop.xdotool("sleep 1 key ctrl+v sleep 1");
    let chat = enter(&desktop, &mut entrance);
    desktop.click_at(chat);
    desktop.xdotool("sleep 1 key --delay 0 ctrl+v sleep 0.5 key Return");
    hear(&mut listener, "oolong");
}

#[test]
fn pinyin_is_off_for_a_password_and_stays_on_in_the_chat() {
    const PROFILE: &str = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n\
        [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n\
        [GroupOrder]\n0=Default\n";
    let _turn = one_at_a_time();
    let (_server, mut listener, settings) = room(Some("cha"));
    let mut desktop = Desktop::empty([1280, 800], &settings);
    fs::create_dir(desktop.home().join("fcitx5")).unwrap();
    fs::write(desktop.home().join("fcitx5/profile"), PROFILE).unwrap();
    let bus = format!("unix:path={}/bus", desktop.home().display());
    desktop.serve("dbus-daemon", &["--session", "--nofork", "--address", &bus]);
    wait_for("the bus", || desktop.home().join("bus").exists().then_some(()).ok_or(bus.clone()));
    desktop.set_variable("DBUS_SESSION_BUS_ADDRESS", &bus);
    desktop.set_variable("LANG", "C.UTF-8");
    desktop.set_variable("XMODIFIERS", "@im=fcitx");
    desktop.serve("fcitx5", &["--disable=wayland,waylandim"]);
    wait_for("fcitx", || match desktop.run("xprop", &["-root", "XIM_SERVERS"]) {
        servers if servers.ends_with(b"fcitx\n") => Ok(()),
        servers => Err(String::from_utf8_lossy(&servers).into()),
    });
    desktop.open(&["--lang", "en"]);
    let mut entrance = go_to_the_entrance(&desktop);
    desktop.click_as(&mut entrance, "The room's password");
    desktop.xdotool("sleep 1 key ctrl+space sleep 1 type cha");
    let chat = enter(&desktop, &mut entrance);
    desktop.click_at(chat);

    desktop.xdotool("sleep 1 key ctrl+space sleep 2 type --delay 100 gege");
    desktop.xdotool("key space sleep 1 key Return");
    hear(&mut listener, "哥哥");
    desktop.xdotool("mousemove 300 700 click 1");
    wait_for("fcitx to rest", || match desktop.run("fcitx5-remote", &[]) {
        state if state == b"1\n" => Ok(()),
        state => Err(format!("{state:?}")),
    });
    desktop.click_at(chat);
    desktop.xdotool("sleep 2 type --delay 100 nihao");
    desktop.xdotool("key space sleep 1 key Return");
    hear(&mut listener, "你好");
}

#[test]
fn a_puzzle_is_played_on_wayland() {
    let _turn = one_at_a_time();
    let mut desktop = Desktop::empty([1280, 800], "");
    let weston = "--backend=x11-backend.so --use-pixman --width=1280 --height=800 \
        --socket=tea --idle-time=0 --shell=kiosk-shell.so";
    desktop.serve("weston", &weston.split_whitespace().collect::<Vec<_>>());
    let window = desktop.wait_for_output("weston", "xdotool", &["search", "--class", "Weston"]);
    wait_for("its socket", || desktop.home().join("tea").exists().then_some(()).ok_or("".into()));
    desktop.set_variable("WAYLAND_DISPLAY", "tea");
    desktop.launch(&["--board", "1 2 3/0 5 6/4 7 8"]);
    desktop.wait_for_paper_or_wood();
    // Weston may give a window the keys only on a click, and does not say when. After the first, Up
    // has nothing to slide.
    wait_for("the first move", || {
        desktop.xdotool(&format!("windowfocus --sync {window} mousemove 10 400 click 1"));
        desktop.xdotool("key Up sleep 0.5");
        games_in(&desktop.data(), "puzzle/unfinished").first().map(drop).ok_or(desktop.log())
    });
    desktop.click_at(last_tile());
    assert_eq!(desktop.actions("puzzle/finished", 2), [r#""U""#, r#""L2""#]);
}
