//! The five colours that a creature is painted from, and the few that follow from them.

use crate::geometry::Color;
use crate::geometry::math::smoothstep;
use crate::medium::{ColorMode, Palette};
use crate::params::{choice, color, params};

params! {
    struct Colors = "colors" {
        /// The skin, or an animal's coat.
        skin: Color = color(&[0xf3d3b6, 0xe9b994, 0xd9a074, 0xb97e55, 0xa36d48, 0x8a5a3f]),
        /// The hair, or an animal's markings.
        hair: Color = color(&[0x2f2a2b, 0x3a2c26, 0x4b3528, 0x74492e, 0xb5602f, 0xe0b962]),
        /// The clothes.
        cloth: Color = color(&[
            0x6f9a9c, 0x5b7fa3, 0x8fa56e, 0xdcb253, 0xcf7d62, 0xd79c9c, 0x93799f, 0xa9c4c0, 0x4f7566,
            0xece0c4, 0xb9604f,
        ]),
        /// Small things that stand out: shoes, ribbons, collars.
        accent: Color = color(&[
            0xdc4632, 0xeeab24, 0x0f9a98, 0xb56a55, 0x6b8aa0, 0xc9a45c, 0x7d9468, 0xc98a8f, 0xa8554e,
            0x5f9490,
        ]),
        /// The line.
        ink: Color = color(&[0x2b2724]),
        /// All the colours, the ink and the accent, or the ink alone.
        mode: ColorMode = choice(&[(ColorMode::Full, 1)]).neutral("full"),
        /// What a figure on a bare ground is backed with.
        paper: Color = color(&[0xf4efe4]).neutral("#f4efe4"),
    }
}

impl Colors {
    pub(crate) fn palette(&self) -> Palette {
        Palette { mode: self.mode, ink: self.ink, spot: self.accent, paper: self.paper }
    }

    /// The colours that are drawn. The one spot colour goes on clothes, and never on skin.
    pub(crate) fn drawn(self) -> Self {
        match self.mode {
            ColorMode::Spot => Self { skin: self.skin.saturated(0.0), cloth: self.accent, ..self },
            _ => self,
        }
    }

    /// The colours of a monster with a person's body, which is never drawn in a person's skin, nor in black.
    pub(crate) fn monstrous(self) -> Self {
        let is_black = self.skin.is_dark() && self.skin.saturation() < 0.06;
        let skin = if self.skin.is_complexion() || is_black { self.skin.unearthly() } else { self.skin };
        // With no hue, any dark skin is black.
        Self {
            skin: if self.mode == ColorMode::Full { skin } else { skin.saturated(0.3).lit_to(0.55) },
            ..self
        }
    }

    /// A line that shows on a ground: light on a dark one, and extra dark on a middling one.
    pub(crate) fn ink_on(&self, ground: Color) -> Color {
        match ground.lightness() {
            _ if ground.is_dark() => ground.lighter(0.95),
            ..0.46 => self.ink.deeper(0.7),
            _ => self.ink,
        }
    }

    /// A belly, a muzzle, a sock.
    pub(crate) fn pale(&self) -> Color {
        self.skin.mix(Color::hex(0xfaf0dc), if self.skin.is_dark() { 0.9 } else { 0.76 })
    }

    /// The inside of an ear, a small nose.
    pub(crate) fn pink(&self) -> Color {
        Color::hex(0xe5928a).mix(self.skin, 0.15)
    }

    /// The flush of a cheek, a nose or a lip: bright on pale skin, and deep and quiet on dark.
    pub(crate) fn rouge(&self) -> Color {
        let deep = Color::hex(0xa8483c).mix(self.skin, 0.55 * smoothstep(0.5, 0.25, self.skin.lightness()));
        deep.mix(Color::hex(0xe66a58), smoothstep(0.35, 0.65, self.skin.lightness()))
    }

    /// The whites of eyes, and teeth.
    pub(crate) fn white(&self) -> Color {
        Color::hex(0xfdf9ee)
    }

    /// Horn, claw and hoof.
    pub(crate) fn bone(&self) -> Color {
        Color::hex(0xe6cf9f)
    }

    /// Beaks, buckles and bells.
    pub(crate) fn gold(&self) -> Color {
        Color::hex(0xeab24a)
    }

    pub(crate) fn steel(&self) -> Color {
        Color::hex(0xa9b2b5)
    }

    pub(crate) fn leaf(&self) -> Color {
        Color::hex(0x84a55e)
    }

    pub(crate) fn wood(&self) -> Color {
        Color::hex(0x9c6f48)
    }
}
