//! The Keno screen.

mod bindings;
mod caller;
mod keyboard;
mod picture;
mod ticket;

use super::paid::Run;
use crate::model::bet::KenoBet;
use crate::model::games::keno;
use crate::model::games::ticket::{Picks, Spots, Wager};
use crate::model::money::LARGEST_AMOUNT;
use crate::model::number::Limit;
use crate::model::refusal::Refusal;
use crate::model::setup::{Game, Setup};
use crate::old_tui::action::{Action, Dial, ladder};
use crate::old_tui::bindings::Binding;
use crate::old_tui::event::Key;
use crate::old_tui::overlays::Field;
use crate::old_tui::paint::Area;
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Holdings, Reply, View};
use crate::old_tui::world::{Status, World};
use crate::wording::figures::count;
use crate::wording::{game_name, refusals};

/// A short ticket has short rows, so that its keys can be large.
fn columns(highest: u8) -> u8 {
    if highest <= 20 { 5 } else { 10 }
}

pub struct Keno {
    picks: Picks,
    wager: Wager,
    games: u64,
    highest: u8,
    /// The number that the keyboard is on.
    cursor: u8,
    /// A number being typed. While it is not empty, it takes all typing.
    typed: String,
    run: Run<KenoBet>,
}

impl Keno {
    pub fn new(rules: &keno::Keno, spots: Spots) -> Self {
        let picks = rules.blank_ticket(spots);
        Self {
            picks,
            wager: Wager::SMALLEST,
            games: 1,
            highest: rules.numbers(),
            cursor: 1,
            typed: String::new(),
            run: Run::default(),
        }
    }

    fn play(&mut self, world: &mut World) -> Reply {
        match self.picks.ticket() {
            Ok(ticket) => self.run.play(KenoBet { ticket, wager: self.wager }, self.games, world),
            Err(too_few) => Run::<KenoBet>::refused(too_few, world),
        }
    }

    /// A change to the ticket clears the last draw. A refused one changes nothing.
    fn edit<T>(
        &mut self,
        world: &mut World,
        change: impl FnOnce(&mut Picks) -> Result<T, Refusal>,
    ) {
        match change(&mut self.picks) {
            Ok(_) => self.run.dismiss(world),
            Err(refusal) => world.refuse(refusal),
        }
    }

    fn set_spots(&mut self, spots: Spots, world: &mut World) {
        if spots != self.picks.spots() {
            self.run.dismiss(world);
            self.picks.set_spots(spots);
        }
    }

    /// A wager may always come down, even while it is still beyond the purse.
    fn set_wager(&mut self, wager: Wager, world: &mut World) -> Result<(), Refusal> {
        if wager.credits() >= self.wager.credits() {
            wager.within(self.run.holdings(world).credits)?;
        }
        self.run.dismiss(world);
        self.wager = wager;
        Ok(())
    }

    fn turn(&mut self, dial: Dial, up: bool, world: &mut World) -> Result<(), Refusal> {
        match dial {
            Dial::Spots => {
                self.set_spots(world.visit.rules().keno.spots_beside(self.picks.spots(), up), world)
            }
            Dial::Wager if !up && self.wager == Wager::SMALLEST => return Err(Refusal::ZeroWager),
            Dial::Wager => {
                let (now, held) = (self.wager.credits().0, self.run.holdings(world).credits.0);
                let next = ladder(now, up, LARGEST_AMOUNT);
                // The whole purse is a step too.
                return self.set_wager(
                    Wager::new(if (now + 1..next).contains(&held) { held } else { next })?,
                    world,
                );
            }
            _ => self.games = ladder(self.games, up, Limit::GAMES.max),
        }
        Ok(())
    }

    fn field(&self, dial: Dial, world: &World) -> Field {
        let offered: Vec<u8> = world.visit.rules().keno.offered_spots().map(Spots::count).collect();
        match dial {
            Dial::Spots => Field::new(dial, "Spots", refusals::runs(&offered)),
            Dial::Wager => Field::new(
                dial,
                "Wager",
                crate::wording::rounds::balance(self.run.holdings(world).credits),
            ),
            _ => Field::number(dial, "How many games", Limit::GAMES),
        }
    }
}

impl View for Keno {
    fn title(&self) -> &'static str {
        game_name(Game::Keno)
    }

    fn setup(&self) -> Option<Setup> {
        Some(Setup::Keno(self.picks.spots()))
    }

    fn bindings(&self, world: &World) -> Vec<Binding> {
        self.table(world)
    }

    fn takes(&self, key: Key) -> bool {
        let typing = !self.typed.is_empty()
            && matches!(key, Key::Char(_) | Key::Enter | Key::Esc | Key::Backspace);
        typing || matches!(key, Key::Char('0'..='9'))
    }

    fn takes_paste(&self) -> bool {
        !self.typed.is_empty()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        if !matches!(action, Action::Key(_)) {
            self.typed.clear();
        }
        match action {
            Action::Play => return self.play(world),
            Action::Key(key) => return self.key(key, world),
            Action::Choose(number) => {
                self.cursor = number;
                self.edit(world, |picks| picks.toggle(number));
            }
            Action::QuickPick => {
                self.run.dismiss(world);
                if self.picks.missing() == 0 {
                    self.picks.clear();
                }
                world.visit.arcade.quick_pick(&mut self.picks);
            }
            Action::ClearTicket => {
                self.run.dismiss(world);
                self.picks.clear();
            }
            Action::Turn(dial, up) => {
                self.turn(dial, up, world).unwrap_or_else(|refusal| world.refuse(refusal))
            }
            Action::Type(dial) => return Reply::open(self.field(dial, world)),
            Action::Refill => Run::<KenoBet>::refill(world),
            Action::Back => return self.run.back(world),
            _ => {}
        }
        Reply::Done
    }

    fn accept(&mut self, dial: Dial, text: &str, world: &mut World) -> Result<Reply, Refusal> {
        match dial {
            Dial::Spots => self.set_spots(world.visit.rules().keno.parse_spots(text)?, world),
            Dial::Wager => self
                .set_wager(Wager::parse(text)?.within(self.run.holdings(world).credits)?, world)?,
            Dial::Count => self.games = Limit::GAMES.parse(text)?,
            _ => {}
        }
        Ok(Reply::Done)
    }

    fn tick(&mut self, world: &mut World) {
        self.run.tick(world);
    }

    fn wake(&self, world: &World) -> Option<f64> {
        self.run.wake(world)
    }

    fn next_beat(&self, after: f64) -> Option<f64> {
        self.run.next_beat(after)
    }

    fn holdings(&self, world: &World) -> Holdings {
        self.run.holdings(world)
    }

    fn status(&self, world: &World) -> Option<Status> {
        if !self.typed.is_empty() {
            return Some(Status::plain(format!("Number: {}_  Enter marks it.", self.typed)));
        }
        self.run.status(world, |showing| caller::call(showing, world)).or_else(|| {
            Some(Status::prompt(match self.picks.missing() {
                0 => "The ticket is full. Press Enter to draw.".into(),
                missing if self.picks.numbers().is_empty() => {
                    format!("Pick {}, or take a quick pick.", count(missing.into(), "number"))
                }
                missing => format!("Pick {}.", count(missing.into(), "more number")),
            }))
        })
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        self.paint(ui, area, world);
    }
}
