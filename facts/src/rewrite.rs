//! Rewrites a pins file to match a report, without losing what people wrote in it.

use std::collections::{BTreeMap, BTreeSet};
use std::{mem, path::Path};

use toml_edit::{ArrayOfTables, Decor, DocumentMut, Item, RawString, Table, Value, value};

use crate::disagreement::{Check, Difference, Subject};
use crate::file::{FORMAT_VERSION, FileError, Keep, read_text, write_text};
use crate::pins::{Pin, Pins};
use crate::report::Report;

const PREAMBLE: &str = "# Disagreements that are known and accepted. Each needs a reason.\n";

impl Pins {
    /// Makes the file pin exactly what the report found, creating it if need be, and returns its
    /// pins. The file is replaced in one step, and a broken one is left alone.
    ///
    /// Pins that still apply stay as they are, and one that only lacks its `detail` gains it. A new
    /// pin has a blank reason, so the check fails until someone has written one. It takes over the
    /// comments of its message's stale pins, and their reasons as `former_reason`.
    pub fn rewrite(path: impl AsRef<Path>, report: &Report) -> Result<Self, FileError> {
        let path = path.as_ref();
        let before = if path.exists() { read_text(path)? } else { String::new() };
        let blank = format!("{PREAMBLE}version = {FORMAT_VERSION}\n");
        let text = if before.trim().is_empty() { &blank } else { &before };
        let old = Self::parse(path, text)?;
        let pinned: BTreeSet<_> = old.iter().map(|pin| &pin.difference).collect();
        let found = report.disagreements.iter().map(|found| &found.difference);
        let unpinned: Vec<_> = found.filter(|found| !pinned.contains(found)).collect();
        let stale: BTreeSet<_> = report.stale(&old).map(|pin| &pin.difference).collect();
        if *text == before && unpinned.is_empty() && stale.is_empty() {
            return Ok(old);
        }

        let mut document: DocumentMut =
            text.parse().map_err(|error| FileError::new(path, error))?;
        if document.get("pin").is_some_and(Item::is_array) && has_inline_comment(&document) {
            let cause =
                "has comments that rewriting would lose: write each pin as a `[[pin]]` table";
            return Err(FileError::new(path, cause));
        }
        let tables = document.remove("pin").and_then(|pins| pins.into_array_of_tables().ok());
        let incomplete =
            old.iter().filter(|pin| !pin.has_detail && stale.contains(&pin.difference));
        let mut details: BTreeMap<_, _> =
            incomplete.map(|pin| (&pin.difference, Vec::new())).collect();
        let mut draft = NewPins::default();
        for &found in &unpinned {
            match details.get_mut(&found.without_detail()) {
                Some(details) => details.push(&found.detail),
                None => _ = draft.of_message(found).insert(found, Inherited::default()),
            }
        }
        for (pin, mut table) in old.iter().zip(tables.into_iter().flatten()) {
            match details.get(&pin.difference).map(Vec::as_slice) {
                Some(details @ [_, ..]) => {
                    for &detail in details {
                        table["detail"] = value(detail);
                        draft.push(table.clone());
                        table.decor_mut().clear();
                    }
                }
                _ if stale.contains(&pin.difference) => draft.retire(pin, table),
                _ => draft.push(table),
            }
        }
        for found in unpinned {
            if let Some(inherited) = draft.of_message(found).remove(found) {
                draft.push(new_pin(found, &inherited));
            }
        }
        document.set_trailing(draft.comments + raw(Some(document.trailing())));
        document.insert("pin", Item::ArrayOfTables(draft.tables));

        let line_end = if before.contains("\r\n") { "\r\n" } else { "\n" };
        let text = document.to_string().replace("\r\n", "\n").replace('\n', line_end);
        let pins = Self::parse(path, &text)?;
        write_text(path, &text, Keep::ThroughPowerLoss)?;
        Ok(pins)
    }
}

/// The pins of the new file, so far.
#[derive(Default)]
struct NewPins<'r> {
    tables: ArrayOfTables,
    /// Comments that belong to no pin, which go above the next one.
    comments: String,
    /// The disagreements that have no pin yet, by message.
    unpinned: BTreeMap<String, BTreeMap<&'r Difference, Inherited>>,
}

/// What a new pin takes over from stale ones.
#[derive(Default)]
struct Inherited {
    reasons: Vec<String>,
    comments: String,
}

impl<'r> NewPins<'r> {
    /// The unpinned disagreements of the message that a difference is about.
    fn of_message(&mut self, difference: &Difference) -> &mut BTreeMap<&'r Difference, Inherited> {
        let message = match &difference.subject {
            Subject::Side { op, .. } => op.to_string(),
            Subject::Revision { message, .. } => message.clone(),
            Subject::Traffic { traffic } => traffic.clone(),
        };
        self.unpinned.entry(message).or_default()
    }

    fn push(&mut self, mut table: Table) {
        if !self.comments.is_empty() {
            let own = table.decor().prefix().map_or("\n", |prefix| raw(Some(prefix)));
            let prefix = mem::take(&mut self.comments) + own;
            table.decor_mut().set_prefix(prefix);
        }
        table.set_position(None);
        self.tables.push(table);
    }

    /// Hands what a stale pin holds to the new pin at its place, or else to its message's first.
    fn retire(&mut self, pin: &Pin, mut table: Table) {
        // A comment that a blank line parts from the pin is about something else.
        let above = raw(table.decor().prefix()).replace("\r\n", "\n");
        let (detached, own) = above.rsplit_once("\n\n").unwrap_or(("", &above));
        if detached.contains('#') {
            self.comments += &format!("{detached}\n");
        }
        table.decor_mut().set_prefix(own);
        let (old, unpinned) = (&pin.difference, self.of_message(&pin.difference));
        let is_same_place =
            |new: &Difference| (&new.subject, &new.path) == (&old.subject, &old.path);
        let heir = unpinned.keys().position(|new| is_same_place(new)).unwrap_or(0);
        if let Some(heir) = unpinned.values_mut().nth(heir) {
            let reasons = [&pin.reason, &pin.former_reason].into_iter();
            heir.reasons.extend(reasons.filter(|reason| !reason.trim().is_empty()).cloned());
            heir.comments += &comments(&table);
        }
    }
}

/// A former reason may well still hold, but only a person can say so.
fn new_pin(difference: &Difference, inherited: &Inherited) -> Table {
    let mut table = Table::new();
    table.decor_mut().set_prefix(format!("\n{}", inherited.comments));
    for (key, json) in serde_json::json!(difference).as_object().into_iter().flatten() {
        // The one number is an opcode.
        let in_hex = json.as_u64().and_then(|op| format!("{op:#06X}").parse::<Value>().ok());
        table[key] = value(in_hex.unwrap_or(json.as_str().unwrap_or_default().into()));
    }
    // A schema's disagreement can gain a detail, and its pin must not then pass for an incomplete one.
    if difference.subject.check() == Check::Schema {
        table["detail"] = value(&difference.detail);
    }
    if !inherited.reasons.is_empty() {
        table["former_reason"] = value(inherited.reasons.join("\n"));
    }
    table["reason"] = value("");
    table
}

/// The comments above, in and beside a table, each on a line of its own.
fn comments(table: &Table) -> String {
    let keys = table.iter().filter_map(|(key, _)| Some(table.key(key)?.leaf_decor()));
    let values = table.iter().filter_map(|(_, item)| Some(item.as_value()?.decor()));
    let decors = [table.decor()].into_iter().chain(keys).chain(values);
    let lines = decors.flat_map(around).flat_map(str::lines).map(str::trim);
    lines.filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
}

/// Whether `pin = [{…}, …]` has a comment above it, in it or beside it.
fn has_inline_comment(document: &DocumentMut) -> bool {
    let (Some(key), Some(pins)) = (document.key("pin"), document["pin"].as_array()) else {
        return false;
    };
    let decors = [key.leaf_decor(), pins.decor()].into_iter().chain(pins.iter().map(Value::decor));
    decors.flat_map(around).chain([raw(Some(pins.trailing()))]).any(|text| text.contains('#'))
}

fn around(decor: &Decor) -> [&str; 2] {
    [raw(decor.prefix()), raw(decor.suffix())]
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}
