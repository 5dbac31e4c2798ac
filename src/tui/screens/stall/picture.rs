//! How the stall looks: the board, and beside it a few things large enough to read from afar.

use super::{Phase, Stall};
use crate::model::number::Grouped;
use crate::model::plinko::Path;
use crate::model::setup::Setup;
use crate::model::stall::{HIGH_SCORES, Initials, Score};
use crate::tui::action::{Action, Dial};
use crate::tui::paint::{Area, Face, HUES, Point, Role, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::board::{Disc, Fall, Geometry, Kind, Scene};
use crate::tui::widgets::bulbs;
use crate::tui::widgets::celebration::Cheer;
use crate::tui::world::{Status, World};
use crate::wording::figures::count;
use crate::wording::{records, rounds};

const NARROWEST_SIGN: i32 = 21;

impl Stall {
    pub(super) fn paint(&self, ui: &mut Ui, whole: Area, world: &World) {
        let mut area = whole;
        let portrait = 2 * area.h > area.w;
        let sign_width = (area.w * 7 / 20).min(area.w - 2 * self.board.values().len() as i32 - 4);
        let beside = (sign_width >= NARROWEST_SIGN).then(|| {
            if portrait { area.cut_bottom(area.h * 2 / 5) } else { area.cut_right(sign_width) }
        });
        let geometry = Geometry::new(area, &self.board, Kind::Stall, false, ui.look.ascii);
        let playing = matches!(self.phase, Phase::Aiming | Phase::Falling);
        let scene = Scene {
            board: &self.board,
            geometry: &geometry,
            aim: (self.phase == Phase::Aiming).then_some(self.aim),
            discs: &self.in_view(world),
            pascal: false,
        };
        scene.draw(ui);
        if self.phase != Phase::Aiming || self.sweeps() {
            ui.targets.clear();
        }
        // A board of many slots leaves no room beside it, so the sign stands over it between turns.
        let mut sign = beside.or((!playing).then(|| area.centred(36, area.h)));
        if self.phase == Phase::Idle {
            let field = geometry.field;
            let place = match &mut sign {
                Some(over_board) if beside.is_none() => over_board.cut_top(8),
                _ => field.inset(if field.w < 60 { 0 } else { field.w / 8 }, field.h / 5),
            };
            self.invitation(ui, place);
        }
        if let Some(sign) = sign {
            self.paint_sign(ui, sign, world);
        }
        if ui.targets.is_empty() {
            ui.target(whole, Action::Play, None);
        }
        if let Some((path, since)) = self.landed(world).filter(|_| !world.is_still()) {
            let odds = world.visit.notebook.odds(Setup::Plinko(self.board.middle()));
            let cheer = Cheer::of(&odds, self.board.values()[path.slot()]);
            let cheer = if self.phase == Phase::Result && self.turn.rank().is_some() {
                cheer.max(Cheer::Confetti)
            } else {
                cheer
            };
            cheer.draw(ui, area, Point::middle_of(geometry.slot(path.slot()).pixels()), since);
        }
    }

    fn in_view(&self, world: &World) -> Vec<Disc> {
        let demo = self.phase == Phase::Idle;
        let disc = |&(path, released): &(Path, f64)| {
            let role = if demo {
                HUES[usize::from(path.position(0)) / 2 % HUES.len()]
            } else {
                Role::Gold
            };
            Disc {
                path,
                age: world.now() - released,
                role,
                single: true,
                marked: !demo || world.is_still(),
            }
        };
        self.discs.iter().map(disc).collect()
    }

    /// The visitor's last disc, with the seconds since it landed.
    fn landed(&self, world: &World) -> Option<(Path, f64)> {
        let &(path, released) =
            self.discs.back().filter(|_| matches!(self.phase, Phase::Aiming | Phase::Result))?;
        Some((path, world.now() - released - Fall(path.bounces()).length()))
    }

    fn invitation(&self, ui: &mut Ui, room: Area) {
        let rim = if room.w < 80 { 2 } else { 4 };
        let inside = Area::new(0, 0, room.w - 2 * rim - 2, 2 * room.h.max(8) - 2 * rim - 4);
        let size = ui
            .lettering(inside, "PLAY", Face::Bold)
            .map_or(Area::new(0, 0, 20, 2), |big| big.bounds(inside, "PLAY"));
        let caption_rows = if size.w > 50 { 4 } else { 1 };
        let sign = room
            .inset(0, -2)
            .centred(size.w + 2 * rim + 2 + size.h / 7 * 2, size.h / 2 + rim + 2 + caption_rows);
        bulbs::frame(ui, sign.pixels(), rim, Role::Ground, 0.0);
        let mut inside = sign.inset(rim, rim / 2);
        let caption = if self.settings.one_button { "PRESS THE BUTTON" } else { "PRESS ANY KEY" };
        ui.headline(inside.cut_bottom(caption_rows), caption, Role::Text);
        ui.headline(inside.centred(size.w, inside.h), "PLAY", Role::Gold);
    }

    fn paint_sign(&self, ui: &mut Ui, whole: Area, world: &World) {
        ui.fill(whole, Role::Panel);
        if ui.look.outlined() {
            ui.outline(whole, false, Role::Line);
        }
        let mut area = whole.inset(1 + whole.w / 30, 1);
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
            (_, Phase::Idle) => self.high_scores(ui, area, world),
            (_, Phase::Signing { place, initials, .. }) => {
                stack(
                    ui,
                    area.cut_top(area.h * 2 / 5),
                    &[("TOP TEN", Role::Text), (&Grouped(self.score).to_string(), Role::Gold)],
                );
                self.initials(ui, area, place, initials);
            }
            (_, Phase::Thanks) => {
                if self.turn.rank().is_some() {
                    return self.high_scores(ui, area, world);
                }
                stack(
                    ui,
                    area,
                    &[
                        ("THANK", Role::Text),
                        ("YOU!", Role::Text),
                        (&Grouped(self.score).to_string(), Role::Gold),
                    ],
                );
            }
            _ => self.scoreboard(ui, area, world),
        }
    }

    fn scoreboard(&self, ui: &mut Ui, mut area: Area, world: &World) {
        let quarter = area.h / 4;
        discs_left(ui, area.cut_bottom(quarter), self.turn.discs_left());
        let announcement = area.cut_bottom(quarter + 1);
        if let Some((path, _)) = self.landed(world) {
            match self.board.prize(path.slot()) {
                Some(prize) => announce(ui, announcement, prize.as_str()),
                None => stack(
                    ui,
                    announcement,
                    &[(&format!("+{}", Grouped(self.board.values()[path.slot()])), Role::Green)],
                ),
            }
        }
        ui.headline(area.cut_top(if area.h > 12 { area.h / 4 } else { 1 }), "SCORE", Role::Muted);
        stack(ui, area, &[(&Grouped(self.score).to_string(), Role::Gold)]);
    }

    fn high_scores(&self, ui: &mut Ui, mut area: Area, world: &World) {
        let scores = world.visit.arcade.progress().stall.scores();
        let title_rows = if area.h >= 46 {
            6
        } else if area.h >= 34 {
            4
        } else {
            1
        };
        ui.headline(area.cut_top(title_rows).inset(0, title_rows / 6), "TOP TEN", Role::Gold);
        let tall = ((area.h + 1) / HIGH_SCORES as i32).max(1);
        area = area.centred(area.w, tall * HIGH_SCORES as i32);
        let own = self.turn.rank().filter(|_| self.phase == Phase::Thanks);
        // Where not all fit, the visitor's own line is among those that do.
        let first = own.map_or(0, |rank| (rank + 1).saturating_sub(area.h as usize));
        let widest = scores.first().map_or(2, |best| best.points.to_string().len().max(2));
        for rank in first..HIGH_SCORES {
            score_line(ui, area.cut_top(tall), rank, scores.get(rank), widest, own == Some(rank));
        }
    }

    fn initials(&self, ui: &mut Ui, mut area: Area, place: u8, initials: Initials) {
        let done = area.cut_bottom(1).centred(12, 1);
        area = area.centred(area.w, area.w / 4 + 4).inset(0, i32::from(area.h > 8));
        let (ups, downs) = (area.cut_top(1), area.cut_bottom(1));
        for (at, letter) in (0..).zip(initials.letters()) {
            let [up, tile, down] = [ups, area, downs].map(|row| row.tile(3, 1, at.into()));
            let (fill, key) =
                (if at == place { Role::Gold } else { Role::Tile }, Area { w: tile.w - 1, ..tile });
            crate::tui::widgets::board::tile(ui, key, &letter.to_string(), fill);
            for (arrow, glyph, forward) in [(up, "▲", true), (down, "▼", false)] {
                ui.centre(
                    Area { w: key.w, ..arrow },
                    glyph,
                    if at == place { Role::Gold.bold() } else { Role::Muted.into() },
                );
                if !self.sweeps() {
                    let reach = if forward { Area { h: arrow.h + tile.h, ..arrow } } else { arrow };
                    ui.target(
                        reach,
                        Action::Turn(Dial::Initial(at), forward),
                        Some(Dial::Initial(at)),
                    );
                }
            }
            if at == place {
                ui.board_cursor(up.x + (key.w - 1) / 2, up.y);
            }
        }
        if !self.sweeps() {
            ui.chip(
                done,
                if place == 3 { "[ Done ]" } else { "Done" },
                if place == 3 { Role::Gold } else { Role::Tile },
            );
            ui.target(done, Action::Play, None);
        }
    }

    pub(super) fn news(&self, world: &World) -> Status {
        let landing = self.landed(world).map(|(path, _)| rounds::landing(&self.board, path.slot()));
        let left = format!(
            "{} left. Score {}.",
            count(self.turn.discs_left().into(), "disc"),
            Grouped(self.score)
        );
        Status::plain(match (self.countdown(world), self.phase, landing) {
            (Some(seconds), ..) => {
                format!("Still there? Press any key. This turn ends in {seconds}.")
            }
            (_, Phase::Idle, _) => format!(
                "Press any key or click to play: {} a turn.",
                count(self.settings.discs.into(), "disc")
            ),
            (_, Phase::Result, Some(landing)) => landing,
            (_, Phase::Aiming, Some(landing)) => format!("{landing} {left}"),
            (_, Phase::Aiming | Phase::Falling, _) => left,
            (_, Phase::Signing { initials, .. }, _) => {
                format!("{} Your initials: {initials}", records::turn_over(self.turn))
            }
            _ => records::turn_over(self.turn),
        })
    }
}

/// Words one above another, each as large as its share of the rows allows.
fn stack(ui: &mut Ui, area: Area, words: &[(&str, Role)]) {
    for (index, (word, role)) in (0..).zip(words) {
        let share = area.tile(1, words.len() as i32, index);
        ui.headline(share.inset(0, share.h / 7), word, *role);
    }
}

/// A prize in lettering, or in plain text if it is in a script that the fonts lack.
fn announce(ui: &mut Ui, mut area: Area, prize: &str) {
    let shouted = prize.to_uppercase();
    if ui.lettering(area.pixels(), &shouted, Face::Bold).is_some() {
        return stack(ui, area, &[(&shouted, Role::Green)]);
    }
    let lines = wrap(prize, area.w);
    area = area.centred(area.w, lines.len() as i32);
    lines.iter().for_each(|line| ui.centre(area.cut_top(1), line, Role::Green.bold()));
}

fn discs_left(ui: &mut Ui, mut area: Area, left: u8) {
    ui.centre(area.cut_bottom(1), &format!("{} left", count(left.into(), "disc")), Role::Text);
    let (left, size) = (i32::from(left), (2 * area.h - 1).min(area.w / 4));
    if left * (size + 2) > area.w {
        return ui.headline(area, &left.to_string(), Role::Text);
    }
    let row = area.centred(left * (size + 2), area.h).pixels();
    for index in 0..left {
        let role = ui.look.legible(Role::Gold);
        ui.ball(Point::middle_of(row.tile(left, 1, index)), size, role);
    }
}

/// In lettering where there is room for three letters and `digits` digits.
fn score_line(
    ui: &mut Ui,
    mut place: Area,
    rank: usize,
    score: Option<&Score>,
    digits: usize,
    own: bool,
) {
    let role = ui.look.legible(if own { Role::Gold } else { Role::Text });
    let number = format!("{}{:>2}", if own { '►' } else { ' ' }, rank + 1);
    ui.text(place.cut_left(4).centred(4, 1), &number, if own { Role::Gold } else { Role::Muted });
    let Some(score) = score else { return ui.centre(place.cut_left(3), "···", Role::Muted) };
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
