//! "More like this": creatures that are nearly the editor's, to choose from.

use crate::app::platform::fresh_seed;
use crate::app::session::Session;
use crate::app::thumbnail::{Focus, thumbnail};
use crate::app::ui::{Button, Icon, ROW, Ui};
use crate::geometry::Seed;
use crate::recipe::Recipe;

const COLUMNS: usize = 3;
const COUNT: u64 = 9;

pub(super) struct Variations(Vec<Recipe>);

impl Variations {
    pub(super) fn of(recipe: &Recipe) -> Self {
        let seed = Seed::new(fresh_seed());
        Self((0..COUNT).map(|index| recipe.varied(seed.with(index))).collect())
    }

    /// Returns itself while it stays open.
    pub(super) fn sheet(self, ui: &mut Ui, session: &mut Session) -> Option<Self> {
        let mut chosen = None;
        let mut again = false;
        let open = ui.sheet("More like this", |ui, flow| {
            let width = flow.share(COLUMNS);
            let height = ((ui.canvas.screen().size.y - 220.0) / 3.0).clamp(80.0, 1.25 * width);
            for (index, recipe) in self.0.iter().enumerate() {
                let name = format!("variation {}", index + 1);
                let key = ("variation", recipe.fingerprint());
                let (pressed, _) = ui.picture_button(
                    flow.place(width, height),
                    Button::new(&name),
                    key,
                    |sketch, bounds| {
                        thumbnail(sketch, bounds, recipe, Focus::Whole);
                    },
                );
                chosen = chosen.or(pressed.then_some(recipe));
            }
            again = ui.button(flow.row(ROW), Button::new("Show others").marked(Some(Icon::Dice)));
        });
        if let Some(recipe) = chosen {
            session.change(|work| work.edit(recipe.clone()));
            return None;
        }
        open.then(|| if again { Self::of(&session.work().creature) } else { self })
    }
}
