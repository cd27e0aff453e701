//! Automatic players and analysis for hangmind.
