//! Nodes that choose among others, lay them over each other, or leave room round one.

use ratatui::layout::{Margin, Rect};

use super::node::{Component, Node, Room};
use super::page::Page;
use super::span::Span;

/// Shows the first of some designs that has enough room, or else the last.
pub fn first_that_fits<'a>(designs: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    let designs = designs.into_iter().filter(Node::is_present).collect();
    FirstThatFits { designs }.into()
}

struct FirstThatFits<'a> {
    designs: Vec<Node<'a>>,
}

impl<'a> FirstThatFits<'a> {
    fn chosen(&self, room: Room) -> Option<&Node<'a>> {
        let (last, others) = self.designs.split_last()?;
        Some(others.iter().find(|design| design.fits(room)).unwrap_or(last))
    }
}

impl Component for FirstThatFits<'_> {
    /// Returns the width of the design that the room allows. It can shrink to the last design.
    fn width(&self, room: Room) -> Span {
        let Some(chosen) = self.chosen(room) else { return Span::default() };
        let Some(last) = self.designs.last() else { return Span::default() };
        let width = chosen.width(room);
        let smallest = last.width(room).smallest.min(width.smallest);
        Span::new(smallest, width.natural, width.largest)
    }

    /// Returns the chosen design's height. It can shrink to the lowest design that is narrow
    /// enough.
    fn height(&self, room: Room) -> Span {
        let Some(chosen) = self.chosen(room) else { return Span::default() };
        let height = chosen.height(room);
        let narrow_enough =
            self.designs.iter().filter(|design| design.width(room).smallest <= room.width);
        let smallest = narrow_enough.map(|design| design.height(room).smallest).min();
        Span { smallest: smallest.unwrap_or(height.smallest).min(height.smallest), ..height }
    }

    fn place(&self, area: Rect, page: &mut Page) {
        if let Some(design) = self.chosen(Room::of(area, page.scale)) {
            design.place(area, page);
        }
    }
}

/// Gives every node the same area. They are listed from the back to the front.
pub fn layers<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    Layers { nodes: nodes.into_iter().collect() }.into()
}

struct Layers<'a> {
    nodes: Vec<Node<'a>>,
}

impl Component for Layers<'_> {
    fn width(&self, room: Room) -> Span {
        self.nodes.iter().map(|layer| layer.width(room)).fold(Span::default(), Span::alongside)
    }

    fn height(&self, room: Room) -> Span {
        self.nodes.iter().map(|layer| layer.height(room)).fold(Span::default(), Span::alongside)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        for layer in &self.nodes {
            layer.place(area, page);
        }
    }
}

/// Shows a node at its natural size, in the middle of whatever room it is given.
pub fn centred(node: Node) -> Node {
    Centred { node }.into()
}

struct Centred<'a> {
    node: Node<'a>,
}

impl Component for Centred<'_> {
    fn width(&self, room: Room) -> Span {
        Span { largest: u16::MAX, ..self.node.width(room) }
    }

    fn height(&self, room: Room) -> Span {
        let width = self.node.width(room).natural.min(room.width);
        Span { largest: u16::MAX, ..self.node.height(Room { width, ..room }) }
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let room = Room::of(area, page.scale);
        let width = self.width(room).natural.min(area.width);
        let height = self.height(room).natural.min(area.height);
        let x = area.x + (area.width - width) / 2;
        let y = area.y + (area.height - height) / 2;
        self.node.place(Rect::new(x, y, width, height), page);
    }
}

/// Keeps a node from being any lower than its natural height, so that it is never cut or scrolled.
pub fn whole(node: Node) -> Node {
    let is_shown = node.is_present();
    Node::from(Whole { node }).only_if(is_shown)
}

struct Whole<'a> {
    node: Node<'a>,
}

impl Component for Whole<'_> {
    fn width(&self, room: Room) -> Span {
        self.node.width(room)
    }

    fn height(&self, room: Room) -> Span {
        let height = self.node.height(room);
        Span { smallest: height.natural, ..height }
    }

    fn place(&self, area: Rect, page: &mut Page) {
        self.node.place(area, page);
    }
}

/// Leaves some columns clear at each side of a node, and some rows above and below it.
pub fn padded(node: Node, columns: u16, rows: u16) -> Node {
    Padded { node, margin: Margin::new(columns, rows) }.into()
}

struct Padded<'a> {
    node: Node<'a>,
    margin: Margin,
}

impl Padded<'_> {
    fn inner(&self, room: Room) -> Room {
        room.less(2 * self.margin.horizontal, 2 * self.margin.vertical)
    }
}

impl Component for Padded<'_> {
    fn width(&self, room: Room) -> Span {
        self.node.width(self.inner(room)).plus(2 * self.margin.horizontal)
    }

    fn height(&self, room: Room) -> Span {
        self.node.height(self.inner(room)).plus(2 * self.margin.vertical)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        self.node.place(area.inner(self.margin), page);
    }
}

/// Returns a node of any size whose drawing works out its own geometry, such as a board or a chart.
pub fn picture<'a>(draw: impl Fn(Rect, &mut Page) + 'a) -> Node<'a> {
    DrawnNode { draw: Box::new(draw) }.into()
}

type DrawFunction<'a> = Box<dyn Fn(Rect, &mut Page) + 'a>;

struct DrawnNode<'a> {
    draw: DrawFunction<'a>,
}

impl Component for DrawnNode<'_> {
    fn width(&self, _room: Room) -> Span {
        Span::ANY
    }

    fn height(&self, _room: Room) -> Span {
        Span::ANY
    }

    fn place(&self, area: Rect, page: &mut Page) {
        (self.draw)(area, page);
    }
}

/// Returns an empty row or column, which is the first thing to go when room is short.
pub fn space<'a>() -> Node<'a> {
    let one = Span::exactly(1);
    picture(|_, _| {}).with_width(one).with_height(one).optional(0)
}

/// Returns an empty node that takes the room which none of its neighbours can use.
pub fn slack<'a>() -> Node<'a> {
    let mut slack = picture(|_, _| {});
    slack.growth = 1;
    slack
}

/// Draws something over a node, without changing its size.
pub fn overlaid<'a>(node: Node<'a>, draw: impl Fn(Rect, &mut Page) + 'a) -> Node<'a> {
    layers([node, sizeless_picture(draw)])
}

/// Draws something behind a node, without changing its size.
pub fn backed<'a>(node: Node<'a>, draw: impl Fn(Rect, &mut Page) + 'a) -> Node<'a> {
    layers([sizeless_picture(draw), node])
}

fn sizeless_picture<'a>(draw: impl Fn(Rect, &mut Page) + 'a) -> Node<'a> {
    picture(draw).with_width(Span::exactly(0)).with_height(Span::exactly(0))
}
