//! Layouts, their fields, and the shapes of those. The three hold one another.

use super::amount::{Amount, Input};
use super::extent::Extent;
use super::int::{Endian, Int, Interval};
use super::labels::{Checksum, FieldRange, Order, Summary, Unseen, Verified, Word};
use super::layer::Layer;
#[cfg(alloc)]
use super::names::camel_case;
use super::parts::{Choice, ChoiceKind, Encoding, Float, FloatFormat, Leaf, Repeat, Sugar};

/// What a field, or a part of one, is on the wire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape<'a> {
    /// An integer.
    Int(Int<'a>),
    /// Any other value with no parts, and the one word that it was declared with, if any.
    Leaf(&'a Leaf<'a>, Option<Sugar>),
    /// Fields, one after another.
    Record(&'a Layout<'a>),
    /// A list, and each of its items. A fixed array is a list with a literal count.
    Repeat(&'a Repeat<'a>, &'a Shape<'a>),
    /// A union or an option, and its arms.
    Choice(&'a Choice<'a>, &'a [Arm<'a>]),
    /// A size, a cipher or an alignment, and what is inside it.
    Layer(&'a Layer<'a>, &'a Shape<'a>),
    /// A shape whose count or size is at most this.
    Bounded(usize, &'a Shape<'a>),
    /// An integer that travels as the name of its value, and that text.
    Named(&'a Int<'a>, &'a Shape<'a>),
    /// A shape that is looked up when it is needed, so that a type can hold itself.
    Lazy(&'a Lazy),
    /// The nearest record around it that has this name, again. A layout that is built at run time
    /// holds itself in this way.
    Again(&'a str),
}

/// The item of a list, or what a `Box` holds. Its holder's extent counts it as any number of bits.
#[derive(Clone, Copy, Debug)]
pub struct Lazy {
    /// Looks it up.
    pub shape: fn() -> Shape<'static>,
    /// The names of the types that it comes from, which tell it from others.
    pub id: fn() -> &'static str,
    /// What is known of it without looking it up.
    pub summary: Summary,
}

impl PartialEq for Lazy {
    fn eq(&self, other: &Self) -> bool {
        (self.id)() == (other.id)()
    }
}

/// An arm of a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm<'a> {
    /// The numbers that pick it. The default arm has none, and no ranges.
    pub cases: &'a [i128],
    /// The ranges of numbers that pick it too.
    pub ranges: &'a [Interval],
    /// In a union, a record under the variant's name, which is given the union's numbers.
    pub shape: Shape<'a>,
}

impl<'a> Arm<'a> {
    /// The arm that these numbers pick.
    pub const fn new(cases: &'a [i128], shape: Shape<'a>) -> Self {
        Self { cases, ranges: &[], shape }
    }

    /// The absent arm of an option.
    pub const fn absent(cases: &'a [i128]) -> Self {
        Self::new(cases, Shape::Leaf(&Leaf::Nothing, None))
    }
}

impl<'a> Shape<'a> {
    /// An integer or a float of a fixed width.
    pub const fn number(encoding: Encoding, bits: u32, endian: Endian) -> Self {
        const fn float(format: FloatFormat) -> [Leaf<'static>; 2] {
            let little = Float { format, endian: Endian::Little };
            [Leaf::Float(little), Leaf::Float(Float { endian: Endian::Big, ..little })]
        }
        let [little, big] = match encoding {
            Encoding::Unsigned => return Self::Int(Int::fixed(bits, false, endian)),
            Encoding::Signed => return Self::Int(Int::fixed(bits, true, endian)),
            Encoding::PackedFloat => const { &float(FloatFormat::Packed) },
            Encoding::Float if bits == 32 => const { &float(FloatFormat::Single) },
            Encoding::Float => const { &float(FloatFormat::Double) },
        };
        Self::Leaf(if let Endian::Big = endian { big } else { little }, None)
    }

    /// What decides its presence, and its value, if it is an option.
    pub const fn option(self) -> Option<(Amount<'a>, Self)> {
        let Self::Choice(choice, [_, present]) = self else { return None };
        if let ChoiceKind::Option = choice.kind { Some((choice.on, present.shape)) } else { None }
    }

    /// Its arms, if it is a union.
    pub const fn arms(self) -> Option<&'a [Arm<'a>]> {
        let Self::Choice(choice, arms) = self else { return None };
        if let ChoiceKind::Union(_) = choice.kind { Some(arms) } else { None }
    }

    /// Its layout, if it is a record.
    pub const fn layout(self) -> Option<&'a Layout<'a>> {
        if let Self::Record(layout) = self { Some(layout) } else { None }
    }

    /// Its item, if it is a list.
    pub const fn item(self) -> Option<Self> {
        if let Self::Repeat(_, item) = self { Some(*item) } else { None }
    }

    /// The shape without any option or layer around it, none of which show in its value.
    pub const fn content(self) -> Self {
        match (self, self.option()) {
            (Self::Layer(_, &inner) | Self::Bounded(_, &inner), _) | (_, Some((_, inner))) => {
                inner.content()
            }
            _ => self,
        }
    }

    /// The one integer that it is, if it is there.
    pub const fn int(self) -> Option<Int<'a>> {
        if let Self::Int(int) | Self::Named(&int, _) = self.content() { Some(int) } else { None }
    }

    /// The integer that it is, with no option or layer around it.
    #[cfg(alloc)]
    pub(crate) const fn bare_int(self) -> Option<Int<'a>> {
        if let Self::Int(int) = self { Some(int) } else { None }
    }

    /// Its bytes, if they are always the same.
    #[cfg(alloc)]
    pub(crate) const fn magic(self) -> Option<&'a [u8]> {
        if let Self::Leaf(Leaf::Magic(bytes), _) = self { Some(bytes) } else { None }
    }

    /// The number that counts, sizes or selects it.
    pub const fn amount(self) -> Option<Amount<'a>> {
        match self {
            Self::Leaf(leaf, _) => leaf.amount(),
            Self::Repeat(Repeat { count: amount, .. }, _)
            | Self::Choice(Choice { on: amount, .. }, _) => Some(*amount),
            Self::Layer(layer, _) => layer.amount(),
            Self::Bounded(_, inner) | Self::Named(_, inner) => inner.amount(),
            Self::Int(_) | Self::Record(_) | Self::Lazy(_) | Self::Again(_) => None,
        }
    }

    /// Whether it is a struct with `trailing_bytes`, which a size around it need not fit exactly.
    pub const fn accepts_trailing_bytes(self) -> bool {
        matches!(self, Self::Record(layout) if layout.trailing_bytes)
    }
}

impl<'a> From<Int<'a>> for Shape<'a> {
    fn from(int: Int<'a>) -> Self {
        Self::Int(int)
    }
}

impl<'a> From<&'a Layout<'a>> for Shape<'a> {
    fn from(layout: &'a Layout<'a>) -> Self {
        Self::Record(layout)
    }
}

/// A sequence of fields: a message body, a struct, or an arm of a union.
///
/// It displays as tree text, such as `14 4 w 3 [3:18]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout<'a> {
    /// The type's or the arm's name.
    pub name: &'a str,
    /// Its doc comment.
    pub doc: &'a str,
    /// The file that declares it, or nothing.
    pub file: &'a str,
    /// The line of its name in that file, or 0.
    pub line: u32,
    /// How far it has been checked.
    pub verified: Verified,
    /// Whether a body may have bytes after the last field.
    pub trailing_bytes: bool,
    /// The order that it states. Without one it is little endian.
    pub order: Option<Order>,
    /// Names of the numbers that its holder hands down: the holding field's first inputs.
    pub given: &'a [&'a str],
    /// Its value says what those numbers are, so its holder can derive them.
    pub derives_given: bool,
    /// It is a key and a value, so a list of it may be a map.
    pub is_entry: bool,
    #[doc(hidden)]
    pub measured: Measured<'a>,
}

/// Fields and their extent, which is kept so that measuring a holder does not walk all that is below it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measured<'a>(&'a [Field<'a>], Extent);

impl<'a> Layout<'a> {
    /// A layout of these fields, in wire order.
    pub const fn new(name: &'a str, fields: &'a [Field<'a>]) -> Self {
        Self {
            name,
            doc: "",
            file: "",
            line: 0,
            verified: Verified::No,
            trailing_bytes: false,
            order: None,
            given: &[],
            derives_given: false,
            is_entry: false,
            measured: Measured(fields, Field::extent_of(fields)),
        }
    }

    /// Says where it is declared.
    pub const fn at(self, file: &'a str, line: u32) -> Self {
        Self { file, line, ..self }
    }

    /// Whether its bits fill each byte from the top, unless that is for its holder to say.
    pub const fn is_msb_first(&self) -> Option<bool> {
        match self.order {
            Some(Order::Inherited) => None,
            order => Some(matches!(order, Some(Order::MsbFirst))),
        }
    }

    /// Sets [`derives_given`](field@Self::derives_given).
    pub const fn derives_given(self) -> Self {
        Self { derives_given: true, ..self }
    }

    /// The fields that are on the wire, in order.
    pub const fn fields(&self) -> &'a [Field<'a>] {
        self.measured.0
    }

    /// Whether it is the layout of an enum with `select` on itself. Its one field is then the union,
    /// which has no name in Rust or in a path.
    pub fn is_selecting_enum(&self) -> bool {
        matches!(self.fields(), [Field { name: "0", shape, .. }] if shape.arms().is_some())
    }

    /// Whether an error in this field could show a secret: its own, or one that it takes a number
    /// from.
    pub fn could_show_secret(&self, field: &Field<'_>) -> bool {
        let is_named = |index: usize| field.inputs.iter().any(|input| input.names(index));
        let is_hashed = |index| field.checksum.is_some_and(|sum| sum.over.contains(index));
        let mut sources =
            self.fields().iter().enumerate().filter(|it| is_named(it.0) || is_hashed(it.0));
        field.secret
            || sources.any(|(_, source)| source.secret || source.shape.has_secret(&|_| false))
    }

    /// Whether it has a `secret` field, at any depth.
    #[cfg(alloc)]
    pub fn has_secret(&self) -> bool {
        // Types that hold one another have far more paths through them than they have parts.
        let seen = core::cell::RefCell::new(alloc::collections::BTreeSet::new());
        Shape::Record(self).has_secret(&|lazy| !seen.borrow_mut().insert((lazy.id)()))
    }

    /// What is known of its size without a value.
    pub const fn extent(&self) -> Extent {
        self.measured.1
    }
}

/// One named part of a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field<'a> {
    /// Its name in Rust, without any `r#`. A tuple field is named by its position, except that the
    /// only one on the wire in a variant takes the variant's name in snake case.
    pub name: &'a str,
    /// Its name in schemas and JSON, where that is not `name` in camel case.
    pub rename: Option<&'a str>,
    /// Its doc comment.
    pub doc: &'a str,
    /// Its line in the layout's file, or 0.
    pub line: u32,
    /// What it is on the wire.
    pub shape: Shape<'a>,
    /// The numbers that its shape takes from elsewhere. Those handed down to a nested layout's
    /// [`given`](field@Layout::given) come first.
    pub inputs: &'a [Input<'a>],
    /// The bit words and records that it is labelled with, outermost first, in snake case.
    pub group: &'a [&'a str],
    /// Its place in a big-endian bit word.
    pub word: Option<Word>,
    /// The writer fills it in from what it governs.
    pub derived: bool,
    /// The fields of its layout whose size in bytes it states.
    pub spans: Option<FieldRange>,
    /// What it is the checksum of.
    pub checksum: Option<&'a Checksum>,
    /// Its `remaining` stops short of the fields after it.
    pub leaves_room: bool,
    /// It has a `be` or an `le` of its own.
    pub states_order: bool,
    /// A nested struct's fields count as the holder's own.
    pub flatten: bool,
    /// Hidden in dumps and errors.
    pub secret: bool,
    /// The side of its presence that has never been observed.
    pub unseen: Option<Unseen>,
    /// How far it has been checked.
    pub verified: Verified,
}

impl<'a> Field<'a> {
    /// A field with no labels.
    pub const fn new(name: &'a str, line: u32, shape: Shape<'a>) -> Self {
        Self {
            name,
            rename: None,
            doc: "",
            line,
            shape,
            inputs: &[],
            group: &[],
            word: None,
            derived: false,
            spans: None,
            checksum: None,
            leaves_room: false,
            states_order: false,
            flatten: false,
            secret: false,
            unseen: None,
            verified: Verified::No,
        }
    }

    /// Its name in schemas and JSON.
    #[cfg(alloc)]
    pub fn wire_name(&self) -> alloc::string::String {
        self.rename.map_or_else(|| camel_case(self.name), Into::into)
    }
}

impl Shape<'_> {
    /// `open` says whether a lazy shape is being searched already, or has been.
    fn has_secret(&self, open: &dyn Fn(&Lazy) -> bool) -> bool {
        match *self {
            Self::Int(_) | Self::Leaf(..) | Self::Named(..) | Self::Again(_) => false,
            Self::Record(layout) => {
                layout.fields().iter().any(|field| field.secret || field.shape.has_secret(open))
            }
            Self::Choice(_, arms) => arms.iter().any(|arm| arm.shape.has_secret(open)),
            Self::Repeat(_, inner) | Self::Layer(_, inner) | Self::Bounded(_, inner) => {
                inner.has_secret(open)
            }
            Self::Lazy(lazy) => {
                !open(lazy) && (lazy.shape)().has_secret(&|it| it == lazy || open(it))
            }
        }
    }
}
