//! The outcomes of a seed.
