//! Makes up a layout for a side that has no tree, from its empty path and its parts.
//!
//! A summary does not say which field counts an array, or what an element holds, so the layout is one
//! of several that agree with it. None of them drops a bit: a payload either comes back as it was, or
//! is refused.

use wire_core::Direction;
use wire_core::layout::{Amount, Field, Int, Layout, Leaf, Operation, Shape, Store, Sugar};
use wire_facts::{MAX_TREE_NODES, Part, Side, SideKind, parse_tree};

const STRING_HEADER: [u32; 2] = [1, 7];
const BLOB_LENGTH: u32 = 32;
const WIDEST_LIKELY_COUNT: u32 = 32;
const UNPLACEABLE: &str = "its parts do not fit its empty path";
const TOO_LARGE: &str = "it is larger than a tree can be";

/// The layout of a side of which nothing is known.
pub(super) fn bytes(store: &Store) -> &Layout<'_> {
    store.keep(Layout::new(
        "",
        store.slice(&[Field::new("", 0, store.leaf(Leaf::Bytes(Amount::Remaining)))]),
    ))
}

pub(super) fn layout<'s>(side: &Side, store: &'s Store) -> Result<&'s Layout<'s>, &'static str> {
    let parts = side.parts.as_deref().unwrap_or_default();
    let widths = match (&side.widths, side.bits) {
        (Some(widths), _) => widths.clone(),
        (None, bits) => invent_widths(bits.unwrap_or_default(), parts, side.dir)?,
    };
    let varies_somehow = side.kind == SideKind::Computed && parts.is_empty();
    let nodes =
        if varies_somehow { with_strings(&widths) } else { place(&widths, parts, side.dir)? };
    let mut fields =
        parse_tree(&nodes.join(" "), "", store).map_err(|_| TOO_LARGE)?.fields().to_vec();

    for field in &mut fields {
        // The blobs that tables leave without a tree are envelopes, whose length counts itself.
        if let Shape::Leaf(_, blob @ Some(Sugar::Blob)) = field.shape {
            let operation = Operation::Minus(u64::from(BLOB_LENGTH) / 8);
            let size = Amount::Prefix { int: Int::unsigned(BLOB_LENGTH), operation };
            field.shape = Shape::Leaf(store.keep(Leaf::Bytes(size)), blob);
        }
    }
    let extent = Layout::new("", &fields).extent();
    if varies_somehow && extent.fixed {
        // No string explains why the size varies, so whatever follows is kept as it comes.
        let bits = store.list(Amount::Remaining, Shape::Int(Int::unsigned(1)));
        let ends_on_a_byte = extent.min_bits.is_multiple_of(8);
        fields.push(if ends_on_a_byte {
            bytes(store).fields()[0]
        } else {
            Field::new("", 0, bits)
        });
    }
    Ok(store.keep(Layout::new("", store.slice(&fields))))
}

/// The widths that a part has on the empty path. An array or union has none but its governor's.
fn own_widths(part: Part, direction: Direction) -> &'static [u32] {
    match part {
        Part::WideString | Part::NarrowString => &STRING_HEADER,
        Part::TerminatedWideString if direction == Direction::ToClient => &[16],
        Part::TerminatedWideString => &[16, 16],
        Part::Blob => &[BLOB_LENGTH],
        Part::Array { .. } | Part::Union => &[],
    }
}

/// Widths for bits of which nothing is known: one number if they fit one, and otherwise bytes.
fn opaque(bits: u64) -> Result<Vec<u32>, &'static str> {
    let whole = if bits > 64 { bits / 8 } else { 0 };
    if whole > MAX_TREE_NODES as u64 {
        return Err(TOO_LARGE);
    }
    let rest = Some((bits - 8 * whole) as u32).filter(|&rest| rest > 0);
    Ok(std::iter::repeat_n(8, whole as usize).chain(rest).collect())
}

/// An empty path of this many bits that has room for these parts, at its end.
fn invent_widths(
    bits: u64,
    parts: &[Part],
    direction: Direction,
) -> Result<Vec<u32>, &'static str> {
    let own = |part: &Part| own_widths(*part, direction);
    let own_bits: u64 = parts.iter().flat_map(own).map(|&width| u64::from(width)).sum();
    let spare = bits.checked_sub(own_bits).ok_or(UNPLACEABLE)?;
    let governed = parts.iter().filter(|part| own(part).is_empty()).count() as u64;
    let governor = spare.checked_div(governed).unwrap_or(1).min(WIDEST_LIKELY_COUNT.into());
    if governor == 0 {
        return Err(UNPLACEABLE);
    }
    let mut widths = opaque(spare - governor * governed)?;
    for part in parts {
        widths.extend(own(part));
        widths.extend(own(part).is_empty().then_some(governor as u32));
    }
    Ok(widths)
}

/// The nodes of an empty path, with a string wherever it has a string's header.
fn with_strings(mut widths: &[u32]) -> Vec<String> {
    let mut nodes = Vec::new();
    while let [first, rest @ ..] = widths {
        let after_header = widths.strip_prefix(&STRING_HEADER);
        nodes.push(after_header.map_or(first.to_string(), |_| "w".into()));
        widths = after_header.unwrap_or(rest);
    }
    nodes
}

/// The nodes so far as tree text, and which of them could still govern something.
#[derive(Default)]
struct Placed {
    nodes: Vec<String>,
    free: Vec<usize>,
}

fn place(mut widths: &[u32], parts: &[Part], way: Direction) -> Result<Vec<String>, &'static str> {
    let (mut placed, mut waiting) = (Placed::default(), Vec::new());
    for (index, &part) in parts.iter().enumerate() {
        let node = match part {
            Part::WideString => "w".into(),
            Part::NarrowString => "n".into(),
            Part::TerminatedWideString => "t".into(),
            Part::Blob => format!("b{BLOB_LENGTH}"),
            Part::Array { .. } | Part::Union => {
                waiting.push(part);
                continue;
            }
        };
        // It shows on the path, after enough fields to govern the parts that come before it.
        let own = own_widths(part, way);
        let earliest = waiting.len().saturating_sub(placed.free.len());
        let mut starts = (earliest..widths.len()).filter(|&at| widths[at..].starts_with(own));
        let is_final_blob = part == Part::Blob && index + 1 == parts.len();
        let start = if is_final_blob { starts.next_back() } else { starts.next() };
        let start = start.ok_or(UNPLACEABLE)?;
        placed.fields(&widths[..start], &std::mem::take(&mut waiting))?;
        placed.nodes.push(node);
        widths = &widths[start + own.len()..];
    }
    placed.fields(widths, &waiting)?;
    Ok(placed.nodes)
}

impl Placed {
    /// Adds these fields, and among them these arrays and unions, each after a governor of its own.
    fn fields(&mut self, widths: &[u32], parts: &[Part]) -> Result<(), &'static str> {
        // Governors are the last fields of a likely width, then any others, then earlier fields.
        let mut ranked: Vec<usize> = (0..widths.len()).rev().collect();
        ranked.sort_by_key(|&index| !(2..=WIDEST_LIKELY_COUNT).contains(&widths[index]));
        ranked.truncate(parts.len());
        ranked.sort_unstable();

        let (distant, near) = parts.split_at(parts.len() - ranked.len());
        for &part in distant {
            let governor = self.free.pop().ok_or(UNPLACEABLE)?;
            self.governed(part, governor)?;
        }
        let mut near = ranked.into_iter().zip(near).peekable();
        for (index, &bits) in widths.iter().enumerate() {
            let at = self.nodes.len();
            self.nodes.push(bits.to_string());
            match near.next_if(|&(governor, _)| governor == index) {
                Some((_, &part)) => self.governed(part, at)?,
                None => self.free.push(at),
            }
        }
        Ok(())
    }

    fn governed(&mut self, part: Part, governor: usize) -> Result<(), &'static str> {
        self.nodes.push(if let Part::Array { elem_bits } = part {
            let widths: Vec<_> =
                opaque(elem_bits.unwrap_or(8))?.iter().map(u32::to_string).collect();
            format!("[{governor}:{}]", widths.join(" "))
        } else {
            format!("{{{governor}:0=()}}")
        });
        Ok(())
    }
}
