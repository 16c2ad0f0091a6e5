//! Imports point one way, and only the host touches the system.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// Each file's top module and its code, without its tests.
fn modules() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(&root).into_iter().filter(|path| !path.parent().unwrap().ends_with("tests"));
    files
        .map(|path| {
            let top = Path::new(path.strip_prefix(&root).unwrap().iter().next().unwrap()).with_extension("");
            let text = fs::read_to_string(&path).unwrap();
            (top.to_str().unwrap().to_owned(), path, text.split("mod tests {").next().unwrap().to_owned())
        })
        .collect()
}

#[test]
fn modules_import_only_from_the_layers_below_them() {
    let layers: Vec<Vec<&str>> = include_str!("../../src/lib.rs")
        .split("\n\n")
        .map(|group| group.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect())
        .collect();
    let layer = |name: &str| layers.iter().position(|layer| layer.contains(&name));
    let mut imports = 0;
    for (module, path, code) in modules() {
        for mention in code.split("crate::").skip(1) {
            let list = mention.strip_prefix('{').map(|rest| rest.split('}').next().unwrap());
            for item in list.map_or(vec![mention], |list| list.split(',').collect()) {
                let name = item.trim().split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(name == module || layer(name) > layer(&module), "{path:?} imports {name}");
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}

#[test]
fn only_the_host_and_the_command_line_touch_the_system() {
    for (module, path, code) in modules() {
        if !["host", "cli", "dev", "main"].contains(&module.as_str()) {
            for word in
                ["std::fs", "std::env", "std::thread", "std::process", "Instant::", "SystemTime", "minifb::"]
            {
                assert!(!code.contains(word), "{path:?} uses {word}");
            }
        }
        if module == "blocks" {
            assert!(!code.contains("f32") && !code.contains("f64"), "{path:?} uses floating point");
        }
    }
}
