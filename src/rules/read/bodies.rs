//! Which bodies are meant: a role or a group, with a word before it and `where` after it.

use super::parser::{Parsed, Parser, Stop};
use crate::rules::language::{Pick, Table};
use crate::rules::program::{Args, Kinds, Quantity, Who};

impl Parser<'_> {
    /// Without any `where`.
    pub fn who(&mut self) -> Parsed<Who> {
        if let Ok(kinds) = self.role() {
            return Ok(Who::new(kinds, Pick::These));
        }
        let pick = Pick::ALL[1..].iter().find(|pick| self.take_quietly(pick.row().word()));
        let pick = *pick.ok_or(Stop::NoMatch)?;
        let kinds = self.role()?;
        if pick == Pick::Other {
            self.others.add_all(kinds);
        }
        Ok(Who::new(kinds, pick))
    }

    pub fn bodies(&mut self) -> Parsed<Who> {
        if self.take_quietly("(") {
            let who = self.nested(Self::bodies)?;
            return self.need(")").map(|()| who);
        }
        let mut who = self.who()?;
        self.no_dot()?;
        self.filter(&mut who)?;
        Ok(who)
    }

    /// In `count`, a condition alone will do: `crate on spot` is `crate where crate on spot`.
    pub fn counted(&mut self) -> Parsed<Who> {
        let start = self.position();
        if let Some(who) = self.attempt(Self::bodies)?.filter(|_| self.pause().is_ok()) {
            return Ok(who);
        }
        self.go_back(start);
        let mut who = Who::new(self.role()?, Pick::These);
        self.go_back(start);
        self.condition_on(&mut who).map(|()| who)
    }

    /// `None` for the pointer.
    pub fn target(&mut self) -> Parsed<Option<Who>> {
        let who = self.attempt(Self::bodies)?;
        if who.is_none() {
            self.need("pointer")?;
        }
        Ok(who)
    }

    /// These kinds with their `where`, if one comes next.
    pub fn filtered(&mut self, kinds: Kinds) -> Parsed<Option<Who>> {
        let mut who = Who::new(kinds, Pick::These);
        self.filter(&mut who)?;
        Ok(Some(Who { has_other: false, ..who }).filter(|who| who.filter.is_some()))
    }

    /// A `where` may also end an action, as in `gem.y + 32 where gem.y < 100`.
    pub fn late_filter(&mut self, args: &mut Args) -> Parsed<()> {
        let source = args.place.as_mut().and_then(|place| place.anchor.as_mut()?.args.who.as_mut());
        let who = match &mut args.quantity {
            Some(Quantity::Property(who, _) | Quantity::Own(who, _)) => Some(who),
            _ => args.who.as_mut().or(source),
        };
        who.map_or(Ok(()), |who| self.filter(who))
    }

    fn filter(&mut self, who: &mut Who) -> Parsed<()> {
        if who.filter.is_none() && self.take_quietly("where") {
            self.condition_on(who)?;
        }
        Ok(())
    }

    fn condition_on(&mut self, who: &mut Who) -> Parsed<()> {
        let was_in_one = std::mem::replace(&mut self.is_in_a_filter, true);
        let outer = std::mem::take(&mut self.others);
        let condition = self.nested(Self::condition);
        self.is_in_a_filter = was_in_one;
        who.has_other = std::mem::replace(&mut self.others, outer).meets(who.kinds);
        who.filter = Some(condition?.into());
        Ok(())
    }
}
