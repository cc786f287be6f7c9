//! A list of bytes, as in `0x06, 0x00`, `[6, 0, 255]` or `unsigned char a[] = {0x06, 0x00};`.

use wire_conformance::payload::after_0x;

use super::{error::PasteError, plain};

/// The bytes, unless the text is no list.
pub(super) fn parse(text: &str) -> Option<Result<Vec<u8>, PasteError>> {
    let code = without_comments(text);
    let code = code.trim();
    if code.contains(['[', '{']) {
        return Some(bracketed(code));
    }
    let is_list = code.contains(',') || items(code).skip(1).any(|item| after_0x(item).is_some());
    is_list.then(|| bytes(code, ListSource::Unknown))
}

/// Where a list comes from, which says what a number without `0x` is.
#[derive(Clone, Copy, PartialEq)]
enum ListSource {
    SourceCode,
    Unknown,
}

fn without_comments(text: &str) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some((before, comment)) = rest.split_once('/') {
        let after = match comment.split_at_checked(1) {
            Some(("*", comment)) => comment.split_once("*/").map(|(_, after)| after),
            Some(("/", comment)) => Some(comment.split_once('\n').map_or("", |(_, after)| after)),
            _ => None,
        };
        let Some(after) = after else { break };
        code.extend([before, " "]);
        rest = after;
    }
    code + rest
}

fn bracketed(code: &str) -> Result<Vec<u8>, PasteError> {
    let (declaration, value) = code.split_once('=').unwrap_or(("", code));
    let (open, close) = if value.contains('{') { ('{', '}') } else { ('[', ']') };
    let (lead, rest) = value.split_once(open).ok_or(PasteError::NotOneArray)?;
    let (list, tail) = rest.split_once(close).ok_or(PasteError::NotOneArray)?;

    // `xxd -i` follows its array with the length.
    let tail = tail.trim_matches(|letter: char| ");,".contains(letter) || letter.is_whitespace());
    let stated =
        tail.strip_prefix("unsigned int ").and_then(|it| it.split_once("= ")?.1.parse().ok());
    let lead = lead.trim().trim_start_matches('&');
    let is_constructor = lead.ends_with(['!', '(', ']']) || lead.contains(']');
    if stated.is_none() && !tail.is_empty() || !lead.is_empty() && !is_constructor {
        return Err(PasteError::NotOneArray);
    }
    let is_source = !declaration.is_empty() || is_constructor;
    let bytes = bytes(list, if is_source { ListSource::SourceCode } else { ListSource::Unknown })?;

    let size = declaration.rsplit_once(']').and_then(|(ty, _)| ty.rsplit(['[', ';']).next());
    match stated.or_else(|| size?.trim().parse().ok()) {
        Some(declared) if declared != bytes.len() => {
            Err(PasteError::WrongLength { declared, found: bytes.len() })
        }
        _ => Ok(bytes),
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> + Clone {
    let items = list.split(|letter: char| letter == ',' || letter.is_whitespace());
    items
        .filter(|item| !item.is_empty())
        .map(|item| item.trim_end_matches("u8").trim_end_matches('_'))
}

fn bytes(list: &str, origin: ListSource) -> Result<Vec<u8>, PasteError> {
    let unmarked = || items(list).filter(|item| after_0x(item).is_none());
    let has_zero_in_front = |item: &str| item.len() > 1 && item.starts_with('0');
    let shows_hex = unmarked().any(|it| has_zero_in_front(it) || it.contains(char::is_alphabetic));
    let is_decimal = origin == ListSource::SourceCode
        || !shows_hex && unmarked().all(|item| item.len() == 1)
        || !shows_hex && unmarked().any(|item| item.len() == 3);
    if !is_decimal && !list.contains(',') && (shows_hex || list.contains([':', '-'])) {
        return plain::parse(list.trim());
    }
    if !is_decimal && !shows_hex {
        return Err(PasteError::MayBeDecimal);
    }
    let byte = |item| match after_0x(item) {
        Some(digits) => plain::one_byte(digits),
        // In C, a zero in front means octal.
        None if is_decimal => item.parse().ok().filter(|_| !has_zero_in_front(item)),
        None => plain::one_byte(item),
    };
    (1..).zip(items(list)).map(|(at, item)| byte(item).ok_or(PasteError::BadItem(at))).collect()
}
