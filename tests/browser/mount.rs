//! `Mount` against a real DOM: calls in, custom properties out.

use crate::page::{Page, count_writes, field};
use taco_game::Button;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlElement;

const RIGHT: f64 = (1 << Button::Right as u8) as f64;

#[wasm_bindgen_test]
fn a_hit_turns_both_sprites_red_and_is_reported_once() {
    let mut page = Page::with("scene=box");
    assert_eq!(page.sprite("player"), ["20px", "0px", "aqua"]);
    assert_eq!(page.sprite("enemy"), ["120px", "50px", "aqua"]);
    page.mount.step(20, RIGHT);
    assert_eq!(page.sprite("player"), ["52px", "0px", "red"]);
    assert_eq!(page.sprite("enemy"), ["120px", "50px", "red"]);
    assert!(page.view().contains("x=52px,y=0px"));
    assert_eq!(page.events(), r#"[{"name":"taco-hit","detail":{"roles":["player","enemy"]}}]"#);
    page.mount.step(1, RIGHT);
    assert_eq!(page.events(), "[]");
    page.mount.reset().unwrap();
    assert_eq!(page.sprite("player"), ["20px", "0px", "aqua"]);
}

#[wasm_bindgen_test]
fn a_press_shows_in_the_next_frame_and_then_a_still_game_wants_no_more() {
    let mut page = Page::with("");
    page.mount.play_on();
    page.mount.press(0, "right");
    page.mount.release(0);
    assert!(page.mount.wants_frame());
    page.mount.frame(0.0);
    assert_eq!(page.sprite("player"), ["24px", "0px", "aqua"]);
    assert_eq!((page.mount.wants_frame(), page.state("phase")), (false, "playing".into()));
}

#[wasm_bindgen_test]
fn an_interruption_pauses_and_releases_the_buttons() {
    let mut page = Page::with("");
    page.mount.play_on();
    page.mount.press(0, "right");
    page.mount.interrupt();
    assert_eq!(page.state("phase"), "paused");
    page.mount.step(30, 0.0);
    assert_eq!(page.sprite("player")[0], "20px");
}

#[wasm_bindgen_test]
fn a_drag_is_scaled_from_the_stage_to_the_world() {
    let mut page = Page::with("");
    page.mount.play_on();
    page.mount.pointer_down(1, 0.25, 0.25, true);
    page.mount.pointer_move(1, 0.375, 0.5);
    page.mount.frame(0.0);
    assert_eq!(page.sprite("player"), ["100px", "70px", "red"]);
}

#[wasm_bindgen_test]
fn a_tick_that_changes_nothing_writes_nothing() {
    let mut page = Page::with("");
    page.mount.step(1, 0.0);
    assert_eq!(count_writes(&page.part("frame"), &mut || page.mount.step(1, 0.0)), 0);
    // The sprite's --x-pos.
    assert_eq!(count_writes(&page.part("frame"), &mut || page.mount.step(1, RIGHT)), 1);
}

#[wasm_bindgen_test]
fn a_change_restarts_the_game_only_if_it_must() {
    let mut page = Page::with("");
    page.mount.step(5, 0.0);
    assert!(!page.change("speed=2 lang=ja"));
    assert_eq!(page.state("tick"), 5);
    assert!(page.view().contains("矢印キー"));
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
    assert!(own.unchecked_ref::<HtmlElement>().offset_height() > 0, "it has a slot, and shows");
}

#[wasm_bindgen_test]
fn bad_input_is_refused_in_both_languages() {
    let error = Page::open("speed=fast", "").err().unwrap();
    assert!(field(&error, "en").as_string().unwrap().contains(r#"speed="fast" is not a number"#));
    assert!(field(&error, "ja").as_string().unwrap().contains("数ではありません"));
}
