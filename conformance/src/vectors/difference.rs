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
pub(super) fn values(path: &str, stated: Option<&Json>, read: Option<&Json>) -> Result<(), String> {
    match (stated, read) {
        _ if stated == read => Ok(()),
        (Some(Json::Object(stated)), Some(Json::Object(read))) => {
            let mut keys = read.keys().chain(stated.keys());
            keys.try_for_each(|it| values(&format!("{path}.{it}"), stated.get(it), read.get(it)))
        }
        (Some(Json::Array(stated)), Some(Json::Array(read))) => (0..stated.len().max(read.len()))
            .try_for_each(|at| values(&format!("{path}[{at}]"), stated.get(at), read.get(at))),
        _ => {
            let [stated, read] =
                [stated, read].map(|it| it.map_or("nothing".into(), Json::to_string));
            Err(format!("{path}: the vector has {stated}, and its bytes read as {read}"))
        }
    }
}
