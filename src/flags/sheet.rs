//! The flags of `sheet`.

use super::declaration::flags;
use super::look::FormatFlag;
use super::pose::PoseName;
use super::values::{fps, size};
use super::who::one_creature;
use crate::Result;
use crate::compose::SpriteSheet;
use crate::motion::{Expression, Move};
use crate::parts::View;
use crate::recipe::Document;

flags! {
    struct SheetLook {
        /// A pose to include, or a pose file; repeatable [default: idle,walk,run,hop,attack,hurt,sleep]
        pose: Vec<PoseName> as "P" split ',',
        /// How it feels, such as happy, sad or love
        expression: Option<Expression> as "E",
        /// A side to show each pose from; repeatable [default: quarter]
        view: Vec<View> as "quarter|front|side|back" split ',',
        /// The size of a frame in pixels [default: 320]
        size: Option<[u32; 2]> as "N|WxH" with size,
        /// Frames a second [default: 12]
        fps: Option<f32> as "N" with fps,
        /// Face left
        flip: bool,
    }
    groups {
        format: FormatFlag,
    }
}

impl SheetLook {
    pub(crate) fn sheet(&self, document: &Document, poses: &[Move]) -> Result<SpriteSheet> {
        let mut sheet = SpriteSheet::new(one_creature(document, "a sprite sheet")?)
            .with_moves(poses)
            .with_views(&self.view)
            .with_flip(self.flip);
        if let Some([width, height]) = self.size {
            sheet = sheet.with_size(width, height);
        }
        sheet = self.fps.into_iter().fold(sheet, SpriteSheet::with_fps);
        Ok(self.expression.into_iter().fold(sheet, SpriteSheet::with_expression))
    }
}
