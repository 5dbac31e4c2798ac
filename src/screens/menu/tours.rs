//! The dialog that shows the best score on each route of the Tour, and the latest tours.

use std::convert::Infallible;

use crate::model::tour::TourRecord;
use crate::scene::{Role, Words};
use crate::ui::components::{Table, dialog_box, paragraph};
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::layout::{Node, centred, column, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::controls;
use crate::wording::tour::routes as words;

const WIDTH: u16 = 50;

/// The dialog, with the record as it stood when the dialog was opened.
pub struct TourRecords(pub TourRecord);

/// The message of the dialog's only button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Close;

impl View for TourRecords {
    type Message = Close;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::new(words::RECORDS, ViewKind::Dialog)
    }

    fn about(&self, _cx: &Context) -> String {
        words::RECORDS_ABOUT.into()
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Close>> {
        vec![Binding::back(controls::CLOSE, Close).rank(BarPriority::Hidden)]
    }

    fn update(&mut self, _message: Close, _cx: &mut Context) -> Reply<Close> {
        Reply::Close
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Close>) -> Node<'a> {
        let Self(record) = self;
        let recent = if record.recent().is_empty() {
            paragraph(Words::new(words::NONE_YET, Role::Muted))
        } else {
            centred(Table::new(words::recent(record)).optional(&[words::SEED]).node())
        };
        let content = column([
            centred(Table::new(words::bests(record)).colour(1, Role::Gold).node()).leading(),
            space(),
            recent,
            space(),
            ui.buttons([Close]),
        ]);
        dialog_box(self.profile().title, WIDTH, content.node())
    }
}
