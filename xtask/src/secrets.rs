//! Decides what of a decoded message may be shown.
//!
//! A facts table or a schema does not say what is secret. When a payload is read by one, the compiled
//! declarations read it too, and whatever shares bits with their secrets is hidden.

use std::{cell::RefCell, collections::BTreeMap, ops::Range, ptr, rc::Rc};

use rangemap::RangeSet;
use wire_conformance::payload::{Catalog, Destination, MessageType, PayloadCodec, Received};
use wire_core::{
    Cipher, Error, Layout, Result, Value,
    interpreter::{Interpreter, Span, Trace},
    normal::NormalForm,
};

use crate::{
    hidden::{Hidden, HiddenField, follow},
    protocol::Protocol,
    target::{Target, normal_form},
};

/// Whether secrets are shown, and what knows where they are.
pub(crate) struct Secrets {
    pub shown: bool,
    /// The compiled protocols that a reference may be about, with only their types that have a secret.
    declared: Vec<Catalog<'static>>,
    /// The user has said which protocol that is.
    is_named: bool,
    /// Each layout that has been met, by its address.
    layouts: RefCell<BTreeMap<usize, Result<FormSecrets>>>,
}

/// A layout's form, and its own secrets unless they are shown.
#[derive(Clone)]
struct FormSecrets {
    form: Rc<NormalForm<'static>>,
    hidden: Rc<Hidden>,
}

/// The header or the body of a message, ready to be shown.
pub(crate) struct Section<'a> {
    pub form: Rc<NormalForm<'static>>,
    pub bytes: &'a [u8],
    pub value: Result<&'a Value, &'a Error>,
    layout: &'static Layout<'static>,
    cipher: Option<&'a dyn Cipher>,
    pub hidden: Rc<Hidden>,
    /// A secret may be among the bytes that were not read.
    pub hides_unread: bool,
}

impl Secrets {
    pub(crate) fn new(shown: bool, target: &Target, protocols: &[Protocol]) -> Self {
        let is_reference = target.catalog.types.iter().any(|ty| ty.compiled.is_none());
        let candidates = target.protocol.as_ref().map_or(protocols, std::slice::from_ref).iter();
        let mut declared =
            Vec::from_iter(candidates.filter(|_| is_reference && !shown).map(Protocol::catalog));
        declared.iter_mut().for_each(|it| it.types.retain(|ty| ty.layout.has_secret()));
        Self { shown, declared, is_named: target.protocol.is_some(), layouts: RefCell::default() }
    }

    /// A message's header, if it has one, and then its body.
    pub(crate) fn sections<'a>(
        &self,
        codec: &'a PayloadCodec<'_>,
        Received { ty, header, raw_body, body, .. }: &'a Received<'static>,
    ) -> Result<Vec<Section<'a>>> {
        let (destination, cipher, mut sections) = (codec.destination(), codec.cipher(), Vec::new());
        if let Some(header) = header {
            let section = self.section(header.layout, &header.bytes, Ok(&header.value), cipher)?;
            let declared = self.declared.iter().filter_map(|it| header_layout(it, destination));
            sections.push(self.masked(section, declared.map(|layout| (layout, false)))?);
        }
        let section =
            self.section(ty.layout, raw_body, body.as_ref().map(|it| &it.value), cipher)?;
        let declared = self.declared.iter().flat_map(|catalog| &catalog.types);
        let declared = declared.filter(|it| is_counterpart(it, ty, destination));
        sections.push(self.masked(section, declared.map(|it| (it.layout, it.name == ty.name)))?);
        Ok(sections)
    }

    /// Takes out of a bad body's error the numbers that would give a secret away.
    pub(crate) fn redact_error(
        &self,
        codec: &PayloadCodec<'_>,
        message: &mut Received<'static>,
    ) -> Result<()> {
        if message.body.is_err()
            && let Some(error) =
                self.sections(codec, message)?.last().and_then(Section::redacted_error)
        {
            message.body = Err(error);
        }
        Ok(())
    }

    fn section<'a>(
        &self,
        layout: &'static Layout<'static>,
        bytes: &'a [u8],
        value: Result<&'a Value, &'a Error>,
        cipher: Option<&'a dyn Cipher>,
    ) -> Result<Section<'a>> {
        let mut layouts = self.layouts.borrow_mut();
        let known = layouts.entry(ptr::from_ref(layout).addr()).or_insert_with(|| {
            let form = normal_form(layout)?;
            let hidden = if self.shown { Hidden::default() } else { Hidden::new(form.root(), &[]) };
            Ok(FormSecrets { form: form.into(), hidden: hidden.into() })
        });
        let FormSecrets { form, hidden } = known.clone()?;
        Ok(Section { form, bytes, value, layout, cipher, hidden, hides_unread: false })
    }

    /// Also hides what some declarations call secret in the same bytes. Each says whether it has the name
    /// of what is being read, and not just its number.
    fn masked<'a>(
        &self,
        mut section: Section<'a>,
        declared: impl Iterator<Item = (&'static Layout<'static>, bool)>,
    ) -> Result<Section<'a>> {
        let mut secret = RangeSet::new();
        for (layout, is_namesake) in declared {
            let other = self.section(layout, section.bytes, section.value, section.cipher)?;
            let Some(trace) = other.hides_any().then(|| other.trace()) else { continue };
            let unread_from = match trace.result {
                Ok(_) => None,
                // Both read the same up to the fault, and the secret may be anywhere after it.
                Err(error) if layout.to_string() == section.layout.to_string() => {
                    error.bit_offset()
                }
                Err(_) if self.is_named || is_namesake => Some(0),
                Err(_) => continue,
            };
            let spans = trace.spans.iter().filter(|it| other.hidden_field(it).is_some());
            secret.extend(spans.map(|it| it.bits.clone()).filter(|bits| !bits.is_empty()));
            secret.extend(unread_from.map(|bit| bit..usize::MAX));
        }
        if !secret.is_empty() {
            section.hide(&secret);
        }
        // Where reading stopped early, nothing says which of the other bytes are the secret.
        section.hides_unread |= section.value.is_err() && !section.hidden.is_empty();
        Ok(section)
    }
}

impl Section<'_> {
    /// Where each of its parts is. The values of secrets are there too.
    pub(crate) fn trace(&self) -> Trace {
        Interpreter::new(self.layout).with_cipher(self.cipher).trace_with_secrets(self.bytes)
    }

    /// The hidden field that a part of its trace belongs to.
    pub(crate) fn hidden_field<'p>(&self, span: &'p Span) -> Option<HiddenField<'p>> {
        self.hidden.field_of(self.form.root(), span)
    }

    pub(crate) fn hides_any(&self) -> bool {
        !self.hidden.is_empty() || self.hides_unread
    }

    /// Also hides whatever has any of these bits.
    fn hide(&mut self, secret: &RangeSet<usize>) {
        let is_secret = |bits: &Range<usize>| !bits.is_empty() && secret.overlaps(bits);
        let (Trace { spans, result }, root) = (self.trace(), self.form.root());
        let read = spans.iter().map(|span| span.bits.end).max().unwrap_or(0);
        let stop = result.err().filter(|_| secret.contains(&read));
        let stop = stop.and_then(|error| Some(follow(root, &error.path()).last()?.0));
        let nodes = spans.iter().filter(|it| is_secret(&it.bits)).map(|it| root.at(it.node));
        self.hidden = Hidden::new(root, &Vec::from_iter(nodes.chain(stop))).into();
        self.hides_unread = is_secret(&(read..self.bytes.len() * 8));
    }

    /// Its error without a hidden field's numbers, and without a position that follows from one's size.
    fn redacted_error(&self) -> Option<Error> {
        let error = self.value.err().filter(|_| !self.hidden.is_empty())?.clone();
        let (path, spans) = (error.path(), self.trace().spans);
        let error = error.in_secret_if(self.hidden.field_on(self.form.root(), &path).is_some());
        let mut passed = spans.iter().filter_map(|span| self.hidden_field(span));
        if !passed.any(|field| field.is_variable) {
            return Some(error);
        }
        let unplaced = Error::from(error.cause().clone()).in_field(path);
        Some(unplaced.in_type(error.type_name().unwrap_or_default().to_owned()))
    }
}

fn is_counterpart(ty: &MessageType<'_>, read: &MessageType<'_>, destination: &Destination) -> bool {
    match *destination {
        Destination::Opcode { op, dir } => ty.has_side(op, dir),
        Destination::Channel { version, .. } => {
            ty.revision_at(version).zip(read.revision_at(version)).is_some_and(|(ours, theirs)| {
                ty.name == read.name
                    || (ours.command, ours.route.channel) == (theirs.command, theirs.route.channel)
            })
        }
    }
}

fn header_layout<'a>(catalog: &Catalog<'a>, destination: &Destination) -> Option<&'a Layout<'a>> {
    let Destination::Channel { version, channel, .. } = destination else { return None };
    Some(catalog.tables?.family_of(*version, channel)?.header)
}
