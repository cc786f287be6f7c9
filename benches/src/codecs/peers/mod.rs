pub(super) fn enter(_: &super::Courses) -> [super::Entries; 0] {
    []
}
