//! The stall's board, and beside it a few things that are large enough to read from afar.

use ratatui::layout::{Constraint, Rect};

use super::layout::StallLayout;
use super::receipt;
use super::scores::{best_and_latest, stack};
use super::signing::Signing;
use super::state::{Phase, Stall};
use crate::cues::Cheer;
use crate::model::games::Setup;
use crate::model::games::plinko::DropSlot;
use crate::scene::{Attention, Booth, Kind, Region, Role, Scene, Side, Words, width};
use crate::screens::parts::board::BoardScene;
use crate::screens::parts::fairground::{self, Chase};
use crate::ui::context::Context;
use crate::wording::{controls, stall as words};

impl Stall {
    pub(super) fn describe(
        &self,
        layout: &StallLayout,
        hover: Option<DropSlot>,
        cx: &Context,
    ) -> Scene {
        let (mut scene, board) =
            (fairground::open_air(layout.stage), &cx.engine.rules().stall_board());
        title(&mut scene, layout.title, words::sign(cx.engine.rules()));
        let booth = Booth { paint: Role::Red, inside: Role::Inside, trim: layout.trim };
        fairground::lit_booth(&mut scene, layout.booth.into(), booth, Chase::default());
        let (aim, is_demo) =
            ((self.phase == Phase::Aiming).then_some(self.aim), self.phase == Phase::Idle);
        BoardScene {
            board,
            layout: &layout.pegs,
            drops: &self.drops,
            aim,
            hover,
            pascal: false,
            is_demo,
        }
        .describe(&mut scene, cx);

        if !layout.ladder.is_empty() {
            scene.add(layout.ladder, Kind::Card);
            let mut card = Region::from(layout.ladder).inset(1.0, 2.0);
            scene.add(
                card.take_top(2.0 * (card.height / 22.0).floor().max(1.0)),
                Words::new(words::PRIZES, Role::Gold).bold(),
            );
            self.ladder(
                &mut scene,
                card.inset(0.0, if card.height > 30.0 { 2.0 } else { 0.0 }),
                cx,
            );
        }
        let shows_discs = matches!(self.phase, Phase::Idle | Phase::Aiming | Phase::Falling);
        if !(layout.notices_cover_board && shows_discs) {
            self.notices(&mut scene, layout, cx);
        }
        if let Some(drop) = self.landed().filter(|_| !cx.is_still()) {
            let least = if cx.engine.shown_turn().rank().is_some() {
                Cheer::Confetti
            } else {
                Cheer::Nothing
            };
            let cheer = Cheer::of(&cx.engine.odds(Setup::Plinko(board.middle())), drop.totals.won)
                .max(least);
            cheer.describe(
                &mut scene,
                layout.pegs.pocket(drop.lead().slot()).at(0.5, 0.0),
                cx.now() - drop.end(),
            );
        }
        scene
    }

    fn ladder(&self, scene: &mut Scene, room: Region, cx: &Context) {
        let turn = cx.engine.shown_turn();
        match self.phase {
            Phase::Idle => crate::screens::parts::old_ladder::describe(
                scene,
                room,
                &cx.engine.progress().stall.ladder(&cx.engine.rules().stall),
                None,
            ),
            _ => crate::screens::parts::old_ladder::describe(
                scene,
                room,
                turn.ladder(),
                Some(turn.score()),
            ),
        }
    }

    fn notices(&self, scene: &mut Scene, layout: &StallLayout, cx: &Context) {
        if self.phase == Phase::Idle {
            return self.invitation(scene, layout, cx);
        }
        scene.add(layout.notices, Kind::Card);
        let card = Region::from(layout.card());
        match (self.countdown(cx), self.phase) {
            (Some(seconds), _) => {
                let [still, there] =
                    words::STILL_THERE.map(|line| Words::new(line, Role::Text).sized_for(6));
                stack(scene, card, &[still, there, Words::new(seconds, Role::Pink)]);
            }
            (None, Phase::Signing(signing)) => self.initials(scene, layout, signing),
            (None, Phase::Thanks) => thanks(scene, card, cx),
            (None, Phase::Idle | Phase::Aiming | Phase::Falling | Phase::Result) => {
                self.scoreboard(scene, card, layout, cx)
            }
        }
    }

    fn invitation(&self, scene: &mut Scene, layout: &StallLayout, cx: &Context) {
        let (mut column, ledger) = (Region::from(layout.notices), &cx.engine.progress().stall);
        let (rungs, legend) = (shared_rungs(layout, cx), &Vec::<String>::new());
        let rows = if rungs > 0 {
            (layout.notices.height / 4).max(3)
        } else {
            (layout.notices.height / 3).max(7)
        };
        let margin = f32::from(layout.card().x - layout.notices.x);
        match ledger.receipts().next().filter(|_| self.settings.attended) {
            Some(receipt) => {
                let top = column.take_top(2.0 * f32::from((layout.notices.height / 2).max(7)));
                scene.add(top, Kind::Card);
                receipt::describe(scene, top.inset(margin, 2.0), receipt);
            }
            None => self.call_to_play(scene, column.take_top(2.0 * f32::from(rows)), layout.line),
        }
        scene.add(column, Kind::Card);
        let mut card = column.inset(margin, 2.0);
        if rungs > 0 {
            let height = (2.0 * rungs as f32).max(2.0 * (card.height / 4.0).floor());
            self.ladder(scene, card.take_top(height), cx);
        }
        let mut key = card.take_bottom((layout.line * legend.len() as f32).min(card.height - 6.0));
        legend
            .iter()
            .for_each(|prize| scene.add(key.take_top(layout.line), Words::new(prize, Role::Text)));
        best_and_latest(scene, card, ledger, None);
    }

    fn call_to_play(&self, scene: &mut Scene, place: Region, line: f32) {
        let mut face = fairground::sign_frame(scene, place, Chase::default());
        let call = if self.settings.attended {
            words::ASK_FOR_A_TURN
        } else {
            words::call_to_play(self.settings.one_button)
        };
        scene.add(face.take_bottom(line), Words::new(call.to_uppercase(), Role::Text).bold());
        scene.add(
            face.inset(1.0, (face.height / 12.0).floor()),
            Words::new(words::PLAY, Role::Gold).gilded(),
        );
    }

    fn scoreboard(&self, scene: &mut Scene, mut card: Region, layout: &StallLayout, cx: &Context) {
        let (board, rungs) = (cx.engine.rules().stall_board(), shared_rungs(layout, cx));
        let fifth = 2.0 * (card.height / 10.0).floor().max(1.0);
        let foot = card.take_bottom(fifth.max(6.0));
        if self.phase == Phase::Aiming {
            scene.add(
                foot,
                Kind::Button {
                    label: controls::DROP.label.to_uppercase(),
                    attention: Attention::None,
                },
            );
        }
        if rungs > 0 {
            let height =
                (2.0 * rungs as f32).max(2.0 * (card.height / 5.0).floor()).min(card.height - 6.0);
            self.ladder(scene, card.take_top(height), cx);
        }
        let band = 2.0 * (card.height / 8.0).floor().max(1.0);
        discs_left(scene, card.take_bottom(band), cx.engine.turn().discs_left(), layout.line);
        if card.height >= 16.0 {
            let news = card.take_bottom(band);
            if let Some(slot) = self.landed().map(|drop| drop.lead().slot()) {
                let won = board
                    .prize(slot)
                    .map_or(format!("+{}", board.values()[slot]), ToString::to_string);
                stack(scene, news, &[Words::new(won, Role::Green)]);
            }
        }
        scene.add(
            card.take_top(2.0 * (card.height / 8.0).floor().max(1.0)),
            Words::new(words::SCORE, Role::Muted),
        );
        stack(scene, card, &[Words::new(cx.engine.shown_turn().score(), Role::Gold).gilded()]);
    }

    fn initials(&self, scene: &mut Scene, layout: &StallLayout, signing: Signing) {
        let parts = layout.signing();
        scene.add(parts.rank, Words::new(words::ordinal(signing.rank + 1), Role::Gold).gilded());
        scene.add(parts.heading, Words::new(words::YOUR_INITIALS, Role::Text));
        for ((place, letter), [up, key, down]) in
            (0..).zip(signing.initials.letters()).zip(parts.letters)
        {
            let role = if place == signing.place { Role::Gold } else { Role::Tile };
            scene.add(
                key,
                Kind::Pocket {
                    label: Words::on(letter, role).sized_for(1),
                    role,
                    lit: place == signing.place,
                },
            );
            for (area, side) in [(up, Side::Up), (down, Side::Down)] {
                scene.add(area, Kind::Arrow { side, attention: Attention::None });
            }
        }
        if !self.sweeps() {
            let (attention, fill) = if signing.is_complete() {
                (Attention::Focus, Role::Gold)
            } else {
                (Attention::Hover, Role::Tile)
            };
            scene.add(Region::from(parts.done).inset(0.0, 1.0), Kind::Pill(attention));
            scene.add(
                Region::from(parts.done).text_row().inset(1.0, 0.0),
                Words::on(controls::DONE, fill),
            );
        }
    }
}

fn title(scene: &mut Scene, place: Rect, title: &str) {
    let words = Words::new(title, Role::Gold);
    let wanted = (width(title) + 2) * place.height * 4 / 5 + 8;
    match place
        .centered_horizontally(Constraint::Length(wanted.max(width(title)).max(place.width / 2)))
    {
        row if row.height < 5 => scene.add(row, words.gilded()),
        sign => fairground::sign(scene, sign.into(), words, Chase::default()),
    }
}

/// How many rungs the notice board must find room for.
fn shared_rungs(layout: &StallLayout, cx: &Context) -> usize {
    if layout.ladder.is_empty() { cx.engine.rules().stall.prizes.len() } else { 0 }
}

/// The receipt, unless a place among the best is all that there is to show.
fn thanks(scene: &mut Scene, card: Region, cx: &Context) {
    let ledger = &cx.engine.progress().stall;
    match ledger.receipts().next() {
        Some(receipt) if !receipt.prizes.is_empty() || cx.engine.rank().is_none() => {
            receipt::describe(scene, card, receipt)
        }
        _ => best_and_latest(scene, card, ledger, cx.engine.rank()),
    }
}

fn discs_left(scene: &mut Scene, mut room: Region, left: u8, line: f32) {
    scene.add(room.take_bottom(line), Words::new(words::discs_left(left), Role::Text));
    if room.height < 2.0 {
        return;
    }
    let (count, size) =
        (usize::from(left), (room.height - 1.0).max(2.0).min(room.width / 5.0).floor());
    let row = room.centred(count as f32 * (size + 2.0), room.height);
    if count as f32 * (size + 2.0) > room.width {
        return scene.add(room, Words::new(left, Role::Text).bold());
    }
    (0..count).for_each(|index| {
        scene.add(row.part(count, 1, index).centre().square(size), Kind::Disc(Role::Gold))
    });
}
