//! What the status line says during a turn.

use super::turn::{Play, ShownTurn, TurnPhase};
use crate::screens::keno::{OpenTicket, latest_call};
use crate::screens::slots::wins_so_far;
use crate::ui::context::Status;
use crate::wording::{party as words, status};

fn ticket_status(ticket: &OpenTicket) -> Status {
    if !ticket.cursor.typed.is_empty() {
        return Status::plain(status::typed_number(&ticket.cursor.typed));
    }
    let picked = ticket.picks.numbers().len();
    Status::prompt(match ticket.picks.missing() {
        0 if ticket.picker.is_some() => status::UNMARK_ONE.into(),
        missing if ticket.picker.is_some() => status::still_to_pick(missing, picked),
        _ if ticket.has_walked_to_a_choice() => words::HOW_TO_MARK.into(),
        0 => status::TICKET_FULL.into(),
        _ => words::HOW_TO_PICK.to_owned(),
    })
}

pub fn turn_status(turn: &ShownTurn) -> Status {
    match (turn.phase(), &turn.play) {
        (TurnPhase::Over, _) => {
            Status::result(words::result(&turn.before, &turn.after), !turn.points().is_zero())
        }
        (TurnPhase::Running, Play::Plinko { .. }) => {
            Status::plain(format!("{}.", words::disc(turn.party())))
        }
        (TurnPhase::Ready, Play::Plinko { drops, .. }) => match drops.latest() {
            Some(drop) => {
                let landed = words::landed(drop.lead().pocket(), drop.totals.won);
                Status::plain(format!("{landed} {}.", words::disc(turn.party())))
            }
            None => Status::prompt(status::HOW_TO_AIM),
        },
        (_, Play::Slots { spin: None }) => Status::prompt(words::HOW_TO_SPIN),
        (_, Play::Slots { spin: Some(spin) }) => match wins_so_far(spin).last() {
            Some(win) => Status::plain(words::win(win, &turn.before.booths().rules().slots)),
            None => Status::passing(status::SPINNING),
        },
        (_, Play::Keno { ticket, draw: None }) => ticket_status(ticket),
        (_, Play::Keno { draw: Some(draw), .. }) => Status::passing(latest_call(draw)),
    }
}
