//! Changes to the metadata of entities.

use super::*;

/// Changes entries of an entity's metadata.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 99))]
pub struct EntityMetadata<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntry<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 97))]
pub struct EntityMetadataV1_21_11<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_21_11<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 97))]
pub struct EntityMetadataV1_21_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_21_9<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 92))]
pub struct EntityMetadataV1_21_6<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_21_6<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 92))]
pub struct EntityMetadataV1_21_5<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_21_5<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 93))]
pub struct EntityMetadataV1_21_4<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_21_4<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 93))]
pub struct EntityMetadataV1_21_3<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_21_3<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 88))]
pub struct EntityMetadataV1_21<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_21<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 88))]
pub struct EntityMetadataV1_20_5<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_20_5<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 86))]
pub struct EntityMetadataV1_20_3<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_20_3<'a>],
}

#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_20_3<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItem<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 84))]
pub struct EntityMetadataV1_20_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_20_2<'a>],
}

#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_20_2<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_20_2<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 82))]
pub struct EntityMetadataV1_20<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_20<'a>],
}

#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_20<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_20<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20", command = 82))]
pub struct EntityMetadataV1_19_4<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_19_4<'a>],
}

#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_19_4<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_19_4<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 78))]
pub struct EntityMetadataV1_19_3<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_19_3<'a>],
}

#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_19_3<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_19_3<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 80))]
pub struct EntityMetadataV1_19_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_19_2<'a>],
}

#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_19_2<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_19_2<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 77))]
pub struct EntityMetadataV1_19<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_19<'a>],
}

#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_19<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_19<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.18".."1.19", command = 77))]
pub struct EntityMetadataV1_18<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_18<'a>],
}

#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_18<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_18<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 77))]
pub struct EntityMetadataV1_17<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_17<'a>],
}

#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_17<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_17<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.16", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.17", command = 68))]
pub struct EntityMetadataV1_16<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_16<'a>],
}

#[cfg(all(since = "1.16", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_16<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_16<'a>,
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 67))]
#[wire(revision("1.15".."1.16", command = 68))]
pub struct EntityMetadataV1_14<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_14<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 63))]
pub struct EntityMetadataV1_13_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_13_2<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 63))]
pub struct EntityMetadataV1_13<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_13<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.12".."1.12.1", command = 59))]
#[wire(revision("1.12.1".."1.13", command = 60))]
pub struct EntityMetadataV1_12<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_12<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.9", before = "1.12"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 57))]
pub struct EntityMetadataV1_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_9<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 28))]
pub struct EntityMetadataV1_8<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(until = 127)]
    pub metadata: &'a [EntityMetadataEntryV1_8<'a>],
}

/// Changes entries of an entity's metadata.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMetadata", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 28))]
pub struct EntityMetadataV1_7<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(until = 127)]
    pub metadata: &'a [EntityMetadataEntryV1_7<'a>],
}
