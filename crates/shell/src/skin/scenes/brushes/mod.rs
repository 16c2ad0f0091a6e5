//! The methods of `Painter` that scenes share for sky, land, plants and water.
//!
//! Unless a method says otherwise, its list of colours runs from dark to light.

mod land;
mod plants;
mod sky;
mod water;
