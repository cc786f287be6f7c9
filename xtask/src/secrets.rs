//! Decides what of a decoded message may be shown.
//!
//! A facts table or a schema does not say what is secret. When a payload is read by one, the compiled
//! declarations read it too, and whatever shares bits with their secrets is hidden.

use std::{cell::RefCell, collections::BTreeMap, ops::Range, ptr, rc::Rc};

use rangemap::RangeSet;
use wire_conformance::payload::{Catalog, Destination, MessageType, PayloadCodec, Received};
use wire_core::{
    Cipher, Error, Layout, Result, Value,
    interpreter::{Interpreter, Trace},
    normal::NormalForm,
};

use crate::{hidden::Hidden, protocol::Protocol, subject::normal_form};

/// Whether secrets are shown, and what knows where they are.
pub(crate) struct Secrets<'a> {
    pub shown: bool,
    /// The compiled protocols that a table or a schema may be about.
    declared: Vec<Catalog<'a>>,
    /// The user has said which protocol that is.
    is_named: bool,
    /// What is worked out once for each layout, by its address.
    layouts: RefCell<BTreeMap<usize, Known<'a>>>,
}

#[derive(Clone)]
struct Known<'a> {
    form: Rc<NormalForm<'a>>,
    /// Its own secrets, unless they are shown.
    hidden: Rc<Hidden>,
}

/// The header or the body of a message, ready to be shown.
pub(crate) struct Section<'a> {
    pub form: Rc<NormalForm<'a>>,
    pub bytes: &'a [u8],
    pub value: Result<&'a Value, &'a Error>,
    layout: &'a Layout<'a>,
    cipher: Option<&'a dyn Cipher>,
    pub hidden: Rc<Hidden>,
    /// A secret may be among the bytes that were not read.
    pub hides_unread: bool,
}

/// The declaration of something that is being read by a reference.
struct Counterpart<'a> {
    layout: &'a Layout<'a>,
    /// It is known to be the same message, and not just one with the same number.
    is_certain: bool,
}

impl<'a> Secrets<'a> {
    /// The secrets of the messages in a catalog. `label` is what the user called the protocol.
    pub(crate) fn new(
        shown: bool,
        catalog: &Catalog<'_>,
        label: &str,
        protocols: &[Protocol],
    ) -> Self {
        let named = Protocol::named(label, protocols).ok();
        let is_reference = catalog.types.iter().any(|ty| ty.compiled.is_none());
        let candidates = named.map_or(protocols, std::slice::from_ref).iter();
        let declared = candidates.filter(|_| is_reference).map(Protocol::catalog).collect();
        Self { shown, declared, is_named: named.is_some(), layouts: RefCell::default() }
    }

    /// A message's header, if it has one, and then its body.
    pub(crate) fn sections<'s>(
        &'s self,
        codec: &'s PayloadCodec<'s>,
        message: &'s Received<'a>,
    ) -> Result<Vec<Section<'s>>> {
        let (destination, mut sections) = (codec.destination(), Vec::new());
        if let Some(header) = &message.header {
            let declared = self.declared.iter().filter_map(|it| header_layout(it, destination));
            let declared = declared.map(|layout| Counterpart { layout, is_certain: self.is_named });
            sections.push(self.section(
                codec,
                header.layout,
                &header.bytes,
                Ok(&header.value),
                declared,
            )?);
        }
        let types = self.declared.iter().flat_map(|catalog| &catalog.types);
        let declared =
            types.filter(|ty| is_counterpart(ty, &message.ty, destination)).map(|ty| Counterpart {
                layout: ty.layout,
                is_certain: self.is_named || ty.name == message.ty.name,
            });
        let value = message.body.as_ref().map(|body| &body.value);
        sections.push(self.section(
            codec,
            message.ty.layout,
            &message.raw_body,
            value,
            declared,
        )?);
        Ok(sections)
    }

    /// Takes out of a bad body's error the numbers that would give a secret away.
    pub(crate) fn redact_error(
        &self,
        codec: &PayloadCodec<'_>,
        message: &mut Received<'a>,
    ) -> Result<()> {
        if message.body.is_err() {
            let body = self.sections(codec, message)?.pop();
            if let Some(error) = body.and_then(|body| body.redacted_error()) {
                message.body = Err(error);
            }
        }
        Ok(())
    }

    fn known(&self, layout: &'a Layout<'a>) -> Result<Known<'a>> {
        let (mut layouts, address) = (self.layouts.borrow_mut(), ptr::from_ref(layout).addr());
        if let Some(known) = layouts.get(&address) {
            return Ok(known.clone());
        }
        let form = normal_form(layout)?;
        let hidden = if self.shown { Hidden::default() } else { Hidden::new(form.root(), &[]) };
        let known = Known { form: form.into(), hidden: hidden.into() };
        Ok(layouts.entry(address).or_insert(known).clone())
    }

    fn section<'s>(
        &'s self,
        codec: &'s PayloadCodec<'s>,
        layout: &'a Layout<'a>,
        bytes: &'s [u8],
        value: Result<&'s Value, &'s Error>,
        declared: impl Iterator<Item = Counterpart<'s>>,
    ) -> Result<Section<'s>> {
        let (Known { form, hidden }, cipher) = (self.known(layout)?, codec.cipher());
        let interpreter = |layout| Interpreter::new(layout).with_cipher(cipher);
        let mut section =
            Section { form, bytes, value, layout, cipher, hidden, hides_unread: false };
        if !self.shown {
            let mut secret_bits = Vec::new();
            for counterpart in declared {
                let trace = || interpreter(counterpart.layout).trace_with_secrets(bytes);
                secret_bits.extend(counterpart.secret_bits(layout, trace)?);
            }
            section.hide(&secret_bits.into_iter().filter(|bits| !bits.is_empty()).collect());
        }
        Ok(section)
    }
}

impl<'a> Section<'a> {
    /// Where each of its parts is. The values of secrets are there too.
    pub(crate) fn trace(&self) -> Trace {
        Interpreter::new(self.layout).with_cipher(self.cipher).trace_with_secrets(self.bytes)
    }

    pub(crate) fn hides_any(&self) -> bool {
        !self.hidden.is_empty() || self.hides_unread
    }

    /// Also hides whatever has any of these bits.
    fn hide(&mut self, secret: &RangeSet<usize>) {
        let is_secret = |bits: &Range<usize>| !bits.is_empty() && secret.overlaps(bits);
        let mut paths = Vec::new();
        if let Some(Trace { spans, result }) = (!secret.is_empty()).then(|| self.trace()) {
            let read = spans.iter().map(|span| span.bits.end).max().unwrap_or(0);
            self.hides_unread = is_secret(&(read..self.bytes.len() * 8));
            paths.extend(spans.into_iter().filter(|it| is_secret(&it.bits)).map(|it| it.path));
            let stop = result.err().map(|error| error.path()).filter(|path| !path.is_empty());
            paths.extend(stop.filter(|_| is_secret(&(read..read + 1))));
            self.hidden = Hidden::new(self.form.root(), &paths).into();
        }
        // Where reading stopped early, nothing says which of the other bytes are the secret.
        self.hides_unread |= self.value.is_err() && !self.hidden.is_empty();
    }

    /// Its error without a hidden field's numbers, and without a position that follows from one's size.
    fn redacted_error(&self) -> Option<Error> {
        let error = self.value.err().filter(|_| !self.hidden.is_empty())?.clone();
        let (path, spans) = (error.path(), self.trace().spans);
        let error = if self.hidden.field_on(&path).is_some() { error.in_secret() } else { error };
        let mut passed = spans.iter().filter_map(|span| self.hidden.field_of(span));
        if !passed.any(|field| field.is_variable) {
            return Some(error);
        }
        let unplaced = Error::from(error.cause().clone()).in_field(path);
        Some(unplaced.in_type(error.type_name().unwrap_or_default().to_owned()))
    }
}

impl Counterpart<'_> {
    /// Where it has secrets, in bytes that `reference` describes too. `trace` reads them by this.
    fn secret_bits(
        &self,
        reference: &Layout<'_>,
        trace: impl FnOnce() -> Trace,
    ) -> Result<Vec<Range<usize>>> {
        let hidden = Hidden::new(normal_form(self.layout)?.root(), &[]);
        let Some(trace) = (!hidden.is_empty()).then(trace) else { return Ok(Vec::new()) };
        let secret = trace.spans.iter().filter(|span| hidden.field_of(span).is_some());
        let unread_from = match trace.result {
            Ok(_) => None,
            // Both read the same up to the fault, and the secret may be anywhere after it.
            Err(error) if self.layout.to_string() == reference.to_string() => error.bit_offset(),
            Err(_) if self.is_certain => Some(0),
            Err(_) => return Ok(Vec::new()),
        };
        Ok(secret
            .map(|span| span.bits.clone())
            .chain(unread_from.map(|bit| bit..usize::MAX))
            .collect())
    }
}

fn is_counterpart(ty: &MessageType<'_>, read: &MessageType<'_>, destination: &Destination) -> bool {
    match *destination {
        Destination::Opcode { op, dir } => ty.opcode() == Some(op) && ty.direction().overlaps(dir),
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
    let tables = catalog.tables?;
    let family = tables.channels_at(*version)?.get(channel)?.family;
    Some(tables.families_at(*version)?.get(family)?.header)
}
