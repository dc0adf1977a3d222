// Supplied to Rust solutions. A solution's own names and imports take precedence over these.
use std::cmp::*;
use std::collections::*;
