//! Where the keyboard's focus goes when the widgets change under it.

use super::{Role, Target, Ui};
use crate::geometry::Vec2;

impl Ui {
    pub(crate) fn focused(&self) -> Option<&Target> {
        self.targets.iter().find(|target| Some(&target.name) == self.focus.as_ref())
    }

    /// The widget need not be there until the next pass.
    pub(crate) fn set_focus(&mut self, name: Option<&str>) {
        self.focus = name.map(str::to_owned);
    }

    /// Whether it was the keyboard that last moved the focus.
    pub(crate) fn is_keyboard_in_use(&self) -> bool {
        self.keyboard
    }

    /// Ends a pass, given the widgets and the sheet of the one `before`. A sheet takes the focus as it opens,
    /// and gives it back as it closes. A widget that goes hands it on.
    pub(super) fn keep_focus(&mut self, before: &[Target], sheet_before: Option<&'static str>) {
        if self.sheet.is_some() && self.sheet != sheet_before {
            let stops = || self.targets.iter().filter(|target| target.takes_focus());
            let first = stops().find(|target| target.scroll == self.sheet).or(stops().next());
            let covered = std::mem::replace(&mut self.focus, first.map(|target| target.name.clone()));
            if sheet_before.is_none() {
                self.covered_focus = covered;
            }
            return;
        }
        let is_new = |target: &Target| before.iter().all(|old| old.name != target.name);
        if self.focused().is_none() {
            if self.sheet != sheet_before {
                self.focus = self.covered_focus.take();
            } else if let Some(gone) = before.iter().find(|old| Some(&old.name) == self.focus.as_ref()) {
                // A field would bring up a phone's keyboard, and take the keys that work the app.
                let heirs = || {
                    self.targets.iter().filter(|target| target.takes_focus() && target.role != Role::Field)
                };
                let distance = |target: &Target| {
                    let point = gone.rect.center();
                    (target.rect.at - point).max(point - target.rect.end()).max(Vec2::ZERO).length()
                };
                let nearest = || heirs().min_by(|a, b| distance(a).total_cmp(&distance(b)));
                self.focus =
                    heirs().find(|target| is_new(target)).or_else(nearest).map(|heir| heir.name.clone());
            }
        }
        let resized = std::mem::take(&mut self.resized);
        let may_be_hidden =
            |target: &&Target| self.keyboard && is_new(target) || resized && target.role == Role::Field;
        if let Some(target) = self.focused().filter(may_be_hidden).cloned() {
            self.reveal(&target);
        }
    }
}
