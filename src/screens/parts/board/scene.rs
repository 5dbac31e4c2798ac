//! Everything that is on a board at one moment.

use super::drops::{DiscDrops, Flight};
use super::fall::{self, hop};
use super::layout::BoardLayout;
use super::pockets::pocket_roles;
use crate::cues::Cue;
use crate::cues::fall::FallTiming;
use crate::cues::time::{StageTime, rate};
use crate::model::games::galton::paths;
use crate::model::games::plinko::{Board, DropSlot};
use crate::scene::{
    Attention, HUES, Kind, Level, Point, ROW, Region, Role, Scene, Side, Words, width,
};
use crate::ui::context::{Context, Load};
use crate::wording::signs;

/// How long a struck peg glows.
const FLARE: StageTime = StageTime(0.45);

/// Of a shower, real discs are drawn that are at least this many real seconds apart. More would flash.
const SHOWER_GAP: f64 = 0.16;

/// Between the dots of a traced path.
const TRACE_GAP: f32 = 1.1;

pub struct BoardScene<'a> {
    pub board: &'a Board,
    pub layout: &'a BoardLayout,
    pub drops: &'a DiscDrops,
    /// Where a disc waits, and where a click would put it.
    pub aim: Option<DropSlot>,
    pub hover: Option<DropSlot>,
    pub pascal: bool,
    /// The discs count for nothing, so they come in all colours and none stays.
    pub is_demo: bool,
}

/// A flight that is to be drawn.
struct DrawnDisc<'a> {
    flight: &'a Flight,
    role: Role,
    /// Dropped by itself, so that it lights its pegs and its pocket.
    is_single: bool,
    /// It stays in its pocket, with its path traced.
    stays: bool,
}

impl BoardScene<'_> {
    pub fn describe(&self, scene: &mut Scene, cx: &Context) {
        let (layout, discs) = (self.layout, self.discs(cx));
        let numbers = self.pascal_numbers(scene);
        self.pegs(scene, &numbers);

        for disc in discs.iter().filter(|disc| disc.is_single) {
            self.trace(scene, disc, cx.now());
            self.struck_pegs(scene, disc);
            self.flares(scene, disc, cx.now());
        }
        self.drop_slots(scene);
        let well = Region { height: layout.pockets.bottom() - layout.field.y, ..layout.field };
        for DrawnDisc { flight, role, is_single, .. } in &discs {
            let at = fall::place(layout, flight.path, cx.now() - flight.timeline.start());
            let size = if *is_single {
                layout.disc
            } else {
                (0.66 * layout.disc)
                    .max(layout.disc.min(3.0 / cx.palette.resolution().fineness() as f32))
            };
            scene.add_within(well, at.square(size), Kind::Disc(*role));
        }
        self.pockets(scene, &discs);
    }

    fn discs(&self, cx: &Context) -> Vec<DrawnDisc<'_>> {
        let rows = f64::from(self.board.bounces());
        let density =
            if cx.load == Load::Thinned { 0.3 } else { cx.palette.resolution().fineness() };
        let spacing = SHOWER_GAP / density * rate(cx.speed()) * (12.0 / rows).max(1.0);
        let mut discs = Vec::new();
        for drop in self.drops.iter() {
            let is_single = drop.is_single();
            let is_latest = self.drops.latest().is_some_and(|latest| std::ptr::eq(latest, drop));
            let stays = is_single && is_latest && (!self.is_demo || cx.is_still());
            let stride = (spacing / drop.gap.0).ceil().max(1.0) as usize;
            for (index, flight) in drop.flights.iter().step_by(stride).enumerate() {
                let role = match (self.is_demo, is_single) {
                    (true, _) => HUES[usize::from(flight.path.position(0)) / 2 % HUES.len()],
                    (false, true) => Role::Gold,
                    (false, false) => HUES[index % HUES.len()],
                };
                let is_falling = flight.timeline.start() <= cx.now() && !flight.timeline.is_over();
                if is_falling
                    || stays
                    || (is_single && cx.now() < flight.timeline.end() + FallTiming::RATTLE)
                {
                    discs.push(DrawnDisc { flight, role, is_single, stays });
                }
            }
        }
        discs
    }

    /// At each place that a disc can be, the number of paths that lead there. Returns their places.
    fn pascal_numbers(&self, scene: &mut Scene) -> Vec<Region> {
        let (layout, last) = (self.layout, self.board.bounces());
        let widest = f32::from(width(&paths(last, last / 2).to_string()));
        if !self.pascal || layout.pitch < 2.0 || widest >= layout.pocket_width {
            return Vec::new();
        }
        let mut corner = Region { width: layout.field.width / 3.0, ..layout.field }.inset(1.0, 0.0);
        for line in signs::PASCAL {
            scene.add(corner.take_top(2.0), Words::new(line, Role::Text).left());
        }
        let places = (0..=last).flat_map(|row| (0..=row).map(move |rights| (row, rights))).map(
            |(row, rights)| {
                let (text, peg) =
                    (paths(row, rights).to_string(), layout.peg_at(row, last - row + 2 * rights));
                let place = Point { y: (peg.y - layout.pitch).max(layout.field.y + 1.0), ..peg }
                    .sized(width(&text).into(), 2.0);
                let words = if row == last {
                    Words::new(text, Role::Text).bold()
                } else {
                    Words::new(text, Role::Muted)
                };
                scene.add(place, words);
                place
            },
        );
        places.collect()
    }

    /// A peg stands under each place that a disc can be, unless it would touch a number.
    fn pegs(&self, scene: &mut Scene, numbers: &[Region]) {
        let (layout, start) = (self.layout, self.board.start(self.board.middle()));
        for row in 0..self.board.bounces() {
            let places = (0..=self.board.right_wall())
                .filter(|place| (place + row + start).is_multiple_of(2));
            for place in
                places.filter(|place| !layout.style.triangle || place.abs_diff(start) <= row)
            {
                let peg = layout.peg_at(row, place).square(layout.peg);
                if numbers.iter().all(|number| number.inset(-0.7, 0.5).within(peg).is_empty()) {
                    scene.add(peg, Kind::Peg { crowded: layout.pitch < 2.0 });
                }
            }
        }
    }

    fn drop_slots(&self, scene: &mut Scene) {
        let layout = self.layout;
        for slot in self.board.drop_slots() {
            let start = layout.start(self.board.start(slot));
            let label = Region {
                x: start.x - layout.pocket_width / 2.0,
                width: layout.pocket_width,
                ..layout.numbers
            };
            let is_beside_aim =
                self.aim.is_some_and(|aim| aim.number().abs_diff(slot.number()) == 1);
            if self.aim == Some(slot) {
                let arrow = Kind::Arrow { side: Side::Down, attention: Attention::None };
                scene.add(
                    label.centred(2.0 * label.height, label.height),
                    if layout.is_numbered { Kind::Aim(slot.number()) } else { arrow },
                );
                scene.add(start.square(layout.disc), Kind::Disc(Role::Gold));
            } else if layout.is_numbered
                && (layout.pocket_width > 2.0
                    || (slot.number().is_multiple_of(2) && !is_beside_aim))
            {
                scene.add(
                    label.inset(0.0, (label.height / 8.0).floor()),
                    Words::new(slot.number(), Role::Muted),
                );
            }
            if self.hover == Some(slot) && self.aim.is_some_and(|aim| aim != slot) {
                scene.add(start.square(layout.disc), Kind::Ghost);
            }
        }
    }

    fn trace(&self, scene: &mut Scene, disc: &DrawnDisc, now: StageTime) {
        const SAMPLES: u8 = 24;
        let Flight { path, timeline, .. } = disc.flight;
        let (fall, mut last) = (FallTiming(path.bounces()), self.layout.start(path.position(0)));
        for row in (0..path.bounces()).filter(|_| disc.stays && !self.pascal) {
            let (struck, length) =
                (timeline.start() + fall.beat(row), fall.beat(row + 1) - fall.beat(row));
            let shares = (0..SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES));
            for at in shares
                .take_while(|&share| share < now.share(struck, length))
                .map(|share| hop(self.layout, *path, row, share))
            {
                if at.distance(last) >= TRACE_GAP * self.layout.peg.max(1.0) {
                    scene.add(at.square(0.3 * self.layout.peg.max(1.0)), Kind::Trace);
                    last = at;
                }
            }
        }
    }

    /// The pegs that the latest disc has struck stay lit, and so show its path.
    fn struck_pegs(&self, scene: &mut Scene, disc: &DrawnDisc) {
        if !disc.stays || self.pascal || self.layout.pitch < ROW {
            return;
        }
        for (_, cue) in disc.flight.timeline.passed() {
            if let Cue::Peg { row, .. } = cue {
                let peg = self.layout.peg_at(row, disc.flight.path.position(row));
                scene.add(peg.square(self.layout.peg), Kind::StruckPeg);
            }
        }
    }

    fn flares(&self, scene: &mut Scene, disc: &DrawnDisc, now: StageTime) {
        let (layout, Flight { path, timeline, .. }) = (self.layout, disc.flight);
        for (struck, cue) in timeline
            .passed()
            .filter(|&(struck, _)| now < struck + FLARE && layout.pitch >= 2.0 && !self.pascal)
        {
            if let Cue::Peg { row, .. } = cue {
                let light = layout.peg_at(row, path.position(row)).square(5.0 * layout.peg);
                let level = Level::new(1.0 - now.share(struck, FLARE));
                scene.add_within(layout.field, light, Kind::Flare { role: disc.role, level });
            }
        }
    }

    fn pockets(&self, scene: &mut Scene, discs: &[DrawnDisc]) {
        let (layout, labels) = (self.layout, &self.layout.labels);
        let is_lit = |pocket| {
            discs.iter().any(|disc| {
                disc.stays && disc.flight.timeline.is_over() && disc.flight.path.pocket() == pocket
            })
        };
        let faces = labels.on_faces.as_deref().unwrap_or_default();
        let figures = faces.iter().map(String::len).max().unwrap_or(0);
        for (pocket, role) in
            pocket_roles(self.board, layout.style.triangle).into_iter().enumerate()
        {
            let label =
                Words::on(faces.get(pocket).map_or("", String::as_str), role).sized_for(figures);
            scene.add(layout.well(pocket), Kind::Well(role));
            scene.add(layout.pocket(pocket), Kind::Pocket { label, role, lit: is_lit(pocket) });
        }
        let words = |pocket, text: &str| {
            if is_lit(pocket) {
                Words::new(text, Role::Gold).bold()
            } else {
                Words::new(text, Role::Text)
            }
        };
        labels.pays.describe(scene, layout.pockets.bottom(), words);
        labels.prizes.describe(
            scene,
            layout.pockets.bottom() + 2.0 * f32::from(labels.pays.rows()),
            words,
        );
    }
}
