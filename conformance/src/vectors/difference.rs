//! Where what was read or written departs from a vector.

use serde_json::Value as Json;

/// Names the first byte that is not as the vector has it. `how` says where the others came from.
pub(super) fn bytes(expected: &[u8], actual: &[u8], how: &str) -> Result<(), String> {
    if expected == actual {
        return Ok(());
    }
    let same = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    let (expected, actual) = (hex::encode(expected), hex::encode(actual));
    Err(format!("{how} {actual}, and the vector has {expected}: they differ from byte {same}"))
}

/// Names the first value below a path that was not read as the vector has it.
pub(super) fn values(
    path: &str,
    expected: Option<&Json>,
    read: Option<&Json>,
) -> Result<(), String> {
    let show = |json: Option<&Json>| json.map_or("nothing".into(), Json::to_string);
    match (expected, read) {
        _ if expected == read => Ok(()),
        (Some(Json::Object(expected)), Some(Json::Object(read))) => (read
            .keys()
            .chain(expected.keys()))
        .try_for_each(|key| values(&format!("{path}.{key}"), expected.get(key), read.get(key))),
        (Some(Json::Array(expected)), Some(Json::Array(read))) => {
            (0..expected.len().max(read.len()))
                .try_for_each(|at| values(&format!("{path}[{at}]"), expected.get(at), read.get(at)))
        }
        _ => Err(format!(
            "{path}: the vector has {}, and its bytes read as {}",
            show(expected),
            show(read)
        )),
    }
}
