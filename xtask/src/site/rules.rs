//! What a message changes about the rest of its connection.

use itertools::Itertools;
use wire_conformance::payload::MessageType;
use wire_core::Direction;
use wire_core::framing::stream::Effect;

use super::{
    html::escape,
    model::{Site, shown_at},
};

/// A paragraph for each rule that follows a type, shown at the versions where it holds.
pub(super) fn html(site: &Site<'_>, ty: &MessageType<'_>) -> String {
    let rules = site.format.iter().flat_map(|it| it.rules);
    let rules = rules.filter(|rule| rule.message == ty.name && rule.address == ty.address);
    String::from_iter(rules.map(|rule| {
        let effect = match rule.effect {
            Effect::State(state) => format!("the state is {state}"),
            Effect::StateBy { field, states } => {
                let states = states.iter().map(|it| format!("{} for {}", it.name, it.value));
                format!("{field} gives the state: {}", states.format(", "))
            }
            Effect::Version { field } => format!("{field} gives the version"),
            Effect::Threshold { field } => {
                format!("{field} gives the least size that is compressed")
            }
            Effect::Cipher => "the cipher starts".into(),
        };
        let ways = match rule.affects {
            Direction::Both => String::new(),
            way => format!(", for {way}"),
        };
        let versions = match (rule.versions.from.parts(), rule.versions.is_open()) {
            ([0, 0, 0, 0], true) => String::new(),
            ([0, 0, 0, 0], false) => format!(" (before {})", site.label(rule.versions.until)),
            _ => format!(" ({})", site.range_label(rule.versions)),
        };
        let shown = shown_at(&site.entries(rule.versions));
        format!("<p {shown}>After it, {}{ways}{versions}.</p>\n", escape(effect))
    }))
}
