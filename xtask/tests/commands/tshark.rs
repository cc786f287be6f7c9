//! Runs tshark with an exported dissector, and holds what it shows against the interpreter.

use std::{collections::BTreeMap, process::Command};

use wire_core::{
    Cause, Direction, Layout, Value, Version,
    framing::{Entry, Registry},
    interpreter::{Interpreter, Role, Span},
    normal::{Code, Kind, Leaf, Node, NormalForm},
    sample::Sampler,
};

use crate::{
    pcap::{self, Connection, Packet},
    sandbox::Sandbox,
};

/// The words after `export PROTOCOL` that write the script which [`tshark`] loads.
pub const EXPORT: &str = "--wireshark wire.lua --port 7000";

/// A connection to that port, from a client of its own.
pub fn connection(client: usize) -> Connection {
    Connection::new(&format!("10.1.{}.{}:50000", client / 256, client % 256), "10.0.0.1:7000")
}

/// What tshark prints for some packets. A fault in the script fails the test.
#[track_caller]
pub fn tshark(sandbox: &Sandbox, packets: &[Packet], arguments: &[&str]) -> String {
    sandbox.write("capture.pcap", pcap::pcap(packets));
    let mut command = Command::new("tshark");
    command.args(["-n", "-X", "lua_script:wire.lua", "-r", "capture.pcap"]).args(arguments);
    command
        .current_dir(sandbox.path(""))
        .env("HOME", sandbox.path(""))
        .env_remove("XDG_CONFIG_HOME");
    #[cfg(unix)]
    {
        use std::os::unix::{fs::MetadataExt, process::CommandExt};
        // Wireshark runs no user's script as root.
        if sandbox.path("capture.pcap").metadata().unwrap().uid() == 0 {
            command.uid(65534).gid(65534);
        }
    }
    let output = command.output().expect("no tshark");
    // It may cut a long label in the middle of a character.
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    let is_fault = |line: &&str| line.contains("Lua Error") || line.contains("Dissector bug");
    assert_eq!(
        (output.status.code(), stdout.lines().find(is_fault), &*stderr),
        (Some(0), None, "")
    );
    stdout
}

/// The Info column of each packet that has one from the dissector.
pub fn info(sandbox: &Sandbox, packets: &[Packet], arguments: &[&str]) -> Vec<String> {
    let arguments = [arguments, &["-T", "fields", "-e", "_ws.col.Protocol", "-e", "_ws.col.Info"]];
    let lines = tshark(sandbox, packets, &arguments.concat());
    let columns = lines.lines().filter_map(|line| line.split_once('\t'));
    columns.filter(|it| it.0 != "TCP" && !it.1.is_empty()).map(|it| it.1.into()).collect()
}

/// One item of a packet's tree.
#[derive(Debug)]
struct Item {
    filter: String,
    shown: String,
    start: usize,
    len: usize,
}

impl Item {
    fn parse(tag: &str) -> Option<Self> {
        let attribute = |name: &str| tag.split(&format!(" {name}=\"")).nth(1)?.split('"').next();
        let entities =
            [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&amp;", "&")];
        let shown = entities
            .iter()
            .fold(attribute("show")?.to_owned(), |text, it| text.replace(it.0, it.1));
        let (start, len) = (attribute("pos")?.parse().ok()?, attribute("size")?.parse().ok()?);
        Some(Self { filter: attribute("name")?.into(), shown, start, len })
    }
}

/// A protocol whose script has been exported.
pub struct Dissector<'a> {
    pub sandbox: &'a Sandbox,
    /// Its name in filters.
    pub name: &'a str,
    /// Puts a header before a body.
    pub frame: fn(u16, &[u8]) -> Vec<u8>,
}

/// A body, and how it is addressed.
struct Case {
    entry: &'static Entry,
    direction: Direction,
    opcode: u16,
    body: Vec<u8>,
}

impl Dissector<'_> {
    /// Sends samples of each message that `is_wanted`, and damaged copies of them. Each value must be the
    /// interpreter's, in the same bytes, and just what that refuses must be marked. Gives how many values
    /// were compared.
    pub fn agrees_on(
        &self,
        registry: &Registry,
        version: Option<Version>,
        seeds: u64,
        is_wanted: impl Fn(&Entry) -> bool,
    ) -> usize {
        let (mut states, mut random) = (BTreeMap::<_, Vec<_>>::new(), fastrand::Rng::with_seed(1));
        for entry in registry.entries().iter().filter(|entry| is_wanted(entry)) {
            let (state, direction, opcode) = match (entry.address, version) {
                (wire_core::Address::Opcode { opcode, direction }, None) => {
                    (None, direction, opcode)
                }
                (_, Some(version)) if let Some(it) = entry.revision_at(version) => {
                    (Some(it.route.channel), it.direction, it.command)
                }
                _ => continue,
            };
            let (sampler, direction) =
                (Sampler::of(entry).unwrap(), direction.ways().next().unwrap());
            let samples = (0..seeds).map(|seed| sampler.sample(seed).unwrap().bytes);
            let bodies = samples.flat_map(|body| [damaged(&body, &mut random), body]);
            states.entry(state).or_default().extend(bodies.map(|body| Case {
                entry,
                direction,
                opcode,
                body,
            }));
        }
        states.into_iter().map(|(state, cases)| self.compare(state, &cases)).sum()
    }

    /// Each case has a connection of its own, so that no rule of one changes the next.
    fn compare(&self, state: Option<&str>, cases: &[Case]) -> usize {
        let packets = cases.iter().enumerate().flat_map(|(client, case)| {
            let (mut connection, frame) =
                (connection(client), (self.frame)(case.opcode, &case.body));
            Vec::from_iter(frame.chunks(60_000).map(|it| connection.send(case.direction, it)))
        });
        let name = self.name;
        let state = state.map(|state| format!(" -o {name}.state:{state}")).unwrap_or_default();
        let arguments = format!("-T pdml -J {name} -o {name}.show_secrets:true{state}");
        let pdml =
            tshark(self.sandbox, &Vec::from_iter(packets), &Vec::from_iter(arguments.split(' ')));
        let start = format!("<proto name=\"{name}\"");
        let frames = Vec::from_iter(
            pdml.split(&start).skip(1).filter_map(|it| it.split("</packet>").next()),
        );
        assert_eq!(frames.len(), cases.len());
        cases.iter().zip(frames).map(|(case, frame)| compare(case, frame)).sum()
    }
}

/// A body with one bit changed, or with its end cut off, or with one more byte.
fn damaged(body: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut body = body.to_vec();
    match (body.len(), random.u8(..6)) {
        (0, _) | (_, 0) => body.push(random.u8(..)),
        (len, 1) => body.truncate(random.usize(..len)),
        (len, _) => body[random.usize(..len)] ^= 1 << random.u8(..8),
    }
    body
}

fn compare(Case { entry, body, .. }: &Case, frame: &str) -> usize {
    let context = || format!("{} {}\n{frame}", entry.layout.name, hex::encode(body));
    let trace = Interpreter::new(entry.layout).trace_with_secrets(body);
    // A valid body may still ask for a state that there is not.
    let is_marked = frame.contains(".malformed\"") && !frame.contains("asks for a state");
    match trace.result.as_ref().map_err(|error| error.cause()) {
        Ok(_) => assert!(!is_marked && !frame.contains(".undecoded\""), "{}", context()),
        // These bodies can be read, and are refused only since they would not be written back the same.
        Err(Cause::LengthNotKept | Cause::Invisible | Cause::ReadsAsMark { .. }) => return 0,
        Err(cause) => {
            assert!(is_marked, "{cause}: {}", context());
            return 0;
        }
    }
    let items = Vec::from_iter(frame.split("<field").filter_map(Item::parse));
    let known = items.iter().position(|item| item.filter.ends_with(".direction")).unwrap();
    let origin = items[known - 1].start + items[known - 1].len;
    let is_in_body =
        |item: &&Item| item.len > 0 && !item.shown.is_empty() && !item.filter.starts_with("_ws");
    let shown = Vec::from_iter(items[known..].iter().filter(is_in_body));
    let expected = values(entry.layout, trace.spans);
    assert_eq!(shown.len(), expected.len(), "{expected:?}\n{}", context());
    for (item, (span, value)) in shown.iter().zip(&expected) {
        let bytes = (origin + span.bits.start / 8, span.bits.end.div_ceil(8) - span.bits.start / 8);
        assert!(value.is_shown_as(&item.shown), "{value:?} is {item:?}\n{}", context());
        assert_eq!((item.start, item.len), bytes, "{item:?}\n{}", context());
    }
    expected.len()
}

/// What an item must show.
#[derive(Debug)]
enum Expected {
    Exactly(String),
    Float(f64),
    Text(String),
}

impl Expected {
    fn is_shown_as(&self, shown: &str) -> bool {
        match self {
            Self::Exactly(text) => text == shown,
            // Wireshark prints six digits.
            Self::Float(value) => shown.parse().is_ok_and(|it: f64| {
                it == *value
                    || it.is_nan() && value.is_nan()
                    || (it.clamp(f64::MIN, f64::MAX) / value - 1.0).abs() < 1e-5
            }),
            Self::Text(text) => legible(text) == legible(shown),
        }
    }
}

/// Text with its control characters as every version of Wireshark would have them.
fn legible(text: &str) -> String {
    let codes = (1..=0x1f_u8).rev().chain([0x7f]);
    codes.fold(text.into(), |text, code| text.replace(char::from(code), &format!("\\x{code:x}")))
}

/// The parts of a trace that have a value, in wire order.
fn values(layout: &Layout<'_>, mut spans: Vec<Span>) -> Vec<(Span, Expected)> {
    let form = NormalForm::of(layout).unwrap();
    // The trace has the flag and the count of a short or long length apart.
    spans.dedup_by(|count, flag| {
        let int = form.root().at(flag.node).source().map(|source| source.int.code);
        let is_one = flag.role == Role::Flag && int == Some(Code::ShortOrLong);
        if is_one {
            *flag = Span { bits: flag.bits.start..count.bits.end, ..count.clone() };
        }
        is_one
    });
    let expected =
        |span: Span| Some(expected(form.root().at(span.node), &span)?).map(|it| (span, it));
    spans.into_iter().filter_map(expected).collect()
}

fn expected(node: Node<'_>, span: &Span) -> Option<Expected> {
    let text =
        |text: String| (!text.is_empty()).then(|| Expected::Text(text.replace('\0', "\\x00")));
    match (span.value.as_ref()?, span.prefix.map_or(*node.kind(), Kind::Int)) {
        (&Value::Number(bits), Kind::Leaf(Leaf::Float(float))) => {
            Some(Expected::Float(float.value(bits)))
        }
        (Value::Number(number), Kind::Int(int)) if !int.signed => {
            Some(Expected::Exactly(number.cast_unsigned().to_string()))
        }
        (Value::Number(number), _) => Some(Expected::Exactly(number.to_string())),
        (Value::Units(units), _) => {
            text(String::from_iter(char::decode_utf16(units.iter().copied()).map(|letter| {
                letter.map_or_else(|it| format!("\\u{:04x}", it.unpaired_surrogate()), String::from)
            })))
        }
        (Value::Bytes(bytes), Kind::Leaf(Leaf::Text(declared))) => {
            let escaped =
                |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("\\x{byte:02x}")));
            let is_ascii = declared.encoding == wire_core::normal::TextEncoding::Ascii;
            let chunks =
                bytes.chunks(if is_ascii { 1 } else { usize::MAX }).flat_map(<[u8]>::utf8_chunks);
            text(chunks.map(|it| it.valid().to_owned() + &escaped(it.invalid())).collect())
        }
        (Value::Bytes(bytes), _) if !bytes.is_empty() => Some(Expected::Exactly(
            Vec::from_iter(bytes.iter().map(|byte| format!("{byte:02x}"))).join(":"),
        )),
        _ => None,
    }
}
