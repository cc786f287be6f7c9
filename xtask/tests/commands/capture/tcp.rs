//! Reassembly, and telling connections apart.

use super::harness::*;
use crate::pcap::{ACK, Connection, FIN, Packet, ethernet, pcap_of};

/// Uploads with these marks, in one stream. Each has 28 bytes.
fn uploads(marks: impl IntoIterator<Item = u8>) -> Vec<u8> {
    marks.into_iter().flat_map(|mark| upload(mark, 20)).collect()
}

/// A handshake, and then a stream to the server in segments of one size.
fn in_segments(stream: &[u8], size: usize) -> Vec<Packet> {
    let mut tcp = connection();
    let mut packets = tcp.handshake();
    packets.extend(stream.chunks(size).map(|chunk| tcp.send(C2S, chunk)));
    packets
}

#[test]
fn split_reordered_repeated_and_overlapping_segments_give_each_message_once() {
    let stream = uploads(0..100);
    for seed in 0..20 {
        let (mut random, mut tcp) = (fastrand::Rng::with_seed(seed), connection());
        // The sequence numbers wrap in the middle.
        tcp.next[0] = u32::MAX - 1000;
        let (mut packets, first) = (tcp.handshake(), tcp.next[0]);
        let mut segments = Vec::new();
        for _ in 0..2 {
            let mut at = 0;
            while at < stream.len() {
                let end = stream.len().min(at + random.usize(1..90));
                tcp.next[0] = first.wrapping_add(at as u32);
                segments.push(tcp.send(C2S, &stream[at..end]));
                at = end;
            }
        }
        random.shuffle(&mut segments);
        packets.extend(segments);
        assert_eq!(decode(&packets, "--json").warns(0).marks(), Vec::from_iter(0..100), "{seed}");
    }
}

#[test]
fn an_answer_waits_for_what_it_answers() {
    let mut tcp = connection();
    let mut packets = tcp.handshake();
    packets.extend([tcp.send(C2S, &upload(1, 1)), tcp.send(S2C, &chart(2))]);
    packets.swap(3, 4);
    let run = decode(&packets, "--json").warns(0);
    assert_eq!(run.marks(), [1, 2]);
    assert_eq!(run.column("dir"), ["c2s", "s2c"]);
}

#[test]
fn connections_are_kept_apart_and_ports_can_be_reused() {
    let (mut first, mut other) = (connection(), Connection::new("10.0.0.3:50000", "10.0.0.1:7000"));
    let (one, two) = (upload(1, 9), upload(2, 9));
    let mut packets = [first.handshake(), other.handshake()].concat();
    packets.extend([first.send(C2S, &one[..5]), other.send(C2S, &two[..7])]);
    packets.extend([first.send(C2S, &one[5..]), other.send(C2S, &two[7..])]);
    packets.push(first.segment(C2S, FIN | ACK, &[]));
    // The same ports again: with the same sequence numbers, and then with others and no FIN.
    for (mark, next) in [(3, connection().next), (4, [77, 88])] {
        first.next = next;
        packets.extend(first.handshake());
        packets.push(first.send(C2S, &upload(mark, 1)));
    }
    let run = decode(&packets, "--json").warns(0);
    assert_eq!(run.marks(), [1, 2, 3, 4]);
    assert_eq!(run.column("client")[..2], ["10.0.0.2:50000", "10.0.0.3:50000"]);
}

#[test]
fn gaps_are_reported_once_and_cost_only_the_messages_that_they_touch() {
    let mut packets = in_segments(&uploads(0..20), 40);
    // Bytes 360..400 and 80..120.
    packets.remove(3 + 9);
    packets.remove(3 + 2);
    let run = decode(&packets, "--json").warns(1).says("a gap of 40 bytes in c2s");
    assert_eq!(run.marks(), Vec::from_iter((0..2).chain(5..12).chain(15..20)));
}

#[test]
fn a_snapped_packet_is_a_gap() {
    let packets = in_segments(&uploads(0..6), 56);
    let mut frames = Vec::from_iter(packets.iter().map(|packet| ethernet(packet)));
    frames[4].truncate(14 + 40 + 30);
    let run = decode_file(&pcap_of(1, frames.clone()), "--json").warns(1).says("a gap of 26 bytes");
    assert_eq!(run.marks(), [0, 1, 2, 4, 5]);

    frames.iter_mut().for_each(|frame| frame.truncate(60));
    decode_file(&pcap_of(1, frames), "").exits(1).says("its snap length cuts packets short");
}

#[test]
fn a_capture_that_starts_mid_stream_is_read_from_its_first_whole_message() {
    let packets = in_segments(&uploads(0..10), 33);
    for flags in ["--json", "--json --port 7000"] {
        let run = decode(&packets[4..], flags).warns(1).says("starts mid-stream");
        assert_eq!(run.marks(), Vec::from_iter(2..10));
    }
}

#[test]
fn with_no_handshake_the_messages_say_which_end_is_the_server() {
    let mut tcp = Connection::new("10.0.0.2:1025", "10.0.0.1:60000");
    let run = decode(&[tcp.send(S2C, &chart(1)), tcp.send(C2S, &upload(2, 1))], "--json").warns(1);
    assert_eq!(run.column("dir"), ["s2c", "c2s"]);
    assert_eq!(run.column("server"), ["10.0.0.1:60000"; 2]);
}

#[test]
fn other_traffic_is_left_out() {
    let mut web = Connection::new("10.0.0.2:50001", "10.0.0.9:80");
    let mut packets = web.handshake();
    packets.push(web.send(C2S, b"GET / HTTP/1.1\r\n\r\n"));
    packets.extend(in_segments(&[frame(99, &[1]), upload(1, 1)].concat(), 4));
    for (flags, warnings) in [("--json", 1), ("--json --port 7000", 0)] {
        let run = decode(&packets, flags).exits(1);
        assert_eq!(run.column("op"), ["99", "32"]);
        assert_eq!(run.stderr.matches("another protocol").count(), warnings);
    }
    decode(&packets, "--port 9").exits(1).says("found no message");
}

#[test]
fn a_bad_frame_size_is_an_error_and_reading_goes_on() {
    let stream = [uploads(0..2), vec![0, 0], uploads(2..4)].concat();
    let run = decode(&in_segments(&stream, 200), "--json").exits(1).says("1 message failed");
    assert_eq!((run.rows().len(), run.marks()), (5, vec![0, 1, 2, 3]));
}

#[test]
fn a_stream_that_ends_inside_a_frame_says_so() {
    let run = decode(&in_segments(&uploads(0..2)[..40], 30), "--json").warns(1);
    assert_eq!(run.says("ends 12 bytes into a frame in c2s").marks(), [0]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_bounded_with_any_number_of_unfinished_frames_and_gaps() {
    use crate::sandbox::{Run, Sandbox};

    let unfinished = [upload(1, 1), upload(2, 65_000)].concat();
    let after_gap = [chart(1).repeat(3), frame(0x12, &[0; 65_000])].concat();
    let mut packets = Vec::new();
    for client in 0..2000 {
        let mut tcp = Connection::new(&format!("10.0.0.2:{}", 10_000 + client), "10.0.0.1:7000");
        packets.extend(tcp.handshake());
        packets.push(tcp.send(C2S, &unfinished[..40_000]));
        tcp.next[1] += 10;
        packets.push(tcp.send(S2C, &after_gap[..40_000]));
    }
    let sandbox = Sandbox::new();
    sandbox.write("game.pcap", pcap_of(101, packets));
    // The connections have 160 MB in all.
    let script = r#"ulimit -d 90000 && exec "$0" decode demo --capture game.pcap --summary"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_wire")]).current_dir(sandbox.path(""));
    let run = Run::of(&mut shell).exits(0).prints("Upload c2s 2000").says("for want of memory");
    assert!(run.stderr.lines().count() < 100, "{}", run.stderr);
}
