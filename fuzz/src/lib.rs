//! What the two frame targets share.

use std::fmt::Debug;

use bytes::{BufMut, BytesMut};
use hangmind_protocol::codec::{Codec, encode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::codec::Decoder;

/// The messages in `bytes`, each checked to come back the same when it is sent again.
///
/// The bytes are read twice: as a stream, and as one frame's payload, since few mutations keep a
/// length prefix true.
pub fn messages<M>(mut codec: Codec<M>, bytes: &[u8]) -> Vec<M>
where
    M: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let mut framed = BytesMut::new();
    framed.put_u32(bytes.len() as u32);
    framed.put_slice(bytes);

    let mut messages = Vec::new();
    for mut stream in [BytesMut::from(bytes), framed] {
        while let Ok(Some(message)) = codec.decode(&mut stream) {
            let mut again = BytesMut::new();
            encode(&message, &mut again).expect("a message that was read can be written");
            assert_eq!(codec.decode(&mut again).ok().flatten().as_ref(), Some(&message));
            messages.push(message);
        }
    }
    messages
}
