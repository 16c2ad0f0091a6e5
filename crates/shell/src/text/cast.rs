//! The names of the computer's levels, and what each is like. `skin::Portrait` has their faces.

use super::Msg;

messages! {
    CHICK "Pip" "豆豆";
    CHICK_ABOUT "Just hatched, and often misses your threats." "刚出壳，常常看不见你的威胁。";
    RABBIT "Mochi" "糯米";
    RABBIT_ABOUT "Hops in fast, and now and then misses a three." "落子飞快，偶尔会漏看活三。";
    CAT "Ginger" "阿橘";
    CAT_ABOUT "Pounces on open threes, but never plans ahead." "见活三就扑，却从不多想一步。";
    PANDA "Bao" "包叔";
    PANDA_ABOUT "Thinks a little way ahead, between sips of tea." "一边喝茶，一边往后算上几步。";
    FOX "Maple" "红叶";
    FOX_ABOUT "Sets sly traps, and sees through simple ones." "爱设圈套，小把戏骗不了她。";
    OWL "Sage" "夜先生";
    OWL_ABOUT "Reads far ahead, and seldom lets a slip pass." "算路深远，很少放过你的失误。";
    TIGER "Thunder" "雷将军";
    TIGER_ABOUT "One loose move, and the hunt is on." "你只要一步松懈，他就穷追不舍。";
    DRAGON "Azure" "青龙";
    DRAGON_ABOUT "Takes its time, and sees deepest of all." "从容不迫，算得比谁都深。";

    TIN "Tinny" "小铁罐";
    TIN_ABOUT "Runs on clockwork, slowly, and often fumbles." "靠发条慢慢走，还常常放错。";
    TOASTER "Crumb" "吐司";
    TOASTER_ABOUT "Still warming up, and thinks one brick at a time." "还在预热，一次只想一块。";
    TELEVISION "Telly" "小雪花";
    TELEVISION_ABOUT "Uses hold, and watches what is on next." "会用暂存，也会看下一块的预告。";
    BUILDER "Rivet" "铆钉";
    BUILDER_ABOUT "Stacks with care, and builds to attack." "堆得扎实，懂得蓄力进攻。";
    RACER "Turbo" "旋风";
    RACER_ABOUT "Quick off the line, and hardly ever skids." "起步飞快，几乎从不打滑。";
    NINJA "Shade" "夜影";
    NINJA_ABOUT "Swift and silent, and never fumbles a brick." "又快又静，从不失手。";
    FURNACE "Furnace" "熔炉";
    FURNACE_ABOUT "Burns through rows and pours them on you." "熔掉一行又一行，全都倒给你。";
    MONARCH "Zenith" "天枢";
    MONARCH_ABOUT "The fastest of all, with a plan for every brick." "速度无人能及，每一块都早有打算。";
}

/// A name and a description for each level.
type Cast = [(Msg, Msg); 8];

const GOMOKU: Cast = [
    (CHICK, CHICK_ABOUT),
    (RABBIT, RABBIT_ABOUT),
    (CAT, CAT_ABOUT),
    (PANDA, PANDA_ABOUT),
    (FOX, FOX_ABOUT),
    (OWL, OWL_ABOUT),
    (TIGER, TIGER_ABOUT),
    (DRAGON, DRAGON_ABOUT),
];

const BLOCKS: Cast = [
    (TIN, TIN_ABOUT),
    (TOASTER, TOASTER_ABOUT),
    (TELEVISION, TELEVISION_ABOUT),
    (BUILDER, BUILDER_ABOUT),
    (RACER, RACER_ABOUT),
    (NINJA, NINJA_ABOUT),
    (FURNACE, FURNACE_ABOUT),
    (MONARCH, MONARCH_ABOUT),
];

pub fn gomoku_name(level: u32) -> Msg {
    member(&GOMOKU, level).0
}

pub fn gomoku_about(level: u32) -> Msg {
    member(&GOMOKU, level).1
}

pub fn blocks_name(level: u32) -> Msg {
    member(&BLOCKS, level).0
}

pub fn blocks_about(level: u32) -> Msg {
    member(&BLOCKS, level).1
}

/// Levels count from 1.
fn member(cast: &Cast, level: u32) -> (Msg, Msg) {
    cast[(level as usize).clamp(1, cast.len()) - 1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_level_has_a_short_name_and_a_description_of_its_own() {
        let mut all = Vec::new();
        for level in 1..=8 {
            all.push((gomoku_name(level), gomoku_about(level)));
            all.push((blocks_name(level), blocks_about(level)));
        }
        for (index, &(name, about)) in all.iter().enumerate() {
            assert!(
                name.text(Language::English).len() <= 7 && name.text(Language::Chinese).chars().count() <= 3,
                "{name:?}"
            );
            assert!(all[..index].iter().all(|other| other.0 != name && other.1 != about), "{name:?}");
        }
    }
}
