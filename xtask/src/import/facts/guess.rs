//! Makes up a layout for a side that has no tree, from its empty path and its parts.
//!
//! A summary does not say which field counts an array, or what an element holds, so the layout is one
//! of several that agree with it. None of them drops a bit: a payload either comes back as it was, or
//! is refused.

use itertools::Itertools;
use wire_core::Direction;
use wire_core::layout::{Amount, Field, Int, Layout, Leaf, Operation, Store};
use wire_facts::{MAX_TREE_NODES, Part, Side, SideKind, parse_tree};

const STRING_HEADER: [u32; 2] = [1, 7];
const WIDEST_LIKELY_COUNT: u32 = 32;
const UNPLACEABLE: &str = "its parts do not fit its empty path";
const TOO_LARGE: &str = "it is larger than a tree can be";

type Result<T> = std::result::Result<T, &'static str>;

pub(super) fn layout<'s>(side: &Side, store: &'s Store) -> Result<&'s Layout<'s>> {
    let rest = |shape| Field::new("", 0, shape);
    let bytes = rest(store.leaf(Leaf::Bytes(Amount::Remaining)));
    if side.kind == SideKind::Unknown {
        return Ok(store.keep(Layout::new("", store.slice(&[bytes]))));
    }
    let mut parts = side.parts.clone().unwrap_or_default();
    let widths = side.widths.clone().map_or_else(|| invent_widths(side, &parts), Ok)?;
    let varies = side.kind == SideKind::Computed;
    if varies && parts.is_empty() {
        // A string is likely wherever the path has a string's header.
        parts.extend(widths.windows(2).filter(|it| *it == STRING_HEADER).map(|_| Part::WideString));
    }
    let text = place(&widths, &parts, side.dir)?;
    let mut fields = parse_tree(&text, "", store).map_err(|_| TOO_LARGE)?.fields().to_vec();
    // The blobs that tables leave without a tree are envelopes, whose length counts itself.
    let blob = |operation| store.blob(Amount::Prefix { int: Int::unsigned(32), operation });
    let (plain, envelope) = (blob(Operation::Value), blob(Operation::Minus(4)));
    fields.iter_mut().filter(|it| it.shape == plain).for_each(|it| it.shape = envelope);
    if varies && parts.is_empty() {
        // Nothing explains why the size varies, so whatever follows is kept as it comes.
        let bits = rest(store.list(Amount::Remaining, Int::unsigned(1).into()));
        fields.push(if widths.iter().sum::<u32>().is_multiple_of(8) { bytes } else { bits });
    }
    Ok(store.keep(Layout::new("", store.slice(&fields))))
}

/// A part's tree text, and the widths that it has on the empty path. An array or a union has neither:
/// only its governor shows.
fn leaf(part: Part, direction: Direction) -> Option<(&'static str, &'static [u32])> {
    match part {
        Part::WideString => Some(("w", &STRING_HEADER)),
        Part::NarrowString => Some(("n", &STRING_HEADER)),
        Part::TerminatedWideString if direction == Direction::ToClient => Some(("t", &[16])),
        Part::TerminatedWideString => Some(("t", &[16, 16])),
        Part::Blob => Some(("b32", &[32])),
        Part::Array { .. } | Part::Union => None,
    }
}

/// Widths for bits of which nothing is known: one number if they fit one, and otherwise bytes.
fn opaque(bits: u64) -> Result<impl Iterator<Item = u32>> {
    let whole = if bits > 64 { bits / 8 } else { 0 };
    let rest = Some((bits - 8 * whole) as u32).filter(|&rest| rest > 0);
    let widths = std::iter::repeat_n(8, whole as usize).chain(rest);
    (whole <= MAX_TREE_NODES as u64).then_some(widths).ok_or(TOO_LARGE)
}

/// An empty path of the side's size that has room for these parts, at its end.
fn invent_widths(side: &Side, parts: &[Part]) -> Result<Vec<u32>> {
    let own = parts.iter().map(|&part| Some(leaf(part, side.dir)?.1));
    let own_bits: u64 = own.clone().flatten().flatten().map(|&width| u64::from(width)).sum();
    let spare = side.bits.unwrap_or_default().checked_sub(own_bits).ok_or(UNPLACEABLE)?;
    let governed = own.clone().filter(Option::is_none).count() as u64;
    let governor = spare.checked_div(governed).unwrap_or(1).min(WIDEST_LIKELY_COUNT.into());
    let own = own.flat_map(|widths| widths.unwrap_or(&[governor as u32]).to_vec());
    let widths = opaque(spare - governor * governed)?.chain(own);
    (governor > 0).then(|| widths.collect()).ok_or(UNPLACEABLE)
}

/// The tree text of an empty path with these parts in it.
fn place(mut widths: &[u32], parts: &[Part], direction: Direction) -> Result<String> {
    let (mut placed, mut waiting) = (Placed::default(), Vec::new());
    for (index, &part) in parts.iter().enumerate() {
        let Some((node, own)) = leaf(part, direction) else {
            waiting.push(part);
            continue;
        };
        // It shows on the path, after enough fields to govern the parts that come before it.
        let earliest = waiting.len().saturating_sub(placed.free.len());
        let mut starts = (earliest..widths.len()).filter(|&at| widths[at..].starts_with(own));
        let is_final_blob = part == Part::Blob && index + 1 == parts.len();
        let start =
            if is_final_blob { starts.next_back() } else { starts.next() }.ok_or(UNPLACEABLE)?;
        placed.fields(&widths[..start], &std::mem::take(&mut waiting))?;
        placed.nodes.push(node.into());
        widths = &widths[start + own.len()..];
    }
    placed.fields(widths, &waiting)?;
    Ok(placed.nodes.join(" "))
}

/// The nodes so far as tree text, and which of them could still govern something.
#[derive(Default)]
struct Placed {
    nodes: Vec<String>,
    free: Vec<usize>,
}

impl Placed {
    /// Adds these fields, and among them these arrays and unions, each after a governor of its own.
    fn fields(&mut self, widths: &[u32], parts: &[Part]) -> Result<()> {
        // Governors are the last fields of a likely width, then any others, then earlier fields.
        let is_unlikely = |&index: &usize| !(2..=WIDEST_LIKELY_COUNT).contains(&widths[index]);
        let governors =
            (0..widths.len()).rev().sorted_by_key(is_unlikely).take(parts.len()).sorted();
        let (distant, near) = parts.split_at(parts.len() - governors.len());
        for &part in distant {
            self.nodes.push(governed(part, self.free.pop().ok_or(UNPLACEABLE)?)?);
        }
        let mut near = governors.zip(near).peekable();
        for (index, bits) in widths.iter().enumerate() {
            self.nodes.push(bits.to_string());
            match near.next_if(|&(governor, _)| governor == index) {
                Some((_, &part)) => self.nodes.push(governed(part, self.nodes.len() - 1)?),
                None => self.free.push(self.nodes.len() - 1),
            }
        }
        Ok(())
    }
}

/// The tree text of an array or a union that this node governs.
fn governed(part: Part, governor: usize) -> Result<String> {
    let Part::Array { elem_bits } = part else { return Ok(format!("{{{governor}:0=()}}")) };
    Ok(format!("[{governor}:{}]", opaque(elem_bits.unwrap_or(8))?.join(" ")))
}
