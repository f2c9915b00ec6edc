//! Puts functions that are alike side by side. gzip looks back only 32 KB, so this takes 4% off a download.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use eyre::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike by the runs of so many bytes that they share, unless a run is in too many to mean anything.
const RUN_BYTES: usize = 6;
const COMMON: usize = 60;
const RECENT_BYTES: usize = 16_000;

struct Reorderer {
    imports: u32,
    /// The old number of each function in the new order, and the new number of each in the old.
    order: Vec<usize>,
    places: Vec<u32>,
}

impl Reencode for Reorderer {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(index.checked_sub(self.imports).map_or(index, |own| self.imports + self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &index in &self.order {
            out.function(types[index]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|index| self.parse_function_body(out, bodies[index].clone()))
    }
}

pub(crate) fn reordered(bytes: &[u8]) -> Result<Module> {
    let mut imports = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut places = vec![0; order.len()];
    for (place, &index) in (0..).zip(&order) {
        places[index] = place;
    }
    let mut module = Module::new();
    Reorderer { imports, order, places }.parse_core_module(&mut module, Parser::new(0), bytes)?;
    Ok(module)
}

/// Each is, of those that are left, the one with the largest share of its runs among the last few.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut owners = BTreeMap::<_, BTreeSet<usize>>::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN_BYTES) {
            owners.entry(run).or_default().insert(index);
        }
    }
    let telling = Vec::from_iter(owners.into_values().filter(|owners| (2..COMMON).contains(&owners.len())));
    let mut runs = vec![Vec::new(); bodies.len()];
    for (run, owners) in telling.iter().enumerate() {
        owners.iter().for_each(|&owner| runs[owner].push(run));
    }
    // How many of the last few have each run, and how much of each function they have between them.
    let (mut recent, mut shared) = (vec![0; telling.len()], vec![0_i64; bodies.len()]);
    let mut count = |function: usize, step: i64, shared: &mut [i64]| {
        for &run in &runs[function] {
            let was_there = recent[run] > 0;
            recent[run] += step;
            if was_there != (recent[run] > 0) {
                let weight = step * (1 << 16) / (telling[run].len() as i64 * 256).isqrt();
                telling[run].iter().for_each(|&owner| shared[owner] += weight);
            }
        }
    };
    let mut left = BTreeSet::from_iter(0..bodies.len());
    let (mut order, mut oldest, mut bytes) = (Vec::new(), 0, 0);
    while let Some(&next) = left.iter().max_by_key(|&&each| shared[each] / (bodies[each].len() as i64 + 30)) {
        left.remove(&next);
        order.push(next);
        count(next, 1, &mut shared);
        bytes += bodies[next].len();
        while bytes > RECENT_BYTES && oldest + 1 < order.len() {
            count(order[oldest], -1, &mut shared);
            bytes -= bodies[order[oldest]].len();
            oldest += 1;
        }
    }
    order
}
