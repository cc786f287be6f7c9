//! What a module tree does to the folder that it is given, and with the names that it is given.

use std::fs;
use std::path::Path;

use wire_core::layout::{Accepts, Encoding, Field, Layout, NamedValue, Number, Shape};
use wire_core::{Address, Direction};
use wire_xtask::import::{Error, Imported, Module, ModuleTree};

use crate::harness::{Project, files};

const BYTE: Number<'static> = Number::new(Encoding::Unsigned, 8);
const POINT: Layout<'static> = Layout::new("Point", &[Field::new("x", 0, Shape::Number(BYTE))]);

/// Declares a message that holds a `Point`.
fn add(out: &Path, module: &str, name: &str, opcode: u16) -> Result<Imported, Error> {
    let fields = [Field::new("at", 0, Shape::Struct(&POINT))];
    let address = Address::Opcode { opcode, direction: Direction::ToClient };
    let mut tree = ModuleTree::open(out)?;
    tree.declare_message(&Module::new(module, "Doc."), &Layout::new(name, &fields), name, address)?;
    tree.write()
}

fn read(out: &Path, file: &str) -> String {
    fs::read_to_string(out.join(file)).unwrap()
}

#[test]
fn any_name_compiles_and_is_kept() {
    let names = [
        "type",
        "self",
        "Self",
        "Option",
        "Wire",
        "Derived",
        "u8",
        "remaining",
        "9lives",
        "",
        "é",
        "a b",
        "aB",
        "../../escaped",
        "x\"] fn f() {} /*",
        "line\nbreak\r\u{202e}",
        "registry",
        "mod",
    ];
    let project = Project::new("imported-names", "", include_str!("programs/print_names.rs"));
    let mut tree = ModuleTree::open(&project.out()).unwrap();
    for (opcode, name) in (0..).zip(names) {
        let values = [NamedValue { name, value: 0 }];
        let shape = Shape::Number(Number { values: &values, accepts: Accepts::Any, ..BYTE });
        let field = Field { rename: Some(name), doc: name, ..Field::new(name, 0, shape) };
        let fields = [field, Field::new("other", 0, Shape::Number(BYTE))];
        let layout = Layout::new(name, &fields).doc(name);
        let address = Address::Opcode { opcode, direction: Direction::ToClient };
        tree.declare_message(&Module::new(name, name), &layout, name, address).unwrap();
    }
    let written = tree.write().unwrap().files;
    assert!(written.iter().all(|file| file.parent() == Some(&project.out())), "{written:?}");

    let expected: String = names.iter().map(|name| format!("{:?}\n", [name; 3])).collect();
    assert_eq!(project.run(&[]), expected);
}

#[test]
fn what_people_wrote_stays_when_a_file_is_added_to() {
    let out = tempfile::tempdir().unwrap();
    add(out.path(), "moves", "Walk", 1).unwrap();
    let edited = format!("\u{feff}{}// Mine, with no newline", read(out.path(), "moves.rs"));
    let edited = edited.replace('\n', "\r\n");
    fs::write(out.path().join("moves.rs"), &edited).unwrap();

    add(out.path(), "moves", "Run", 2).unwrap();
    let text = read(out.path(), "moves.rs");
    let added = text.strip_prefix(&edited).unwrap();
    assert!(added.starts_with("\r\n") && added.contains("pub struct Run {\r\n"), "{added:?}");
    assert!(!added.contains("struct Point"));
}

#[test]
fn a_type_that_was_edited_is_not_taken_for_the_one_that_is_needed() {
    let out = tempfile::tempdir().unwrap();
    add(out.path(), "moves", "Walk", 1).unwrap();
    let edited = read(out.path(), "moves.rs").replace("#[wire(u8)]", "#[wire(u7)]");
    fs::write(out.path().join("moves.rs"), edited).unwrap();

    add(out.path(), "jumps", "Walk", 2).unwrap();
    let text = read(out.path(), "jumps.rs");
    assert!(text.contains("message = Walk") && text.contains("pub struct Walk2"), "{text}");
    assert!(text.contains("pub at: Point2"), "{text}");
}

#[test]
fn a_file_that_is_not_part_of_the_tree_is_left_alone() {
    let out = tempfile::tempdir().unwrap();
    for stray in ["moves.rs", "registry.rs"] {
        fs::write(out.path().join(stray), "mine").unwrap();
    }
    add(out.path(), "moves", "Walk", 1).unwrap();
    assert_eq!([read(out.path(), "moves.rs"), read(out.path(), "registry.rs")], ["mine"; 2]);
    assert!(read(out.path(), "moves_2.rs").contains("pub struct Walk"));
}

#[test]
fn a_file_that_does_not_parse_stops_the_import_and_is_named() {
    let out = tempfile::tempdir().unwrap();
    add(out.path(), "moves", "Walk", 1).unwrap();
    fs::write(out.path().join("moves.rs"), "\n\npub struct 5;").unwrap();
    let before = files(out.path());
    let error = add(out.path(), "jumps", "Jump", 2).unwrap_err().to_string();
    assert!(error.contains("moves.rs:3: "), "{error}");
    assert_eq!(files(out.path()), before);
}

#[test]
fn a_write_that_fails_part_way_leaves_the_folder_as_it_was() {
    let out = tempfile::tempdir().unwrap();
    add(out.path(), "moves", "Walk", 1).unwrap();
    let mut tree = ModuleTree::open(out.path()).unwrap();
    let address = Address::Opcode { opcode: 2, direction: Direction::ToClient };
    tree.declare_message(&Module::new("jumps", ""), &POINT, "Jump", address).unwrap();

    // The registry is replaced first, and then this is in the way.
    fs::create_dir(out.path().join("jumps.rs")).unwrap();
    let before = files(out.path());
    assert!(matches!(tree.write(), Err(Error::Io { .. })));
    assert_eq!(files(out.path()), before);
}

#[test]
#[cfg(unix)]
fn nothing_is_written_through_a_link() {
    let [out, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(elsewhere.path(), out.path().join("moves")).unwrap();
    let mut tree = ModuleTree::open(out.path()).unwrap();
    tree.declare(&Module::new("moves", "").child("points", ""), &POINT).unwrap();
    assert!(matches!(tree.write(), Err(Error::Link(_))));
    assert!(files(elsewhere.path()).is_empty() && !out.path().join("mod.rs").exists());
}
