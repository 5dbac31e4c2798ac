//! The sign beside the stall's board: a few things, large enough to read from afar.

use super::signing::Signing;
use super::{Phase, Stall};
use crate::model::games::stall::{HIGH_SCORES, Score};
use crate::model::number::Grouped;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::paint::{Area, Face, Point, Role, wrap};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::board::tile;
use crate::old_tui::world::World;
use crate::wording::figures::count;
use crate::wording::{records, rules};

impl Stall {
    pub(super) fn paint_sign(&self, ui: &mut Ui, whole: Area, world: &World) {
        ui.fill(whole, Role::Panel);
        if ui.look.outlined() {
            ui.outline(whole, false, Role::Line);
        }
        let (mut area, score) =
            (whole.inset(1 + whole.w / 30, 1), Grouped(self.seen.score()).to_string());
        let scores = world.visit.arcade.progress().stall.scores();
        match (self.countdown(world), self.phase) {
            (Some(seconds), _) => stack(
                ui,
                area,
                &[
                    ("STILL", Role::Text),
                    ("THERE?", Role::Text),
                    (&seconds.to_string(), Role::Pink),
                ],
            ),
            (_, Phase::Idle) => {
                let offered = rules::prize_list(&self.board);
                if area.h > (HIGH_SCORES + offered.len() + 1) as i32 {
                    listing(ui, area.cut_bottom(offered.len() as i32 + 1), "Prizes", &offered);
                }
                top_ten(ui, area, scores, None);
            }
            (_, Phase::Signing(signing)) => {
                stack(
                    ui,
                    area.cut_top(area.h * 2 / 5),
                    &[(&ordinal(signing.rank + 1), Role::Gold)],
                );
                self.initials(ui, area, signing);
            }
            (_, Phase::Thanks) => self.thanks(ui, area, &score, scores),
            _ => self.scoreboard(ui, area, &score, world),
        }
    }

    /// The prizes to hand over, or else the visitor's place, or else just their score.
    fn thanks(&self, ui: &mut Ui, mut area: Area, score: &str, scores: &[Score]) {
        let prizes = records::prizes_won(&self.seen);
        if !prizes.is_empty() {
            stack(ui, area.cut_top(area.h / 4), &[("YOU WON", Role::Text)]);
            let lines = (prizes.len() as i32).min(area.h).max(3);
            (0..lines)
                .zip(&prizes)
                .for_each(|(index, prize)| announce(ui, area.tile(1, lines, index), prize));
        } else if self.seen.rank().is_some() {
            top_ten(ui, area, scores, self.seen.rank());
        } else {
            stack(ui, area, &[("THANK", Role::Text), ("YOU!", Role::Text), (score, Role::Gold)]);
        }
    }

    fn scoreboard(&self, ui: &mut Ui, mut area: Area, score: &str, world: &World) {
        let quarter = area.h / 4;
        discs_left(ui, area.cut_bottom(quarter), self.turn.discs_left());
        let announcement = area.cut_bottom(quarter + 1);
        if let Some((path, _)) = self.landed(world) {
            let points = format!("+{}", Grouped(self.board.values()[path.slot()]));
            announce(
                ui,
                announcement,
                self.board.prize(path.slot()).map_or(&points, |prize| prize.as_str()),
            );
        }
        ui.headline(area.cut_top(if area.h > 12 { area.h / 4 } else { 1 }), "SCORE", Role::Muted);
        stack(ui, area, &[(score, Role::Gold)]);
    }

    fn initials(&self, ui: &mut Ui, mut area: Area, signing: Signing) {
        let Signing { place, initials, .. } = signing;
        ui.centre(area.cut_top(1), "Your initials", Role::Text);
        let done = area.cut_bottom(1).centred(12, 1);
        area = area.centred(area.w, area.w / 4 + 4).inset(0, i32::from(area.h > 8));
        let (ups, downs) = (area.cut_top(1), area.cut_bottom(1));
        for (at, letter) in (0..).zip(initials.letters()) {
            let [up, key, down] = [ups, area, downs]
                .map(|row| row.tile(3, 1, at.into()))
                .map(|part| Area { w: part.w - 1, ..part });
            tile(ui, key, &letter.to_string(), if at == place { Role::Gold } else { Role::Tile });
            for (arrow, glyph, reach) in
                [(up, "▲", Area { h: up.h + key.h, ..up }), (down, "▼", down)]
            {
                ui.centre(
                    arrow,
                    glyph,
                    if at == place { Role::Gold.bold() } else { Role::Muted.into() },
                );
                if !self.sweeps() {
                    ui.target(
                        reach,
                        Action::Turn(Dial::Initial(at), arrow == up),
                        Some(Dial::Initial(at)),
                    );
                }
            }
            if at == place {
                ui.board_cursor(up.x + (up.w - 1) / 2, up.y);
            }
        }
        if !self.sweeps() {
            let (label, fill) =
                if signing.is_complete() { ("[ Done ]", Role::Gold) } else { ("Done", Role::Tile) };
            ui.chip(done, label, fill);
            ui.target(done, Action::Play, None);
        }
    }
}

/// For places up to the tenth.
fn ordinal(place: usize) -> String {
    format!("{place}{}!", ["ST", "ND", "RD"].get(place - 1).unwrap_or(&"TH"))
}

/// Words one above another, each as large as its share of the rows allows.
fn stack(ui: &mut Ui, area: Area, words: &[(&str, Role)]) {
    for (index, (word, role)) in (0..).zip(words) {
        let share = area.tile(1, words.len() as i32, index);
        ui.headline(share.inset(0, share.h / 7), word, *role);
    }
}

/// A prize in lettering, or in plain text if it is too long or in a script that the fonts lack.
fn announce(ui: &mut Ui, mut area: Area, prize: &str) {
    let shouted = prize.to_uppercase();
    if ui.lettering(area.inset(0, area.h / 7).pixels(), &shouted, Face::Bold).is_some() {
        return stack(ui, area, &[(&shouted, Role::Green)]);
    }
    let lines = wrap(prize, area.w);
    area = area.centred(area.w, lines.len() as i32);
    lines.iter().for_each(|line| ui.centre(area.cut_top(1), line, Role::Green.bold()));
}

fn listing(ui: &mut Ui, mut area: Area, title: &str, lines: &[String]) {
    if !lines.is_empty() {
        ui.centre(area.cut_top(1), title, Role::Gold.bold());
        lines.iter().for_each(|line| ui.centre(area.cut_top(1), line, Role::Text));
    }
}

fn discs_left(ui: &mut Ui, mut area: Area, left: u8) {
    ui.centre(area.cut_bottom(1), &format!("{} left", count(left.into(), "disc")), Role::Text);
    let (left, size) = (i32::from(left), (2 * area.h - 1).min(area.w / 4));
    if left * (size + 2) > area.w {
        return ui.headline(area, &left.to_string(), Role::Text);
    }
    let (row, role) =
        (area.centred(left * (size + 2), area.h).pixels(), ui.look.legible(Role::Gold));
    (0..left).for_each(|index| ui.ball(Point::middle_of(row.tile(left, 1, index)), size, role));
}

fn top_ten(ui: &mut Ui, mut area: Area, scores: &[Score], own: Option<usize>) {
    let title_rows = if area.h >= 46 {
        6
    } else if area.h >= 24 {
        4
    } else {
        1
    };
    ui.headline(area.cut_top(title_rows).inset(0, title_rows / 6), "TOP TEN", Role::Gold);
    let Some(best) = scores.first() else {
        return stack(
            ui,
            area.centred(area.w, area.h / 2),
            &[("BE THE", Role::Muted), ("FIRST", Role::Muted)],
        );
    };
    let tall = ((area.h + 1) / scores.len().max(5) as i32).max(1);
    // Where not all fit, the visitor's own line is among those that do.
    let first = own.map_or(0, |rank| (rank + 1).saturating_sub(area.h as usize));
    for (rank, score) in scores.iter().enumerate().skip(first) {
        score_line(
            ui,
            area.cut_top(tall),
            rank,
            score,
            best.points.to_string().len(),
            own == Some(rank),
        );
    }
}

/// In lettering where there is room for three letters and `digits` digits.
fn score_line(ui: &mut Ui, mut place: Area, rank: usize, score: &Score, digits: usize, own: bool) {
    let role = ui.look.legible(if own { Role::Gold } else { Role::Text });
    let number = format!("{}{:>2}", if own { '►' } else { ' ' }, rank + 1);
    ui.text(place.cut_left(4).centred(4, 1), &number, if own { Role::Gold } else { Role::Muted });
    let (name, points) = (score.initials.to_string(), score.points.to_string());
    if let Some(lettering) = ui.lettering(
        Area { h: 2 * place.h - 1, ..place },
        &format!("WWW {}", "0".repeat(digits)),
        Face::Bold,
    ) {
        ui.letter(
            place.cut_left(lettering.width(&name).unwrap_or(0)).pixels(),
            &name,
            lettering,
            role,
        );
        ui.letter(
            place.cut_right(lettering.width(&points).unwrap_or(0)).pixels(),
            &points,
            lettering,
            role,
        );
    } else {
        let row = place.centred(place.w, 1);
        ui.text(row, &name, role.bold());
        ui.right(row, &Grouped(score.points).to_string(), role.bold());
    }
}
