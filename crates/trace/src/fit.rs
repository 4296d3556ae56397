//! Least squares, and the cubic Bézier curve that fits a path.

use kurbo::{CubicBez, ParamCurve, ParamCurveDeriv, Vec2};

use crate::measure::{distance, largest};

const ROUNDS: usize = 12;

/// The weights with which each row's terms come nearest to its value, by the normal equations.
pub fn solve<const N: usize>(rows: impl Iterator<Item = ([f64; N], f64)>) -> [f64; N] {
    let (mut matrix, mut right) = ([[0.0; N]; N], [0.0; N]);
    for (terms, value) in rows {
        for i in 0..N {
            right[i] += terms[i] * value;
            (0..N).for_each(|j| matrix[i][j] += terms[i] * terms[j]);
        }
    }
    // With this the matrix is positive definite, and needs no pivoting.
    (0..N).for_each(|i| matrix[i][i] += 1e-9);
    for pivot in 0..N {
        for i in (0..N).filter(|&i| i != pivot) {
            let (factor, row) = (matrix[i][pivot] / matrix[pivot][pivot], matrix[pivot]);
            right[i] -= factor * right[pivot];
            (0..N).for_each(|j| matrix[i][j] -= factor * row[j]);
        }
    }
    std::array::from_fn(|i| right[i] / matrix[i][i])
}

/// The control points of the curve along `path` between these ends, by Schneider's method. There
/// are none if the path stays within `tolerance` of a straight line.
pub fn controls([from, to]: [Vec2; 2], path: &[Vec2], tolerance: f64) -> Option<[Vec2; 2]> {
    let chord = distance(from, to);
    let stray = largest(path.iter().map(|&point| (point - from).cross(to - from).abs()));
    if chord > tolerance && (stray / chord < tolerance.max(0.03 * chord) || path.len() < 4) {
        return None;
    }
    let mut times: Vec<_> =
        (1..=path.len()).map(|at| at as f64 / (path.len() + 1) as f64).collect();
    let mut controls = [from, to];
    for _ in 0..ROUNDS {
        let along = |axis: fn(Vec2) -> f64| {
            solve(path.iter().zip(&times).map(|(&point, &t)| {
                let s = 1.0 - t;
                (
                    [3.0 * s * s * t, 3.0 * s * t * t],
                    axis(point - from * s.powi(3) - to * t.powi(3)),
                )
            }))
        };
        let (xs, ys) = (along(|point| point.x), along(|point| point.y));
        controls = [0, 1].map(|at| Vec2::new(xs[at], ys[at]));
        let curve = CubicBez::new(
            from.to_point(),
            controls[0].to_point(),
            controls[1].to_point(),
            to.to_point(),
        );
        for (point, t) in path.iter().zip(&mut times) {
            let speed = curve.deriv().eval(*t).to_vec2();
            let step =
                (*point - curve.eval(*t).to_vec2()).dot(speed) / speed.length_squared().max(1e-9);
            *t = (*t + step.clamp(-0.05, 0.05)).clamp(0.0, 1.0);
        }
    }
    Some(controls)
}
