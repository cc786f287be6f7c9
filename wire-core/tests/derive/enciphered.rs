//! Fields that travel enciphered.

use wire_core::{Arena, Cause, Cipher, Wire};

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
    assert_eq!(proof.to_bytes().unwrap_err().cause(), &Cause::NoCipher);
    assert_eq!(Proof::decode(&expected).unwrap_err().cause(), &Cause::NoCipher);
    assert_eq!(Proof::decode_with(&expected, &arena, Some(&Rotate)), Ok(proof));
}

#[test]
fn an_enciphered_field_can_be_of_any_size() {
    fn travels<const N: usize>() {
        #[derive(Wire, Debug, PartialEq)]
        struct Large<const N: usize>(#[wire(bytes, enciphered)] [u8; N]);

        let (large, mut buffer) = (Large::<N>(std::array::from_fn(|index| index as u8)), [0; N]);
        assert_eq!(large.encode_with(&mut buffer, Some(&Rotate)), Ok(N));
        assert_eq!(buffer[248..256], [249, 250, 251, 252, 253, 254, 255, 248]);
        assert_eq!(Large::decode_with(&buffer, &Arena::new(), Some(&Rotate)), Ok(large));
    }
    travels::<264>();
    travels::<1024>();
    travels::<1032>();
}
