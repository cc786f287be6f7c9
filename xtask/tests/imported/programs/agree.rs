//! Holds imported declarations against a schema or ProtoDef, and then the generated code against the interpreter
//! running the reference's own layouts.

use wire_conformance::{Schema, check, check_protodef};
use wire_conformance::{json::JsonForm, json::JsonLayout, protodef::ProtoDef, schema::RevisionLayout};
use wire_core::{Arena, Blowfish, Cipher, framing::Registry, layout::Store, sample::Sampler};

/// Gives how many revisions agree, and how many are not declared.
pub fn with_reference(registry: &'static Registry, folder: &str) -> String {
    let (store, key) = (Store::new(), Blowfish::new(b"0123456789abcdef").unwrap());
    let (cipher, form) = (Some(&key as &dyn Cipher), JsonForm::Versioned);
    let (report, schema) = if ProtoDef::is_in(folder.as_ref()) {
        (check_protodef(registry, folder, None), ProtoDef::load(folder, &store).unwrap().schema)
    } else {
        (check(registry, folder, None), Schema::load(folder, &store).unwrap())
    };
    let report = report.unwrap();
    // A random layout can have no valid payload, as when a list runs beside a shorter one.
    let mut unsampled = Vec::new();
    for RevisionLayout { message, revision, layout } in schema.layouts() {
        let samples = Sampler::new(layout).and_then(|it| it.with_cipher(cipher).covering(1));
        let samples = samples.unwrap_or_else(|error| {
            unsampled.push(format!("{message}: {error}"));
            Vec::new()
        });
        let mut types = registry.named(message);
        let Some(entry) = types.find(|it| it.revision_at(revision.versions.from).is_some()) else {
            continue;
        };
        for sample in samples {
            let mut again = Vec::new();
            let value = entry.decode(&sample.bytes, &Arena::new(), cipher, |decoded| {
                decoded.append_with(&mut again, cipher).map(|_| decoded.to_value())
            });
            let value = value.flatten().unwrap_or_else(|error| panic!("{message}: {error}"));
            let json = |layout, value| JsonLayout::new(layout, form).to_json(value).unwrap();
            assert_eq!(json(entry.layout, &value), json(layout, &sample.value), "{message}");
            assert_eq!(again, sample.bytes, "{message}");
        }
    }
    assert!(unsampled.len() <= schema.messages.len() / 14, "{unsampled:#?}");
    format!("{} {}", report.agree, report.undeclared.len())
}
