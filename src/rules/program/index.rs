//! Which rules and attributes apply to what, worked out once.

use super::{EDGES, KindId, Kinds, Phrase, Program, Quantity, Rule, SCORE, watched_roles};
use crate::rules::language::{Attribute, Edge, Test, Trait, Trigger, Verb};
use crate::scene::Role;

/// Rules are in the page's order.
#[derive(Default)]
pub struct Index {
    /// For each kind, what its hits with other kinds do.
    pub pairs: Vec<Pairs>,
    /// For each kind, the rules about its hits, and the timers and events of its bodies.
    pub hit_rules: Vec<Vec<usize>>,
    pub own_rules: Vec<Vec<usize>>,
    pub watches: Vec<Watch>,
    pub timers: Vec<usize>,
    pub inputs: Vec<usize>,
    pub signals: Vec<usize>,
    pub players: Kinds,
    /// No hit between two of these is watched.
    pub crowd: Kinds,
    pub draggable: Kinds,
    pub followed: Kinds,
    pub jumpers: Kinds,
    /// Kinds that a rule with `leaves` is about.
    pub leavers: Kinds,
    /// Kinds that are pushed or carried.
    pub moved_by_others: Kinds,
    pub carried: Kinds,
    /// Kinds of which some have a `data-life`.
    pub mortal: Kinds,
    pub removed_outside: Kinds,
    /// Kinds of which some spin, or have a hit shape that turns.
    pub turning: Kinds,
    pub has_polygons: bool,
    pub has_steppers: bool,
    pub changes_score: bool,
    pub has_undo: bool,
    pub has_rooms: bool,
    /// The most blanks that any picture has.
    pub picture_blanks: usize,
    pub with_blanks: Kinds,
}

/// The kinds whose hit with a body of one kind does each thing.
#[derive(Clone, Default)]
pub struct Pairs {
    /// It is reported: there is a rule, or one of the two is the player.
    pub watched: Kinds,
    /// It costs the reader something.
    pub harm: Kinds,
    /// It puts the body somewhere else.
    pub teleport: Kinds,
    /// It takes the body on to another lasting kind, as ice cracks or a switch flips.
    pub advance: Kinds,
}

/// A condition that is a trigger. Its rules run together, so the first can't hide it from the rest.
pub struct Watch {
    pub rules: Vec<usize>,
    /// It is watched for each body of one role, or each pair of two.
    pub roles: Vec<Kinds>,
    /// Moving can change it, and so it is looked at in every tick.
    pub reads_bodies: bool,
    pub reads_counts: bool,
    pub is_cosmetic: bool,
    /// It counts bodies that only its own rules make, so it runs if it is true from the start.
    pub makes_waves: bool,
    /// It asks how fast a body goes, and costs the reader. So one that begins at rest has not come to rest.
    pub awaits_rest: bool,
    /// For `hp >= 10`, the rule that does `hp = 10` and that action's place. It holds while the condition does.
    pub limit: Option<(usize, usize)>,
}

impl Index {
    pub fn of(program: &Program) -> Self {
        let kinds = program.kinds.len();
        let mut index = Self {
            pairs: vec![Pairs::default(); kinds],
            hit_rules: vec![Vec::new(); kinds],
            own_rules: vec![Vec::new(); kinds],
            watches: watches(&program.rules),
            changes_score: program
                .rules
                .iter()
                .flat_map(Rule::deeds)
                .any(|action| action.quantity == Some(Quantity::Counter(SCORE))),
            has_undo: program.rules.iter().any(|rule| rule.uses(Verb::Undo)),
            has_rooms: program.rules.iter().any(|rule| rule.uses(Verb::Enter)),
            ..Self::default()
        };
        for template in &program.templates[EDGES..] {
            let (kind, jumps) = (template.kind, template.has(Attribute::Jump));
            index.players.add_if(
                template.is_steered() || jumps || program.role(kind) == Role::Player.name(),
                kind,
            );
            index.draggable.add_if(template.has(Attribute::Draggable), kind);
            index.picture_blanks = index.picture_blanks.max(template.words.blanks.len());
            index.with_blanks.add_if(!template.words.blanks.is_empty(), kind);
            index.jumpers.add_if(jumps, kind);
            index.followed.add_if(template.has(Attribute::Camera), kind);
            index.mortal.add_if(template.has(Attribute::Life), kind);
            index
                .removed_outside
                .add_if(template.edges.contains(&Edge::Remove) && !template.is_lively, kind);
            index.turning.add_if(template.turns() || template.has(Attribute::Spin), kind);
            index.has_polygons |= template.is_polygon();
            index.has_steppers |= template.has(Attribute::Step);
            index.carried.add_all(template.roles(Attribute::Carries));
            index.moved_by_others.add_all(template.roles(Attribute::Pushes));
        }
        index.moved_by_others.add_all(index.carried);
        for kind in EDGES..kinds {
            index.pairs[kind].watched.add_all(index.players);
            index.players.iter().for_each(|player| index.pairs[player].watched.add(kind));
        }
        for (number, rule) in program.rules.iter().enumerate() {
            match rule.trigger.word {
                Trigger::Hit => {
                    let (first, second) = (rule.trigger.kinds, rule.trigger.others);
                    first.iter().for_each(|kind| index.add_hit(rule, kind, second));
                    second.iter().for_each(|kind| index.add_hit(rule, kind, first));
                    rule.about.iter().for_each(|kind| index.hit_rules[kind].push(number));
                    continue;
                }
                Trigger::Every | Trigger::After | Trigger::Tick => index.timers.push(number),
                Trigger::Leaves => {
                    let (first, second) = (rule.trigger.kinds, rule.trigger.others);
                    first.iter().for_each(|kind| index.pairs[kind].watched.add_all(second));
                    second.iter().for_each(|kind| index.pairs[kind].watched.add_all(first));
                    index.leavers.add_all(rule.about);
                }
                Trigger::Signal => index.signals.push(number),
                Trigger::Press | Trigger::Release | Trigger::Hold | Trigger::Tap => {
                    index.inputs.push(number)
                }
                _ => {}
            }
            rule.about.iter().for_each(|kind| index.own_rules[kind].push(number));
        }
        // Of kinds that do meet, the one that is likely to be many has the first claim.
        let templates = &program.templates[EDGES..];
        let painted = templates.iter().filter(|it| it.has(Attribute::Paint));
        for kind in painted.chain(templates.iter().filter(|it| it.is_lively)).map(|it| it.kind) {
            let watched = index.pairs[kind].watched;
            index.crowd.add_if(!watched.has(kind) && !watched.meets(index.crowd), kind);
        }
        index
    }

    fn add_hit(&mut self, rule: &Rule, kind: KindId, others: Kinds) {
        let lasts = |action: &Phrase<Verb>| action.kinds.iter().any(|new| !self.mortal.has(new));
        let replaces = |action: &Phrase<Verb>| {
            action.word == Verb::Turn && action.acts_on(kind)
                || action.spawns_at(kind) && rule.removes(kind)
        };
        let advances = rule.deeds().any(|action| replaces(action) && lasts(action));
        let harms =
            rule.does(Trait::Costs) || self.players.iter().any(|player| rule.removes(player));
        let teleports =
            rule.deeds().any(|action| action.is(Trait::Teleports) && action.acts_on(kind));
        let Pairs { watched, harm, teleport, advance } = &mut self.pairs[kind];
        for (kinds, applies) in
            [(watched, true), (harm, harms), (teleport, teleports), (advance, advances)]
        {
            if applies {
                kinds.add_all(others);
            }
        }
    }
}

fn watches(rules: &[Rule]) -> Vec<Watch> {
    let mut watches: Vec<Watch> = Vec::new();
    // A cosmetic rule must not decide the order of the others.
    for is_cosmetic in [false, true] {
        for (number, rule) in rules.iter().enumerate() {
            if rule.trigger.word != Trigger::Becomes || rule.is_cosmetic != is_cosmetic {
                continue;
            }
            if let Some(watch) =
                watches.iter_mut().find(|watch| rules[watch.rules[0]].trigger == rule.trigger)
            {
                watch
                    .rules
                    .insert(watch.rules.partition_point(|&earlier| earlier < number), number);
                continue;
            }
            let trigger = &rule.trigger;
            watches.push(Watch {
                rules: vec![number],
                roles: watched_roles(&trigger.tests),
                reads_bodies: trigger.reads_any(&Quantity::drifts)
                    || trigger.has_test(&|test| {
                        matches!(
                            test.word,
                            Test::On | Test::At | Test::Sees | Test::Reaches | Test::Held
                        )
                    }),
                reads_counts: trigger.reads_any(&|read| matches!(read, Quantity::Count(_))),
                is_cosmetic,
                makes_waves: false,
                awaits_rest: false,
                limit: None,
            });
        }
    }
    for watch in &mut watches {
        watch.limit = watch.rules.iter().find_map(|&rule| Some((rule, rules[rule].limit()?)));
        let deeds = || watch.rules.iter().flat_map(|&rule| rules[rule].deeds());
        let sets_going = |action: &Phrase<Verb>| {
            matches!(action.word, Verb::Aim | Verb::Thrust | Verb::Step)
                || action.quantity.as_ref().is_some_and(Quantity::is_velocity)
        };
        watch.awaits_rest = rules[watch.rules[0]].trigger.reads_any(&Quantity::is_velocity)
            && deeds().any(|action| action.is(Trait::Costs) || action.is(Trait::Ends))
            && !deeds().any(sets_going);
        let is_its_own = |kinds: Kinds| {
            let makes = |rule: &Rule| {
                rule.trigger.word != Trigger::Signal
                    && rule.deeds().any(|action| action.kinds.meets(kinds))
                    && !rule.about.meets(kinds)
            };
            let mut makers = (0..rules.len()).filter(|&number| makes(&rules[number])).peekable();
            makers.peek().is_some() && makers.all(|number| watch.rules.contains(&number))
        };
        let is_a_wave = |read: &_| matches!(read, Quantity::Count(who) if is_its_own(who.kinds));
        watch.makes_waves = rules[watch.rules[0]].trigger.reads_any(&is_a_wave);
    }
    watches
}
