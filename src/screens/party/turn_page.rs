//! The games' own booths, set up for a turn of a party, and the cards beside them.

use super::state::Message;
use super::turn::{Play, ShownTurn, TurnPhase};
use crate::model::amount::Amount;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::DropSlot;
use crate::model::games::slots::{Pattern, Spin};
use crate::model::party::{DISCS, PartyBooth, SLOTS_MULTIPLE};
use crate::scene::ornament::pattern_role;
use crate::scene::{Kind, Role, Words};
use crate::screens::keno::{Marking, OpenTicket, TicketClick, TicketView};
use crate::screens::parts::board::{Aiming, BoardScene, BoardStyle, DiscDrops, board_of_pegs};
use crate::screens::parts::disc_row::disc_row;
use crate::screens::parts::miniatures::paint_of;
use crate::screens::parts::rounds::ShownRound;
use crate::screens::slots::{FIRST_GRID, MachineView, lever, wins_so_far};
use crate::ui::components::{Booth, Chase, FigureStyle, Readout, card, facts, label};
use crate::ui::layout::{Node, column, nothing, overlaid, row, whole};
use crate::ui::view::Ui;
use crate::wording::{party as words, signs};

/// Builds the parts of the page for one turn.
#[derive(Clone, Copy)]
pub struct TurnPage<'a> {
    pub turn: &'a ShownTurn,
    pub ui: &'a Ui<'a, Message>,
}

impl<'a> TurnPage<'a> {
    fn chase(self) -> Chase {
        Chase::during(self.turn.timeline(), self.ui.cx)
    }

    pub fn booth(self) -> Node<'a> {
        match &self.turn.play {
            Play::Plinko { aim, drops } => self.framed(self.board(*aim, drops)).node(),
            Play::Slots { spin } => self.machine(spin.as_ref()),
            Play::Keno { ticket, draw } => {
                let ticket = self.ticket(ticket, draw.as_ref());
                self.framed(ticket).lined_with(Role::Cream).awning_optional().node()
            }
        }
    }

    fn framed(self, game: Node<'a>) -> Booth<'a> {
        Booth::new(paint_of(self.turn.booth().game()), game).lights(self.chase())
    }

    fn board(self, aim: DropSlot, drops: &'a DiscDrops) -> Node<'a> {
        let Self { turn, ui } = self;
        let board = turn.before.booths().rules().plinko.clone();
        let style = BoardStyle::plain(&board, ui.scale);
        let is_aiming = turn.phase() == TurnPhase::Ready;
        board_of_pegs(board, style, move |board, layout, page| {
            let aiming = Aiming {
                aim: aim.number(),
                drop: Message::GoOn,
                aim_at: Message::AimAt,
                turn: Message::Aim,
            };
            page.set_main_cursor(layout.cursor_at(board.start(aim)));
            let hover = if is_aiming { aiming.add_targets(board, &layout, ui, page) } else { None };
            let aim = is_aiming.then_some(aim);
            let layout = &layout;
            let pegs =
                BoardScene { board, layout, drops, aim, hover, pascal: false, is_demo: false };
            pegs.describe(&mut page.scene, ui.cx);
            if let Some(celebration) = turn.celebration(ui.cx)
                && let Some(drop) = drops.latest()
            {
                pegs.add_winnings(&mut page.scene, drop, celebration);
            }
        })
    }

    fn machine(self, spin: Option<&'a ShownRound<Spin>>) -> Node<'a> {
        let Self { turn, ui } = self;
        let celebration = turn.celebration(ui.cx);
        let machine = MachineView { spin, before: FIRST_GRID, celebration, cx: ui.cx };
        let with_lever = row([self.framed(machine.into()).node(), lever(spin, ui.scale, ui.cx)]);
        overlaid(with_lever.gap(0).node(), move |area, page| {
            if spin.is_none() {
                page.on_click(area, ui.action(Message::GoOn));
            }
        })
    }

    fn ticket(self, ticket: &'a OpenTicket, draw: Option<&'a ShownRound<Draw>>) -> Node<'a> {
        let is_open = draw.is_none();
        let toggle = |number| Message::Ticket(Marking::Toggle(number));
        let view = TicketView {
            ticket,
            highlighted: ticket.highlighted().filter(|_| is_open),
            draw,
            is_running: self.turn.phase() == TurnPhase::Running,
            celebration: self.turn.celebration(self.ui.cx),
            click: if is_open { TicketClick::Number(toggle) } else { TicketClick::Nothing },
            ui: self.ui,
        };
        view.into()
    }

    /// Returns the chance that the turn does what it must. There is none to give once the last move
    /// has begun.
    fn chance(self) -> Option<String> {
        let party = self.turn.party();
        let chance = match (self.turn.phase(), &self.turn.play) {
            (TurnPhase::Over, _) => return None,
            (_, Play::Plinko { aim, .. }) => party.chance_from(*aim),
            (TurnPhase::Ready, _) => party.chance(self.turn.booth()),
            (TurnPhase::Running, _) => return None,
        };
        Some(words::chance_caption(party, chance, self.ui.cx.engine.theory()))
    }

    /// Returns the discs that are still to be dropped, if this is Plinko.
    fn discs_left(self) -> Node<'static> {
        let dropped = self.turn.party().discs().len();
        let left = match self.turn.phase() {
            TurnPhase::Ready => DISCS - dropped,
            TurnPhase::Running | TurnPhase::Over => DISCS - dropped - 1,
        };
        disc_row(left as u8, 1).only_if(self.turn.booth() == PartyBooth::Plinko)
    }

    /// Returns the card with the points of this turn, and its chance.
    pub fn card(self) -> Node<'static> {
        let points = self.turn.points();
        let style = if points.is_zero() { FigureStyle::Quiet } else { FigureStyle::Gain };
        let readout = Readout::new(words::THIS_TURN, points, style).figure_only(self.ui.scale);
        let chance = self.chance().unwrap_or_else(|| " ".into());
        let chance = label(Words::new(chance, Role::Text));
        card(column([readout.grow(), chance, self.discs_left()]).node())
    }

    /// Returns the same facts in one line, for a window with no room for the card.
    pub fn line(self) -> Node<'static> {
        let points = format!("{} {}", words::THIS_TURN, self.turn.points());
        let chance = self.chance().map_or_else(nothing, |text| label(Words::new(text, Role::Text)));
        row([label(Words::new(points, Role::Gold).bold()), self.discs_left(), chance]).gap(3).node()
    }

    /// Returns what the booth pays in a party. Plinko's pays are on its pockets.
    pub fn pays(self) -> Node<'static> {
        let booths = self.turn.before.booths();
        let table = match &self.turn.play {
            Play::Plinko { .. } => return nothing(),
            Play::Slots { spin } => {
                let machine = &booths.rules().slots;
                let wins = spin.as_ref().map(wins_so_far).unwrap_or_default();
                let pay = |pattern| (machine.pays(pattern) * SLOTS_MULTIPLE).to_string();
                let lines =
                    Pattern::ALL.map(|pattern| (signs::pattern(pattern, machine), pay(pattern)));
                let mut table = facts(lines).gutter(2);
                for (row, pattern) in Pattern::ALL.into_iter().enumerate() {
                    let lit = wins.iter().any(|win| win.pattern == pattern);
                    table.set_icon(row, Kind::Pattern { pattern, lit });
                    if lit {
                        table.light(row, pattern_role(pattern));
                    }
                }
                table
            }
            Play::Keno { .. } => facts([
                (words::BOTH_HIT, booths.top_score(PartyBooth::Keno).to_string()),
                (words::OTHERWISE, Amount::ZERO.to_string()),
            ]),
        };
        card(whole(table.colour(0, Role::Text).colour(1, Role::Gold).node()))
    }
}
