//! Word lists and word files for hangmind.
