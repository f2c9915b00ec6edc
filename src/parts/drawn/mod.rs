//! The parts of a drawn creature.
//! Each declares its parameters and draws its variants, measured from the layout.

mod arms;
mod beard;
mod brows;
mod clothes;
mod coat;
mod ears;
mod eyes;
mod eyewear;
mod hair;
mod hat;
mod held;
mod horns;
mod jointed;
mod legs;
mod marks;
mod mouth;
mod neckwear;
mod nose;
mod skull;
mod tail;
mod torso;
mod wings;

pub(crate) use self::{
    arms::Arms, beard::Beard, brows::Brows, clothes::Clothes, coat::Coat, ears::Ears, eyes::Eyes,
    eyewear::Eyewear, hair::Hair, hat::Hat, held::Held, horns::Horns, legs::Legs, marks::Marks, mouth::Mouth,
    neckwear::Neckwear, nose::Nose, skull::Skull, tail::Tail, torso::Torso, wings::Wings,
};
