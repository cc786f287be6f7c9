//! A report as text that reads like a compiler's.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fmt};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::disagreement::{Check, Disagreement, Place, Subject, shortened};
use crate::{file::read_text, pins::Pin, printable::printable, report::Report};

/// The lines of each source file that has been read.
type Sources<'a> = BTreeMap<&'a str, Vec<String>>;

impl Report {
    /// What fails, with our source line where the file is at hand; then what does not; then the
    /// counts.
    #[doc(hidden)]
    pub fn render(&self, colour: bool) -> String {
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let (pinned, unpinned): (Vec<_>, Vec<_>) =
            self.disagreements.iter().partition(|found| found.pinned());
        let mut sources = Sources::default();
        let mut groups: Vec<_> = unpinned.iter().map(|found| error(found, &mut sources)).collect();
        let incomplete: BTreeSet<_> =
            unpinned.iter().map(|it| it.difference.without_detail()).collect();
        let is_incomplete = |pin: &Pin| !pin.has_detail && incomplete.contains(&pin.difference);
        groups.extend(self.stale_pins.iter().map(|pin| stale(pin, is_incomplete(pin))));
        if self.compared_nothing() {
            let title = "nothing was compared: the reference describes no declared message";
            groups.push(Group::with_title(Level::ERROR.primary_title(title)));
        }
        groups.extend(pinned.iter().map(|found| {
            let reason = found.reason.as_deref().unwrap_or_default().trim();
            let reason = reason.lines().map(printable).collect::<Vec<_>>().join("\n");
            let pinned = note("pinned", format!("{}: {reason}", found.difference.heading()));
            pinned.elements(found.notes.first().map(|it| Level::NOTE.message(printable(it))))
        }));
        groups.extend(listed("undeclared", &self.undeclared));
        groups.extend(listed("not comparable", &self.not_comparable));
        groups.extend(listed("not compared, as the registry has no tables", &self.without_framing));
        groups.extend(listed("not compared for selectors that have no arm", &self.without_arm));

        let text: String =
            groups.into_iter().map(|group| renderer.render(&[group]) + "\n\n").collect();
        let counts = [
            (unpinned.len(), "unpinned"),
            (pinned.len(), "pinned"),
            (self.stale_pins.len(), "stale"),
            (self.undeclared.len(), "undeclared"),
            (self.not_comparable.len(), "not comparable"),
        ];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        let counts: String = counts.map(|(count, what)| format!(", {count} {what}")).collect();
        let verdict = if self.passed() { "ok" } else { "FAILED" };
        let (layouts, payloads) = (self.agree, self.agreeing_payloads);
        let payloads = match payloads {
            1 => "1 payload agrees".into(),
            _ => format!("{payloads} payloads agree"),
        };
        let agree = match (self.has_compared_layouts(), self.checks.contains(&Check::Traffic)) {
            (_, false) => format!("{layouts} agree"),
            (true, true) => format!("{layouts} agree, {payloads}"),
            (false, true) => payloads,
        };
        format!("{text}{verdict}: {agree}{counts}")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

fn error<'a>(found: &'a Disagreement, sources: &mut Sources<'a>) -> Group<'a> {
    let Disagreement { difference, place: Place { field, file, line }, reason, notes } = found;
    let title =
        Level::ERROR.primary_title(format!("{}: {}", difference.heading(), difference.clause()));
    let (field, line) = (printable(field), *line as usize);
    let lines = sources.entry(file).or_insert_with(|| read_source(file).unwrap_or_default());
    let group = match excerpt(lines, line) {
        Some(lines) => {
            let (text, own) = (lines.join("\n"), lines.last().map_or("", |it| it.trim_start()));
            let name = AnnotationKind::Primary.span(text.len() - own.len()..text.trim_end().len());
            let snippet = Snippet::source(text).path(file).line_start(line + 1 - lines.len());
            title.element(snippet.fold(false).annotation(name.label(format!("`{field}`"))))
        }
        None => title
            .elements((!file.is_empty()).then(|| Origin::path(printable(file)).line(line)))
            .elements((!field.is_empty()).then(|| Level::NOTE.message(format!("in `{field}`")))),
    };
    let detail = (!difference.detail.is_empty()).then(|| shortened(&difference.detail));
    let notes = detail.into_iter().chain(notes.iter().map(|it| printable(it)));
    let help = reason.as_ref().map(|_| Level::HELP.message("its pin has no reason yet: write one"));
    group.elements(notes.map(|it| Level::NOTE.message(it))).elements(help)
}

/// `is_incomplete` says that the pin names a disagreement, but not its detail.
fn stale(pin: &Pin, is_incomplete: bool) -> Group<'_> {
    let (fault, help) = match is_incomplete {
        true => (
            "does not record all that differs",
            "`check --update-pins` adds that, and keeps its reason",
        ),
        false => ("no longer disagrees this way", "remove it, or rewrite the pins"),
    };
    Level::ERROR
        .primary_title(format!("stale pin: {} {fault}", pin.difference.heading()))
        .element(Origin::path(printable(&pin.file.to_string_lossy())).line(pin.line))
        .element(Level::NOTE.message(format!("it says that {}", pin.difference.clause())))
        .element(Level::HELP.message(help))
}

fn note(name: &str, text: String) -> Group<'_> {
    Group::with_title(Level::NOTE.with_name(name).primary_title(text))
}

fn listed<'a>(name: &'a str, subjects: impl IntoIterator<Item = &'a Subject>) -> Option<Group<'a>> {
    let subjects: Vec<_> = subjects.into_iter().map(Subject::to_string).collect();
    (!subjects.is_empty()).then(|| note(name, subjects.join(", ")))
}

/// A field's line, after the attributes on the lines above it.
fn excerpt(lines: &[String], line: usize) -> Option<&[String]> {
    let (own, above) = lines.get(..line)?.split_last()?;
    let is_attribute = |line: &&str| line.starts_with("#[wire") && line.ends_with(']');
    let attributes = above.iter().rev().map(|line| line.trim()).take_while(is_attribute).count();
    (!own.trim().is_empty()).then_some(&lines[above.len() - attributes..line])
}

/// `file!()` is relative to the workspace, and a test runs in its package's folder below that.
fn read_source(file: &str) -> Option<Vec<String>> {
    let here = env::current_dir().ok()?;
    let text = here.ancestors().find_map(|folder| read_text(folder.join(file)).ok())?;
    Some(text.lines().map(String::from).collect())
}
