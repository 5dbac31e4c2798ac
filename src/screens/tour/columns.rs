//! What stands beside the board: the stop, the chance, and the pegs on offer or in play.

use ratatui::layout::Rect;

use super::field::badge;
use super::layout::TourLayout;
use super::state::{Phase, TourScreen};
use crate::model::number::Grouped;
use crate::model::tour::{Peg, Tour};
use crate::scene::{Attention, Kind, Region, Role, Scene, Side, Words};
use crate::ui::context::Context;
use crate::wording::tour as words;

pub fn describe(
    scene: &mut Scene,
    screen: &TourScreen,
    layout: &TourLayout,
    hovered: Option<usize>,
    cx: &Context,
) {
    let (tour, (score, discs, chance), theory) =
        (screen.shown(cx), screen.standing(cx), cx.engine.theory());
    let is_placing = screen.phase(cx) == Phase::Placing;
    let role = match chance {
        _ if theory.is_hidden() => Role::Text,
        0.7.. => Role::Green,
        0.3.. => Role::Gold,
        _ => Role::Pink,
    };
    let chance = Words::new(words::percent(chance, theory), role).bold();
    if layout.chance.is_empty() {
        small_figures(scene, layout, tour, (score, discs), chance);
    } else {
        stop_card(scene, layout, tour, (score, discs));
        let mut room = card(scene, layout.chance);
        scene.add(room.take_top(layout.line), Words::new(words::CHANCE, Role::Muted));
        let caption = if is_placing {
            words::without_it(screen.chance_without, theory)
        } else {
            words::from_slot(screen.aim)
        };
        scene.add(room.take_bottom(layout.line), Words::new(caption, Role::Muted));
        scene.add(room.inset(1.5, 1.0), chance.sized_for(4));
    }
    if is_placing {
        for (offer, &peg) in tour.offers().iter().enumerate() {
            let hover = if hovered == Some(offer) { Attention::Hover } else { Attention::None };
            offer_card(
                scene,
                layout,
                offer,
                peg,
                if offer == screen.choice.offer { Attention::Focus } else { hover },
            );
        }
    } else {
        let mut rest = Region::from(layout.side);
        rest.take_top(in_play(scene, layout, &tour.board().kinds()));
        if screen.phase(cx) != Phase::Card {
            road_ahead(scene, rest, tour, layout.line);
        }
    }
}

fn card(scene: &mut Scene, place: Rect) -> Region {
    scene.add(place, Kind::Card);
    Region::from(place).inset(1.0, 2.0)
}

fn disc_row(scene: &mut Scene, row: Region, discs: u8) {
    let size = row.height.min(row.width / 7.0).floor().max(1.0);
    let row = row.centred(f32::from(discs) * (size + 1.0), row.height);
    (0..discs.into()).for_each(|disc| {
        scene.add(row.part(discs.into(), 1, disc).centre().square(size), Kind::Disc(Role::Gold))
    });
}

fn score_role(tour: &Tour, score: u32) -> Role {
    if score >= tour.target() { Role::Green } else { Role::Text }
}

fn small_figures(
    scene: &mut Scene,
    layout: &TourLayout,
    tour: &Tour,
    (score, discs): (u32, u8),
    chance: Words,
) {
    let mut room = card(scene, layout.figures).inset(1.0, 0.0);
    if room.height > 6.0 {
        scene.add(room.take_top(2.0), Words::new(words::stop_name(tour), Role::Gold).bold().left());
    }
    let mut first = room.take_top(2.0);
    disc_row(scene, first.take_right(10.0).inset(-2.0, 0.5).shifted(0.5, 0.0), discs);
    scene.add(first, Words::new(words::stop_number(tour), Role::Text).bold().left());
    for (name, figure) in [
        (
            words::SCORE,
            Words::new(words::out_of(score, tour.target()), score_role(tour, score)).bold(),
        ),
        (words::CHANCE, chance),
    ] {
        let row = room.take_top(2.0);
        scene.add(row, Words::new(name, Role::Muted).left());
        scene.add(row, figure.right());
    }
}

fn stop_card(scene: &mut Scene, layout: &TourLayout, tour: &Tour, (score, discs): (u32, u8)) {
    let (mut room, line) = (card(scene, layout.figures), layout.line);
    scene.add(room.take_top(line), Words::new(words::stop_number(tour), Role::Muted));
    scene.add(room.take_top(line), Words::new(words::stop_name(tour), Role::Gold).bold());
    disc_row(scene, room.take_bottom(2.0 * line).inset(0.0, 0.5), discs);
    scene
        .add(room.take_bottom(line), Words::new(words::to_reach(tour.target()), Role::Text).bold());
    scene.add(
        room.inset(0.0, 1.0).centred(room.width, 8.0 * line),
        Words::new(Grouped(score), score_role(tour, score)).bold().sized_for(3),
    );
}

fn offer_card(
    scene: &mut Scene,
    layout: &TourLayout,
    offer: usize,
    peg: Peg,
    attention: Attention,
) {
    let (place, line) = (layout.offer(offer), layout.line);
    let is_framed = place.height >= 4;
    let mut room = if is_framed { card(scene, place) } else { Region::from(place) };
    if is_framed && attention != Attention::None {
        scene.add(place, Kind::Halo(attention));
    } else if !is_framed {
        scene.add(room, Kind::Highlight(Role::Card));
    }
    let mut title = room.take_top(if room.height >= 5.0 * line { 3.0 * line } else { line });
    let arrow = title.take_left(line);
    if attention == Attention::Focus {
        scene.add(
            arrow.centred(line, line),
            Kind::Arrow { side: Side::Right, attention: Attention::None },
        );
    }
    let size = (0.85 * title.height).max(2.2);
    scene.add(title.take_left(size.max(4.0) + 1.0).centre().sized(size.max(4.0), size), badge(peg));
    title.take_left(1.0);
    title.take_right(f32::from(is_framed));
    let name = Words::new(
        words::name(peg),
        if attention == Attention::Focus { Role::Gold } else { Role::Text },
    );
    scene.add(title.centred(title.width, 2.0 * line), name.bold().left());
    scene.add(
        room.inset(f32::from(is_framed) * 0.5, 0.0).take_top(if room.height > line {
            2.0 * line
        } else {
            line
        }),
        Words::new(words::effect(peg), Role::Muted),
    );
}

/// Each kind with its effect where there is room, and else by its name alone. Returns the height taken.
fn in_play(scene: &mut Scene, layout: &TourLayout, kinds: &[Peg]) -> f32 {
    let line = layout.line;
    let is_full = (2 * kinds.len() + 1) as f32 * line + 4.0 <= Region::from(layout.side).height
        && layout.side.width > 26;
    let columns = if !is_full && kinds.len() as f32 * line + 4.0 > Region::from(layout.side).height
    {
        2
    } else {
        1
    };
    let rows = if is_full { 2 * kinds.len() + 1 } else { kinds.len().div_ceil(columns) };
    let height = ((rows as f32 * line / 2.0).ceil() as u16 + 2).min(layout.side.height);
    let mut room = card(scene, Rect { height, ..layout.side });
    if is_full {
        scene.add(room.take_top(line), Words::new(words::ON_THE_BOARD, Role::Gold).bold());
    }
    for kinds in kinds.chunks(columns) {
        let row = room.take_top(line);
        for (column, &peg) in kinds.iter().enumerate().filter(|_| !row.is_empty()) {
            let mut entry = row.part(columns, 1, column);
            scene.add(
                entry
                    .take_left(3.0 * line - if columns > 1 { 1.0 } else { 0.0 })
                    .centred(2.0 * line, line)
                    .shifted(-0.01, 0.0),
                badge(peg),
            );
            let name = if columns == 1 { words::name(peg) } else { words::short_name(peg) };
            scene.add(entry, Words::new(name, Role::Text).bold().left());
            if is_full {
                scene.add(
                    room.take_top(line).inset(0.5, 0.0),
                    Words::new(words::effect(peg), Role::Muted).left(),
                );
            }
        }
    }
    2.0 * f32::from(height)
}

/// The targets to come, which are the reason for a peg that pays later.
fn road_ahead(scene: &mut Scene, mut room: Region, tour: &Tour, line: f32) {
    let height = 2.0 * line.ceil() + 4.0;
    if let Some(targets) =
        words::targets_after(tour).filter(|_| room.height >= height && room.width >= 28.0)
    {
        let mut room = card(scene, room.take_bottom(height).cells());
        scene.add(room.take_top(line), Words::new(words::TO_COME, Role::Muted));
        scene.add(room.take_top(line), Words::new(targets, Role::Text).bold());
    }
}
