//! `Mount` against a real DOM: events in, custom properties out.

use crate::page::{Page, count_writes, field};
use taco_game::Button;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlElement;

const RIGHT: u8 = 1 << Button::Right as u8;
const RIGHT_KEY: &str = r#""code": "ArrowRight""#;

#[wasm_bindgen_test]
fn a_hit_turns_both_sprites_red_and_is_reported_once() {
    let mut page = Page::with("scene=box");
    assert_eq!(page.sprite("player"), ["20px", "0px", "aqua"]);
    assert_eq!(page.sprite("enemy"), ["120px", "50px", "aqua"]);
    page.mount.step(20, RIGHT);
    assert_eq!(page.sprite("player"), ["52px", "0px", "red"]);
    assert_eq!(page.sprite("enemy"), ["120px", "50px", "red"]);
    assert!(page.text("[part=status]").contains("x=52px,y=0px"));
    assert_eq!(page.events(), r#"[{"name":"taco-hit","detail":{"roles":["player","enemy"]}}]"#);
    page.mount.step(1, RIGHT);
    assert_eq!(page.events(), "[]");
    page.mount.reset().unwrap();
    assert_eq!(page.sprite("player"), ["20px", "0px", "aqua"]);
}

#[wasm_bindgen_test]
fn a_key_starts_the_game_and_shows_in_the_next_frame() {
    let mut page = Page::with("");
    assert!(page.send("#stage", "keydown", RIGHT_KEY));
    page.send("#stage", "keyup", RIGHT_KEY);
    assert_eq!(page.state("phase"), "playing");
    page.mount.frame(0.0);
    assert_eq!(page.sprite("player"), ["24px", "0px", "aqua"]);
}

#[wasm_bindgen_test]
fn shortcuts_and_composed_text_are_left_to_the_page() {
    let mut page = Page::with("");
    for key in [
        r#""code": "Tab""#,
        r#""code": "F5""#,
        r#""code": "KeyS", "ctrlKey": true"#,
        r#""code": "KeyD", "metaKey": true"#,
        r#""code": "ArrowLeft", "altKey": true"#,
        r#""code": "KeyA", "isComposing": true"#,
    ] {
        assert!(!page.send("#stage", "keydown", key), "{key}");
    }
    assert_eq!(page.state("phase"), "waiting");
}

#[wasm_bindgen_test]
fn losing_the_focus_pauses_and_releases_the_keys() {
    let mut page = Page::with("");
    page.send("#stage", "keydown", RIGHT_KEY);
    page.mount.focused(false);
    assert_eq!(page.state("phase"), "paused");
    page.mount.step(30, 0);
    assert_eq!(page.sprite("player")[0], "20px");
}

#[wasm_bindgen_test]
fn a_drag_is_scaled_from_the_stage_to_the_world() {
    let mut page = Page::with("");
    page.send("#stage", "pointerdown", r#""pointerType": "mouse", "clientX": 20, "clientY": 10"#);
    page.send("#stage", "pointermove", r#""pointerType": "mouse", "clientX": 70, "clientY": 40"#);
    page.mount.frame(0.0);
    assert_eq!(page.sprite("player"), ["120px", "60px", "red"]);
}

#[wasm_bindgen_test]
fn a_tick_that_changes_nothing_writes_nothing() {
    let mut page = Page::with("");
    page.mount.step(1, 0);
    assert_eq!(count_writes(&page.part("frame"), &mut || page.mount.step(1, 0)), 0);
    // The sprite's --x-pos, and one field of the status.
    assert_eq!(count_writes(&page.part("frame"), &mut || page.mount.step(1, RIGHT)), 2);
}

#[wasm_bindgen_test]
fn a_still_game_wants_no_frames() {
    let mut page = Page::with("");
    page.send("#stage", "keydown", RIGHT_KEY);
    page.send("#stage", "keyup", RIGHT_KEY);
    assert!(page.mount.wants_frame());
    page.mount.frame(0.0);
    assert_eq!((page.mount.wants_frame(), page.state("phase")), (false, "playing".into()));
}

#[wasm_bindgen_test]
fn a_change_restarts_the_game_only_if_it_must() {
    let mut page = Page::with("");
    page.mount.step(5, 0);
    assert!(!page.change("speed=2 lang=ja"));
    assert_eq!(page.state("tick"), 5);
    assert!(page.text("[part=status]").contains("矢印キー"));
    assert!(page.change("scene=move"));
    assert_eq!(page.state("tick"), 0);
    assert!(!page.has("[part~=enemy]"));
}

#[wasm_bindgen_test]
fn an_authors_element_stays_in_the_page_and_gets_its_place() {
    let mut page =
        Page::open("", r#"<b data-role="player" data-x="7.5" data-y="9px">Me</b>"#).unwrap();
    let own = page.part("host").first_element_child().unwrap();
    page.mount.step(1, RIGHT);
    let style = own.unchecked_ref::<HtmlElement>().style();
    assert_eq!(style.get_property_value("--x-pos").unwrap(), "11.5px");
    assert_eq!(style.get_property_value("--y-pos").unwrap(), "9px");
    assert!(own.get_bounding_client_rect().height() > 0.0, "it has a slot, and shows");
}

#[wasm_bindgen_test]
fn bad_input_is_refused_in_both_languages() {
    let error = Page::open("speed=fast", "").err().unwrap();
    assert!(field(&error, "en").as_string().unwrap().contains(r#"speed="fast" is not a number"#));
    assert!(field(&error, "ja").as_string().unwrap().contains("数ではありません"));
}

#[wasm_bindgen_test]
fn the_inspector_opens_by_its_button_and_leaves_nothing_when_closed() {
    let mut page = Page::with("");
    page.send("[data-taco-does=inspect]", "click", "");
    assert!(page.text("#panel").contains("A.right 100 < B.left 120? yes: apart"));
    page.send("[data-taco-does=tick]", "click", "");
    assert_eq!((page.state("tick"), page.state("phase")), (1.into(), "paused".into()));
    page.send("[data-taco-does=inspect]", "click", "");
    assert!(!page.has("canvas, #panel *"));
}
