//! The way from a type to the field that an error came out of.

#[cfg(alloc)]
use alloc::{borrow::Cow, vec::Vec};
use core::fmt;

#[cfg(not(alloc))]
use crate::cow::Cow;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum PathStep {
    Field(Cow<'static, str>),
    Item(usize),
    /// Steps that there was no room for.
    #[cfg(not(alloc))]
    Omitted,
}

/// How many steps a path holds in itself.
const HELD: usize = if cfg!(alloc) { 12 } else { 6 };

/// Steps, innermost first. It displays as `items[2].slot`.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Path {
    held: [Option<PathStep>; HELD],
    #[cfg(alloc)]
    outer: Vec<PathStep>,
}

impl Path {
    /// With no allocator, a path that is full keeps its outermost step and its innermost ones.
    pub fn push(&mut self, outer: PathStep) {
        match self.held.iter_mut().find(|step| step.is_none()) {
            Some(free) => *free = Some(outer),
            #[cfg(alloc)]
            None => self.outer.push(outer),
            #[cfg(not(alloc))]
            None => {
                let [.., omitted, outermost] = &mut self.held;
                (*omitted, *outermost) = (Some(PathStep::Omitted), Some(outer));
            }
        }
    }

    pub fn outermost_first(&self) -> impl Iterator<Item = &PathStep> {
        let steps = self.held.iter().flatten();
        #[cfg(alloc)]
        let steps = steps.chain(&self.outer);
        steps.rev()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.outermost_first().enumerate().try_for_each(|(depth, step)| match step {
            PathStep::Field(name) if depth == 0 => f.write_str(name),
            PathStep::Field(name) => write!(f, ".{name}"),
            PathStep::Item(index) => write!(f, "[{index}]"),
            #[cfg(not(alloc))]
            PathStep::Omitted => f.write_str(".…"),
        })
    }
}
