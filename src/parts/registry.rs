//! The table of parts, built once from their declarations.

use std::ops::Range;
use std::sync::LazyLock;

use super::base::Base;
use super::layout::Layout;
use super::part::Part;
use super::pen::Pen;
use super::state::State;
use super::voice::Voice;
use super::{drawn, emote, flourish, look, plush, wearing};
use crate::Result;
use crate::keyword::find;
use crate::params::{Param, Spans, Value, Values};

/// Every part. Of two at one depth, the later lies on top.
fn all() -> Vec<PartInfo> {
    vec![
        info::<look::Surface>(),
        info::<look::Colors>(),
        info::<look::Hand>(),
        info::<drawn::Coat>(),
        info::<drawn::Wings>(),
        info::<drawn::Tail>(),
        info::<drawn::Legs>(),
        info::<drawn::Torso>(),
        info::<drawn::Clothes>(),
        info::<drawn::Arms>(),
        info::<drawn::Neckwear>(),
        info::<drawn::Skull>(),
        info::<drawn::Hair>(),
        info::<drawn::Horns>(),
        info::<drawn::Ears>(),
        info::<drawn::Marks>(),
        info::<drawn::Beard>(),
        info::<drawn::Eyes>(),
        info::<drawn::Brows>(),
        info::<drawn::Held>(),
        info::<drawn::Mouth>(),
        info::<drawn::Nose>(),
        info::<drawn::Eyewear>(),
        info::<drawn::Hat>(),
        info::<look::Pelt>(),
        info::<plush::PetWings>(),
        info::<plush::PetTail>(),
        info::<plush::Stuffing>(),
        info::<plush::PetPaws>(),
        info::<plush::PetHead>(),
        info::<plush::PetEars>(),
        info::<plush::PetFace>(),
        info::<plush::Outfit>(),
        info::<Voice>(),
    ]
}

/// A part with its type erased.
pub(crate) struct PartInfo {
    pub(crate) id: &'static str,
    pub(crate) params: Vec<Param>,
    /// Where its values lie among a recipe's.
    pub(crate) values: Range<usize>,
    #[cfg(feature = "app")]
    pub(crate) on_head: bool,
    #[cfg(feature = "app")]
    pub(crate) heard: bool,
    /// Whether it is a soft toy's, unless it is everybody's.
    pub(crate) plush: Option<bool>,
    shared: bool,
    pub(crate) fitted: fn(&str, Value, &Values, Base) -> Value,
    pub(crate) state: fn(State) -> State,
    pub(crate) draw: fn(&[Value], &mut Pen, &Layout),
}

fn info<P: Part>() -> PartInfo {
    let draw = |values: &[Value], pen: &mut Pen, on: &Layout| {
        if on.shows_face() || !P::ON_FACE {
            P::read(values).draw(pen, on);
        }
    };
    PartInfo {
        id: P::ID,
        params: P::table(),
        values: 0..0,
        #[cfg(feature = "app")]
        on_head: P::ON_HEAD,
        #[cfg(feature = "app")]
        heard: P::HEARD,
        plush: (!P::HEARD).then_some(P::PLUSH),
        shared: P::SHARED,
        fitted: P::fitted,
        state: P::state,
        draw,
    }
}

impl PartInfo {
    /// Whether a creature on some base has this part.
    pub(crate) fn suits(&self, base: Base) -> bool {
        self.plush.is_none_or(|plush| plush == (base == Base::Plush))
    }

    /// Whether its values make any difference to a creature on some base.
    pub(crate) fn matters_to(&self, base: Base) -> bool {
        self.shared || self.suits(base)
    }
}

/// Every part, in the order of a recipe.
pub(crate) fn parts() -> &'static [PartInfo] {
    static PARTS: LazyLock<Vec<PartInfo>> = LazyLock::new(|| {
        let mut parts = all();
        let mut start = 0;
        for part in &mut parts {
            part.values = start..start + part.params.len();
            start = part.values.end;
        }
        parts
    });
    &PARTS
}

/// Everything that draws: the parts, and then the emote, the flourish and the extras, which have no values.
pub(crate) fn drawers() -> impl Iterator<Item = &'static PartInfo> {
    const fn aside(
        id: &'static str,
        state: fn(State) -> State,
        draw: fn(&[Value], &mut Pen, &Layout),
    ) -> PartInfo {
        PartInfo {
            id,
            params: Vec::new(),
            values: 0..0,
            #[cfg(feature = "app")]
            on_head: false,
            #[cfg(feature = "app")]
            heard: false,
            plush: None,
            shared: false,
            fitted: |_, rolled, _, _| rolled,
            state,
            draw,
        }
    }
    static ASIDES: [PartInfo; 3] = [
        aside(
            "emote",
            |whole| State { emote: whole.emote, ..State::REST },
            |_, pen, on| emote::draw(pen, on),
        ),
        aside(
            "flourish",
            |whole| State { flourish: whole.flourish, ..State::REST },
            |_, pen, on| flourish::draw(pen, on),
        ),
        aside("extras", |_| State::REST, |_, pen, on| wearing::draw(pen, on)),
    ];
    parts().iter().chain(&ASIDES)
}

/// The place of a part in [`parts`].
pub(crate) fn find_part(id: &str) -> Result<usize> {
    find("part", id, &parts().iter().map(|part| part.id).collect::<Vec<_>>())
}

/// Room for a value of every parameter.
pub(crate) fn empty_values() -> Values {
    static SPANS: LazyLock<Box<Spans>> =
        LazyLock::new(|| parts().iter().map(|part| (part.id, part.values.clone())).collect());
    Values::empty(&SPANS)
}
