//! Takes the link and IP headers off a packet, and puts IP fragments together.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use etherparse::{
    EtherType, IpNumber, Ipv6ExtensionSlice, Ipv6ExtensionsSlice, Ipv6FragmentHeader,
    LaxIpPayloadSlice, LaxNetSlice, LaxSlicedPacket, TcpSlice, UdpSlice, defrag::IpDefragBuf,
};
use hashlink::LruCache;
use pcap_parser::Linktype;

use super::{file::Record, sink::Skipped};

/// The most datagrams, of up to 64 KiB each, that wait for fragments.
const MAX_FRAGMENTED: usize = 128;
/// How long fragments wait for the rest, as in Linux. After that their id may be in use again.
const FRAGMENT_TIMEOUT: Duration = Duration::from_secs(30);

/// A TCP segment or a UDP datagram.
pub(super) struct IpPayload<'a> {
    pub source: SocketAddr,
    pub target: SocketAddr,
    pub tcp: Option<TcpSlice<'a>>,
    pub payload: &'a [u8],
    /// How many bytes at the end of the payload were not captured.
    pub snapped: usize,
}

/// The layers under TCP and UDP.
pub(super) struct Network {
    fragmented: LruCache<DatagramId, Fragmented>,
    /// The last datagram that was put together.
    whole: Vec<u8>,
    abandoned: usize,
}

/// The source, the target, and the id that a datagram's fragments have.
type DatagramId = ([IpAddr; 2], u32);

struct Fragmented {
    buffer: IpDefragBuf,
    began: Duration,
}

/// What an IP header says.
struct Ip {
    /// The source and the target.
    hosts: [IpAddr; 2],
    /// How much of the packet the capture left out.
    snapped: usize,
    /// IPv4 says the same things of a fragment.
    fragment: Option<Ipv6FragmentHeader>,
}

impl Network {
    pub(super) fn new() -> Self {
        Self { fragmented: LruCache::new(MAX_FRAGMENTED), whole: Vec::new(), abandoned: 0 }
    }

    /// How many fragmented datagrams have not come whole.
    pub(super) fn incomplete(&self) -> usize {
        self.abandoned + self.fragmented.len()
    }

    /// The segment or the datagram that a record holds, or completes.
    pub(super) fn open<'a>(
        &'a mut self,
        record: &Record<'a>,
    ) -> Result<Option<IpPayload<'a>>, Skipped> {
        let sliced = slice(record.link, record.bytes)?;
        let Some(net) = &sliced.net else {
            return if sliced.stop_err.is_some() { Err(Skipped::BadHeader) } else { Ok(None) };
        };
        let (Some(ip), Some(content)) = (Ip::of(net), net.ip_payload_ref()) else {
            return Ok(None);
        };
        let (mut number, mut bytes) = (content.ip_number, content.payload);
        if let Some(fragment) = &ip.fragment {
            let Some(whole) = self.add(&ip, fragment, content, record.stamp.time)? else {
                return Ok(None);
            };
            (number, self.whole) = (whole.ip_number(), whole.take_bufs().0);
            (_, number, bytes, _) = Ipv6ExtensionsSlice::from_slice_lax(number, &self.whole);
        }
        let unreadable = if ip.snapped > 0 { Skipped::Snapped } else { Skipped::BadHeader };
        let (ports, payload, tcp) = match number {
            IpNumber::TCP => {
                let tcp = TcpSlice::from_slice(bytes).map_err(|_| unreadable)?;
                ([tcp.source_port(), tcp.destination_port()], tcp.payload(), Some(tcp))
            }
            IpNumber::UDP => {
                let udp = UdpSlice::from_slice_lax(bytes).map_err(|_| unreadable)?;
                ([udp.source_port(), udp.destination_port()], udp.payload(), None)
            }
            _ => return Ok(None),
        };
        let [source, target] = [0, 1].map(|end| SocketAddr::new(ip.hosts[end], ports[end]));
        Ok(Some(IpPayload { source, target, tcp, payload, snapped: ip.snapped }))
    }

    /// Keeps a fragment, and gives its datagram if that is now whole.
    fn add(
        &mut self,
        ip: &Ip,
        fragment: &Ipv6FragmentHeader,
        content: &LaxIpPayloadSlice<'_>,
        now: Duration,
    ) -> Result<Option<IpDefragBuf>, Skipped> {
        if ip.snapped > 0 {
            return Err(Skipped::Snapped);
        }
        let id = (ip.hosts, fragment.identification);
        let mut earlier = self.fragmented.remove(&id);
        let stale = earlier.take_if(|it| it.began.abs_diff(now) > FRAGMENT_TIMEOUT);
        self.abandoned += usize::from(stale.is_some());
        let buffer = IpDefragBuf::new(content.ip_number, Vec::new(), Vec::new());
        let mut datagram = earlier.unwrap_or(Fragmented { buffer, began: now });
        let added =
            datagram.buffer.add(fragment.fragment_offset, fragment.more_fragments, content.payload);
        added.map_err(|_| Skipped::BadHeader)?;
        if datagram.buffer.is_complete() {
            return Ok(Some(datagram.buffer));
        }
        self.abandoned += usize::from(self.fragmented.len() == MAX_FRAGMENTED);
        self.fragmented.insert(id, datagram);
        Ok(None)
    }
}

/// Finds the IP packet after a link's header.
fn slice(link: Linktype, bytes: &[u8]) -> Result<LaxSlicedPacket<'_>, Skipped> {
    let ip_after = |header: usize| LaxSlicedPacket::from_ip(bytes.get(header..)?).ok();
    let typed = |type_at: usize, header: usize| {
        let ether_type = EtherType(u16::from_be_bytes(*bytes.get(type_at..)?.first_chunk()?));
        Some(LaxSlicedPacket::from_ether_type(ether_type, bytes.get(header..)?))
    };
    let sliced = match link {
        Linktype::ETHERNET => LaxSlicedPacket::from_ethernet(bytes).ok(),
        Linktype::LINUX_SLL => typed(14, 16),
        Linktype::LINUX_SLL2 => typed(0, 20),
        // The header is an address family, whose numbers differ between systems.
        Linktype::NULL | Linktype::LOOP => ip_after(4),
        // Some BSDs write 12 or 14 for raw IP.
        Linktype::RAW | Linktype::IPV4 | Linktype::IPV6 | Linktype(12 | 14) => ip_after(0),
        Linktype(other) => return Err(Skipped::Link(other)),
    };
    sliced.ok_or(Skipped::BadHeader)
}

impl Ip {
    fn of(net: &LaxNetSlice<'_>) -> Option<Self> {
        match net {
            LaxNetSlice::Ipv4(ip) => {
                let header = ip.header();
                let auth = ip.extensions().auth.map_or(0, |auth| auth.slice().len());
                let captured = header.slice().len() + auth + ip.payload().payload.len();
                // An id is unique only within one protocol.
                let (number, offset) = (header.protocol(), header.fragments_offset());
                let id = u32::from(number.0) << 16 | u32::from(header.identification());
                let fragment = Ipv6FragmentHeader::new(number, offset, header.more_fragments(), id);
                Some(Self {
                    hosts: [header.source_addr().into(), header.destination_addr().into()],
                    snapped: usize::from(header.total_len()).saturating_sub(captured),
                    fragment: Some(fragment).filter(Ipv6FragmentHeader::is_fragmenting_payload),
                })
            }
            LaxNetSlice::Ipv6(ip) => {
                let header = ip.header();
                let captured = ip.extensions().slice().len() + ip.payload().payload.len();
                let fragment = ip.extensions().clone().into_iter().find_map(|it| match it {
                    Ipv6ExtensionSlice::Fragment(it) => Some(it.to_header()),
                    _ => None,
                });
                Some(Self {
                    hosts: [header.source_addr().into(), header.destination_addr().into()],
                    snapped: usize::from(header.payload_length()).saturating_sub(captured),
                    fragment: fragment.filter(Ipv6FragmentHeader::is_fragmenting_payload),
                })
            }
            LaxNetSlice::Arp(_) => None,
        }
    }
}
