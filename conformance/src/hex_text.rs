//! Hex as rows, vectors and settings have it.

/// Text that is not hex.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HexError {
    /// It has a character that is neither a digit nor white space.
    #[error("{0:?} is not a hex digit")]
    NotADigit(char),
    /// Groups count from 1. `4 1` is as likely to be two bytes as one.
    #[error("group {0} is not whole bytes: each has two digits")]
    OddGroup(usize),
}

/// Bytes in hex of either case. White space between bytes, and a `0x` in front, mean nothing.
pub fn parse_hex(text: &str) -> Result<Vec<u8>, HexError> {
    let digits = after_0x(text.trim_start()).unwrap_or(text);
    let mut bytes = vec![0; digits.len() / 2];
    if hex::decode_to_slice(digits, &mut bytes).is_ok() {
        return Ok(bytes);
    } else if let Some(stray) =
        digits.chars().find(|it| !it.is_ascii_hexdigit() && !it.is_whitespace())
    {
        return Err(HexError::NotADigit(stray));
    }
    let groups = (1..).zip(digits.split_whitespace());
    let groups = groups.map(|(at, group)| hex::decode(group).or(Err(HexError::OddGroup(at))));
    Ok(groups.collect::<Result<Vec<_>, _>>()?.concat())
}

/// Bytes in lower-case hex. It takes a fraction of the time of `hex::encode`, which goes a letter at a time.
pub fn to_hex(bytes: &[u8]) -> String {
    let mut digits = vec![0; 2 * bytes.len()];
    hex::encode_to_slice(bytes, &mut digits).expect("there are two digits for each byte");
    String::from_utf8(digits).expect("digits are ASCII")
}

/// What follows a leading `0x` or `0X`.
pub fn after_0x(text: &str) -> Option<&str> {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))
}
