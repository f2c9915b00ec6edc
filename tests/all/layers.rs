//! The shape of the source: modules import only from those above them, and files do not import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// A path from the root of the crate.
type Address = Vec<String>;

/// These are not part of the library. Their screens and their session still call each other.
const PROGRAM: [&str; 3] = ["pet", "app", "cli"];

/// What one file names, and what it passes on under its own name.
#[derive(Default)]
struct Source {
    module: Address,
    children: Vec<String>,
    uses: Vec<Address>,
    exports: BTreeMap<String, Address>,
}

impl Source {
    /// Nothing, for a path that leads out of the crate.
    fn address(&self, path: &[String]) -> Option<Address> {
        let up = path.iter().take_while(|word| *word == "super").count();
        let (start, rest) = match path[0].as_str() {
            "crate" => (&[][..], &path[1..]),
            "self" => (&self.module[..], &path[1..]),
            first if up > 0 || self.children.iter().any(|child| child == first) => {
                (&self.module[..self.module.len() - up], &path[up..])
            }
            _ => return None,
        };
        Some([start, rest].concat())
    }
}

fn leaves(tree: &syn::UseTree, above: &[String]) -> Vec<Address> {
    let below = |ident: &syn::Ident| [above, &[ident.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => leaves(&path.tree, &below(&path.ident)),
        syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![below(ident)]
        }
        syn::UseTree::Glob(_) => vec![above.to_vec()],
        syn::UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, above)).collect(),
    }
}

impl Visit<'_> for Source {
    /// An inline module holds tests, which may use anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        if !function.attrs.iter().any(|attribute| attribute.path().is_ident("test")) {
            visit::visit_item_fn(self, function);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_export =
            !matches!(item.vis, syn::Visibility::Inherited) && !self.module.ends_with(&["prelude".into()]);
        for path in leaves(&item.tree, &[]) {
            match self.address(&path) {
                Some(address) if is_export => _ = self.exports.insert(path[path.len() - 1].clone(), address),
                address => self.uses.extend(address),
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let words: Address = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.uses.extend(self.address(&words).filter(|_| words.len() > 1));
        visit::visit_path(self, path);
    }
}

/// Reads a module's file, and those of the modules in it.
fn read(module: Address, sources: &mut BTreeMap<Address, Source>) {
    let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let paths = [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
    let text = paths.iter().find_map(|path| std::fs::read_to_string(path).ok()).unwrap();
    let file = syn::parse_file(&text).unwrap();
    let mut source = Source { module: module.clone(), ..Source::default() };
    for item in &file.items {
        if let syn::Item::Mod(child @ syn::ItemMod { content: None, .. }) = item
            && child.ident != "tests"
            && child.ident != "audit"
        {
            source.children.push(child.ident.to_string());
            read([&module[..], &[child.ident.to_string()]].concat(), sources);
        }
    }
    source.visit_file(&file);
    sources.insert(module, source);
}

/// The module whose file defines what an address names.
fn home(address: &[String], sources: &BTreeMap<Address, Source>) -> Address {
    let depth = (0..=address.len()).rev().find(|&depth| sources.contains_key(&address[..depth])).unwrap();
    match address.get(depth).and_then(|name| sources[&address[..depth]].exports.get(name)) {
        Some(target) if target[..] != address[..=depth] => home(target, sources),
        _ => address[..depth].to_vec(),
    }
}

/// The top modules in their order, and the files that each file imports from.
fn imports() -> (Vec<String>, BTreeMap<Address, BTreeSet<Address>>) {
    let mut sources = BTreeMap::new();
    read(Vec::new(), &mut sources);
    let imported = |source: &Source| {
        let homes = source.uses.iter().map(|address| home(address, &sources));
        homes.filter(|home| !home.is_empty() && *home != source.module).collect()
    };
    let imports: BTreeMap<_, BTreeSet<_>> =
        sources.iter().map(|(module, source)| (module.clone(), imported(source))).collect();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 1000, "the imports were not found");
    (sources[&Vec::new()].children.clone(), imports)
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let (order, imports) = imports();
    let rank = |module: &Address| order.iter().position(|top| Some(top) == module.first());
    for (module, homes) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        for home in homes {
            assert!(rank(home) <= rank(module), "{} imports {}", module.join("::"), home.join("::"));
        }
    }
}

#[test]
fn no_file_of_the_library_is_in_a_circle() {
    let (_, imports) = imports();
    let mut circling = Vec::new();
    for module in
        imports.keys().filter(|module| module.first().is_some_and(|top| !PROGRAM.contains(&top.as_str())))
    {
        let mut reached = BTreeSet::new();
        let mut next = Vec::from_iter(&imports[module]);
        while let Some(other) = next.pop() {
            if reached.insert(other) {
                next.extend(&imports[other]);
            }
        }
        circling.extend(reached.contains(module).then(|| module.join("::")));
    }
    assert_eq!(circling, [""; 0]);
}
