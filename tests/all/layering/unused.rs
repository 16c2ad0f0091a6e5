//! The compiler does not warn of what a crate exports and nobody uses, so this looks for it by name.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::tokens::{Token, tokenize};

#[derive(Default)]
struct Names {
    /// Of public functions and constants.
    defined: BTreeSet<String>,
    used: BTreeSet<String>,
}

impl Names {
    fn read_folder(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.read(&tokenize(&fs::read_to_string(&path).unwrap()));
            }
        }
    }

    fn read(&mut self, tokens: &[Token]) {
        let mut words_before = ["", ""];
        let mut is_in_import = false;
        for token in tokens {
            match token {
                // To import or re-export an item is not to use it.
                Token::Word(word) if word == "use" => is_in_import = true,
                Token::Symbol(';' | '<') => is_in_import = false,
                _ if is_in_import => {}
                Token::Group(inside) => self.read(inside),
                Token::Word(word) => {
                    if word != "fn" && matches!(words_before, ["pub" | "const", "fn"] | ["pub", "const"]) {
                        self.defined.insert(word.clone());
                    } else {
                        self.used.insert(word.clone());
                    }
                    words_before = [words_before[1], word];
                }
                _ => {}
            }
        }
    }

    fn unused(&self) -> Vec<&String> {
        self.defined.difference(&self.used).collect()
    }
}

#[test]
fn the_core_exports_no_function_or_constant_that_is_never_named() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates");
    let (mut core, mut shell) = (Names::default(), Names::default());
    core.read_folder(&crates.join("core"));
    shell.read_folder(&crates.join("shell"));
    core.used.extend(shell.used);

    assert!(core.defined.len() > 500);
    assert_eq!(core.unused(), [""; 0]);
}

#[test]
fn an_unused_function_or_constant_is_caught() {
    let mut names = Names::default();
    names.read(&tokenize(
        "pub use c::{B}; pub const A: u8 = 1; pub const B: u8 = A; impl C { pub const fn d() {} pub fn e() { d() } }",
    ));
    assert_eq!(names.unused(), ["B", "e"]);
}
