//! How the Plinko screen looks and what its status line says.

use super::Plinko;
use super::air::Drop;
use crate::model::number::Grouped;
use crate::model::plinko::Path;
use crate::model::setup::Setup;
use crate::tui::paint::{Area, Point, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::board::{Fall, Geometry, Kind, Scene, slot_roles};
use crate::tui::widgets::celebration::Cheer;
use crate::tui::widgets::histogram::Histogram;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::world::{Status, World};
use crate::wording::figures::{count, decimal};
use crate::wording::rounds;

/// Leaves the classic board six columns to a slot at 80x24.
const PANEL_WIDTH: i32 = 23;

impl Plinko {
    pub(super) fn paint(&self, ui: &mut Ui, whole: Area, world: &World) {
        let (odds, tally) = (
            world.visit.notebook.odds(self.current()),
            world.visit.notebook.played(self.current()),
        );
        let (area, panel) = panel::lay_out(ui, whole, PANEL_WIDTH, "");
        let kind = if self.galton.is_some() { Kind::Galton } else { Kind::Plinko };
        let geometry = Geometry::new(area, &self.board, kind, self.many, ui.look.ascii);
        // A roomier board can show more of a shower and stay readable.
        let spacing = if geometry.peg_size > 0 { 0.12 } else { 0.19 };
        let pascal = self.pascal && geometry.fits_pascal(self.board.bounces());
        Scene {
            board: &self.board,
            geometry: &geometry,
            aim: Some(self.aim),
            discs: &self.air.discs(world.now(), spacing),
            pascal,
        }
        .draw(ui);
        Histogram {
            odds: &odds,
            tally: &tally,
            roles: &slot_roles(&self.board, kind),
            pitch: geometry.slot_width,
        }
        .draw(ui, geometry.histogram);

        if let Some(mut panel) = panel {
            let average = tally.mean_pay(&odds).map_or("-".into(), decimal);
            let mut figures = vec![
                ("Landed", Grouped(tally.rounds()).to_string()),
                ("Average", average),
                ("Expected", decimal(odds.mean)),
            ];
            if self.galton.is_none() {
                figures.push(("Points", Grouped(tally.total_pay(&odds)).to_string()));
            }
            Histogram::legend(ui, panel.area.cut_bottom(1));
            panel.area.cut_bottom(1);
            panel.figures(ui, &figures, 3);
            self.paint_result(ui, &mut panel);
        }
        if let Some(drop) = self.air.result().filter(|_| !world.is_still()) {
            let slot = Point::middle_of(geometry.slot(drop.shower.lead().slot()).pixels());
            self.cheer(drop, world).draw(ui, area, slot, world.now() - drop.end());
        }
    }

    /// Only a single disc is cheered: a shower's total is no surprise.
    pub(super) fn cheer(&self, drop: &Drop, world: &World) -> Cheer {
        if !drop.is_single() || self.galton.is_some() || world.clock.is_paused() {
            return Cheer::Nothing;
        }
        Cheer::of(&world.visit.notebook.odds(drop.setup), drop.shower.totals.won)
    }

    fn paint_result(&self, ui: &mut Ui, panel: &mut Panel) {
        let gauge = panel.area.cut_bottom(2).row(0);
        let Some(drop) = self.air.running_shower().or(self.air.result()) else {
            ui.centre(
                gauge,
                if self.galton.is_some() { "discs landed" } else { "points" },
                Role::Muted,
            );
            return panel.result(ui, "0", false);
        };
        let Drop { landed, shower, .. } = drop;
        let (figure, caption) = match (self.galton, drop.is_single()) {
            (Some(_), true) => (landed.won.to_string(), "bin".into()),
            (Some(_), false) => (Grouped(landed.rounds).to_string(), "discs landed".into()),
            (None, true) => {
                (format!("+{}", Grouped(landed.won)), format!("in slot {}", shower.lead().slot()))
            }
            (None, false) => (Grouped(landed.won).to_string(), "points".to_owned()),
        };
        if drop.is_over() {
            ui.centre(gauge, &caption, Role::Muted);
        } else {
            panel::progress_bar(ui, gauge, landed.rounds as f32 / shower.totals.rounds as f32);
        }
        panel.result(ui, &figure, landed.won > 0 || self.galton.is_some());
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
            _ if self.galton.is_some() => Status::plain("Press Enter to drop."),
            _ => Status::plain("Aim with the arrows or a click. Press Enter to drop."),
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
