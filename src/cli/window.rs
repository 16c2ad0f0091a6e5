//! The options that every window command takes.

use lexopt::Parser;

use super::{Failure, value};
use crate::app::Launch;
use crate::gfx::Size;
use crate::text::Language;

pub fn parse_option(name: &str, parser: &mut Parser, launch: &mut Launch) -> Result<(), Failure> {
    match name {
        "size" => launch.size = Some(value(parser, name, "WxH, each from 1 to 8192", Size::parse)?),
        "lang" => launch.language = Some(value(parser, name, "en or zh", Language::from_tag)?),
        "mute" => launch.mute = true,
        _ => return Err(Failure::Usage(format!("unknown option --{name}"))),
    }
    Ok(())
}
