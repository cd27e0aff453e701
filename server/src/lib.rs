//! The lobby, rooms and store of hangmind.
