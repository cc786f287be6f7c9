//! Parses tree text into a layout.

use std::{collections::BTreeSet, fmt::Display};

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
    /// It breaks the grammar or a limit. Characters count from 1.
    #[error("at character {character}: {cause}")]
    Malformed { character: usize, cause: String },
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
pub fn parse_tree<'a>(text: &str, name: &str, store: &'a Store) -> Parsed<&'a Layout<'a>> {
    let mut parser = Parser { text, at: 0, store, depth: 0, nodes: 0, holds_itself: false };
    let layout = parser.sequence(name, None)?;
    if parser.holds_itself { Err(TreeError::HoldsItself) } else { Ok(layout) }
}

struct Parser<'t, 'a> {
    text: &'t str,
    /// How much has been accepted. All of that is ASCII, so bytes are characters.
    at: usize,
    store: &'a Store,
    depth: usize,
    nodes: usize,
    holds_itself: bool,
}

type Parsed<T> = Result<T, TreeError>;

impl<'a> Parser<'_, 'a> {
    /// Nodes up to and including `close`, or to the end of the text.
    fn sequence(&mut self, name: &str, close: Option<char>) -> Parsed<&'a Layout<'a>> {
        let cause = format_args!("nested deeper than the limit of {MAX_TREE_DEPTH}");
        require(self.depth <= MAX_TREE_DEPTH, self.at, cause)?;
        self.depth += 1;
        let mut fields = Vec::new();
        while !close.map_or(self.at == self.text.len(), |close| self.eat(close)) {
            if !fields.is_empty() && !self.eat(' ') {
                let close = close.map_or("the end".into(), |close| format!("`{close}`"));
                return Err(self.expected(format_args!("a space or {close}")));
            }
            let field = self.node(&mut fields)?;
            fields.push(field);
        }
        self.depth -= 1;
        Ok(self.store.keep(Layout::new(self.store.text(name), self.store.slice(&fields))))
    }

    fn node(&mut self, earlier: &mut [Field<'a>]) -> Parsed<Field<'a>> {
        self.count_node()?;
        let name = self.store.text(&format!("unknown{}", earlier.len()));
        let is_array = self.eat('[');
        if !is_array && !self.eat('{') {
            return Ok(Field::new(name, 0, self.leaf()?));
        }
        let start = self.at;
        let index = usize::try_from(self.number("the index of a field")?).unwrap_or(usize::MAX);
        self.expect(':')?;
        let number = earlier.get(index).and_then(|field| match field.shape {
            Shape::Leaf(Leaf::Float(float), _) => Some(float.as_int()),
            shape => shape.int(),
        });
        let cause = format_args!("node {index} is not an earlier field of the same sequence");
        let number = number.ok_or_else(|| malformed(start, cause))?;
        earlier[index].derived = true;
        let input = Input { reference: Reference::Field(index), operation: Operation::Value };
        let shape = if is_array { self.array()? } else { self.union(number)? };
        Ok(Field { inputs: self.store.slice(&[input]), ..Field::new(name, 0, shape) })
    }

    fn leaf(&mut self) -> Parsed<Shape<'a>> {
        let texts = [
            ('w', Sugar::Wide, &Leaf::Text(Text::WIDE)),
            ('n', Sugar::Narrow, &Leaf::Text(Text::NARROW)),
            ('t', Sugar::WideTerminated, &Leaf::Text(Text::WIDE_TERMINATED)),
        ];
        if let Some((_, sugar, text)) = texts.into_iter().find(|it| self.eat(it.0)) {
            return Ok(Shape::Leaf(text, Some(sugar)));
        } else if self.eat('b') {
            let length = Int::unsigned(self.width("the width of the blob's length")?);
            let blob = self.store.blob(Amount::prefixed(length));
            return Ok(if self.eat('a') { self.store.layer(Layer::Aligned, blob) } else { blob });
        } else if self.eat('?') {
            self.holds_itself = true;
            return Ok(self.store.leaf(Leaf::Padding(0)));
        }
        let (start, bits) = (self.at, self.width("a node")?);
        let marks = [('s', Encoding::Signed), ('f', Encoding::Float), ('h', Encoding::PackedFloat)];
        let rule =
            match marks.into_iter().find(|it| self.eat(it.0)).map_or(Encoding::Unsigned, |it| it.1)
            {
                Encoding::Float if bits != 32 && bits != 64 => "a float has 32 or 64 bits",
                Encoding::PackedFloat if bits != 16 => "a packed float has 16 bits",
                encoding => return Ok(Shape::number(encoding, bits, Endian::Little)),
            };
        Err(malformed(start, format_args!("{rule}, not {bits}")))
    }

    fn array(&mut self) -> Parsed<Shape<'a>> {
        let element = self.sequence("Element", Some(']'))?;
        let item = if let [only] = element.fields() { only.shape } else { Shape::Record(element) };
        Ok(self.store.list(Amount::Expr(0), item))
    }

    fn union(&mut self, selector: Int<'a>) -> Parsed<Shape<'a>> {
        let (mut arms, mut taken, mut last) = (Vec::new(), BTreeSet::new(), i128::MIN);
        while arms.is_empty() || !self.eat('}') {
            if !arms.is_empty() && !self.eat(',') {
                return Err(self.expected("`,` or `}`"));
            }
            self.count_node()?;
            let (start, sign) = (self.at, if selector.signed && self.eat('-') { -1 } else { 1 });
            let written = sign * i128::from(self.number("an arm's selector")?);
            // A table may give a negative case as its unsigned bits.
            let wrapped = written - (1 << selector.bits());
            let case = if wrapped < 0 && selector.holds(wrapped) { wrapped } else { written };
            require(taken.insert(case), start, format_args!("a second arm for selector {case}"))?;
            let cause = format_args!("arms must ascend, but {written} follows {last}");
            require(last <= written, start, cause)?;
            last = written;
            "=(".chars().try_for_each(|sign| self.expect(sign))?;
            let layout = self.sequence(&unnamed_arm(case), Some(')'))?;
            arms.push(Arm::new(self.store.slice(&[case]), Shape::Record(layout)));
        }
        Ok(self.store.union("Choice", Amount::Expr(0), &arms))
    }

    fn width(&mut self, what: &str) -> Parsed<u32> {
        let (start, bits) = (self.at, self.number(what)?);
        require((1..=64).contains(&bits), start, format_args!("a width is 1 to 64, not {bits}"))?;
        Ok(bits as u32)
    }

    fn number(&mut self, what: &str) -> Parsed<u64> {
        let start = self.at;
        self.at += self.text[start..].bytes().take_while(u8::is_ascii_digit).count();
        match &self.text[start..self.at] {
            "" => Err(self.expected(what)),
            digits => digits.parse().map_err(|_| malformed(start, "a number of over 64 bits")),
        }
    }

    fn count_node(&mut self) -> Parsed<()> {
        self.nodes += 1;
        let cause = format_args!("more nodes than the limit of {MAX_TREE_NODES}");
        require(self.nodes <= MAX_TREE_NODES, self.at, cause)
    }

    fn eat(&mut self, sign: char) -> bool {
        self.text[self.at..].starts_with(sign).then(|| self.at += 1).is_some()
    }

    fn expect(&mut self, sign: char) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(format_args!("`{sign}`"))) }
    }

    fn expected(&self, what: impl Display) -> TreeError {
        let found =
            self.text[self.at..].chars().next().map(|it| format!("`{}`", it.escape_debug()));
        malformed(
            self.at,
            format_args!("expected {what}, found {}", found.unwrap_or("the end".into())),
        )
    }
}

fn require(holds: bool, at: usize, cause: impl Display) -> Parsed<()> {
    if holds { Ok(()) } else { Err(malformed(at, cause)) }
}

fn malformed(at: usize, cause: impl Display) -> TreeError {
    TreeError::Malformed { character: at + 1, cause: cause.to_string() }
}
