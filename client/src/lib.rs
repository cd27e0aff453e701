//! The screens and line mode of hangmind.
