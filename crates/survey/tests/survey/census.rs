//! The census against known counts, and against a count by brute force.

use std::collections::{BTreeMap, BTreeSet};

use hackenbush_core::{Palette, Rules};
use hackenbush_survey::{Census, CensusError, Shard, Tally};
use hackenbush_testkit::{Edge, PlainSolver, plain_misere};
use hackenbush_values::{Budget, Limit};

fn shard(edges: usize, colours: Palette, number: u32, count: u32) -> Tally {
    let census = Census::new(edges, colours).unwrap();
    census.run(Shard::new(number, count).unwrap(), &Budget::unlimited()).unwrap()
}

#[test]
fn the_totals_are_right_whole_and_in_shards() {
    let totals = [
        (Palette::Green, [(2, 1), (6, 2), (20, 2), (74, 3), (289, 3)]),
        (Palette::BlueRed, [(4, 2), (21, 5), (128, 12), (870, 29), (6384, 61)]),
        (Palette::Mixed, [(6, 3), (45, 10), (399, 36), (3963, 137), (42735, 544)]),
    ];
    for (colours, totals) in totals {
        for (edges, wanted) in (1..).zip(totals) {
            let whole = shard(edges, colours, 1, 1);
            assert_eq!((whole.pictures, whole.values), wanted, "{edges} {colours}");
            let carried = |number| {
                let text = serde_json::to_string(&shard(edges, colours, number, 3)).unwrap();
                serde_json::from_str::<Tally>(&text).unwrap()
            };
            let some = Tally::merge([carried(3), carried(1)]).unwrap();
            assert!(!some.is_complete());
            assert_eq!(Tally::merge([carried(2), some]).unwrap(), whole);
        }
    }
}

/// The pictures with one more edge, each as the least of all its numberings.
fn grown(pictures: &BTreeSet<Vec<Edge>>) -> BTreeSet<Vec<Edge>> {
    let numberings: Vec<_> = (0..256)
        .map(|code| [0, 1 + code % 4, 1 + code / 4 % 4, 1 + code / 16 % 4, 1 + code / 64])
        .filter(|numbers| (0..5).all(|number| numbers.contains(&number)))
        .collect();
    let mut larger = BTreeSet::new();
    for picture in pictures {
        let last = picture.iter().flat_map(|edge| edge.0).max().unwrap_or(0);
        for ends in (0..=last).flat_map(|from| (from..=last + 1).map(move |to| [from, to])) {
            larger.extend(b"brg".iter().filter_map(|&colour| {
                let renumber = |numbers: &[u32; 5]| {
                    let mut edges = [&picture[..], &[(ends, colour)]].concat();
                    for (ends, _) in &mut edges {
                        *ends = ends.map(|end| numbers[end as usize]);
                        ends.sort_unstable();
                    }
                    edges.sort_unstable();
                    edges
                };
                numberings.iter().map(renumber).min()
            }));
        }
    }
    larger
}

#[test]
fn every_count_and_example_agrees_with_brute_force() {
    let pictures = (0..4).fold(BTreeSet::from([Vec::new()]), |pictures, _| grown(&pictures));
    for rules in [Rules::Normal, Rules::Misere, Rules::Childish] {
        let result = |edges: &[Edge]| match rules {
            Rules::Misere => plain_misere(edges).outcome.to_string(),
            Rules::Childish => PlainSolver::solve_childish(edges).value.to_string(),
            _ => PlainSolver::solve(edges).value.to_string(),
        };
        let mut wanted = BTreeMap::new();
        pictures.iter().for_each(|edges| *wanted.entry(result(edges)).or_insert(0) += 1);
        let census = Census::new(4, Palette::Mixed).unwrap().under(rules);
        let tally = census.run_on(3.try_into().unwrap(), Shard::WHOLE, &Budget::unlimited(), drop);
        let found = tally.unwrap().entries.into_iter().map(|entry| {
            let edge =
                |(a, b, colour): (u8, u8, String)| ([a, b].map(u32::from), colour.as_bytes()[0]);
            let name = entry.value.unwrap_or(entry.outcome);
            assert_eq!(result(&entry.picture.into_iter().map(edge).collect::<Vec<_>>()), name);
            (name, entry.count)
        });
        assert_eq!(found.collect::<BTreeMap<_, _>>(), wanted, "{rules}");
    }
}

#[test]
fn only_sound_shards_of_one_census_merge() {
    let half = || shard(3, Palette::BlueRed, 1, 2);
    let with = |other| Tally::merge([half(), other]).unwrap_err();
    assert_eq!(with(half()), CensusError::Repeated(1));
    assert_eq!(with(shard(2, Palette::BlueRed, 2, 2)), CensusError::Unrelated);
    assert_eq!(with(shard(3, Palette::BlueRed, 2, 3)), CensusError::Unrelated);
    let mut damaged = shard(3, Palette::BlueRed, 2, 2);
    damaged.entries.pop();
    assert_eq!(with(damaged), CensusError::Damaged);
    assert!(["0/2", "3/2", "1", "a/b"].iter().all(|text| text.parse::<Shard>().is_err()));
}

#[test]
fn a_census_obeys_its_limits() {
    assert_eq!(Census::new(17, Palette::Green), Err(CensusError::TooLarge));
    let budget = Budget::unlimited().watched_by(|| Some(Limit::Time));
    let stopped = Census::new(16, Palette::BlueRed).unwrap().run(Shard::WHOLE, &budget);
    assert_eq!(stopped, Err(CensusError::Limit(Limit::Time)));
}
