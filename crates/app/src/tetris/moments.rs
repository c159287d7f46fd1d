//! The moments of a game that deserve a show: big clears, levels, a new best, attacks and danger.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Clear, Ending, Event, Mode, Player, Spin};

use super::game::Tetris;
use super::records::Summary;
use crate::kit::play::Happened;
use crate::kit::prelude::*;

/// A moment lands, holds and fades for so many seconds.
pub(super) const LAND: f32 = 0.14;
const HOLD: f32 = 0.9;
const FADE: f32 = 0.24;
/// Each row of an attack flies for so many seconds, so long after the one before.
pub(super) const FLIGHT: f32 = 0.42;
pub(super) const BETWEEN_ROWS: f32 = 0.05;
/// Danger starts with so few rows free, and ends with more than so many.
const FREE_ROWS: [u32; 2] = [4, 6];
const BREATH_SECONDS: f32 = 1.2;
pub(super) const DANGER: [u8; 3] = [0xE5, 0x48, 0x3A];

const STEADY: Tune = Tune("tetris/steady");
const HURRIED: Tune = Tune("tetris/hurried");

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Tetris>, Moments>()
        .register_required_components_with::<Session<Tetris>, _>(|| STEADY)
        .add_systems(Update, follow_danger.run_if(exists::<Tetris>).in_set(GameSystems::Present))
        .add_observer(note_moment)
        .add_observer(note_best);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    Clear(Clear),
    Level(u32),
    Best,
}

/// Times are in seconds.
#[derive(Component, Reflect, Clone, Default)]
#[reflect(opaque, Component)]
pub(super) struct Moments {
    latest: [Option<(Moment, f32)>; 2],
    /// Each player's latest attack.
    pub attacks: [Option<Attack>; 2],
    pub in_danger: [bool; 2],
    /// The rows that each player's last piece cleared.
    cleared: [Vec<i32>; 2],
    has_beaten_best: bool,
}

#[derive(Clone)]
pub(super) struct Attack {
    pub from_rows: Vec<i32>,
    pub sent: u32,
    pub at: f32,
}

impl Attack {
    pub(super) fn is_flying(&self, now: f32) -> bool {
        now - self.at < FLIGHT + BETWEEN_ROWS * self.from_rows.len() as f32
    }
}

impl Moment {
    pub(super) fn is_perfect_clear(self) -> bool {
        matches!(self, Self::Clear(Clear { perfect: true, .. }))
    }

    pub(super) fn colour(self) -> [u8; 3] {
        match self {
            Self::Best | Self::Clear(Clear { perfect: true, .. }) => [0xF0, 0xCB, 0x6E],
            Self::Clear(Clear { spin: Some(_), .. }) => [0xC4, 0x9A, 0xEE],
            Self::Clear(Clear { rows: 4.., .. }) => [0x6F, 0xDA, 0xE6],
            Self::Clear(_) => [0xF2, 0xA3, 0x5A],
            Self::Level(_) => [0x72, 0xCF, 0xA8],
        }
    }
}

impl Moments {
    /// The moment that is showing on a field, with its age and its strength from 0 to 1.
    pub(super) fn showing(&self, player: Player, now: f32) -> Option<(Moment, f32, f32)> {
        let (moment, at) = self.latest[player as usize]?;
        let age = now - at;
        let strength = (age / LAND).min((LAND + HOLD + FADE - age) / FADE).clamp(0.0, 1.0);
        (age < LAND + HOLD + FADE).then_some((moment, age, strength))
    }

    /// The strength of a field's glow of danger, from 0 to 1.
    pub(super) fn danger(&self, player: Player, now: f32, preferences: &Preferences) -> f32 {
        let breath = 0.8 + 0.2 * (now * std::f32::consts::TAU / BREATH_SECONDS).sin();
        f32::from(self.in_danger[player as usize])
            * if preferences.reduced_motion { 0.8 } else { breath }
    }

    /// A perfect clear outranks what comes with it.
    fn begin(&mut self, player: Player, moment: Moment, now: f32) {
        let latest = &mut self.latest[player as usize];
        if !latest.is_some_and(|(old, at)| old.is_perfect_clear() && at == now) {
            *latest = Some((moment, now));
        }
    }
}

/// More than a plain clear of one to three rows.
pub(super) fn is_special(clear: Clear) -> bool {
    clear.rows >= 4 || clear.spin.is_some() || clear.combo > 0 || clear.perfect
}

fn note_moment(
    happened: On<Happened<Tetris>>,
    mut games: Query<&mut Moments>,
    time: Res<Time<Now>>,
) {
    let Ok(mut moments) = games.get_mut(happened.game) else { return };
    let ((player, event), now) = (&happened.event, time.elapsed_secs());
    let side = *player as usize;
    match event {
        Event::Locked(lock) => {
            moments.cleared[side] = lock.rows.iter().map(|row| row.y).collect();
            if is_special(lock.clear) {
                moments.begin(*player, Moment::Clear(lock.clear), now);
            } else if let Some((moment, at)) = &mut moments.latest[side]
                && moment.is_perfect_clear()
            {
                // The seal is large, so it goes as soon as there is a stack to look at.
                *at = at.min(now - LAND - HOLD);
            }
        }
        Event::LevelUp(level) => moments.begin(*player, Moment::Level(*level), now),
        &Event::Attacked { sent: sent @ 1.., .. } => {
            moments.attacks[side] =
                Some(Attack { from_rows: moments.cleared[side].clone(), sent, at: now });
        }
        _ => {}
    }
}

fn note_best(
    happened: On<Happened<Tetris>>,
    mut games: Query<(&Session<Tetris>, &mut Moments), (With<MainGame>, Without<Replay<Tetris>>)>,
    (records, time): (Res<Records<Tetris>>, Res<Time<Now>>),
    mut sounds: Sounds,
) {
    let Ok((session, mut moments)) = games.get_mut(happened.game) else { return };
    if moments.has_beaten_best || !matches!(happened.event.1, Event::Locked(_) | Event::Ended(_)) {
        return;
    }
    let Some(best) = records
        .statistics
        .to_beat(session.own(), session.recording().started)
        .and_then(Summary::rank)
    else {
        return;
    };
    let so_far = session.summary_if(session.ending().unwrap_or(Ending::ToppedOut));
    if so_far.rank().is_some_and(|rank| rank < best) {
        moments.has_beaten_best = true;
        moments.begin(Player::One, Moment::Best, time.elapsed_secs());
        sounds.play(happened.game, [Sound::BEST]);
    }
}

fn is_in_danger(field: &rules::Game, was_in_danger: bool) -> bool {
    let is_safe = matches!(field.start().mode, Mode::Relaxed | Mode::Practice(_) | Mode::Drill(_));
    let free = (field.visible_height() as u32).saturating_sub(field.danger_rows());
    !is_safe && field.ending().is_none() && free <= FREE_ROWS[usize::from(was_in_danger)]
}

fn follow_danger(
    mut games: Query<(Entity, &Session<Tetris>, &mut Moments, &mut Tune), Changed<Session<Tetris>>>,
    mut sounds: Sounds,
) {
    for (game, session, mut moments, mut tune) in &mut games {
        let before = moments.in_danger;
        for &player in session.players() {
            moments.in_danger[player as usize] =
                is_in_danger(session.game_of(player), before[player as usize]);
        }
        let is_own = moments.in_danger[0];
        sounds.play(game, (is_own && !before[0]).then_some(Sound("tetris/danger")));
        *tune = match session.own().start().mode {
            Mode::Relaxed => Tune("kit/garden"),
            _ if is_own => HURRIED,
            _ => STEADY,
        };
    }
}

pub(super) fn clear_name(clear: Clear) -> Phrase {
    let rows = match clear.rows {
        0 => Phrase::from(String::new()),
        1 => "tetris-single".into(),
        2 => "tetris-double".into(),
        3 => "tetris-triple".into(),
        _ => "tetris-quad".into(),
    };
    match clear.spin {
        _ if clear.perfect => "tetris-perfect".into(),
        Some(Spin::Full) => phrase!("tetris-spin", rows = rows),
        Some(Spin::Mini) => phrase!("tetris-mini-spin", rows = rows),
        None => rows,
    }
}
