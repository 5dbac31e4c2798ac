//! The game that the draft makes, and its figures.

use crate::screens::parts::miniatures::paint_of;
use ratatui::layout::{Constraint, Layout, Rect};

use super::layout::WorkshopLayout;
use crate::model::games::Game;
use crate::model::games::plinko::Board;
use crate::model::odds::Odds;
use crate::model::rules::Rules;
use crate::model::rules::field::Subject;
use crate::scene::{Booth, Kind, Region, Role, Scene, Trim, Words};
use crate::screens::parts::board::{self, BoardLayout, BoardScene, Drops};
use crate::screens::parts::fairground::{self, Chase};
use crate::screens::parts::histogram::Columns;
use crate::screens::parts::miniatures;
use crate::screens::parts::stand::trim_for;
use crate::ui::context::Context;
use crate::wording::workshop as words;

pub fn describe(
    layout: &WorkshopLayout,
    subject: Subject,
    rules: &Rules,
    odds: &Odds,
    cx: &Context,
) -> Scene {
    let (mut scene, theory) = (fairground::open_air(layout.picture), cx.engine.theory());
    let is_fair = odds.favour().is_eq() && !odds.price.is_zero() && !theory.is_hidden();
    figures(&mut scene, layout, words::figures(odds, theory), is_fair);
    if layout.booth.is_empty() {
        return scene;
    }
    let trim = if layout.has_cards {
        trim_for(layout.booth, false)
    } else {
        Trim { awning: 1, eaves: 0, wall: 1, foot: 0 }
    };
    let booth = Booth { paint: paint_of(subject.game()), inside: Role::Inside, trim };
    let inside = trim.inside(layout.booth.into());
    fairground::lit_booth(&mut scene, layout.booth.into(), booth, Chase::default());
    match subject {
        Subject::Plinko if BoardLayout::least_width(&rules.plinko) <= inside.cells().width => {
            board(&mut scene, inside, &rules.plinko, cx)
        }
        Subject::Plinko | Subject::Slots | Subject::Keno | Subject::Stall => {
            outcomes(&mut scene, inside, subject.game(), odds, cx)
        }
    }
    scene
}

fn figures(
    scene: &mut Scene,
    layout: &WorkshopLayout,
    figures: [(&str, String); 3],
    is_fair: bool,
) {
    let role = if is_fair { Role::Green } else { Role::Text };
    if !layout.has_cards {
        let mut card = Region::from(layout.figures).inset(1.0, 2.0);
        scene.add(layout.figures, Kind::Card);
        let height = card.height / 3.0;
        for (name, figure) in figures {
            let rows = card.take_top(height).inset(1.0, 0.0);
            scene.add({ rows }.take_top(2.0), Words::new(name, Role::Muted).left());
            scene.add({ rows }.take_bottom(2.0), Words::new(figure, role).bold().right());
        }
        return;
    }
    let cards: [Rect; 3] = layout.figures.layout(&Layout::vertical([Constraint::Fill(1); 3]));
    for ((name, figure), card) in figures.into_iter().zip(cards) {
        let mut room = Region::from(card).inset(1.5, 2.0);
        scene.add(card, Kind::Card);
        scene.add(room.take_top(layout.line), Words::new(name, Role::Muted));
        room.take_top(f32::from(room.height >= 6.0));
        scene.add(room, Words::new(figure, role).bold().sized_for(6));
    }
}

fn board(scene: &mut Scene, inside: Region, board: &Board, cx: &Context) {
    let layout = BoardLayout::new(
        board,
        inside.cells(),
        board::Style { triangle: false, histogram: false, has_prize_letters: false },
        cx.palette.resolution(),
    );
    BoardScene {
        board,
        layout: &layout,
        drops: &Drops::default(),
        aim: Some(board.middle()),
        hover: None,
        pascal: false,
        is_demo: true,
    }
    .describe(scene, cx);
}

/// The game in small, and under it the chance of each outcome.
fn outcomes(scene: &mut Scene, mut room: Region, game: Game, odds: &Odds, cx: &Context) {
    let chart = cx.engine.theory().allows(if room.height >= 24.0 {
        (room.height / 4.0).round() * 2.0
    } else {
        room.height
    });
    let mut chart = room.take_bottom(chart.unwrap_or(0.0));
    if !room.is_empty() {
        miniatures::describe(
            scene,
            room.centred(2.6 * room.height, room.height),
            game,
            miniatures::AT_REST,
            cx.palette.resolution(),
        );
    }
    if chart.is_empty() {
        return;
    }
    let columns = Columns::across(chart, odds);
    scene.add(chart.take_top(2.0), Words::new(words::chart_title(game), Role::Muted));
    columns.name(scene, &mut chart, odds, |_| false);
    let tallest = odds.outcomes.iter().map(|outcome| outcome.probability).fold(0.0, f64::max);
    for (index, outcome) in
        odds.outcomes.iter().enumerate().filter(|(_, outcome)| outcome.probability > 0.0)
    {
        let drop = chart.height - ((outcome.probability / tallest) as f32 * chart.height).max(0.1);
        let role = if outcome.pays > odds.price { Role::Gold } else { Role::Line };
        scene.add_within(chart, columns.column(index, chart).shifted(0.0, drop), Kind::Bar(role));
    }
}
