//! Timing repeated work, and summarising samples.

use std::hint::black_box;
use std::time::Instant;

pub struct Timing {
    pub median_ms: f64,
    pub worst_ms: f64,
}

pub fn time_runs<T>(runs: usize, mut work: impl FnMut() -> T) -> Timing {
    let mut times = Vec::with_capacity(runs);
    for _ in 0..runs {
        let start = Instant::now();
        black_box(work());
        times.push(elapsed_ms(start));
    }
    times.sort_unstable_by(f64::total_cmp);
    Timing { median_ms: times[runs / 2], worst_ms: times[runs - 1] }
}

pub fn elapsed_ms(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

/// Half the width of the mean's 95% confidence interval.
pub fn margin_95(samples: &[f64]) -> f64 {
    const Z_95: f64 = 1.96;
    if samples.len() < 2 {
        return f64::INFINITY;
    }
    let count = samples.len() as f64;
    let mean = mean(samples);
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    Z_95 * (squares / (count * (count - 1.0))).sqrt()
}
