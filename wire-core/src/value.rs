//! Values without their Rust types: what generated code and the interpreter have in common.

#[cfg(alloc)]
use alloc::vec::Vec;

/// A value of some [`Layout`](crate::Layout), or of a part of one. Names and meanings stay in the layout.
///
/// A present optional, a sized shape and an enciphered one are the value that they hold.
#[cfg(alloc)]
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// An absent optional, or padding. Optional padding that is present is an empty record.
    Absent,
    /// An integer, negative only under a signed width. A float is its bits on the wire.
    Number(i128),
    /// Bytes, a blob's content, or byte text without its terminator or dropped padding.
    Bytes(Vec<u8>),
    /// Wide text, without its terminator.
    Units(Vec<u16>),
    /// A list's items.
    List(Vec<Value>),
    /// One value for each of a layout's fields, derived ones included.
    Record(Vec<Value>),
    /// An arm of a union.
    Arm {
        /// The selector.
        case: i128,
        /// One value for each of the arm's fields.
        fields: Vec<Value>,
    },
}

/// Is shown a value, part by part in wire order. The parts are those of [`Value`].
pub trait Visitor {
    /// An absent optional, or padding.
    fn absent(&mut self);
    /// The next part is a checksum or is aligned: what it comes to depends on the bytes that are written.
    fn positional(&mut self) {}
    /// An integer, or a float's bits.
    fn number(&mut self, number: i128);
    /// Bytes or byte text.
    fn bytes(&mut self, bytes: &[u8]);
    /// Wide text.
    fn units(&mut self, units: &mut dyn Iterator<Item = u16>);
    /// What follows, up to the matching [`end`](Self::end), is inside this.
    fn begin(&mut self, container: Container);
    /// Closes the last container begun.
    fn end(&mut self);
}

/// A value that holds others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    /// A list.
    List,
    /// A layout's fields.
    Record,
    /// The fields of the arm that this selector picks.
    Arm(i128),
}

#[cfg(alloc)]
impl Value {
    /// The value that `visit` shows, and whether any of it was [positional](Visitor::positional).
    pub(crate) fn gather(visit: impl FnOnce(&mut dyn Visitor)) -> (Self, bool) {
        let mut collector = Collector::default();
        visit(&mut collector);
        (collector.parts.pop().unwrap_or(Self::Absent), collector.is_positional)
    }
}

#[cfg(alloc)]
#[derive(Default)]
struct Collector {
    parts: Vec<Value>,
    /// Each container that has begun, and the parts that came before it.
    open: Vec<(Container, Vec<Value>)>,
    is_positional: bool,
}

#[cfg(alloc)]
impl Visitor for Collector {
    fn absent(&mut self) {
        self.parts.push(Value::Absent);
    }

    fn positional(&mut self) {
        self.is_positional = true;
    }

    fn number(&mut self, number: i128) {
        self.parts.push(Value::Number(number));
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.parts.push(Value::Bytes(bytes.into()));
    }

    fn units(&mut self, units: &mut dyn Iterator<Item = u16>) {
        self.parts.push(Value::Units(units.collect()));
    }

    fn begin(&mut self, container: Container) {
        self.open.push((container, core::mem::take(&mut self.parts)));
    }

    fn end(&mut self) {
        let Some((container, siblings)) = self.open.pop() else { return };
        let parts = core::mem::replace(&mut self.parts, siblings);
        self.parts.push(match container {
            Container::List => Value::List(parts),
            Container::Record => Value::Record(parts),
            Container::Arm(case) => Value::Arm { case, fields: parts },
        });
    }
}
