//! Parses tree text into a layout.

use std::collections::BTreeSet;

use wire_core::layout::{
    Amount, Arm, Encoding, Endian, Field, Input, Int, Layer, Layout, Leaf, Operation, Reference,
    Shape, Store, Sugar, Text, unnamed_arm,
};

/// How many arrays and unions may be inside one another.
pub const MAX_TREE_DEPTH: usize = 64;

/// How many nodes and arms one tree may have in all.
pub const MAX_TREE_NODES: usize = wire_core::tree::MAX_SEGMENTS;

/// Why tree text gives no layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    /// It breaks the grammar or a limit.
    #[error("at character {character}: {cause}")]
    Malformed {
        /// Where, from 1.
        character: usize,
        /// What is wrong.
        cause: String,
    },
    /// It is well formed, but has a `?`.
    #[error("it holds itself, which no layout can")]
    HoldsItself,
}

/// The layout that tree text describes.
///
/// Node 3 of a sequence becomes the field `unknown3`, and a field that counts or selects is derived.
/// An element of several nodes is a struct called `Element`, and arm 2 is called `Case2`.
///
/// ```
/// let store = wire_core::layout::Store::new();
/// let layout = wire_facts::parse_tree("3 [0:18 w]", "Loot", &store)?;
/// assert_eq!(layout.fields().len(), 2);
/// assert_eq!(layout.to_string(), "3 [0:18 w]");
/// # Ok::<(), wire_facts::TreeError>(())
/// ```
pub fn parse_tree<'a>(
    text: &str,
    name: &str,
    store: &'a Store,
) -> Result<&'a Layout<'a>, TreeError> {
    let mut parser = Parser { text, rest: text, store, depth: 0, nodes: 0, holds_itself: false };
    let layout = parser.sequence(name, None)?;
    if parser.holds_itself { Err(TreeError::HoldsItself) } else { Ok(layout) }
}

struct Parser<'t, 'a> {
    text: &'t str,
    rest: &'t str,
    store: &'a Store,
    depth: usize,
    nodes: usize,
    holds_itself: bool,
}

/// The field that counts an array or selects an arm.
struct NamedNode<'a> {
    number: Int<'a>,
    inputs: &'a [Input<'a>],
}

impl<'t, 'a> Parser<'t, 'a> {
    /// Nodes up to and including `close`, or to the end of the text.
    fn sequence(&mut self, name: &str, close: Option<char>) -> Result<&'a Layout<'a>, TreeError> {
        if self.depth > MAX_TREE_DEPTH {
            return Err(self.fault(format!("nested deeper than the limit of {MAX_TREE_DEPTH}")));
        }
        self.depth += 1;
        let mut fields = Vec::new();
        while !close.map_or(self.rest.is_empty(), |close| self.eat(close)) {
            if !fields.is_empty() && !self.eat(' ') {
                return Err(self.expected(&match close {
                    Some(close) => format!("a space or `{close}`"),
                    None => "a space or the end".into(),
                }));
            }
            let field = self.node(&mut fields)?;
            fields.push(field);
        }
        self.depth -= 1;
        Ok(self.store.keep(Layout::new(self.store.text(name), self.store.slice(&fields))))
    }

    fn node(&mut self, earlier: &mut [Field<'a>]) -> Result<Field<'a>, TreeError> {
        self.count_node()?;
        let name = self.store.text(&format!("unknown{}", earlier.len()));
        let (shape, inputs) = if self.eat('[') {
            let count = self.governor(earlier)?;
            (self.array()?, count.inputs)
        } else if self.eat('{') {
            let selector = self.governor(earlier)?;
            (self.union(selector.number)?, selector.inputs)
        } else {
            (self.leaf()?, &[][..])
        };
        Ok(Field { inputs, ..Field::new(name, 0, shape) })
    }

    fn leaf(&mut self) -> Result<Shape<'a>, TreeError> {
        let word = |sugar, leaf| Shape::Leaf(self.store.keep(leaf), Some(sugar));
        Ok(if self.eat('w') {
            word(Sugar::Wide, Leaf::Text(Text::WIDE))
        } else if self.eat('n') {
            word(Sugar::Narrow, Leaf::Text(Text::NARROW))
        } else if self.eat('t') {
            word(Sugar::WideTerminated, Leaf::Text(Text::WIDE_TERMINATED))
        } else if self.eat('b') {
            let length = Int::unsigned(self.width("the width of the blob's length")?);
            let blob = word(Sugar::Blob, Leaf::Bytes(Amount::prefixed(length)));
            if self.eat('a') { self.store.layer(Layer::Aligned, blob) } else { blob }
        } else if self.eat('?') {
            self.holds_itself = true;
            self.store.leaf(Leaf::Padding(0))
        } else {
            self.field()?
        })
    }

    fn field(&mut self) -> Result<Shape<'a>, TreeError> {
        let start = self.rest;
        let bits = self.width("a node")?;
        let marks = [('s', Encoding::Signed), ('f', Encoding::Float), ('h', Encoding::PackedFloat)];
        let mark = marks.into_iter().find(|&(mark, _)| self.eat(mark));
        match mark.map_or(Encoding::Unsigned, |(_, encoding)| encoding) {
            Encoding::Float if bits != 32 && bits != 64 => {
                Err(self.fault_at(start, format!("a float has 32 or 64 bits, not {bits}")))
            }
            Encoding::PackedFloat if bits != 16 => {
                Err(self.fault_at(start, format!("a packed float has 16 bits, not {bits}")))
            }
            encoding => Ok(Shape::number(encoding, bits, Endian::Little)),
        }
    }

    fn governor(&mut self, earlier: &mut [Field<'a>]) -> Result<NamedNode<'a>, TreeError> {
        let start = self.rest;
        let index = usize::try_from(self.number("the index of a field")?).unwrap_or(usize::MAX);
        self.expect(':')?;
        let bits = |field: &Field<'a>| match field.shape {
            Shape::Leaf(Leaf::Float(float), _) => Some(float.as_int()),
            shape => shape.int(),
        };
        let Some((number, field)) = earlier.get_mut(index).and_then(|it| Some((bits(it)?, it)))
        else {
            let cause = format!("node {index} is not an earlier field of the same sequence");
            return Err(self.fault_at(start, cause));
        };
        field.derived = true;
        let input = Input { reference: Reference::Field(index), operation: Operation::Value };
        Ok(NamedNode { number, inputs: self.store.slice(&[input]) })
    }

    fn array(&mut self) -> Result<Shape<'a>, TreeError> {
        let element = self.sequence("Element", Some(']'))?;
        let item = match element.fields() {
            [only] => only.shape,
            _ => Shape::Record(element),
        };
        Ok(self.store.list(Amount::Expr(0), item))
    }

    fn union(&mut self, selector: Int<'a>) -> Result<Shape<'a>, TreeError> {
        let (mut arms, mut taken, mut previous) = (Vec::new(), BTreeSet::new(), None);
        loop {
            self.count_node()?;
            let start = self.rest;
            let sign = if selector.signed && self.eat('-') { -1 } else { 1 };
            let written = sign * i128::from(self.number("an arm's selector")?);
            // A table may give a negative case as its unsigned bits.
            let wrapped = written - (1 << selector.bits());
            let case = if wrapped < 0 && selector.holds(wrapped) { wrapped } else { written };
            if !taken.insert(case) {
                return Err(self.fault_at(start, format!("a second arm for selector {case}")));
            }
            if let Some(previous) = previous.replace(written).filter(|&last| last > written) {
                let cause = format!("arms must ascend, but {written} follows {previous}");
                return Err(self.fault_at(start, cause));
            }
            self.expect('=')?;
            self.expect('(')?;
            let name = unnamed_arm(case);
            let layout = self.sequence(&name, Some(')'))?;
            arms.push(Arm {
                cases: self.store.slice(&[case]),
                ranges: &[],
                shape: Shape::Record(layout),
            });
            if self.eat('}') {
                break;
            } else if !self.eat(',') {
                return Err(self.expected("`,` or `}`"));
            }
        }
        Ok(self.store.union("Choice", Amount::Expr(0), &arms))
    }

    fn width(&mut self, what: &str) -> Result<u32, TreeError> {
        let start = self.rest;
        match self.number(what)? {
            bits @ 1..=64 => Ok(bits as u32),
            bits => Err(self.fault_at(start, format!("a width is 1 to 64, not {bits}"))),
        }
    }

    fn number(&mut self, what: &str) -> Result<u64, TreeError> {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        if length == 0 {
            return Err(self.expected(what));
        }
        let (digits, rest) = self.rest.split_at(length);
        let number = digits.parse().map_err(|_| self.fault("a number of over 64 bits".into()))?;
        self.rest = rest;
        Ok(number)
    }

    fn count_node(&mut self) -> Result<(), TreeError> {
        self.nodes += 1;
        if self.nodes > MAX_TREE_NODES {
            return Err(self.fault(format!("more nodes than the limit of {MAX_TREE_NODES}")));
        }
        Ok(())
    }

    fn eat(&mut self, character: char) -> bool {
        self.rest.strip_prefix(character).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, character: char) -> Result<(), TreeError> {
        if self.eat(character) { Ok(()) } else { Err(self.expected(&format!("`{character}`"))) }
    }

    fn expected(&self, what: &str) -> TreeError {
        self.fault(match self.rest.chars().next() {
            Some(found) => format!("expected {what}, found `{}`", found.escape_debug()),
            None => format!("expected {what}, found the end"),
        })
    }

    fn fault(&self, cause: String) -> TreeError {
        self.fault_at(self.rest, cause)
    }

    fn fault_at(&self, rest: &str, cause: String) -> TreeError {
        // All that has been accepted is ASCII, so bytes are characters.
        TreeError::Malformed { character: self.text.len() - rest.len() + 1, cause }
    }
}
