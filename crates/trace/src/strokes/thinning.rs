//! Wears the ink down to lines one pixel wide, by the algorithm of Guo and Hall.

use crate::grid::Grid;

/// Afterwards a pixel inside a line has just two neighbours.
pub fn thin(mask: &mut Grid<bool>) {
    // Only the outline can change, so wide ink costs no more than its area.
    let mut outline: Vec<_> =
        mask.indices().filter(|&at| mask.around(at).contains(&false)).collect();
    let mut listed = mask.map(|_| false);
    outline.iter().for_each(|&index| listed.cells[index] = true);
    let (mut idle, mut is_odd) = (0, false);
    while idle < 2 {
        let worn: Vec<_> =
            outline.extract_if(.., |&mut at| wears(mask.around(at), is_odd)).collect();
        worn.iter().for_each(|&index| mask.cells[index] = false);
        for next in worn.iter().flat_map(|&index| mask.neighbours(index)) {
            if mask.cells[next] && !std::mem::replace(&mut listed.cells[next], true) {
                outline.push(next);
            }
        }
        (idle, is_odd) = (if worn.is_empty() { idle + 1 } else { 0 }, !is_odd);
    }
    for index in outline {
        let around = mask.around(index);
        let is_corner = (0..4).any(|side| around[2 * side] && around[(2 * side + 2) % 8]);
        mask.cells[index] = !(is_corner && crossing_number(around) == 1);
    }
}

/// Hilditch's: how many separate pieces the neighbours would make without the pixel.
fn crossing_number(around: [bool; 8]) -> usize {
    (0..8).step_by(2).filter(|&at| !around[at] && (around[at + 1] || around[(at + 2) % 8])).count()
}

fn wears(around: [bool; 8], is_odd: bool) -> bool {
    let pairs = |first: usize| {
        (first..8).step_by(2).filter(|&at| around[at] || around[(at + 1) % 8]).count()
    };
    let [n, ne, e, se, s, sw, w, nw] = around;
    let is_sheltered = if is_odd { (n || ne || !se) && e } else { (s || sw || !nw) && w };
    crossing_number(around) == 1 && (2..=3).contains(&pairs(0).min(pairs(1))) && !is_sheltered
}
