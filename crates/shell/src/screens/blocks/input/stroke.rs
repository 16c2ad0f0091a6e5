//! Painting cells with a drag of the mouse.

/// The cells along a drag, which a fast pointer skips. The first is left out.
pub fn cells_between(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    // So many steps from one number towards another, rounded to the nearest.
    let along =
        move |from: i32, to: i32, step: i32| (2 * (from * (steps - step) + to * step) + steps) / (2 * steps);
    (1..=steps).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}
