//! Lays out the slot machine beside its pay table.

use super::Slots;
use super::machine::Cabinet;
use super::reels::{self, Reel};
use crate::model::games::slots::{Machine, Pattern, Win};
use crate::model::number::Grouped;
use crate::model::setup::Setup;
use crate::old_tui::paint::{Area, Role};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::panel::{self, Panel};
use crate::old_tui::widgets::scenery;
use crate::old_tui::world::World;
use crate::wording::figures::payback;

const PANEL_WIDTH: i32 = 25;

impl Slots {
    pub(super) fn paint(&self, ui: &mut Ui, whole: Area, world: &World) {
        let paid_out = Grouped(
            world.visit.arcade.progress().slots.won.saturating_sub(self.run.unrevealed(world)),
        )
        .to_string();
        let (area, panel) =
            panel::lay_out(ui, whole, PANEL_WIDTH, &format!("Machine paid {paid_out}"));
        let cabinet = Cabinet::new(area, ui.look.ascii);
        scenery::beside_game(ui, area, cabinet.whole());
        let showing = self.run.showing.as_ref();
        if let Some(showing) = showing {
            let (age, spin) = (showing.age(world), &showing.paid.round);
            let reels = [0, 1, 2]
                .map(|column| Reel::rolling(self.before, spin, column, showing.brisk, age));
            let chase = if showing.is_over() || world.is_still() { 0.0 } else { age };
            cabinet.draw_lever(ui, reels::lever(age));
            cabinet.draw(ui, &reels, reels::wins_on_show(showing, world), spin.grid.sum(), chase);
        } else {
            cabinet.draw_lever(ui, 0.0);
            cabinet.draw(
                ui,
                &[0, 1, 2].map(|column| Reel::still(self.before, column)),
                &[],
                0,
                0.0,
            );
        }
        let origin = panel.map_or(area, |panel| self.paint_panel(ui, panel, paid_out, world));
        if let Some(showing) = showing {
            showing.celebrate(ui, area, origin, world);
        }
    }

    /// Returns where the result stands.
    fn paint_panel(&self, ui: &mut Ui, mut panel: Panel, paid_out: String, world: &World) -> Area {
        let (machine, showing) = (&world.visit.rules().slots, self.run.showing.as_ref());
        let returned =
            world.visit.notebook.odds(Setup::Slots).payback().map_or("-".into(), payback);
        let credits = self.run.holdings(world).credits.to_string();
        panel.figures(
            ui,
            &[
                ("Credits", credits),
                ("Machine paid", paid_out),
                ("Price", machine.price().to_string()),
                ("Pays back", returned),
            ],
            1,
        );
        pay_table(
            ui,
            &mut panel,
            machine,
            showing.map_or(&[], |showing| reels::wins_so_far(showing, world)),
        );
        match showing {
            Some(showing) if showing.is_over() || showing.pay_so_far(world).0 > 0 => {
                showing.draw_pay(ui, panel.stage(), world)
            }
            Some(_) => {}
            None => ui.headline(panel.stage(), "GO!", Role::Blue),
        }
        panel.stage()
    }
}

fn pay_table(ui: &mut Ui, panel: &mut Panel, machine: &Machine, wins: &[Win]) {
    panel.quiet_line(ui, "Wins", "Pays", false);
    for pattern in Pattern::ALL.into_iter().filter(|&pattern| machine.pays(pattern).0 > 0) {
        let name = match pattern {
            Pattern::Sum => &format!("Sum over {}", machine.sum_over()),
            Pattern::FallingDiagonal => "Diagonal ╲",
            Pattern::RisingDiagonal => "Diagonal ╱",
            Pattern::Row => "Any row",
            Pattern::Column => "Any column",
            Pattern::Corners => "Corners",
        };
        let won = wins.iter().any(|win| win.pattern == pattern);
        panel.pay_line(
            ui,
            name,
            &format!("{}{}", if won { "+" } else { "" }, machine.pays(pattern)),
            won,
        );
    }
}
