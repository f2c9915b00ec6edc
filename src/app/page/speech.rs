//! What a screen reader is told.

use crate::app::{App, Tab, deferred};
use crate::parts::Slot;
use crate::recipe::Recipe;

/// The parts that are worth a mention when a creature has them.
const WORN: [&str; 7] = ["eyes", "hat", "horns", "eyewear", "clothes", "wings", "held"];

fn creature(recipe: &Recipe) -> String {
    let kind = recipe.kind().join(" ");
    let styles = Slot::all().filter(|slot| {
        let worn = slot.param().name == "style" && WORN.contains(&slot.part_id())
            || slot.part_id() == "outfit" && slot.param().name != "color";
        worn && slot.suits(recipe.base())
    });
    let styles = styles
        .map(|slot| (slot.part_id(), slot.param().kind.text(recipe.value(slot))))
        .filter(|(_, style)| style != "none");
    let words = recipe
        .name()
        .map(str::to_owned)
        .into_iter()
        .chain([kind])
        .chain(styles.map(|(part, style)| format!("{part}: {style}")));
    words.collect::<Vec<_>>().join(", ")
}

pub(super) fn scene(app: &App) -> String {
    if app.session.tab == Tab::Board { board(app) } else { deferred::describe_screen(app) }
}

fn board(app: &App) -> String {
    let (work, screens) = (app.session.work(), &app.screens);
    let ([columns, rows], mut species) = (work.grid(), Vec::new());
    for id in work.board.creatures().iter().map(Recipe::species) {
        species.extend((!species.contains(&id)).then_some(id));
    }
    let picked = screens.board.selected.and_then(|cell| work.board.creatures().get(cell));
    let picked = picked.map_or(String::new(), |recipe| format!(" Picked: {}.", creature(recipe)));
    format!("Board {}, {columns} by {rows}: {}.{picked}", work.board.seed(), species.join(", "))
}

pub(in crate::app) fn describe_screen(app: &App) -> String {
    let (work, screens) = (app.session.work(), &app.screens);
    match app.session.tab {
        Tab::Board => board(app),
        Tab::Editor => {
            let part =
                screens.editor.topic.map_or(String::new(), |topic| format!(" Editing: {}.", topic.title));
            format!("Editor: {}.{part}", creature(&work.creature))
        }
        Tab::Card => {
            let fixed = screens.card.fixed.as_ref().map_or("", |species| species.id());
            screens.card.card.as_ref().map_or(format!("A card, face down. Type a name. {fixed}"), |card| {
                format!("Card for {card}.")
            })
        }
        Tab::Pet => match app.session.world.as_ref().and_then(|world| world.keeper.life().zip(world.place()))
        {
            Some((life, place)) => {
                let wish = life.wish().map_or(String::new(), |need| format!(" It wants {need}."));
                format!("Pet: {}, day {}. Place: {place}.{wish}", creature(&life.creature), life.day())
            }
            None => "Choose an egg, and tap it until it hatches.".to_owned(),
        },
        Tab::How => format!("Figures of how it is drawn, in hand {}.", screens.how.hand),
    }
}

/// The widget that has the focus, and how it stands.
pub(super) fn focus(app: &App) -> String {
    app.ui.focused().map_or(String::new(), |target| {
        let sheet = app.ui.sheet.map_or(String::new(), |title| format!(", in {title}"));
        let words = format!("{} {}", target.name.replace(['.', '=', '_'], " "), target.text);
        words.trim().to_owned() + &sheet
    })
}
