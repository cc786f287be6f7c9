//! Messages as game clients pack them: odd widths, packed floats, and fields that earlier ones govern.

use wire_core::packed_float::{pack, unpack};

use super::parts::*;

pub mod pose {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Pose {
        #[wire(u15, group = peer, be_word)]
        id: u16,
        #[wire(u1, group = peer, be_word)]
        moving: bool,
        #[wire(u3, range = 0..=5)]
        stance: u8,
        #[wire(packed_float)]
        place: [f32; 3],
        #[wire(i10)]
        turn: i16,
        #[wire(pad = 3)]
        gap: (),
        #[wire(u8, when = moving, default = 5)]
        speed: u8,
    }

    pub fn draw(random: &mut Rng) -> Pose {
        let moving = random.bool();
        Pose {
            id: random.u16(..1 << 15),
            moving,
            stance: random.u8(..6),
            place: [(); 3].map(|()| unpack(random.u16(0x400..0x7000))),
            turn: random.i16(-512..512),
            gap: (),
            speed: if moving { random.u8(..) } else { 5 },
        }
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Pose> {
        let [a, b, bits @ ..] = array::<10>(&mut rest)?;
        let (peer, bits) = (u16::from_be_bytes([a, b]), u64::from_le_bytes(bits));
        let moving = peer >> 15 == 1;
        ensure(bits & 7 <= 5 && rest.len() == usize::from(moving))?;
        Ok(Pose {
            id: peer & 0x7fff,
            moving,
            stance: bits as u8 & 7,
            place: [3, 19, 35].map(|at| unpack((bits >> at) as u16)),
            turn: ((bits << 3) as i64 >> 54) as i16,
            gap: (),
            speed: *rest.first().unwrap_or(&5),
        })
    }

    #[inline]
    pub fn encode(it: &Pose, buffer: &mut [u8]) -> Result<usize> {
        ensure(it.id >> 15 == 0 && it.stance <= 5 && (-512..512).contains(&it.turn))?;
        let mut bits = u64::from(it.stance) | (it.turn as u64 & 0x3ff) << 51;
        for (at, value) in [3, 19, 35].into_iter().zip(it.place) {
            bits |= u64::from(pack(value).ok_or(())?) << at;
        }
        written(buffer, |rest| {
            put(rest, &(it.id | u16::from(it.moving) << 15).to_be_bytes())?;
            put(rest, &bits.to_le_bytes())?;
            if it.moving { put(rest, &[it.speed]) } else { ensure(it.speed == 5) }
        })
    }
}

pub mod route {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Route<'a> {
        #[wire(u8)]
        stops: Derived,
        #[wire(u1, count = stops, bit_array)]
        is_far: &'a [bool],
        #[wire(count = stops, pass(far = is_far[]))]
        legs: &'a [Leg],
    }

    #[derive(Wire, Clone, Copy, Debug, Default)]
    #[wire(given(far))]
    pub struct Leg(#[wire(u8)] u8, #[wire(u16, when = far)] Option<u16>);

    pub fn draw(random: &mut Rng) -> Route<'static> {
        let legs = draw_many(random, 20, |it| Leg(it.u8(..), it.bool().then(|| it.u16(..))));
        Route { stops: Derived, is_far: Vec::from_iter(legs.iter().map(is_far)).leak(), legs }
    }

    fn is_far(leg: &Leg) -> bool {
        leg.1.is_some()
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Route<'a>> {
        whole(bytes, arena, |rest, arena| {
            let stops = usize::from(byte(rest)?);
            let flags = take(rest, stops.div_ceil(8))?;
            ensure(flags.get(stops / 8).is_none_or(|last| last >> (stops % 8) == 0))?;
            let is_far =
                arena.alloc(stops, |at| flags[at / 8] >> (at % 8) & 1 == 1).map_err(drop)?;
            let mut each = is_far.iter();
            let legs = list(arena, stops, Leg::default(), || match each.next() {
                Some(true) => array(rest).map(|[a, b, c]| Leg(a, Some(u16::from_le_bytes([b, c])))),
                _ => byte(rest).map(|turn| Leg(turn, None)),
            })?;
            Ok(Route { stops: Derived, is_far, legs })
        })
    }

    #[inline]
    pub fn encode(it: &Route<'static>, buffer: &mut [u8]) -> Result<usize> {
        ensure(it.is_far.len() == it.legs.len())?;
        written(buffer, |rest| {
            put(rest, &[it.legs.len().try_into().map_err(drop)?])?;
            for eight in it.is_far.chunks(8) {
                put(rest, &[eight.iter().rfold(0, |bits, &far| bits << 1 | u8::from(far))])?;
            }
            it.legs.iter().zip(it.is_far).try_for_each(|pair| match pair {
                (&Leg(turn, Some(far)), true) => put(rest, &[turn, far as u8, (far >> 8) as u8]),
                (&Leg(turn, None), false) => put(rest, &[turn]),
                _ => Err(()),
            })
        })
    }
}

pub mod roster {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Roster<'a>(#[wire(count = u8)] pub &'a [Member<'a>]);

    #[derive(Wire, Clone, Copy, Debug, Default)]
    pub struct Member<'a> {
        #[wire(u64)]
        pub id: u64,
        #[wire(u16)]
        pub level: u16,
        #[wire(u32)]
        pub zone: u32,
        #[wire(utf8, size = terminated)]
        pub name: &'a str,
        #[wire(u8)]
        pub is_online: bool,
        #[wire(f32)]
        pub away: f32,
    }

    pub fn draw(random: &mut Rng) -> Roster<'static> {
        Roster(draw_many(random, 20, |random| Member {
            id: random.u64(..),
            level: random.u16(..),
            zone: random.u32(..),
            name: text(random),
            is_online: random.bool(),
            away: random.f32(),
        }))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Roster<'a>> {
        whole(bytes, arena, |rest, arena| {
            let members = list(arena, byte(rest)?.into(), Member::default(), || {
                let head = &mut take(rest, 14)?;
                let name = utf8(rest, rest.iter().position(|&byte| byte == 0).ok_or(())?)?;
                let [_, is_online @ ..2, away @ ..] = array::<6>(rest)? else { return Err(()) };
                Ok(Member {
                    id: u64::from_le_bytes(array(head)?),
                    level: u16::from_le_bytes(array(head)?),
                    zone: u32::from_le_bytes(array(head)?),
                    name,
                    is_online: is_online == 1,
                    away: f32::from_le_bytes(away),
                })
            });
            members.map(Roster)
        })
    }

    #[inline]
    pub fn encode(it: &Roster<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put(rest, &[it.0.len().try_into().map_err(drop)?])?;
            it.0.iter().try_for_each(|member| {
                ensure(member.name.bytes().all(|byte| byte != 0))?;
                let out = &mut rest.split_off_mut(..20 + member.name.len()).ok_or(())?;
                put(out, &member.id.to_le_bytes())?;
                put(out, &member.level.to_le_bytes())?;
                put(out, &member.zone.to_le_bytes())?;
                put(out, member.name.as_bytes())?;
                put(out, &[0, member.is_online.into()])?;
                put(out, &member.away.to_le_bytes())
            })
        })
    }
}

pub mod loot {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Loot<'a>(#[wire(count = u8)] &'a [Drop]);

    #[derive(Wire, Clone, Copy, Debug, Default)]
    pub struct Drop {
        #[wire(u18)]
        item: u32,
        #[wire(u7)]
        amount: u8,
        #[wire(u20, when = u1)]
        owner: Option<u32>,
    }

    pub fn draw(random: &mut Rng) -> Loot<'static> {
        Loot(draw_many(random, 20, |random| Drop {
            item: random.u32(..1 << 18),
            amount: random.u8(..1 << 7),
            owner: random.bool().then(|| random.u32(..1 << 20)),
        }))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Loot<'a>> {
        arena.reset();
        let mut position = 8;
        let drops = arena.alloc(usize::from(*bytes.first().ok_or(())?), |_| {
            let bits = window(bytes, position);
            let has_owner = bits >> 25 & 1 == 1;
            position += 26 + 20 * usize::from(has_owner);
            Drop {
                item: bits as u32 & 0x3ffff,
                amount: (bits >> 18) as u8 & 0x7f,
                owner: has_owner.then_some((bits >> 26) as u32 & 0xfffff),
            }
        });
        ensure(position.div_ceil(8) == bytes.len())?;
        Ok(Loot(drops.map_err(drop)?))
    }

    #[inline]
    pub fn encode(it: &Loot<'static>, buffer: &mut [u8]) -> Result<usize> {
        let mut bits = Accumulator::new(buffer);
        bits.put(8, u8::try_from(it.0.len()).map_err(drop)?).map_err(drop)?;
        for &Drop { item, amount, owner } in it.0 {
            let (has_owner, owner) = (owner.is_some(), u64::from(owner.unwrap_or(0)));
            ensure(item >> 18 == 0 && amount >> 7 == 0 && owner >> 20 == 0)?;
            let head = u64::from(item) | u64::from(amount) << 18 | u64::from(has_owner) << 25;
            bits.put(26 + 20 * usize::from(has_owner), head | owner << 26).map_err(drop)?;
        }
        bits.finish().map_err(drop)
    }
}
