#!/usr/bin/env python3
"""Times the batch and capture commands of a `wire` binary on some traffic.

    wire sample demo --count 200 > traffic.jsonl
    benches/commands.py wire demo traffic.jsonl

The rows are repeated to make a small and a large batch, and framed to make a small and a large
capture. Two other programs are timed on the same input, and decode no message: Python's `json`
parses and prints the answers, and tshark, if it is installed, lists the packets.
"""

import argparse
import collections
import itertools
import json
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

SMALL_ROWS, CONNECTIONS, PORT, SEGMENT_BYTES = 100, 100, 24000, 1400
TCP, UDP, SYN, ACK = 6, 17, 0x02, 0x10
ADDRESS = ("op", "version", "channel", "state", "dir", "key")
REPRINT = "import json,sys\nfor line in sys.stdin: sys.stdout.write(json.dumps(json.loads(line))+'\\n')"
LEAGUE_CHANNELS = ["registration", "requests", "clock", "events", "transient", "chat"]


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def enet(row, body):
    """An unsequenced command."""
    return struct.pack(">BBHHH", 0x49, LEAGUE_CHANNELS.index(row["channel"]), 0, 0, len(body)) + body


FRAMES = {
    "demo": lambda row, body: struct.pack(">HB", len(body) + 1, row["op"]) + body,
    "wildstar": lambda row, body: struct.pack("<IH", len(body) + 6, row["op"]) + body,
    "minecraft": lambda row, body: varint(len(body)) + body,
    "league": enet,
}


def travels(protocol, row):
    """Whether a row can be in a capture that has one state and no cipher or compression."""
    return {
        "demo": "op" in row and len(row["bytes"]) <= 400,
        "minecraft": row.get("state") == "play" and "compress" not in row.get("message", "").lower(),
        "league": row.get("channel") in LEAGUE_CHANNELS,
    }.get(protocol, True)


def league_header(version):
    """The transport's header with no time in it, whose length depends on the version."""
    version = tuple(map(int, version.split(".")))
    return bytes(2 if (3, 3, 0, 198) <= version < (4, 20, 0, 315) else 6)


def packets(protocol, rows, per_segment):
    """Bursts of Ethernet frames, each with the number of rows in it, dealt at random to the connections.
    Over TCP, one segment in a hundred is late, and one in a hundred is sent twice."""
    sequences = [[1000, 5000] for _ in range(CONNECTIONS)]

    def packet(connection, sender, data, flags=ACK):
        ports, hosts, next_ = [40000 + connection, PORT], [0x0A000002, 0x0A000001], sequences[connection]
        ends = struct.pack(">HH", ports[sender], ports[1 - sender])
        if protocol == "league":
            number, content = UDP, ends + struct.pack(">HH", 8 + len(data), 0) + data
        else:
            numbers = (next_[sender], next_[1 - sender] if flags & ACK else 0)
            number, content = TCP, ends + struct.pack(">IIBBHI", *numbers, 0x50, flags, 65535, 0) + data
            next_[sender] += len(data) + (flags & SYN > 0)
        ip = struct.pack(">HHIBBHII", 0x4500, 20 + len(content), 0, 64, number, 0, hosts[sender], hosts[1 - sender])
        return bytes(12) + b"\x08\x00" + ip + content

    # With no TCP handshake, a protocol with states is taken to be in play.
    for connection in range(CONNECTIONS if "op" in rows[0] else 0):
        yield 0, [packet(connection, 0, b"", SYN), packet(connection, 1, b"", SYN | ACK), packet(connection, 0, b"")]
    ways = [[FRAMES[protocol](it, bytes.fromhex(it["bytes"])) for it in rows if it["dir"] == way] for way in ("c2s", "s2c")]
    while True:
        connection, [sender] = random.randrange(CONNECTIONS), random.choices([0, 1], map(len, ways))
        chunks = [b"".join(random.choices(ways[sender], k=per_segment)) for _ in range(2)]
        if protocol == "league":
            yield 2 * per_segment, [packet(connection, sender, league_header(rows[0]["version"]) + it) for it in chunks]
            continue
        parts = [it[at : at + SEGMENT_BYTES] for it in chunks for at in range(0, len(it), SEGMENT_BYTES)]
        *burst, first, second = [packet(connection, sender, part) for part in parts]
        orders = {0: [second, first], 1: [first, second, first]} if "op" in rows[0] else {}
        yield 2 * per_segment, burst + orders.get(random.randrange(50), [first, second])


def write_capture(path, bursts, is_enough):
    with open(path, "wb") as out:
        rows, size = 0, out.write(struct.pack("<IHHQII", 0xA1B2C3D4, 2, 4, 0, 262144, 1))
        for tick, (count, burst) in enumerate(bursts):
            seconds, micros = divmod(tick * 100, 1_000_000)
            for frame in burst:
                size += out.write(struct.pack("<4I", 1_700_000_000 + seconds, micros, len(frame), len(frame)) + frame)
            rows += count
            if is_enough(rows, size):
                return rows


def write_batches(paths, lines, is_enough):
    """Writes a file for each form of the rows. The first form says when there are enough."""
    files, size = [open(path, "wb") for path in paths], 0
    for rows, forms in enumerate(itertools.cycle(lines), 1):
        size += [file.write(form) for file, form in zip(files, forms)][0]
        if is_enough(rows, size):
            for file in files:
                file.close()
            return rows


def line(row):
    return json.dumps(row, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"


def batch(command, rows):
    answers = subprocess.run(command + ["--batch"], input=b"".join(map(line, rows)), stdout=subprocess.PIPE).stdout
    return list(map(json.loads, answers.splitlines()))


def measure(label, command, path, rows, runs):
    """Prints the least CPU time of some runs. The input is also on standard input."""
    times = []
    for _ in range(runs):
        with open(path, "rb") as file, tempfile.TemporaryFile() as errors:
            child = subprocess.Popen(command, stdin=file, stdout=subprocess.DEVNULL, stderr=errors)
            _, status, usage = os.wait4(child.pid, 0)
            if status:
                errors.seek(0)
                sys.exit(f"{label} failed:\n{errors.read().decode()}")
        times.append(usage.ru_utime + usage.ru_stime)
    seconds, megabytes = min(times), path.stat().st_size / 1e6
    print(f"| {label} | {rows:,} | {megabytes:.2f} | {seconds:.3f} | {rows / seconds:,.0f} | {megabytes / seconds:.1f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary")
    parser.add_argument("protocol", help="captures are made only for: " + ", ".join(FRAMES))
    parser.add_argument("traffic", type=Path, help="rows, as `decode --batch` takes them")
    parser.add_argument("--megabytes", type=float, default=20, help="the size of the large inputs [20]")
    parser.add_argument("--per-segment", type=int, default=1, help="rows in a segment or a datagram [1]")
    parser.add_argument("--runs", type=int, default=3, help="the fastest of so many runs counts [3]")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the inputs in this folder")
    given = parser.parse_args()
    random.seed(1)

    decode, encode = ([given.binary, verb, given.protocol] for verb in ("decode", "encode"))
    recorded = [json.loads(it) for it in given.traffic.read_text(encoding="utf-8-sig").split("\n") if it.strip()]
    addresses = [{key: row[key] for key in ADDRESS if key in row} for row in recorded]
    payloads = [{**address, "bytes": row["bytes"].replace(" ", "")} for address, row in zip(addresses, recorded)]
    answers = batch(decode, payloads)
    fields = [{**address, **{key: it[key] for key in it if key != "bytes"}} for address, it in zip(addresses, answers)]
    # A reader takes a message on any channel of its family, so real traffic may have rows that are not written.
    good = [forms for *forms, written in zip(payloads, fields, answers, batch(encode, fields)) if "error" not in {**forms[2], **written}]
    print(f"{len(good)} of {len(recorded)} rows decode and encode, and are used\n")
    rows, lines = [{**answer, **payload} for payload, _, answer in good], [list(map(line, forms)) for forms in good]
    if not rows:
        sys.exit(1)
    random.shuffle(lines)
    rows = [row for row in rows if travels(given.protocol, row) and given.protocol in FRAMES]
    versions = collections.Counter(row.get("version") for row in rows).most_common(1)
    rows = [row for row in rows if row.get("version") == versions[0][0]]

    print("| Command | Rows | MB in | CPU seconds | Rows a second | MB a second |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for is_enough in (lambda rows, _: rows >= SMALL_ROWS, lambda _, size: size >= given.megabytes * 1e6):
            paths = [folder / name for name in ("bytes.jsonl", "fields.jsonl", "answers.jsonl")]
            count = write_batches(paths, lines, is_enough)
            commands = {
                "`decode --batch`": decode + ["--batch"],
                "`encode --batch`": encode + ["--batch"],
                "Python's `json`, on the answers": [sys.executable, "-c", REPRINT],
            }
            for (label, command), path in zip(commands.items(), paths):
                measure(label, command, path, count, given.runs)
            if not rows:
                continue
            path = folder / "capture.pcap"
            count = write_capture(path, packets(given.protocol, rows, given.per_segment), is_enough)
            version = ["--version", rows[0]["version"]] if "version" in rows[0] else []
            capture = decode + ["--capture", path, "--port", str(PORT)] + version
            for flags in ([], ["--json"], ["--summary"]):
                measure(" ".join(["`decode --capture", *flags]) + "`", capture + flags, path, count, given.runs)
            if shutil.which("tshark"):
                measure("`tshark -n -r`", ["tshark", "-n", "-r", path], path, count, given.runs)


if __name__ == "__main__":
    main()
