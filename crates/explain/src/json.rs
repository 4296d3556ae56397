//! How serde writes an explanation.

use hackenbush_core::Cut;
use hackenbush_values::{Unsolved, Value};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::report::{ByStarter, outcome_name};
use crate::{Explanation, Step};

#[derive(Serialize)]
struct CutFields {
    edge: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<String>,
}

impl CutFields {
    fn of(cut: &Cut) -> Self {
        Self { edge: cut.edge.number(), height: cut.height.as_ref().map(ToString::to_string) }
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [cut, blue, red] =
            [&self.cut, &self.cuts.blue, &self.cuts.red].map(|cut| cut.as_ref().map(CutFields::of));
        let mut fields = serializer.serialize_struct("Explanation", 10)?;
        fields.serialize_field("title", &self.title)?;
        fields.serialize_field("value", &self.value.as_ref().map(Value::to_string))?;
        if let Some(value) = &self.loopy_value {
            fields.serialize_field("loopy_value", &value.to_string())?;
        }
        fields.serialize_field("outcome", &outcome_name(self.outcome, self.is_drawn))?;
        fields.serialize_field("cut", &cut)?;
        fields.serialize_field("cuts", &ByStarter { blue, red })?;
        fields.serialize_field("limit", &self.limit.map(Unsolved::name))?;
        fields.serialize_field("conclusion", &self.conclusion)?;
        fields.serialize_field("picture", &self.picture)?;
        fields.serialize_field("steps", &self.steps)?;
        fields.serialize_field("last_picture", &self.last_picture)?;
        fields.end()
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Step", 7)?;
        fields.serialize_field("rule", &self.rule)?;
        fields.serialize_field("name", self.rule.name())?;
        fields.serialize_field("sentence", &self.sentence)?;
        fields.serialize_field("working", &self.working)?;
        fields.serialize_field("before", &self.before)?;
        fields.serialize_field("after", &self.after)?;
        fields.serialize_field("fused", &self.fused)?;
        fields.end()
    }
}
