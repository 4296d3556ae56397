//! Smallest pictures, against the whole census.

use std::collections::HashSet;

use hackenbush_calc::{BuildError, parse_value};
use hackenbush_core::{Palette, Solver};
use hackenbush_survey::{Census, NotFound, Shard, smallest};
use hackenbush_values::{Budget, Limit};

#[test]
fn each_value_is_found_at_the_size_where_the_census_first_has_it() {
    let (budget, mut seen) = (Budget::unlimited(), HashSet::new());
    for edges in 0..=4 {
        let census = Census::new(edges, Palette::Mixed).unwrap();
        let tally = census.run(Shard::new(1, 1).unwrap(), &budget).unwrap();
        let values =
            tally.entries.into_iter().map(|entry| parse_value(&entry.value.unwrap()).unwrap());
        for value in values.filter(|value| seen.insert(value.clone())) {
            let drawing = smallest(&value, 4, &budget).unwrap();
            let own = Solver::default().value(&drawing.position().unwrap()).unwrap();
            assert_eq!((drawing.edge_count(), own), (edges, value));
        }
    }
    assert!(seen.len() >= 137);
}

#[test]
fn a_search_that_fails_says_how_far_it_looked() {
    let find = |text, edges, budget: &Budget| smallest(&parse_value(text).unwrap(), edges, budget);
    let (budget, spent) =
        (Budget::unlimited(), Budget::unlimited().watched_by(|| Some(Limit::Time)));
    assert_eq!(find("^<2>", 4, &budget).err(), Some(NotFound::Beyond { searched: 4, limit: None }));
    assert_eq!(
        find("^", 5, &spent).err(),
        Some(NotFound::Beyond { searched: 1, limit: Some(Limit::Time) })
    );
    assert_eq!(find("+-1", 5, &budget).err(), Some(NotFound::Build(BuildError::Hot)));
    let drawing = find("omega + ^<2>", 5, &budget).unwrap();
    assert_eq!(
        Solver::default().value(&drawing.position().unwrap()).ok(),
        parse_value("omega + ^<2>").ok()
    );
    assert_eq!(find("100*50", 0, &budget).unwrap().edge_count(), 150);
}
