//! The games, points and match record of hangmind.
