//! Line: a colouring book. One clean closed line, and no tone.

use super::spec::{ROWS, Tool};
use crate::medium::hatching::Rows;
use crate::medium::linework::Pass;
use crate::medium::nib::Nib;

const LINER: Nib = Nib { width: 0.0115, flex: 1.0, rest: 0.85, ..Nib::PLAIN };

pub(super) const TOOL: Tool = Tool {
    passes: &[Pass {
        nib: LINER,
        reach: [1e6; 2],
        overlap: [0.0; 2],
        stray: 0.0016,
        flyaway: 0.0,
        share: 1.0,
        pressure: [0.85, 1.0],
    }],
    contour: |_, ink| ink,
    feature: 0.9,
    saturation: 1.0,
    wash: |_| {},
    marks: |_| {},
    shade: |_| {},
    glaze: |_, _, _| {},
    filling: Rows { nib: Nib { width: 0.007, ..LINER }, ..ROWS },
    redrawn: false,
    miss: 0.0,
    slip: 0.0,
    rubbed: [0.0, 0.0, 0.0],
    thin: 0.0,
    gloss: 1.0,
    underdraw: false,
    toneless: true,
};
