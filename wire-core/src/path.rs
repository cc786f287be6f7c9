//! The way from a type to the field that an error came out of.

#[cfg(alloc)]
use alloc::{borrow::Cow, vec::Vec};
use core::fmt;

#[cfg(not(alloc))]
use crate::cow::Cow;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Step {
    Field(Cow<'static, str>),
    Item(usize),
    /// Steps that there was no room for.
    #[cfg(not(alloc))]
    Omitted,
}

/// Steps, innermost first. It displays as `items[2].slot`.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Path(#[cfg(alloc)] Vec<Step>, #[cfg(not(alloc))] [Option<Step>; 6]);

#[cfg(alloc)]
impl Path {
    pub fn push(&mut self, outer: Step) {
        self.0.push(outer);
    }

    pub fn outermost_first(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().rev()
    }
}

#[cfg(not(alloc))]
impl Path {
    /// A path that is full keeps its outermost step and its innermost ones.
    pub fn push(&mut self, outer: Step) {
        if let Some(free) = self.0.iter_mut().find(|step| step.is_none()) {
            *free = Some(outer);
        } else {
            let [.., omitted, outermost] = &mut self.0;
            (*omitted, *outermost) = (Some(Step::Omitted), Some(outer));
        }
    }

    pub fn outermost_first(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().rev().flatten()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.outermost_first().enumerate().try_for_each(|(depth, step)| match step {
            Step::Field(name) if depth == 0 => f.write_str(name),
            Step::Field(name) => write!(f, ".{name}"),
            Step::Item(index) => write!(f, "[{index}]"),
            #[cfg(not(alloc))]
            Step::Omitted => f.write_str(".…"),
        })
    }
}
