//! Writes declarations out as a facts table.

use wire_core::{
    layout::Store,
    normal::{Kind, Layer, NormalForm},
    tree::{Segment, Tree, TreeText, View},
};

use crate::{
    declarations::{Declaration, Declarations},
    disagreement::shortened,
    side::{Part, Side, SideKind},
    summary,
    table::Table,
    tree_text::{TreeError, parse_tree},
};

/// The tree of a body that is kept as it comes. A table calls its kind `unknown`.
const ANY_BYTES: &str = "[*:8]";

/// Messages that a table would give another meaning. It displays as a line for each.
#[derive(Debug, thiserror::Error)]
#[error("a facts table cannot say what is declared:\n{}", .0.join("\n"))]
pub struct Inexpressible(Vec<String>);

impl Table {
    /// The table that has the layouts of these declarations.
    ///
    /// # Errors
    ///
    /// If any has a cipher, `trailing_bytes`, or something that is no part of a table's tree text.
    pub fn export<'a>(declarations: impl Declarations<'a>) -> Result<Self, Inexpressible> {
        match Self::describe(&declarations.declarations()) {
            (table, faults) if faults.is_empty() => Ok(table),
            (_, faults) => Err(Inexpressible(faults)),
        }
    }

    /// The same, to compare with another table and not to write: its trees may have any sign.
    pub fn of<'a>(declarations: impl Declarations<'a>) -> Self {
        Self::describe(&declarations.declarations()).0
    }

    fn describe(declarations: &[Declaration<'_>]) -> (Self, Vec<String>) {
        let (mut sides, mut faults) = (Vec::new(), Vec::new());
        for &Declaration { op, dir, layout } in declarations {
            let mut refuse =
                |why| faults.push(format!("  {op:#06X} {dir}, {}: {why}", layout.name));
            let Ok(form) = NormalForm::of(layout).map_err(|it| refuse(it.to_string())) else {
                continue;
            };
            let tree = Tree::of(form.root(), View::Widths);
            let text =
                Some(TreeText(&tree).to_string()).filter(|it| !is_envelope(it) && it != ANY_BYTES);
            if tree.foreign().next().is_some() {
                for Segment { origin, labels, .. } in tree.foreign() {
                    let what = labels.foreign.as_deref().unwrap_or_default();
                    refuse(format!("`{}` has {what}", origin.node.path()));
                }
            } else if form
                .root()
                .walk()
                .any(|node| matches!(node.kind(), Kind::Layer(Layer::Cipher)))
            {
                refuse("it has an enciphered field".into());
            } else if layout.trailing_bytes {
                refuse("it has `trailing_bytes`".into());
            } else if let Some(Err(TreeError::Malformed { character, .. })) =
                text.as_ref().map(|text| parse_tree(text, "", &Store::new()).map(drop))
            {
                let text = shortened(&TreeText(&tree).to_string());
                refuse(format!(
                    "its tree is `{text}`, and a table cannot have character {character}"
                ));
            }
            sides.extend(dir.ways().map(|dir| match summary::side(op, dir, &tree) {
                side if text.is_none() && side.parts != Some(vec![Part::Blob]) => {
                    Side { kind: SideKind::Unknown, bits: None, widths: None, parts: None, ..side }
                }
                side => Side { tree: text.clone(), ..side },
            }));
        }
        (Self::from_sides(sides), faults)
    }
}

/// Whether it is plain widths, and then a blob whose 32-bit length counts itself. Tables give such an
/// envelope no tree, and that is how `import` reads a side that has none.
fn is_envelope(text: &str) -> bool {
    let widths = text.strip_suffix("b32c").or(text.strip_suffix("b32ac"));
    widths.is_some_and(|widths| widths.bytes().all(|it| it == b' ' || it.is_ascii_digit()))
}
