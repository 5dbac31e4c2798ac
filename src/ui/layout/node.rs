//! The trait that every component implements, and the node that holds a component in a tree.

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Rect;
use smallvec::SmallVec;

use super::page::Page;
use super::scale::Scale;
use super::span::Span;

/// The most columns and rows that a component could be given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: u16,
    pub height: u16,
    pub scale: Scale,
}

impl Room {
    pub fn of(area: Rect, scale: Scale) -> Self {
        Self { width: area.width, height: area.height, scale }
    }

    /// Returns what is left when some columns and rows are taken away.
    pub fn less(self, columns: u16, rows: u16) -> Self {
        let width = self.width.saturating_sub(columns);
        let height = self.height.saturating_sub(rows);
        Self { width, height, ..self }
    }
}

/// A part of a screen that can be measured and placed.
pub trait Component {
    /// Returns the widths that the component can have in this room.
    fn width(&self, room: Room) -> Span;

    /// Returns the heights that the component can have at the room's width.
    fn height(&self, room: Room) -> Span;

    /// Adds to the page what it shows in this area, and what a click there does.
    fn place(&self, area: Rect, page: &mut Page);
}

/// Says what happens to a node when its row or column is short of room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Importance {
    /// It keeps its natural size until its neighbours are at their smallest, or have gone.
    Leading,
    /// It shrinks, but it is never left out.
    Needed,
    /// It can be left out, and one with a lower number goes first.
    Optional(u8),
}

/// A component with the answers that it has given so far.
///
/// Every row and column asks its children for their size several times, so without this the work
/// would multiply with the depth of the tree.
struct Measured<C: ?Sized> {
    widths: Measurements,
    heights: Measurements,
    component: C,
}

/// The span that a component asked for in each room that it was offered. Few are offered more
/// than four, so most need no memory of their own.
#[derive(Default)]
struct Measurements {
    known: RefCell<SmallVec<[(Room, Span); 4]>>,
}

impl Measurements {
    fn get_or_measure(&self, room: Room, measure: impl FnOnce() -> Span) -> Span {
        if let Some((_, span)) = self.known.borrow().iter().find(|(offered, _)| *offered == room) {
            return *span;
        }
        let span = measure();
        self.known.borrow_mut().push((room, span));
        span
    }
}

/// A component in a tree, with what the screen has said about its size and importance.
#[derive(Clone)]
pub struct Node<'a> {
    /// An absent node takes no room, and has no gap beside it.
    component: Option<Rc<Measured<dyn Component + 'a>>>,
    width: Option<Span>,
    height: Option<Span>,
    /// The node's share of any spare room in its row or column.
    pub(super) growth: u16,
    pub(super) importance: Importance,
}

/// Returns a node that stands for something that is not on show.
pub fn nothing<'a>() -> Node<'a> {
    Node { component: None, width: None, height: None, growth: 0, importance: Importance::Needed }
}

impl<'a, C: Component + 'a> From<C> for Node<'a> {
    fn from(component: C) -> Self {
        let measured = Measured {
            widths: Measurements::default(),
            heights: Measurements::default(),
            component,
        };
        Self { component: Some(Rc::new(measured)), ..nothing() }
    }
}

impl Node<'_> {
    /// Lets the node take spare room in its row or column.
    pub fn grow(self) -> Self {
        self.grow_by(1)
    }

    /// Lets the node take this many shares of the spare room.
    pub fn grow_by(self, shares: u16) -> Self {
        // A share is large, so that a `slack` node gets almost nothing while others can grow.
        const SHARE: u16 = 1000;
        Self { growth: SHARE * shares, ..self }
    }

    /// Marks what matters most in its row or column, which is the last to shrink.
    pub fn leading(self) -> Self {
        Self { importance: Importance::Leading, ..self }
    }

    /// Lets the node be left out when room is short. The lowest priority goes first.
    pub fn optional(self, priority: u8) -> Self {
        Self { importance: Importance::Optional(priority), ..self }
    }

    /// Asks for another width than its own, though never for less than it needs.
    pub fn with_width(self, width: Span) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Asks for another height than its own, though never for less than it needs.
    pub fn with_height(self, height: Span) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn only_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { nothing() }
    }

    pub fn is_present(&self) -> bool {
        self.component.is_some()
    }

    pub fn width(&self, room: Room) -> Span {
        let Some(measured) = &self.component else { return Span::default() };
        let own = measured.widths.get_or_measure(room, || measured.component.width(room));
        reconcile(own, self.width)
    }

    pub fn height(&self, room: Room) -> Span {
        let Some(measured) = &self.component else { return Span::default() };
        let own = measured.heights.get_or_measure(room, || measured.component.height(room));
        reconcile(own, self.height)
    }

    /// Returns whether the node fits in a room when it is at its smallest.
    pub fn fits(&self, room: Room) -> bool {
        self.width(room).smallest <= room.width && self.height(room).smallest <= room.height
    }

    pub fn place(&self, area: Rect, page: &mut Page) {
        if let Some(measured) = &self.component
            && !area.is_empty()
        {
            measured.component.place(area, page);
        }
    }
}

/// Returns the span that the screen asked for, but with no less than the component needs.
fn reconcile(own: Span, asked: Option<Span>) -> Span {
    match asked {
        Some(asked) => Span::new(asked.smallest.max(own.smallest), asked.natural, asked.largest),
        None => own,
    }
}
