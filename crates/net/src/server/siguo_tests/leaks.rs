//! Two games that differ only in what somebody cannot see are the same to them.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use teahouse_bots::siguo::random_layout;
use teahouse_rules::siguo::{Action, Game, Layout, Seat, Start, Variant};

use super::scene::{Scene, WATCHER};
use crate::games::Play;
use crate::protocol::Request;
use crate::server::room::Entry;

const HIDING: [Variant; 5] = [
    Variant::Hidden,
    Variant::FourHidden,
    Variant::AlliesOpen,
    Variant::Duel,
    Variant::DuelEastWest,
];

/// Two rooms, in which every army that is hidden from one viewer is laid out differently.
struct Twins {
    scenes: [Scene; 2],
    games: [Game; 2],
    random: StdRng,
}

impl Twins {
    fn new(variant: Variant, viewer: usize, computer_seat: Option<usize>) -> Self {
        let own = variant.seats().get(viewer);
        let sees = |&seat: &Seat| {
            own.is_some_and(|&own| {
                own == seat || variant == Variant::AlliesOpen && variant.same_side(own, seat)
            })
        };
        let layouts = [0, 100].map(|other| -> Vec<Layout> {
            let seats = variant.seats().iter().zip(0..);
            seats.map(|(seat, n)| random_layout(if sees(seat) { n } else { n + other })).collect()
        });
        let entry = Entry::default();
        let scenes = layouts.each_ref().map(|layouts| {
            let mut scene = Scene::new(variant, computer_seat, entry.clone());
            for (seat, &layout) in layouts.iter().enumerate() {
                scene.connect_all();
                scene.play(seat, Play::LayOut(layout));
                scene.play(seat, Play::LayOut(layout));
            }
            scene
        });
        let games = layouts.map(|layouts| Game::new(&Start::new(variant, &layouts).unwrap()));
        Self { scenes, games, random: StdRng::seed_from_u64(viewer as u64) }
    }

    fn both(&mut self, act: impl FnMut(&mut Scene)) {
        self.scenes.iter_mut().for_each(act);
    }

    fn mover(&self) -> usize {
        let view = self.games[0].full_view();
        view.variant().seats().iter().position(|&seat| seat == view.to_move()).unwrap()
    }

    /// Plays a move that has one outcome in both games, and a fight where there is such a one.
    fn play_a_turn(&mut self) {
        let view = self.games[0].full_view();
        let mut moves = view.legal_moves();
        moves.shuffle(&mut self.random);
        moves.sort_by_key(|it| !matches!(it, Action::Move { to, .. } if view.at(*to).is_some()));
        let is_alike = |&action: &Action| {
            let [one, other] = self.games.clone().map(|mut game| game.play(action));
            one == other && one.is_ok_and(|it| it.out.is_empty())
        };
        let (action, seat) = (moves.into_iter().find(is_alike).unwrap(), self.mover());
        self.both(|scene| scene.play(seat, Play::Siguo(action)));
        self.games.iter_mut().for_each(|game| drop(game.play(action)));
    }

    /// Somebody tries to move each piece that they cannot see, and to decide for others.
    fn probe(&mut self, who: usize) {
        let view = self.games[0].full_view();
        let own = view.variant().seats().get(who);
        let others = view.pieces().iter().filter(|piece| Some(&piece.seat) != own);
        let moves = others
            .filter_map(|piece| piece.point)
            .map(|from| Action::Move { from, to: view.board().neighbours(from)[0].0 });
        for action in moves.chain([Action::AgreeDraw, Action::TimeOut]).collect::<Vec<_>>() {
            self.both(|scene| scene.ask(who, Play::Siguo(action)));
        }
    }

    #[track_caller]
    fn assert_same_to(&self, who: usize) {
        let [one, other] = self.scenes.each_ref().map(|scene| &scene.heard[who]);
        one.iter().zip(other).for_each(|(one, other)| assert_eq!(one, other));
        assert_eq!(one.len(), other.len());
    }

    fn differ_to(&self, who: usize) -> bool {
        self.scenes[0].heard[who] != self.scenes[1].heard[who]
    }
}

#[test]
fn each_seat_and_watcher_gets_the_same_bytes_until_the_end() {
    for variant in HIDING {
        let seats = variant.seats().len();
        for viewer in (0..seats).chain([WATCHER]) {
            let mut twins = Twins::new(variant, viewer, None);
            for turn in 0..40 {
                twins.both(|scene| scene.wait(1_000));
                twins.play_a_turn();
                match turn {
                    10..14 => twins.probe(viewer),
                    20 => twins.both(|scene| scene.connect(viewer)),
                    25 => twins.both(|scene| scene.play(0, Play::OfferDraw)),
                    30 => twins.both(|scene| {
                        scene.restart();
                        scene.connect_all();
                    }),
                    _ => {}
                }
            }
            twins.both(|scene| scene.wait(30_000));
            twins.assert_same_to(viewer);
            let heard = twins.scenes[0].heard[viewer].concat();
            for sign in [r#""fight""#, r#""error""#, r#""timeout""#, r#""offer_draw""#] {
                assert!(heard.contains(sign), "{variant:?}: {viewer} heard no {sign}");
            }
            assert!(twins.differ_to((viewer + 1) % seats), "an enemy sees the difference");

            (0..seats).for_each(|seat| twins.both(|scene| scene.play(seat, Play::Resign)));
            assert!(twins.differ_to(viewer), "the end shows every layout");
        }
    }
}

#[test]
fn a_seat_that_is_out_learns_nothing_more() {
    let mut twins = Twins::new(Variant::FourHidden, 1, None);
    twins.both(|scene| scene.play(1, Play::Resign));
    twins.games.iter_mut().for_each(|game| drop(game.play(Action::Leave(Seat::East))));
    (0..10).for_each(|_| twins.play_a_turn());
    twins.probe(1);
    assert_eq!(twins.scenes[0].seen_by(1).view, Some(twins.games[0].view(Seat::East)));
    twins.scenes[1].connect(1);
    twins.assert_same_to(1);
}

#[test]
fn a_player_who_comes_back_to_watch_is_told_only_what_a_watcher_is() {
    let mut twins = Twins::new(Variant::AlliesOpen, WATCHER, None);
    twins.both(|scene| {
        scene.ask(1, Request::Leave);
        scene.heard[1].clear();
        scene.ask(1, Request::Follow { table: 1, key: None });
        scene.restart();
        scene.connect_all();
    });
    twins.assert_same_to(1);
    assert_eq!(twins.scenes[0].seen_by(1).view, twins.scenes[0].seen_by(WATCHER).view);
}

#[test]
fn the_computer_makes_the_same_moves_and_answers() {
    for variant in HIDING {
        let mut twins = Twins::new(variant, 1, Some(1));
        for turn in 0..40 {
            if turn == 20 {
                twins.both(|scene| {
                    scene.restart();
                    scene.connect_all();
                    scene.play(0, Play::OfferDraw);
                });
                let [one, other] = twins.scenes.each_mut().map(Scene::computer_choice);
                assert!(one == other && matches!(one, Play::AcceptDraw | Play::DeclineDraw));
                twins.both(|scene| scene.play(1, Play::DeclineDraw));
            }
            if twins.mover() == 1 {
                let [one, other] = twins.scenes.each_mut().map(Scene::computer_choice);
                assert!(one == other && matches!(one, Play::Siguo(Action::Move { .. })));
            }
            twins.play_a_turn();
        }
    }
}
