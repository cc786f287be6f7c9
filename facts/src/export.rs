//! Writes declarations out as a facts table.

use wire_core::normal::{Kind, Layer, NormalForm};
use wire_core::tree::{Tree, View, tree_text};
use wire_core::{Layout, layout::Store};

use crate::declarations::{Declaration, Declarations};
use crate::disagreement::shortened;
use crate::side::{Part, Side, SideKind};
use crate::tree_text::{TreeError, parse_tree};
use crate::{summary, table::Table};

/// The tree of a body that is kept as it comes. A table calls its kind `unknown`.
const ANY_BYTES: &str = "[*:8]";

/// Messages that a table would give another meaning. It displays as a line for each.
#[derive(Debug, thiserror::Error)]
#[error("a facts table cannot say what is declared:\n{}", .0.join("\n"))]
pub struct Inexpressible(Vec<String>);

impl Table {
    /// The table that has the layouts of these declarations. It is an error if any has a cipher,
    /// `trailing_bytes`, or something that is no part of a table's tree text.
    pub fn export<'a>(declarations: impl Declarations<'a>) -> Result<Self, Inexpressible> {
        let (declarations, mut lines) = (declarations.declarations(), Vec::new());
        for Declaration { op, dir, layout } in &declarations {
            let line = |why| format!("  {op:#06X} {dir}, {}: {why}", layout.name);
            lines.extend(refusals(layout).into_iter().map(line));
        }
        if lines.is_empty() { Ok(Self::of(&declarations[..])) } else { Err(Inexpressible(lines)) }
    }

    /// The same, to compare with another table and not to write: its trees may have any sign.
    pub fn of<'a>(declarations: impl Declarations<'a>) -> Self {
        let mut sides = Vec::new();
        for Declaration { op, dir, layout } in declarations.declarations() {
            let Ok(form) = NormalForm::of(layout) else { continue };
            let tree = Tree::of(form.root(), View::Widths);
            for dir in dir.ways() {
                let mut side = Side { tree: text(&tree), ..summary::side(op, dir, &tree) };
                if side.tree.is_none() && side.parts != Some(vec![Part::Blob]) {
                    (side.kind, side.bits, side.widths, side.parts) =
                        (SideKind::Unknown, None, None, None);
                }
                sides.push(side);
            }
        }
        Self::from_sides(sides)
    }
}

fn refusals(layout: &Layout<'_>) -> Vec<String> {
    let form = match NormalForm::of(layout) {
        Ok(form) => form,
        Err(cause) => return vec![cause.to_string()],
    };
    let tree = Tree::of(form.root(), View::Widths);
    let foreign =
        tree.foreign().flat_map(|it| Some((it.origin.node.path(), it.labels.foreign.as_ref()?)));
    let foreign = Vec::from_iter(foreign.map(|(path, what)| format!("`{path}` has {what}")));
    let has_cipher = form.root().walk().any(|it| matches!(it.kind(), Kind::Layer(Layer::Cipher)));
    let text = text(&tree).unwrap_or_default();
    match parse_tree(&text, "", &Store::new()) {
        _ if !foreign.is_empty() => foreign,
        _ if has_cipher => vec!["it has an enciphered field".into()],
        _ if layout.trailing_bytes => vec!["it has `trailing_bytes`".into()],
        Err(TreeError::Malformed { character, .. }) => {
            let spaces = text.chars().take(character).filter(|&it| it == ' ').count();
            let part = shortened(text.split(' ').nth(spaces).unwrap_or_default());
            let tree = shortened(&text);
            let fault = format!("`{part}` (at character {character})");
            vec![format!("its tree is `{tree}`, and a table cannot have {fault}")]
        }
        _ => Vec::new(),
    }
}

/// Tables give no tree to an envelope: plain widths, and then a blob whose 32-bit length counts itself.
/// That is how `import` reads a side that has none.
fn text(tree: &Tree<'_>) -> Option<String> {
    let text = tree_text(tree, false);
    let widths = text.strip_suffix("b32c").or(text.strip_suffix("b32ac"));
    let is_envelope =
        widths.is_some_and(|it| it.bytes().all(|it| it == b' ' || it.is_ascii_digit()));
    (!is_envelope && text != ANY_BYTES).then_some(text)
}
