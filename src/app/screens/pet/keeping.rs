//! The pet's save, as the rest of the app sees it.

use crate::app::notice::Notice;
use crate::app::platform::{fresh_seed, unix_seconds};
use crate::app::session::{Session, Tab};
use crate::keyword::one_line;
use crate::pet::{Keeper, Life, World};
use crate::recipe::Recipe;

/// Its name if it has one, short enough for a button.
pub(super) fn called(life: &Life) -> String {
    let name = life.creature.name().map(|name| one_line(name, super::NAME_CHARS));
    name.unwrap_or_else(|| format!("the {}", life.creature.species()))
}

impl Session {
    /// Takes the world out to be worked on. The save is first read now.
    pub(super) fn take_world(&mut self) -> Option<World> {
        let new =
            |session: &Self| World::new(Keeper::new(session.data.clone(), unix_seconds()), fresh_seed());
        self.world.take().or_else(|| self.check(new(self)))
    }

    pub(in crate::app) fn keeper(&mut self) -> Option<&mut Keeper> {
        self.world.as_mut().map(|world| &mut world.keeper)
    }

    /// Makes a creature the pet. If it is the pet already, by its seed, species and name, it only takes the new look.
    pub(in crate::app) fn adopt(&mut self, creature: Recipe) {
        self.world = self.take_world();
        let Some(world) = &mut self.world else { return };
        let who =
            |recipe: &Recipe| (recipe.seed(), recipe.species().to_owned(), recipe.name().map(str::to_owned));
        if world.keeper.life().is_none_or(|life| who(&life.creature) != who(&creature)) {
            return self.take_in(Life::begin(creature, unix_seconds()));
        }
        world.dress(move |life| life.creature = creature.clone());
        self.tab = Tab::Pet;
        self.opener = None;
    }

    /// Gives the pet's place to another.
    pub(in crate::app) fn take_in(&mut self, life: Life) {
        self.world = self.take_world();
        if let Some(keeper) = self.keeper() {
            keeper.replace(Some(life));
        }
        self.tab = Tab::Pet;
        self.opener = None;
    }

    /// Keeps the pet up with the clock, whichever screen shows, and tells the user how its saving has gone.
    pub(in crate::app) fn tend_pet(&mut self) {
        let Some(keeper) = self.keeper() else { return };
        let now = unix_seconds();
        if now != keeper.now() || keeper.is_waiting() {
            keeper.catch_up(now);
        }
        let problem = keeper.new_problem();
        match keeper.take_handover() {
            Some(Err(error)) => return self.say(Notice::trouble(error.to_string())),
            Some(Ok(Some(old))) => {
                self.say(Notice::plain(format!("The heart in the corner can bring back {}.", called(&old))));
            }
            Some(Ok(None)) => self.notice = None,
            None => {}
        }
        if let Some(problem) = problem {
            self.say_too(Notice::trouble(problem));
        }
    }
}
