//! One thing to time, and its result.

use std::collections::HashMap;

/// Some work, over inputs that differ so that a branch predictor cannot learn them.
pub struct Case {
    name: String,
    inputs: usize,
    load: Load,
    run: Box<dyn FnMut(usize)>,
}

/// What one pass over all of a case's inputs handles.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// The number of messages.
    pub messages: usize,
    /// Their bytes together.
    pub bytes: usize,
}

impl Case {
    /// A case that calls `work` on each input in turn. `work` must pass its result to
    /// [`black_box`](std::hint::black_box). The name is unique across the suites.
    ///
    /// # Panics
    /// If there are no inputs.
    pub fn new<T: 'static>(
        name: impl Into<String>,
        inputs: Vec<T>,
        load: Load,
        mut work: impl FnMut(&T) + 'static,
    ) -> Self {
        assert!(!inputs.is_empty(), "a case needs inputs");
        let (count, mut next) = (inputs.len(), 0);
        let run = move |mut left: usize| {
            while left > 0 {
                let end = count.min(next + left);
                for input in &inputs[next..end] {
                    work(input);
                }
                left -= end - next;
                next = end % count;
            }
        };
        Self { name: name.into(), inputs: count, load, run: Box::new(run) }
    }

    /// Its name, in parts that slashes divide.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many inputs make one pass.
    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// What one pass handles.
    pub fn load(&self) -> Load {
        self.load
    }

    /// Works through the next `count` inputs, and starts again after the last.
    pub fn run(&mut self, count: usize) {
        (self.run)(count);
    }
}

/// What one message of a case costs, on average over its inputs.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// Its time in nanoseconds.
    pub nanos: f64,
    /// Its size.
    pub bytes: f64,
}

/// The timing of each case that ran, by the case's name.
pub type Timings = HashMap<String, Timing>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_goes_on_where_the_last_one_stopped() {
        let (sender, seen) = std::sync::mpsc::channel();
        let load = Load { messages: 3, bytes: 3 };
        let mut case = Case::new("abc", vec!['a', 'b', 'c'], load, move |&letter| {
            sender.send(letter).unwrap();
        });
        case.run(2);
        case.run(5);
        assert_eq!(seen.try_iter().collect::<String>(), "abcabca");
    }
}
