//! Groups of neighbouring fields, and the big-endian words among them.

use super::field::{BitRun, Field};
use super::form::FormKind;
use super::order::ByteOrder;
use crate::errors::report;

pub fn place_runs(fields: &mut [Field<'_>]) {
    for [previous, field] in fields.array_windows() {
        let group = &field.labels.group;
        let resumed = (1..=group.len()).map(|depth| &group[..depth]).find(|label| {
            let is_in = |field: &Field<'_>| field.labels.group.starts_with(label);
            !is_in(previous) && fields[..previous.index].iter().any(is_in)
        });
        if let Some(label) = resumed.map(|label| label.join(".")) {
            report(&field.tokens, format!("the fields of group `{label}` must be neighbours"));
        }
    }
    for group in fields.chunk_by_mut(|a, b| a.labels.group == b.labels.group) {
        if let Some(word) = group.iter().find_map(|field| field.labels.be_word.clone())
            && let Err(mistake) = place_word(group)
        {
            report(word, mistake);
        }
    }
}

fn place_word(runs: &mut [Field<'_>]) -> Result<(), String> {
    let (mut offsets, mut bits) = (Vec::new(), 0);
    for Field { name, labels, form, .. } in &*runs {
        if labels.be_word.is_none() {
            return Err(format!(
                "`{name}` is in the same group: give it `be_word`, or another group"
            ));
        }
        let code = form.code.as_ref().filter(|code| {
            form.kind != FormKind::OfWidth
                && code.order.bytes == ByteOrder::Little
                && code.width.is_fixed()
        });
        let mistake =
            || format!("`{name}` is a run of this word, so it has a width and nothing else");
        offsets.push(bits);
        bits += code.ok_or_else(mistake)?.width.bits;
    }
    if !bits.is_multiple_of(8) || bits > 64 {
        return Err(format!("the runs of this word take {bits} bits, and must fill 1 to 8 bytes"));
    }
    for (field, offset) in runs.iter_mut().zip(offsets) {
        field.run = Some(BitRun { word_bytes: bits as u8 / 8, offset: offset as u8 });
    }
    Ok(())
}
