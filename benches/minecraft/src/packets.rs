//! Whole packets, beside valence_protocol.

use std::{fs, hint::black_box, path::Path, rc::Rc};

use anyhow::{Context, Result, ensure};
use valence_protocol::{Decode, VarInt};
use wire_core::Arena;
use wire_core::framing::{Packet, Role};
use wire_messages::minecraft::v1_20_1::VERSION;

use crate::Case;
use crate::kinds::{Clientbound, valence_decode, valence_writer};
use crate::pair::{self, Input, lasting_arena};

#[derive(serde::Deserialize)]
struct Row {
    name: String,
    /// The id and the body.
    #[serde(with = "hex")]
    bytes: Vec<u8>,
}

#[inline(always)]
pub fn decode<'a>(
    id: i32,
    body: &'a [u8],
    arena: &'a Arena,
) -> wire_core::Result<Option<Clientbound<'a>>> {
    Packet::new(Role::Client, id as u32, body).on("play", VERSION).decode(arena)
}

/// The packets of a capture that both sides can read. It says which valence does not write back.
pub fn load(capture: &Path) -> Result<Vec<Rc<Input>>> {
    let rows = fs::read_to_string(capture).with_context(|| capture.display().to_string())?;
    let (mut inputs, arena) = (Vec::new(), lasting_arena());
    for row in rows.lines() {
        let Row { name, bytes } = serde_json::from_str(row)?;
        let mut body = &*bytes.leak();
        let VarInt(id) = VarInt::decode(&mut body)?;
        let Some(ours) = decode(id, body, arena)? else {
            eprintln!("{name} is not listed, and is left out");
            continue;
        };
        match valence_writer(id, body) {
            Ok(theirs) => {
                let input = Input::new(id, body, ours.into_writers(), theirs);
                let written = input.written_by_peer();
                if written != body {
                    eprintln!(
                        "valence writes a {name} of {} bytes differently, in {}",
                        body.len(),
                        written.len()
                    );
                }
                inputs.push(input);
            }
            Err(error) => eprintln!("valence refuses {name}, which is left out: {error:#}"),
        }
    }
    ensure!(!inputs.is_empty(), "{} has no packets", capture.display());
    Ok(inputs)
}

pub fn cases(name: &str, inputs: &[Rc<Input>]) -> [Case; 5] {
    pair::cases(
        name,
        inputs,
        |input, arena| {
            assert!(matches!(black_box(&decode(input.id, input.bytes, arena)), Ok(Some(_))))
        },
        |input| valence_decode(input.id, input.bytes).unwrap(),
    )
}
