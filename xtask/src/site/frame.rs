//! What a stream's format says of a message: the header of its frame, and what it changes.

use wire_conformance::payload::MessageType;
use wire_core::{
    Direction, Layout,
    framing::stream::{Counts, Effect, Format},
    layout::{Accepts, Field, Int, Interval, Order, Store},
};

use super::{html::Escaped, picker::Picker};

/// A frame's header as a layout, with what each number means in its doc comment.
pub(super) fn header<'a>(format: &Format, store: &'a Store) -> &'a Layout<'a> {
    let header = format.header();
    let counted = match header.counts() {
        Counts::Rest => "that follow it",
        Counts::Frame => "of the whole frame",
        Counts::Body => "of the body",
    };
    let uncounted = match header.uncounted() {
        0 => String::new(),
        bytes => format!(", {} {}", if bytes > 0 { "less" } else { "plus" }, bytes.unsigned_abs()),
    };
    let fields = header.fields().iter().enumerate().map(|(index, field)| {
        let doc = match index {
            _ if index == header.size_index() => format!("The bytes {counted}{uncounted}."),
            _ if index == header.opcode_index() => "Which message it is.".into(),
            _ => String::new(),
        };
        let mut int = Int { code: field.code, ..Int::unsigned(1) };
        if field.least == field.most {
            let magic = i128::from(field.least);
            int.accepts = Accepts::Within(&store.slice(&[Interval::new(magic, magic)])[0]);
        }
        Field { doc: store.text(&doc), ..Field::new(field.name, 0, int.into()) }
    });
    let last_outer = header.outer().last().map_or("", |field| field.name);
    let zlib = format.zlib().map(|size| {
        let int = Int { code: size.code, ..Int::unsigned(1) };
        format!(
            "Once compression has started, a `{int}` follows `{last_outer}`. Unless it is 0, the rest \
             of the frame is a zlib stream that inflates to that many bytes."
        )
    });
    let layers = format
        .layers()
        .iter()
        .map(|it| format!("All after `{last_outer}` passes through `{}`.", it.name));
    let cipher =
        format.cipher().map(|it| format!("Once `{}` has started, it covers every byte.", it.name));
    let doc = Vec::from_iter(zlib.into_iter().chain(layers).chain(cipher)).join(" ");
    let layout = Layout::new("frame", store.slice(&Vec::from_iter(fields))).doc(store.text(&doc));
    &store.slice(&[if header.is_msb_first() { layout.order(Order::MsbFirst) } else { layout }])[0]
}

/// A paragraph for each rule that follows a type, shown at the versions where it holds.
pub(super) fn rules(format: &Format, ty: &MessageType<'_>, picker: &Picker) -> String {
    let rules =
        format.rules().iter().filter(|rule| rule.message == ty.name && rule.address == ty.address);
    String::from_iter(rules.map(|rule| {
        let effect = match rule.effect {
            Effect::State(state) => format!("the state is {state}"),
            Effect::StateBy { field, states } => {
                let states = states.iter().map(|it| format!("{} for {}", it.name, it.value));
                format!("{field} gives the state: {}", Vec::from_iter(states).join(", "))
            }
            Effect::Version { field } => format!("{field} gives the version"),
            Effect::Threshold { field } => {
                format!("{field} gives the least size that is compressed")
            }
            Effect::Cipher => "the cipher starts".into(),
        };
        let ways = match rule.affects {
            Direction::Both => String::new(),
            way => format!(", for {way}"),
        };
        let versions = match (rule.versions.from.parts(), rule.versions.is_open()) {
            ([0, 0, 0, 0], true) => String::new(),
            ([0, 0, 0, 0], false) => format!(" (before {})", picker.label(rule.versions.until)),
            _ => format!(" ({})", picker.range_label(rule.versions)),
        };
        let shown = picker.entries(rule.versions).attribute();
        format!("<p {shown}>After it, {}{ways}{versions}.</p>\n", Escaped(&effect))
    }))
}
