//! A view as it is sent and stored: the start as its viewer saw it, and the outcomes since.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::view::Opening;
use super::{Outcome, Place, View};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    version: u32,
    opening: Cow<'a, Opening>,
    history: Cow<'a, [Outcome]>,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (opening, history) = (Cow::Borrowed(&self.opening), Cow::from(&self.history));
        Stored { version: VERSION, opening, history }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { version, opening, history } = Stored::deserialize(deserializer)?;
        if version != VERSION {
            let cause = format!("this view has version {version}, and only {VERSION} can be read");
            return Err(de::Error::custom(cause));
        }
        check(&opening).map_err(de::Error::custom)?;
        let mut view = Self::new(opening.into_owned());
        if view.ending().is_none() && !view.is_in_play(view.to_move()) {
            return Err(de::Error::custom("the seat that moves first has no piece"));
        }
        for (number, outcome) in (1..).zip(history.iter()) {
            let refusal = |cause| de::Error::custom(format_args!("action {number}: {cause}"));
            view.apply(outcome).map_err(refusal)?;
        }
        Ok(view)
    }
}

fn check(Opening { variant, pieces, .. }: &Opening) -> Result<(), &'static str> {
    let army = |seat| pieces.iter().filter(|piece| piece.1 == seat).count();
    if !pieces.is_sorted_by(|a, b| a.0 < b.0) {
        return Err("the pieces are not in the order of their points, one to a point");
    }
    for &(point, seat, _) in pieces {
        if variant.board().index(point).is_none() || !variant.seats().contains(&seat) {
            return Err("a piece does not fit the board and the seats of the game");
        }
        if army(seat) > Place::outside_camps().count() {
            return Err("a seat has more than 25 pieces");
        }
    }
    Ok(())
}
