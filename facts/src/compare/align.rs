//! Lines two sequences up, so that one change is reported once and hides nothing after it.

use std::ops::Range;

/// A stretch of both sequences.
pub(super) enum Stretch {
    /// The items at these indices are alike.
    Alike { theirs: usize, ours: usize },
    /// These items stand in place of each other. One of the two may be empty.
    Unlike { theirs: Range<usize>, ours: Range<usize> },
}

/// Sequences of one length are paired item by item, and neighbouring misfits are one stretch.
/// Otherwise the stretch is all that lies between their common start and their common end.
pub(super) fn align<T, O>(
    theirs: &[T],
    ours: &[O],
    alike: impl Fn(&T, &O) -> bool,
) -> Vec<Stretch> {
    let fits: Vec<bool> = theirs.iter().zip(ours).map(|(a, b)| alike(a, b)).collect();
    let pair = |index| Stretch::Alike { theirs: index, ours: index };
    let mut stretches = Vec::new();
    if theirs.len() == ours.len() {
        let mut start = 0;
        for run in fits.chunk_by(|a, b| a == b) {
            let range = start..start + run.len();
            start = range.end;
            if run[0] {
                stretches.extend(range.map(pair));
            } else {
                stretches.push(Stretch::Unlike { theirs: range.clone(), ours: range });
            }
        }
    } else {
        let head = fits.iter().take_while(|&&fits| fits).count();
        let from_end = theirs[head..].iter().rev().zip(ours[head..].iter().rev());
        let tail = from_end.take_while(|(a, b)| alike(a, b)).count();
        let (their_end, our_end) = (theirs.len() - tail, ours.len() - tail);
        stretches.extend((0..head).map(pair));
        stretches.push(Stretch::Unlike { theirs: head..their_end, ours: head..our_end });
        stretches.extend(
            (0..tail).map(|step| Stretch::Alike { theirs: their_end + step, ours: our_end + step }),
        );
    }
    stretches
}

/// Whether these two indices are the same place: each is as far into the stretch that holds both.
pub(super) fn correspond(stretches: &[Stretch], their_index: usize, our_index: usize) -> bool {
    let holder = stretches.partition_point(|stretch| match stretch {
        Stretch::Alike { theirs, .. } => *theirs < their_index,
        Stretch::Unlike { theirs, .. } => theirs.end <= their_index,
    });
    match stretches.get(holder) {
        Some(Stretch::Alike { ours, .. }) => *ours == our_index,
        Some(Stretch::Unlike { theirs, ours }) => {
            ours.contains(&our_index) && their_index - theirs.start == our_index - ours.start
        }
        None => false,
    }
}
