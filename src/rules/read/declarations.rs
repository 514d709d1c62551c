//! The names in a game: its kinds, groups, counters and bodies' own numbers.

use super::{BODIES, Declaration, MOST_RULES, Reader, children, names, within_limit};
use crate::rules::language::{Attribute, Property, Table};
use crate::rules::program::{
    Counter, EDGES, Kind, KindId, Kinds, MOST_BODIES, Meaning, Name, Program,
};
use crate::scene::{Arg, Child, Error, plain_word, text};

const MOST_KINDS: usize = 200;
const MOST_COUNTERS: usize = 200;
const MOST_OWN_NUMBERS: usize = 50;

impl Reader {
    /// Finds every name first, so that a rule may come before the kinds that it speaks of.
    pub(super) fn declare<'a>(
        &mut self,
        children: &'a [Child],
    ) -> Result<Vec<Declaration<'a>>, Error> {
        self.declare_counter("score")?;
        let (mut declarations, mut bodies, mut rules) = (Vec::new(), 0, 0);
        for (index, child) in children.iter().enumerate() {
            let Some(key) = children::check(index, child, &mut |why| self.warnings.push(why))?
            else {
                continue;
            };
            let (element, name) = (children::element(index, child), key.of(child).unwrap_or(""));
            let kinds = self.program.kinds.len();
            let meaning = match key {
                Attribute::Role => self.declare_kind(name).map(Some),
                Attribute::Counter => self.declare_own_counter(name).map(Some),
                Attribute::Tune | Attribute::Sound => {
                    self.declare_audio(key, child, &element).map(|()| None)
                }
                _ => Ok(None),
            };
            bodies += usize::from(key == Attribute::Role && self.program.kinds.len() == kinds);
            rules += usize::from(key.owner() == Attribute::When);
            let meaning =
                within_limit(self.program.kinds.len() - EDGES, MOST_KINDS, text("kinds", "種類"))
                    .and(within_limit(
                        self.program.counters.len() - 1,
                        MOST_COUNTERS,
                        text("counters", "カウンター"),
                    ))
                    .and(within_limit(rules, MOST_RULES, text("rules", "ルール")))
                    .and(within_limit(bodies, MOST_BODIES, BODIES))
                    .and(meaning)
                    .map_err(|error| element.blame(&key.name(), error))?;
            declarations.push(Declaration { child, element, meaning });
        }
        if declarations.is_empty() {
            let message = text(
                "This game is empty. Give it a child, such as <span data-role=\"player\" data-x=\"0\" data-steer=\"xy\">.",
                "ゲームが空です。<span data-role=\"player\" data-x=\"0\" data-steer=\"xy\"> のような子要素を書いてください。",
            );
            return Err(Error::new(message, &[]));
        }
        let mut seen = Kinds::default();
        for of in &declarations {
            if let Some(Meaning::Kind(kind)) = of.meaning {
                let is_first = !seen.has(kind);
                seen.add(kind);
                self.declare_groups(kind, of.child, is_first)
                    .map_err(|why| of.element.blame("data-is", why))?;
                self.declare_own_numbers(kind, of.child)
                    .map_err(|why| of.element.blame("data-has", why))?;
            }
        }
        // A role may have taken the name, and then no rule can read the counter.
        self.program.level_counter = self.declare_counter("level").unwrap_or_else(|_| {
            self.program.counters.push(Counter { name: "level".into(), ..Counter::default() });
            self.program.counters.len() - 1
        });
        Ok(declarations)
    }

    fn declare_kind(&mut self, name: &str) -> Result<Meaning, Error> {
        let Program { names, kinds, .. } = &mut self.program;
        let fresh = Meaning::Kind(kinds.len());
        let meaning = names::declare(names, name, fresh)?;
        kinds.extend(
            names
                .last()
                .filter(|_| meaning == fresh)
                .map(|name| Kind { role: name.shown.clone(), template: 0 }),
        );
        Ok(meaning)
    }

    fn declare_groups(&mut self, kind: KindId, child: &Child, is_first: bool) -> Result<(), Error> {
        let names = &mut self.program.names;
        let groups =
            |names: &[Name]| names.iter().filter(|name| name.meaning.kinds().has(kind)).count();
        for group in names::items(Attribute::Is.of(child).unwrap_or("")) {
            let before = groups(names);
            // As with `class`, a space parts two names too.
            group.split_whitespace().try_for_each(|name| names::join(names, name, kind))?;
            if !is_first && groups(names) != before {
                let message = text(
                    "a group takes in a whole role. Write this on the role's first element, or give this body a role of its own.",
                    "グループには種類ごと入ります。この種類の最初の要素に書くか、このボディを別の種類にしてください。",
                );
                return Err(Error::new(message, &[]));
            }
            within_limit(names.len(), 4 * MOST_KINDS, text("names", "名前"))?;
        }
        Ok(())
    }

    fn declare_own_numbers(&mut self, kind: KindId, child: &Child) -> Result<(), Error> {
        for item in names::items(Attribute::Has.of(child).unwrap_or("")) {
            let name = names::first_word(&item);
            let plain = plain_word(&name);
            let is_built_in = Property::ROWS.iter().any(|row| row.word() == plain);
            if is_built_in && Attribute::named(&["data-", &plain].concat()).is_some() {
                let message = text(
                    "every body has \"{0}\" already. Write data-{0}, or choose another name.",
                    "「{0}」はどのボディにも最初からあります。data-{0} を書くか、別の名前にしてください。",
                );
                return Err(Error::new(message, &[Arg::Str(&plain)]));
            }
            if plain != "none" {
                names::join(&mut self.program.own_names, &name, kind)?;
            }
            let things = text("names of numbers", "数の名前");
            within_limit(self.program.own_names.len(), MOST_OWN_NUMBERS, things)?;
        }
        Ok(())
    }

    fn declare_counter(&mut self, name: &str) -> Result<usize, Error> {
        let Program { names, counters, .. } = &mut self.program;
        match names::declare(names, name, Meaning::Counter(counters.len()))? {
            Meaning::Counter(known) if known < counters.len() => Ok(known),
            _ => {
                counters.extend(
                    names
                        .last()
                        .map(|name| Counter { name: name.shown.clone(), ..Counter::default() }),
                );
                Ok(counters.len() - 1)
            }
        }
    }

    fn declare_own_counter(&mut self, name: &str) -> Result<Meaning, Error> {
        let counter = self.declare_counter(name)?;
        if std::mem::replace(&mut self.program.counters[counter].is_declared, true) {
            let message = text(
                "\"{0}\" is declared twice. Remove one.",
                "「{0}」が 2 回宣言されています。片方を消してください。",
            );
            return Err(Error::new(message, &[Arg::Str(name)]));
        }
        Ok(Meaning::Counter(counter))
    }
}
