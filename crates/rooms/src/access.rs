//! The code that finds a room or a class, and the token that holds a place in it.

use hackenbush_api::{Failure, Kind};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Crockford's Base32, which has no two characters that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;

pub fn random<const COUNT: usize>() -> Result<[u8; COUNT], Failure> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(|cause| Failure::new(Kind::Host, cause))?;
    Ok(bytes)
}

/// Forty random bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    pub fn random() -> Result<Self, Failure> {
        let bytes: [u8; CODE_LENGTH] = random()?;
        Ok(Self(bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()))
    }

    /// Reads a code as people type it: in any case, in groups, and with letters for 0 and 1.
    pub fn parse(typed: &str) -> Result<Self, Failure> {
        let meant = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let code: String =
            typed.chars().filter(|&c| c != '-' && !c.is_whitespace()).map(meant).collect();
        if code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte)) {
            Ok(Self(code))
        } else {
            Err(Failure::input("a code has eight letters and digits, such as 7KQ4-M2XD"))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The SHA-256 hash of a token, which is all that the server keeps of it.
///
/// The page draws the token, so that a request whose answer was lost can safely be sent again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Result<Self, Failure> {
        if token.len() != 32 || !token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(Failure::new(Kind::Request, "a token is 32 random hexadecimal digits"));
        }
        Ok(Self(Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()))
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    assert_eq!(Code::parse(" 7kq4-mOlI ").unwrap().as_str(), "7KQ4M011");
    for typed in ["", "7KQ4M2X", "7KQ4M2XDD", "7KQ4M2XU", "7KQ4M2é"] {
        assert!(Code::parse(typed).is_err(), "{typed}");
    }
}
