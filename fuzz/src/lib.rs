//! What the fuzz targets share.

#[path = "../../messages/tests/codecs/receive.rs"]
pub mod receive;
pub mod versioned;

use std::{env, fs, path::Path, path::PathBuf};

use wire_conformance::json::{JsonForm, JsonLayout};
use wire_core::interpreter::Interpreter;
use wire_core::sample::{Sample, Sampler};
use wire_core::{Blowfish, Layout};

/// How many covering samples come first with only the least or the greatest values. They make poor
/// seeds: the one has nothing to mutate, and the other is long.
const EXTREME_SAMPLES: usize = 2;

/// A file or folder of the demo protocol's references.
pub fn demo_reference(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../messages/src/demo/reference").join(path)
}

/// Writes a target's first inputs into the folder that `WIRE_FUZZ_SEEDS` names, if it is set.
pub fn seed<I: IntoIterator<Item = Vec<u8>>>(inputs: impl FnOnce() -> I) {
    let Some(folder) = env::var_os("WIRE_FUZZ_SEEDS") else { return };
    for (index, input) in inputs().into_iter().enumerate() {
        fs::write(Path::new(&folder).join(format!("seed-{index}")), input).unwrap();
    }
}

/// The cipher of enciphered fields.
pub fn cipher() -> &'static Blowfish {
    static CIPHER: std::sync::OnceLock<Blowfish> = std::sync::OnceLock::new();
    CIPHER.get_or_init(|| Blowfish::new(receive::KEY).unwrap())
}

/// Valid payloads of a declared layout, short enough to start from.
pub fn payloads(layout: &Layout<'_>) -> impl Iterator<Item = Vec<u8>> + use<> {
    let samples = Sampler::new(layout).unwrap().with_cipher(Some(cipher())).covering(0).unwrap();
    samples
        .into_iter()
        .skip(EXTREME_SAMPLES)
        .map(|sample| sample.bytes)
        .filter(|bytes| bytes.len() < 2000)
}

/// Does with a layout from a file all that the tools do: prints it, reads some bytes by it, and takes
/// a sample of it through JSON.
pub fn exercise(layout: &Layout<'_>, form: JsonForm, bytes: &[u8]) {
    let _ = layout.to_string();
    let interpreter = Interpreter::new(layout).with_cipher(Some(cipher()));
    let _ = interpreter.trace(bytes);

    let Ok(sampler) = Sampler::new(layout) else { return };
    let sample = sampler.with_cipher(Some(cipher())).sample(bytes.len() as u64);
    let Ok(Sample { value, bytes }) = sample else { return };
    assert_eq!(interpreter.decode(&bytes).as_ref(), Ok(&value));
    let keys = JsonLayout::new(layout, form);
    assert_eq!(interpreter.encode(&keys.read(keys.to_json(&value).unwrap()).unwrap()), Ok(bytes));
}
