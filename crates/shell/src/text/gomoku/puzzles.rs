//! Messages of Gomoku's puzzles.

messages! {
    PUZZLES "Puzzles" "习题";
    PUZZLES_HELP "Attack and defend, in puzzles that are chosen for your strength." "按你的水平选题，练习进攻与防守。";
    GROUP "Group" "换组";
    SOLVED_OF "Solved {0} of {1}" "已解出 {0} / {1}";
    SOLVED_HERE "In this group you have solved {0} of {1}." "本组已解出 {0} / {1}。";
    PUZZLE_HELP "Puzzle {0}: {1}. {2}" "第 {0} 题：{1}。{2}";

    TRAINING "Training" "训练";
    TRAINING_HELP "Puzzles that are chosen for you, the puzzle of the day, and those that you missed." "为你挑选的题目、每日一题，以及做错的题。";
    ATTACK "Attack" "进攻";
    ATTACK_HELP "Short wins, in two to four moves: open fours, four-threes and double threes." "两到四步的短杀：活四、四三和双活三。";
    DEFENCE "Defence" "防守";
    DEFENCE_HELP "The other side is about to win, and only one or two moves stop that." "对方即将取胜，只有一两个点能防住。";
    VCF "VCF" "VCF";
    VCF_HELP "Victory by continuous fours: every move that you play must be a four." "连续冲四取胜：你的每一手都必须是冲四。";
    VCT "VCT" "VCT";
    VCT_HELP "Victory by continuous threats: win with threes and fours." "连续进攻取胜：用活三和冲四一路追胜。";
    RENJU_HELP "As White, force Black onto a forbidden point. As Black, win without one." "执白抓禁手；执黑则要避开禁手取胜。";
    MY_SETS "My sets" "我的题集";
    MY_SETS_HELP "Any SGF file of problems or games can be played as a set." "任何 SGF 题集或对局集都可以拿来做题。";

    NEXT_PUZZLE "Next puzzle" "继续做题";
    NEXT_HELP "One near your rating. Solve it with no wrong move and no hint, and your rating rises."
        "按等级分选题。不走错、不看提示就解出，等级分便会上升。";
    YOUR_RATING "Your rating: {0}" "等级分：{0}";
    DAILY "Daily puzzle" "每日一题";
    DAILY_HELP "The puzzle of the day is the same for everyone." "每天一题，所有人都一样。";
    STREAK "Days in a row: {0}" "已连续 {0} 天";
    MISSED "Missed" "错题";
    MISSED_HELP "A missed puzzle comes back by itself, soon and again some days later. Here you can try them now."
        "错题会在稍后和几天之后自动重现，也可以在这里马上重做。";
    TO_COME_BACK "To try again: {0}" "待重做：{0}";
    NONE_MISSED "No missed puzzle is waiting." "没有待重做的错题。";
    OPEN_SET "Open a set" "打开题集";
    OPEN_SET_HELP "Opens an SGF file of problems or games, and keeps it here. You can also drop one on the window."
        "打开 SGF 题集或对局集，并保存在这里。也可以直接把文件拖进窗口。";
    FOLDER_HELP "Shows the folder in which your sets are kept." "打开保存题集的文件夹。";
    SET_HELP "Opens this set. The puzzles that you solve are remembered." "打开此题集，做题进度会自动保存。";
    AS_PUZZLES "Play the file as puzzles" "把此文件当作题集";
    AS_PUZZLES_HELP "Each problem, or the end of each game, becomes a puzzle." "每道题或每局棋的收尾都会变成一道题。";
    NONE_IN_FILE "No game in it has a position to solve." "其中没有可以做题的局面。";
    ONLY_THE_FIRST "A set holds at most {0} puzzles. Any more are left out." "一个题集最多 {0} 题，其余的未载入。";

    PUZZLE "Puzzle {0} of {1}" "第 {0}/{1} 题";
    UNDER_RULE "{0}, {1}" "{0}，{1}";
    MISTAKE_OF "Mistake {0} of {1}" "错题 {0}/{1}";
    YOURS "Rating {0}" "等级分 {0}";
    LEVEL "Rated {0}" "难度 {0}";
    WINS_IN "{0} wins in {1}" "{0}先，{1} 步胜";
    DEFENDS "{0} defends" "{0}先，防守";
    TO_PLAY "{0} to play" "{0}先";
    FIND_THE_WIN "Keep threatening, until two threats come at once. The five counts as a move."
        "步步紧逼，直到同时形成两个威胁。连五也算一步。";
    MAKE_TWO_THREATS "Make a threat that one stone cannot stop, and then five." "做出一手挡不住的棋形，再连五。";
    WIN_WITHOUT_FOUL "Renju: win without a forbidden move. The five counts as a move." "有禁手：避开禁手取胜。连五也算一步。";
    WIN_BY_FOUL "Renju: Black may not block on a forbidden point. The five counts as a move."
        "有禁手：黑棋不能挡在禁手点上。连五也算一步。";
    FIND_THE_FOURS "Win with fours alone. The five counts as a move." "只用冲四取胜。连五也算一步。";
    FIND_THE_DEFENCE "{0} threatens to win. Find a move that holds." "{0}已有杀棋。请找出能防住的一手。";
    FIND_BETTER "In the game {0} was played here. Find a better move." "实战下在 {0}。请找出更好的一手。";
    FIND_THE_BOOK "Find the book's solution." "请找出正解。";
    FIND_THE_BEST "No forced win can be proved here. Find the best move." "此局面未见必胜。请找出最好的一手。";

    KEEP_GOING "Right! Moves to go: {0}." "正确！还有 {0} 步。";
    GO_ON "Right! Go on." "正确！请继续。";
    SLOWER "That still wins, though there was a quicker way. Moves to go: {0}." "这样也能赢，但还有更快的下法。还有 {0} 步。";
    SOLVED "Solved!" "正确！";
    TRAPPED "Black's only block, {0}, is forbidden, so White makes five there." "黑棋唯一的挡点 {0} 是禁手，白棋将在那里连五。";
    WILL_RETURN "It will come back, to be solved unaided." "这道题稍后会再出现，试着独立解出。";
    GROUP_DONE "You have solved every puzzle of this group." "本组的题目已全部解出。";
    ALL_DONE "That was the last one." "这是最后一题。";
    NOT_THAT "Not that one" "不对";
    NO_WIN_LEFT "{0} answers it, and no forced win can be found." "对方应 {0} 后，已找不到必胜。";
    NO_FOURS_LEFT "After {0} fours alone do not win." "对方应 {0} 后，只靠冲四已无法取胜。";
    NOT_BETTER "That is not enough: {0} answers it." "这一手还不够：对方可应 {0}。";
    NOT_A_WIN "That does not win." "这样赢不了。";
    NOTHING_OPEN "{0} makes no open two or three: each of its lines is empty or blocked."
        "{0} 没有形成活二或活三：它所在的线要么没有己方棋子，要么已被挡住。";
    TOO_SLOW "That wins too, but takes {0} more moves. Find the quick way." "这样也能赢，但还要 {0} 步。请找出最快的胜法。";
    NOT_IN_BOOK "That is not the book's move." "这不是正解。";
    NOT_A_FOUR "That is no four, so the other side is free to move." "这一手不是冲四，对方就不必应了。";
    IS_ALLOWED "That is allowed. {0}" "这里不是禁手。{0}";
    UNEVEN "That gives Black about {0}%, so the choice would be easy." "这样黑棋胜率约 {0}%，对方很容易选边。";
    OTHER_OPENING "That is {0}." "这是 {0}。";
    NO_OPENING "The third stone must lie within two lines of the centre." "第三手须下在距天元两路之内。";
    WRONG_CHOICE "There is a better choice here." "这里有更好的选择。";
    HINT_EFFECT "Hint: the move {0}. Ask again to see where." "提示：这一手{0}。再按一次可显示位置。";
    HINT_PREPARES "Hint: the move threatens a four-three. Ask again to see where." "提示：这一手是做杀。再按一次可显示位置。";
    HINT_QUIET "Hint: the move makes and blocks nothing yet. Ask again to see where." "提示：这一手暂时不连子也不挡子。再按一次可显示位置。";
    HINT_SPOT "Hint: play {0}." "提示：下在 {0}。";
    WHY "Why" "为什么";
    NEXT "Next" "下一题";
    AGAIN "Again" "重来";
    STUDY "Study" "研究";
    OTHER_PUZZLE "Puzzle" "换题";
}
