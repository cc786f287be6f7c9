//! A union's arms by the selector's bits, which is how a table knows them.

use std::collections::BTreeMap;

use wire_core::tree::{Kind, Node, Origin, Tree};

/// A selector up to this wide was probed with every value.
const FULLY_PROBED_BITS: u32 = 8;

/// The arm that an array under one bit takes when the bit is clear.
static NOTHING: Tree<'static> =
    Tree { nodes: Vec::new(), origin: Origin { path: String::new(), file: "", line: 0 } };

/// The arms of a union, or of an array that is counted by one bit.
pub(super) struct Arms<'t> {
    selector_bits: u32,
    pub listed: BTreeMap<i128, &'t Tree<'t>>,
    pub default: Option<&'t Tree<'t>>,
}

impl<'t> Arms<'t> {
    /// The arms of a node of this sequence.
    pub fn of(node: &'t Node<'t>, sequence: &Tree<'_>) -> Option<Self> {
        let selector = node.link()?.sibling().and_then(|index| sequence.nodes.get(index)?.width());
        let selector_bits = selector.map_or(64, |width| width.bits.min(64));
        let mut found = Self { selector_bits, listed: BTreeMap::new(), default: None };
        match &node.kind {
            Kind::Array { element, bit_array: false, .. } if selector_bits == 1 => {
                found.listed.extend([(0, &NOTHING), (1, element)]);
            }
            Kind::Union { arms, .. } => {
                for arm in arms {
                    match arm.case {
                        Some(case) => {
                            let bits = if case < 0 { case + (1 << selector_bits) } else { case };
                            found.listed.insert(bits, &arm.tree);
                        }
                        None => found.default = Some(&arm.tree),
                    }
                }
            }
            _ => return None,
        }
        Some(found)
    }

    /// The arm that this selector picks.
    pub fn get(&self, case: i128) -> Option<&'t Tree<'t>> {
        self.listed.get(&case).copied().or(self.default)
    }

    /// The selectors that were tried on the client. Of any other, a table's silence says nothing.
    pub fn probed(&self) -> Vec<i128> {
        let values = 1 << self.selector_bits;
        if self.selector_bits <= FULLY_PROBED_BITS {
            return (0..values).collect();
        }
        let mut probed = vec![0, 1, 2, 3, 255, 256, values / 2, values - 1];
        probed.dedup();
        probed
    }
}

/// What is there when the bit is set, if the node is an array under one bit or the same as one.
pub(crate) fn optional_content<'t>(
    node: &'t Node<'t>,
    sequence: &Tree<'_>,
) -> Option<&'t Tree<'t>> {
    let arms = Arms::of(node, sequence).filter(|arms| arms.selector_bits == 1)?;
    arms.get(1).filter(|_| arms.get(0).is_some_and(|absent| absent.nodes.is_empty()))
}
