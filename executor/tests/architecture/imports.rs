//! Which module of a crate imports which, with re-exports followed to where a thing is defined. Tests are left out.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};
use syn::{Attribute, Item, UseTree, visit::Visit};

/// Names from the crate's root, or as they are written in a module.
type ModulePath = Vec<String>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: ModulePath,
    pub to: ModulePath,
}

impl fmt::Display for Import {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to = if self.to.is_empty() { "the crate's root".to_owned() } else { self.to.join("::") };
        write!(out, "{} imports {to}", self.from.join("::"))
    }
}

#[derive(Default)]
pub struct Crate(BTreeMap<ModulePath, Module>);

#[derive(Default)]
struct Module {
    is_folder: bool,
    /// What each `use` brings in, by the name that it has here.
    uses: BTreeMap<String, ModulePath>,
    /// A function may have the name of a module beside it.
    functions: BTreeSet<String>,
    /// Every path that is written in it.
    paths: Vec<ModulePath>,
}

impl Crate {
    pub fn read(src: &Path) -> Self {
        let mut source = Self::default();
        source.add(Vec::new(), &parse(&src.join("lib.rs")), src);
        source
    }

    pub fn top_modules(&self) -> impl Iterator<Item = &String> {
        self.0.keys().filter(|path| path.len() == 1).flatten()
    }

    pub fn is_folder(&self, module: &[String]) -> bool {
        self.0[module].is_folder
    }

    pub fn imports(&self) -> BTreeSet<Import> {
        let paths =
            self.0.iter().flat_map(|(from, module)| module.paths.iter().map(move |path| (from, path)));
        paths
            .filter_map(|(from, path)| Some(Import { from: from.clone(), to: self.resolve(from, path)? }))
            .collect()
    }

    fn add(&mut self, path: ModulePath, items: &[Item], folder: &Path) {
        let mut module = Module { is_folder: folder.is_dir(), ..Module::default() };
        for item in items {
            match item {
                Item::Mod(child) if is_test(&child.attrs) => {}
                Item::Mod(child) => {
                    let (name, folder) = (child.ident.to_string(), folder.join(child.ident.to_string()));
                    let usual =
                        if folder.is_dir() { folder.join("mod.rs") } else { folder.with_extension("rs") };
                    let mut files: Vec<PathBuf> =
                        named_files(&child.attrs).map(|file| usual.with_file_name(file)).collect();
                    files.extend(files.is_empty().then_some(usual));
                    let from_files = || files.iter().flat_map(|file| parse(file)).collect();
                    let items = child.content.clone().map_or_else(from_files, |(_, items)| items);
                    self.add([path.clone(), vec![name]].concat(), &items, &folder);
                }
                Item::Fn(function) if is_test(&function.attrs) => {}
                Item::Fn(function) => {
                    module.functions.insert(function.sig.ident.to_string());
                    module.visit_item_fn(function);
                }
                item => module.visit_item(item),
            }
        }
        self.0.insert(path, module);
    }

    /// The module that defines what a path names, unless that is in another crate or is local.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<ModulePath> {
        let mut at: ModulePath = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [at.clone(), vec![name.clone()]].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if index + 1 == path.len() && self.0[&at].functions.contains(name) => {}
                _ if self.0.contains_key(&child) => at = child,
                // `use image::{self}` names a crate, and not itself.
                _ => match self.0[&at].uses.get(name).filter(|target| target[0] != *name) {
                    Some(target) => return self.resolve(&at, &[target, &path[index + 1..]].concat()),
                    None => return (index > 0).then_some(at),
                },
            }
        }
        Some(at)
    }
}

impl Module {
    fn add_use(&mut self, mut path: ModulePath, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                return self.add_use([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.uses.extend(alias.or(path.last().cloned()).map(|alias| (alias, path.clone())));
        self.paths.push(path);
    }

    /// A macro's arguments are not parsed, so this takes each run of names that colons join.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path: ModulePath = Vec::new();
        for token in tokens {
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Punct(mark) if mark.as_char() == ':' => {}
                other => {
                    self.add_path(std::mem::take(&mut path));
                    if let TokenTree::Group(group) = other {
                        self.add_tokens(group.stream());
                    }
                }
            }
        }
        self.add_path(path);
    }

    /// A lone name is a local, or has a `use` of its own.
    fn add_path(&mut self, path: ModulePath) {
        self.paths.extend((path.len() > 1).then_some(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if !is_test(&item.attrs) {
            self.add_use(Vec::new(), &item.tree);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(call.tokens.clone());
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The files that `cfg_attr` names for a module, one for each system.
fn named_files(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let texts = lists.flat_map(|list| list.tokens.clone()).map(|token| token.to_string().replace('"', ""));
    texts.filter(|text| text.ends_with(".rs"))
}

fn is_test(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.into_iter().any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn parse(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display())).items
}
