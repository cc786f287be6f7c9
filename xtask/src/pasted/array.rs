//! A list of bytes, as in `0x06, 0x00`, `[6, 0, 255]` or `unsigned char a[] = {0x06, 0x00};`.

use anyhow::{Context, Result, bail, ensure};
use wire_conformance::payload::after_0x;

use super::plain;

const NOT_ONE_ARRAY: &str = "expected one array, with nothing after it";

/// The bytes, unless the text is no list.
pub(super) fn parse(text: &str) -> Option<Result<Vec<u8>>> {
    let code = without_comments(text);
    if code.contains(['[', '{']) {
        return Some(bracketed(&code));
    }
    let is_list = code.contains(',') || items(&code).skip(1).any(|item| after_0x(item).is_some());
    is_list.then(|| of_unknown_radix(&code))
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

fn bracketed(code: &str) -> Result<Vec<u8>> {
    let (declaration, value) = code.split_once('=').unwrap_or(("", code));
    let (open, close) = if value.contains('{') { ('{', '}') } else { ('[', ']') };
    let (lead, rest) = value.split_once(open).context(NOT_ONE_ARRAY)?;
    let (list, tail) = rest.split_once(close).context(NOT_ONE_ARRAY)?;

    // `xxd -i` follows its array with the length.
    let tail = tail.trim_matches(|letter| ");".contains(letter) || plain::is_separator(letter));
    let stated =
        tail.strip_prefix("unsigned int ").and_then(|it| it.split_once("= ")?.1.parse().ok());
    let lead = lead.trim().trim_start_matches('&');
    let is_constructor = lead.ends_with(['!', '(']) || lead.contains(']');
    ensure!(
        (stated.is_some() || tail.is_empty()) && (is_constructor || lead.is_empty()),
        NOT_ONE_ARRAY
    );
    // In source code, a number without `0x` is decimal.
    let is_source = !declaration.trim().is_empty() || is_constructor;
    let bytes = if is_source { in_radix(list, true) } else { of_unknown_radix(list) }?;

    let size = declaration.rsplit_once(']').and_then(|(ty, _)| ty.rsplit(['[', ';']).next());
    let (found, declared) = (bytes.len(), stated.or_else(|| size?.trim().parse().ok()));
    let declared = declared.unwrap_or(found);
    ensure!(declared == found, "the array is declared with {declared} items, and has {found}");
    Ok(bytes)
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    let items = list.split(plain::is_separator).filter(|item| !item.is_empty());
    items.map(|item| item.trim_end_matches("u8").trim_end_matches('_'))
}

fn of_unknown_radix(list: &str) -> Result<Vec<u8>> {
    let unmarked = || items(list).filter(|item| after_0x(item).is_none());
    let shows_hex = unmarked().any(|it| has_zero_in_front(it) || it.contains(char::is_alphabetic));
    let is_decimal =
        unmarked().all(|item| item.len() == 1) || unmarked().any(|item| item.len() == 3);
    match (shows_hex, list.contains(',')) {
        (false, _) if is_decimal => in_radix(list, true),
        (true, true) => in_radix(list, false),
        (_, false) if shows_hex || list.contains([':', '-']) => plain::parse(list.trim()),
        _ => bail!("this list may be decimal or hex: write its bytes as 0x0a"),
    }
}

fn in_radix(list: &str, is_decimal: bool) -> Result<Vec<u8>> {
    let byte = |item| match after_0x(item) {
        // In C, a zero in front means octal.
        None if is_decimal => item.parse().ok().filter(|_| !has_zero_in_front(item)),
        digits => plain::one_byte(digits.unwrap_or(item)),
    };
    let bad = |at| format!("item {at} is not a byte of a list, such as 0x0a");
    items(list).zip(1..).map(|(item, at)| byte(item).with_context(|| bad(at))).collect()
}

fn has_zero_in_front(item: &str) -> bool {
    item.len() > 1 && item.starts_with('0')
}
