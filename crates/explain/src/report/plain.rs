//! A value in plain notation or, when that is too long, as shared subforms.

use hackenbush_values::Value;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

pub(super) fn serialize<S: Serializer>(
    value: &Option<Value>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Value", 1)?;
    serialize_fields(&mut fields, value.as_ref())?;
    fields.end()
}

/// Writes the field `value`, and the field `subforms` if the form is oversized.
pub fn serialize_fields<S: SerializeStruct>(
    fields: &mut S,
    value: Option<&Value>,
) -> Result<(), S::Error> {
    let Some(value) = value else { return fields.serialize_field("value", &None::<&str>) };
    if let Some(heap) = value.as_nimber() {
        return fields.serialize_field("value", nimber(heap, &mut [0; NIMBER_BYTES]));
    }
    let plain = value.plain();
    fields.serialize_field("value", &plain)?;
    if plain.is_some() {
        return Ok(());
    }
    fields.serialize_field("subforms", &subforms(value))
}

/// A named part of a value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subform {
    /// Its name.
    pub name: String,
    /// Its form, which may use earlier names.
    pub form: String,
}

/// The shared subforms of a value. The last is the value.
pub fn subforms(value: &Value) -> Vec<Subform> {
    value.subforms().into_iter().map(|(name, form)| Subform { name, form }).collect()
}

/// A star and the digits of the largest heap.
const NIMBER_BYTES: usize = 21;

/// A nimber's plain notation with no allocation, since a green picture has one for every edge.
fn nimber(heap: u64, room: &mut [u8; NIMBER_BYTES]) -> &str {
    match heap {
        0 => "0",
        1 => "*",
        _ => {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(heap).as_bytes();
            room[0] = b'*';
            room[1..=digits.len()].copy_from_slice(digits);
            str::from_utf8(&room[..=digits.len()]).expect("a star and digits are ASCII")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nimbers_are_spelt_as_values_spell_them() {
        for heap in (0..=100).chain([u64::MAX]) {
            assert_eq!(nimber(heap, &mut [0; NIMBER_BYTES]), Value::nimber(heap).to_string());
        }
    }
}
