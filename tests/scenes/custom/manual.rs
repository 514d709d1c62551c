//! The reference's first game. Its tables are checked where they are written, in `src/rules/language`.

use super::html;
use taco_game::{Button, Game, Phase};

#[test]
fn the_references_game_can_be_lost() {
    for page in
        [include_str!("../../../docs/reference.md"), include_str!("../../../docs/reference.ja.md")]
    {
        let mut game = Game::new(html::options(&page[page.find("```html").unwrap()..])).unwrap();
        assert_eq!(game.warnings(), []);
        game.step(3600, &[Button::Left]);
        assert_eq!(game.state().phase, Phase::Lost);
    }
}
