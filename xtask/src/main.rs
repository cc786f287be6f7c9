//! The `wire` binary: the commands, over the bundled protocols.

fn main() -> std::process::ExitCode {
    wire_xtask::run(&[])
}
