//! The front of the fair: its name, a booth for each game, and the signs under them.

use crate::cues::time::{RealTime, StageTime};
use crate::model::games::Game;
use crate::scene::{Kind, Region, Role, Words};
use crate::screens::parts::miniatures::{MOST_BOOTH_ROWS, miniature, paint_of};
use crate::screens::parts::sky::under_the_stars;
use crate::ui::components::{Booth, Chase, card, choice_name, label, lettering, sign, whole_label};
use crate::ui::layout::{
    BySize, Node, Scale, Span, WindowSize, column, equal_row, first_that_fits, padded, picture,
    row, space,
};
use crate::wording::{signs, tour};

const TITLE_ROWS: BySize<u16> = [4, 5, 7, 10, 14];
const TITLE_WIDTH: BySize<u16> = [54, 54, 60, 110, 160];
const WIDTH_OF_ALL_BOOTHS: BySize<u16> = [84, 90, 116, 156, 210];
const NATURAL_BOOTH_ROWS: BySize<u16> = [9, 11, 15, 20, 30];
const BOOTH_NAME_ROWS: BySize<u16> = [1, 1, 3, 4, 5];
const SIGN_NAME_ROWS: BySize<u16> = [1, 1, 1, 4, 5];

/// Every sign is written as if its name had this many letters, so that they all look alike.
const LONGEST_SIGN_NAME: usize = tour::TITLE.len();
/// Every note asks for this many columns, so that a narrow window drops them all together.
const LONGEST_SIGN_NOTE: u16 = signs::MORE_NOTE.len() as u16;

/// The most columns that a booth takes in an upright window, where the booths are stacked.
const UPRIGHT_BOOTH_WIDTH: u16 = 50;

/// Puts the booths and the signs under the fair's name. `age` is the time since it opened.
pub fn front<'a>(
    tagline: &str,
    booths: Vec<Node<'a>>,
    signs: Vec<Node<'a>>,
    age: RealTime,
    scale: Scale,
) -> Node<'a> {
    // A smaller fair stands in the middle, so that its booths keep their shape.
    let quarters = match booths.len().max(signs.len()) {
        0 | 1 => 2,
        2 => 3,
        _ => 4,
    };
    let widest = scale.pick(WIDTH_OF_ALL_BOOTHS) * quarters / 4;
    let has_signs = !signs.is_empty();
    // A booth that cannot fill its share of the room stands in the middle of it.
    let booths = booths.into_iter().map(|booth| row([booth.grow()]).node());
    let booths = if scale.is_upright {
        column(booths.map(Node::grow)).node()
    } else {
        equal_row(booths, scale).gap(scale.gap() - 1).node()
    };
    let signs = equal_row(signs, scale).gap(scale.gap() - 1).node().only_if(has_signs);
    let attractions = column([booths.leading().grow(), signs]).node();
    let attractions = row([attractions.with_width(Span::up_to(0, widest))]).node();
    let tagline = label(Words::new(tagline, Role::Muted));
    let front = column([
        title(age, scale),
        tagline,
        space().only_if(scale.size > WindowSize::Usual),
        attractions.grow(),
    ]);
    under_the_stars(front.node(), scale)
}

/// Returns the fair's name, with bunting at each side.
fn title(age: RealTime, scale: Scale) -> Node<'static> {
    // A small window has no rows for a frame round lettering, though pixels can fit one.
    let has_frame =
        scale.is_roomy() || (scale.size == WindowSize::Small && scale.resolution.is_smooth());
    let rows = scale.pick(TITLE_ROWS);
    let name = if has_frame {
        sign(signs::FUNFAIR, Chase::after(StageTime(age.0)), scale)
    } else {
        lettering(Words::new(signs::FUNFAIR, Role::Gold).gilded(), rows)
    };
    let name = name.with_width(Span::up_to(0, scale.pick(TITLE_WIDTH)));
    let bunting = picture(|area, page| {
        const SHORTEST_STRING: u16 = 8;
        let side = Region::from(area).inset(0.0, 1.0);
        if area.width >= SHORTEST_STRING {
            let height = side.height.min(0.4 * side.width);
            page.add(Region { height, ..side }, Kind::Bunting);
        }
    });
    row([bunting.clone().grow(), name, bunting.grow()])
        .gap(0)
        .node()
        .with_height(Span::exactly(rows))
}

/// What a booth shows of the attraction behind it.
pub struct Frontage<'a> {
    /// The game whose colour and small picture it has.
    pub game: Game,
    pub name: &'a str,
    pub invitation: &'a str,
}

/// Returns a booth, with a small picture in it and its name on the front.
pub fn booth(frontage: Frontage, has_focus: bool, age: RealTime, scale: Scale) -> Node<'static> {
    let Frontage { game, name, invitation } = frontage;
    let paint = paint_of(game);
    let name = choice_name(Words::on(name, paint).sized_for(6), has_focus);
    let invitation = label(Words::on(invitation, paint).plain());
    let front = column([
        name.with_height(Span::exactly(scale.pick(BOOTH_NAME_ROWS))),
        invitation.only_if(scale.size > WindowSize::Tiny),
    ]);
    let booth = Booth::new(paint, miniature(game, age, scale.resolution));
    let booth = booth.lights(Chase::after(StageTime(age.0))).front(front.node());
    // A column is left free at each side for the frame that shows the focus.
    let booth = padded(booth.node(), 1, 0);
    let widest =
        if scale.is_upright { UPRIGHT_BOOTH_WIDTH } else { scale.pick(WIDTH_OF_ALL_BOOTHS) / 2 };
    let height = Span::new(0, scale.pick(NATURAL_BOOTH_ROWS), scale.pick(MOST_BOOTH_ROWS));
    booth.with_width(Span::new(0, 0, widest)).with_height(height)
}

/// Returns a sign with a name and a note, on two lines if there is room and otherwise on one.
pub fn small_sign(name: &str, note: &str, has_focus: bool, scale: Scale) -> Node<'static> {
    let name = Words::new(name, Role::Gold).bold().sized_for(LONGEST_SIGN_NAME);
    let name = choice_name(name, has_focus);
    let note = whole_label(Words::new(note, Role::Muted));
    let note = note.with_width(Span::at_least(LONGEST_SIGN_NOTE));
    let tall_name = name.clone().with_height(Span::exactly(scale.pick(SIGN_NAME_ROWS)));
    let stacked = column([tall_name, note.clone()]).node();
    let side_by_side = row([name, note.optional(0)]).node();
    padded(card(first_that_fits([stacked, side_by_side])), 1, 0)
}
