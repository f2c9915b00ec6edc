//! `splitter MODULE FOLDER` writes `menagerie.wasm`, which has what a first board needs, and `deferred-HASH.wasm`,
//! which has the rest. The module has to have been linked with `--emit-relocs`.

mod order;

use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use eyre::{Result, bail};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CustomSection, Module};
use wasmparser::{CustomSectionReader, Parser};

/// Writes a module again with no names, and with every number in the fewest bytes. The linker pads each to five.
struct Compactor;

impl Reencode for Compactor {
    type Error = std::convert::Infallible;

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}

fn compacted(bytes: &[u8]) -> Result<Module> {
    let mut module = Module::new();
    Compactor.parse_core_module(&mut module, Parser::new(0), bytes)?;
    order::reordered(module.as_slice())
}

fn main() -> Result<()> {
    let [input, folder] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: splitter MODULE FOLDER");
    };
    let whole = fs::read(input)?;
    let scratch = input.with_extension("parts");
    let first_path = scratch.join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = &scratch;
    options.main_out_path = &first_path;
    let [rest_path] = &wasm_split_cli_support::transform(options)?.split_modules[..] else {
        bail!("{} should have one place to be cut", input.display());
    };
    let mut first = compacted(&fs::read(&first_path)?)?;
    let rest = compacted(&fs::read(rest_path)?)?;

    // A cache may hold one half from one build, and the other from another.
    let mut hasher = DefaultHasher::new();
    hasher.write(first.as_slice());
    hasher.write(rest.as_slice());
    let name = format!("deferred-{:016x}.wasm", hasher.finish());
    first.section(&CustomSection { name: "deferred".into(), data: name.as_bytes().into() });
    fs::write(folder.join("menagerie.wasm"), first.finish())?;
    Ok(fs::write(folder.join(name), rest.finish())?)
}
