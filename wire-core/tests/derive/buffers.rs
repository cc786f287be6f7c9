//! What a write does to the buffer, when it works and when it fails.

use wire_core::{Arena, Cause, Cipher, Wire};

use crate::harness::encode;

#[derive(Wire)]
struct Fixed(#[wire(u64)] u64, #[wire(u3)] u8);

#[derive(Wire)]
struct Variable<'a> {
    #[wire(u32, count = u8)]
    words: &'a [u32],
    #[wire(size = u8)]
    bytes: &'a [u8],
    #[wire(wide)]
    text: &'a str,
    #[wire(u3)]
    last: u8,
}

const VARIABLE: Variable =
    Variable { words: &[1, 2, 3], bytes: &[4; 11], text: "some text", last: 7 };

#[test]
fn a_short_buffer_is_an_error_that_says_how_much_is_needed() {
    fn check<'a>(value: &impl Wire<'a>, needed: usize) {
        for available in 0..needed {
            let error = value.encode(&mut vec![0; available]).unwrap_err();
            assert_eq!(error.cause(), &Cause::BufferTooSmall { needed, available });
        }
        assert_eq!(value.encode(&mut vec![0; needed]), Ok(needed));
    }

    check(&Fixed(1, 2), 9);
    check(&VARIABLE, 13 + 12 + 19 + 1);
}

#[test]
fn a_write_that_fails_on_its_last_field_leaves_a_vector_as_it_was() {
    let mut out = vec![1, 2, 3];
    Variable { last: 8, ..VARIABLE }.append_to(&mut out).unwrap_err();
    assert_eq!(out, [1, 2, 3]);
    assert_eq!(Fixed(4, 5).append_to(&mut out), Ok(9));
    assert_eq!(out, [1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 5]);
}

/// Not a cipher to rely on, but one whose bytes can be worked out.
struct Rotate;

impl Cipher for Rotate {
    fn encipher_block(&self, block: &mut [u8; 8]) {
        block.rotate_left(1);
    }

    fn decipher_block(&self, block: &mut [u8; 8]) {
        block.rotate_right(1);
    }
}

#[test]
fn an_enciphered_field_is_enciphered_alone() {
    #[derive(Wire, Debug, PartialEq)]
    struct Proof {
        #[wire(u8)]
        clear: u8,
        #[wire(u64, enciphered)]
        proof: [u64; 2],
    }

    let (proof, arena) = (Proof { clear: 9, proof: [1, 0x0300] }, Arena::new());
    let expected = [9, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0, 0, 0, 0, 0];
    let mut buffer = [0xff; 17];
    assert_eq!(proof.encode_with(&mut buffer, Some(&Rotate)), Ok(17));
    assert_eq!(buffer, expected);
    assert_eq!(encode(&proof).unwrap_err().cause(), &Cause::NoCipher);
    assert_eq!(Proof::decode(&expected).unwrap_err().cause(), &Cause::NoCipher);
    assert_eq!(Proof::decode_with(&expected, &arena, Some(&Rotate)), Ok(proof));
}

#[test]
fn an_enciphered_field_can_be_256_bytes() {
    #[derive(Wire)]
    struct Largest(#[wire(bytes, enciphered)] [u8; 256]);

    let mut buffer = [0; 256];
    let largest = Largest(std::array::from_fn(|index| index as u8));
    assert_eq!(largest.encode_with(&mut buffer, Some(&Rotate)), Ok(256));
    assert_eq!(buffer[248..], [249, 250, 251, 252, 253, 254, 255, 248]);
}
