//! What the rules of a game in HTML say of it, before it is played.

use crate::rules::language::{Anchor, Attribute, Pick, Property, Shift, Table, Test};
use crate::rules::language::{Trait, Trigger, Verb};
use crate::rules::program::{
    Args, EDGES, Kinds, Phrase, Program, Quantity, Rule, Solid, Template, Who,
};
use crate::scene::Button;

#[derive(Default)]
pub struct Facts {
    /// All that can bear on winning and losing. A tally of moves, or a spark, is not among it.
    pub matters: Mentions,
    /// For each rule, whether it changes any of that.
    pub is_decisive: Vec<bool>,
    /// Those worth pressing: not the ones that only undo or start again.
    pub buttons: Vec<Button>,
    pub tappable: Kinds,
    /// A tap counts wherever it lands.
    pub taps_anywhere: bool,
    pub solids: Kinds,
    /// Solids that never move, and that no rule that matters names.
    pub walls: Kinds,
    /// The rules that matter know of the players only by what they touch.
    pub is_walking_free: bool,
    /// The counters that run with the clock.
    pub clocks: Vec<usize>,
    pub can_win: bool,
    /// Its levels may come in any order.
    pub has_detours: bool,
}

/// What some phrases read or name.
#[derive(Clone, Default, PartialEq)]
pub struct Mentions {
    pub kinds: Kinds,
    pub counters: Vec<usize>,
    /// Indexes into `Program::own_names`.
    pub own: Vec<usize>,
    /// The clock, an age, a frame, or whether a button is held.
    pub time: bool,
    pub pointer: bool,
    pub facing: bool,
    /// Which body was made first, or where each began.
    pub identity: bool,
}

impl Facts {
    pub fn of(program: &Program) -> Self {
        let (mut facts, rules) = (Self::default(), &program.rules);
        for template in &program.templates[EDGES..] {
            facts.solids.add_if(template.solid.is_some(), template.kind);
            facts.matters.kinds.add_if(template.has(Attribute::Carries), template.kind);
        }
        facts.matters.kinds.add_all(facts.solids);
        facts.matters.kinds.add_all(program.index.players);
        loop {
            let before = facts.matters.clone();
            facts.is_decisive = rules.iter().map(|rule| before.is_changed_by(rule)).collect();
            for (rule, _) in rules.iter().zip(&facts.is_decisive).filter(|it| *it.1) {
                facts.matters.add_rule(rule);
            }
            for template in program.templates.iter().filter(|it| before.kinds.has(it.kind)) {
                facts.matters.add_template(template);
            }
            if facts.matters == before {
                break;
            }
        }

        let (mut named, mut beyond_touch) = (Mentions::default(), Mentions::default());
        for rule in facts.decisive(program) {
            named.add_rule(rule);
            own_actions(rule).for_each(|action| named.kinds.add_all(action.kinds));
            if touch(rule).is_none() {
                beyond_touch.add_rule(rule);
            }
        }
        for (index, template) in program.templates.iter().enumerate() {
            named.kinds.add_if(
                !program.is_terrain(index) || template.solid != Some(Solid::Whole),
                template.kind,
            );
            named.kinds.add_if(!template.roles(Attribute::Blocks).is_empty(), template.kind);
        }
        facts.solids.iter().for_each(|kind| facts.walls.add_if(!named.kinds.has(kind), kind));

        let controls = &program.controls;
        let is_ruled = |rule: &Rule| rule.buttons.iter().any(|&button| controls.steers_by(button));
        facts.is_walking_free = !beyond_touch.kinds.meets(program.index.players)
            && !facts.matters.facing
            && !facts.decisive(program).any(is_ruled);
        facts.buttons = controls.buttons.clone();
        facts.buttons.retain(|&button| {
            let mut rules = program.rules_on(button).peekable();
            let moves = controls.steers_by(button) || controls.jump.contains(&button);
            moves || rules.peek().is_none() || !rules.all(is_a_way_back)
        });
        for rule in rules.iter().filter(|rule| rule.trigger.word == Trigger::Tap) {
            facts.tappable.add_all(rule.about);
            facts.taps_anywhere |= rule.about.is_empty();
        }
        for rule in rules.iter().filter(|rule| is_timer(rule) && rule.condition.is_empty()) {
            facts.clocks.extend(rule.actions.iter().filter_map(counter_of));
        }
        let deeds = || rules.iter().flat_map(own_actions);
        facts.can_win = deeds().any(|action| may_win(program, action));
        facts.has_detours = deeds().any(|action| matches!(action.word, Verb::GoTo | Verb::Enter));
        facts
    }

    pub fn decisive<'a>(&self, program: &'a Program) -> impl Iterator<Item = &'a Rule> {
        program.rules.iter().zip(&self.is_decisive).filter(|it| *it.1).map(|it| it.0)
    }
}

impl Mentions {
    fn is_changed_by(&self, rule: &Rule) -> bool {
        // These keep other rules from running.
        let is_in_the_way =
            rule.has_alternative || rule.trigger.sides != 0 || rule.trigger.word == Trigger::Tap;
        let changes = |action: &Phrase<Verb>| match (action.word, &action.quantity) {
            (Verb::If | Verb::Else | Verb::Repeat | Verb::Each | Verb::Wait, _) => false,
            (word, _) if word.is(Trait::Cosmetic) => false,
            (word, _) if word.is(Trait::Ends) => true,
            (_, Some(Quantity::Counter(counter))) => self.counters.contains(counter),
            _ => {
                let mut kinds = action.kinds;
                action.subject().into_iter().for_each(|who| kinds.add_all(who.kinds));
                kinds.is_empty() || kinds.meets(self.kinds)
            }
        };
        !rule.is_cosmetic && (is_in_the_way || rule.deeds().any(changes))
    }

    fn add_rule(&mut self, rule: &Rule) {
        self.kinds.add_all(rule.about);
        self.add(&rule.trigger);
        self.add_tests(&rule.condition);
        for action in own_actions(rule).filter(|action| !action.word.is(Trait::Cosmetic)) {
            let has_no_way = action.way.is_none();
            self.facing |= match action.word {
                Verb::Shoot | Verb::Step => has_no_way,
                word => matches!(word, Verb::Thrust | Verb::Reverse),
            };
            self.identity |= matches!(action.word, Verb::Reset | Verb::Each | Verb::Shuffle);
            self.add(action);
        }
    }

    fn add_template(&mut self, template: &Template) {
        self.facing |= template.has(Attribute::Angle);
        self.pointer |= template.uses_pointer;
        for args in Attribute::ALL.iter().filter_map(|&attribute| template.get(attribute)) {
            self.kinds.add_all(args.kinds);
            self.add(args);
        }
    }

    pub fn add_tests(&mut self, tests: &[Phrase<Test>]) {
        for test in tests {
            self.time |= test.word == Test::Held;
            self.kinds.add_all(test.kinds);
            self.add(test);
        }
    }

    /// All that it reads, but not what it makes or sets.
    fn add(&mut self, args: &Args) {
        self.kinds.add_all(args.others);
        let owner = args.quantity.as_ref().and_then(Quantity::owner);
        args.who.iter().chain(&args.whom).chain(owner).for_each(|who| self.add_who(who));
        args.numbers.iter().for_each(|it| it.expr.reads(&mut |read| self.add_quantity(read)));
        self.add_tests(&args.tests);
        for place in args.place.iter().chain(&args.other_place) {
            if let Some(anchor) = &place.anchor {
                self.pointer |= anchor.word == Anchor::Pointer;
                self.add(anchor);
            }
            for shift in &place.shifts {
                self.facing |= shift.word == Shift::Ahead;
                self.add(shift);
            }
        }
        let ways = args.way.iter().map(|it| &it.args);
        let moves = args.moves.iter().map(|it| &it.args);
        ways.chain(moves).chain(args.legs.iter().map(|it| &it.args)).for_each(|it| self.add(it));
    }

    fn add_who(&mut self, who: &Who) {
        self.kinds.add_all(who.kinds);
        self.identity |= matches!(who.pick, Pick::Nearest | Pick::First | Pick::Last | Pick::Next);
        who.filter.iter().for_each(|tests| self.add_tests(tests));
    }

    fn add_quantity(&mut self, quantity: &Quantity) {
        quantity.owner().into_iter().for_each(|who| self.add_who(who));
        match quantity {
            Quantity::Counter(it) if !self.counters.contains(it) => self.counters.push(*it),
            Quantity::Own(_, it) if !self.own.contains(it) => self.own.push(*it),
            Quantity::Count(who) => self.add_who(who),
            Quantity::Way(_, Some(who), _) => self.add_who(who),
            Quantity::Way(..) | Quantity::Pointer(_) => self.pointer = true,
            Quantity::Clock | Quantity::Property(_, Property::Age | Property::Frame) => {
                self.time = true
            }
            Quantity::Property(_, Property::Angle) => self.facing = true,
            _ => {}
        }
    }
}

pub fn own_actions(rule: &Rule) -> impl Iterator<Item = &Phrase<Verb>> {
    rule.actions.iter().chain(rule.otherwise.iter())
}

pub fn counter_of(action: &Phrase<Verb>) -> Option<usize> {
    if let Some(Quantity::Counter(counter)) = action.quantity { Some(counter) } else { None }
}

/// Whether it wins, or leads to a level that may be past the last.
pub fn may_win(program: &Program, action: &Phrase<Verb>) -> bool {
    use crate::rules::program::Expr::Constant;
    match action.word {
        Verb::GoTo | Verb::Enter => {
            !matches!(action.numbers[0].expr, Constant(it) if it <= program.levels.len() as f64)
        }
        word => matches!(word, Verb::Win | Verb::NextLevel),
    }
}

pub fn is_timer(rule: &Rule) -> bool {
    matches!(rule.trigger.word, Trigger::Every | Trigger::After | Trigger::Tick)
}

pub fn is_by_button(rule: &Rule) -> bool {
    matches!(rule.trigger.word, Trigger::Press | Trigger::Release | Trigger::Hold)
}

/// Whether the reader sets it off at will.
pub fn is_by_reader(rule: &Rule) -> bool {
    is_by_button(rule) || matches!(rule.trigger.word, Trigger::Tap | Trigger::Markup)
}

/// Whether it is the reader's Undo or Retry, which no win has need of.
pub fn is_a_way_back(rule: &Rule) -> bool {
    let goes_back = |action: &Phrase<Verb>| matches!(action.word, Verb::Undo | Verb::RestartLevel);
    let is_plain = rule.condition.is_empty() && rule.deeds().all(|it| it.span == 0);
    is_by_reader(rule) && is_plain && rule.deeds().any(goes_back)
}

/// The two roles whose meeting sets a rule off, if it is such a rule.
pub fn touch(rule: &Rule) -> Option<[Kinds; 2]> {
    match &rule.trigger.tests[..] {
        _ if rule.trigger.word == Trigger::Hit => Some([rule.trigger.kinds, rule.trigger.others]),
        [test] if test.word == Test::On && test.choice.is_none() => {
            Some([test.who.as_ref().filter(|who| who.pick != Pick::All)?.kinds, test.others])
        }
        _ => None,
    }
}
