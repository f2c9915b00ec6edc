//! The ways to ask for a [`Picture`] that stands for someone.

use super::Picture;
use super::bust::background_for;
use super::subject::Subject;
use crate::motion::Restraint;
use crate::recipe::Recipe;
use crate::scene::{Background, Shape};

impl Picture {
    /// A head and shoulders, 256 pixels square, on whichever of its cast's backgrounds it shows up on.
    ///
    /// The face keeps its place and its size in every expression, and has no emote. Its files are made to be small,
    /// and carry no recipe.
    ///
    /// ```
    /// use menagerie::{Cast, Picture, Shape};
    ///
    /// let ada = Cast::named("people")?.roll_key("ada@example.com")?;
    /// let avatar = Picture::of_avatar(&ada).with_size(96, 96).with_shape(Shape::Circle);
    /// assert_eq!(avatar.scene()?.render().rgba()[3], 0);
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn of_avatar(recipe: &Recipe) -> Self {
        let palette: Vec<_> = recipe.backgrounds().iter().copied().map(Background::Color).collect();
        let mut picture = Self::of(Subject::Avatar(recipe.clone())).with_embedded_recipe(false);
        picture.acting.restraint = Restraint::FaceOnly;
        picture.with_backgrounds(&palette)
    }

    /// Puts behind a creature one of some backgrounds that contrasts with it, and always the same one.
    /// Any other picture takes the first.
    pub fn with_backgrounds(self, choices: &[Background]) -> Self {
        let chosen = match &self.subject {
            Subject::Creature(recipe) | Subject::Avatar(recipe) => background_for(recipe, choices),
            _ => choices.first().copied(),
        };
        chosen.into_iter().fold(self, Self::with_background)
    }

    /// Cuts it to an outline, in files and in [`Scene::render`](crate::Scene::render). A GPU draws it square.
    pub fn with_shape(mut self, shape: Shape) -> Self {
        self.shape = shape;
        self
    }

    /// Chooses whether a PNG or an APNG carries its recipe. All but an avatar's do unless told.
    pub fn with_embedded_recipe(mut self, embeds: bool) -> Self {
        self.embeds = embeds;
        self
    }

    /// Chooses whether its SVG boils and blinks. That needs no script, and it holds still for someone who prefers
    /// reduced motion.
    pub fn with_animation(mut self, is_animated: bool) -> Self {
        self.is_animated = is_animated;
        self
    }

    /// Leaves out the sign that goes with an expression or a pose, such as the `!` of surprise.
    pub fn without_emote(mut self) -> Self {
        if self.acting.restraint == Restraint::None {
            self.acting.restraint = Restraint::NoEmote;
        }
        self
    }

    #[cfg(feature = "export")]
    pub(crate) fn is_avatar(&self) -> bool {
        matches!(self.subject, Subject::Avatar(_))
    }
}
