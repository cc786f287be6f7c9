//! The ways to spell a value as JSON.

use wire_core::normal::{Node, NormalForm};
use wire_core::{Layout, Value};

use super::error::JsonError;
use super::input::JsonReader;
use super::keys::{Keys, Object, Unions};
use super::output::JsonWriter;

/// How values are spelt as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JsonForm {
    unions: Unions,
    shows_secrets: bool,
    skips_unknown_numbers: bool,
}

impl JsonForm {
    /// For protocols with one version. A union is `{"case": 2, "fields": {…}}`.
    pub const OPCODE: Self =
        Self { unions: Unions::Tagged, shows_secrets: false, skips_unknown_numbers: false };

    /// For protocols with a schema, where a choice is a run of optional fields. A union dissolves
    /// into its holder: its arm's fields, and `null` for those of the other arms. A selector that
    /// has no field of its own takes the union's name.
    ///
    /// Where that would lose something, a union is as in [`OPCODE`](Self::OPCODE): as a list's item,
    /// or where its fields' names are taken.
    pub const VERSIONED: Self = Self { unions: Unions::Dissolved, ..Self::OPCODE };

    /// The same, with the values of secret fields.
    pub const fn showing_secrets(self) -> Self {
        Self { shows_secrets: true, ..self }
    }

    /// The same, but on input an unknown key is no error if it holds a whole number.
    pub(crate) const fn skipping_unknown_numbers(self) -> Self {
        Self { skips_unknown_numbers: true, ..self }
    }

    /// A layout's value as JSON.
    pub fn to_json(self, layout: &Layout<'_>, value: &Value) -> Result<Object, JsonError> {
        let hides = |node: Node<'_>| !self.shows_secrets && node.is_secret();
        self.to_json_hiding(NormalForm::of(layout)?.root(), value, &hides)
    }

    /// The same for a normal form's root, with [`SECRET`](super::SECRET) for the fields that `hides`
    /// picks.
    pub fn to_json_hiding(
        self,
        root: Node<'_>,
        value: &Value,
        hides: &dyn Fn(Node<'_>) -> bool,
    ) -> Result<Object, JsonError> {
        JsonWriter { keys: Keys::new(root, self.unions), hides }.body(root, value)
    }

    /// The value that this JSON stands for. A derived field that is left out is
    /// [`Value::Absent`], for the interpreter's writer to fill in. That writer also checks that
    /// fields agree with those that govern them.
    pub fn from_json(self, layout: &Layout<'_>, object: &Object) -> Result<Value, JsonError> {
        let form = NormalForm::of(layout)?;
        self.reader(form.root()).whole_object(form.root(), object.clone(), None).map(Value::Record)
    }

    /// As [`from_json`](Self::from_json), but it takes this layout's keys out of the object and
    /// leaves the others, as for a header whose fields share an object with its body's.
    pub fn take_from(self, layout: &Layout<'_>, object: &mut Object) -> Result<Value, JsonError> {
        let form = NormalForm::of(layout)?;
        self.reader(form.root()).object(form.root(), object, None).map(Value::Record)
    }

    fn reader(self, root: Node<'_>) -> JsonReader<'_> {
        JsonReader {
            keys: Keys::new(root, self.unions),
            skips_unknown_numbers: self.skips_unknown_numbers,
            nesting: 0.into(),
        }
    }
}
