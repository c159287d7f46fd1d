//! Checks each play against the real game, and gives each seat and watcher its own view.

use teahouse_rules::siguo::{Action, Game, Illegal, Layout, Outcome, Seat, Start, Variant, View};

use super::Siguo;
use crate::games::step::{GameEvent, Opening, SiguoEvent, SiguoOpening, other_game};
use crate::games::{Play, Recap, Referee, RoundTime, Step};
use crate::protocol::Refusal;

pub(in crate::games) struct SiguoReferee {
    /// One for each seat: its own, or else the random one that it was dealt.
    layouts: Vec<Layout>,
    /// `None` while the seats lay out.
    game: Option<Game>,
    /// What a watcher knows.
    public: Siguo,
    /// The seats that left while laying out, in order. They go out as the game begins.
    leavers: Vec<Seat>,
    /// Who has offered a draw in this turn.
    offerers: Vec<Seat>,
}

impl SiguoReferee {
    pub fn new(
        variant: Variant,
        layouts: Vec<Layout>,
        move_seconds: Option<u16>,
        time: RoundTime,
    ) -> Self {
        let (laid_out, view, turn_at, draw_votes) = Default::default();
        let opening = SiguoOpening {
            variant,
            move_seconds,
            laid_out,
            view,
            turn_at,
            draw_votes,
            start: None,
        };
        let public = Siguo::new(opening, time);
        Self { layouts, game: None, public, leavers: Vec::new(), offerers: Vec::new() }
    }

    fn judge_laying_out(&self, seat: Seat, play: &Play) -> Result<SiguoEvent, Refusal> {
        match *play {
            Play::Resign => Ok(SiguoEvent::Leave),
            Play::Siguo(action) if action == Action::Leave(seat) => Ok(SiguoEvent::Leave),
            Play::LayOut(_) if self.public.laid_out.contains(&seat) => {
                Err(Refusal::illegal("you have already laid out"))
            }
            Play::LayOut(_) => Ok(SiguoEvent::LayOut),
            Play::Siguo(_) | Play::OfferDraw | Play::AcceptDraw | Play::DeclineDraw => {
                Err(Refusal::NotStarted)
            }
            _ => Err(other_game()),
        }
    }

    fn judge_in_game(&self, game: &Game, seat: Seat, play: &Play) -> Result<SiguoEvent, Refusal> {
        let votes = &self.public.draw_votes;
        match *play {
            Play::Resign => self.act(game, |game| game.play_as(seat, Action::Leave(seat))),
            Play::Siguo(action) => self.act(game, |game| game.play_as(seat, action)),
            Play::LayOut(_) => Err(Refusal::AlreadyStarted),
            Play::AcceptDraw | Play::DeclineDraw if votes.is_empty() => Err(Refusal::NoDrawOffer),
            Play::DeclineDraw => Ok(SiguoEvent::DeclineDraw),
            Play::OfferDraw if votes.is_empty() && !self.offerers.contains(&seat) => {
                Ok(SiguoEvent::OfferDraw)
            }
            Play::OfferDraw | Play::AcceptDraw if votes.is_empty() || votes.contains(&seat) => {
                Err(Refusal::AlreadyOffered)
            }
            Play::OfferDraw | Play::AcceptDraw => {
                let mut in_play = Seat::ALL.into_iter().filter(|&it| self.is_in_play(it));
                if in_play.all(|it| it == seat || votes.contains(&it)) {
                    self.act(game, |game| game.play(Action::AgreeDraw))
                } else {
                    Ok(SiguoEvent::AcceptDraw)
                }
            }
            _ => Err(other_game()),
        }
    }

    /// The event that an action causes, tried on a copy of the game.
    fn act(
        &self,
        game: &Game,
        play: impl FnOnce(&mut Game) -> Result<Outcome, Illegal>,
    ) -> Result<SiguoEvent, Refusal> {
        let mut game = game.clone();
        let outcome = play(&mut game).map_err(|illegal| match illegal {
            Illegal::NotYourTurn => Refusal::NotYourTurn,
            _ => Refusal::illegal(illegal),
        })?;
        Ok(SiguoEvent::Act { outcome, start: self.start_if_over(&game)?.map(Box::new) })
    }

    fn start(&self) -> Result<Start, Refusal> {
        Start::new(self.public.variant, &self.layouts).map_err(Refusal::illegal)
    }

    /// Nothing else gives a client a layout that its view hides.
    fn start_if_over(&self, game: &Game) -> Result<Option<Start>, Refusal> {
        game.full_view().ending().map(|_| self.start()).transpose()
    }

    fn is_in_play(&self, seat: Seat) -> bool {
        let in_game = |game: &Game| game.full_view().is_in_play(seat);
        self.game.as_ref().map_or(!self.leavers.contains(&seat), in_game)
    }

    /// Whether every seat has laid out, or a whole side has left so that nobody else needs to.
    fn can_begin(&self) -> bool {
        let variant = self.public.variant;
        let has_left = |seat| self.leavers.contains(seat);
        let side = |seat| variant.seats().iter().filter(move |&&it| variant.same_side(it, seat));
        self.public.laid_out.len() == variant.seats().len()
            || self.leavers.iter().any(|&seat| side(seat).all(has_left))
    }

    fn begin(&mut self, at: u64) -> Result<(), Refusal> {
        let mut game = Game::new(&self.start()?);
        for &seat in &self.leavers {
            game.play(Action::Leave(seat)).map_err(Refusal::illegal)?;
        }
        self.public.laid_out = self.public.variant.seats().to_vec();
        self.public.view = Some(game.watcher_view());
        self.public.start = self.start_if_over(&game)?;
        self.public.turn_at = at;
        self.game = Some(game);
        Ok(())
    }

    /// The opening holds the round as it stands, because the longest games have too many steps for
    /// one message.
    fn recap_with(&self, view: Option<View>, elapsed: u64) -> Recap {
        let Siguo { variant, laid_out, draw_votes, start, move_seconds, turn_at, .. } =
            self.public.clone();
        let opening =
            SiguoOpening { variant, move_seconds, laid_out, view, turn_at, draw_votes, start };
        Recap { opening: Opening::Siguo(Box::new(opening)), steps: Vec::new(), elapsed }
    }
}

impl Referee for SiguoReferee {
    fn judge(&self, seat: usize, play: Play, _at: u64) -> Result<GameEvent, Refusal> {
        let seat = self.public.seat_at(seat)?;
        let event = match &self.game {
            None => self.judge_laying_out(seat, &play),
            Some(game) => self.judge_in_game(game, seat, &play),
        };
        event.map(GameEvent::Siguo)
    }

    fn overdue(&self, at: u64) -> Option<Step> {
        self.public.ms_left(at).filter(|&left| left == 0)?;
        let mut seats = self.public.variant.seats().iter();
        let (seat, event) = match &self.game {
            // The seat keeps the random layout that it was dealt.
            None => (seats.position(|it| !self.public.laid_out.contains(it))?, SiguoEvent::LayOut),
            Some(game) => (
                seats.position(|&it| it == game.full_view().to_move())?,
                self.act(game, |game| game.play(Action::TimeOut)).ok()?,
            ),
        };
        Some(Step { at, seat, event: GameEvent::Siguo(event) })
    }

    fn is_laying_out(&self) -> bool {
        self.game.is_none()
    }

    fn set_layout(&mut self, seat: usize, layout: Layout) {
        self.layouts[seat] = layout;
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let GameEvent::Siguo(event) = &step.event else { return Err(other_game()) };
        let seat = self.public.seat_at(step.seat)?;
        match (event, &mut self.game) {
            (SiguoEvent::LayOut, None) => {}
            (SiguoEvent::Leave, None) => self.leavers.push(seat),
            (_, None) => return Err(Refusal::NotStarted),
            (SiguoEvent::LayOut | SiguoEvent::Leave, _) => return Err(Refusal::AlreadyStarted),
            (SiguoEvent::Act { outcome, .. }, Some(game)) => {
                if game.play(outcome.action).as_ref() != Ok(outcome) {
                    return Err(Refusal::illegal(Illegal::ImpossibleOutcome));
                }
                if game.full_view().to_move() != outcome.seat {
                    self.offerers.clear();
                }
            }
            (SiguoEvent::OfferDraw, _) => self.offerers.push(seat),
            (SiguoEvent::AcceptDraw | SiguoEvent::DeclineDraw, _) => {}
        }
        self.public.apply(step)?;
        if self.is_laying_out() && self.can_begin() {
            self.begin(step.at)?;
        }
        Ok(())
    }

    fn recap(&self, elapsed: u64) -> Recap {
        self.recap_with(self.public.view.clone(), elapsed)
    }

    fn recap_for(&self, seat: usize, elapsed: u64) -> Recap {
        let own = self.game.as_ref().zip(self.public.seat_at(seat).ok());
        self.recap_with(own.map(|(game, seat)| game.view(seat)), elapsed)
    }

    fn is_over(&self) -> bool {
        self.public.is_over()
    }

    fn has_won(&self, seat: usize) -> bool {
        let view = self.public.view.as_ref();
        view.zip(self.public.seat_at(seat).ok()).is_some_and(|(view, seat)| view.has_won(seat))
    }

    fn is_playing(&self, seat: usize) -> bool {
        !self.is_over() && self.public.seat_at(seat).is_ok_and(|seat| self.is_in_play(seat))
    }
}
