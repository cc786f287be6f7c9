//! Values that nest too deeply for the stack of generated code.

use wire_conformance::payload::{Catalog, Destination, PayloadCodec};
use wire_core::{Cause, Direction, MAX_NESTING, Wire};

/// Each level takes 32 KiB of stack, however it is compiled.
#[derive(Wire)]
#[wire(opcode = 1, to_client)]
struct Chain {
    #[wire(skip)]
    _ballast: [[[u8; 32]; 32]; 32],
    #[wire(when = u8)]
    next: Option<Box<Chain>>,
}

wire_core::registry! { static REGISTRY = [Chain]; }

#[test]
fn a_payload_is_read_to_the_limit_on_levels_though_its_type_runs_out_of_stack() {
    let read = || {
        let chain = |levels| [vec![1; levels], vec![0]].concat();
        let error = Chain::decode(&chain(100)).err().unwrap();
        assert_eq!(*error.cause(), Cause::TooDeep);

        let catalog = Catalog::from(&REGISTRY);
        let destination = Destination::Opcode { op: 1, dir: Direction::ToClient };
        let codec = PayloadCodec::new(&catalog, destination, None).unwrap();
        assert!(codec.decode(&chain(100)).is_ok());
        let error = codec.decode(&chain(MAX_NESTING + 1)).err().unwrap().to_string();
        assert!(error.contains("nest too deeply"), "{error}");
    };
    // The first few levels are not measured.
    std::thread::Builder::new().stack_size(16 << 20).spawn(read).unwrap().join().unwrap();
}
