use wire_core::Wire;

#[derive(Wire)]
struct Texts<'a> {
    #[wire(utf8)]
    no_size: &'a str,
    #[wire(size = 4)]
    no_encoding: &'a str,
    #[wire(wide, narrow)]
    two_kinds: &'a str,
    #[wire(wide, be)]
    big_endian: &'a str,
    #[wire(blob = 4)]
    literal_blob: &'a [u8],
    #[wire(blob = u12, counts_itself)]
    odd_blob: &'a [u8],
    #[wire(size = u8, aligned)]
    not_a_blob: &'a [u8],
    #[wire(pad = 0)]
    no_padding: (),
}

#[derive(Wire)]
struct NotText(#[wire(wide)] char);

fn main() {}
