//! Groups of neighbouring fields, and the big-endian words among them.

use super::field::{BitRun, Field};
use super::form::Form;
use super::order::Bytes;
use crate::errors::Errors;
use crate::syntax::Coding;

pub fn place_runs(fields: &mut [Field<'_>], errors: &Errors) {
    check_neighbours(fields, errors);
    for group in fields.chunk_by_mut(|a, b| a.labels.group == b.labels.group) {
        if let Some(word) = group.iter().find_map(|field| field.labels.be_word.clone())
            && let Err(mistake) = place_word(group)
        {
            errors.add(word, mistake);
        }
    }
}

fn check_neighbours(fields: &[Field<'_>], errors: &Errors) {
    for (index, [previous, field]) in fields.array_windows().enumerate() {
        let group = &field.labels.group;
        let resumed = (1..=group.len()).map(|depth| &group[..depth]).find(|label| {
            !previous.labels.group.starts_with(label)
                && fields[..index].iter().any(|earlier| earlier.labels.group.starts_with(label))
        });
        if let Some(label) = resumed {
            let label = label.join(".");
            errors.add(&field.tokens, format!("the fields of group `{label}` must be neighbours"));
        }
    }
}

fn place_word(runs: &mut [Field<'_>]) -> Result<(), String> {
    let mut offsets = vec![0];
    for run in &*runs {
        let name = &run.name;
        if run.labels.be_word.is_none() {
            return Err(format!(
                "`{name}` is in the same group: give it `be_word`, or another group"
            ));
        }
        let width = match &run.form {
            Form::Number { code, .. } | Form::Magic { code, .. }
                if code.order.bytes == Bytes::Little =>
            {
                Some(code.width)
            }
            _ => None,
        };
        let Some(width) = width.filter(|width| width.coding == Coding::Fixed) else {
            return Err(format!(
                "`{name}` is a run of this word, so it has a width and nothing else"
            ));
        };
        offsets.push(offsets[offsets.len() - 1] + width.bits);
    }
    let bits = offsets[runs.len()];
    if !bits.is_multiple_of(8) || bits > 64 {
        return Err(format!("the runs of this word take {bits} bits, and must fill 1 to 8 bytes"));
    }
    for (field, offset) in runs.iter_mut().zip(offsets) {
        field.run = Some(BitRun { word_bytes: bits / 8, offset });
    }
    Ok(())
}
