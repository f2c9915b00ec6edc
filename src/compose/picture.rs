//! What to make a picture of, and how it should look.

use super::arrangement::Arrangement;
use super::bust::Sitting;
use super::portrait::{Framing, Retake};
use super::subject::Subject;
use super::{Acting, Crop, Redrawing, Stage};
#[cfg(feature = "text")]
use super::{Card, LiveCard, Words};
use crate::motion::{Expression, Move, Pose};
use crate::parts::View;
use crate::recipe::{Board, Recipe};
use crate::scene::{Background, Scene, Shape};
#[cfg(feature = "text")]
use crate::text::Typesetter;
use crate::{Error, Result};

/// About how long a loop is unless it is told: long enough for a breath, a blink and the boil.
#[cfg(feature = "export")]
pub(crate) const LOOP_SECONDS: f32 = 2.7;

/// A creature, a board, a card, a text or a redrawing, as a still or a seamless loop. The `export` feature saves it.
///
/// ```
/// use menagerie::{Background, Crop, Picture, Recipe};
///
/// let avatar = Picture::of_creature(&Recipe::from_name("ada@example.com")?)
///     .with_size(96, 96)
///     .with_crop(Crop::Head)
///     .with_background(Background::Transparent);
/// assert_eq!(avatar.scene()?.render().width(), 96);
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture {
    pub(crate) subject: Subject,
    pub(crate) size: Option<[u32; 2]>,
    pub(crate) crop: Crop,
    pub(crate) background: Background,
    pub(crate) shape: Shape,
    /// Whether its file carries its recipe.
    pub(crate) embeds: bool,
    pub(crate) is_animated: bool,
    /// Whether it is to be written as curves.
    pub(crate) is_smooth: bool,
    pub(crate) flip: bool,
    retake: Option<Retake>,
    /// The most bytes that a board's meshes may take up together.
    room: usize,
    pub(crate) acting: Acting,
    pub(crate) at: Option<f32>,
    pub(crate) seconds: Option<f32>,
    #[cfg_attr(not(feature = "export"), expect(dead_code, reason = "only a saved loop has frames"))]
    pub(crate) fps: Option<f32>,
}

impl Picture {
    pub(super) fn of(subject: Subject) -> Self {
        Self {
            subject,
            size: None,
            crop: Crop::Full,
            background: Background::Paper,
            shape: Shape::Square,
            embeds: true,
            is_animated: false,
            is_smooth: false,
            flip: false,
            retake: None,
            room: usize::MAX,
            acting: Acting::default(),
            at: None,
            seconds: None,
            fps: None,
        }
    }

    /// One creature, 512 pixels square.
    pub fn of_creature(recipe: &Recipe) -> Self {
        Self::of(Subject::Creature(recipe.clone()))
    }

    /// A board, 1600 by 1000.
    pub fn of_board(board: &Board) -> Self {
        Self::of(Subject::Board(board.clone()))
    }

    /// An artwork drawn again, at its own size. Given a size, it is as large as fits in that, with no margin.
    /// A nine-slice panel has no background unless it is given a colour.
    pub fn of_redrawing(redrawing: &Redrawing) -> Self {
        let background = if redrawing.slice.is_some() { Background::Transparent } else { Background::Paper };
        Self::of(Subject::Redrawing(redrawing.clone())).with_background(background)
    }

    /// A creature's name card, 1000 by 1400.
    /// As a loop, it shows off a favourite move unless it is given a pose.
    #[cfg(feature = "text")]
    pub fn of_card(recipe: &Recipe) -> Self {
        Self::of_set_card(Card::new(recipe, Typesetter::EMBEDDED))
    }

    #[cfg(feature = "text")]
    pub(crate) fn of_set_card(card: Card) -> Self {
        Self::of(Subject::Card(Box::new(card)))
    }

    /// A text of at most 10,000 characters in traced type, at a size that fits it. Long lines are broken.
    ///
    /// ```
    /// let sign = menagerie::Picture::of_text("Zoë 홍길동")?.with_size(300, 100);
    /// assert_eq!(sign.scene()?.render().width(), 300);
    /// assert!(sign.missing().is_empty());
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    #[cfg(feature = "text")]
    pub fn of_text(text: &str) -> Result<Self> {
        Words::new(text, true).map(Self::of_words)
    }

    #[cfg(feature = "text")]
    pub(crate) fn of_words(words: Words) -> Self {
        Self::of(Subject::Words(words))
    }

    /// Sets its size in pixels, at most 16,384 each way.
    pub fn with_size(self, width: u32, height: u32) -> Self {
        Self { size: Some([width, height]), ..self }
    }

    /// Sets how much of a single creature it shows.
    pub fn with_crop(self, crop: Crop) -> Self {
        Self { crop, ..self }
    }

    /// Sets what lies behind.
    pub fn with_background(self, background: Background) -> Self {
        Self { background, ..self }
    }

    /// Chooses whether left and right are swapped. A picture with words in it cannot be.
    pub fn with_flip(self, flip: bool) -> Self {
        Self { flip, ..self }
    }

    /// Sets what everyone does. A still shows it at its best moment.
    pub fn with_pose(self, pose: Pose) -> Self {
        self.with_move(pose.into())
    }

    /// The same as [`with_pose`](Self::with_pose), for a pose that may be your own.
    pub fn with_move(self, pose: Move) -> Self {
        let acting = Acting { pose: Some(pose), ..self.acting };
        self.with_acting(acting)
    }

    /// Sets how everyone feels.
    pub fn with_expression(self, expression: Expression) -> Self {
        let acting = Acting { expression: Some(expression), ..self.acting };
        self.with_acting(acting)
    }

    /// Sets the side that everyone is seen from.
    pub fn with_view(self, view: View) -> Self {
        let acting = Acting { view, ..self.acting };
        self.with_acting(acting)
    }

    /// Shows a moment up to 600 seconds in, or starts a loop there.
    pub fn with_moment(self, seconds: f32) -> Self {
        Self { at: Some(seconds), ..self }
    }

    /// Sets a loop's length, up to 600.
    /// It becomes the nearest whole number of the pose's cycles, so the pace is true.
    pub fn with_seconds(self, seconds: f32) -> Self {
        Self { seconds: Some(seconds), ..self }
    }

    /// Sets a loop's frames a second, from 1 to 120. The usual is 20.
    pub fn with_fps(self, fps: f32) -> Self {
        Self { fps: Some(fps), ..self }
    }

    pub(crate) fn with_acting(self, acting: Acting) -> Self {
        Self { acting, ..self }
    }

    /// The still.
    pub fn scene(&self) -> Result<Scene> {
        self.check()?;
        let mut scene = match (&self.subject, self.at) {
            (Subject::Board(board), Some(seconds)) => {
                let mut stage = Stage::within(board, self.pixels(), self.background, self.acting, self.room)?;
                stage.advance(seconds);
                stage.scene
            }
            #[cfg(feature = "text")]
            (Subject::Card(card), Some(seconds)) => {
                let mut live = LiveCard::new(Some((**card).clone()), self.pixels(), self.acting)?;
                live.advance(seconds, 1.0);
                live.scene.with_background(self.background)
            }
            _ => self.arrangement(self.acting, false)?.still(self.acting, self.at),
        };
        self.finish(&mut scene);
        Ok(scene)
    }

    fn finish(&self, scene: &mut Scene) {
        scene.shape = self.shape;
        if self.flip {
            scene.mirror();
        }
    }

    /// The still in each boil frame, and then with its eyes shut.
    #[cfg(feature = "export")]
    pub(crate) fn takes(&self) -> Result<[Scene; 4]> {
        self.check()?;
        let mut takes = self.arrangement(self.acting, true)?.takes(self.acting);
        for take in &mut takes {
            self.finish(take);
        }
        Ok(takes)
    }

    #[cfg(feature = "export")]
    pub(crate) fn reel(&self) -> Result<super::Reel> {
        self.check()?;
        let usual = match &self.subject {
            #[cfg(feature = "text")]
            Subject::Card(card) => card.favourite(),
            _ => Pose::Idle,
        };
        let acting = Acting { pose: self.acting.pose.or(Some(usual.into())), ..self.acting };
        let mut reel = self.arrangement(acting, true)?.looped(acting, self.seconds.unwrap_or(LOOP_SECONDS));
        reel.flip = self.flip;
        Ok(reel)
    }

    fn check(&self) -> Result<()> {
        for seconds in self.at.into_iter().chain(self.seconds) {
            match seconds {
                0.0..=600.0 => {}
                600.0.. => return Err(Error::limit(format!("{seconds} s"), "600 seconds")),
                _ => {
                    return Err(Error::invalid(format!(
                        "{seconds} is not a number of seconds from 0 to 600"
                    )));
                }
            }
        }
        match self.subject {
            Subject::Creature(_) | Subject::Avatar(_) => Ok(()),
            _ if self.crop != Crop::Full => {
                Err(Error::invalid("only a picture of one creature can be cropped"))
            }
            Subject::Redrawing(Redrawing { slice: Some(_), .. }) if self.background == Background::Paper => {
                Err(Error::invalid("a nine-slice panel cannot be on paper, whose grain does not tile"))
            }
            Subject::Board(_) | Subject::Redrawing(_) => Ok(()),
            #[cfg(feature = "text")]
            _ if self.flip => Err(Error::invalid("a picture with words in it cannot be flipped")),
            #[cfg(feature = "text")]
            _ => Ok(()),
        }
    }

    fn pixels(&self) -> [u32; 2] {
        if let Subject::Redrawing(redrawing) = &self.subject {
            return redrawing.pixels(self.size);
        }
        self.size.unwrap_or(match self.subject {
            Subject::Creature(_) => [512, 512],
            Subject::Avatar(_) => [256, 256],
            Subject::Board(_) => [1600, 1000],
            _ => [1000, 1400],
        })
    }

    fn sitting(&self) -> Sitting {
        let Self { background, is_smooth, retake, .. } = *self;
        Sitting { size: self.pixels(), background, is_smooth, retake }
    }

    fn arrangement(&self, acting: Acting, moving: bool) -> Result<Arrangement> {
        let mut arrangement = match &self.subject {
            Subject::Creature(recipe) => {
                let Self { crop, background, retake, at, .. } = *self;
                Arrangement::portrait(
                    recipe,
                    self.pixels(),
                    Framing { crop, background, retake, at },
                    acting,
                    moving,
                )
            }
            Subject::Avatar(recipe) => {
                Arrangement::bust(recipe, self.sitting(), acting, moving || self.at.is_some())
            }
            Subject::Board(board) => {
                Arrangement::board(board, self.pixels(), self.background, acting, moving, self.room)
            }
            Subject::Redrawing(redrawing) => {
                (redrawing.arrange)(redrawing, self.sitting(), moving || self.at.is_some())
            }
            #[cfg(feature = "text")]
            Subject::Card(card) => card.arrangement(self.pixels(), acting, moving),
            #[cfg(feature = "text")]
            Subject::Words(words) => {
                words.arrangement(self.size, self.background, moving || self.at.is_some())
            }
        }?;
        arrangement.scene.background = self.background;
        arrangement.scene.shape = self.shape;
        Ok(arrangement)
    }

    /// The characters of its text, or of the name on its card, that no font holds. They are drawn as boxes.
    #[cfg(feature = "text")]
    pub fn missing(&self) -> &[String] {
        match &self.subject {
            Subject::Card(card) => card.name.missing(),
            Subject::Words(Words { traced: Some(text), .. }) => text.missing(),
            _ => &[],
        }
    }
}

#[cfg(feature = "export")]
impl Picture {
    /// The pixels to a world unit that its `first` still was baked for.
    pub(crate) fn baking_scale(&self, first: &Scene) -> f32 {
        let detail = match &self.subject {
            Subject::Avatar(recipe) => {
                crate::Detail::for_scale(self.sitting().baking_scale(recipe, self.acting))
            }
            _ => first.detail(),
        };
        detail.pixels_per_unit() as f32
    }

    /// The same portrait as its `first` still, baked for so many pixels to a world unit.
    pub(crate) fn retaken(&self, first: &Scene, scale: f32) -> Self {
        Self { retake: Some(Retake { scale, camera: first.camera }), ..self.clone() }
    }

    /// For a picture that is drawn once, from the top down. Past some size, a board then bakes each creature again as
    /// it comes to it.
    pub(crate) fn in_passing(&self) -> Self {
        Self { room: 128 << 20, ..self.clone() }
    }
}
