//! The sounds by name. The npm package lists them, though it has no synthesiser.

#![cfg_attr(not(feature = "sound"), expect(unreachable_pub, reason = "only a build with sound exports it"))]

use crate::keyword::keywords;

keywords! {
    /// Something to hear. Nothing is recorded: each is synthesised from a creature's voice and seed.
    ///
    /// ```
    /// use menagerie::{Recipe, Sound};
    ///
    /// let ada = Recipe::from_name("Ada")?;
    /// let hello = Sound::call_of(&ada).samples(&ada, 48_000, None)?;
    /// assert!(hello.iter().any(|sample| sample.abs() > 0.1));
    /// assert_eq!(Sound::MusicDay.samples(&ada, 44_100, Some(2.0))?.len(), 88_200);
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each name says all there is to say")]
    pub enum Sound {
        /// One held note.
        Voice,
        Babble, Giggle, Coo, Whee, Yawn, Grumble, Sneeze, Snore, Meow, Bark, Chirp,
        Purr, MusicDay, MusicNight,
        Chomp, Splash, Shower, Pop, Boing, EggCrack, PencilScratch,
        Step, Jump, Land, Swing, Hit, Hurt, Death, Pickup,
    }
}
