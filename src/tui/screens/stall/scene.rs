//! The stall's board, and beside it a few things that are large enough to read from afar.

use super::layout::StallLayout;
use super::scores::{stack, top_ten};
use super::signing::Signing;
use super::state::{Phase, Stall};
use crate::cues::Cheer;
use crate::model::games::plinko::DropSlot;
use crate::model::games::stall::HIGH_SCORES;
use crate::model::setup::Setup;
use crate::scene::{Attention, Booth, Kind, Region, Role, Scene, Side, Words};
use crate::tui::context::Context;
use crate::tui::parts::board::BoardScene;
use crate::tui::parts::fairground::{self, Chase};
use crate::wording::{controls, records, rules, stall as words};

impl Stall {
    pub(super) fn describe(
        &self,
        layout: &StallLayout,
        hover: Option<DropSlot>,
        cx: &Context,
    ) -> Scene {
        let (mut scene, board) = (fairground::open_air(layout.stage), &cx.engine.rules().plinko);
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

        let is_playing = matches!(self.phase, Phase::Aiming | Phase::Falling);
        if !(layout.notices_cover_board && is_playing) {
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
                self.scoreboard(scene, card, layout.line, cx)
            }
        }
    }

    fn invitation(&self, scene: &mut Scene, layout: &StallLayout, cx: &Context) {
        let mut column = Region::from(layout.notices);
        let rows = (layout.notices.height / 3).max(8);
        let mut face =
            fairground::sign_frame(scene, column.take_top(2.0 * f32::from(rows)), Chase::default());
        let call = words::call_to_play(self.settings.one_button).to_uppercase();
        scene.add(face.take_bottom(layout.line), Words::new(call, Role::Text).bold());
        scene.add(
            face.inset(1.0, (face.height / 12.0).floor()),
            Words::new(words::PLAY, Role::Gold).gilded(),
        );

        scene.add(column, Kind::Card);
        let mut card = column.inset(f32::from(layout.card().x - layout.notices.x), 2.0);
        let (prizes, scores) =
            (rules::prize_list(&cx.engine.rules().plinko), cx.engine.progress().stall.scores());
        let list_height = layout.line * (prizes.len() + 1) as f32;
        let is_only_key = !layout.pegs.labels.legend.is_empty();
        let scores_height =
            2.0 * if is_only_key { 3 } else { scores.len().clamp(3, HIGH_SCORES) + 1 } as f32;
        if !prizes.is_empty() && (is_only_key || list_height + scores_height <= card.height) {
            let mut list = card.take_bottom(list_height.min(card.height - scores_height));
            scene.add(list.take_top(layout.line), Words::new(words::PRIZES, Role::Gold).bold());
            for prize in if is_only_key { &layout.pegs.labels.legend } else { &prizes } {
                scene.add(list.take_top(layout.line), Words::new(prize, Role::Text));
            }
        }
        top_ten(scene, card, scores, None);
    }

    fn scoreboard(&self, scene: &mut Scene, mut card: Region, line: f32, cx: &Context) {
        let (board, quarter) = (&cx.engine.rules().plinko, 2.0 * (card.height / 8.0).floor());
        discs_left(scene, card.take_bottom(quarter), cx.engine.turn().discs_left(), line);
        let announcement = card.take_bottom(quarter + 2.0);
        if let Some(slot) = self.landed().map(|drop| drop.lead().slot()) {
            let won =
                board.prize(slot).map_or(format!("+{}", board.values()[slot]), ToString::to_string);
            stack(scene, announcement, &[Words::new(won, Role::Green)]);
        }
        let heading =
            card.take_top(if card.height > 24.0 { 2.0 * (card.height / 8.0).floor() } else { 2.0 });
        scene.add(heading, Words::new(words::SCORE, Role::Muted));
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

/// The prizes to hand over, or else the visitor's place, or else just their score.
fn thanks(scene: &mut Scene, mut card: Region, cx: &Context) {
    let turn = cx.engine.shown_turn();
    let prizes = records::prizes_won(turn);
    if !prizes.is_empty() {
        stack(scene, card.take_top(card.height / 4.0), &[Words::new(words::YOU_WON, Role::Text)]);
        let count = prizes.len().min((card.height / 2.0) as usize).max(3);
        for (index, prize) in prizes.iter().take(count).enumerate() {
            stack(scene, card.part(1, count, index), &[Words::new(prize, Role::Green)]);
        }
    } else if turn.rank().is_some() {
        top_ten(scene, card, cx.engine.progress().stall.scores(), turn.rank());
    } else {
        let [thank, you] = words::THANK_YOU.map(|line| Words::new(line, Role::Text).sized_for(6));
        stack(scene, card, &[thank, you, Words::new(turn.score(), Role::Gold)]);
    }
}

fn discs_left(scene: &mut Scene, mut room: Region, left: u8, line: f32) {
    scene.add(room.take_bottom(line), Words::new(words::discs_left(left), Role::Text));
    let (count, size) = (usize::from(left), (room.height - 1.0).min(room.width / 5.0).floor());
    let row = room.centred(count as f32 * (size + 2.0), room.height);
    if count as f32 * (size + 2.0) > room.width {
        return scene.add(room, Words::new(left, Role::Text).bold());
    }
    (0..count).for_each(|index| {
        scene.add(row.part(count, 1, index).centre().square(size), Kind::Disc(Role::Gold))
    });
}
