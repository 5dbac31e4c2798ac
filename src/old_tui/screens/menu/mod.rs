//! The menu: the front of the fair, and a card for each game.

mod cards;
mod front;
mod miniatures;

use crate::model::setup::Game;
use crate::old_tui::action::Action;
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::chrome;
use crate::old_tui::event::Key;
use crate::old_tui::overlays::Records;
use crate::old_tui::paint::{Area, Role};
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, NEXT_FRAME, Reply, View};
use crate::old_tui::world::World;
use crate::wording::{TAGLINE, game_name};

/// Seconds for which the menu moves, once, as the fair opens.
const OPENING: f64 = 3.5;

pub struct Menu;

/// Seconds into the opening. It stands at the end for ever after.
fn age(world: &World) -> f64 {
    if world.is_still() { OPENING } else { world.time.min(OPENING) }
}

impl View for Menu {
    fn title(&self) -> &'static str {
        "Funfair"
    }

    fn form(&self) -> Form {
        Form::Menu
    }

    fn bindings(&self, _world: &World) -> Vec<Binding> {
        let entrance = |(digit, game)| {
            let (name, open) = (game_name(game), Action::Open(game));
            let letter = (game == Game::Galton).then_some(Key::Char('g'));
            Binding::button(name, open, letter.as_slice())
                .keys([(Key::Char(digit), open)])
                .help(name)
        };
        let mut table = vec![
            Binding::board("←→", "Choose").help("Choose").rank(Rank::Rarely),
            Binding::board("Enter", "Play").help("Play").rank(Rank::Sometimes),
        ];
        table.extend(('1'..).zip(Game::ALL).map(entrance));
        table.push(Binding::letter('r', "Records", Action::Records).help("Records, and reset"));
        table
    }

    fn act(&mut self, action: Action, _world: &mut World) -> Reply {
        match action {
            Action::Open(game) => Reply::Enter(game),
            Action::Records => Reply::open(Records),
            _ => Reply::Done,
        }
    }

    fn wake(&self, world: &World) -> Option<f64> {
        NEXT_FRAME.filter(|_| age(world) < OPENING)
    }

    fn draw(&self, ui: &mut Ui, mut area: Area, world: &World) {
        // Behind an overlay nothing wakes it, so it must already be at rest.
        let age = if ui.active { age(world) } else { OPENING };
        chrome::purse_line(ui, area.cut_bottom(1), &self.holdings(world), world);
        let portrait = area.is_portrait();
        let card_rows =
            if portrait { area.h * 3 / 5 } else { (area.h / 2).max(10).min(area.w / 6 + 2) };
        let cards = area.cut_bottom(card_rows);
        ui.centre(area.cut_bottom(1 + area.h / 12), TAGLINE, Role::Muted);
        front::draw(ui, area, age);

        let cards = if portrait {
            cards.inset(cards.w / 8, 0)
        } else {
            cards.inset(cards.w / 100, 0).centred(12 * cards.h, cards.h)
        };
        let count = Game::ARCADE.len() as i32;
        for (index, &game) in (0..).zip(Game::ARCADE) {
            let place = if portrait {
                cards.tile(1, count, index)
            } else {
                cards.tile(count, 1, index).inset(cards.w / 75, 0)
            };
            cards::draw(ui, place, game, age, world);
        }
    }
}
