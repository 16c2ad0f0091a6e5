//! Messages of the opening rules, and the names of the 26 openings.

use crate::text::Msg;

#[rustfmt::skip]
pub const NAMES: [Msg; 26] = [
    D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13,
    I1, I2, I3, I4, I5, I6, I7, I8, I9, I10, I11, I12, I13,
];

messages! {
    OPENING "Opening" "开局规则";
    FREE "Free" "自由开局";
    FREE_HELP "Black begins anywhere, and has the better chances. The other openings make up for that." "黑棋任意先行，胜算更大。其他开局规则都是为了抵消这一优势。";
    SWAP1 "One swap" "一手交换";
    SWAP1_HELP "One player places the first stone, and the other picks a side." "一方下第一手，另一方选边。";
    SWAP2 "Swap2" "Swap2";
    SWAP2_HELP "One player places three stones, and the other picks a side or adds two." "一方先摆三子，另一方选边，或再加两子让对方选。";
    PRO "Pro" "Pro";
    PRO_HELP "Black starts in the centre, and plays next outside the central 5x5. Usually with Standard." "黑棋首子下在天元，第二子须下在中央 5x5 之外。通常配合标准规则。";
    LONG_PRO "Long Pro" "加长 Pro";
    LONG_PRO_HELP "Black starts in the centre, and plays next outside the central 7x7. Usually with Standard." "黑棋首子下在天元，第二子须下在中央 7x7 之外。通常配合标准规则。";
    SOOSYRV "Soosyrv-8" "索索夫-8";
    SOOSYRV_HELP "For renju. Two swaps, and Black offers up to eight fifth moves, of which White keeps one." "用于连珠。两次交换，黑方给出至多八个第五手打点，由白方留下一个。";
    TARAGUCHI "Taraguchi-10" "塔拉山口-10";
    TARAGUCHI_HELP "For renju. A swap after each of five moves; or after four, Black offers ten fifths." "用于连珠。前五手每手之后都可交换；黑方也可在第四手后给出十个打点。";

    PICK_A_SIDE "Pick a side" "请选边";
    HOW_MANY "How many?" "几个打点？";
    MAKE_OFFERS "Offer fifths" "请打点";
    KEEP_ONE "Keep one" "请留一点";
    STONE_OF "Stone {0} of {1}" "开局 {0}/{1} 子";
    IN_CENTRE "In the centre" "下在天元";
    INSIDE "Inside the {0}x{0}" "中央 {0}x{0} 之内";
    OUTSIDE "Outside the {0}x{0}" "中央 {0}x{0} 之外";
    OFFER_OF "Offer {0} of {1}" "打点 {0}/{1}";
    ON_OFFER "{0} on offer" "共 {0} 个打点";

    PLACE_ANYWHERE "Stone {0} may go anywhere." "第 {0} 手可下在任意位置。";
    PLACE_IN_CENTRE "Stone {0} goes in the centre." "第 {0} 手须下在天元。";
    PLACE_INSIDE "Stone {0} goes inside the central {1}x{1}." "第 {0} 手须下在中央 {1}x{1} 之内。";
    PLACE_OUTSIDE "Stone {0} goes outside the central {1}x{1}." "第 {0} 手须下在中央 {1}x{1} 之外。";
    THEN_SWAP "Then the other side may swap." "之后对方可以交换。";
    MAY_SWAP "The colours may be swapped now." "现在可以交换黑白。";
    NAME_FIFTHS "White says how many fifth moves Black must offer." "由白方决定黑方要给出几个第五手打点。";
    OFFER_FIFTHS "Black offers fifth moves, no two of them symmetrical." "黑方给出第五手打点，各点不得对称。";
    KEEP_FIFTH "White keeps one offer as move 5, and then plays move 6." "白方留下一个打点作为第五手，再下第六手。";

    TAKE_BLACK "Black" "执黑";
    TAKE_WHITE "White" "执白";
    ADD_TWO "Add two" "加两子";
    ADD_TWO_BRIEF "Add 2" "加两子";
    OFFER_TEN "Offer ten" "十打点";
    YOU_TAKE_BLACK "You play Black." "你执黑。";
    YOU_TAKE_WHITE "You play White." "你执白。";
    YOU_PLACE_NEXT "The next stone is yours." "下一手由你来下。";
    THEY_PLACE_NEXT "The other side moves next." "下一手由对方来下。";
    YOU_OFFER "You must offer {0} for move 5." "由你给出 {0} 个打点。";
    THEY_OFFER "The other side must offer {0} for move 5." "由对方给出 {0} 个打点。";
    ADD_TWO_HELP "Place two more stones, and let the other side pick." "再摆两子，改由对方选边。";
    OFFER_TEN_HELP "Stay Black, and offer ten fifth moves. White keeps one." "继续执黑，给出十个第五手打点，由白方留下一个。";
    FIFTHS_HELP "Fifth moves for Black to offer: {0}. The other side may then swap." "黑方须给出 {0} 个第五手打点。之后对方可以交换。";

    HINT "Hint: {0}" "提示：{0}";
    TAKES_BLACK "{0} swaps, and takes Black." "{0}选择交换，执黑。";
    TAKES_WHITE "{0} swaps, and takes White." "{0}选择交换，执白。";
    STAYS_BLACK "{0} stays Black." "{0}不交换，仍执黑。";
    STAYS_WHITE "{0} stays White." "{0}不交换，仍执白。";
    ADDS_TWO "{0} adds two stones." "{0}选择再加两子。";
    CALLS_FIFTHS "{0} sets the number of fifth moves: {1}." "{0}定下第五手打点数：{1}。";
    SYMMETRICAL "By symmetry, {0} is the same move as {1}. Offer another." "{0} 与 {1} 对称，算同一个打点。请另选一点。";
    ALREADY_OFFERED "{0} is on offer already." "{0} 已经是打点了。";
    NOT_OFFERED "Keep one of the offered moves." "请从打点中留下一个。";

    NAMED "{0} {1}" "{0} {1}";
    OPENING_IS "Opening: {0}" "开局：{0}";
    RULE_IS "Opening rule: {0}" "开局规则：{0}";
    SWAPPED "The players swapped colours." "双方交换了黑白。";
    NOT_SWAPPED "There was no swap." "没有交换。";
    TWO_ADDED "Two more stones were added." "又加了两子。";
    FIFTHS_CALLED "Fifth moves to offer: {0}." "第五手打点数：{0}。";
    OFFERED "Offered: {0}" "打点：{0}";

    D1 "Kansei" "寒星";
    D2 "Keigetsu" "溪月";
    D3 "Sosei" "疏星";
    D4 "Kagetsu" "花月";
    D5 "Zangetsu" "残月";
    D6 "Ugetsu" "雨月";
    D7 "Kinsei" "金星";
    D8 "Shogetsu" "松月";
    D9 "Kyugetsu" "丘月";
    D10 "Shingetsu" "新月";
    D11 "Zuisei" "瑞星";
    D12 "Sangetsu" "山月";
    D13 "Yusei" "游星";
    I1 "Chosei" "长星";
    I2 "Kyogetsu" "峡月";
    I3 "Kosei" "恒星";
    I4 "Suigetsu" "水月";
    I5 "Ryusei" "流星";
    I6 "Ungetsu" "云月";
    I7 "Hogetsu" "浦月";
    I8 "Rangetsu" "岚月";
    I9 "Gingetsu" "银月";
    I10 "Myojo" "明星";
    I11 "Shagetsu" "斜月";
    I12 "Meigetsu" "名月";
    I13 "Suisei" "彗星";
}
