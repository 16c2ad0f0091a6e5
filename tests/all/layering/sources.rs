//! The files of a crate, and which file each of their paths leads to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::source_file::{SourceFile, first_segment, parent};

/// No alias or re-export in real code goes through more.
const MAX_HOPS: usize = 16;

/// Each file by its module's path, such as `crate::gfx::font`.
pub struct Sources(pub BTreeMap<String, SourceFile>);

/// For each module, the modules that define what it uses.
pub type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

impl Sources {
    /// Our two crates as if they were one, without the folders that are called `tests`.
    pub fn read() -> Sources {
        let mut sources = Sources(BTreeMap::new());
        for folder in ["crates/core/src", "crates/shell/src"] {
            sources.read_folder("crate", &Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        }
        sources
    }

    /// From each module's path below `crate`, and its source.
    pub fn parse(files: &[(&str, &str)]) -> Sources {
        let mut sources = Sources(BTreeMap::new());
        for (module, source) in files {
            sources.add(format!("crate::{module}"), source);
        }
        sources
    }

    fn read_folder(&mut self, module: &str, folder: &Path) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let child =
                if matches!(name, "mod" | "lib") { module.to_owned() } else { format!("{module}::{name}") };
            if path.is_dir() && name != "tests" {
                self.read_folder(&child, &path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.add(child, &fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, module: String, source: &str) {
        let file = SourceFile::parse(&module, source);
        self.0.insert(module, file);
    }

    /// All that a module imports, re-exports or names, with its own aliases expanded.
    pub fn paths_in(&self, module: &str) -> BTreeSet<String> {
        let file = &self.0[module];
        let imported = file.imports.iter().map(|import| &import.path);
        imported.chain(&file.paths).map(|path| self.expand(module, path)).collect()
    }

    /// To re-export an item is not to use it, and whoever uses it depends on the file that defines it.
    pub fn graph(&self) -> Graph<'_> {
        let mut graph = Graph::new();
        for (module, file) in &self.0 {
            let imported = file.imports.iter().filter(|import| !import.is_reexport || import.name == "*");
            let mut used = BTreeSet::new();
            for path in imported.map(|import| &import.path).chain(&file.paths) {
                if let Some(other) = self.defining_module(self.expand(module, path))
                    && other != module
                {
                    used.insert(other);
                }
            }
            graph.insert(module, used);
        }
        graph
    }

    /// Makes a path absolute, if it begins with a child of the module or with a name that it imports.
    fn expand(&self, module: &str, path: &str) -> String {
        let mut path = path.to_owned();
        for _ in 0..MAX_HOPS {
            let first = first_segment(&path);
            let rest = &path[first.len()..];
            if !rest.is_empty() && self.0.contains_key(&format!("{module}::{first}")) {
                return format!("{module}::{path}");
            }
            match self.0[module].imports.iter().find(|import| import.name == first) {
                Some(import) if first_segment(&import.path) != first => {
                    path = format!("{}{rest}", import.path)
                }
                _ => break,
            }
        }
        path
    }

    /// None for an item of another crate, and for a module that serves only as a namespace.
    fn defining_module(&self, mut path: String) -> Option<&str> {
        for _ in 0..MAX_HOPS {
            let module = self.enclosing_module(&path)?;
            let item = path[module.len()..].strip_prefix("::")?;
            let expanded = self.expand(module, item);
            if expanded == item {
                return Some(module);
            }
            path = expanded;
        }
        panic!("{path} is re-exported in a circle");
    }

    fn enclosing_module(&self, mut path: &str) -> Option<&str> {
        while !path.is_empty() {
            if let Some((module, _)) = self.0.get_key_value(path) {
                return Some(module);
            }
            path = parent(path);
        }
        None
    }
}

/// The modules that `start` depends on, directly or through others. It is among them only in a circle.
pub fn reachable<'a>(graph: &Graph<'a>, start: &str) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    let mut unvisited: Vec<&str> = graph[start].iter().copied().collect();
    while let Some(module) = unvisited.pop() {
        if found.insert(module) {
            unvisited.extend(&graph[module]);
        }
    }
    found
}
