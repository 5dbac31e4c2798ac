//! Runs the stall line by line. Nothing here is timed.

use super::board::{ask_slot, show};
use super::dialogue::{Dialogue, DialogueResult, Interruption};
use super::operator::{self, AfterPanel};
use super::sound;
use crate::engine::stall::StallSettings;
use crate::model::games::Game;
use crate::model::stall::{Initials, Turn};
use crate::wording::menus::{self, StallChoice};
use crate::wording::{self, day, prompts};

/// Says why the stall has closed.
pub enum StallEnd {
    Quit,
    /// The operator wants the form that sets it up.
    SetUp,
}

pub fn run(dialogue: &mut Dialogue, settings: &StallSettings) -> DialogueResult<StallEnd> {
    dialogue.stall_discs = Some(settings.discs);
    let ended = serve_visitors(dialogue, settings);
    dialogue.stall_discs = None;
    ended
}

fn serve_visitors(dialogue: &mut Dialogue, settings: &StallSettings) -> DialogueResult<StallEnd> {
    dialogue.change_topic(Some(Game::Plinko.usual_setup(dialogue.engine.rules())));
    let title = dialogue.engine.rules().stall.title.clone();
    let board = dialogue.engine.rules().stall_board();
    dialogue.say_all(title)?;
    dialogue.say_paragraph(&wording::rules::stall(settings.discs, &board))?;
    dialogue.say_all(wording::rules::turn_price(dialogue.engine.rules()))?;
    say_ladder(dialogue)?;
    loop {
        match offer_menu(dialogue, settings) {
            Ok(Some(end)) => return Ok(end),
            // A visitor cannot leave the stall by going back.
            Ok(None) | Err(Interruption::Back) => {}
            Err(interruption) => return Err(interruption),
        }
    }
}

/// Carries out one choice from the stall's menu, and says if that closes the stall.
fn offer_menu(
    dialogue: &mut Dialogue,
    settings: &StallSettings,
) -> DialogueResult<Option<StallEnd>> {
    match dialogue.choose(&menus::STALL)? {
        StallChoice::Play => play_turn(dialogue, settings)?,
        StallChoice::TopTen => {
            say_high_scores(dialogue)?;
            dialogue.say_all(day::latest(&dialogue.engine.progress().stall))?;
            say_ladder(dialogue)?;
        }
        StallChoice::Operator => match operator::operate(dialogue)? {
            AfterPanel::BackToStall => {}
            AfterPanel::SetUp => return Ok(Some(StallEnd::SetUp)),
        },
        StallChoice::Quit => return Ok(Some(StallEnd::Quit)),
    }
    Ok(None)
}

fn say_high_scores(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.say_all(day::high_scores(&dialogue.engine.progress().stall))
}

/// Lists the prizes that are still in stock.
fn say_ladder(dialogue: &mut Dialogue) -> DialogueResult {
    let ledger = &dialogue.engine.progress().stall;
    dialogue.say_all(day::ladder(ledger, &dialogue.engine.rules().stall))
}

fn play_turn(dialogue: &mut Dialogue, settings: &StallSettings) -> DialogueResult {
    if settings.attended {
        wait_for_operator(dialogue)?;
    }
    dialogue.engine.stall_mut().begin_turn(settings.discs);
    let played = drop_discs(dialogue);
    let turn = dialogue.engine.stall().turn().clone();
    if played.is_ok() {
        let has_top_prize = dialogue.engine.stall().has_won_top_prize();
        dialogue.say_all(has_top_prize.then_some(day::TOP_PRIZE))?;
        dialogue.say(day::turn_over(&turn))?;
        // The receipt names the prizes too, and a listener cannot skim past them.
        if turn.ladder().rungs().is_empty() && !dialogue.style.spoken {
            dialogue.say_all(day::your_prizes(&turn))?;
        }
    }
    // A turn that is cut short has a receipt too.
    say_receipt(dialogue, &turn)?;
    played?;
    if turn.rank().is_some() {
        sign_high_score(dialogue)?;
    }
    Ok(())
}

fn wait_for_operator(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.ask(day::GRANT, |text| {
        if text.eq_ignore_ascii_case("go") { Ok(()) } else { Err(day::NOT_GRANTED) }
    })
}

/// Says a turn's receipt, and any warning of low stock. A turn with no disc dropped has no number
/// and no receipt.
fn say_receipt(dialogue: &mut Dialogue, turn: &Turn) -> DialogueResult {
    if turn.number().is_none() {
        return Ok(());
    }
    let ledger = &dialogue.engine.progress().stall;
    let Some(receipt) = ledger.receipts().next().map(day::receipt) else { return Ok(()) };
    let warning = day::stock_warning(ledger, &dialogue.engine.rules().stall);
    dialogue.say(receipt)?;
    dialogue.say_all(warning)
}

/// Asks for initials until some are accepted, and then lists the high scores.
fn sign_high_score(dialogue: &mut Dialogue) -> DialogueResult {
    loop {
        let initials = dialogue.ask_name(prompts::INITIALS, Initials::parse)?;
        match dialogue.engine.stall_mut().sign_turn(initials) {
            Ok(()) => return say_high_scores(dialogue),
            Err(refusal) => dialogue.say(refusal)?,
        }
    }
}

fn drop_discs(dialogue: &mut Dialogue) -> DialogueResult {
    let board = dialogue.engine.rules().stall_board();
    while dialogue.engine.stall().turn().discs_left() > 0 {
        dialogue.say(day::turn_so_far(dialogue.engine.stall().turn()))?;
        let from = ask_slot(dialogue, &board)?;
        if let Some(dropped) = dialogue.engine.stall_mut().drop_disc(from) {
            show(dialogue, &board, &dropped, false)?;
            let turn = dialogue.engine.stall().turn();
            if turn.discs_left() == 0 && !turn.prizes().is_empty() {
                sound::play_prize(dialogue, &dropped)?;
            }
        }
    }
    Ok(())
}
