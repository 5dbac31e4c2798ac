//! Draws everything that is on a board at one moment: its pegs, slots, discs and pockets.

use super::drops::{DiscDrop, DiscDrops, Flight};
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
use crate::screens::parts::celebration::Celebration;
use crate::ui::context::{Context, DrawingLoad};
use crate::wording::signs;

/// How long a struck peg glows.
const FLARE: StageTime = StageTime(0.45);

/// Only some of a shower's discs are drawn, about this many real seconds apart. More would flash.
const SHOWER_GAP: f64 = 0.16;

/// The least distance between the dots of a traced path, as a multiple of a peg's size.
const TRACE_GAP: f32 = 1.1;

/// The number of points along each hop that are tried as dots of a traced path.
const TRACE_SAMPLES: u8 = 24;

/// A board and its discs, ready to be added to a scene.
pub struct BoardScene<'a> {
    pub board: &'a Board,
    pub layout: &'a BoardLayout,
    pub drops: &'a DiscDrops,
    /// The slot in which the next disc waits.
    pub aim: Option<DropSlot>,
    /// The slot under the mouse, to which a click would move the waiting disc.
    pub hover: Option<DropSlot>,
    /// Whether to write the numbers of Pascal's triangle among the pegs.
    pub pascal: bool,
    /// Whether the discs are only for show. They then come in all colours, and stay in their
    /// pockets only in a still picture.
    pub is_demo: bool,
}

/// A flight that is to be drawn.
struct DrawnDisc<'a> {
    flight: &'a Flight,
    role: Role,
    /// Whether it was dropped by itself. Only such a disc lights the pegs that it strikes.
    is_single: bool,
    /// Whether it stays in its lit pocket, with its path traced.
    stays: bool,
}

impl DrawnDisc<'_> {
    /// Returns whether the disc has landed in this pocket and stays there.
    fn rests_in(&self, pocket: usize) -> bool {
        self.stays && self.flight.timeline.is_over() && self.flight.path.pocket() == pocket
    }
}

impl BoardScene<'_> {
    /// Adds the whole board to the scene, from the back to the front.
    pub fn describe(&self, scene: &mut Scene, cx: &Context) {
        let discs = self.discs_to_draw(cx);
        let numbers = self.add_pascal_numbers(scene);
        self.add_pegs(scene, &numbers);
        for disc in discs.iter().filter(|disc| disc.is_single) {
            self.add_trace(scene, disc, cx.now());
            self.add_struck_pegs(scene, disc);
            self.add_flares(scene, disc, cx.now());
        }
        self.add_drop_slots(scene);
        self.add_discs(scene, &discs, cx);
        self.add_pockets(scene, &discs);
    }

    /// Adds what a single disc has won, rising from its pocket.
    pub fn add_winnings(&self, scene: &mut Scene, drop: &DiscDrop, celebration: Celebration) {
        let layout = self.layout;
        let pocket = drop.lead().pocket();
        let role = pocket_roles(self.board, layout.style.triangle)[pocket];
        celebration.rise(layout.pocket(pocket), layout.field, drop.totals.won, role, scene);
    }

    /// Returns the least time between two drawn discs of a shower, in seconds of stage time.
    fn shower_spacing(&self, cx: &Context) -> f64 {
        let rows = f64::from(self.board.bounces());
        let density =
            if cx.load == DrawingLoad::Thinned { 0.3 } else { cx.palette.resolution().fineness() };
        SHOWER_GAP / density * rate(cx.speed()) * (12.0 / rows).max(1.0)
    }

    /// Returns the colour of a disc, given its place among the drawn discs of its drop.
    fn disc_role(&self, flight: &Flight, index: usize, is_single: bool) -> Role {
        if self.is_demo {
            let slot = usize::from(flight.path.position(0)) / 2;
            HUES[slot % HUES.len()]
        } else if is_single {
            Role::Gold
        } else {
            HUES[index % HUES.len()]
        }
    }

    /// Returns the discs that are falling, rattling or staying on show.
    fn discs_to_draw(&self, cx: &Context) -> Vec<DrawnDisc<'_>> {
        let spacing = self.shower_spacing(cx);
        let mut discs = Vec::new();
        for drop in self.drops.iter() {
            let is_single = drop.is_single();
            let is_latest = self.drops.latest().is_some_and(|latest| std::ptr::eq(latest, drop));
            let stays = is_single && is_latest && (!self.is_demo || cx.is_still());
            let stride = (spacing / drop.gap.0).ceil().max(1.0) as usize;
            for (index, flight) in drop.flights.iter().step_by(stride).enumerate() {
                let timeline = &flight.timeline;
                let is_falling = timeline.start() <= cx.now() && !timeline.is_over();
                let is_unsettled = is_single && cx.now() < timeline.end() + FallTiming::RATTLE;
                if is_falling || is_unsettled || stays {
                    let role = self.disc_role(flight, index, is_single);
                    discs.push(DrawnDisc { flight, role, is_single, stays });
                }
            }
        }
        discs
    }

    /// Adds each disc where it is now. The discs of a shower are smaller than a single one.
    fn add_discs(&self, scene: &mut Scene, discs: &[DrawnDisc], cx: &Context) {
        let layout = self.layout;
        let clip = Region { height: layout.pockets.bottom() - layout.field.y, ..layout.field };
        let smallest = layout.disc.min(3.0 / cx.palette.resolution().fineness() as f32);
        let size_in_shower = (0.66 * layout.disc).max(smallest);
        for disc in discs {
            let age = cx.now() - disc.flight.timeline.start();
            let centre = fall::place(layout, disc.flight.path, age);
            let size = if disc.is_single { layout.disc } else { size_in_shower };
            scene.add_within(clip, centre.square(size), Kind::Disc(disc.role));
        }
    }

    /// Writes, at each place that a disc can reach, the number of paths that lead there. Returns
    /// the regions that the numbers cover.
    fn add_pascal_numbers(&self, scene: &mut Scene) -> Vec<Region> {
        let layout = self.layout;
        let last_row = self.board.bounces();
        let largest = paths(last_row, last_row / 2);
        let widest = f32::from(width(&largest.to_string()));
        if !self.pascal || layout.pitch < ROW || widest >= layout.pocket_width {
            return Vec::new();
        }
        let mut corner = Region { width: layout.field.width / 3.0, ..layout.field }.inset(1.0, 0.0);
        for line in signs::PASCAL {
            scene.add(corner.take_top(ROW), Words::new(line, Role::Text).left());
        }
        let mut places = Vec::new();
        for row in 0..=last_row {
            for rights in 0..=row {
                let text = paths(row, rights).to_string();
                let peg = layout.peg_at(row, last_row - row + 2 * rights);
                let y = (peg.y - layout.pitch).max(layout.field.y + 1.0);
                let place = Point { y, ..peg }.sized(width(&text).into(), ROW);
                let words = if row == last_row {
                    Words::new(text, Role::Text).bold()
                } else {
                    Words::new(text, Role::Muted)
                };
                scene.add(place, words);
                places.push(place);
            }
        }
        places
    }

    /// Adds a peg under each place that a disc can reach, unless it would touch one of `numbers`.
    fn add_pegs(&self, scene: &mut Scene, numbers: &[Region]) {
        let layout = self.layout;
        let start = self.board.start(self.board.middle());
        for row in 0..self.board.bounces() {
            for position in 0..=self.board.right_wall() {
                // The rows are staggered, so each has a peg at every other position.
                let has_peg = (position + row + start).is_multiple_of(2);
                let is_outside_triangle = layout.style.triangle && position.abs_diff(start) > row;
                if !has_peg || is_outside_triangle {
                    continue;
                }
                let peg = layout.peg_at(row, position).square(layout.peg);
                if numbers.iter().all(|number| number.inset(-0.7, 0.5).within(peg).is_empty()) {
                    scene.add(peg, Kind::Peg { crowded: layout.pitch < ROW });
                }
            }
        }
    }

    /// Adds the slots' numbers, the waiting disc, and the ghost of a disc under the mouse.
    fn add_drop_slots(&self, scene: &mut Scene) {
        let layout = self.layout;
        for slot in self.board.drop_slots() {
            let start = layout.start(self.board.start(slot));
            let label = Region {
                x: start.x - layout.pocket_width / 2.0,
                width: layout.pocket_width,
                ..layout.numbers
            };
            if self.aim == Some(slot) {
                let marker = if layout.is_numbered {
                    Kind::Aim(slot.number())
                } else {
                    Kind::Arrow { side: Side::Down, attention: Attention::None }
                };
                scene.add(label.centred(2.0 * label.height, label.height), marker);
                scene.add(start.square(layout.disc), Kind::Disc(Role::Gold));
            } else if layout.is_numbered && self.has_room_for_number(slot) {
                let place = label.inset(0.0, (label.height / 8.0).floor());
                scene.add(place, Words::new(slot.number(), Role::Muted));
            }
            if self.hover == Some(slot) && self.aim.is_some_and(|aim| aim != slot) {
                scene.add(start.square(layout.disc), Kind::Ghost);
            }
        }
    }

    /// Returns whether a slot's number fits. The narrowest boards number only every other slot, and
    /// none that is next to the aim.
    fn has_room_for_number(&self, slot: DropSlot) -> bool {
        let is_beside_aim = self.aim.is_some_and(|aim| aim.number().abs_diff(slot.number()) == 1);
        self.layout.pocket_width > 2.0 || (slot.number().is_multiple_of(2) && !is_beside_aim)
    }

    /// Adds a dotted line along the path that the latest disc has taken so far.
    fn add_trace(&self, scene: &mut Scene, disc: &DrawnDisc, now: StageTime) {
        if !disc.stays || self.pascal {
            return;
        }
        let Flight { path, timeline, .. } = disc.flight;
        let timing = FallTiming(path.bounces());
        let peg_size = self.layout.peg.max(1.0);
        let mut last_dot = self.layout.start(path.position(0));
        for row in 0..path.bounces() {
            let struck = timeline.start() + timing.beat(row);
            let hop_length = timing.beat(row + 1) - timing.beat(row);
            let progress = now.share(struck, hop_length);
            let shares =
                (0..TRACE_SAMPLES).map(|sample| f32::from(sample) / f32::from(TRACE_SAMPLES));
            for share in shares.take_while(|&share| share < progress) {
                let dot = hop(self.layout, *path, row, share);
                if dot.distance(last_dot) >= TRACE_GAP * peg_size {
                    scene.add(dot.square(0.3 * peg_size), Kind::Trace);
                    last_dot = dot;
                }
            }
        }
    }

    /// Lights the pegs that the latest disc has struck, so that they show its path.
    fn add_struck_pegs(&self, scene: &mut Scene, disc: &DrawnDisc) {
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

    /// Adds a fading glow round each peg that a disc has just struck.
    fn add_flares(&self, scene: &mut Scene, disc: &DrawnDisc, now: StageTime) {
        let layout = self.layout;
        if self.pascal || layout.pitch < ROW {
            return;
        }
        let Flight { path, timeline, .. } = disc.flight;
        for (struck, cue) in timeline.passed() {
            if let Cue::Peg { row, .. } = cue
                && now < struck + FLARE
            {
                let light = layout.peg_at(row, path.position(row)).square(5.0 * layout.peg);
                let level = Level::new(1.0 - now.share(struck, FLARE));
                scene.add_within(layout.field, light, Kind::Flare { role: disc.role, level });
            }
        }
    }

    /// Adds the pockets with their pays and prizes, and lights the one that holds the latest disc.
    fn add_pockets(&self, scene: &mut Scene, discs: &[DrawnDisc]) {
        let layout = self.layout;
        let labels = &layout.labels;
        let is_lit = |pocket| discs.iter().any(|disc| disc.rests_in(pocket));
        let faces = labels.on_faces.as_deref().unwrap_or_default();
        let figures = faces.iter().map(String::len).max().unwrap_or(0);
        let roles = pocket_roles(self.board, layout.style.triangle);
        for (pocket, role) in roles.into_iter().enumerate() {
            let text = faces.get(pocket).map_or("", String::as_str);
            let label = Words::on(text, role).sized_for(figures);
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
        let pays_top = layout.pockets.bottom();
        let prizes_top = pays_top + ROW * f32::from(labels.pays.rows());
        labels.pays.describe(scene, pays_top, words);
        labels.prizes.describe(scene, prizes_top, words);
    }
}
