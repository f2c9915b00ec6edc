//! What a module can ask of the page's scripts. `web/protocol.js` has the same names.

use crate::keyword::keywords;

keywords! {
    /// Each is passed a text and some bytes, and may reply with bytes.
    pub(crate) enum Service {
        /// Replies with the `Opening`.
        Opening,
        /// Replies with the `Message` that is being delivered.
        Message,
        /// Replies with the file that came with that message.
        Attachment,
        /// Takes the answer to that message, as JSON.
        Answer,
        /// No frame is needed until something happens.
        Rest,
        /// Logs a fault that the app survives.
        Warn,
        /// Shows why the app has stopped.
        Panic,

        /// Takes the `Fields`.
        Fields,
        /// Tells a screen reader what is on the screen.
        Scene,
        /// Tells a screen reader what has the focus.
        Focus,
        /// Tells a screen reader the notice.
        Notice,
        /// Takes the title of the sheet that is open, if one is. It and the next two are always told
        /// together.
        Sheet,
        /// Takes the fragment's keys and values.
        Address,
        /// Takes the `TabState`.
        TabState,

        /// Replies with a random seed.
        Seed,
        /// Replies with the hours since midnight.
        Hour,
        /// Replies with the seconds since 1970.
        Now,
        Buzz,
        /// Replies with how far the phone is tipped.
        Tilt,

        /// Opens the file picker.
        Pick,
        /// Takes a file's name and its bytes.
        Download,
        /// Replies only if a picture can be shared.
        CanShare,
        /// Takes a picture's name and its bytes.
        Share,

        /// Replies with a key in a drawer.
        StoreKey,
        /// Replies with the key and the age, in milliseconds, of each entry in a drawer.
        StoreList,
        StoreRead,
        /// Replies only if it has failed: with `full` or `off`.
        StoreWrite,
        StoreRemove,
        /// Replies only if the pet's lock is held. If not, it is asked for, and a message says when it is.
        LockPet,

        /// Takes an order for the mixer.
        Sound,
        /// Opens the microphone, or closes it if the text is empty.
        Microphone,
        /// Replies with how the mixer stands, and the oldest fault that has not been told.
        SoundStatus,

        /// Has the typesetter set a text, and replies with its outlines once the fonts are here.
        Typeset,
        /// Replies only if that text needed something that has failed to arrive.
        FontsFailed,
        /// Forgets which fonts failed to arrive.
        RetryFonts,

        /// For the typesetter: replies with the text to set.
        Request,
        /// For the typesetter: takes the text's outlines.
        Outlines,
        /// For the typesetter: replies with a named font, or else starts to fetch it.
        Font,
        /// For the typesetter: replies only if the browser has a glyph for a cluster.
        CanPaint,
        /// For the typesetter: replies with what a text covers in the browser's own font.
        Paint,
    }
}
