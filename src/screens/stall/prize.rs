//! The climax of a turn, when its prize fills the screen.

use super::state::StallScreen;
use crate::cues::Cheer;
use crate::cues::time::StageTime;
use crate::scene::{Kind, Role, Words};
use crate::screens::parts::celebration::{self, Celebration, under_confetti};
use crate::screens::parts::sky::open_air;
use crate::ui::components::{lettering, lit_frame};
use crate::ui::context::Context;
use crate::ui::layout::{BySize, Node, Scale, Span, backed, column, padded, space};
use crate::wording::{day, stall as words};

const YOU_WON_ROWS: BySize<u16> = [3, 3, 4, 8, 11];
const TOP_PRIZE_ROWS: BySize<u16> = [4, 4, 8, 11, 18];

/// No window has more rows than this for the prize's name.
const NAME_ROWS: u16 = 200;

/// Returns the page that shows what the turn has won. The top prize turns the whole of it gold.
pub fn prize_page(stall: &StallScreen, scale: Scale, cx: &Context) -> Node<'static> {
    let is_top = cx.engine.stall().has_won_top_prize();
    let name = day::prizes_won(cx.engine.stall().turn().prizes()).join(", ");
    let headline = if is_top { words::TOP_PRIZE } else { words::YOU_WON };
    let rows = scale.pick(if is_top { TOP_PRIZE_ROWS } else { YOU_WON_ROWS });
    let poster = |headline: Words, name: Words| {
        let name = lettering(name, NAME_ROWS).with_height(Span::at_least(1));
        column([space().optional(0), lettering(headline, rows), name.grow()]).packed().node()
    };
    // Line art has no sheets of colour, so there the headline alone tells the top prize.
    let page = if is_top && !cx.palette.is_line_art() {
        let poster = poster(Words::on(headline, Role::Gold), Words::on(name, Role::Gold));
        backed(padded(poster, scale.padding(), 0), |area, page| {
            page.add(area, Kind::Highlight(Role::Gold))
        })
    } else {
        let headline = Words::new(headline, Role::Text).bold();
        lit_frame(poster(headline, Words::new(name, Role::Gold).gilded()), scale)
    };
    under_confetti(open_air(page, scale), confetti(stall, is_top, cx))
}

/// Returns one fall of confetti for a prize, and two storms in a row for the top one.
fn confetti(stall: &StallScreen, is_top: bool, cx: &Context) -> Option<Celebration> {
    if cx.is_still() {
        return None;
    }
    // It goes by real time, as the prize stays for as long at any speed.
    let age = StageTime((cx.time - stall.phase_began).0);
    if !is_top {
        return Celebration::new(Cheer::Confetti, 1.0, age);
    }
    let storm = |age| Celebration::new(Cheer::Storm, 1.0, age);
    storm(age).or(storm(age - celebration::LENGTH))
}
