//! Sets `cfg(alloc)`, unless the feature `no-alloc` is on and nothing in the build asks for `alloc`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(alloc)");
    if cfg!(any(feature = "alloc", not(feature = "no-alloc"))) {
        println!("cargo::rustc-cfg=alloc");
    }
}
