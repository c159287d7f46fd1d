//! Follows paths to the files that define them, and finds files that import each other.
//!
//! There is no type inference, so a method call such as `board.slide()` is no import.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::parse::{Crate, Meaning, Name};

/// For each file, the files that it imports, each with the names that it takes from there.
pub type Imports<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeSet<String>>>;

/// Where a path leads.
enum Target {
    Module(usize),
    Item { module: usize, name: String },
    OtherCrate,
}

impl Crate {
    pub fn imports(&self) -> Imports<'_> {
        let mut imports = Imports::new();
        for (index, from) in self.modules.iter().enumerate() {
            let mut resolver = Resolver { krate: self, following: Vec::new() };
            for target in from.mentions.iter().flat_map(|path| resolver.resolve(index, path)) {
                if let Target::Item { module, name } = target
                    && let to = &self.modules[module].file
                    && *to != from.file
                {
                    imports.entry(&from.file).or_default().entry(to).or_default().insert(name);
                }
            }
        }
        imports
    }

    /// Describes the shortest circle through each file that is in one.
    pub fn circles(&self) -> Vec<String> {
        let imports = self.imports();
        let mut circles = BTreeSet::new();
        for mut circle in imports.keys().filter_map(|file| shortest_circle(&imports, file)) {
            // Each file of a circle finds it, so start them all at the same file.
            let first = (0..circle.len()).min_by_key(|&index| circle[index]).unwrap();
            circle.rotate_left(first);
            circles.insert(circle);
        }
        let describe = |circle: &Vec<&str>| {
            let edges = circle.iter().zip(circle.iter().cycle().skip(1));
            edges.map(|(from, to)| describe_import(from, to, &imports[from][to]) + "\n").collect()
        };
        circles.iter().map(describe).collect()
    }
}

pub fn describe_import(from: &str, to: &str, names: &BTreeSet<String>) -> String {
    format!("{from} -> {to} ({})", Vec::from_iter(names.clone()).join(", "))
}

/// A breadth-first search from a file back to itself.
fn shortest_circle<'a>(imports: &Imports<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(route) = routes.pop_front() {
        for &next in imports.get(route[route.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                return Some(route);
            }
            if seen.insert(next) {
                routes.push_back([&route[..], &[next]].concat());
            }
        }
    }
    None
}

struct Resolver<'a> {
    krate: &'a Crate,
    /// The `use` items being followed. Globs can lead back to themselves.
    following: Vec<&'a Name>,
}

impl<'a> Resolver<'a> {
    /// There can be several targets: a module and a function may share a name, and `cfg` may choose
    /// between definitions.
    fn resolve(&mut self, from: usize, path: &[String]) -> Vec<Target> {
        let mut targets = vec![Target::Module(from)];
        for (position, segment) in path.iter().enumerate() {
            let mut next = Vec::new();
            for target in targets {
                match target {
                    Target::Module(module) => {
                        let found = self.look_up(module, segment, from);
                        next.extend(match (found.is_empty(), position) {
                            (false, _) => found,
                            (true, 0) => vec![Target::OtherCrate],
                            // It compiles, so a macro in that module must define it.
                            (true, _) => vec![Target::Item { module, name: segment.clone() }],
                        });
                    }
                    // Only a type has members: in `image::open`, `image` is not a function.
                    Target::Item { name, .. } if name.starts_with(char::is_lowercase) => {}
                    other => next.push(other),
                }
            }
            targets = next;
        }
        targets
    }

    /// What `name` means in `module`, to code in the module `user`.
    fn look_up(&mut self, module: usize, name: &str, user: usize) -> Vec<Target> {
        let modules = &self.krate.modules;
        match name {
            "crate" => return vec![Target::Module(0)],
            "self" => return vec![Target::Module(module)],
            "super" => return Vec::from_iter(modules[module].parent.map(Target::Module)),
            _ => {}
        }
        let mut ancestors = std::iter::successors(Some(user), |&it| modules[it].parent);
        let sees_private = ancestors.any(|ancestor| ancestor == module);
        let visible = modules[module].names.iter().filter(|it| sees_private || !it.private);

        let mut found = Vec::new();
        for entry in visible.clone().filter(|entry| entry.name == name) {
            self.follow(module, entry, &mut |_, target| found.push(target));
        }
        // A name that is written out hides the same name in a glob.
        if found.is_empty() {
            for glob in visible.filter(|entry| entry.name == "*") {
                self.follow(module, glob, &mut |resolver, target| {
                    if let Target::Module(source) = target {
                        found.extend(resolver.look_up(source, name, module));
                    }
                });
            }
        }
        found
    }

    /// Calls `each` with everything that an entry of `module` stands for.
    fn follow(&mut self, module: usize, entry: &'a Name, each: &mut dyn FnMut(&mut Self, Target)) {
        if self.following.iter().any(|other| std::ptr::eq(*other, entry)) {
            return;
        }
        self.following.push(entry);
        let targets = match &entry.meaning {
            Meaning::Item => vec![Target::Item { module, name: entry.name.clone() }],
            Meaning::Module(child) => vec![Target::Module(*child)],
            Meaning::Use(path) => self.resolve(module, path),
        };
        targets.into_iter().for_each(|target| each(self, target));
        self.following.pop();
    }
}
