//! The header of a stream's frames, in the form that is shown.

use wire_core::{
    Layout,
    framing::stream::{Counts, Format, HeaderField},
    layout::{Field, Order, Store},
};

/// A frame's header as a layout, with what each number means in its doc comment.
pub(crate) fn header<'a>(format: &Format, store: &'a Store) -> &'a Layout<'a> {
    let header = format.header();
    let counted = match header.counts {
        Counts::Rest => "that follow it",
        Counts::Frame => "of the whole frame",
        Counts::Body => "of the body",
    };
    let uncounted = match header.uncounted {
        0 => String::new(),
        bytes => format!(", {} {}", if bytes > 0 { "less" } else { "plus" }, bytes.unsigned_abs()),
    };
    let plain = |it: &HeaderField| Field::new(it.name, 0, it.int().into());
    let fields = match header.declared {
        [] => header.fields().iter().map(plain).collect(),
        declared => declared.to_vec(),
    };
    let [size, opcode] =
        [header.size_index, header.opcode_index].map(|it| header.fields()[it].name);
    let fields = fields.into_iter().map(|field| match field.name {
        name if name == size => {
            Field { doc: store.text(&format!("The bytes {counted}{uncounted}.")), ..field }
        }
        name if name == opcode => Field { doc: "Which message it is.", ..field },
        _ => field,
    });
    let last_outer = header.outer().last().map_or("", |field| field.name);
    let zlib = format.zlib().map(|size| {
        let int = size.int();
        format!(
            "Once compression has started, a `{int}` follows `{last_outer}`. Unless it is 0, the rest \
             of the frame is a zlib stream that inflates to that many bytes."
        )
    });
    let layers = format
        .layers
        .iter()
        .map(|it| format!("All after `{last_outer}` passes through `{}`.", it.name));
    let cipher =
        format.cipher.map(|it| format!("Once `{}` has started, it covers every byte.", it.name));
    let doc = Vec::from_iter(zlib.into_iter().chain(layers).chain(cipher)).join(" ");
    let layout = Layout::new("frame", store.slice(&Vec::from_iter(fields)));
    let order = header.is_msb_first.then_some(Order::MsbFirst);
    store.keep(Layout { doc: store.text(&doc), order, ..layout })
}
