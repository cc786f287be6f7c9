//! Payloads that are cut, lengthened and scrambled. `WIRE_SEED` picks other scrambles.

use allocation_counter::measure;
use fastrand::Rng;
use wire_core::framing::Role;
use wire_core::interpreter::{Agreed, compare};
use wire_core::layout::Tail;
use wire_core::sample::Sample;
use wire_core::{Arena, Cause, Delivery, Error};

use crate::links::{changes, link};
use crate::{CASES, Case, cipher, receive};

/// How many scrambles of each sample are tried.
const SCRAMBLES: usize = 6;
/// A longer sample is cut at about this many places.
const EVERY_CUT_BELOW: usize = 256;

fn random() -> Rng {
    Rng::with_seed(std::env::var("WIRE_SEED").map_or(0, |seed| seed.parse().unwrap()))
}

/// A few changes of the kinds that make counts, sizes and selectors lie.
fn scramble(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..=bytes.len());
        match (random.u8(..6), bytes.get_mut(at..at + 1)) {
            (0, Some([byte])) => *byte ^= 1 << random.u8(..8),
            (1, Some([byte])) => *byte = random.u8(..),
            (2, Some([byte])) => *byte = random.u8(..4),
            (3, Some(_)) => bytes[at..].iter_mut().take(random.usize(1..9)).for_each(|b| *b = 0xff),
            (4, Some(_)) => drop(bytes.remove(at)),
            _ => bytes.insert(at, random.u8(..)),
        }
    }
    bytes
}

/// Whether a body of this type ends only where its last field does.
fn is_closed(case: &Case) -> bool {
    case.entry.layout.extent().tail == Tail::Closed
}

/// Whether code refused as a whole what the interpreter refuses a part of. A slice with a literal
/// count does, which a layout cannot tell from an array, and so may a codec that is written by hand.
fn is_coarser(compiled: &Error, interpreted: &Error) -> bool {
    let inner =
        interpreted.path().strip_prefix(&compiled.path()).map(String::from).unwrap_or_default();
    match compiled.cause() {
        Cause::CountTooLarge { .. } => inner.starts_with('['),
        Cause::Truncated { .. } => inner.starts_with('.'),
        _ => false,
    }
}

#[test]
fn a_cut_payload_is_refused_by_both_codecs() {
    let (mut random, mut arena) = (random(), Arena::new());
    for case @ Case { entry, samples, .. } in &*CASES {
        for Sample { bytes, .. } in samples {
            for len in (0..bytes.len()).step_by(bytes.len() / EVERY_CUT_BELOW + 1) {
                arena.reset();
                let refused = entry.decode(&bytes[..len], &arena, cipher(), |_| ()).is_err();
                assert!(refused || !is_closed(case), "{} cut to {len}", entry.layout.name);
            }
            // The interpreter is too slow for every cut.
            for len in (0..bytes.len().min(4)).map(|_| random.usize(..bytes.len())) {
                let agreed = compare(entry, &bytes[..len], cipher()).unwrap();
                let Agreed::Refused { compiled, interpreted } = agreed else { continue };
                assert!(
                    compiled == interpreted
                        || compiled.clone().in_secret() == interpreted
                        || is_coarser(&compiled, &interpreted),
                    "{compiled}\n{interpreted}"
                );
            }
        }
    }
}

#[test]
fn a_lengthened_payload_is_refused_with_the_bytes_left_over() {
    let mut random = random();
    for case @ Case { entry, samples, .. } in &*CASES {
        for (Sample { bytes, .. }, extra) in samples.iter().zip([1, 2, 9].into_iter().cycle()) {
            let longer: Vec<_> =
                bytes.iter().copied().chain((0..extra).map(|_| random.u8(..))).collect();
            match compare(entry, &longer, cipher()).unwrap() {
                _ if !is_closed(case) => {}
                Agreed::Accepted { bytes: written, .. } => {
                    assert!(entry.layout.trailing_bytes, "{}", entry.layout.name);
                    assert_eq!(written, *bytes);
                }
                Agreed::Refused { compiled, interpreted } => {
                    assert_eq!(*compiled.cause(), Cause::Leftover { bytes: extra });
                    assert_eq!(compiled, interpreted);
                }
                Agreed::Unconvertible(error) => panic!("a sample is valid: {error}"),
            }
        }
    }
}

#[test]
fn both_codecs_accept_the_same_scrambled_payloads() {
    let mut random = random();
    let (mut accepted, mut refused) = (0, 0);
    for Case { entry, samples, .. } in &*CASES {
        for Sample { bytes, .. } in samples.iter().flat_map(|sample| [sample; SCRAMBLES]) {
            match compare(entry, &scramble(bytes, &mut random), cipher()).unwrap() {
                Agreed::Accepted { .. } => accepted += 1,
                Agreed::Refused { .. } | Agreed::Unconvertible(_) => refused += 1,
            }
        }
    }
    println!("{accepted} accepted, {refused} refused");
    assert!(accepted * 10 > refused && refused * 10 > accepted);
}

#[test]
fn counts_of_all_ones_take_memory_linear_in_the_payload() {
    for case @ Case { entry, .. } in &*CASES {
        // In the least sample every count is zero, so a window of ones makes each in turn huge.
        let (least, cipher) = (&case.least().bytes, cipher());
        for start in 0..least.len() {
            let mut bytes = least.clone();
            bytes[start..].iter_mut().take(9).for_each(|byte| *byte = 0xff);
            let used = measure(|| drop(entry.decode(&bytes, &Arena::new(), cipher, |_| ())));
            assert!(used.bytes_max < 4096 + 64 * bytes.len() as u64, "{}", entry.layout.name);
        }
    }
}

#[test]
fn an_arena_that_is_too_small_gives_an_error() {
    let mut full = 0;
    for Case { entry, samples, .. } in &*CASES {
        for (sample, budget) in samples.iter().zip([0, 1, 100].into_iter().cycle()) {
            if let Err(error) =
                entry.decode(&sample.bytes, &Arena::with_budget(budget), cipher(), |_| ())
            {
                assert_eq!(*error.cause(), Cause::ArenaFull { budget });
                full += 1;
            }
        }
    }
    assert!(full > 0);
}

#[test]
fn scrambled_packets_and_containers_are_read_alike_or_refused() {
    let mut random = random();
    for case @ Case { registry, entry, samples } in &*CASES {
        for revision in entry.revisions() {
            let versions: Vec<_> = changes(registry.tables().unwrap(), revision).collect();
            let version = random.choice(versions).unwrap();
            let sender = link(case, version, Role::sending(revision.direction));
            let receiver = link(case, version, Role::receiving(revision.direction));
            let channel = sender.channel(revision.route.channel).unwrap();

            let mut payload = Vec::new();
            if let Ok(mut packer) = sender.packer(channel, 1000, &mut payload) {
                for Sample { bytes, .. } in samples {
                    let object = random.u32(..300);
                    let _ = packer
                        .push_body(object, revision.command, Delivery::Reliable, bytes)
                        .unwrap();
                }
            }
            if payload.is_empty() {
                let [sample, _] = case.mixed();
                sender
                    .write_body(channel, 0, revision.command, &sample.bytes, &mut payload)
                    .unwrap();
            }
            assert!(receive::payload(&receiver, registry, channel, &payload) > 0);
            for _ in 0..SCRAMBLES {
                receive::payload(&receiver, registry, channel, &scramble(&payload, &mut random));
            }
        }
    }
}

#[cfg(feature = "wildstar")]
#[test]
fn scrambled_frames_and_envelopes_are_read_alike_or_refused() {
    use wire_core::framing::AnyMessage;
    use wire_messages::wildstar::{
        CLEAR_025C, CLEAR_038C, Link, REGISTRY, SEALED_03DC, SEALED_0076, SEALED_0244,
    };

    let mut random = random();
    let wildstar = CASES.iter().filter(|case| std::ptr::eq(case.registry, &REGISTRY));
    for case @ Case { entry, .. } in wildstar {
        let wire_core::Address::Opcode { opcode, direction } = entry.address else { continue };
        let (sender, receiver) = (Role::sending(direction), Role::receiving(direction));
        let envelopes = match sender {
            Role::Client => &[SEALED_0244, CLEAR_038C, CLEAR_025C][..],
            Role::Server => &[SEALED_03DC, SEALED_0076],
        };
        let mut frames = Vec::new();
        for (sample, envelopes) in case.mixed().into_iter().zip([&[], envelopes]) {
            let write = |message: &dyn AnyMessage| {
                Link::new(sender).write_sealed(envelopes, message, &mut frames, |_| {})
            };
            entry.decode(&sample.bytes, &Arena::new(), None, write).unwrap().unwrap();
        }
        // A sample of an envelope holds random bytes, which are seldom a message.
        let is_envelope = envelopes.iter().any(|envelope| envelope.opcode() == opcode);
        let read = receive::stream(Link::new(receiver), &REGISTRY, &frames, 7);
        assert!(read == 2 || is_envelope, "{}", entry.layout.name);
        for _ in 0..SCRAMBLES {
            let bytes = scramble(&frames, &mut random);
            receive::stream(Link::new(receiver), &REGISTRY, &bytes, random.usize(1..40));
        }
    }
}
