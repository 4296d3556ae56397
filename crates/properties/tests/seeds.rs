//! The seeds keep the targets working on a stable compiler.

use std::panic::catch_unwind;

#[test]
fn every_seed_has_the_properties_of_its_target() {
    for target in hackenbush_properties::TARGETS {
        let seeds = (target.seeds)();
        assert!(seeds.len() >= 10, "`{}` has lost its seeds", target.name);
        for seed in seeds {
            let held = catch_unwind(|| (target.check)(&seed)).is_ok();
            assert!(held, "`{}` fails on {}", target.name, seed.escape_ascii());
        }
    }
}
