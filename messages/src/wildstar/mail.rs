//! Letters between characters, with money and items.

use wire_core::Wire;

use crate::wildstar::support::{AsBytes, flags};
use crate::wildstar::{Currency, Identity, Outcome};

/// Posts a letter.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0168, to_server, verified = meaning)]
pub struct SendMail<'a> {
    #[wire(wide)]
    pub to: &'a str,
    #[wire(wide)]
    pub to_realm: &'a str,
    #[wire(wide)]
    pub subject: &'a str,
    #[wire(wide)]
    pub body: &'a str,
    #[wire(u64)]
    pub credits: u64,
    #[wire(u64)]
    pub cash_on_delivery: u64,
    #[wire(u2)]
    pub speed: MailSpeed,
    #[wire(u32)]
    pub mailbox: u32,
    /// 0 where there is no attachment.
    #[wire(each(bytes, with = AsBytes))]
    pub item_guids: [u64; 10],
}

/// How soon a letter arrives.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum MailSpeed {
    Instant = 0,
    Hour = 1,
    Day = 2,
    #[wire(other)]
    Other(u8),
}

/// Letters that are in the character's inbox.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A3, to_client, to_server, verified = meaning)]
pub struct MailList<'a> {
    #[wire(u1)]
    pub new: bool,
    #[wire(count = u32)]
    pub letters: &'a [Letter<'a>],
}

/// One piece of mail.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Letter<'a> {
    #[wire(u64)]
    pub id: u64,
    #[wire(u32)]
    pub sender_kind: SenderKind,
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(wide)]
    pub subject: &'a str,
    #[wire(wide)]
    pub body: &'a str,
    #[wire(u21)]
    pub subject_text_id: u32,
    #[wire(u21)]
    pub body_text_id: u32,
    #[wire(u18)]
    pub sender_creature_id: u32,
    #[wire(u4)]
    pub currency: Currency,
    /// The money that it carries.
    #[wire(u64)]
    pub amount: u64,
    #[wire(u64)]
    pub cash_on_delivery: u64,
    #[wire(f32)]
    pub days_left: f32,
    #[wire(u32)]
    pub flags: LetterFlags,
    pub sender: Identity,
    #[wire(count = u32)]
    pub attachments: &'a [Attachment],
}

/// Who a letter is from.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum SenderKind {
    Player = 0,
    Creature = 1,
    GameMaster = 2,
    CommodityExchange = 3,
    AuctionHouse = 4,
    #[wire(other)]
    Other(u32),
}

flags! {
    /// The state of a letter.
    LetterFlags: u32 {
        const READ = 1 << 1;
        const SAVED = 1 << 2;
        const NO_RETURN = 1 << 3;
        const NEVER_EXPIRES = 1 << 5;
        const GIFT = 1 << 6;
    }
}

/// An item in a letter.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Attachment {
    #[wire(u18)]
    pub item_id: u32,
    #[wire(u32)]
    pub amount: u32,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u18)]
    pub unknown4: u32,
    #[wire(bytes)]
    pub unknown5: [u8; 20],
    #[wire(bytes)]
    pub unknown6: [u8; 32],
}

/// Marks letters as read.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0122, to_server, verified = meaning)]
pub struct ReadMail<'a> {
    #[wire(u64, count = u32)]
    pub letter_ids: &'a [u64],
}

/// Takes the money out of a letter.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0127, to_server, verified = meaning)]
pub struct TakeMailMoney {
    #[wire(u64)]
    pub letter_id: u64,
    #[wire(u32)]
    pub mailbox: u32,
}

/// Takes one item out of a letter.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0126, to_server, verified = meaning)]
pub struct TakeAttachment {
    #[wire(u64)]
    pub letter_id: u64,
    #[wire(u32)]
    pub index: u32,
    #[wire(u32)]
    pub mailbox: u32,
}

/// Answers `TakeAttachment`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A8, to_client, verified = meaning)]
pub struct TakeAttachmentResult {
    #[wire(u64)]
    pub letter_id: u64,
    #[wire(u8)]
    pub result: Outcome,
    #[wire(u32)]
    pub index: u32,
}

/// Takes everything out of the letters that are selected.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0125, to_server, verified = layout)]
pub struct TakeAllFromMail<'a> {
    #[wire(u64, count = u32)]
    pub unknown0: &'a [u64],
    #[wire(u32)]
    pub unknown1: u32,
}

/// Pays what a letter asks on delivery.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0123, to_server, verified = meaning)]
pub struct PayForMail {
    #[wire(u64)]
    pub letter_id: u64,
    #[wire(u32)]
    pub mailbox: u32,
}

/// Sends a letter back to its sender.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0124, to_server, verified = meaning)]
pub struct ReturnMail {
    #[wire(u64)]
    pub letter_id: u64,
}

/// Throws letters away.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x011E, to_server, verified = meaning)]
pub struct DeleteMail<'a> {
    #[wire(u64, count = u32)]
    pub letter_ids: &'a [u64],
}

/// How a request about mail ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A2, to_client, verified = meaning)]
pub struct MailResult {
    /// Which request it answers. 1 is `SendMail`.
    #[wire(u32)]
    pub action: u32,
    #[wire(u64)]
    pub letter_id: u64,
    #[wire(u8)]
    pub result: Outcome,
}

/// A letter is no longer in the inbox.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A7, to_client, verified = meaning)]
pub struct MailRemoved {
    #[wire(u64)]
    pub letter_id: u64,
}
