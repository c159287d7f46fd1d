//! Leads each request to the part of the room that handles it, and answers it once.

use std::time::Instant;

use super::Room;
use super::allowance::Act;
use crate::protocol::{Refusal, Request, ServerMessage};

impl Room {
    pub(super) fn handle_request(
        &mut self,
        name: &str,
        seq: Option<u32>,
        request: Result<Request, Refusal>,
        now: Instant,
    ) {
        let is_resent = seq.is_some_and(|seq| seq <= self.people[name].record.seq);
        let mut result = Ok(());
        if !is_resent {
            result = request.and_then(|request| self.perform(name, request, now));
            if let Some(seq) = seq {
                self.update_person(name, |record| record.seq = seq);
            }
        }
        match (result, seq) {
            (Ok(()), Some(seq)) => self.send_to(name, &ServerMessage::Ack { seq }),
            (Ok(()), None) => {}
            (Err(refusal), _) => self.send_to(name, &ServerMessage::error(refusal, seq)),
        }
    }

    fn perform(&mut self, name: &str, request: Request, now: Instant) -> Result<(), Refusal> {
        use Request::*;
        if let Create { game } = request {
            game.check()?;
        }
        let person = self.person(name);
        let own_table = person.record.table.ok_or(Refusal::NotAtTable);
        match request {
            Create { .. }
            | Join { .. }
            | Watch { .. }
            | Follow { .. }
            | Rematch
            | LockTable { .. }
            | SeatComputer { .. }
            | DismissComputer { .. } => person.allowance.spend(Act::TableChange, now)?,
            TakePlace { .. } | Ready { .. } | AskTakeBack | Find { .. } => {
                person.allowance.spend(Act::SmallChange, now)?;
            }
            Remove { .. } | Unban { .. } | LockRoom { .. } | UnlockRoom | CloseRoom { .. }
                if !person.is_owner =>
            {
                return Err(Refusal::NotOwner);
            }
            _ => {}
        }
        match request {
            Say { text } => self.say(name, None, &text, None, now)?,
            SayAtTable { text } => self.say(name, Some(own_table?), &text, None, now)?,
            SayPhrase { phrase, at_table } => {
                let table = at_table.then_some(own_table).transpose()?;
                self.say(name, table, phrase.text(), Some(phrase), now)?;
            }
            Invite { name: guest } => self.invite(name, own_table?, &guest, now)?,
            Find { text } => self.find(name, &text, now),

            Create { game } => self.create(name, game, now)?,
            Join { table } => self.join(name, table, None, now)?,
            Watch { table } => self.watch(name, table, None, now)?,
            Follow { table, key } => self.follow(name, table, key.as_deref(), now)?,
            Leave => own_table.map(|_| self.leave(name, now))?,
            LockTable { table, locked } => self.lock_table(name, table, locked)?,

            TakePlace { place } => self.take_place(name, own_table?, place, now)?,
            Ready { ready } => self.set_ready(name, own_table?, ready, now)?,
            SeatComputer { place, level } => {
                self.seat_computer(name, own_table?, place, level, now)?
            }
            DismissComputer { place } => self.dismiss_computer(name, own_table?, place, now)?,
            Start => self.start(name, own_table?, now)?,

            Play { play } => self.play(name, own_table?, play, now)?,
            AskTakeBack => self.ask_take_back(name, own_table?, now)?,
            AnswerTakeBack { agree } => self.answer_take_back(name, own_table?, agree, now)?,
            Rematch => self.rematch(name, own_table?, now)?,

            Remove { name: guest, ban } => self.remove(name, &guest, ban, now)?,
            Unban { name } => self.unban(&name, now)?,
            LockRoom { password } => self.lock(password.as_deref(), now),
            UnlockRoom => self.unlock(now),
            CloseRoom { seconds } => self.give_notice(name, seconds, now)?,
        }
        Ok(())
    }
}
