//! A user's own xtask, over the module `protocol`.

pub mod protocol;

fn main() -> std::process::ExitCode {
    wire_xtask::run(&[wire_xtask::Protocol::new("mine", &protocol::REGISTRY)])
}
