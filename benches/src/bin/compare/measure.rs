//! Times cases on a machine that may be busy.
//!
//! Other work only ever adds time, so the best of many short batches is the steadiest figure. The
//! cases take turns, so that each gets its share of the quiet moments.

use std::time::{Duration, Instant};

use wire_benches::{Case, Timing, Timings};

/// Long against the clock's grain, and short against a scheduler's time slice.
const BATCH: Duration = Duration::from_micros(500);

/// The first batch of a turn brings the case back into the caches.
const BATCHES_A_TURN: usize = 3;

/// Where a buffer happens to lie can cost a case a fifth of its time. So the cases are made anew
/// this often, at other addresses.
const HEAT: Duration = Duration::from_secs(20);

struct Runner {
    case: Case,
    inputs_a_batch: usize,
    best: Duration,
}

impl Runner {
    fn new(mut case: Case) -> Self {
        let mut inputs = 1;
        while (0..BATCHES_A_TURN).any(|_| time(&mut case, inputs) < BATCH) {
            inputs *= 2;
        }
        // The best part of a pass is the easiest part, so only a slow case gets that favour. Its
        // whole passes would be long enough for a busy machine to interrupt every one.
        if inputs * 2 >= case.inputs() {
            inputs = inputs.next_multiple_of(case.inputs());
        }
        Self { case, inputs_a_batch: inputs, best: Duration::MAX }
    }

    fn take_turn(&mut self) {
        for _ in 0..BATCHES_A_TURN {
            self.best = self.best.min(time(&mut self.case, self.inputs_a_batch));
        }
    }

    fn timing(&self) -> Timing {
        let load = self.case.load();
        let passes = self.inputs_a_batch as f64 / self.case.inputs() as f64;
        Timing {
            nanos: self.best.as_nanos() as f64 / passes / load.messages as f64,
            bytes: load.bytes as f64 / load.messages as f64,
        }
    }
}

fn time(case: &mut Case, inputs: usize) -> Duration {
    let start = Instant::now();
    case.run(inputs);
    start.elapsed()
}

/// The best timing of each case that `make_cases` gives, in about this much time.
pub fn measure(make_cases: impl Fn() -> Vec<Case>, budget: Duration) -> Timings {
    let heats = (budget.as_secs() / HEAT.as_secs()).max(1) as u32;
    let mut timings = Timings::new();
    for _ in 0..heats {
        for runner in run_heat(make_cases(), budget / heats) {
            let timing = runner.timing();
            let best = timings.entry(runner.case.name().into()).or_insert(timing);
            best.nanos = best.nanos.min(timing.nanos);
        }
    }
    timings
}

/// Gives every case a turn, again and again until the time is used up.
fn run_heat(cases: Vec<Case>, length: Duration) -> Vec<Runner> {
    let mut runners: Vec<Runner> = cases.into_iter().map(Runner::new).collect();
    let start = Instant::now();
    loop {
        runners.iter_mut().for_each(Runner::take_turn);
        if start.elapsed() >= length {
            return runners;
        }
    }
}
