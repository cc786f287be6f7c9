#!/usr/bin/env python3
"""Writes a pcap of the demo's stream protocol, to time `decode --capture` on.

    wire sample demo --count 200 | benches/capture.py MEGABYTES MESSAGES_PER_SEGMENT > big.pcap

The rows that have an opcode and a body of at most 200 bytes are dealt at random to 100 connections
to port 24000. One segment in a hundred is late, and one in a hundred is sent twice.
"""

import json
import random
import struct
import sys

CONNECTIONS, PORT, SYN, ACK = 100, 24000, 0x02, 0x10
megabytes, per_segment = map(int, sys.argv[1:])
random.seed(1)

frames = {"c2s": [], "s2c": []}
for row in map(json.loads, sys.stdin):
    body = bytes.fromhex(row["bytes"])
    if "op" in row and len(body) <= 200:
        frames[row["dir"]].append(struct.pack(">HB", len(body) + 1, row["op"]) + body)
segments = [[b"".join(random.choices(way, k=per_segment)) for _ in range(5000)] for way in frames.values()]
sequences = [[1000, 5000] for _ in range(CONNECTIONS)]


def packet(connection, sender, flags, data=b""):
    """An Ethernet frame from the client (0) or the server (1)."""
    hosts, ports, next_ = [0x0A000002, 0x0A000001], [40000 + connection, PORT], sequences[connection]
    ip = struct.pack(">HHIBBHII", 0x4500, 40 + len(data), 0, 64, 6, 0, hosts[sender], hosts[1 - sender])
    numbers = (ports[sender], ports[1 - sender], next_[sender], next_[1 - sender] if flags & ACK else 0)
    next_[sender] += len(data) + (flags & SYN > 0)
    return bytes(12) + b"\x08\x00" + ip + struct.pack(">HHIIBBHI", *numbers, 0x50, flags, 65535, 0) + data


def bursts():
    for connection in range(CONNECTIONS):
        yield [packet(connection, 0, SYN), packet(connection, 1, SYN | ACK), packet(connection, 0, ACK)]
    while True:
        connection, sender = random.randrange(CONNECTIONS), random.randrange(2)
        first, second = (packet(connection, sender, ACK, random.choice(segments[sender])) for _ in range(2))
        yield {0: [second, first], 1: [first, second, first]}.get(random.randrange(50), [first, second])


out = sys.stdout.buffer
written = out.write(struct.pack("<IHHQII", 0xA1B2C3D4, 2, 4, 0, 262144, 1))
for tick, burst in enumerate(bursts()):
    if written >= megabytes * 1_000_000:
        break
    seconds, micros = divmod(tick * 100, 1_000_000)
    for frame in burst:
        written += out.write(struct.pack("<4I", 1_700_000_000 + seconds, micros, len(frame), len(frame)) + frame)
