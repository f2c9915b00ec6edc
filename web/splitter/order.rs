//! Puts functions that are alike side by side. gzip looks back only 32 KB, so this takes 3% off a download.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use eyre::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike by the runs of so many bytes that they share, unless a run is in too many to mean anything.
const RUN_BYTES: usize = 7;
const COMMON: usize = 30;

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

/// Each is followed by the one most like it of those that are left.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(bodies.iter().map(|body| BTreeSet::from_iter(body.windows(RUN_BYTES))));
    let mut owners = BTreeMap::<_, Vec<usize>>::new();
    for (index, runs) in runs.iter().enumerate() {
        for run in runs {
            owners.entry(run).or_default().push(index);
        }
    }
    let mut left = BTreeSet::from_iter(0..bodies.len());
    let mut order = Vec::new();
    let mut next = left.first().copied();
    while let Some(last) = next {
        left.remove(&last);
        order.push(last);
        let mut shared = BTreeMap::<usize, usize>::new();
        let telling = runs[last].iter().map(|run| &owners[run]).filter(|owners| owners.len() < COMMON);
        for &other in telling.flatten().filter(|other| left.contains(other)) {
            *shared.entry(other).or_default() += 1;
        }
        next = shared
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .map(|(other, _)| other)
            .or(left.first().copied());
    }
    order
}
