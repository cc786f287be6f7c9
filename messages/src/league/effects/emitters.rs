//! Controlling particle effects that are running.

use wire_core::{RawText, Wire};

/// Ends a particle effect.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 22))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 58))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 59))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 60))]
#[wire(revision("1.0.0.124".."1.0.0.144", command = 61))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 58))]
#[wire(revision("1.0.0.150".."4.11.0.386", command = 55))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 56))]
pub struct KillParticle {
    #[wire(u32)]
    pub particle: u32,
}

/// Pauses or resumes a named group of emitters.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 248))]
pub struct EmitterPause<'a> {
    #[wire(utf8, size = 256)]
    pub group: RawText<'a>,
    #[wire(u32)]
    pub operation: u32,
    #[wire(u32)]
    pub group_operation: EmitterOperation,
}

/// [`EmitterPause`] from 3.3.0.198 until 4.18.0.271, with a one-byte `group_operation`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EmitterPause, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."4.1.0.171", command = 248))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 247))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 248))]
pub struct EmitterPauseV3_3_0_198<'a> {
    #[wire(utf8, size = 256)]
    pub group: RawText<'a>,
    #[wire(u32)]
    pub operation: u32,
    #[wire(u8)]
    pub group_operation: EmitterOperation,
}

/// What an [`EmitterPause`] acts on.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmitterOperation {
    #[wire(value = 0)]
    Emission,
    #[wire(other)]
    Other(u32),
}

/// Ties a particle effect to a value of a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 210))]
pub struct ParticleSource {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub source: ParticleSourceKind,
}

/// [`ParticleSource`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ParticleSource, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 219))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 220, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 207))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 210))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 209))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 210))]
pub struct ParticleSourceV1_0_0_126 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub point: u8,
    #[wire(u8)]
    pub source: ParticleSourceKindV1_0_0_126,
}

/// The value that drives a particle effect.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleSourceKind {
    #[wire(value = 1)]
    CapturePoint,
    #[wire(value = 2)]
    Resource,
    #[wire(value = 3)]
    ResourceSmoothed,
    #[wire(other)]
    Other(u32),
}

/// [`ParticleSourceKind`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleSourceKindV1_0_0_126 {
    #[wire(value = 0)]
    CapturePoint,
    #[wire(value = 1)]
    Resource,
    #[wire(value = 2)]
    ResourceSmoothed,
    #[wire(other)]
    Other(u8),
}
