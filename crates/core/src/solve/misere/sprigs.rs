//! Sprigs: green edges on the ground, each under a blue-red picture. A sum of them has the winner
//! that it has under normal play beside a star. `docs/theory/rules.md` has the proof.

use hackenbush_values::{Limit, Outcome};

use crate::graph::Graph;
use crate::solve::{Findings, Goal, Work, finite};
use crate::{Colour, GROUND};

pub fn are_all(graph: &Graph) -> bool {
    let is_stem =
        |(ends, colour): ([u32; 2], Colour)| ends.contains(&GROUND) == (colour == Colour::Green);
    graph.edges().iter().all(is_stem)
        && (graph.edges().iter().zip(graph.bridge_tops())).all(|((ends, colour), top)| {
            colour != Colour::Green || top.is_some() || ends == [GROUND; 2]
        })
}

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    let goal = if goal == Goal::Everything { Goal::Cuts } else { goal };
    let starred = Graph::new(graph.edges().iter().chain([([GROUND; 2], Colour::Green)]));
    // Taking the star is no move of this game, so a search for one cut must pass over it.
    let mut normal = Findings::new(&starred, goal);
    for wins in [&mut normal.cut_wins.blue, &mut normal.cut_wins.red] {
        wins.last_mut().into_iter().for_each(|star| *star = Some(false));
    }
    let solved = finite::by_colours(&starred, goal, &work.on_a_piece(), &mut normal);
    normal.cut_wins.blue.pop();
    normal.cut_wins.red.pop();
    (found.outcome, found.cut_wins) = (normal.outcome, normal.cut_wins);
    solved
}

pub fn outcome(graph: &Graph, work: &Work) -> Result<Outcome, Limit> {
    let mut found = Findings::new(graph, Goal::Outcome);
    solve(graph, Goal::Outcome, work, &mut found)?;
    Ok(found.outcome.expect("the goal was reached"))
}
