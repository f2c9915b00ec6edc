//! The ribbon that runs in front of a row, and the names on it.

use crate::geometry::math::{spread, wave};
use crate::geometry::{Bounds, Color, Frame, Path, ring, vec2};
use crate::medium::{Density, Material, Paint, Size, Sketch};
use crate::text::{Text, Typesetter};

pub(super) const HEIGHT: f32 = 0.22;
/// How far its tails reach past its ends, and how far it rises and falls.
pub(super) const TAIL: f32 = 0.2;
const SWAY: f32 = 0.011;
/// The height of a capital in a name on one line, and on two.
const CAPITALS: [f32; 2] = [0.068, 0.056];

pub(super) struct Ribbon {
    /// Its left and right ends, and its upper edge.
    pub(super) ends: [f32; 2],
    pub(super) top: f32,
    /// None on a colouring page.
    pub(super) color: Option<Color>,
}

impl Ribbon {
    fn lift(&self, x: f32) -> f32 {
        SWAY * wave(0.42 * x + 0.37 * self.top)
    }

    pub(super) fn draw(&self, sketch: &mut Sketch) {
        let paint = |deeper: f32| match self.color {
            Some(color) => Paint::flat(color.deeper(deeper)),
            None => Paint::new(Color::hex(0xffffff), Material::Line).with_density(Density::Light),
        };
        for (side, x) in [-1.0, 1.0].into_iter().zip(self.ends) {
            let end = Frame::at(vec2(x, self.top + self.lift(x) - 0.5 * HEIGHT - 0.06))
                .sided(side)
                .scaled(0.5 * HEIGHT);
            let reach = 2.0 * TAIL / HEIGHT;
            sketch.shape(
                &ring![end; v(-0.8, 0.9) v(reach, 0.8) v(reach - 0.6, -0.05) v(reach, -1) v(-0.8, -1)],
                &paint(0.14),
            );
            sketch.shape(&ring![end; v(-0.8, -0.45) v(0, -0.45) v(-0.8, -1)], &paint(0.5));
        }
        let [left, right] = self.ends;
        let count = ((right - left) / 0.4) as usize + 2;
        let edge = |from: f32, to: f32, y: f32| {
            Path::curve(spread(from, to, count).map(|x| vec2(x, y + self.lift(x))))
        };
        let edges = [edge(left, right, self.top - HEIGHT), edge(right, left, self.top)];
        let corners = |x: f32| Path::line([-HEIGHT, 0.0].map(|y| vec2(x, self.top + y + self.lift(x))));
        sketch.paint(&edges[0].clone().then(edges[1].clone()).closed(), &paint(0.0));
        for line in edges.into_iter().chain(self.ends.map(corners)) {
            sketch.edge(&line, &paint(0.0), Size::M);
        }
    }

    /// Writes a name in so much `room` round a place along it, on two lines if that makes it larger.
    pub(super) fn write(&self, sketch: &mut Sketch, name: &str, x: f32, room: f32) {
        let ink = match self.color {
            Some(color) if color.lightness() < 0.55 => Color::hex(0xfffbf2),
            _ => Color::ink(),
        };
        let fitting = |text: &Text, most: f32| most.min(room / text.width().max(1.0));
        let whole = Typesetter::EMBEDDED.set(name);
        let halves = halves(name).map(|lines| lines.map(|line| Typesetter::EMBEDDED.set(line)));
        let both = |[first, second]: &[Text; 2]| fitting(second, fitting(first, CAPITALS[1]));
        let middle = self.top + self.lift(x) - 0.5 * HEIGHT;
        let mut line = |text: &Text, rise: f32, half: f32, height: f32| {
            let room = Bounds::between(
                [x - 0.5 * room, middle + rise - half],
                [x + 0.5 * room, middle + rise + half],
            );
            if !text.blots.is_empty() {
                sketch.text_in(text, room, height, ink);
            }
        };
        match halves.filter(|halves| both(halves) > fitting(&whole, CAPITALS[0])) {
            Some(halves) => {
                line(&halves[0], 0.046, 0.05, both(&halves));
                line(&halves[1], -0.042, 0.05, both(&halves));
            }
            None => line(&whole, 0.003, 0.08, CAPITALS[0]),
        }
    }
}

/// A name broken as near its middle as it can be: at a space, after a hyphen, or before an `@`.
fn halves(name: &str) -> Option<[&str; 2]> {
    let breaks = name.match_indices([' ', '-', '@']).map(|(at, mark)| at + usize::from(mark == "-"));
    let pairs = breaks.map(|at| [name[..at].trim(), name[at..].trim()]);
    pairs
        .filter(|pair| !pair.contains(&""))
        .min_by_key(|pair| pair.map(|half| half.chars().count()).into_iter().max())
}
