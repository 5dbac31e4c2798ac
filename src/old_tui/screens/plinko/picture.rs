//! How the Plinko screen looks and what its status line says.

use super::Plinko;
use super::air::Drop;
use crate::model::games::plinko::Path;
use crate::model::number::Grouped;
use crate::model::odds::{Odds, Tally};
use crate::model::setup::Setup;
use crate::old_tui::paint::{Area, Point};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::board::{Fall, Geometry, Kind, Scene, slot_roles};
use crate::old_tui::widgets::celebration::Cheer;
use crate::old_tui::widgets::histogram::Histogram;
use crate::old_tui::widgets::panel::{self, Panel};
use crate::old_tui::widgets::result::{self, Tone};
use crate::old_tui::widgets::scenery;
use crate::old_tui::world::{Status, World};
use crate::wording::figures::{count, decimal};
use crate::wording::rounds;

/// Leaves the classic board six columns to a slot at 80x24.
const PANEL_WIDTH: i32 = 23;

impl Plinko {
    pub(super) fn paint(&self, ui: &mut Ui, whole: Area, world: &World) {
        let (area, panel) = panel::lay_out(ui, whole, PANEL_WIDTH, "");
        let kind = if self.galton.is_some() { Kind::Galton } else { Kind::Plinko };
        let geometry = &Geometry::new(area, &self.board, kind, self.many, ui.look.ascii);
        scenery::beside_game(ui, area, geometry.field.inset(-geometry.wall, 0));
        self.paint_board(ui, geometry, world);

        let odds = &world.visit.notebook.odds(self.current());
        let tally = &world.visit.notebook.played(self.current());
        let roles = &slot_roles(&self.board, kind);
        Histogram { odds, tally, roles, pitch: geometry.slot_width }.draw(ui, geometry.histogram);
        if let Some(mut panel) = panel {
            self.paint_figures(ui, &mut panel, odds, tally);
            self.paint_result(ui, &mut panel);
        }
        if let Some(drop) = self.air.result() {
            let slot = Point::middle_of(geometry.slot(drop.shower.lead().slot()).pixels());
            self.cheer(drop, world).draw(ui, area, slot, world.now() - drop.end());
        }
    }

    fn paint_board(&self, ui: &mut Ui, geometry: &Geometry, world: &World) {
        // A roomier board, and one with more rows, can show more of a shower and stay readable.
        let spacing = match geometry.disc_size {
            ..4 => 0.19,
            4 | 5 => 0.12,
            _ => 0.06,
        };
        let spacing = spacing * (12.0 / f64::from(self.board.bounces())).max(1.0);
        let (board, discs) = (&self.board, &self.air.discs(world.now(), spacing));
        let pascal = self.pascal
            && self.air.running_shower().is_none()
            && geometry.fits_pascal(board.bounces());
        Scene { board, geometry, aim: Some(self.aim), discs, pascal }.draw(ui);
    }

    fn paint_figures(&self, ui: &mut Ui, panel: &mut Panel, odds: &Odds, tally: &Tally) {
        let mut figures = vec![
            ("Average", tally.mean_pay(odds).map_or("-".into(), decimal)),
            ("Expected", decimal(odds.mean)),
            ("Landed", Grouped(tally.rounds()).to_string()),
        ];
        if self.galton.is_none() {
            figures.push(("Points", Grouped(tally.total_pay(odds)).to_string()));
        }
        Histogram::legend(ui, panel.area.cut_bottom(2).row(1));
        panel.figures(ui, &figures, 2);
    }

    /// Only a single disc is cheered: a shower's total is no surprise.
    pub(super) fn cheer(&self, drop: &Drop, world: &World) -> Cheer {
        if !drop.is_single() || self.galton.is_some() || world.is_calm() {
            return Cheer::Nothing;
        }
        Cheer::of(&world.visit.notebook.odds(drop.setup), drop.shower.totals.won)
    }

    fn paint_result(&self, ui: &mut Ui, panel: &mut Panel) {
        let gauge = panel.area.cut_bottom(2).row(0);
        let stage = panel.stage();
        let unit = if self.galton.is_some() { "discs landed" } else { "points" };
        let Some(drop) = self.air.running_shower().or(self.air.result()) else {
            return result::draw(ui, stage, (0, 0), Tone::Modest, unit);
        };
        let Drop { landed, shower, .. } = drop;
        let (slot, points) = (shower.lead().slot(), (landed.won, shower.totals.won));
        match (self.galton, drop.is_single()) {
            (Some(_), true) => result::draw(ui, stage, points, Tone::Total, "is the bin"),
            (Some(_), false) => {
                result::draw(ui, stage, (landed.rounds, shower.totals.rounds), Tone::Total, unit)
            }
            (None, true) => result::draw(
                ui,
                stage,
                points,
                if landed.won > 0 { Tone::Gain } else { Tone::Modest },
                &format!("in slot {slot}"),
            ),
            (None, false) => result::draw(ui, stage, points, Tone::Total, unit),
        }
        if !drop.is_over() {
            panel::progress_bar(ui, gauge, landed.rounds as f32 / shower.totals.rounds as f32);
        }
    }

    pub(super) fn news(&self, world: &World) -> Status {
        let now = world.now();
        if let Some((path, released)) = self.air.leader(now).filter(|_| world.clock.is_paused()) {
            return Status::plain(choices(path, Fall(path.bounces()).hops(now - released) as u8));
        }
        let from = |setup| {
            if let Setup::Plinko(slot) = setup {
                format!(" from slot {}", slot.number())
            } else {
                String::new()
            }
        };
        let dropping = |drop: &Drop| {
            Status::plain(format!(
                "Dropping {}{}.",
                count(drop.shower.totals.rounds, "disc"),
                from(drop.setup)
            ))
        };
        match (self.air.running_shower(), self.air.result(), self.air.latest()) {
            (Some(shower), ..) => dropping(shower),
            (_, Some(drop), _)
                if self.air.is_empty() || self.endless.is_some() || now < drop.end() + 0.6 =>
            {
                let totals = drop.shower.totals;
                Status::result(
                    rounds::drop(drop.setup.game(), &self.board, drop.shower.lead(), totals),
                    totals.won > 0,
                )
            }
            (.., Some(drop)) => dropping(drop),
            _ if self.galton.is_some() => Status::prompt("Press Enter or click to drop."),
            _ => Status::prompt("Arrows or a click aim. Enter or a second click drops."),
        }
    }
}

/// `LRRL: 2 left, 2 right.`
fn choices(path: Path, hops: u8) -> String {
    let turns: String =
        path.turns().take(hops.into()).map(|right| if right { 'R' } else { 'L' }).collect();
    let rights = turns.matches('R').count();
    match hops {
        0 => "At the first peg: left or right?".into(),
        _ => format!("{turns}: {} left, {rights} right.", turns.len() - rights),
    }
}
