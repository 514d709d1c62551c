//! Bad input: refusals, warnings, text as blog tools leave it, and runaway rules.

use super::{after, game, refusal};
use taco_game::{Lang, Phase};

const CAST: &str = "role=player; x=0; steer=x \n role=mochi; x=100 \n counter=lives";

#[test]
fn a_refusal_names_the_element_the_attribute_and_the_word() {
    let error = refusal(&format!("{CAST} \n when=player hits mochi; then=score + 1, remvoe mochi"));
    assert_eq!(
        error.to_string(),
        r#"<span data-when="player hits mochi">, data-then: "remvoe" means nothing here. Did you mean "remove"?"#
    );
    assert_eq!(
        error.message(Lang::Ja),
        r#"<span data-when="player hits mochi"> の data-then: 「remvoe」はここでは使えません。「remove」ではありませんか？"#
    );
    assert_eq!(
        (error.place().child, error.place().attribute.as_deref()),
        (Some(3), Some("data-then"))
    );
    assert_eq!(error.place().span, Some((11, 17)));
}

#[test]
fn each_slip_is_refused_with_its_remedy() {
    let cases = [
        ("when=player hit mochi", "data-when", r#""hit" means nothing here. Did you mean "hits"?"#),
        (
            "when=playr hits mochi",
            "data-when",
            r#""playr" means nothing here. Did you mean "player"?"#,
        ),
        (
            "when=player hits mochii",
            "data-when",
            r#""mochii" means nothing here. Did you mean "mochi"?"#,
        ),
        ("when=player hits dragon", "data-when", "needs a data-role or data-counter"),
        ("when=evrey 2s", "data-when", r#"Did you mean "every"?"#),
        ("when=every", "data-when", r#""every" is incomplete. Write a number"#),
        ("when=every 0s", "data-when", r#""0s" is out of range"#),
        ("when=every 2 minutes", "data-when", r#""minutes" means nothing"#),
        (
            "when=press space",
            "data-when",
            r#""space" means nothing here. Write one of: "left", "right", "up", "down", "action""#,
        ),
        ("when=live = 0", "data-when", r#"Did you mean "lives"?"#),
        ("when=lives 0", "data-when", r#""=", "!=""#),
        ("when=chance 5%", "data-when", "Put that in data-if"),
        ("when=", "data-when", r#""start""#),
        ("when=start; if=keys > 0", "data-if", r#""keys" means nothing"#),
        ("when=start; then=spawn mochi", "data-then", r#""at""#),
        ("when=start; then=spawn mochi at tpo", "data-then", r#"Did you mean "top"?"#),
        ("when=start; then=spawn moch at top", "data-then", r#"Did you mean "mochi"?"#),
        (
            "when=start; then=remove mochi score + 1",
            "data-then",
            r#""score" means nothing here. Put a comma before it"#,
        ),
        ("when=start; then=music stop", "data-then", r#"Did you mean "music off"?"#),
        ("when=start; then=stop music", "data-then", r#"Did you mean "music off"?"#),
        ("when=start; then=shake, Stop the music, win", "data-then", r#""music off""#),
        ("when=start; then=play music sunny", "data-then", r#"Did you mean "music sunny"?"#),
        ("when=start; then=play coin", "data-then", r#""sound coin""#),
        ("when=start; then=music suny", "data-then", r#"Did you mean "sunny"?"#),
        (
            "when=start; then=sound a/Meow.wav",
            "data-then",
            r#"<audio data-sound="meow" src="a/Meow.wav">"#,
        ),
        ("when=start; then=shake player", "data-then", r#"The whole action is "shake""#),
        ("when=start; then=shake 10", "data-then", r#"The whole action is "shake""#),
        ("when=start; then=repeat 2 (win, fade out)", "data-then", r#"The whole action is "fade""#),
        ("when=start; then=hide player 2s", "data-then", r#"The whole action is "hide player""#),
        ("when=start; then=shake flash player", "data-then", "Put a comma before it"),
        ("when=start; then=burst player", "data-then", r#""burst at player""#),
        ("when=start; then=burst at playr", "data-then", r#"Did you mean "player"?"#),
        ("when=start; then=pop 'Nice!' at player", "data-then", r#""pop 10 at player""#),
        ("when=start; then=remove lives", "data-then", r#""lives" means nothing"#),
        ("when=start; then=mochi + 1", "data-then", "is a role, not a counter"),
        ("when=start; then=player.vz = 1", "data-then", r#"Did you mean "vx"?"#),
        ("when=start; then=sound con", "data-then", r#"Did you mean "coin"?"#),
        ("when=start; then=score + 1e999", "data-then", "out of range"),
        ("when=start; than=win", "data-than", r#"Did you mean "data-then"?"#),
        ("wehn=start; then=win", "data-wehn", r#"Did you mean "data-when"?"#),
        ("then=win", "data-then", "needs a data-when"),
        ("rol=a; x=1", "data-rol", r#"Did you mean "data-role"?"#),
        ("role=a; x=1; gravty=9", "data-gravty", r#"Did you mean "data-gravity"?"#),
        ("role=a; x=1; then=win", "data-then", "doesn't go with data-role"),
        ("role=a; x=far", "data-x", r#""far" means nothing here. Write a number"#),
        ("role=a; x=1; w=50%", "data-w", r#""50%" is no percentage"#),
        ("role=a; x=1; w=-5", "data-w", "out of range"),
        ("role=a; x=1; edge=warp", "data-edge", r#"Did you mean "wrap"?"#),
        ("role=a; x=1; steer", "data-steer", r#""xy", "x", "y""#),
        ("role=a; x=1; move=chase playre", "data-move", r#"Did you mean "player"?"#),
        ("role=a; x=1; path=right", "data-path", "incomplete"),
        ("role=a; char=ab", "data-char", "Write one character"),
        ("role=; x=1", "data-role", "can't be a name"),
        ("role=12; x=1", "data-role", "can't be a name"),
        ("role=lives; x=1", "data-role", "already the name of"),
        ("when=start; then=score + (1 + lives", "data-then", "Close the bracket"),
        ("when=start; then=score = mni(1, 2)", "data-then", r#"Did you mean "min"?"#),
        ("when=start; then=score = min(1)", "data-then", "two numbers"),
        ("when=start; then=spawn mochi at player.x + 40 0", "data-then", r#""(player.x + 40)""#),
        ("when=start; then=remove mochi were mochi.y > 1", "data-then", r#""were""#),
        ("when=start; then=remove mochi where y > 1", "data-then", r#""mochi.y""#),
        ("when=start; then=mochi.ammo - 1", "data-then", r#"data-has="ammo 0""#),
        ("when=start; then=repeat 3 score + 1", "data-then", r#""(""#),
        ("when=start; then=wait", "data-then", "incomplete"),
        ("when=start; then=say", "data-then", "nothing to say"),
        ("when=start; then=go to level", "data-then", "incomplete"),
        ("when=start; then=win; else=lose", "data-else", "needs a data-if"),
        ("when=start; if=lives > 0 or; then=win", "data-if", "incomplete"),
        ("role=a; x=1; has=health 3", "data-has", "Write data-health"),
        ("role=a; x=1; is=lives", "data-is", "lives"),
        ("role=a; x=1; steer=x; player=3", "data-player", r#""1", "2""#),
        ("when=player lands on mochi; then=win", "data-when", "hits top of"),
        ("counter=Lives", "data-counter", "declared twice"),
        ("counter=a; start=three", "data-start", r#""three" means nothing"#),
    ];
    let mut wrong = Vec::new();
    for (child, attribute, words) in cases {
        let error = refusal(&format!("{CAST} \n {child}"));
        let is_placed =
            error.place().child == Some(3) && error.place().attribute.as_deref() == Some(attribute);
        if !is_placed || !error.to_string().contains(words) || error.message(Lang::Ja).is_ascii() {
            wrong.push(format!("{child}: {error}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_grid_may_hold_only_what_is_declared() {
    assert!(
        refusal("|P.x \n role=a; char=P")
            .to_string()
            .starts_with(r#"Line 1, column 3: "x" means nothing"#)
    );
    assert!(
        refusal("|P.# \n role=a; char=P").to_string().contains(r##"no kind has data-char="#""##)
    );
    assert!(refusal("").to_string().contains("This game is empty"));
}

#[test]
fn the_limits_are_exact() {
    type Line<'a> = &'a dyn Fn(usize) -> String;
    let many = |count: usize, line: Line| (0..count).map(line).collect::<Vec<_>>().join("\n");
    let lines: [(usize, Line, &str); 3] = [
        (200, &|n| format!("role=k{n}; x=1"), "200 kinds"),
        (500, &|_| "when=start; then=score + 1".into(), "500 rules"),
        (5000, &|n| format!("role=a; x={n}"), "5,000 bodies"),
    ];
    for (most, line, words) in lines {
        assert!(after(1, &many(most, line)).failure().is_none());
        assert!(refusal(&many(most + 1, line)).to_string().contains(words));
    }
    let grid = vec!["o".repeat(100); 51].join("/");
    assert!(
        refusal(&format!("|{grid} \n role=a; char=o; vx=9")).to_string().contains("5,000 bodies")
    );
}

#[test]
fn what_keyboards_and_blog_tools_do_makes_no_difference() {
    let play = |children: &str| {
        let game = after(200, children);
        assert_eq!(game.warnings(), []);
        game.state()
    };
    let clean = play(
        "role=プレイヤー; x=100; y=200; w=300 \n role=mochi; vy=100..180; vx=-5; edge=remove \n counter=lives; start=1000
         when=every 0.2s; then=spawn mochi at top
         when=プレイヤー hits mochi; if=lives >= 0; then=remove mochi, score + 1, lives - 1",
    );
    assert!(clean.score > 3 && clean.sprites[0].name == "プレイヤー");
    let dressed = [
        "role= プレイヤー; x=１００ｐｘ; y=２００; w=３００ \n role=ｍｏｃｈｉ; vy=１００．．１８０; vx=－５; edge=ＲＥＭＯＶＥ \n counter=ｌｉｖｅｓ; start=１，０００
         when=ＥＶＥＲＹ　０．２秒; then=ｓｐａｗｎ　Mochi　at　ＴＯＰ
         when=プレイヤーhits　ＭＯＣＨＩ; if=Lives≧０; then=remove mochi、score＋１、livesー１、",
        "role=“プレイヤー”; x=”100″; y=200; w=300 \n role=mochi; vy=100…180; vx=–5; edge=‘remove’ \n counter=lives; start=1,000
         when=every200\u{a0}ms; then=spawn\u{a0}\u{a0}mochi\tat top\u{200b}
         when=プレイヤー  hits  mochi; if=lives > = 0; then=remove mochi ,score+1,lives–1",
        "role=プレイヤー; x=100; y=200; w=300; id=7; v-1a2b; astro-cid-x; line=3; sourcepos=1:1 \n role=mochi; vy=100 〜 180; vx=−5; edge=remove; gtm-vis-polling-id=4 \n counter=lives; start=1e3
         when=every .2; then=spawn mochi at top
         when=プレイヤー hits mochi; if=lives>=0; then=remove mochi, score += 1, lives -= 1",
    ];
    for children in dressed {
        assert_eq!(play(children), clean, "{children}");
    }
}

#[test]
fn what_can_have_no_effect_is_pointed_out() {
    for (child, words) in [
        ("role=a", "never appears"),
        ("role=a; char=a", "no grid has"),
        ("role=a; x=1; velocity=3", "no use for this attribute"),
        ("role=a; x=1; max-speed=3", "no use for this attribute"),
        ("role=a; x=1; meter=hearts", "of its own, with data-counter"),
        ("counter=a; frames=2", "of its own, with data-role"),
        ("role=a; x=1; speed=3", "nothing uses it"),
        ("role=a; x=1; jump=3", "needs data-gravity"),
        ("role=a; x=1; step", "needs data-steer"),
        ("role=a; x=1; bounce; vx=9", "nothing is solid"),
        ("role=a; x=1; steer=x; vx=9", "no effect on an axis"),
        ("role=a; x=1; steer=x; path=up 5", "ignores data-steer"),
        ("role=a; x=1; pushes=mochi", "only solids"),
        (
            "role=a; x=1; gravity=9; jump=9 \n when=press action; then=shoot mochi from a",
            "both jumps and fires",
        ),
        ("when=start", "does nothing"),
        ("when=signal opend; then=win", "no rule has"),
        ("when=start; then=spawn mochi at top, mochi.vx = 9", r#"Write "new""#),
        ("role=a; x=1; w=90; h=9; angle=30; solid", "only its picture turns"),
        ("when=start; then=forget", "nothing to forget"),
        ("when=start; then=score + index", "always 0"),
        ("when=start; then=lives * 2 + 1", "worked out first"),
        ("when=start; text={livse} left", r#"Did you mean "lives"?"#),
        ("when=mochi steps; then=win", "never happens"),
    ] {
        let warnings = game(&format!("{CAST} \n {child}")).warnings();
        assert!(
            matches!(&warnings[..], [one] if one.to_string().contains(words) && one.place().child == Some(3)),
            "{child}: {warnings:?}"
        );
    }
}

#[test]
fn runaway_rules_stop_the_game_and_are_named() {
    for (children, words) in [
        (
            "counter=n \n when=start; then=n = 1 \n when=n = 1; then=n = 2 \n when=n = 2; then=n = 1",
            r#"<span data-when="n = "#,
        ),
        (
            "role=a; x=0 \n when=start; then=remove a \n when=a removed; then=spawn a at top \n when=a spawned; then=remove a",
            "without end",
        ),
        (
            "role=a; x=0 \n when=level start; then=restart level",
            r#"<span data-when="level start">, data-then: rules set"#,
        ),
        (
            "role=a; x=0 \n when=every 0.1s; then=spawn a at a",
            r#"<span data-when="every 0.1s">, data-then: it spawns past the limit of 5,000"#,
        ),
        (
            "role=a; x=0 \n when=start; then=spawn 2 a at top \n when=a spawned; then=spawn 2 a at top",
            "past the limit",
        ),
        (
            "role=a; x=0 \n role=a \n when=a hits a; then=spawn a at a",
            r#"<span data-when="a hits a">"#,
        ),
        (
            "role=a \n when=start; then=spawn 4000 a at 0 0 \n when=a hits a; then=score + 1",
            r#""a" crowd each other"#,
        ),
        (
            "role=a; solid; gravity=900 \n when=start; then=spawn 4000 a at 0 0",
            r#""a" crowd each other"#,
        ),
        (
            "role=a \n when=start; then=spawn 4000 a at top \n when=a every 1ms; then=aim all a at all a",
            "too much in one tick",
        ),
    ] {
        let game = after(600, children);
        let failure = game.failure().map(ToString::to_string).unwrap_or_default();
        assert!(
            failure.contains(words) && game.state().phase == Phase::Lost,
            "{children}: {failure}"
        );
    }
}

#[test]
fn a_bare_attribute_may_be_written_true_as_frameworks_do() {
    let play = |on: &str| {
        let children = format!(
            "role=a; x=0; vx=200; bounce{on}; camera{on} \n role=wall; x=100; solid{on} \n role=b; y=64; move=patrol; step{on}"
        );
        after(60, &children).state()
    };
    assert_eq!(play("=true"), play(""));
    assert_ne!(play("=false"), play(""));
}

#[test]
fn a_time_alone_is_told_the_words_for_a_timer() {
    for when in ["０．５秒ごと", "2s", "2 seconds"] {
        let message = refusal(&format!("when={when}; then=score + 1")).to_string();
        assert!(message.contains("\"every 2s\" or"), "{message}");
    }
}
