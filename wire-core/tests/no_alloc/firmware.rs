//! A program with no standard library and no allocator. `main.rs` builds it, runs it, and checks
//! what it prints.

#![no_std]

use core::fmt::{self, Debug, Write};

use wire_core::{Arena, Derived, RawText, Wire};

#[derive(Wire, Debug)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 1, to_server, channel = radio, reliable))]
struct Report<'a> {
    #[wire(u4)]
    kind: Derived,
    #[wire(u3)]
    hops: u8,
    #[wire(u1)]
    timed: Derived,
    #[wire(u16, when = timed)]
    time: Option<u16>,
    #[wire(select = kind)]
    reading: Reading,
    #[wire(utf8, size = u8)]
    place: &'a str,
    #[wire(ascii, size = terminated)]
    unit: RawText<'a>,
    #[wire(size = 2)]
    tag: &'a [u8],
}

#[derive(Wire, Debug)]
enum Reading {
    #[wire(case = 2)]
    Tilt(#[wire(i4)] [i8; 2]),
}

#[derive(Wire, Debug)]
struct Shifted<'a>(#[wire(u4)] u8, #[wire(size = u8)] &'a [u8]);

#[derive(Wire, Debug)]
struct Deep {
    #[wire(u1)]
    cells: [[[[[[[u8; 1]; 1]; 1]; 1]; 1]; 1]; 1],
}

#[derive(Wire, Debug)]
struct Log {
    #[wire(tuple(u3, u1), count = u4)]
    points: heapless::Vec<(u8, bool), 2>,
    #[wire(wide)]
    note: heapless::String<4>,
}

fn run() -> wire_core::Result<()> {
    let (arena, mut buffer) = (Arena::new(), [0; 16]);
    let payload = b"\xb2\x34\x12\x3f\x02hiC\0\x07\x08";
    let mut report = Report::decode_in(payload, &arena)?;
    show(&report);
    let len = report.encode(&mut buffer)?;
    show(buffer[..len] == *payload);
    show(Report::empty().tag);

    report.reading = Reading::Tilt([0, 8]);
    show(report.encode(&mut buffer));
    let cut = Report::decode_prefix(&payload[..5], &arena, None).unwrap_err();
    show((cut.type_name(), format_args!("{}", cut.path()), cut.cause(), cut.needed()));
    show(Shifted::decode_in(&[0x10, 0, 0], &arena));
    show(Deep { cells: [[[[[[[2]]]]]]] }.encode(&mut buffer));
    show(Log::decode(&[0x92, 0x22, 0x90, 0x0e, 0]));
    show(Log::decode(&[0x03, 0, 0]));
    Ok(())
}

fn show(value: impl Debug) {
    _ = writeln!(Console, "{value:?}");
}

struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| _ = putchar(byte.into()));
        Ok(())
    }
}

unsafe extern "C" {
    safe fn putchar(byte: i32) -> i32;
    safe fn exit(code: i32) -> !;
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    run().map_err(show).is_err().into()
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    show(info);
    exit(2)
}

/// The host's `core` is built for unwinding, and names this.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
