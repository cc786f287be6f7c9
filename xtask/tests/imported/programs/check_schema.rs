//! Holds the declarations against the schema in the folder that its argument names, and then the
//! generated code against the interpreter running the schema's own layouts.

pub mod protocol;

use wire_conformance::{Schema, json::Form};
use wire_core::{Arena, Blowfish, Cipher, layout::Store, sample::Sampler};

fn main() {
    let folder = std::env::args().nth(1).unwrap();
    let report = wire_conformance::check(&protocol::REGISTRY, &folder, None).unwrap();
    let (store, key) = (Store::new(), Blowfish::new(b"0123456789abcdef").unwrap());
    let (cipher, form) = (Some(&key as &dyn Cipher), Form::VERSIONED);
    for (name, revision, layout) in Schema::load(&folder, &store).unwrap().layouts() {
        let mut types = protocol::REGISTRY.named(name);
        let entry = types.find(|it| it.revision_at(revision.versions.from).is_some()).unwrap();
        for sample in Sampler::new(layout).unwrap().with_cipher(cipher).covering(1).unwrap() {
            let mut again = Vec::new();
            let value = entry.decode(&sample.bytes, &Arena::new(), cipher, |message| {
                message.append_with(&mut again, cipher).unwrap();
                message.to_value()
            });
            let ours = form.to_json(entry.layout, &value.unwrap()).unwrap();
            assert_eq!(ours, form.to_json(layout, &sample.value).unwrap(), "{name}");
            assert_eq!(again, sample.bytes, "{name}");
        }
    }
    protocol::framing::Link::server(protocol::v1_0_0_0::VERSION).unwrap();
    print!("{} {}", report.agree, report.undeclared.len());
}
