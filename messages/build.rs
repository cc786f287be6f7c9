//! Says which of Minecraft's types to compile, as `cfg(since = "1.8")` and `cfg(before = "1.13")`.
//!
//! The first holds if a release from that one on is wanted, and the second if an earlier one is.

fn main() {
    let features = std::env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let is_wanted = |feature: &&str| features.split(',').any(|wanted| wanted == *feature);
    // The manifest lists the releases from the oldest.
    let keys =
        include_str!("Cargo.toml").lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    let releases = Vec::from_iter(keys.filter(|key| release(key).is_some()));

    for (index, name) in releases.iter().filter_map(|feature| release(feature)).enumerate() {
        let (earlier, rest) = releases.split_at(index);
        for (key, features) in [("before", earlier), ("since", rest)] {
            println!("cargo::rustc-check-cfg=cfg({key}, values({name:?}))");
            if features.iter().any(is_wanted) {
                println!("cargo::rustc-cfg={key}={name:?}");
            }
        }
    }
    // A release build of wire-core forces inlining, which at level 0 only makes the registries huge.
    let is_unoptimised = std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0");
    if cfg!(feature = "registry")
        && is_unoptimised
        && std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none()
    {
        println!("cargo::rustc-env=WIRE_SHARED_CALLS=1");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

/// The release that a feature such as `minecraft-1-21-4` is for.
fn release(feature: &str) -> Option<String> {
    let numbers = feature.strip_prefix("minecraft-")?;
    numbers.starts_with(|first: char| first.is_ascii_digit()).then(|| numbers.replace('-', "."))
}
