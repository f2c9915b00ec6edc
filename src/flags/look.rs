//! The flags that say how a picture looks.

use std::path::Path;

use super::declaration::{flags, refuse};
use super::host::Host;
use super::pose::PoseName;
use super::values::{fps, seconds, size};
use crate::compose::{Acting, Crop, Picture};
use crate::export::{Format, Job};
use crate::motion::{Expression, Move};
use crate::parts::View;
use crate::recipe::Document;
use crate::scene::Background;
use crate::{Error, Result};

flags! {
    struct ActingArgs under "Acting" {
        /// What it does, such as walk, sleep or dance, or a pose file of your own
        pose: Option<PoseName> as "P",
        /// How it feels, such as happy, sad or love
        expression: Option<Expression> as "E",
        /// The side that it is seen from [default: quarter]
        view: Option<View> as "quarter|front|side|back",
    }
}

impl ActingArgs {
    pub(crate) fn open(&self, host: Host) -> Result<Acting> {
        let pose = self.pose.as_ref().map(|pose| pose.open(host)).transpose()?;
        Ok(Acting {
            pose,
            expression: self.expression,
            view: self.view.unwrap_or_default(),
            ..Acting::default()
        })
    }
}

flags! {
    struct Repertoire under "Acting" {
        /// What it does, such as walk, sleep or dance, or a pose file of your own. A .glb has every pose, or those that are listed
        pose: Vec<PoseName> as "P" split ',',
        /// How it feels, such as happy, sad or love. A .glb has every expression, or those that are listed
        expression: Vec<Expression> as "E" split ',',
        /// The side that it is seen from [default: quarter]
        view: Option<View> as "quarter|front|side|back",
        /// Adjust a .glb's translucent marks for Godot, Unity, Bevy and Blender, which blend in linear light
        linear: bool,
    }
    state {
        /// Those that `pose` names, once they have been opened.
        moves: Vec<Move>,
    }
}

impl Repertoire {
    pub(crate) fn opened(&self, host: Host) -> Result<Self> {
        Ok(Self { moves: PoseName::open_all(&self.pose, host)?, ..self.clone() })
    }

    /// A picture of the first pose and expression.
    pub(crate) fn picture(&self, document: &Document) -> Picture {
        let picture = match document {
            Document::Creature(recipe) => Picture::of_creature(recipe),
            Document::Board(board) => Picture::of_board(board),
        };
        let (pose, expression) = (self.moves.first().copied(), self.expression.first().copied());
        picture.with_acting(Acting {
            pose,
            expression,
            view: self.view.unwrap_or_default(),
            ..Acting::default()
        })
    }

    pub(crate) fn check(&self, format: Format) -> Result<Format> {
        let given = [
            ("more than one --pose", self.pose.len() > 1),
            ("more than one --expression", self.expression.len() > 1),
            ("--linear", self.linear),
        ];
        refuse(
            &given.map(|(flag, given)| (flag, given && format != Format::Glb)),
            "with anything but a .glb",
        )?;
        Ok(format)
    }

    /// The file of its [`picture`](Self::picture).
    pub(crate) fn job(&self, picture: &Picture, format: Format) -> Result<Job> {
        match format {
            Format::Glb => picture
                .model()?
                .with_moves(&self.moves)
                .with_expressions(&self.expression)
                .with_linear(self.linear)
                .job(),
            _ => picture.job(format),
        }
    }
}

flags! {
    struct FormatFlag {
        /// The kind of file, for -o - or a name that does not say. Only render writes a glb, and only what moves can be a gif or an apng
        format: Option<Format> as "png|webp|jpg|svg|pdf|gif|apng|glb" with format,
    }
}

fn format(word: &str) -> Result<Format> {
    Format::named(word)
}

impl FormatFlag {
    /// The kind of picture that goes to an output.
    pub(crate) fn of(&self, out: &Path) -> Result<Format> {
        match (self.format, Format::of(out)) {
            (Some(asked), Ok(named)) if asked != named => Err(Error::invalid(format!(
                "--format {asked} cannot be used with {}, a .{named}",
                out.display()
            ))),
            (Some(asked), _) => Ok(asked),
            (None, _) if out == Path::new("-") => {
                Err(Error::invalid("-o - needs to be told a --format, such as png or svg"))
            }
            (None, named) => named,
        }
    }
}

flags! {
    struct Look under "Look" {
        /// The size in pixels, or for a .glb the detail [default: 512 for a creature, 1600x1000 for a board or a window, 1000x1400 for a card]
        size: Option<[u32; 2]> as "N|WxH" with size,
        /// What lies behind; a colour is written as in CSS [default: paper]
        background: Option<Background> as "paper|transparent|COLOUR",
        /// Draw this far into its life, rather than held still
        at: Option<f32> as "SECONDS" with seconds unless ["animate"],
        /// How much of a creature to show; `menagerie avatar` has a tighter crop [default: full]
        crop: Option<Crop> as "full|head",
        /// Swap left and right
        flip: bool,
        /// About how long a .gif or .apng is; it holds a whole number of the pose's cycles [default: 2.7]
        seconds: Option<f32> as "S" with seconds,
        /// Frames a second of a .gif or .apng [default: 20]
        fps: Option<f32> as "N" with fps,
        /// Make an .svg boil and blink
        animate: bool,
        /// Leave out the sign that goes with an expression or a pose
        no_emote: bool,
        /// Leave the recipe out of a .png, an .apng or a .glb
        no_embed: bool,
    }
    groups {
        format: FormatFlag,
    }
}

impl Look {
    /// The kind of file. The flags that it cannot use are refused.
    pub(crate) fn check(&self, out: &Path) -> Result<Format> {
        let format = self.format.of(out)?;
        if format == Format::Glb {
            let given = [
                ("--background", self.background.is_some()),
                ("--at", self.at.is_some()),
                ("--crop", self.crop.is_some()),
                ("--seconds", self.seconds.is_some()),
                ("--fps", self.fps.is_some()),
            ];
            refuse(&given, "with a .glb, which holds a whole creature and its moves")?;
        }
        let still = !format.moves();
        refuse(
            &[("--seconds", still && self.seconds.is_some()), ("--fps", still && self.fps.is_some())],
            "with a still; a .gif or an .apng moves",
        )?;
        refuse(&[("--animate", self.animate && format != Format::Svg)], "with anything but an .svg")?;
        refuse(
            &[("--no-embed", self.no_embed && !format.carries_recipe())],
            "with a file that never holds a recipe",
        )?;
        Ok(format)
    }

    pub(crate) fn applied(&self, picture: Picture) -> Picture {
        let background = self.background.unwrap_or(picture.background);
        let mut picture = picture.with_background(background).with_flip(self.flip);
        (picture.size, picture.at, picture.seconds, picture.fps) =
            (self.size, self.at, self.seconds, self.fps);
        picture.crop = self.crop.unwrap_or(picture.crop);
        let picture = picture.with_embedded_recipe(!self.no_embed).with_animation(self.animate);
        if self.no_emote { picture.without_emote() } else { picture }
    }
}
