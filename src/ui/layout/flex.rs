//! Rows and columns of nodes.

use ratatui::layout::{Direction, Rect};

use super::line::{Claim, Line, Portion};
use super::node::{Component, Importance, Node, Room};
use super::page::Page;
use super::scale::Scale;
use super::span::Span;

/// Nodes side by side, or one under another. Each is stretched across the other direction.
pub struct Flex<'a> {
    direction: Direction,
    children: Vec<Node<'a>>,
    gap: Option<u16>,
    is_packed: bool,
    /// Whether columns that do not divide among the children are left unused.
    has_equal_shares: bool,
}

/// A child that is on show, with how far along its row or column it starts, and its length.
struct Share<'f, 'a> {
    node: &'f Node<'a>,
    start: u16,
    length: u16,
}

/// Returns a row of nodes, with the scale's gap between them.
pub fn row<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Flex<'a> {
    Flex::new(Direction::Horizontal, children)
}

/// Returns a row whose nodes all get exactly the same width. One column more could give one of them
/// larger lettering than its neighbours.
pub fn equal_row<'a>(children: impl IntoIterator<Item = Node<'a>>, scale: Scale) -> Flex<'a> {
    let width = Span::new(0, scale.side_width(), u16::MAX);
    let children = children.into_iter().map(|child| child.with_width(width).grow());
    Flex { has_equal_shares: true, ..row(children) }
}

/// Returns a column of nodes. It has no gap, since cards and buttons leave space above and below
/// themselves.
pub fn column<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Flex<'a> {
    Flex::new(Direction::Vertical, children).gap(0)
}

impl<'a> Flex<'a> {
    fn new(direction: Direction, children: impl IntoIterator<Item = Node<'a>>) -> Self {
        let children = children.into_iter().filter(Node::is_present).collect();
        Self { direction, children, gap: None, is_packed: false, has_equal_shares: false }
    }

    /// Replaces the scale's gap between neighbours.
    pub fn gap(self, gap: u16) -> Self {
        Self { gap: Some(gap), ..self }
    }

    /// Leaves any spare room at the end, and not on both sides.
    pub fn packed(self) -> Self {
        Self { is_packed: true, ..self }
    }

    pub fn node(self) -> Node<'a> {
        self.into()
    }

    fn span_of(&self, child: &Node, room: Room) -> Span {
        match self.direction {
            Direction::Horizontal => child.width(room),
            Direction::Vertical => child.height(room),
        }
    }

    fn length_of(&self, room: Room) -> u16 {
        match self.direction {
            Direction::Horizontal => room.width,
            Direction::Vertical => room.height,
        }
    }

    /// Returns the total length of the gaps between this many children.
    fn gaps(&self, count: usize, room: Room) -> u16 {
        self.gap.unwrap_or(room.scale.gap()) * (count as u16).saturating_sub(1)
    }

    /// Returns the span along its own direction. At its smallest, it has no optional children.
    fn whole_span(&self, room: Room) -> Span {
        let mut whole = Span::exactly(self.gaps(self.children.len(), room));
        let mut smallest = Vec::new();
        for child in &self.children {
            let span = self.span_of(child, room);
            whole = whole.followed_by(span);
            if !is_optional(child) {
                smallest.push(span.smallest);
            }
        }
        let smallest = self.gaps(smallest.len(), room) + smallest.iter().sum::<u16>();
        Span { smallest, ..whole }
    }

    /// Returns the children that there is room for, each with its span.
    fn shown(&self, room: Room) -> Vec<(&Node<'a>, Span)> {
        let wanted = |(child, span): &(&Node, Span)| match child.importance {
            Importance::Leading => span.natural,
            Importance::Needed | Importance::Optional(_) => span.smallest,
        };
        let mut shown = Vec::new();
        for child in &self.children {
            let is_too_wide = self.direction == Direction::Vertical
                && is_optional(child)
                && child.width(room).smallest > room.width;
            if !is_too_wide {
                shown.push((child, self.span_of(child, room)));
            }
        }
        loop {
            let needed = shown.iter().map(wanted).sum::<u16>() + self.gaps(shown.len(), room);
            let priorities = shown.iter().enumerate().filter_map(|(index, (child, _))| {
                let Importance::Optional(priority) = child.importance else { return None };
                Some((priority, index))
            });
            let Some((_, least_important)) = priorities.min() else { return shown };
            if needed <= self.length_of(room) {
                return shown;
            }
            shown.remove(least_important);
        }
    }

    /// Returns the start and the length of each child that there is room for.
    fn shares(&self, room: Room) -> Vec<Share<'_, 'a>> {
        let mut shown = self.shown(room);
        let shares = self.solve(&shown, room);
        if self.direction == Direction::Vertical {
            return shares;
        }
        // A board comes only in some widths. What it cannot use goes to its neighbours.
        let mut has_changed = false;
        for (share, (child, span)) in shares.iter().zip(&mut shown) {
            if share.length < span.natural {
                let usable = child.width(Room { width: share.length, ..room }).largest;
                if usable < share.length {
                    *span = Span::exactly(usable);
                    has_changed = true;
                }
            }
        }
        if has_changed { self.solve(&shown, room) } else { shares }
    }

    /// Shares out the length among some children.
    fn solve<'f>(&self, shown: &[(&'f Node<'a>, Span)], room: Room) -> Vec<Share<'f, 'a>> {
        let claim = |&(node, span): &(&Node, Span)| Claim {
            span,
            growth: node.growth,
            is_leading: node.importance == Importance::Leading,
        };
        let length = self.length_of(room);
        let gap = self.gaps(2, room);
        let count = shown.len().max(1) as u16;
        let remainder = if self.has_equal_shares { length.saturating_add(gap) % count } else { 0 };
        let line = Line {
            length: length.saturating_sub(remainder),
            gap,
            is_packed: self.is_packed,
            claims: shown.iter().map(claim).collect(),
        };
        let mut shares = Vec::with_capacity(shown.len());
        for (&(node, _), &Portion { start, length }) in shown.iter().zip(line.share_out().iter()) {
            shares.push(Share { node, start: start + remainder / 2, length });
        }
        shares
    }
}

fn is_optional(node: &Node) -> bool {
    matches!(node.importance, Importance::Optional(_))
}

impl Component for Flex<'_> {
    fn width(&self, room: Room) -> Span {
        if self.direction == Direction::Horizontal {
            return self.whole_span(room);
        }
        let widths = self.children.iter().map(|child| {
            let width = child.width(room);
            if is_optional(child) { Span { smallest: 0, ..width } } else { width }
        });
        widths.fold(Span::default(), Span::alongside)
    }

    fn height(&self, room: Room) -> Span {
        if self.direction == Direction::Vertical {
            return self.whole_span(room);
        }
        let shares = self.shares(room);
        let heights =
            shares.iter().map(|share| share.node.height(Room { width: share.length, ..room }));
        heights.fold(Span::default(), Span::alongside)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        for Share { node, start, length } in self.shares(Room::of(area, page.scale)) {
            let cells = match self.direction {
                Direction::Horizontal => Rect { x: area.x + start, width: length, ..area },
                Direction::Vertical => Rect { y: area.y + start, height: length, ..area },
            };
            node.place(cells, page);
        }
    }
}
