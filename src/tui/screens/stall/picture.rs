//! How the stall looks: the board, and beside it a few things large enough to read from afar.

use super::{Phase, Stall};
use crate::model::number::Grouped;
use crate::model::plinko::Path;
use crate::model::setup::Setup;
use crate::model::stall::Initials;
use crate::tui::action::{Action, Dial};
use crate::tui::paint::{Area, Face, HUES, Point, Role, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::board::{Disc, Fall, Geometry, Kind, Scene};
use crate::tui::widgets::celebration::Cheer;
use crate::tui::widgets::panel;
use crate::tui::world::{Status, World};
use crate::wording::figures::count;
use crate::wording::{records, rounds};

const NARROWEST_SIGN: i32 = 21;

impl Stall {
    pub(super) fn paint(&self, ui: &mut Ui, whole: Area, world: &World) {
        let mut area = whole;
        let portrait = 2 * area.h > area.w;
        let sign_width = (area.w * 3 / 8).min(area.w - 2 * self.board.values().len() as i32 - 4);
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
        if let Some(sign) = beside.or((!playing).then(|| area.centred(30, area.h))) {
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
            (_, Phase::Idle) => {
                let words = if self.settings.one_button {
                    ["PRESS", "TO PLAY"]
                } else {
                    ["PRESS", "ANY KEY"]
                };
                let scores = area.cut_bottom((area.h / 2).max(7));
                stack(ui, area, &words.map(|word| (word, Role::Gold)));
                self.high_scores(ui, scores, world);
            }
            (_, Phase::Signing { place, initials, .. }) => {
                stack(
                    ui,
                    area.cut_top(area.h * 2 / 5),
                    &[("TOP TEN!", Role::Text), (&Grouped(self.score).to_string(), Role::Gold)],
                );
                self.initials(ui, area, place, initials);
            }
            (_, Phase::Thanks) => {
                let scores = area.cut_bottom((area.h / 2).max(7));
                stack(
                    ui,
                    area,
                    &[("THANKS!", Role::Text), (&Grouped(self.score).to_string(), Role::Gold)],
                );
                self.high_scores(ui, scores, world);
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

    /// Two columns of five, in lettering where there is room.
    fn high_scores(&self, ui: &mut Ui, mut area: Area, world: &World) {
        let scores = world.visit.arcade.progress().stall.scores();
        area.cut_top(1);
        ui.centre(
            area.cut_top(1),
            if scores.is_empty() { records::NO_SCORES } else { "High scores" },
            Role::Muted,
        );
        let columns = if area.h >= 10 && area.h < 15 || area.w < 24 { 1 } else { 2 };
        let rows = (10 / columns).min(area.h).max(1);
        for (index, score) in (0..columns * rows).zip(scores) {
            let place = area
                .centred(if columns == 1 { 26 } else { area.w }, area.h)
                .tile(columns, rows, index % rows * columns + index / rows)
                .inset(i32::from(columns > 1), 0);
            let own = self.phase == Phase::Thanks && self.turn.rank() == Some(index as usize);
            score_line(ui, place, index + 1, score.initials, score.points, own);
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

fn score_line(ui: &mut Ui, mut place: Area, rank: i32, initials: Initials, points: u64, own: bool) {
    let role = if own { Role::Gold } else { Role::Text };
    let whole = format!("{initials} {points}");
    if let Some(lettering) = ui
        .lettering(place.pixels().inset(1, 0), "WWW 000", Face::Bold)
        .filter(|big| big.width(&whole) < Some(place.w - 2))
    {
        ui.text(place.cut_left(3).centred(3, 1), &format!("{rank:>2}"), Role::Muted);
        let ink = ui.look.legible(role);
        ui.letter(
            place.cut_left(lettering.width(&whole).unwrap_or(0)).pixels(),
            &whole,
            lettering,
            ink,
        );
    } else {
        let name = format!(
            "{}{rank} {initials}",
            if own {
                "►"
            } else if rank < 10 {
                " "
            } else {
                ""
            }
        );
        let points = crate::wording::figures::fitted(points, (place.w - 7).max(0) as usize)
            .unwrap_or_default();
        panel::figure(ui, place.row(0), &name, &points);
    }
}
