//! How much the tests try. `cargo test` tries a sample of each long list of cases, so that it is
//! quick. `cargo thorough` tries every case, and adds the long runs.

/// Whether this is a run of `cargo thorough`.
pub const IS_THOROUGH: bool = cfg!(feature = "thorough");

/// Returns every case in a thorough run. Otherwise it returns the first, and then one in so many.
pub fn sample<T>(cases: impl IntoIterator<Item = T>, one_in: usize) -> impl Iterator<Item = T> {
    let step = if IS_THOROUGH { 1 } else { one_in };
    cases.into_iter().step_by(step)
}
