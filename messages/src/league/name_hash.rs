//! The numbers that stand for names.

/// The number by which messages name a spell, an effect, a particle or a place on a unit.
///
/// It is the ELF hash of the name's Latin-1 bytes, with `A` to `Z` in lower case.
///
/// ```
/// use wire_messages::league::name_hash;
///
/// const FLASH: u32 = name_hash(b"SummonerFlash");
/// assert_eq!(FLASH, 0x0649_6EA8);
/// ```
pub const fn name_hash(mut name: &[u8]) -> u32 {
    let mut hash: u32 = 0;
    while let [letter, rest @ ..] = name {
        hash = (hash << 4).wrapping_add(letter.to_ascii_lowercase() as u32);
        let high = hash & 0xF000_0000;
        hash = (hash ^ (high >> 24)) & !high;
        name = rest;
    }
    hash
}
