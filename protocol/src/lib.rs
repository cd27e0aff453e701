//! The settings, views, messages and codec of hangmind.
