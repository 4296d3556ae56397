//! Whether two edge lists are one picture.

use hackenbush_testkit::Edge;

/// Whether some renumbering of the vertices other than the ground turns one into the other.
pub fn is_same_picture(one: &[Edge], other: &[Edge]) -> bool {
    one.len() == other.len() && extends(one, other, &mut vec![(0, 0)])
}

/// Whether this pairing of vertices can be completed, by backtracking outward from the ground.
fn extends(one: &[Edge], other: &[Edge], pairs: &mut Vec<(u32, u32)>) -> bool {
    let &(last, image) = pairs.last().expect("the ground is paired");
    let colours = |edges: &[Edge], from: u32, to: Option<u32>| {
        let joins = |[u, v]: [u32; 2]| u == from && to.is_none_or(|to| v == to);
        let at = edges.iter().filter(|&&([u, v], _)| joins([u, v]) || joins([v, u]));
        let mut colours: Vec<_> = at.map(|edge| edge.1).collect();
        colours.sort_unstable();
        colours
    };
    let agrees =
        |&(a, b): &(u32, u32)| colours(one, last, Some(a)) == colours(other, image, Some(b));
    if colours(one, last, None) != colours(other, image, None) || !pairs.iter().all(agrees) {
        return false;
    }
    let both_ways =
        |edges: &[Edge]| edges.iter().flat_map(|&([u, v], _)| [(u, v), (v, u)]).collect::<Vec<_>>();
    let is_new = |vertex| pairs.iter().all(|pair| pair.0 != vertex);
    let step = pairs.iter().rev().find_map(|&(from, image)| {
        both_ways(one)
            .into_iter()
            .find(|&(u, v)| u == from && is_new(v))
            .map(|(_, next)| (next, image))
    });
    let Some((next, from)) = step else { return one.iter().all(|edge| !is_new(edge.0[0])) };
    both_ways(other).into_iter().any(|(u, v)| {
        if u != from || pairs.iter().any(|pair| pair.1 == v) {
            return false;
        }
        pairs.push((next, v));
        let found = extends(one, other, pairs);
        pairs.pop();
        found
    })
}

#[test]
fn numbers_do_not_matter_but_colours_and_the_ground_do() {
    let fork = [([0, 1], b'b'), ([1, 2], b'r'), ([1, 3], b'g'), ([3, 3], b'r')];
    assert!(is_same_picture(
        &fork,
        &[([5, 5], b'r'), ([5, 2], b'g'), ([2, 0], b'b'), ([2, 1], b'r')]
    ));
    assert!(!is_same_picture(
        &fork,
        &[([0, 1], b'b'), ([1, 2], b'r'), ([1, 3], b'g'), ([2, 2], b'r')]
    ));
    assert!(!is_same_picture(
        &fork,
        &[([2, 1], b'b'), ([1, 0], b'r'), ([1, 3], b'g'), ([3, 3], b'r')]
    ));
}
