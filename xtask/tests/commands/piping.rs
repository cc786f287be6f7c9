//! Holds both batches to some vectors.

use serde_json::{Value as Json, json};

use crate::sandbox::{Sandbox, lines};

/// JSON in which `1000` and `1000.0` are equal, as they are to its other readers.
fn by_value(json: Json) -> Json {
    match json {
        Json::Number(number) => number.as_f64().into(),
        Json::Array(items) => items.into_iter().map(by_value).collect(),
        Json::Object(fields) => fields.into_iter().map(|(key, it)| (key, by_value(it))).collect(),
        other => other,
    }
}

/// Pipes message vectors as they are through both commands, which must give what the vectors say.
pub fn assert_vectors_pipe_through(protocol: &str, vectors: &[Json]) {
    let run = |command| {
        Sandbox::new()
            .pipe(&format!("{command} {protocol} --batch"), lines(vectors))
            .exits(0)
            .rows()
    };
    let (decoded, encoded) = (run("decode"), run("encode"));
    assert_eq!((decoded.len(), encoded.len()), (vectors.len(), vectors.len()));
    for ((vector, decoded), encoded) in vectors.iter().zip(decoded).zip(encoded) {
        let bytes = vector["bytes"].as_str().unwrap().replace(' ', "");
        let expected =
            json!({"message": vector["message"], "fields": vector["fields"], "bytes": bytes});
        assert_eq!(by_value(decoded), by_value(expected));
        assert_eq!(encoded, json!({"bytes": bytes}));
    }
}

/// Pipes bodies through `decode`, and its answers through `encode`. Both must give the same bytes.
pub fn assert_bodies_round_trip(protocol: &str, bodies: &str) {
    let run = |command, input: &str| {
        Sandbox::new().pipe(&format!("{command} {protocol} --batch"), input).exits(0).rows()
    };
    let rows: Vec<Json> = bodies.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let decoded = run("decode", bodies);
    let requests: Vec<_> = (rows.iter().zip(&decoded))
        .map(|(row, it)| json!({"op": row["op"], "dir": row["dir"], "message": it["message"], "fields": it["fields"]}))
        .collect();
    let bytes = |rows: &[Json]| rows.iter().map(|row| row["bytes"].clone()).collect::<Vec<_>>();
    assert_eq!(bytes(&decoded), bytes(&rows));
    assert_eq!(bytes(&run("encode", &lines(&requests))), bytes(&rows));
}
