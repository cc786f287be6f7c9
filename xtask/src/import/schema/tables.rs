//! Declares a schema's headers, and prints its channels and families as framing tables.

use proc_macro2::TokenStream;
use quote::quote;
use wire_conformance::schema::gaps;
use wire_core::framing::{
    Channel, Command, Family, ProtocolRevision, Tables, TransportBase, TransportConstant,
};
use wire_core::{Direction, Layout, Version, Versions};
use wire_facts::FileError;

use super::structs::{Structs, form, signature};
use crate::import::declare::{Declared, Printer, Shared, obstacle};
use crate::import::folder::{Folder, Module, Row, Wish};
use crate::import::format::tokens;
use crate::import::names;

/// Adds rows for the versions that the folder's tables lack.
pub(super) fn declare<'s>(
    tables: &Tables<'s>,
    structs: &Structs<'s>,
    folder: &mut Folder,
) -> Result<(), FileError> {
    let lists = ["protocol", "channels", "families", "containers"].map(|it| folder.table_list(it));
    let [Some(protocol), Some(channels), Some(families), Some(containers)] = lists else {
        let note = "left the framing tables alone: they are no longer as an import writes them";
        folder.notes.push(note.into());
        return Ok(());
    };
    let mut headers = Headers { tables, structs, folder, top: protocol.top() };
    let [mut protocol_rows, mut channel_rows, mut family_rows, mut container_rows] =
        Default::default();
    let add = |rows: &mut Vec<Row>, row| rows.insert(0, row);

    // Newest first, so that the newest header takes the plain name.
    for revision in tables.protocol.iter().rev() {
        for range in gaps(revision.versions, protocol.covered.iter().copied()) {
            let header = revision.transport_header.map(|it| headers.declare(it, range.from));
            add(&mut protocol_rows, protocol_row(revision, range, header.transpose()?));
        }
    }
    for revision in tables.channels.iter().rev() {
        for versions in gaps(revision.versions, channels.covered.iter().copied()).map(between) {
            let rows = revision.channels.iter().map(|&Channel { name, id, family }| {
                let id = tokens(id);
                quote!(framing::Channel { name: #name, id: #id, family: #family })
            });
            add(
                &mut channel_rows,
                quote!(framing::ChannelsRevision { versions: #versions, channels: &[#(#rows),*] }),
            );
        }
    }
    for revision in tables.families.iter().rev() {
        for range in gaps(revision.versions, families.covered.iter().copied()) {
            let versions = between(range);
            let rows = revision.families.iter().map(|family| headers.family(family, range.from));
            let rows = rows.collect::<Result<Vec<_>, _>>()?;
            add(
                &mut family_rows,
                quote!(framing::FamiliesRevision { versions: #versions, families: &[#(#rows),*] }),
            );
            for rule in tables.containers.iter().filter(|rule| rule.versions == revision.versions) {
                let (family, marker, way) =
                    (rule.family, tokens(rule.marker), direction(rule.direction));
                let row = quote! {
                    framing::ContainerRevision {
                        versions: #versions, family: #family, marker: #marker, direction: #way,
                        gate: framing::Gate::Any,
                    }
                };
                add(&mut container_rows, row);
            }
        }
    }
    folder.add_rows(&protocol, &protocol_rows);
    folder.add_rows(&channels, &channel_rows);
    folder.add_rows(&families, &family_rows);
    folder.add_rows(&containers, &container_rows);
    Ok(())
}

/// Declares the types of headers.
struct Headers<'h, 's> {
    tables: &'h Tables<'s>,
    structs: &'h Structs<'s>,
    folder: &'h mut Folder,
    /// The path from the tables' module to the top of the folder.
    top: TokenStream,
}

impl<'s> Headers<'_, 's> {
    /// Declares the header that this version has, and gives the path of its type.
    fn declare(
        &mut self,
        layout: &'s Layout<'s>,
        version: Version,
    ) -> Result<TokenStream, FileError> {
        let header = form(layout)?;
        if let Some(cause) = obstacle(header.root(), true) {
            let cause = format!("the `{}` header cannot be declared: {cause}", layout.name);
            return Err(FileError::new(layout.file, cause).at_line(layout.line as usize));
        }
        let Tables { protocol, families, .. } = self.tables;
        let transports = protocol.iter().filter_map(|it| Some((it.versions, it.transport_header?)));
        let families = families
            .iter()
            .flat_map(|it| it.families.iter().map(|family| (it.versions, family.header)));
        let own = signature(&header);
        let mut same = transports
            .chain(families)
            .filter(|(_, it)| form(it).is_ok_and(|it| signature(&it) == own));
        let shared = Shared {
            module: Module::new("headers", "What comes before a body."),
            wish: Wish {
                name: format!("{}Header", names::pascal_case(layout.name)),
                since: same.next().map(|(versions, _)| versions.from),
            },
            doc: "",
            field_names: &[],
        };
        let ty = Printer::new(
            self.folder,
            &mut Declared::default(),
            &self.structs.at(version),
            header.root(),
        )
        .header(&shared);
        let top = &self.top;
        Ok(quote!(#top::#ty))
    }

    fn family(&mut self, family: &Family<'s>, version: Version) -> Result<TokenStream, FileError> {
        let (name, header) = (family.name, self.declare(family.header, version)?);
        let command = option(family.command.map(command));
        let object = option(family.object.map(names::field));
        Ok(quote! {
            framing::Family {
                name: #name, header: <#header as wire_core::Wire>::LAYOUT, command: #command, object: #object,
            }
        })
    }
}

fn protocol_row(
    revision: &ProtocolRevision<'_>,
    versions: Versions,
    header: Option<TokenStream>,
) -> Row {
    let constants = revision.constants.iter().map(|&TransportConstant { name, value, stock }| {
        let (value, stock) = (tokens(value), tokens(stock));
        quote!(framing::TransportConstant { name: #name, value: #value, stock: #stock })
    });
    let calls = [
        revision.padded.map(direction).map(|way| quote!(padded(#way))),
        revision.echo.map(|field| quote!(echo(#field))),
        revision.key_size.map(tokens).map(|bytes| quote!(key_size(#bytes))),
        revision.key_form.map(|form| quote!(key_form(#form))),
        revision.base.map(|TransportBase { name, version }| quote!(base(#name, #version))),
        (constants.len() > 0).then(|| quote!(constants(&[#(#constants),*]))),
        header.map(|header| quote!(transport::<#header>())),
    ];
    let (versions, calls) = (between(versions), calls.into_iter().flatten());
    quote!(framing::ProtocolRevision::new(#versions) #(.#calls)*)
}

fn command(command: Command<'_>) -> TokenStream {
    let escape = option(command.escape.map(|escape| {
        let (value, field) = (tokens(escape.value), names::field(escape.field));
        quote!(framing::Escape { value: #value, field: #field })
    }));
    let (field, reserved) = (names::field(command.field), command.reserved.iter().map(tokens));
    quote!(framing::Command { field: #field, reserved: &[#(#reserved),*], escape: #escape })
}

fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

fn direction(direction: Direction) -> TokenStream {
    tokens(format_args!("wire_core::Direction::{direction:?}"))
}

fn between(versions: Versions) -> TokenStream {
    let [from, until] = [versions.from, versions.until].map(Version::parts);
    match versions.is_open() {
        true => tokens(format_args!("Versions::since({from:?})")),
        false => tokens(format_args!("Versions::between({from:?}, {until:?})")),
    }
}
