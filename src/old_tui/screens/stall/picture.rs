//! Lays out the stall: the board, the invitation over it, and the sign beside it.

use super::signing::Signing;
use super::{Phase, Stall};
use crate::model::games::plinko::Path;
use crate::model::setup::Setup;
use crate::old_tui::action::Action;
use crate::old_tui::paint::{Area, Face, HUES, Point, Role};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::board::{Disc, Fall, Geometry, Kind, Scene};
use crate::old_tui::widgets::bulbs;
use crate::old_tui::widgets::celebration::Cheer;
use crate::old_tui::world::{Status, World};
use crate::wording::figures::{count, list};
use crate::wording::{records, rounds};

const NARROWEST_SIGN: i32 = 21;

impl Stall {
    pub(super) fn paint(&self, ui: &mut Ui, whole: Area, world: &World) {
        let mut area = whole;
        let sign_width = (area.w * 7 / 20).min(area.w - 2 * self.board.values().len() as i32 - 3);
        let beside = (sign_width >= NARROWEST_SIGN).then(|| {
            if area.is_portrait() {
                area.cut_bottom(area.h * 2 / 5)
            } else {
                area.cut_right(sign_width)
            }
        });
        let geometry = Geometry::new(area, &self.board, Kind::Stall, false, ui.look.ascii);
        let aim = (self.phase == Phase::Aiming).then_some(self.aim);
        Scene {
            board: &self.board,
            geometry: &geometry,
            aim,
            discs: &self.in_view(world),
            pascal: false,
        }
        .draw(ui);
        if aim.is_none() || self.sweeps() {
            ui.targets.clear();
        }
        self.paint_signs(ui, area, geometry.field, beside, world);
        if ui.targets.is_empty() {
            ui.target(whole, Action::Play, None);
        }
        if let Some((path, since)) = self.landed(world).filter(|_| !world.is_still()) {
            self.cheer(path, world).draw(
                ui,
                area,
                Point::middle_of(geometry.slot(path.slot()).pixels()),
                since,
            );
        }
    }

    fn paint_signs(
        &self,
        ui: &mut Ui,
        area: Area,
        field: Area,
        beside: Option<Area>,
        world: &World,
    ) {
        // A board of many slots leaves no room beside it, so the sign stands over it between turns.
        let playing = matches!(self.phase, Phase::Aiming | Phase::Falling);
        let mut sign = beside.or((!playing).then(|| area.centred(36, area.h)));
        if self.phase == Phase::Idle {
            let place = match &mut sign {
                Some(over_board) if beside.is_none() => over_board.cut_top(8),
                _ => field.inset(if field.w < 60 { 0 } else { field.w / 20 }, field.h / 5),
            };
            self.invitation(ui, place);
        }
        if let Some(sign) = sign {
            self.paint_sign(ui, sign, world);
        }
    }

    fn cheer(&self, path: Path, world: &World) -> Cheer {
        let cheer = Cheer::of(
            &world.visit.notebook.odds(Setup::Plinko(self.board.middle())),
            self.board.values()[path.slot()],
        );
        if self.seen.rank().is_some() { cheer.max(Cheer::Confetti) } else { cheer }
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
    pub(super) fn landed(&self, world: &World) -> Option<(Path, f64)> {
        let &(path, released) =
            self.discs.back().filter(|_| matches!(self.phase, Phase::Aiming | Phase::Result))?;
        Some((path, world.now() - released - Fall(path.bounces()).length()))
    }

    fn call_to_play(&self) -> &'static str {
        if self.settings.one_button { "Press the button" } else { "Press any key" }
    }

    fn invitation(&self, ui: &mut Ui, room: Area) {
        let rim = if room.w < 80 { 2 } else { 4 };
        let inside = Area::new(0, 0, room.w - 2 * rim - 2, 2 * room.h.max(8) - 2 * rim - 4);
        let size = ui
            .lettering(inside, "PLAY", Face::Bold)
            .map_or(Area::default(), |big| big.bounds(inside, "PLAY"));
        let caption_rows = if size.w > 50 { 4 } else { 1 };
        let sign = room.inset(0, -2).centred(
            size.w.max(16) + 2 * rim + 2 + size.h / 7 * 2,
            size.h / 2 + rim + 2 + caption_rows,
        );
        bulbs::frame(ui, sign.pixels(), rim, Role::Ground, 0.0);
        let mut inside = sign.inset(rim, rim / 2);
        ui.headline(
            inside.cut_bottom(caption_rows),
            &self.call_to_play().to_uppercase(),
            Role::Text,
        );
        ui.headline(inside.centred(size.w.max(4), inside.h), "PLAY", Role::Gold);
    }

    pub(super) fn news(&self, world: &World) -> Status {
        if self.phase == Phase::Idle && world.visit.store.is_failing() {
            return Status::warning(format!(
                "{} {} to play.",
                records::UNSAVED,
                self.call_to_play()
            ));
        }
        let landing = self.landed(world).map(|(path, _)| rounds::landing(&self.board, path.slot()));
        let prizes = list(records::prizes_won(&self.seen), ", ");
        Status::plain(match (self.countdown(world), self.phase, landing) {
            (Some(seconds), ..) => {
                format!("Still there? {}. This turn ends in {seconds}.", self.call_to_play())
            }
            // It stands until the next turn, for whoever hands the prizes over.
            (_, Phase::Idle, _) if !prizes.is_empty() => format!("The last visitor won: {prizes}."),
            (_, Phase::Idle, _) => format!(
                "{} to play: {} a turn.",
                self.call_to_play(),
                count(self.settings.discs.into(), "disc")
            ),
            (_, _, Some(landing)) => landing,
            (_, Phase::Aiming, _) => records::turn_so_far(&self.seen),
            (_, Phase::Falling, _) => {
                format!("{} left.", count(self.turn.discs_left().into(), "disc"))
            }
            (_, Phase::Signing(Signing { initials, .. }), _) => {
                format!("{} Your initials: {initials}", records::turn_over(&self.seen))
            }
            _ if prizes.is_empty() => records::turn_over(&self.seen),
            _ => format!("{} {}: {prizes}.", records::turn_over(&self.seen), records::YOUR_PRIZES),
        })
    }
}
