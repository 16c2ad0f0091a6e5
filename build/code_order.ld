/* Linux maps a program's code in chunks of 64 kB or more, so code that never runs takes memory if it lies beside code
   that does. This gathers what a game of blocks does not need, by subject. A pattern matches a function's mangled name.
   One that is wrong costs only memory. */
SECTIONS {
  .text.sometimes : {
    /* These run in every game, although their names would match below. The first match counts. */
    *(.text.*settings*entries* .text.*drop_in_place*saves* .text.*drop_in_place*Vec* .text.*drop_in_place*u5b*)
    *(.text.*drop_in_place*IntoIter* .text.*drop_in_place*BTreeMap* .text.*drop_in_place*MutexGuard*)
    *(.text.*drop_in_place*PictureCache* .text.*drop_in_place*Results* .text.*4Rule2id* .text.*ready_rows*)
    *(.text.*Screen*5place* .text.*pastes_itself* .text.*paint_bricks* .text.*ProgressFile* .text.*is_built_in*)
    *(.text.*utf8_valid_up_to* .text.*decode_without_bom* .text.*MatchesError*unwrap* .text.*get_required_usage*)
    *(.text.*begin_short_backtrace* .text.*RawVec* .text.*forget_recent* .text.*Recent6forget* .text.*Recent4lock*)
    *(.text.*brick_sets4load* .text.*brick_sets4path* .text.*BrickSet8warnings* .text.*Unfinished*Run*)
    *(.text.*scores4file4open* .text.*ScoreFile5empty* .text.*Scores4best* .text.*drop_in_place*Scores*)
    *(.text.*Encoding7for_bom* .text.*glyph_range* .text.*is_worth_trying*)
    *(.text.*set_nonblocking* .text.*drop_in_place*Box*Listener* .text.*4game8movement* .text.*9piece_set* .text.*8movement7finesse*)
    *(.text.*4Game8progress* .text.*drop_in_place*Choice* .text.*serde_json*value* .text.*values10normalized*)
    *(.text.*get_or_init_slow* .text.*OnceLock*10initialize* .text.*Once4call* .text.*Context3new* .text.*init_current*)
    *(.text.*Arg4help* .text.*Command5about* .text.*StyledStr*convert..From* .text.*detect_and_initialize* .text.*fmtReNtB6_7Display*)

    *(.text.*gomoku* .text.*commentary* .text.*fearless_simd* .text.*quick_xml* .text.*6base64* .text.*guest*)
    *(.text.*versus* .text.*blocks*bot* .text.*serde_json* .text.*zmij* .text.*host*program*)
    *(.text.*blocks*coach* .text.*blocks*school* .text.*blocks*solver* .text.*blocks*movement* .text.*blocks6review* .text.*blocks..review*)
    *(.text.*blocks*adviser* .text.*classroom* .text.*text_field* .text.*blocks*puzzles* .text.*blocks*positions*)
    *(.text.*blocks*5ghost* .text.*ghost..Ghost* .text.*medal* .text.*screens*career*5daily* .text.*career*totals*)
    *(.text.*CareerScreen* .text.*Playback* .text.*show_folder* .text.*blocks*results* .text.*blocks*invitation* .text.*view*seat* .text.*view*sides*)
    *(.text.*practice* .text.*fumen* .text.*replays*)
    *(.text.*screens*6bricks* .text.*screens*..bricks..* .text.*screens*options* .text.*screens*skins* .text.*dialogs*)
    *(.text.*ui*cards* .text.*scenes4home* .text.*screens6blocks5setup* .text.*cli6engine*)
    *(.text.*screens*4home* .text.*screens..home* .text.*ui*5lists* .text.*ui..lists* .text.*likeness*)
    *(.text.*own_rules* .text.*5rules4file* .text.*rules..file* .text.*rule_pictures* .text.*rule_preview* .text.*test_field*)
    *(.text.*store5typed* .text.*RuleLibrary4save* .text.*cli6review* .text.*skins9thumbnail* .text.*4game7editing*)
    *(.text.*scores* .text.*csv* .text.*8progress* .text.*progress..* .text.*brick_sets* .text.*brick_typos*)

    /* Pictures, music files and the encodings of text. */
    *(.text.*[0-9]image[0-9]* .text.*image..* .text.*image_webp* .text.*zune_*)
    *(.text.*png* .text.*fdeflate* .text.*miniz_oxide* .text.*gif* .text.*weezl*)
    *(.text.*image_file* .text.*image_framing* .text.*own_music* .text.*symphonia* .text.*regex_lite*)
    *(.text.*4jpeg* .text.*licences* .text.*Licences*)
    *(.text.*identify* .text.*chardetng* .text.*encoding_rs*)

    /* Skins from files, and packs. */
    *(.text.*skin*sheets* .text.*skin*files* .text.*store*skins* .text.*visibility* .text.*typed*lines*)
    *(.text.*packs* .text.*bundle* .text.*brought* .text.*3zip* .text.*zip..* .text.*flate2* .text.*zlib_rs*)

    /* The clipboard, drops and the file dialog. */
    *(.text.*arboard* .text.*x11rb* .text.*rfd* .text.*sys*process* .text.*x114drop*)
    *(.text.*x11_clipboard* .text.*RealDesktop*clipboard* .text.*RealDesktop*pick*)

    /* Play between two computers. */
    *(.text.*together* .text.*shell3net* .text.*shell..net..* .text.*host*network* .text.*launch7meeting*)
    *(.text.*mdns_sd* .text.*flume* .text.*if_addrs* .text.*socket2* .text.*socket_pktinfo* .text.*3mio* .text.*mio..*)
    *(.text.*4snow* .text.*snow..* .text.*spake2* .text.*curve25519* .text.*chacha20* .text.*poly1305* .text.*4sha2*)
    *(.text.*hkdf* .text.*hmac* .text.*core3net* .text.*core..net* .text.*std3net*)

    /* The two sound systems. A machine uses one at most. */
    *(.text.*pulseaudio* .text.*6device5pulse* .text.*device..pulse* .text.*pulse_server*)
    *(.text.*4alsa* .text.*libloading*)

    /* Commands without a window, help, panics, and what the compiler knows to be rare. */
    *(.text.*bench* .text.*run_tool* .text.*clap_builder*output* .text.*clap_builder*error*)
    *(.text.*fmt..Debug* .text.*ttf_parser*cff* .text.*sort6stable9quicksort* .text.*flt2dec*)
    *(.text.*BalancingContext* .text.*stable5drift* .text.*driftsort* .text.*smallsort*stable*)
    *(.text.*btree4node*5split* .text.*heapsort* .text.*mpmc4zero*)
    *(.text.*backtrace* .text.*gimli* .text.*addr2line* .text.*rustc_demangle*)
    /* A few of each of these do run, so they lie together. */
    *(.text.*slice*sort*quicksort* .text.*sort6shared* .text.*GenericShunt* .text.*btree6remove* .text.*reserve_rehash*)
    *(.text.unlikely.*)
  }
} INSERT AFTER .text;
