//! A checkpoint as bytes: a line with the version, and then little-endian words, which are the
//! picture's hash, the entries, and a checksum of both.

pub const NAME: &[u8] = b"hackenbush checkpoint ";
const VERSION: &[u8] = b"1\n";

/// Why a file is not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It is some other kind of file.
    #[error("is not the checkpoint of a search")]
    Foreign,
    /// Its entries may mean something else to this program.
    #[error("is a checkpoint from another version of this program")]
    Version,
    /// It does not match its checksum.
    #[error("is a damaged checkpoint")]
    Damaged,
    /// It was made for another position.
    #[error("is the checkpoint of another picture, or of other cuts or rules")]
    OtherPicture,
}

pub fn write(picture: u64, entries: impl Iterator<Item = u64>) -> Vec<u8> {
    let (mut bytes, mut sum) = ([NAME, VERSION].concat(), 0);
    for word in [picture].into_iter().chain(entries) {
        sum = checksum(sum, word);
        bytes.extend(word.to_le_bytes());
    }
    bytes.extend(sum.to_le_bytes());
    bytes
}

/// The words of the entries.
pub fn read(bytes: &[u8], picture: u64) -> Result<Vec<u64>, CheckpointError> {
    let rest = bytes.strip_prefix(NAME).ok_or(CheckpointError::Foreign)?;
    let (words, odd_bytes) =
        rest.strip_prefix(VERSION).ok_or(CheckpointError::Version)?.as_chunks();
    let ([own_picture, entries @ .., sum], []) = (words, odd_bytes) else {
        return Err(CheckpointError::Damaged);
    };
    let [own_picture, sum] = [*own_picture, *sum].map(u64::from_le_bytes);
    let entries: Vec<_> = entries.iter().copied().map(u64::from_le_bytes).collect();
    if entries.iter().copied().fold(checksum(0, own_picture), checksum) != sum {
        return Err(CheckpointError::Damaged);
    }
    if own_picture == picture { Ok(entries) } else { Err(CheckpointError::OtherPicture) }
}

/// One step of a checksum. It is one-to-one in each argument, so no change to one word is missed.
fn checksum(sum: u64, word: u64) -> u64 {
    let mixed = (sum ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 32
}
