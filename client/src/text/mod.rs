//! What the client says about a room, in either mode.
