//! The help: the rules of the game below, and its table of bindings, each of which can be pressed.

use crate::ui::widgets::dialog::heading;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::scene::{Attention, Role, wrap};
use crate::ui::context::Context;
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::view::{Focus, Form, Places, Profile, Reply, Shape, View};
use crate::ui::widgets::control::ControlRow;
use crate::ui::widgets::dialog::DialogBox;
use crate::wording::controls;

const WIDEST: u16 = 68;
const KEYS_WIDTH: usize = 5;

pub struct Help {
    about: String,
    /// The screen's own come first.
    rows: Vec<Binding<Message>>,
    own_rows: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// A control of the layer below, by its place in that layer's list.
    Choose(usize),
    Close,
}

pub struct HelpLayout {
    frame: DialogBox,
    about: Rect,
    /// Empty in a low window, where the rows just fill two columns evenly.
    headings: [Rect; 2],
    rows: Vec<Rect>,
}

impl Help {
    pub fn new(about: String, mut below: Vec<Binding<usize>>) -> Self {
        below.retain(|binding| !binding.help.is_empty());
        below.sort_by_key(|binding| binding.is_shared);
        let own_rows = below.partition_point(|binding| !binding.is_shared);
        below.push(Binding::board(controls::NEXT_CONTROL, Key::Tab));
        Self { about, rows: below.iter().map(row).collect(), own_rows }
    }
}

/// It names the binding's keys, and does not answer to them.
fn row(binding: &Binding<usize>) -> Binding<Message> {
    // Enter may have another job for now, as on a ticket that is not yet full.
    let keys = if binding.is_main { Key::Enter.to_string() } else { binding.keys_name() };
    let row = match binding.message() {
        Some(index) => Binding::labelled(binding.help, Message::Choose(index)),
        None => Binding::board(controls::Caption::default(), "").label(binding.help),
    };
    Binding { keys_name: Some(format!("{keys:KEYS_WIDTH$}")), ..row }
}

impl View for Help {
    type Message = Message;
    type Answer = usize;
    type Layout = HelpLayout;

    fn profile(&self) -> Profile {
        Profile::new(controls::HELP.label, Form::Dialog)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        [Binding::back(controls::CLOSE, Message::Close)]
            .into_iter()
            .chain(self.rows.clone())
            .collect()
    }

    fn update(&mut self, message: Message, _cx: &mut Context) -> Reply<Message, usize> {
        match message {
            Message::Choose(index) => Reply::Answer(index),
            Message::Close => Reply::Close,
        }
    }

    fn layout(&self, area: Rect, _cx: &Context) -> HelpLayout {
        let (columns, count) = (WIDEST.min(area.width - 4), self.rows.len());
        let about_rows = wrap(&self.about, columns).len() as u16 + 1;
        let longer = |left: usize| left.max(count - left) as u16;
        // The box has a border, and the groups have headings.
        let is_grouped = about_rows + longer(self.own_rows) + 3 <= area.height;
        let left = if is_grouped { self.own_rows } else { count.div_ceil(2) };
        let (heading_rows, rows) = (u16::from(is_grouped), longer(left));
        let frame = DialogBox::new(area, columns, about_rows + heading_rows + rows);
        let [about, headings, table] = frame.inside.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(heading_rows),
            Constraint::Length(rows),
        ]));
        let halves = |area: Rect| {
            area.outer(Margin::new(1, 0)).layout(&Layout::horizontal([Constraint::Fill(1); 2]))
        };
        let [first, second] = halves(table);
        HelpLayout {
            frame,
            about,
            headings: halves(headings).map(|half| half.inner(Margin::new(1, 0))),
            rows: first.rows().take(left).chain(second.rows()).collect(),
        }
    }

    fn places(&self, layout: &HelpLayout, _cx: &Context) -> Places<Message> {
        let rows = layout.rows.iter().zip(&self.rows);
        rows.fold(Places::default(), |places, (&area, row)| {
            places.controls(area, Shape::Rows, row.message())
        })
    }

    fn render(
        &self,
        layout: &HelpLayout,
        _focus: Focus<Message>,
        cx: &Context,
        buffer: &mut Buffer,
    ) {
        layout.frame.render(self.profile().title, &cx.palette, buffer);
        Text::from_iter(wrap(&self.about, layout.about.width)).render(layout.about, buffer);
        for (area, title) in layout.headings.into_iter().zip(controls::HELP_GROUPS) {
            heading(title, &cx.palette).render(area, buffer);
        }
        for (&area, binding) in
            layout.rows.iter().zip(&self.rows).filter(|(_, row)| row.message().is_none())
        {
            ControlRow {
                binding,
                attention: Attention::None,
                paper: Role::Ground,
                palette: &cx.palette,
            }
            .render(area, buffer);
        }
    }
}
