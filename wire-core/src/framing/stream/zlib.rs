//! Compression past a threshold, as a [`Layer`].

use alloc::{boxed::Box, vec::Vec};

use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use super::field::HeaderField;
use super::layer::Layer;
use crate::Result;
use crate::fault::Fault;
use crate::layout::MAX_CODE_LEN;

/// Output grows by at most this much at a time, so that a stated size reserves little.
const STEP: usize = 16 << 10;

/// Content is a number, and then bytes. With 0 they are plain. Otherwise they inflate to that size.
struct Zlib {
    size: HeaderField,
    threshold: usize,
    // Each has large tables, so it waits for a frame that needs it.
    deflater: Option<Compress>,
    inflater: Option<Decompress>,
}

pub(super) fn layer(size: HeaderField, threshold: usize) -> Box<dyn Layer> {
    Box::new(Zlib { size, threshold, deflater: None, inflater: None })
}

impl Layer for Zlib {
    fn wrap(&mut self, content: &[u8], out: &mut Vec<u8>) -> Result<()> {
        let stated = if content.len() < self.threshold { 0 } else { content.len() };
        let (mut size, mut bits) = ([0; MAX_CODE_LEN], 0);
        self.size.write(stated as u64, &mut size, &mut bits, false)?;
        out.extend_from_slice(&size[..bits / 8]);
        if stated == 0 {
            out.extend_from_slice(content);
            return Ok(());
        }
        let deflater =
            self.deflater.get_or_insert_with(|| Compress::new(Compression::default(), true));
        deflater.reset();
        loop {
            let (rest, len) = (&content[deflater.total_in() as usize..], out.len());
            out.resize(len + STEP.min(content.len() + 64), 0);
            let status = deflater.compress(rest, &mut out[len..], FlushCompress::Finish);
            out.truncate(bits / 8 + deflater.total_out() as usize);
            if status.map_err(|_| Fault::BadZlib)? == Status::StreamEnd {
                return Ok(());
            }
        }
    }

    fn unwrap(&mut self, arrived: &[u8], limit: usize, out: &mut Vec<u8>) -> Result<()> {
        let mut bits = 0;
        let stated = self.size.read(arrived, &mut bits, false)?.ok_or(Fault::ContentCutShort)?;
        let bytes = &arrived[bits / 8..];
        if stated == 0 {
            out.extend_from_slice(bytes);
            return Ok(());
        } else if stated > limit as u64 {
            Err(Fault::ContentTooLarge { size: stated, limit })?;
        }
        let inflater = self.inflater.get_or_insert_with(|| Decompress::new(true));
        inflater.reset(true);
        loop {
            let (read, len) = (inflater.total_in(), out.len());
            // One byte past the stated size is enough to show that it lies.
            out.resize(len + 1 + STEP.min(stated as usize - len), 0);
            let status = inflater.decompress(
                &bytes[read as usize..],
                &mut out[len..],
                FlushDecompress::None,
            );
            out.truncate(inflater.total_out() as usize);
            match status.map_err(|_| Fault::BadZlib)? {
                _ if out.len() as u64 > stated => Err(Fault::InflatesPastSize { stated })?,
                Status::StreamEnd => break,
                _ if (inflater.total_in(), out.len()) == (read, len) => Err(Fault::BadZlib)?,
                Status::Ok | Status::BufError => {}
            }
        }
        if (out.len() as u64) < stated {
            Err(Fault::InflatesShortOfSize { stated, has: out.len() })?;
        }
        if inflater.total_in() < bytes.len() as u64 { Err(Fault::BadZlib)? } else { Ok(()) }
    }
}
