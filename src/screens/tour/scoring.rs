//! Shows a disc making its score: the worth that it carries, what each peg adds or takes, the sum
//! in its pocket, and what that means for the stop.

use std::collections::BTreeMap;

use super::field::{badge, badge_area, peg_colour};
use super::state::ShownDisc;
use crate::cues::time::{StageTime, ease_out};
use crate::cues::tour::{HOP, Moment, board_moves_after};
use crate::model::tour::{Peg, Place, ROWS, Strike, Tour};
use crate::scene::{Kind, Level, Point, ROW, Region, Role, Scene, Words, width};
use crate::screens::parts::board::BoardLayout;
use crate::screens::parts::board::fall::arc;
use crate::ui::components::{card, lettering};
use crate::ui::context::Context;
use crate::ui::layout::Page;
use crate::wording::tour::{scoring as words, tokens};

/// A flare is this many times as wide as the badge of a special peg, or as a plain peg.
const FLARE_TO_BADGE: f32 = 2.2;
const FLARE_TO_PEG: f32 = 5.0;

/// How long a struck peg glows.
const AFTERGLOW: StageTime = StageTime(0.5);
/// How long a peg shows what it has added.
const POP: StageTime = StageTime(0.8);
/// How long a crow takes to fly off with its loot.
const GETAWAY: StageTime = StageTime(1.2);
/// How long a banner stays while the stop goes on. Nothing else moves for longer after a fall.
pub const LINGERING: StageTime = StageTime(1.5);
const FEWEST_BANNER_ROWS: u16 = 3;

/// One fall as it stands at the present time, on a board that has been laid out.
pub struct Scoring<'a> {
    shown: &'a ShownDisc,
    /// The tour as the disc has left it.
    after: &'a Tour,
    layout: &'a BoardLayout,
    /// The time since the drop.
    age: StageTime,
    /// The time since the fall ended, if it has.
    since_end: Option<StageTime>,
}

impl<'a> Scoring<'a> {
    pub fn new(shown: &'a ShownDisc, layout: &'a BoardLayout, cx: &'a Context) -> Self {
        let timeline = &shown.timeline;
        Self {
            shown,
            after: cx.engine.tour().current(),
            layout,
            age: cx.now() - timeline.start(),
            since_end: timeline.is_over().then(|| cx.now() - timeline.end()),
        }
    }

    fn strikes(&self) -> &'a [Strike] {
        &self.shown.disc.fall.0
    }

    /// Returns how far through it is, from 0 to 1, if something that a strike began is going on.
    fn progress(&self, strike: &Strike, length: StageTime) -> Option<f32> {
        let struck = self.shown.pace.beat(strike.hop);
        (struck..struck + length).contains(&self.age).then(|| self.age.share(struck, length))
    }

    /// Returns where a disc is as it strikes a peg or lands in a pocket.
    fn point(&self, Place { row, position }: Place) -> Point {
        self.layout.spot(row, position, row == ROWS)
    }

    fn has_board_moved(&self) -> bool {
        self.since_end.is_some() && board_moves_after(&self.shown.disc.before)
    }

    /// Adds a fading glow to each peg that has just been struck, and each hazard that has just moved.
    pub fn add_flares(&self, scene: &mut Scene) {
        for strike in self.strikes().iter().filter(|strike| strike.at.row < ROWS) {
            if let Some(progress) = self.progress(strike, AFTERGLOW) {
                self.add_flare(scene, strike.at, strike.peg, progress);
            }
        }
        if let Some(since_end) = self.since_end
            && since_end < AFTERGLOW
            && self.has_board_moved()
        {
            let before = self.shown.disc.before.board();
            for (place, peg) in self.after.board().pegs() {
                if before.peg(place) != Some(peg) {
                    let progress = since_end.share(StageTime::ZERO, AFTERGLOW);
                    self.add_flare(scene, place, Some(peg), progress);
                }
            }
        }
    }

    fn add_flare(&self, scene: &mut Scene, place: Place, peg: Option<Peg>, progress: f32) {
        let area = badge_area(self.layout, place);
        let size = match peg {
            Some(_) => FLARE_TO_BADGE * area.width,
            None => FLARE_TO_PEG * self.layout.peg,
        };
        let role = peg.map_or(Role::Gold, peg_colour);
        let flare = Kind::Flare { role, level: Level::new(1.0 - progress) };
        scene.add_within(self.layout.field, area.centre().square(size), flare);
    }

    /// Adds the discs and all the words that go with them, in front of the board.
    pub fn add_action(&self, page: &mut Page) {
        let scene = &mut page.scene;
        let discs: Vec<(&Strike, Point)> =
            self.strikes().iter().filter_map(|to| Some((to, self.on_the_way(to)?))).collect();
        for &(_, centre) in &discs {
            scene.add(centre.square(self.layout.disc), Kind::Disc(Role::Gold));
        }
        // The tags that matter most come first, since a later one gives way to them.
        let mut tags = Tags { field: self.layout.field, taken: Vec::new() };
        self.add_scores(scene, &mut tags);
        for (strike, centre) in discs {
            if let Some(worth) = words::carried(strike.before) {
                tags.add(scene, centre, &worth, Role::Gold);
            }
        }
        for strike in self.strikes() {
            self.add_pop(scene, &mut tags, strike);
        }
        self.add_banner(page);
    }

    /// Returns where a disc is, if it has made its last strike and not yet made this one.
    fn on_the_way(&self, strike: &Strike) -> Option<Point> {
        let pace = &self.shown.pace;
        let due = pace.beat(strike.hop);
        let to = self.point(strike.at);
        match strike.from {
            _ if self.age >= due => None,
            None => {
                let fallen = self.age.share(pace.release, due - pace.release).powi(2);
                Some(self.layout.start(strike.at.position).towards(to, fallen))
            }
            Some(_) if self.age < pace.beat(strike.hop - 1) => None,
            Some(from) => {
                Some(arc(self.layout, self.point(from), to, self.age.share(due - HOP, HOP)))
            }
        }
    }

    /// Adds what a peg has just done, which drifts up beside it. A crow flies off with its loot.
    fn add_pop(&self, scene: &mut Scene, tags: &mut Tags, strike: &Strike) {
        let (Some(peg), Some(text)) = (strike.peg, words::pop(strike)) else { return };
        let is_theft = strike.stolen() > 0;
        let length = if is_theft { GETAWAY } else { POP };
        let Some(progress) = self.progress(strike, length) else { return };
        let area = badge_area(self.layout, strike.at);
        let field = self.layout.field;
        // It keeps to the side that has more room.
        let way = if area.centre().x > field.centre().x { -1.0 } else { 1.0 };
        let aside = way * (area.width + f32::from(width(&text)) + 5.0) / 2.0;
        let mut place = area.shifted(aside, -ROW * ease_out(progress));
        if is_theft {
            let exit = Point::new(field.centre().x + way * 0.3 * field.width, field.y + 2.0 * ROW);
            place = place.centre().towards(exit, progress).square(area.width);
            scene.add_within(field, place.shifted(0.0, -1.5 * ROW), badge(peg));
        }
        tags.add(scene, place.centre(), &text, peg_colour(peg));
    }

    /// Adds a tag wherever discs have come to rest: first the sum, and then its answer. The tags go
    /// when the board moves, since they would stand over other pockets.
    fn add_scores(&self, scene: &mut Scene, tags: &mut Tags) {
        if self.has_board_moved() {
            return;
        }
        let pace = &self.shown.pace;
        let mut endings = BTreeMap::<Place, Vec<&Strike>>::new();
        for strike in self.strikes() {
            if strike.score.is_some() && pace.beat(strike.hop) <= self.age {
                endings.entry(strike.at).or_default().push(strike);
            }
        }
        let has_room_for_sums = endings.len() == 1;
        for (at, strikes) in endings {
            let total: u32 = strikes.iter().filter_map(|strike| strike.score).sum();
            let unanswered = strikes.iter().find(|strike| self.age < pace.answer(strike));
            let text = match (unanswered.and_then(|strike| words::sum(strike)), &strikes[..]) {
                (Some(sum), _) => sum,
                (None, [only]) if has_room_for_sums => words::answered_sum(only, total),
                (None, _) => words::gain(total),
            };
            tags.add(scene, self.point(at), &text, Role::Gold);
        }
    }

    /// Marks a moment with large words across the pegs. When they have gone, a stop that has ended
    /// keeps them in a strip above the pegs, where tokens are also announced.
    fn add_banner(&self, page: &mut Page) {
        let Some(since_end) = self.since_end else { return };
        let before = &self.shown.disc.before;
        let is_fresh = since_end < LINGERING;
        let earned = self.after.tokens() - before.tokens();
        if is_fresh && earned > 0 {
            self.add_strip(page, &tokens::gain(earned), Role::Gold);
        }
        let Some(moment) = Moment::of(before, self.after) else { return };
        let text = words::banner(moment);
        let role = if matches!(moment, Moment::Short(_)) { Role::Pink } else { Role::Green };
        if is_fresh {
            let field = self.layout.field;
            let rows = ((field.height / ROW / 4.0) as u16).max(FEWEST_BANNER_ROWS);
            let size = field.centred(field.width - 2.0, ROW * f32::from(rows + 2));
            card(lettering(Words::new(text, role).bold(), rows).grow()).place(size.cells(), page);
        } else if before.discs_left() == 1 {
            self.add_strip(page, &text, role);
        }
    }

    fn add_strip(&self, page: &mut Page, text: &str, role: Role) {
        let top_row = Region { height: ROW, ..self.layout.field };
        let strip = top_row.text_cells(width(text) + 4);
        page.add(strip, Kind::Highlight(role));
        page.add(strip, Words::on(text, role));
    }
}

/// The tags that have been put on a board. Each stays whole, inside the walls and off the others.
struct Tags {
    field: Region,
    taken: Vec<Region>,
}

impl Tags {
    /// Adds a tag at a point, or in the first row above it that is clear.
    fn add(&mut self, scene: &mut Scene, at: Point, text: &str, role: Role) {
        let columns = width(text) + 2;
        let half = f32::from(columns) / 2.0;
        let x = at.x.min(self.field.right() - half).max(self.field.x + half);
        let mut tag = Point { x, ..at }.square(ROW).text_cells(columns);
        while self.taken.iter().any(|other| other.cells().intersects(tag.cells())) {
            tag = tag.shifted(0.0, -ROW);
            if tag.y < self.field.y {
                return;
            }
        }
        self.taken.push(tag);
        scene.add(tag, Kind::Highlight(role));
        scene.add(tag, Words::on(text, role));
    }
}
