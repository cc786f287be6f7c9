//! Lists every WildStar message as a variant, for the benchmark that dispatches among them all.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "wildstar")]
    wildstar::write_variants().expect("the WildStar declarations can be read");
}

#[cfg(feature = "wildstar")]
mod wildstar {
    use std::{env, error::Error, fs, path::Path};

    use syn::{Attribute, Item, Meta};

    const DECLARATIONS: &str = "../messages/src/wildstar";

    pub fn write_variants() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed={DECLARATIONS}");
        let mut variants = Vec::new();
        collect(Path::new(DECLARATIONS), &mut variants)?;
        variants.sort();
        let text = format!("handled! {{ Everything<'a> {{ {} }} }}", variants.join(",\n"));
        Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("everything.rs"), text)?)
    }

    fn collect(folder: &Path, variants: &mut Vec<String>) -> Result<(), Box<dyn Error>> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                collect(&path, variants)?;
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let file = syn::parse_file(&fs::read_to_string(path)?)?;
                variants.extend(file.items.iter().filter_map(variant));
            }
        }
        Ok(())
    }

    fn variant(item: &Item) -> Option<String> {
        let (attributes, name, generics) = match item {
            Item::Struct(item) => (&item.attrs, &item.ident, &item.generics),
            Item::Enum(item) => (&item.attrs, &item.ident, &item.generics),
            _ => return None,
        };
        let lifetime = if generics.params.is_empty() { "" } else { "<'a>" };
        attributes.iter().any(has_opcode).then(|| format!("{name}{lifetime}"))
    }

    fn has_opcode(attribute: &Attribute) -> bool {
        matches!(&attribute.meta, Meta::List(list) if list.tokens.to_string().contains("opcode ="))
    }
}
