//! A layout unfolded into rows, one for each field and arm at any depth.

use wire_core::layout::{Layout, NamedValue, Shape};

use super::notation;

/// A field, or an arm of a union.
pub(crate) struct Row<'a> {
    /// How many fields and arms are around it.
    pub depth: usize,
    /// Its own name.
    pub name: String,
    /// Its name with those around it: `items.reward.Gold`.
    pub path: String,
    /// What it is on the wire.
    pub shape: String,
    /// The struct or union that `shape` names, if any.
    type_name: Option<&'a str>,
    /// Its first bit in the body, where that is the same for every value.
    pub offset: Option<usize>,
    /// Its size, where that is the same for every value.
    pub bits: Option<usize>,
    /// Its labels, such as `secret`.
    pub labels: Vec<&'static str>,
    /// Its enumerated values.
    pub values: &'a [NamedValue<'a>],
    /// Its doc comment.
    pub doc: &'a str,
}

/// The rows of a layout, in wire order.
pub(crate) fn rows<'a>(layout: &Layout<'a>) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    unfold(layout, &Place { depth: 0, prefix: String::new(), offset: Some(0) }, &mut rows);
    rows
}

/// Where a layout starts.
struct Place {
    depth: usize,
    prefix: String,
    offset: Option<usize>,
}

impl Row<'_> {
    /// The path of the field or arm that it is directly inside.
    pub(crate) fn holder(&self) -> Option<&str> {
        self.path.strip_suffix(&self.name)?.strip_suffix('.')
    }

    /// Its shape without the name of any Rust type, which differs between versions of one field.
    pub(crate) fn wire_form(&self) -> String {
        self.type_name.map_or_else(|| self.shape.clone(), |name| self.shape.replacen(name, "", 1))
    }

    fn inside(&self, offset: Option<usize>) -> Place {
        Place { depth: self.depth + 1, prefix: format!("{}.", self.path), offset }
    }
}

fn unfold<'a>(layout: &Layout<'a>, place: &Place, rows: &mut Vec<Row<'a>>) {
    let mut offset = place.offset;
    for field in layout.fields() {
        let (name, innermost) = (notation::name(field), field.shape.innermost());
        let bits = field.shape.extent().fixed_bits();
        let row = Row {
            depth: place.depth,
            path: format!("{}{name}", place.prefix),
            name,
            shape: notation::shape(layout, field),
            type_name: match innermost {
                Shape::Struct(nested) => Some(nested.name),
                Shape::Union(union) => Some(union.name),
                _ => None,
            },
            offset,
            bits,
            labels: notation::labels(field),
            values: if let Shape::Number(number) = innermost { number.values } else { &[] },
            doc: field.doc,
        };
        let inside = row.inside(offset.filter(|_| matches!(field.shape, Shape::Struct(_))));
        rows.push(row);
        match innermost {
            Shape::Struct(nested) => unfold(nested, &inside, rows),
            Shape::Union(union) => {
                union.arms.iter().for_each(|arm| unfold_arm(arm.cases, arm.layout, &inside, rows));
            }
            _ => {}
        }
        offset = offset.zip(bits).and_then(|(offset, bits)| offset.checked_add(bits));
    }
}

fn unfold_arm<'a>(cases: &[i128], arm: &Layout<'a>, place: &Place, rows: &mut Vec<Row<'a>>) {
    let row = Row {
        depth: place.depth,
        name: arm.name.into(),
        path: format!("{}{}", place.prefix, arm.name),
        shape: notation::cases(cases),
        type_name: None,
        offset: None,
        bits: arm.extent().fixed_bits(),
        labels: Vec::new(),
        values: &[],
        doc: arm.doc,
    };
    let inside = row.inside(None);
    rows.push(row);
    unfold(arm, &inside, rows);
}
