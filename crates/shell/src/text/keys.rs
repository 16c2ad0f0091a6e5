//! Messages of the keys screen.

messages! {
    KEYS "Keys" "按键";
    KEYS_HELP "Choose the keys for both games." "设置两个游戏的按键。";
    GENERAL "General" "通用";
    PLAYER_1 "Player 1" "玩家 1";
    PLAYER_2 "Player 2" "玩家 2";
    PRESET "Preset" "预设";
    PRESET_HELP "A whole set of keys to start from, for every page." "一整套按键，适用于所有页面，可在此基础上修改。";
    ARROWS "Arrows" "方向键";
    WASD "WASD" "WASD 键";
    NUMBER_PAD "Number pad" "小键盘";
    OWN "Your own" "自定义";
    RESET "Reset all keys" "重置所有按键";
    RESET_HELP "Every page goes back to the first preset. Your own keys stay among the presets until you leave." "恢复为默认预设。离开本页之前，仍可在预设中选回自定义按键。";
    PRESS "Press it" "请按键";
    LISTENING "Press the key for \"{0}\", or Esc to leave it as it is." "请按下用于“{0}”的按键，按 Esc 取消。";
    CLEAR "Clear" "清除";
    BINDING_HELP "Two keys an action; a right click clears one. Menus always take the arrows, Enter and Esc." "每个操作可设两个按键，单击右键可清除。菜单始终使用方向键、回车键和 Esc。";
    UNBOUND "This action has no key." "此操作没有按键。";
    CLASH "{0} is also the key for \"{1}\". Only \"{2}\" gets it." "{0} 同时用于“{1}”，只有“{2}”会生效。";

    LEFT "Move left" "左移";
    RIGHT "Move right" "右移";
    SOFT_DROP "Soft drop" "软降";
    CLOCKWISE "Turn right" "顺时针旋转";
    ANTICLOCKWISE "Turn left" "逆时针旋转";
    CURSOR_LEFT "Gomoku: left" "五子棋：左";
    CURSOR_RIGHT "Gomoku: right" "五子棋：右";
    CURSOR_UP "Gomoku: up" "五子棋：上";
    CURSOR_DOWN "Gomoku: down" "五子棋：下";
    PLACE "Gomoku: place" "五子棋：落子";
    HALF_TURN "Half turn" "旋转 180 度";
    HINT "Hint" "提示";
    OF_PLAYER "P{0}: {1}" "玩家 {0}：{1}";
    MOVE_NOW "Gomoku: move now" "五子棋：立即出招";
    REVIEW "Gomoku: review" "五子棋：复盘";

    GAMEPAD "Gamepad" "手柄";
    GAMEPAD_HELP "Choose the buttons for both games." "设置两个游戏的手柄按键。";
    PAD_BINDING_HELP "In menus the lower button selects and the right one goes back. Start always pauses."
        "在菜单中，下方按钮为确定，右方按钮为返回。Start 始终用于暂停。";
    PAD_LISTENING "Press the button for \"{0}\", or Start or Esc to leave it as it is." "请按下用于“{0}”的按钮，按 Start 或 Esc 取消。";
    PAD_PRESS "Press one" "请按键";
    PAD_RESET "Reset all buttons" "重置所有按钮";
    PAD_CONNECTED "Gamepad {0} is connected." "手柄 {0} 已连接。";
    PAD_DISCONNECTED "Gamepad {0} is disconnected." "手柄 {0} 已断开。";
    SOUTH "Lower button" "下方按钮";
    EAST "Right button" "右方按钮";
    WEST "Left button" "左方按钮";
    NORTH "Upper button" "上方按钮";
}
