//! Clicks and touches on whatever shows a bare board.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use teahouse::rules::junqi::Occupant;
use teahouse::*;

use crate::harness::{Headless, PickedAt, junqi_point};
use crate::puzzle::{NEARLY, cell};
use crate::spawned::{board, junqi, puzzle};

const GAP_IN_THE_MIDDLE: &str = "1 2 3/4 0 6/7 5 8";
/// Where the surface is in the window. It is twice as wide as the puzzle.
const PLACE: Rect = Rect { min: Vec2::new(100.0, 100.0), max: Vec2::new(900.0, 500.0) };

/// Where the middle of a 3x3 puzzle's cell is in the window. The board is 642 units high.
fn on_surface(index: usize) -> Vec2 {
    PLACE.center() + cell(index) * Vec2::new(1.0, -1.0) * PLACE.height() / 642.0
}

fn picked(hit: fn(Vec2) -> Vec3) -> PickedAt {
    PickedAt { rect: PLACE, order: 0.0, hit }
}

fn add_node(host: &mut Headless, game: Entity) {
    host.spawn((BoardSurface(game), picked(|at| at.extend(0.0))));
}

fn add_sprite(host: &mut Headless, game: Entity) {
    let image = host.entity(game).get::<BoardImage>().unwrap().image();
    let sprite = Sprite { image, custom_size: Some(Vec2::new(40.0, 20.0)), ..default() };
    let hit = |at: Vec2| Vec3::new(7.0 + at.x * 40.0, -at.y * 20.0, 0.0);
    host.spawn((BoardSurface(game), sprite, Transform::from_xyz(7.0, 0.0, 0.0), picked(hit)));
}

/// A rectangle that lies flat on a table.
fn add_mesh(host: &mut Headless, game: Entity) {
    let mesh = Mesh3d(host.app.world_mut().add_asset(Rectangle::new(2.0, 1.0)));
    let flat = Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2);
    let place = Transform::from_xyz(0.0, 1.0, 0.0).with_rotation(flat);
    host.spawn((BoardSurface(game), mesh, place, picked(|at| Vec3::new(at.x * 2.0, 1.0, at.y))));
}

fn tap(host: &mut Headless, place: Vec2) {
    host.finger(1, TouchPhase::Started, place);
    host.finger(1, TouchPhase::Ended, place);
    host.frames(1);
}

#[test]
fn a_click_or_a_touch_lands_on_the_right_tile_of_a_node_a_sprite_and_a_mesh() {
    let results = [
        (1, "1 0 3/4 2 6/7 5 8"),
        (3, "1 2 3/0 4 6/7 5 8"),
        (5, "1 2 3/4 6 0/7 5 8"),
        (7, "1 2 3/4 5 6/7 0 8"),
        (0, GAP_IN_THE_MIDDLE),
    ];
    for add_surface in [add_node, add_sprite, add_mesh] {
        let mut host = Headless::host(Storage::Off);
        let game = host.spawn_drawn(puzzle(NEARLY), [400, 200]);
        add_surface(&mut host, game);
        for press in [Headless::click_at, tap] {
            for (index, result) in results {
                host.entity(game).insert(puzzle(GAP_IN_THE_MIDDLE));
                host.frames(2);
                press(&mut host, on_surface(index));
                assert_eq!(host.board(game), board(result), "cell {index}");
            }
        }
    }
}

#[test]
fn a_click_does_nothing_through_what_is_in_front_or_in_a_pause() {
    let mut host = Headless::host(Storage::Off);
    let game = host.spawn_drawn(puzzle(NEARLY), [400, 200]);
    add_node(&mut host, game);
    let cover = host.spawn(PickedAt { order: 1.0, ..picked(|_| Vec3::ZERO) });
    host.click_at(on_surface(8));
    host.entity(cover).despawn();
    host.entity(game).insert(Paused);
    host.click_at(on_surface(8));
    assert_eq!(host.board(game), board(NEARLY));
    host.entity(game).remove::<Paused>();
    host.click_at(on_surface(8));
    assert!(host.board(game).is_solved());
}

#[test]
fn a_click_plays_only_the_game_that_it_is_on() {
    let mut host = Headless::host(Storage::Off);
    let [clicked, other] = [1, 1].map(|seed| host.spawn_drawn(junqi(seed), [400, 200]));
    add_node(&mut host, clicked);
    let pointers = host.hear(|it: &BoardPointer| it.at);
    host.point(PLACE.center() + Vec2::X * 100.0);
    host.frames(2);
    let (scale, point) = (100.0 / pointers.all()[0].x, "a6".parse().unwrap());
    host.click_at(PLACE.center() + junqi_point(point) * Vec2::new(scale, -scale));
    assert!(host.view(clicked).at(point).piece().is_some());
    assert_eq!(host.view(other).at(point), Occupant::FaceDown);
}
