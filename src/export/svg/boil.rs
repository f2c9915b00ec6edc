//! An SVG that boils and blinks.
//!
//! It is four takes of one picture. What they share is written once, and the rest is in groups that a style sheet
//! shows in turn. Without that, as when motion is reduced or in an editor, the first take shows.

use std::collections::HashMap;
use std::io::{self, Write};

use super::path;
use crate::export::vector::{Fill, Tracer};
use crate::scene::Scene;

/// From each percentage of the loop on, the take that shows: three inkings in turn, and the blink.
const TIMELINE: [(u8, usize); 11] =
    [(0, 0), (11, 1), (22, 2), (33, 0), (44, 1), (55, 2), (66, 0), (71, 3), (74, 0), (78, 1), (89, 2)];
/// The shortest loop and the longest, in seconds.
const SECONDS: [f32; 2] = [3.8, 5.2];

/// A bit for each take that shows something.
type Takes = u8;
const EVERY_TAKE: Takes = 0b1111;

impl Scene {
    /// The `takes` differ only in what their items show.
    pub(in crate::export) fn encode_boiling_svg(
        takes: &[Self; 4],
        out: &mut dyn Write,
        title: &str,
        grid: u32,
    ) -> io::Result<()> {
        let first = &takes[0];
        first.frame_svg(out, title, Tracer::new(first, grid), |out| {
            let mut used = [false; EVERY_TAKE as usize];
            let mut rng = first.hallmark().rng();
            for item in 0..first.items.len() {
                let fills =
                    merged(takes.each_ref().map(|take| Tracer::new(take, grid).fills(&take.items[item])));
                // No two keep time.
                let seconds = rng.range(SECONDS[0], SECONDS[1]);
                write!(out, r#"<g style="--menagerie:{seconds:.2}s -{:.2}s">"#, rng.range(0.0, seconds))?;
                for group in fills.chunk_by(|a, b| a.1 == b.1) {
                    let shown = group[0].1;
                    let fills = group.iter().map(|(fill, _)| fill);
                    if shown == EVERY_TAKE {
                        path::write(out, fills)?;
                        continue;
                    }
                    used[usize::from(shown)] = true;
                    let hidden = if shown & 1 == 0 { r#" visibility="hidden""# } else { "" };
                    write!(out, r#"<g class="menagerie-{shown}"{hidden}>"#)?;
                    path::write(out, fills)?;
                    write!(out, "</g>")?;
                }
                write!(out, "</g>")?;
            }
            write_style(out, (1..EVERY_TAKE).filter(|&shown| used[usize::from(shown)]))
        })
    }
}

/// One list that holds each take's fills in their own order.
fn merged(takes: [Vec<Fill>; 4]) -> Vec<(Fill, Takes)> {
    let mut all = Vec::<(Fill, Takes)>::new();
    for (take, fills) in takes.into_iter().enumerate() {
        let places: HashMap<_, _> =
            all.iter().enumerate().map(|(place, (fill, _))| (fill, place)).rev().collect();
        let places: Vec<_> = fills.iter().map(|fill| places.get(fill).copied()).collect();
        let mut old = std::mem::take(&mut all).into_iter();
        let mut passed = 0;
        let mut new = Vec::new();
        for (fill, place) in fills.into_iter().zip(places) {
            let Some(place) = place.filter(|&place| place >= passed) else {
                new.push((fill, 1 << take));
                continue;
            };
            all.extend(old.by_ref().take(place - passed));
            all.append(&mut new);
            all.extend(old.next().map(|(fill, shown)| (fill, shown | 1 << take)));
            passed = place + 1;
        }
        all.extend(old.chain(new));
    }
    all
}

/// A class means the same in every file, so those of one page cannot clash.
fn write_style(out: &mut dyn Write, classes: impl Iterator<Item = Takes>) -> io::Result<()> {
    write!(out, "<style>@media(prefers-reduced-motion:no-preference){{")?;
    for shown in classes {
        let name = format!("menagerie-{shown}");
        write!(out, ".{name}{{animation:{name} var(--menagerie) step-end infinite}}@keyframes {name}{{")?;
        let mut last = None;
        for (percent, take) in TIMELINE {
            let visibility = if shown >> take & 1 == 1 { "visible" } else { "hidden" };
            if last.replace(visibility) != Some(visibility) {
                write!(out, "{percent}%{{visibility:{visibility}}}")?;
            }
        }
        write!(out, "}}")?;
    }
    write!(out, "}}</style>")
}
