//! Random tree text.

use fastrand::Rng;

const LEAVES: [&str; 14] = [
    "w",
    "n",
    "t",
    "b16",
    "b32",
    "32f",
    "64f",
    "16h",
    "12s",
    "64",
    "32f 32f 32f",
    "8 8 8 8 8",
    "32 16 16 8 8 8 8 8 8 8 8",
    "64 18 9 32 w 11 1 7",
];

pub fn tree(rng: &mut Rng) -> String {
    let aligned = if rng.u8(..10) == 0 { " b32a" } else { "" };
    sequence(rng, 0, 1) + aligned
}

fn sequence(rng: &mut Rng, depth: usize, fewest: usize) -> String {
    // The index and the width of each field that can count or select.
    let (mut nodes, mut numbers) = (Vec::<String>::new(), Vec::new());
    for _ in 0..rng.usize(fewest..7 - 2 * depth) {
        let governor = if rng.bool() { numbers.last() } else { rng.choice(&numbers) }.copied();
        match (rng.u8(..10), governor.filter(|_| depth < 2)) {
            (0..3, Some((index, _))) => {
                nodes.push(format!("[{index}:{}]", sequence(rng, depth + 1, 1)))
            }
            (3..5, Some((index, bits))) => {
                let cases = (0..4.min(1 << bits)).filter(|case| *case == 0 || rng.bool());
                let cases: Vec<_> = cases.collect();
                let arms =
                    cases.iter().map(|case| format!("{case}=({})", sequence(rng, depth + 1, 0)));
                nodes.push(format!("{{{index}:{}}}", arms.collect::<Vec<_>>().join(",")));
            }
            (5..7, _) => {
                let leaves = rng.choice(LEAVES).unwrap().split(' ').map(String::from);
                let repeats = *rng.choice(&[1, 1, 1, 3, 6]).unwrap();
                nodes.extend(std::iter::repeat_n(leaves, repeats).flatten());
            }
            _ => {
                let bits = *rng.choice(&[1, 1, 2, 5, 8, 14]).unwrap();
                numbers.push((nodes.len(), bits));
                nodes.push(bits.to_string());
            }
        }
    }
    nodes.join(" ")
}
