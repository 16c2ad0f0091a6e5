//! Messages of Gomoku's review and puzzles.

messages! {
    REVIEWING "Reviewing {0} / {1}" "复盘中 {0} / {1}";
    STOP "Stop" "停止";
    RETRY "Retry" "纠错";
    RETRY_MISTAKES "Retry your mistakes" "重做错题";
    NO_MISTAKES "There is no mistake to retry." "没有需要重做的错着。";
    NOTHING_TO_REVIEW "There are no moves to review yet." "还没有可以复盘的着法。";
    ACCURACY "Accuracy" "准确率";
    FAULT "Errors" "错着";
    REVIEW_READY "Click the graph to go to a move." "点击图表可跳到任一手。";

    BEST "Best move" "最佳";
    GOOD "Good" "好棋";
    INACCURACY "Inaccuracy" "缓手";
    MISTAKE "Mistake" "失误";
    BLUNDER "Blunder" "败着";
    MISSED_WIN "Missed win" "错失胜机";
    BETTER "Better: {0}" "应下：{0}";

    OPEN_THREE "an open three" "活三";
    FOUR "a four" "冲四";
    DOUBLE_THREE "a double three" "双三";
    FOUR_THREE "a four-three" "四三";
    DOUBLE_FOUR "a double four" "双四";
    OPEN_FOUR "an open four" "活四";
    FIVE "five in a row" "连五";

    FOUL "This move is forbidden to Black." "这一手是黑棋禁手。";
    MISSES "It misses {0} at {1}." "错过了 {1} 的{0}。";
    MISSES_WIN "It misses a win in {0}, from {1}." "错过了从 {1} 开始的 {0} 步必胜。";
    ALLOWS "It allows {0} at {1}." "让对方在 {1} 做成{0}。";
    ALLOWS_WIN "It allows a forced win in {0}, from {1}." "让对方从 {1} 开始 {0} 步必胜。";
    WASTES_THREAT "It spends {0} for too little: {1} answers it." "{0}得不偿失：对方应在 {1} 即可。";
    GIVES_UP_ATTACK "It gives up the attack: {1} would make {0}." "放弃了先手：{1} 本可做成{0}。";
    INVITES_ATTACK "It hands over the attack: {1} makes {0}." "让出了先手：对方可在 {1} 做成{0}。";
    NEGLECTS "It leaves the other side {0} at {1}." "给对方留下了 {1} 的{0}。";
    IDLE "It neither builds a line nor blocks one." "这一手既没有连子，也没有防守。";
    DOES_LESS "{0} does more: it builds in {1} of its four lines and blocks in {2}." "{0} 效率更高：在 {1} 个方向连子，在 {2} 个方向防守。";
    ANSWERED "It leaves the other side a strong point at {0}." "把要点 {0} 留给了对方。";

    PUZZLES "Puzzles" "残局";
    PUZZLES_HELP "Find the forced win, from two moves to eight." "找出必胜下法，从两步到八步。";
    WIN_IN_2 "Win in 2" "两步胜";
    WIN_IN_3 "Win in 3" "三步胜";
    WIN_IN_4 "Win in 4" "四步胜";
    WIN_IN_5 "Win in 5" "五步胜";
    WIN_IN_6 "Win in 6" "六步胜";
    WIN_IN_7 "Win in 7" "七步胜";
    WIN_IN_8 "Win in 8" "八步胜";
    GROUP "Group" "换组";
    SOLVED_OF "Solved {0} of {1}" "已解出 {0} / {1}";
    SOLVED_HERE "In this group you have solved {0} of {1}." "本组已解出 {0} / {1}。";
    GROUP_HELP "{0}. {1}" "{0}。{1}";
    PUZZLE_HELP "Puzzle {0}: {1}. {2}" "第 {0} 题：{1}。{2}";
    GROUP_DONE "You have solved every puzzle of this group." "本组的题目已全部解出。";
    NOT_THAT "Not that one" "不对";
    PUZZLE "Puzzle {0} of {1}" "第 {0}/{1} 题";
    MISTAKE_OF "Mistake {0} of {1}" "错题 {0}/{1}";
    WINS_IN "{0} wins in {1}" "{0}先，{1} 步胜";
    TO_PLAY "{0} to play" "{0}先";
    FIND_THE_WIN "Keep threatening, until two threats come at once. The five counts as a move."
        "步步紧逼，直到同时形成两个威胁。连五也算一步。";
    FIND_BETTER "In the game {0} was played here. Find a better move." "实战下在 {0}。请找出更好的一手。";
    KEEP_GOING "Right! Moves to go: {0}." "正确！还有 {0} 步。";
    SLOWER "That still wins, though there was a quicker way. Moves to go: {0}." "这样也能赢，但还有更快的下法。还有 {0} 步。";
    SOLVED "Solved!" "解出了！";
    ALL_DONE "That was the last one." "这是最后一题。";
    NO_WIN_LEFT "After {0} no forced win can be found. Take the move back and try another."
        "对方应 {0} 后，已找不到必胜。请悔棋再试。";
    NOT_BETTER "That is not enough: {0} answers it. Take the move back and try another." "这一手还不够：对方可应 {0}。请悔棋再试。";
    NOT_A_WIN "That does not win. Take the move back and try another." "这样赢不了。请悔棋再试。";
    HINT_SHAPE "Hint: make {0}. Ask again to see where." "提示：先做{0}。再按一次可显示位置。";
    HINT_QUIET "Hint: the move makes no three or four. Ask again to see where." "提示：这一手不是活三或冲四。再按一次可显示位置。";
    HINT_SPOT "Hint: play {0}." "提示：下在 {0}。";
    NEXT "Next" "下一题";
    AGAIN "Again" "重来";
    STUDY "Study" "研究";
    OTHER_PUZZLE "Puzzle" "换题";
}
