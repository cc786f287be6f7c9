//! Which arms and sides of optionals some samples have.

use alloc::collections::BTreeSet;

use super::Sample;
use super::choice::{ABSENT, PRESENT, Path};
use super::survey::Branch;
use crate::Value;
use crate::layout::{Layout, Shape};

#[derive(Default)]
pub(super) struct Reached {
    branches: BTreeSet<Path>,
    path: Path,
}

impl Reached {
    pub fn by<'s>(layout: &Layout<'_>, samples: impl IntoIterator<Item = &'s Sample>) -> Self {
        let mut reached = Self::default();
        samples.into_iter().for_each(|sample| reached.add(layout, sample));
        reached
    }

    pub fn add(&mut self, layout: &Layout<'_>, sample: &Sample) {
        if let Value::Record(values) = &sample.value {
            self.fields(layout, values);
        }
    }

    pub fn has(&self, branch: &Branch<'_>) -> bool {
        self.branches.contains(&branch.path)
    }

    fn fields(&mut self, layout: &Layout<'_>, values: &[Value]) {
        for (index, (field, value)) in layout.fields().iter().zip(values).enumerate() {
            self.below(index, |this| this.shape(field.shape, value));
        }
    }

    fn shape(&mut self, shape: Shape<'_>, value: &Value) {
        match (shape, value) {
            (Shape::Struct(layout), Value::Record(values)) => self.fields(layout, values),
            (Shape::List(list), Value::List(items)) => {
                self.below(0, |this| items.iter().for_each(|item| this.shape(list.item, item)));
            }
            (Shape::Sized(sized), _) => self.below(0, |this| this.shape(sized.shape, value)),
            (Shape::Enciphered(shape), _) => self.below(0, |this| this.shape(*shape, value)),
            (Shape::Optional(_), Value::Absent) => self.branch(ABSENT, |_| ()),
            (Shape::Optional(optional), _) => {
                self.branch(PRESENT, |this| this.shape(optional.shape, value));
            }
            (Shape::Union(union), Value::Arm { case, fields }) => {
                if let Some((index, arm)) = super::choice::arm(union, *case) {
                    self.branch(index, |this| this.fields(arm, fields));
                }
            }
            _ => {}
        }
    }

    fn branch(&mut self, step: usize, walk: impl FnOnce(&mut Self)) {
        self.below(step, |this| {
            this.branches.insert(this.path.clone());
            walk(this);
        });
    }

    fn below(&mut self, step: usize, walk: impl FnOnce(&mut Self)) {
        self.path.push(step);
        walk(self);
        self.path.pop();
    }
}
