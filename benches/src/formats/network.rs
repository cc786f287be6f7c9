//! Network headers of a fixed size.

use super::parts::*;

pub mod ethernet {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    #[wire(be)]
    pub struct Ethernet {
        #[wire(bytes)]
        pub target: [u8; 6],
        #[wire(bytes)]
        pub source: [u8; 6],
        #[wire(u16)]
        pub kind: u16,
    }

    pub fn draw(random: &mut Rng) -> Ethernet {
        let [target, source] = [(); 2].map(|()| [(); 6].map(|()| random.u8(..)));
        Ethernet { target, source, kind: random.u16(..) }
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Ethernet> {
        ensure(rest.len() == 14)?;
        let (target, source) = (array(&mut rest)?, array(&mut rest)?);
        Ok(Ethernet { target, source, kind: u16::from_be_bytes(array(&mut rest)?) })
    }

    #[inline]
    pub fn encode(it: &Ethernet, buffer: &mut [u8]) -> Result<usize> {
        written(buffer.get_mut(..14).ok_or(())?, |rest| {
            put(rest, &it.target)?;
            put(rest, &it.source)?;
            put(rest, &it.kind.to_be_bytes())
        })
    }
}

pub mod segment {
    use super::*;

    /// A TCP header with no options.
    #[derive(Wire, Clone, Copy, Debug)]
    #[wire(msb_first)]
    pub struct Segment {
        #[wire(u16)]
        pub source: u16,
        #[wire(u16)]
        pub target: u16,
        #[wire(u32)]
        pub sequence: u32,
        #[wire(u32)]
        pub acknowledged: u32,
        #[wire(u4, magic = 5)]
        pub words: (),
        #[wire(pad = 3)]
        pub reserved: (),
        #[wire(u9)]
        pub flags: u16,
        #[wire(u16)]
        pub window: u16,
        #[wire(u16)]
        pub sum: u16,
        #[wire(u16)]
        pub urgent: u16,
    }

    pub fn draw(random: &mut Rng) -> Segment {
        let [source, target, window, sum, urgent] = [(); _].map(|()| random.u16(..));
        let (sequence, acknowledged, flags) = (random.u32(..), random.u32(..), random.u16(..512));
        let (words, reserved) = ((), ());
        Segment {
            source,
            target,
            sequence,
            acknowledged,
            words,
            reserved,
            flags,
            window,
            sum,
            urgent,
        }
    }

    #[inline]
    pub fn decode(bytes: &[u8], _: &mut ()) -> Result<Segment> {
        let head: &[u8; 20] = bytes.try_into().map_err(drop)?;
        let half = |at: usize| u16::from_be_bytes(head.as_chunks().0[at]);
        let whole = |at: usize| u32::from_be_bytes(head.as_chunks().0[at]);
        ensure(head[12] >> 4 == 5)?;
        Ok(Segment {
            source: half(0),
            target: half(1),
            sequence: whole(1),
            acknowledged: whole(2),
            words: (),
            reserved: (),
            flags: half(6) & 511,
            window: half(7),
            sum: half(8),
            urgent: half(9),
        })
    }

    #[inline]
    pub fn encode(it: &Segment, buffer: &mut [u8]) -> Result<usize> {
        ensure(it.flags < 512)?;
        written(buffer.get_mut(..20).ok_or(())?, |rest| {
            put(rest, [it.source, it.target].map(u16::to_be_bytes).as_flattened())?;
            put(rest, [it.sequence, it.acknowledged].map(u32::to_be_bytes).as_flattened())?;
            let last = [5 << 12 | it.flags, it.window, it.sum, it.urgent];
            put(rest, last.map(u16::to_be_bytes).as_flattened())
        })
    }
}
