//! Which of our files may import which.

use super::source_file::{first_segment, is_within};
use super::sources::{Sources, reachable};

/// The groups of `mod` lines in a `lib.rs`, from the top layer down.
fn parse_layers(lib: &str) -> Vec<Vec<&str>> {
    let mut layers = Vec::new();
    for group in lib.split("\n\n") {
        let lines = group.lines().map(|line| line.trim_start_matches("pub "));
        let names = Vec::from_iter(lines.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')));
        if !names.is_empty() {
            layers.push(names);
        }
    }
    layers
}

/// The core's layers lie beside the shell's lowest.
fn our_layers() -> Vec<Vec<&'static str>> {
    let mut layers = parse_layers(include_str!("../../../crates/shell/src/lib.rs"));
    let core = parse_layers(include_str!("../../../crates/core/src/lib.rs"));
    for (layer, beside) in layers.iter_mut().rev().zip(core.into_iter().rev()) {
        layer.extend(beside);
    }
    layers
}

/// `gfx` for `crate::gfx::font::Font`.
fn top_module(path: &str) -> Option<&str> {
    path.strip_prefix("crate::").or(path.strip_prefix("brickstone_core::")).map(first_segment)
}

fn imports_against_the_layers(sources: &Sources, layers: &[Vec<&str>]) -> Vec<String> {
    let depth = |name: &str| layers.iter().position(|layer| layer.contains(&name));

    let mut imports = Vec::new();
    for module in sources.0.keys() {
        let Some(importer) = top_module(module) else { continue };
        for path in sources.paths_in(module) {
            if let Some(imported) = top_module(&path)
                && imported != importer
                && depth(imported) <= depth(importer)
            {
                imports.push(format!("{module} imports {path}"));
            }
        }
    }
    imports
}

/// Each import that lies on a circle.
fn circular_imports(sources: &Sources) -> Vec<String> {
    let graph = sources.graph();
    let mut imports = Vec::new();
    for (module, used) in &graph {
        if !reachable(&graph, module).contains(module) {
            continue;
        }
        for other in used {
            if reachable(&graph, other).contains(module) {
                imports.push(format!("{module} imports {other}"));
            }
        }
    }
    imports
}

fn is_service_or_painter(module: &str) -> bool {
    is_within(module, "crate::services") || module.contains("::view::")
}

fn is_screen(sources: &Sources, module: &str) -> bool {
    sources.0[module].traits.iter().any(|name| name == "Screen")
}

/// A screen that is reached through other files counts too.
fn screens_known_to_services_and_painters(sources: &Sources) -> Vec<String> {
    let graph = sources.graph();
    let mut imports = Vec::new();
    for module in graph.keys().filter(|module| is_service_or_painter(module)) {
        for other in reachable(&graph, module) {
            if is_screen(sources, other) {
                imports.push(format!("{module} depends on {other}"));
            }
        }
    }
    imports
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Without this, a reader that found nothing would pass every test of our code.
#[test]
fn the_real_sources_are_read() {
    let sources = Sources::read();
    let imports: usize = sources.graph().values().map(|used| used.len()).sum();
    assert!(imports > 1000, "{imports}");
    assert!(sources.0.keys().filter(|module| is_screen(&sources, module)).count() > 10);
    assert!(sources.0.keys().filter(|module| is_service_or_painter(module)).count() > 10);
}

#[test]
fn modules_import_only_from_the_layers_below_them() {
    assert_none(imports_against_the_layers(&Sources::read(), &our_layers()));
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    assert_none(circular_imports(&Sources::read()));
}

#[test]
fn services_and_painters_know_no_screen() {
    assert_none(screens_known_to_services_and_painters(&Sources::read()));
}

#[test]
fn an_import_from_above_or_from_the_same_layer_is_caught() {
    let layers = parse_layers("mod app;\n\npub mod gfx;\nmod text;\n\nmod random;");
    let check = |source| imports_against_the_layers(&Sources::parse(&[("gfx::font", source)]), &layers);

    assert_none(check("use crate::{gfx::Rect, random::Random}; use super::Canvas;"));
    for source in [
        "use crate::app::App;",
        "pub use crate::text::Phrase;",
        "use crate::{random::{Random, Stream}, app};",
        "use super::super::app::App;",
        "use crate as root; fn f() { root::app::run(); }",
        "fn f() { vec![crate::app::App::new()]; }",
        "use crate::Driver;",
        "use brickstone_core::text::Phrase;",
    ] {
        assert_eq!(check(source).len(), 1, "{source}");
    }
}

#[test]
fn a_circle_is_caught_through_reexports_and_namespaces() {
    let sources = Sources::parse(&[
        ("game", "mod field; mod piece; mod score; pub use field::Field; pub use piece::Piece as Brick;"),
        ("game::field", "use super::Brick;"),
        ("game::piece", "use crate::game; fn f() { game::score::add(); }"),
        ("game::score", "use crate::game::Field;"),
        ("screen", "use crate::game::Field;"),
    ]);
    assert_eq!(
        circular_imports(&sources),
        [
            "crate::game::field imports crate::game::piece",
            "crate::game::piece imports crate::game::score",
            "crate::game::score imports crate::game::field",
        ]
    );
}

#[test]
fn a_parent_is_in_a_circle_only_if_it_uses_what_it_reexports() {
    let check =
        |parent| circular_imports(&Sources::parse(&[("game", parent), ("game::field", "use super::Cell;")]));

    assert_none(check("mod field; pub use field::Field; pub struct Cell;"));
    assert_eq!(check("mod field; pub use field::Field; pub struct Cell(Field);").len(), 2);
}

#[test]
fn a_painter_or_service_that_reaches_a_screen_is_caught() {
    let sources = Sources::parse(&[
        ("screens::play", "use super::view::well::Well; impl super::Screen for Play {}"),
        ("screens::menus", "use super::play::Play;"),
        ("screens::view::well", "use crate::gfx::Canvas;"),
        ("screens::view::panels", "use crate::screens::menus::Menu;"),
        ("services::sound", "use crate::screens::play::Play;"),
    ]);
    assert_eq!(
        screens_known_to_services_and_painters(&sources),
        [
            "crate::screens::view::panels depends on crate::screens::play",
            "crate::services::sound depends on crate::screens::play",
        ]
    );
}
