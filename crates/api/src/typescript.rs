//! Writes the types of the requests for the page, and checks that its copy is current.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use ts_rs::{TS, TypeVisitor};

use crate::failure::Failure;
use crate::line::Report;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/static/engine/types.d.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p hackenbush-api --lib";

#[derive(Default)]
pub struct Types {
    asks: String,
    declarations: BTreeMap<String, String>,
    seen: HashSet<TypeId>,
}

impl Types {
    pub fn ask<With: TS + 'static, Answer: TS + 'static>(&mut self, group: &str, name: &str) {
        let (with, result) = (With::name(), Answer::name());
        self.asks +=
            &format!("  {name}: {{ with: {with}, result: {result}, group: \"{group}\" }},\n");
        self.visit::<With>();
        self.visit::<Answer>();
    }
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            self.declarations.insert(T::name(), format!("\n{docs}export {}\n", T::decl()));
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_page_has_the_current_types() {
    let mut types = Types::default();
    crate::asks::declare(&mut types);
    types.visit::<Failure>();
    types.visit::<Report>();
    let declarations: String = types.declarations.into_values().collect();
    let text = format!(
        "// Written by `{UPDATE}`. Do not edit.\n\nexport type Version = {};\n\n\
         export type Asks = {{\n{}}};\n{declarations}",
        crate::VERSION,
        types.asks
    );
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == text, "the page's types are old; run `{UPDATE}`");
}
