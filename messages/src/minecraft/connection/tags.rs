//! Named groups of blocks, items and other entries of registries.

use super::*;

/// The tags of each registry.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.Tags",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.3", command = 8))]
#[wire(revision("1.20.3".."1.20.5", command = 9))]
#[wire(revision("1.20.5".."26.2", command = 13))]
pub struct ConfigurationTags<'a> {
    #[wire(count = var_i32)]
    pub tags: &'a [ConfigurationTagsEntryV1_20_2<'a>],
}

#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ConfigurationTagsEntryV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub tag_type: &'a str,
    #[wire(count = var_i32)]
    pub tags: &'a [ConfigurationTagsEntry<'a>],
}

#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ConfigurationTagsEntry<'a> {
    #[wire(utf8, size = var_i32)]
    pub tag_name: &'a str,
    #[wire(var_i32, count = var_i32)]
    pub entries: &'a [i32],
}

/// The tags of each registry.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Tags", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 102))]
#[wire(revision("1.18".."1.19", command = 103))]
#[wire(revision("1.19".."1.19.1", command = 104))]
#[wire(revision("1.19.2".."1.19.3", command = 107))]
#[wire(revision("1.19.3".."1.19.4", command = 106))]
#[wire(revision("1.19.4".."1.20.2", command = 110))]
#[wire(revision("1.20.2".."1.20.3", command = 112))]
#[wire(revision("1.20.3".."1.20.5", command = 116))]
#[wire(revision("1.20.5".."1.21.2", command = 120))]
#[wire(revision("1.21.3".."1.21.9", command = 127))]
#[wire(revision("1.21.9".."1.22", command = 132))]
#[wire(revision("26.1".."26.2", command = 134))]
pub struct Tags<'a> {
    #[wire(count = var_i32)]
    pub tags: &'a [ConfigurationTagsEntryV1_20_2<'a>],
}

/// The tags of each registry.
#[cfg(all(since = "1.14", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Tags", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 91))]
#[wire(revision("1.15".."1.16", command = 92))]
#[wire(revision("1.16".."1.17", command = 91))]
pub struct TagsV1_14<'a> {
    #[wire(count = var_i32)]
    pub block_tags: &'a [ConfigurationTagsEntry<'a>],
    #[wire(count = var_i32)]
    pub item_tags: &'a [ConfigurationTagsEntry<'a>],
    #[wire(count = var_i32)]
    pub fluid_tags: &'a [ConfigurationTagsEntry<'a>],
    #[wire(count = var_i32)]
    pub entity_tags: &'a [ConfigurationTagsEntry<'a>],
}

/// The tags of each registry.
#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Tags", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 85))]
pub struct TagsV1_13<'a> {
    #[wire(count = var_i32)]
    pub block_tags: &'a [ConfigurationTagsEntry<'a>],
    #[wire(count = var_i32)]
    pub item_tags: &'a [ConfigurationTagsEntry<'a>],
    #[wire(count = var_i32)]
    pub fluid_tags: &'a [ConfigurationTagsEntry<'a>],
}
