//! Changes to units' replicated values.

use wire_core::{Derived, Wire};

/// The values that have changed, for each of some units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = transient, unreliable, verified = live)]
#[wire(revision("3.4.0.78".."4.1.0.171", command = 196))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 195))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 196))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 196, also_on(events, reliable)))]
pub struct Replication<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u8)]
    pub unit_count: Derived,
    #[wire(count = unit_count)]
    pub units: &'a [UnitChanges<'a>],
}

/// [`Replication`] from 1.0.0.154 until 3.4.0.78.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Replication, to_client, channel = transient, unreliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 193))]
#[wire(revision("3.1.0.1".."3.4.0.78", command = 196))]
pub struct ReplicationV1_0_0_154<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u8)]
    pub unit_count: Derived,
    #[wire(count = unit_count)]
    pub units: &'a [UnitChangesV1_0_0_154<'a>],
}

/// [`Replication`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Replication, to_client, channel = transient, unreliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 204))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 205, basis = traffic))]
pub struct ReplicationV1_0_0_126<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u8)]
    pub unit_count: Derived,
    #[wire(count = unit_count)]
    pub units: &'a [UnitChangesV1_0_0_126<'a>],
}

/// Confirms the [`Replication`] with this number.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, unsequenced, verified = live)]
#[wire(revision("0.9.25.24".."0.9.25.36", command = 130))]
#[wire(revision("0.9.25.36".."1.0.0.63", command = 129))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 132))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 133))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 137))]
#[wire(revision("1.0.0.97".."1.0.0.98", command = 138))]
#[wire(revision("1.0.0.98".."1.0.0.103", command = 139))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 141))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 142))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 143))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 167))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 168))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 169))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 170))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 174))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 175))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 176))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 176))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 177))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 179))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 177))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 179))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 178))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 168))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 165))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 168))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 167))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 168))]
pub struct TransientAck {
    #[wire(u32)]
    pub sync_id: u32,
}

/// One unit's changed values, in groups.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UnitChanges<'a> {
    #[wire(u1, group = present, name = "group0")]
    pub has_group0: Derived,
    #[wire(u1, group = present, name = "group1")]
    pub has_group1: Derived,
    #[wire(u1, group = present, name = "group2")]
    pub has_group2: Derived,
    #[wire(u1, group = present, name = "group3")]
    pub has_group3: Derived,
    #[wire(u1, group = present, name = "group4")]
    pub has_group4: Derived,
    #[wire(u1, group = present, name = "group5")]
    pub has_group5: Derived,
    #[wire(u2, group = present)]
    pub unused: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(when = has_group0)]
    pub group0: Option<ChangedValues<'a>>,
    #[wire(when = has_group1)]
    pub group1: Option<ChangedValues<'a>>,
    #[wire(when = has_group2)]
    pub group2: Option<ChangedValues<'a>>,
    #[wire(when = has_group3)]
    pub group3: Option<ChangedValues<'a>>,
    #[wire(when = has_group5)]
    pub group5: Option<ChangedValues<'a>>,
    #[wire(when = has_group4)]
    pub group4: Option<ChangedValues<'a>>,
}

/// [`UnitChanges`] from 1.0.0.154 until 3.4.0.78.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UnitChangesV1_0_0_154<'a> {
    #[wire(u1, group = present, name = "group0")]
    pub has_group0: Derived,
    #[wire(u1, group = present, name = "group1")]
    pub has_group1: Derived,
    #[wire(u1, group = present, name = "group2")]
    pub has_group2: Derived,
    #[wire(u1, group = present, name = "group3")]
    pub has_group3: Derived,
    #[wire(u1, group = present, name = "group4")]
    pub has_group4: Derived,
    #[wire(u1, group = present, name = "group5")]
    pub has_group5: Derived,
    #[wire(u2, group = present)]
    pub unused: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(when = has_group0)]
    pub group0: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group1)]
    pub group1: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group2)]
    pub group2: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group3)]
    pub group3: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group5)]
    pub group5: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group4)]
    pub group4: Option<ChangedValuesV1_0_0_126<'a>>,
}

/// [`UnitChanges`] in some clients from 1.0.0.126 until 1.0.0.138, with five groups.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UnitChangesV1_0_0_126<'a> {
    #[wire(u1, group = present, name = "group0")]
    pub has_group0: Derived,
    #[wire(u1, group = present, name = "group1")]
    pub has_group1: Derived,
    #[wire(u1, group = present, name = "group2")]
    pub has_group2: Derived,
    #[wire(u1, group = present, name = "group3")]
    pub has_group3: Derived,
    #[wire(u1, group = present, name = "group4")]
    pub has_group4: Derived,
    #[wire(u3, group = present)]
    pub unused: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(when = has_group0)]
    pub group0: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group1)]
    pub group1: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group2)]
    pub group2: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group3)]
    pub group3: Option<ChangedValuesV1_0_0_126<'a>>,
    #[wire(when = has_group4)]
    pub group4: Option<ChangedValuesV1_0_0_126<'a>>,
}

/// The changed values of one group. `which` has a bit for each.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ChangedValues<'a> {
    #[wire(u32)]
    pub which: u32,
    #[wire(u8)]
    pub length: Derived,
    #[wire(size = length)]
    pub values: &'a [u8],
}

/// [`ChangedValues`] in some clients from 1.0.0.126 until 3.4.0.78, with four bytes for each value.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ChangedValuesV1_0_0_126<'a> {
    #[wire(u32)]
    pub which: u32,
    #[wire(count = which.count_ones(), each(bytes))]
    pub values: &'a [[u8; 4]],
}
