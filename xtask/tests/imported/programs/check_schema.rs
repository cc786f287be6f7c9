//! Holds the declarations against the schema in the folder that its argument names, and then the
//! generated code against the interpreter running the schema's own layouts.

pub mod protocol;

use wire_conformance::{Schema, json::Form, schema::SchemaLayout};
use wire_core::{Arena, Blowfish, Cipher, layout::Store, sample::Sampler};

fn main() {
    let folder = std::env::args().nth(1).unwrap();
    let report = wire_conformance::check(&protocol::REGISTRY, &folder, None).unwrap();
    let (store, key) = (Store::new(), Blowfish::new(b"0123456789abcdef").unwrap());
    let (cipher, form) = (Some(&key as &dyn Cipher), Form::VERSIONED);
    let schema = Schema::load(&folder, &store).unwrap();
    for SchemaLayout { message, revision, layout } in schema.layouts() {
        let mut types = protocol::REGISTRY.named(message);
        let entry = types.find(|it| it.revision_at(revision.versions.from).is_some()).unwrap();
        for sample in Sampler::new(layout).unwrap().with_cipher(cipher).covering(1).unwrap() {
            let mut again = Vec::new();
            let value = entry.decode(&sample.bytes, &Arena::new(), cipher, |decoded| {
                decoded.append_with(&mut again, cipher).unwrap();
                decoded.to_value()
            });
            let ours = form.to_json(entry.layout, &value.unwrap()).unwrap();
            assert_eq!(ours, form.to_json(layout, &sample.value).unwrap(), "{message}");
            assert_eq!(again, sample.bytes, "{message}");
        }
    }
    protocol::framing::Link::server(protocol::v1_0_0_0::VERSION).unwrap();
    print!("{} {}", report.agree, report.undeclared.len());
}
