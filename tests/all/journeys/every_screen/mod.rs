//! What must hold on all screens: nothing clipped, no repaint missed, no input that breaks them.

mod layout;
mod random_input;
mod route;
mod routes;
