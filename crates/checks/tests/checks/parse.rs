//! Reads a crate into modules: the names that each one declares, and the paths that it mentions.
//! Items under `#[cfg(test)]` are left out.

use std::collections::{BTreeMap, BTreeSet};

use syn::buffer::{Cursor, TokenBuffer};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, UseTree, Visibility};

/// The segments of a path such as `super::board::Board`.
pub type Path = Vec<String>;

/// Gives the text of a file, by its path from the crate's `src`.
type ReadFile<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
pub struct Crate {
    /// The root comes first. A module is known by its index here.
    pub modules: Vec<Module>,
    /// The text of each file.
    pub files: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Module {
    /// An inline module has the same file as its parent.
    pub file: String,
    pub parent: Option<usize>,
    pub names: Vec<Name>,
    /// The paths in its code and in its private `use` items.
    pub mentions: BTreeSet<Path>,
    /// Each type, with the traits that it derives.
    pub derives: Vec<(String, Vec<String>)>,
}

/// A name in a module's scope. A glob import has the name `*`.
pub struct Name {
    pub name: String,
    pub private: bool,
    pub meaning: Meaning,
}

pub enum Meaning {
    Item,
    Module(usize),
    Use(Path),
}

impl Crate {
    pub fn parse(root: &str, read: ReadFile) -> Self {
        let mut krate = Self::default();
        let items = krate.read_items(root, read);
        krate.add_module(root, &folder_of(root), None, &items, read);
        krate
    }

    fn read_items(&mut self, file: &str, read: ReadFile) -> Vec<Item> {
        let text = read(file).unwrap_or_else(|| panic!("cannot read {file}"));
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.files.insert(file.to_owned(), text);
        syntax.items
    }

    /// `folder` is where the files of the module's children are.
    fn add_module(
        &mut self,
        file: &str,
        folder: &str,
        parent: Option<usize>,
        items: &[Item],
        read: ReadFile,
    ) -> usize {
        let index = self.modules.len();
        self.modules.push(Module { file: file.to_owned(), parent, ..Module::default() });
        for item in items {
            let (attributes, declared) = header(item);
            if attributes.iter().any(is_test_only) {
                continue;
            }
            let meaning = if let Item::Mod(child) = item {
                let folder = format!("{folder}{}", child.ident);
                let (file, items) = match &child.content {
                    Some((_, items)) => (file.to_owned(), items.clone()),
                    None => {
                        let flat = format!("{folder}.rs");
                        let file =
                            if read(&flat).is_some() { flat } else { format!("{folder}/mod.rs") };
                        (file.clone(), self.read_items(&file, read))
                    }
                };
                Meaning::Module(self.add_module(&file, &(folder + "/"), Some(index), &items, read))
            } else {
                Collector { module: &mut self.modules[index], locals: Vec::new() }.visit_item(item);
                Meaning::Item
            };
            if let Some((ident, visibility)) = declared {
                let (name, private) = (ident.to_string(), is_private(visibility));
                self.modules[index].names.push(Name { name, private, meaning });
            }
        }
        index
    }
}

fn folder_of(file: &str) -> String {
    file.rsplit_once('/').map_or(String::new(), |(folder, _)| format!("{folder}/"))
}

/// An item's attributes, and the name that it declares.
fn header(item: &Item) -> (&[Attribute], Option<(&Ident, &Visibility)>) {
    match item {
        Item::Const(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Enum(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Fn(it) => (&it.attrs, Some((&it.sig.ident, &it.vis))),
        Item::Mod(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Static(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Struct(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Trait(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Type(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Union(it) => (&it.attrs, Some((&it.ident, &it.vis))),
        Item::Macro(it) => (&it.attrs, it.ident.as_ref().map(|id| (id, &Visibility::Inherited))),
        Item::Impl(it) => (&it.attrs, None),
        Item::Use(it) => (&it.attrs, None),
        _ => (&[], None),
    }
}

fn is_private(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Inherited)
}

fn is_test_only(attribute: &Attribute) -> bool {
    let Ok(list) = attribute.meta.require_list() else { return false };
    let condition = list.tokens.to_string().replace(' ', "");
    list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
}

/// The paths among the arguments of a macro or an attribute, which `syn` leaves as tokens.
fn paths_in(mut cursor: Cursor) -> Vec<Path> {
    let mut paths: Vec<Path> = Vec::new();
    // The punctuation since the last word tells `a::b` from `a.b` and `a, b`.
    let mut punctuation = String::new();
    while let Some((token, next)) = cursor.token_tree() {
        if let Some((mark, _)) = cursor.punct() {
            punctuation.push(mark.as_char());
        } else {
            let is_member = punctuation.ends_with('.') && !punctuation.ends_with("..");
            if let Some((inside, ..)) = cursor.any_group() {
                paths.extend(paths_in(inside));
            } else if cursor.ident().is_some() && !is_member {
                match paths.last_mut() {
                    Some(path) if punctuation == "::" => path.push(token.to_string()),
                    _ => paths.push(vec![token.to_string()]),
                }
            }
            punctuation.clear();
        }
        cursor = next;
    }
    paths
}

/// Notes what one item imports and mentions. A `use` in a function counts for the whole module.
struct Collector<'a> {
    module: &'a mut Module,
    /// The variables so far, which hide items of the same name.
    locals: Vec<String>,
}

impl Collector<'_> {
    fn mention(&mut self, path: Path) {
        if !matches!(&path[..], [name] if self.locals.contains(name)) {
            self.module.mentions.insert(path);
        }
    }

    fn add_use(&mut self, mut path: Path, tree: &UseTree, private: bool) {
        let (last, rename) = match tree {
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.add_use(path, &it.tree, private);
            }
            UseTree::Group(it) => {
                return it.items.iter().for_each(|tree| self.add_use(path.clone(), tree, private));
            }
            UseTree::Name(it) => (Some(&it.ident), None),
            UseTree::Rename(it) => (Some(&it.ident), Some(it.rename.to_string())),
            UseTree::Glob(_) => (None, Some("*".to_owned())),
        };
        path.extend(last.filter(|&ident| ident != "self").map(Ident::to_string));
        if private {
            self.module.mentions.insert(path.clone());
        }
        let name = rename.unwrap_or_else(|| path[path.len() - 1].clone());
        self.module.names.push(Name { name, private, meaning: Meaning::Use(path) });
    }
}

impl Visit<'_> for Collector<'_> {
    fn visit_item(&mut self, item: &Item) {
        if let (attributes, Some((ident, _))) = header(item) {
            let lists = attributes.iter().filter_map(|it| it.meta.require_list().ok());
            let traits = (lists.filter(|list| list.path.is_ident("derive")))
                .flat_map(|list| paths_in(TokenBuffer::new2(list.tokens.clone()).begin()))
                .filter_map(|mut path| path.pop());
            self.module.derives.push((ident.to_string(), traits.collect()));
        }
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree, is_private(&item.vis));
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !method.attrs.iter().any(is_test_only) {
            self.locals.clear();
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_local(&mut self, local: &syn::Local) {
        // The value comes first: in `let size = size()`, the call is not to the variable.
        local.init.iter().for_each(|value| self.visit_local_init(value));
        self.visit_pat(&local.pat);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_uppercase) {
            self.mention(vec![name]);
        } else {
            self.locals.push(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        for path in paths_in(TokenBuffer::new2(call.tokens.clone()).begin()) {
            self.mention(path);
        }
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        // Lists such as `#[require(Position)]` name items. Conditions and lints do not.
        let Ok(list) = attribute.meta.require_list() else { return };
        if !["cfg", "allow", "expect"].iter().any(|name| list.path.is_ident(name)) {
            for path in paths_in(TokenBuffer::new2(list.tokens.clone()).begin()) {
                self.mention(path);
            }
        }
    }
}
