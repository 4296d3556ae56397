//! A random picture that a person could read: no stroke grazes a dot, and without dots every
//! vertex shows as a junction, a corner or a change of colour. `y` is up, and edges are about 1 long.

use hackenbush_testkit::Edge;
use kurbo::{CubicBez, ParamCurve, Vec2};

use crate::random::Random;
use crate::style::{Dots, Ground, Style};

const STEPS: usize = 40;
/// The room between things that do not meet.
const CLEAR: f64 = 0.3;

pub struct Stroke {
    pub ends: [usize; 2],
    pub colour: u8,
    pub points: Vec<Vec2>,
}

#[derive(Default)]
pub struct Picture {
    /// The first `feet` are on the ground.
    pub vertices: Vec<Vec2>,
    pub feet: usize,
    pub strokes: Vec<Stroke>,
    pub traits: Vec<&'static str>,
}

impl Picture {
    pub fn new(random: &mut Random, style: &Style) -> Self {
        let feet = if style.ground == Ground::Dot { 1 } else { 1 + random.below(4) };
        let spacing = random.within(1.0, 2.0);
        let vertices = (0..feet).map(|foot| Vec2::new(foot as f64 * spacing, 0.0)).collect();
        let mut picture = Self { vertices, feet, ..Self::default() };
        let (wanted, is_upright) = (feet + 2 + random.below(16), random.chance(0.4));
        for turn in 0..600 {
            let from = if turn < feet { turn } else { random.below(picture.vertices.len()) };
            match if turn < feet { 0 } else { random.below(20) } {
                _ if picture.strokes.len() >= wanted => break,
                0..10 => picture.grow(random, style, from, is_upright, turn < feet),
                10..18 => picture.join(random, style, from),
                _ => picture.add_loops(random, style, from),
            }
        }
        if style.dots == Dots::None && !picture.shows_every_vertex() {
            return Self::new(random, style);
        }
        picture
    }

    pub fn edge_list(&self) -> Vec<Edge> {
        let number = |vertex: usize| (vertex + 1).saturating_sub(self.feet) as u32;
        self.strokes.iter().map(|stroke| (stroke.ends.map(number), stroke.colour)).collect()
    }

    fn grow(
        &mut self,
        random: &mut Random,
        style: &Style,
        from: usize,
        is_upright: bool,
        is_trunk: bool,
    ) {
        let lean = match (is_upright, is_trunk) {
            (true, true) => 0.0,
            (true, false) => random.pick(&[0.0, 0.0, 45.0, -45.0, 90.0, -90.0]),
            (false, _) => random.about(if is_trunk { 20.0 } else { 110.0 }),
        };
        let start = self.vertices[from];
        let end =
            start + Vec2::from_angle((90.0_f64 + lean).to_radians()) * random.within(0.75, 1.3);
        let is_free = self
            .strokes
            .iter()
            .flat_map(|it| &it.points)
            .chain(&self.vertices)
            .all(|&it| (it - end).length() > 1.5 * CLEAR);
        if is_free && (0.5..4.5).contains(&end.y) {
            self.vertices.push(end);
            if !self.add(random, style, [from, self.vertices.len() - 1], bow(start, end, 0.0), None)
            {
                self.vertices.pop();
            }
        }
    }

    fn join(&mut self, random: &mut Random, style: &Style, from: usize) {
        let to = random.below(self.vertices.len());
        let (start, end) = (self.vertices[from], self.vertices[to]);
        let is_parallel =
            self.strokes.iter().any(|it| it.ends == [from, to] || it.ends == [to, from]);
        let is_curved = is_parallel || random.chance(0.2);
        let bend =
            if is_curved { random.within(0.3, 0.5) * random.pick(&[-1.0, 1.0]) } else { 0.0 };
        if (0.6..2.0).contains(&(start - end).length()) && (!is_parallel || random.chance(0.3)) {
            self.add(
                random,
                style,
                [from, to],
                bow(start, end, bend),
                is_curved.then_some("curves"),
            );
        }
    }

    fn add_loops(&mut self, random: &mut Random, style: &Style, at: usize) {
        if self.strokes.iter().any(|stroke| stroke.ends == [at, at]) {
            return;
        }
        let (centre, heading) = (self.vertices[at], random.direction().angle());
        let petals =
            if style.dots != Dots::None && random.chance(0.25) { 3 + random.below(3) } else { 1 };
        let (size, spread) =
            (random.within(0.9, 1.3).max(16.0 * style.width), random.within(0.45, 0.7));
        for petal in 0..petals {
            let heading = heading + petal as f64 * 1.15;
            let points = if petals == 1 && random.chance(0.3) {
                let radius = size / 4.0;
                let turn = |step| heading + std::f64::consts::TAU * step as f64 / STEPS as f64;
                (0..=STEPS)
                    .map(|step| {
                        centre + (Vec2::from_angle(heading) - Vec2::from_angle(turn(step))) * radius
                    })
                    .collect()
            } else {
                let [near, far] =
                    [-spread, spread].map(|side| centre + Vec2::from_angle(heading + side) * size);
                cubic([centre, near, far, centre])
            };
            self.add(random, style, [at, at], points, Some("loops"));
        }
    }

    /// Adds a stroke if it can be read, and says whether it did.
    fn add(
        &mut self,
        random: &mut Random,
        style: &Style,
        ends: [usize; 2],
        points: Vec<Vec2>,
        name: Option<&'static str>,
    ) -> bool {
        let from_ends = |point: Vec2| ends.map(|end| (self.vertices[end] - point).length());
        let is_grazed = |vertex: usize| {
            !ends.contains(&vertex)
                && points.iter().any(|&it| {
                    (it - self.vertices[vertex]).length() < CLEAR + style.dot_radius / 2.0
                })
        };
        let is_low = |&point: &Vec2| {
            point.y < 0.35 * from_ends(point)[0].min(from_ends(point)[1]).min(1.0) - 1e-9
        };
        if (0..self.vertices.len()).any(is_grazed) || points.iter().any(is_low) {
            return false;
        }
        let mut crosses = false;
        for other in &self.strokes {
            let has_loop = ends[0] == ends[1] || other.ends[0] == other.ends[1];
            let are_petals = ends == other.ends && ends[0] == ends[1] && style.dots != Dots::None;
            match meeting(
                &points,
                other,
                |point| {
                    let shared = ends.iter().filter(|end| other.ends.contains(end));
                    shared
                        .map(|&end| (self.vertices[end] - point).length())
                        .fold(f64::MAX, f64::min)
                },
                are_petals,
            ) {
                Meeting::Clear => {}
                Meeting::Crossing if style.dots != Dots::None && !crosses && !has_loop => {
                    crosses = true
                }
                _ => return false,
            }
        }
        for name in name.into_iter().chain(crosses.then_some("crossings")) {
            self.traits.retain(|&old| old != name);
            self.traits.push(name);
        }
        self.strokes.push(Stroke { ends, colour: random.pick(style.colours), points });
        true
    }

    fn shows_every_vertex(&self) -> bool {
        (self.feet..self.vertices.len()).all(|vertex| {
            let leaving = self.strokes.iter().flat_map(|it| {
                let ways = [it.points[2] - it.points[0], it.points[STEPS - 2] - it.points[STEPS]];
                (0..2)
                    .filter(move |&side| it.ends[side] == vertex)
                    .map(move |side| (it.colour, ways[side].normalize()))
            });
            match leaving.collect::<Vec<_>>()[..] {
                [(one, a), (other, b)] => one != other || a.dot(b) > -0.8,
                _ => true,
            }
        })
    }
}

enum Meeting {
    Clear,
    Crossing,
    Unreadable,
}

/// `from_shared` is the distance to the nearest vertex that both strokes have.
fn meeting(
    points: &[Vec2],
    other: &Stroke,
    from_shared: impl Fn(Vec2) -> f64,
    are_petals: bool,
) -> Meeting {
    let mut closest = (f64::MAX, 0, 0);
    for (i, &point) in points.iter().enumerate().take(STEPS) {
        let far = from_shared(point);
        let room = if are_petals { 0.3 * (far - 0.45) } else { (0.4 * (far - 0.08)).min(0.2) };
        for (j, &theirs) in other.points.iter().enumerate().take(STEPS) {
            let gap = (point - theirs).length();
            if gap < room && gap < closest.0 {
                closest = (gap, i, j);
            }
        }
    }
    let (gap, i, j) = closest;
    let [ours, theirs] =
        [points[i + 1] - points[i], other.points[j + 1] - other.points[j]].map(Vec2::normalize);
    match gap {
        f64::MAX => Meeting::Clear,
        ..0.04 if ours.cross(theirs).abs() > 0.5 && from_shared(points[i]) > 0.5 => {
            Meeting::Crossing
        }
        _ => Meeting::Unreadable,
    }
}

fn bow(from: Vec2, to: Vec2, bend: f64) -> Vec<Vec2> {
    let aside = (to - from).turn_90() * bend;
    cubic([from, from.lerp(to, 0.3) + aside, from.lerp(to, 0.7) + aside, to])
}

fn cubic(points: [Vec2; 4]) -> Vec<Vec2> {
    let [from, near, far, to] = points.map(Vec2::to_point);
    let curve = CubicBez::new(from, near, far, to);
    (0..=STEPS).map(|step| curve.eval(step as f64 / STEPS as f64).to_vec2()).collect()
}
