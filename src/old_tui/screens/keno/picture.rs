//! Lays out the ticket beside its pay table.

use super::ticket::{self, Mark, Sheet};
use super::{Keno, caller};
use crate::model::setup::Setup;
use crate::old_tui::clock::{ease_out, progress};
use crate::old_tui::paint::{Area, Point, Role};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::panel::{self, Panel};
use crate::old_tui::widgets::{celebration, scenery};
use crate::old_tui::world::World;
use crate::wording::figures::{fitted, one_in, payback};

const PANEL_WIDTH: i32 = 28;
/// Rows that the pay table leaves for the number being called.
const LEAST_STAGE: i32 = 4;

impl Keno {
    pub(super) fn paint(&self, ui: &mut Ui, whole: Area, world: &World) {
        let (area, panel) = panel::lay_out(ui, whole, PANEL_WIDTH, "");
        let showing = self.run.showing.as_ref();
        let called = showing.map(|showing| caller::called(showing, world)).unwrap_or_default();
        let sheet = Sheet::new(ui, area, self.highest);
        scenery::beside_game(ui, area, sheet.grid);
        for number in 1..=self.highest {
            sheet.draw(
                ui,
                number,
                Mark::of(self.is_picked(number), called.iter().any(|call| call.0 == number)),
            );
        }
        sheet.legend(ui);
        if !world.is_calm() && self.run.is_running() {
            for &(number, since) in called.iter().filter(|call| self.is_picked(call.0)) {
                celebration::sparks(
                    ui,
                    Point::middle_of(sheet.key(number)),
                    1.6 * sheet.key(number).w as f32,
                    since,
                    Role::Gold,
                );
            }
        }
        if ui.board_has_focus() {
            sheet.cursor(ui, self.cursor);
        }
        let origin = panel.map_or(area, |panel| self.paint_panel(ui, panel, &called, world));
        if let Some(showing) = showing {
            showing.celebrate(ui, area, origin, world);
        }
    }

    fn is_picked(&self, number: u8) -> bool {
        self.picks.numbers().contains(&number)
    }

    /// Returns where the result stands.
    fn paint_panel(
        &self,
        ui: &mut Ui,
        mut panel: Panel,
        called: &[(u8, f64)],
        world: &World,
    ) -> Area {
        let hits = self
            .run
            .showing
            .as_ref()
            .map(|showing| showing.paid.round.hits_among_first(called.len()));
        let odds = world.visit.notebook.odds(Setup::Keno(self.picks.spots()));
        let so_far = match hits {
            Some(hits) => ("Hits", hits.to_string()),
            None => ("Picked", self.picks.numbers().len().to_string()),
        };
        panel.figures(ui, &[so_far, ("Pays back", odds.payback().map_or("-".into(), payback))], 1);
        self.pay_table(ui, &mut panel, hits, world);
        self.paint_stage(ui, &panel, called.last(), world);
        panel.stage()
    }

    /// What is left to pick, then each number as it is called, then the pay.
    fn paint_stage(&self, ui: &mut Ui, panel: &Panel, call: Option<&(u8, f64)>, world: &World) {
        let mut stage = panel.stage();
        match (&self.run.showing, call) {
            (Some(showing), _) if showing.age(world) >= showing.timing.pay => {
                showing.draw_pay(ui, stage, world)
            }
            (Some(_), Some(&(number, since))) => {
                let grown =
                    if world.is_calm() { 1.0 } else { ease_out(progress(since, 0.0, 0.15)) };
                let room = panel.area.inset(0, (panel.area.h + 4) / 10);
                ticket::ball(ui, room, number, Mark::of(self.is_picked(number), true), grown);
            }
            (Some(_), None) => {}
            (None, _) if self.picks.missing() == 0 => ui.headline(stage, "GO!", Role::Blue),
            (None, _) => {
                ui.centre(stage.cut_bottom(1), "to pick", Role::Muted);
                ui.headline(stage, &self.picks.missing().to_string(), Role::Blue);
            }
        }
    }

    /// The paying lines, best first. If they do not all fit, those nearest the marker are kept.
    fn pay_table(&self, ui: &mut Ui, panel: &mut Panel, hits: Option<u8>, world: &World) {
        let spots = self.picks.spots();
        let odds = world.visit.notebook.odds(Setup::Keno(spots));
        let mut lines: Vec<_> =
            odds.outcomes.iter().rev().filter(|outcome| outcome.pays > 0).collect();
        let room =
            (panel.area.h - 1 - if hits.is_some() { LEAST_STAGE } else { 0 }).max(1) as usize;
        let marker =
            lines.partition_point(|line| hits.is_some_and(|hits| line.value > hits.into()));
        lines.drain(..(marker + 1).min(lines.len()).saturating_sub(room));
        let (wide, rarity) = (panel.area.w as usize, (panel.area.w as usize / 3 + 1).max(10));
        panel.quiet_line(ui, "Hits", &format!("Pays {:>rarity$}", "1 in"), false);
        let (spare_row, lowest) =
            (lines.len() < room, lines.last().map_or(0, |line| line.value as u8));
        for line in lines.into_iter().take(room) {
            let pay = world.visit.rules().keno.pay(spots, line.value as u8, self.wager);
            let pay = fitted(pay.0, wide.saturating_sub(rarity + 6)).unwrap_or_default();
            let odds = one_in(line.probability);
            let odds = if odds.len() > rarity {
                format!("{:.1e}", line.probability.recip())
            } else {
                odds
            };
            panel.pay_line(
                ui,
                &format!("{:>2}", line.value),
                &format!("{pay} {odds:>rarity$}"),
                hits == Some(line.value as u8),
            );
        }
        // Where the marker starts its climb.
        if spare_row && lowest > 0 {
            let below = if lowest > 1 { format!("0-{}", lowest - 1) } else { " 0".into() };
            panel.quiet_line(
                ui,
                &below,
                &format!("0 {:rarity$}", ""),
                hits.is_some_and(|hits| hits < lowest),
            );
        }
    }
}
