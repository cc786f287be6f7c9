//! Every case under criterion. One iteration is one pass over the case's inputs.

use criterion::{Criterion, Throughput};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for suite in wire_benches::SUITES {
        let mut group = criterion.benchmark_group(suite.name);
        for mut case in (suite.cases)() {
            let inputs = case.inputs();
            group.throughput(Throughput::Elements(case.load().messages as u64));
            group.bench_function(case.name().to_owned(), |bencher| {
                bencher.iter(|| case.run(inputs))
            });
        }
        group.finish();
    }
    criterion.final_summary();
}
