//! Writes what is there only for some values of a number: an arm, or an optional shape.

use alloc::string::String;

use super::Writer;
use crate::interpreter::Site;
use crate::interpreter::governors::{Need, Stated};
use crate::layout::{Optional, Presence, Selector, Shape, Union};
use crate::{Cause, Governed, Result, Value};

impl<'v> Writer<'v> {
    pub(super) fn union(
        &mut self,
        union: &Union<'v>,
        case: i128,
        fields: &'v [Value],
        site: &Site<'_, 'v>,
    ) -> Result<()> {
        let unknown = || self.sink.error(Cause::UnknownSelector { case });
        let arm = union.arm(case).ok_or_else(unknown)?.layout;
        match union.selector {
            Selector::Prefix(prefix) => self.number(prefix.number(), case)?,
            Selector::Input(index) => self
                .govern(index, Governed::Selector, case, site)
                .map_err(|cause| self.sink.error(cause))?,
        }
        self.fields(arm, fields, Some(site)).map_err(|error| error.in_field(String::from(arm.name)))
    }

    pub(super) fn optional(
        &mut self,
        optional: &Optional<'v>,
        value: &'v Value,
        site: &Site<'_, 'v>,
    ) -> Result<()> {
        let present = *value != Value::Absent;
        let present = match optional.presence {
            Presence::Prefix { flag, present: means_present } => {
                let number = if present { means_present } else { (means_present == 0).into() };
                self.number(flag.number(), number.into())?;
                present
            }
            Presence::Input(index) => {
                // A value of these is absent either way, so the rule alone decides.
                let follows_rule = matches!(optional.shape, Shape::Padding(_) | Shape::Optional(_))
                    || site.field().derived;
                let stated = site
                    .source(index)
                    .and_then(|source| self.consult(source, Need::Present(present)));
                let holds = match stated.map_err(|cause| self.sink.error(cause))? {
                    Stated::Number(number) => number != 0,
                    Stated::Absent => false,
                    Stated::Open => present,
                };
                if holds != present && !(holds && follows_rule) {
                    return Err(self.sink.error(Cause::PresenceDisagrees { present }));
                }
                holds
            }
            Presence::Remaining if present && self.ending.stopped => {
                return Err(self.sink.error(Cause::AfterStop));
            }
            Presence::Remaining => {
                self.ending.stopped = !present;
                if present {
                    self.ending.last_present = Some(self.position());
                } else {
                    self.note_end(8);
                }
                present
            }
        };
        if present { self.shape(optional.shape, value, site) } else { Ok(()) }
    }
}
