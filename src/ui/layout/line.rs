//! Shares out the length of one row or column, with taffy's flexbox.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::rc::Rc;

use lru::LruCache;
use taffy::prelude::{JustifyContent, Size, Style, TaffyMaxContent, TaffyTree, auto, length};

use super::span::Span;

/// The other nodes shrink this many times as fast as a leading node.
const SHRINK_FACTOR: f32 = 10_000.0;

/// This is several times as many lines as any screen has.
const MOST_REMEMBERED: NonZeroUsize = NonZeroUsize::new(512).unwrap();

thread_local! {
    /// One frame has nearly the same lines as the last, so their answers are remembered.
    static ANSWERS: RefCell<LruCache<Line, Rc<[Portion]>>> =
        RefCell::new(LruCache::new(MOST_REMEMBERED));
}

/// A row or a column, with all that decides how its length is shared out.
#[derive(PartialEq, Eq, Hash)]
pub struct Line {
    pub length: u16,
    pub gap: u16,
    /// Whether spare room is left at the end, and not on both sides.
    pub is_packed: bool,
    pub claims: Vec<Claim>,
}

/// What one node asks of its line.
#[derive(PartialEq, Eq, Hash)]
pub struct Claim {
    pub span: Span,
    /// Its share of any spare room.
    pub growth: u16,
    /// Whether it is the last to shrink.
    pub is_leading: bool,
}

/// The part of a line that one node is given.
pub struct Portion {
    pub start: u16,
    pub length: u16,
}

impl Line {
    /// Returns a portion for each claim.
    pub fn share_out(self) -> Rc<[Portion]> {
        ANSWERS.with_borrow_mut(|answers| {
            if let Some(known) = answers.get(&self) {
                return Rc::clone(known);
            }
            // Taffy fails only for a node of another tree.
            let portions: Rc<[Portion]> = self.run_taffy().unwrap_or_default().into();
            answers.put(self, Rc::clone(&portions));
            portions
        })
    }

    /// Lays the claims out with taffy. Only one direction matters, so it is always given a row.
    fn run_taffy(&self) -> taffy::TaffyResult<Vec<Portion>> {
        let mut tree = TaffyTree::<()>::with_capacity(self.claims.len() + 1);
        let mut leaves = Vec::new();
        for claim in &self.claims {
            leaves.push(tree.new_leaf(claim.style())?);
        }
        let container = Style {
            size: Size { width: length(f32::from(self.length)), height: auto() },
            gap: length(f32::from(self.gap)),
            justify_content: if self.is_packed {
                JustifyContent::START
            } else {
                JustifyContent::CENTER
            },
            ..Style::default()
        };
        let root = tree.new_with_children(container, &leaves)?;
        tree.compute_layout(root, Size::MAX_CONTENT)?;
        let mut portions = Vec::new();
        let mut overhang = 0.0_f32;
        for leaf in leaves {
            let layout = tree.layout(leaf)?;
            // What is too long runs over its end, and never starts before its beginning.
            overhang = overhang.max(-layout.location.x);
            let start = (layout.location.x + overhang) as u16;
            portions.push(Portion { start, length: layout.size.width as u16 });
        }
        Ok(portions)
    }
}

impl Claim {
    fn style(&self) -> Style {
        let Span { smallest, natural, largest } = self.span;
        Style {
            flex_basis: length(f32::from(natural)),
            min_size: Size { width: length(f32::from(smallest)), height: auto() },
            max_size: Size { width: length(f32::from(largest)), height: auto() },
            flex_grow: self.growth.into(),
            flex_shrink: if self.is_leading { 1.0 } else { SHRINK_FACTOR },
            ..Style::default()
        }
    }
}
