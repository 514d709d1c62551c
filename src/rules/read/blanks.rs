//! The numbers that stand in braces in an author's text.

use super::parser::Parser;
use super::{Declaration, Reader, spelling};
use crate::rules::language::measures::REAL;
use crate::rules::language::{Function, Part, Table};
use crate::rules::program::{Blank, Program, Value, Words, in_braces, without_place};
use crate::scene::{Arg, Error, text};

const MOST_BLANKS: usize = 50;

/// What stands between a pair of braces. `None` if it holds none of the game's names, and so is text.
pub fn number(program: &Program, source: &str) -> Result<Option<Value>, Error> {
    let mut parser = Parser::new(source, program);
    let bare = Function::ROWS.iter().filter(|row| matches!(row.form, [Part::Word(_)]));
    let built_in = Vec::from_iter(
        bare.map(|row| row.word()).chain(["pointer"]).map(|word| Vec::from_iter(word.chars())),
    );
    let names = program.names.iter().chain(&program.own_names).map(|name| &name.plain);
    if !parser.holds_any(names.chain(&built_in).map(Vec::as_slice)) {
        return Ok(None);
    }
    let value = parser.whole(|parser| parser.formula(&REAL))?;
    if value.expr.is_random() {
        let message = text(
            "it would change at every tick. Draw the number into a counter, and show that.",
            "これでは毎ティック変わってしまいます。カウンターに数を選んで入れ、それを表示してください。",
        );
        return Err(Error::new(message, &[]));
    }
    Ok(Some(value))
}

/// The advice for braces that are text, but nearly hold one of the game's names.
pub fn misspelt(program: &Program, source: &str) -> Option<Error> {
    let names = Vec::from_iter(program.names.iter().map(|name| name.shown.as_str()));
    spelling::nearest(source, &names).filter(|_| source.len() > 3).map(spelling::suggestion)
}

impl Reader {
    /// Reads an element's text, or the value of an `attribute`.
    pub(super) fn words(
        &mut self,
        of: &Declaration,
        written: &str,
        attribute: &str,
    ) -> Result<Words, Error> {
        let mut words = Words { text: written.trim().into(), blanks: Vec::new() };
        for (source, _) in in_braces(written) {
            let blame = |error: Error| {
                let args = [Arg::Str(&of.element.tag), Arg::Str(&super::names::clipped(source))];
                let error =
                    without_place(&error).within(text("{0}, {{1}}: ", "{0} の {{1}}: "), &args);
                of.element.place(attribute, error)
            };
            if words.blanks.iter().any(|blank| blank.source == source) {
                continue;
            }
            let Some(value) = number(&self.program, source).map_err(blame)? else {
                self.warnings.extend(misspelt(&self.program, source).map(blame));
                continue;
            };
            super::within_limit(
                words.blanks.len() + 1,
                MOST_BLANKS,
                text("numbers in one text", "1 つの文の中の数"),
            )
            .map_err(blame)?;
            words.blanks.push(Blank { source: source.into(), value, id: self.program.blanks });
            self.program.blanks += 1;
        }
        Ok(words)
    }
}
