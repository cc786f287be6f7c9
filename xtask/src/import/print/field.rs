//! A field's attributes and its Rust type.

use wire_core::layout::{
    Accepts, Amount, Blob, Charset, Encoding, Endian, Field, List, Number, Operation, Prefix,
    Presence, Reference, Selector, Shape, Text, TextForm, Union, Unseen, camel_case,
};

use super::holder::{Holder, PrintedField};
use super::item::widest_selector;
use super::level::Level;
use super::text::{one_or_list, verified};
use super::{Printer, Storage, Type};
use crate::import::Error;
use crate::import::names::{self, Scope};

/// A fixed run that would take more memory than this is a slice, so that no value fills a stack.
const LARGEST_ARRAY: usize = 4096;
const SLICE_BYTES: usize = 24;

/// An input of the field, with its reference followed.
struct Resolved<'a> {
    operation: Operation<'a>,
    /// The reference, as an attribute spells it.
    name: String,
    /// The field that it names, unless the number is handed down.
    governor: Option<&'a Field<'a>>,
}

impl Printer {
    pub(super) fn fields(&mut self, holder: &Holder<'_>) -> Result<Vec<PrintedField>, Error> {
        let fields = holder.layout.fields().iter().zip(&holder.fields);
        fields
            .map(|(field, name)| FieldPrinter { printer: self, holder, field, name }.print())
            .collect()
    }
}

struct FieldPrinter<'a> {
    printer: &'a mut Printer,
    holder: &'a Holder<'a>,
    field: &'a Field<'a>,
    name: &'a str,
}

impl FieldPrinter<'_> {
    fn print(mut self) -> Result<PrintedField, Error> {
        let mut level = Level::default();
        let ty = self.shape(self.field.shape, &mut level)?;
        let mut words = level.into_words(Endian::Little);
        words.extend(self.pass()?);
        words.extend(self.labels());
        Ok(PrintedField { name: self.name.into(), doc: self.field.doc.into(), words, ty })
    }

    fn refuse(&self, cause: &'static str) -> Error {
        Error::Inexpressible { place: format!("{}.{}", self.holder.name, self.name), cause }
    }

    fn labels(&self) -> Vec<String> {
        let field = self.field;
        let group: Vec<_> = field.group.iter().map(|label| names::field(label)).collect();
        let renamed = camel_case(self.name.trim_start_matches("r#")) != field.wire_name();
        let labels = [
            (!group.is_empty()).then(|| format!("group = {}", group.join("."))),
            field.word.map(|_| "be_word".into()),
            field.flatten.then(|| "flatten".into()),
            renamed.then(|| format!("name = {:?}", field.wire_name())),
            field.unseen.map(|side| match side {
                Unseen::Present => "unseen = present".into(),
                Unseen::Absent => "unseen = absent".into(),
            }),
            field.secret.then(|| "secret".into()),
            verified(field.verified),
        ];
        labels.into_iter().flatten().collect()
    }

    fn pass(&self) -> Result<Option<String>, Error> {
        let given = match self.field.shape.innermost() {
            Shape::Struct(layout) => layout.given,
            Shape::Union(Union { arms: [first, ..], .. }) => first.layout.given,
            _ => &[],
        };
        let (mut scope, mut passed) = (Scope::default(), Vec::new());
        for (index, name) in given.iter().enumerate() {
            let (name, value) = (scope.claim(&names::field(name)), self.expression(index)?);
            passed.push(if name == value { name } else { format!("{name} = {value}") });
        }
        Ok((!passed.is_empty()).then(|| format!("pass({})", passed.join(", "))))
    }

    fn input(&self, index: usize) -> Result<Resolved<'_>, Error> {
        let input = self.field.inputs.get(index);
        let resolved =
            input.and_then(|input| Some((*input, self.holder.resolve(input.reference)?)));
        let (input, (name, governor)) =
            resolved.ok_or_else(|| self.refuse("it names a field that is not there"))?;
        Ok(Resolved { operation: input.operation, name, governor })
    }

    fn expression(&self, index: usize) -> Result<String, Error> {
        let Resolved { operation, name, .. } = self.input(index)?;
        match operation {
            Operation::Value => Ok(name),
            Operation::SaturatingMinus(less) => Ok(format!("{name}.saturating_sub({less})")),
            Operation::Minus(less) => Ok(format!("{name} - {less}")),
            Operation::CountOnes => Ok(format!("{name}.count_ones()")),
            Operation::Equals(_) => Err(self.refuse("only a presence rule can compare")),
        }
    }

    /// The word for a width, whose byte order the level takes on.
    fn width(&self, number: Number<'_>, level: &mut Level) -> Result<String, Error> {
        if number.bits > 8 {
            self.order(number.endian, level)?;
        }
        Ok(number.to_string())
    }

    fn order(&self, endian: Endian, level: &mut Level) -> Result<(), Error> {
        if *level.endian.get_or_insert(endian) != endian {
            return Err(self.refuse("its prefix and its value differ in byte order"));
        }
        Ok(())
    }

    fn amount(&self, key: &str, amount: Amount, level: &mut Level) -> Result<(), Error> {
        let value = match amount {
            Amount::Literal(literal) => literal.to_string(),
            Amount::Prefix(prefix) => self.width(prefix.number(), level)?,
            Amount::Input(index) => self.expression(index)?,
            Amount::Remaining => "remaining".into(),
        };
        level.measure(format!("{key} = {value}"));
        Ok(())
    }

    fn shape(&mut self, shape: Shape<'_>, level: &mut Level) -> Result<Type, Error> {
        match shape {
            Shape::Number(number) => self.number(number, level),
            Shape::Padding(bits) => {
                level.measure(format!("pad = {bits}"));
                Ok(Type::primitive("()", 0))
            }
            Shape::Bytes(Amount::Literal(size)) if size <= LARGEST_ARRAY => {
                level.measure("bytes".into());
                Ok(array(Type::primitive("u8", 1), size))
            }
            Shape::Bytes(size) => {
                self.amount("size", size, level)?;
                Ok(self.slice(Type::primitive("u8", 1)))
            }
            Shape::Blob(blob) => self.blob(blob, level),
            Shape::Text(text) => self.text(text, level),
            Shape::List(list) => self.list(list, None, level),
            Shape::Struct(layout) => self.printer.nested(layout),
            Shape::Sized(sized) => match sized.shape {
                Shape::List(list) if list.count == Amount::Remaining => {
                    self.list(list, Some(sized.size), level)
                }
                Shape::Struct(layout) => {
                    self.amount("size", sized.size, level)?;
                    self.printer.nested(layout)
                }
                _ => Err(self.refuse("only a struct, or a list with no count, can fill a size")),
            },
            Shape::Union(union) => self.union(union, level),
            Shape::Optional(optional) => {
                if matches!(optional.shape, Shape::Optional(_)) {
                    return Err(self.refuse("it has two presence rules"));
                }
                let ty = self.shape(optional.shape, level)?;
                self.presence(optional.presence, level)?;
                let bytes = ty.bytes.saturating_add(ty.bytes.min(8));
                Ok(Type { text: format!("Option<{}>", ty.text), bytes, ..ty })
            }
            Shape::Enciphered(shape) => {
                let ty = self.shape(*shape, level)?;
                level.measure("enciphered".into());
                if ty.borrows {
                    return Err(self.refuse("what is enciphered cannot be text or a list"));
                }
                Ok(ty)
            }
        }
    }

    fn number(&mut self, number: Number<'_>, level: &mut Level) -> Result<Type, Error> {
        let width = self.width(number, level)?;
        level.words.push(width);
        let name = self.name.trim_start_matches("r#");
        let values = (!number.values.is_empty())
            .then(|| self.printer.value_enum(self.holder.name, name, number));
        if self.field.derived {
            let mut ty = Type::primitive("Derived", 0);
            ty.uses.core.insert("Derived".into());
            if let Some(values) = values {
                level.words.push(format!("values = {}", values.text));
                ty.uses.extend(values.uses);
            }
            return Ok(ty);
        }
        let is_flag = number.bits == 1 || number.accepts == Accepts::Only(&[0, 1]);
        Ok(values.unwrap_or_else(|| match number.encoding {
            Encoding::Float if number.bits == 64 => Type::primitive("f64", 8),
            Encoding::Float | Encoding::PackedFloat => Type::primitive("f32", 4),
            Encoding::Unsigned if is_flag => Type::primitive("bool", 1),
            Encoding::Unsigned | Encoding::Signed => integer(number),
        }))
    }

    fn blob(&self, blob: Blob, level: &mut Level) -> Result<Type, Error> {
        let length = self.width(blob.length.number(), level)?;
        level.measure(format!("blob = {length}"));
        level.words.extend(blob.counts_itself.then(|| "counts_itself".into()));
        level.words.extend(blob.aligned.then(|| "aligned".into()));
        Ok(self.slice(Type::primitive("u8", 1)))
    }

    fn text(&self, text: Text, level: &mut Level) -> Result<Type, Error> {
        let kind = match text.form {
            TextForm::Wide => "wide",
            TextForm::Narrow => "narrow",
            TextForm::WideTerminated => "wide_terminated",
            TextForm::Sized(Charset::Utf8, _) | TextForm::Terminated(Charset::Utf8) => "utf8",
            TextForm::Sized(Charset::Ascii, _) | TextForm::Terminated(Charset::Ascii) => "ascii",
        };
        level.words.push(kind.into());
        match text.form {
            TextForm::Sized(_, size) => self.amount("size", size, level)?,
            TextForm::Terminated(_) => level.measure("size = terminated".into()),
            TextForm::Wide | TextForm::WideTerminated => self.order(Endian::Little, level)?,
            TextForm::Narrow => {}
        }

        let wide = matches!(text.form, TextForm::Wide | TextForm::WideTerminated);
        let borrowed = |text: &str| Type { borrows: true, ..Type::primitive(text, SLICE_BYTES) };
        Ok(match (text.raw, self.printer.storage) {
            (true, _) if wide => self.slice(Type::primitive("u16", 2)),
            (true, Storage::Owned) => self.slice(Type::primitive("u8", 1)),
            (true, Storage::Borrowed) => {
                let mut ty = borrowed("RawText<'a>");
                ty.uses.core.insert("RawText".into());
                ty
            }
            (false, Storage::Owned) => Type::primitive("String", SLICE_BYTES),
            (false, Storage::Borrowed) => borrowed("&'a str"),
        })
    }

    fn list(
        &mut self,
        list: &List<'_>,
        size: Option<Amount>,
        level: &mut Level,
    ) -> Result<Type, Error> {
        let mut each = Level::default();
        let item = self.shape(list.item, &mut each)?;
        let ty = match (size, list.count) {
            (Some(size), _) => {
                self.amount("size", size, level)?;
                self.slice(item)
            }
            (_, Amount::Literal(count))
                if !list.bit_array && item.bytes.saturating_mul(count) <= LARGEST_ARRAY =>
            {
                array(item, count)
            }
            (_, count) => {
                self.amount("count", count, level)?;
                self.slice(item)
            }
        };
        level.measured = true;
        level.words.extend(list.bit_array.then(|| "bit_array".into()));

        // A rule that is read later may bring a prefix, and with it a byte order, to this level.
        let may_clash = each.endian.is_some()
            && (each.endian != level.endian.or(each.endian) || has_wide_flag(self.field.shape));
        if each.measured || may_clash {
            level.each = Some(Box::new(each)).filter(|each| !each.is_silent());
        } else {
            level.words.splice(0..0, each.words);
            level.endian = level.endian.or(each.endian);
        }
        Ok(ty)
    }

    fn union(&mut self, union: &Union<'_>, level: &mut Level) -> Result<Type, Error> {
        let (word, selector) = match union.selector {
            Selector::Prefix(prefix) => (self.width(prefix.number(), level)?, prefix.number()),
            Selector::Input(index) => {
                let selector =
                    match self.input(index)?.governor.map(|field| field.shape.innermost()) {
                        Some(Shape::Number(number)) => Number::new(number.encoding, number.bits),
                        _ => widest_selector(union),
                    };
                level.measured |= self.is_peer(index);
                (self.expression(index)?, selector)
            }
        };
        if union.arms.is_empty() {
            return Err(self.refuse("it is a union with no arms"));
        }
        level.words.push(format!("select = {word}"));
        self.printer.union(self.holder.name, union, selector)
    }

    fn is_peer(&self, index: usize) -> bool {
        let input = self.field.inputs.get(index);
        input.is_some_and(|input| matches!(input.reference, Reference::Peer { .. }))
    }

    fn presence(&self, presence: Presence, level: &mut Level) -> Result<(), Error> {
        let (source, equals) = match presence {
            Presence::Remaining => ("remaining".into(), None),
            Presence::Prefix { flag, present } => {
                (self.width(flag.number(), level)?, (present != 1).then(|| present.to_string()))
            }
            Presence::Input(index) => match self.input(index)? {
                Resolved { operation: Operation::Value, name, .. } => (name, None),
                Resolved { operation: Operation::Equals(values), name, .. } => {
                    (name, Some(one_or_list(values)))
                }
                _ => return Err(self.refuse("a presence rule cannot compute")),
            },
        };
        level.measure(format!("when = {source}"));
        level.words.extend(equals.map(|values| format!("equals = {values}")));
        Ok(())
    }

    fn slice(&self, item: Type) -> Type {
        match self.printer.storage {
            Storage::Borrowed => {
                let text = format!("&'a [{}]", item.text);
                Type { text, borrows: true, bytes: SLICE_BYTES, ..item }
            }
            Storage::Owned => {
                Type { text: format!("Vec<{}>", item.text), bytes: SLICE_BYTES, ..item }
            }
        }
    }
}

/// Whether a presence rule in this shape has a prefix that is wide enough to have a byte order.
fn has_wide_flag(shape: Shape<'_>) -> bool {
    let is_wide =
        |presence| matches!(presence, Presence::Prefix { flag: Prefix { bits: 9.., .. }, .. });
    matches!(shape, Shape::Optional(optional) if is_wide(optional.presence))
        || shape.wrapped().is_some_and(has_wide_flag)
}

fn array(item: Type, length: usize) -> Type {
    let bytes = item.bytes.saturating_mul(length);
    Type { text: format!("[{}; {length}]", item.text), bytes, ..item }
}

/// The smallest integer type that holds a number.
pub(super) fn integer(number: Number<'_>) -> Type {
    let bits = number.bits.next_power_of_two().max(8);
    let sign = if number.encoding == Encoding::Signed { 'i' } else { 'u' };
    Type::primitive(format!("{sign}{bits}"), bits as usize / 8)
}
