//! Starts whichever game has been chosen.

use super::dialogue::{Dialogue, DialogueResult};
use super::{board, keno, slots};
use crate::model::games::Setup;

/// Plays a game until the player leaves it.
pub fn play(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    dialogue.change_topic(Some(setup));
    match setup {
        Setup::Plinko(_) => board::plinko(dialogue),
        Setup::Slots => slots::play(dialogue),
        Setup::Keno(spots) => keno::play(dialogue, spots),
        Setup::Galton(galton) => board::galton(dialogue, galton),
    }
}
