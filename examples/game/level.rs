//! Where everything is, in world units with y up.

use menagerie::Vec2;

pub(crate) const SIZE: Vec2 = Vec2::new(14.0, 7.4);

/// Something to stand on. It can be jumped through from below.
#[derive(Clone, Copy)]
pub(crate) struct Ledge {
    pub(crate) left: f32,
    pub(crate) right: f32,
    pub(crate) top: f32,
}

const fn ledge(left: f32, right: f32, top: f32) -> Ledge {
    Ledge { left, right, top }
}

pub(crate) const LEDGES: [Ledge; 6] = [
    ledge(0.0, SIZE.x, 0.0),
    ledge(2.6, 5.0, 1.7),
    ledge(6.4, 11.0, 1.9),
    ledge(8.4, 13.8, 4.6),
    ledge(5.0, 7.0, 4.2),
    ledge(0.2, 3.6, 4.8),
];

/// Where the ladder stands, and how high it goes.
pub(crate) const LADDER: Vec2 = Vec2::new(13.0, 4.6);

pub(crate) const STARS: [[f32; 2]; 10] = [
    [2.4, 0.7],
    [3.8, 2.5],
    [5.7, 3.3],
    [10.4, 2.6],
    [8.0, 0.7],
    [12.0, 0.7],
    [13.0, 3.0],
    [9.2, 5.3],
    [6.0, 5.0],
    [0.8, 5.5],
];

/// Each foe's species, its seed, and the ledge that it guards from where.
pub(crate) const FOES: [(&str, u64, usize, f32); 4] =
    [("slime", 9, 0, 9.5), ("imp", 17, 2, 9.0), ("skeleton", 20, 3, 10.0), ("slime", 24, 5, 1.6)];
