//! Finds a message in an [index](super::index) by its opcode or command, in constant time.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Role;
use super::const_text::NameKey;
use crate::{Version, Versions};

/// Stands for no member, and for the end of a chain.
pub(super) const NONE: u16 = u16::MAX;

/// A revision's hold on its command, on one channel.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Claim {
    pub versions: Versions,
    pub channel: NameKey,
    pub command: u16,
    /// Whether each [`Role`] reads it.
    pub readers: [bool; 2],
    pub member: u16,
    /// The next claim on the same command.
    pub next: u16,
}

/// Gives the position of the member that an opcode or a command stands for.
#[derive(Clone, Copy, Debug)]
pub struct Lookup {
    pub(super) opcodes: &'static [[u16; 2]],
    pub(super) commands: &'static [u16],
    pub(super) claims: &'static [Claim],
}

impl Lookup {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn opcode(&self, opcode: u16, reader: Role) -> Option<usize> {
        let holder = self.opcodes.get(usize::from(opcode))?[reader as usize];
        (holder != NONE).then_some(holder.into())
    }

    /// Only the claims on this one command are looked at, and first the one that `hint` names.
    /// A hint must always be used with the same version and reader.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn command(
        &self,
        version: Version,
        reader: Role,
        command: u16,
        hint: &AtomicUsize,
        in_family: impl Fn(NameKey) -> bool,
    ) -> Option<usize> {
        let fits = |claim: &Claim| claim.command == command && in_family(claim.channel);
        let offset = hint.load(Relaxed).wrapping_sub(self.claims.as_ptr().addr());
        match self.claims.get(offset / size_of::<Claim>()) {
            Some(claim) if fits(claim) => Some(claim.member.into()),
            _ => {
                core::hint::cold_path();
                let mut next = *self.commands.get(usize::from(command))?;
                loop {
                    let claim = self.claims.get(usize::from(next))?;
                    if claim.versions.contains(version)
                        && claim.readers[reader as usize]
                        && fits(claim)
                    {
                        hint.store(core::ptr::from_ref(claim).addr(), Relaxed);
                        return Some(claim.member.into());
                    }
                    next = claim.next;
                }
            }
        }
    }
}

/// Where a link last found each command.
///
/// Over the years one command is many messages, and at a link's version only one. A hint is the address
/// of a claim that holds at that version, so one from another index lies outside this one's claims.
/// The rest is checked again, and a hint left by another command or thread costs only time.
pub(super) struct Hints([AtomicUsize; 512]);

impl Hints {
    pub const fn new() -> Self {
        Self([const { AtomicUsize::new(0) }; _])
    }

    #[inline]
    pub fn of(&self, command: u16) -> &AtomicUsize {
        &self.0[usize::from(command) % self.0.len()]
    }
}

impl Clone for Hints {
    fn clone(&self) -> Self {
        Self::new()
    }
}
