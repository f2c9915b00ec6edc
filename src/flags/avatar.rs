//! The flags of one avatar.

use super::declaration::{flags, refuse};
use super::dice::DiceArgs;
use super::values::side;
use super::who::Who;
use crate::compose::Picture;
use crate::export::Format;
use crate::medium::Material;
use crate::motion::Expression;
use crate::recipe::{Code, Recipe};
use crate::scene::{Background, Shape};
use crate::{Result, keyword};

const USUAL_PX: u32 = 256;
/// In place of what `--cast` says of itself.
pub(crate) const AVATAR_CAST_DOC: &str =
    "The cast to roll from, such as animals, or a file of your own [default: people]";

/// What could be taken to say something of a person's faith or origin.
const RELIGIOUS_DRESS: [&str; 3] =
    ["hat.style=hijab,turban,headwrap,kippah,kufi", "marks.style=bindi", "clothes.style=sari"];

flags! {
    struct AvatarWho under "Who" {
        /// A code that was stored, in place of a key
        code: Option<Code> as "CODE",
        /// Leave out hijabs, turbans, kippahs, bindis and the like, unless a row or --set asks for one
        no_religious_dress: bool,
    }
    groups {
        dice: DiceArgs,
    }
}

impl AvatarWho {
    /// The flags that choose the dice, as any other command would have them.
    pub(crate) fn drawn_as(&self, look: &AvatarLook) -> Result<Who> {
        let mut dice = self.dice.clone();
        if self.code.is_none() {
            dice.cast.get_or_insert_with(|| "people".to_owned());
        }
        if self.no_religious_dress {
            for values in RELIGIOUS_DRESS {
                dice.without.push(values.parse()?);
            }
        }
        if let Some(material) = look.material {
            let ground = if material == Material::Flat { "filled" } else { "bare" };
            let surface =
                [format!("material={material}"), "body_material=same".to_owned(), format!("ground={ground}")];
            let settings = surface.iter().map(|setting| format!("surface.{setting}").parse());
            dice.set.splice(..0, settings.collect::<Result<Vec<_>>>()?);
        }
        Ok(Who { code: self.code.clone(), dice, ..Who::default() })
    }
}

flags! {
    struct AvatarLook under "Look" {
        /// One size in pixels or several, or a poster's width [default: 256]
        size: Vec<u32> as "N[,N…]" with side split ',',
        /// Its outline [default: square]
        shape: Option<Shape> as "square|rounded|circle",
        /// CSS colours, of which each takes one that it shows up on; or paper, or transparent [default: the cast's]
        background: Vec<Backgrounds> as "COLOUR[,COLOUR…]" with backgrounds,
        /// How it feels, such as happy or surprised
        expression: Option<Expression> as "E",
        /// The one tool that it is drawn with, such as ink, crayon or line; or flat colour
        material: Option<Material> as "M",
        /// Make an SVG boil and blink
        animate: bool,
        /// Put the recipe in a PNG or an APNG
        embed: bool,
    }
}

/// One flag's list. clap would cut `rgb(0, 128, 128)` in three.
#[derive(Clone)]
pub(crate) struct Backgrounds(Vec<Background>);

fn backgrounds(list: &str) -> Result<Backgrounds> {
    keyword::items(list).map(str::parse).collect::<Result<_>>().map(Backgrounds)
}

impl AvatarLook {
    pub(crate) fn backgrounds(&self) -> Vec<Background> {
        self.background.iter().flat_map(|list| list.0.clone()).collect()
    }

    /// Refuses the flags that a kind of file cannot use.
    pub(crate) fn check(&self, format: Format) -> Result<()> {
        refuse(&[("--animate", self.animate && format != Format::Svg)], "with anything but an .svg")?;
        refuse(&[("--embed", self.embed && !format.carries_recipe())], "with anything but a .png or an .apng")
    }

    pub(crate) fn sizes(&self) -> Vec<u32> {
        if self.size.is_empty() { vec![USUAL_PX] } else { self.size.clone() }
    }

    pub(crate) fn picture(&self, recipe: &Recipe, size: u32) -> Picture {
        let picture = Picture::of_avatar(recipe)
            .with_size(size, size)
            .with_backgrounds(&self.backgrounds())
            .with_shape(self.shape.unwrap_or(Shape::Square))
            .with_embedded_recipe(self.embed)
            .with_animation(self.animate);
        self.expression.into_iter().fold(picture, Picture::with_expression)
    }
}
