//! The workshop's page: the form, what its values come to, and the main button.

use crate::scene::Role;
use crate::screens::parts::sky::open_air;
use crate::ui::components::{Booth, Chase, Control, ControlList, card, sign};
use crate::ui::layout::{BySize, Node, Scale, Span, WindowSize, column, padded, row, slack, space};

const FORM_WIDTH: BySize<u16> = [37, 41, 41, 50, 60];

/// The rows of the longest form. Every form asks for them, so that it keeps its size.
const FORM_ROWS: u16 = 19;

/// The widest value for which the form always keeps room.
const VALUE_WIDTH: u16 = 7;

/// What is shown beside the form.
pub struct Preview<'a> {
    /// The game, or the list of prizes.
    pub picture: Node<'a>,
    pub figures: Node<'a>,
}

/// The parts of the workshop's page.
pub struct WorkshopPage<'a> {
    pub name: &'static str,
    /// The controls that choose the rules, the game and the page.
    pub head: Vec<Control>,
    /// The controls for the values on the present page.
    pub fields: Vec<Control>,
    pub preview: Preview<'a>,
    /// The button that makes a stall's stock last.
    pub fit: Node<'a>,
    pub save: Node<'a>,
    pub button: Node<'a>,
    pub scale: Scale,
}

impl<'a> WorkshopPage<'a> {
    pub fn node(self) -> Node<'a> {
        let Self { name, head, fields, preview, fit, save, button, scale } = self;
        let form = form_column(name, head, fields, scale);
        let page = if scale.is_roomy() {
            let side = column([
                preview.figures.grow().optional(2),
                slack(),
                fit,
                save.optional(0),
                button.leading(),
            ]);
            let side = side.node().with_width(Span::exactly(scale.side_width()));
            row([form, preview.picture.with_width(Span::ANY).grow().optional(0), side])
        } else if scale.is_upright {
            let side = column([preview.figures.optional(2), slack(), fit, button]);
            let side = side.node().with_width(Span::ANY).grow();
            let below = row([form, side]).node().with_height(Span::exactly(FORM_ROWS + 2));
            column([preview.picture.grow().optional(0), below])
        } else {
            // A stall's forecast for the day matters more than its figures for each visitor.
            let figures_priority = if fit.is_present() { 0 } else { 2 };
            let side = column([
                preview.picture.grow().optional(1),
                preview.figures.optional(figures_priority),
                slack(),
                fit,
                button,
            ]);
            row([form, side.node().with_width(Span::ANY).grow()])
        };
        open_air(page.node(), scale)
    }
}

/// Returns the form's controls, under a sign with its name if there is room for one.
fn form_column(
    name: &str,
    head: Vec<Control>,
    fields: Vec<Control>,
    scale: Scale,
) -> Node<'static> {
    let list = |controls| {
        let list = ControlList::new(controls).values_of(VALUE_WIDTH);
        if scale.size >= WindowSize::Large { list.spaced().node() } else { list.node() }
    };
    let form =
        column([list(head).leading().grow(), space(), list(fields).grow_by(4)]).packed().node();
    let height = Span::new(0, FORM_ROWS, u16::MAX);
    let form = match scale.size {
        WindowSize::Tiny => form.with_height(height),
        // With no sign over it, the form stands in a booth of its own.
        WindowSize::Small => Booth::new(Role::Purple, padded(form, 1, 0)).node(),
        _ => card(form.with_height(height)),
    };
    let title = sign(name.to_uppercase(), Chase::default(), scale).only_if(scale.is_roomy());
    let form = column([title.optional(0), form.leading().grow()]);
    form.node().with_width(Span::exactly(scale.pick(FORM_WIDTH)))
}
