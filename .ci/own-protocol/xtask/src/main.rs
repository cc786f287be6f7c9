fn main() -> std::process::ExitCode {
    wire_xtask::run(&[wire_xtask::Protocol::new("mine", &protocol::REGISTRY)])
}
