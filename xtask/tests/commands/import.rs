//! `import`, as a command. What it writes is tested in `imported`.

use crate::sandbox::Sandbox;

#[test]
fn import_writes_a_module_tree_from_either_source() {
    let sandbox = Sandbox::with_references();
    sandbox.run("import --facts facts.jsonl --out packed").exits(0);
    sandbox.run("import --schema schema --out versioned").exits(0);
    assert!(
        sandbox.read("packed/mod.rs").contains("mod ")
            && sandbox.read("versioned/mod.rs").contains("mod ")
    );
    sandbox.run("import --facts misspelt.jsonl --out other").exits(2).says("misspelt.jsonl");
    sandbox.run("import --facts facts.jsonl --schema schema --out other").exits(2);
    assert!(!sandbox.path("other").exists());
}
