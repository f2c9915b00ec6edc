//! What the page needs to know about the widgets.

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::app::ui::{Rect, Role, Ui};

/// Where the page has to put real inputs, and whether Tab would leave the app from where the focus is.
#[derive(Serialize)]
pub(super) struct Fields<'a> {
    fields: Vec<Field<'a>>,
    /// Whether the focus is on the first widget that takes it, and whether on the last.
    first: bool,
    last: bool,
}

#[derive(Serialize)]
struct Field<'a> {
    name: &'a str,
    r#box: [f32; 4],
    text: &'a str,
    focused: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn of(ui: &'a Ui) -> Self {
        let focus = ui.focused().map(|target| &target.name);
        let fields = ui
            .targets
            .iter()
            .filter(|target| target.role == Role::Field)
            // An input that went would take a phone's keyboard with it.
            .filter(|target| !target.visible.is_empty() || focus == Some(&target.name))
            .map(|target| Field {
                name: &target.name,
                r#box: corner_and_size(target.visible),
                text: &target.text,
                focused: focus == Some(&target.name),
            })
            .collect();
        let mut stops = ui.targets.iter().filter(|target| target.takes_focus()).map(|target| &target.name);
        Self { fields, first: stops.next() == focus, last: stops.next_back() == focus }
    }
}

/// The part of each widget that shows, by the widget's name.
pub(super) fn widget_boxes(ui: &Ui) -> Json {
    ui.targets.iter().map(|target| (target.name.clone(), json!(corner_and_size(target.visible)))).collect()
}

fn corner_and_size(Rect { at, size }: Rect) -> [f32; 4] {
    [at.x, at.y, size.x, size.y]
}
