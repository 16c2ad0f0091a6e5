//! A quick, seeded run of every target on mutated copies of valid inputs.

use serde_json::{Value, json};

use super::fuzz;
use super::network::fuzz_meeting;
use crate::blocks::{Action, ActionInput, Handling, Rules, Setup};
use crate::random::{Random, Stream};
use crate::store::progress::ProgressFile;
use crate::store::together::SavedGames;
use crate::store::{Store, frozen};
use crate::together::{Activity, Offer, RemoteRound};

/// Each target and an input for it, besides the frozen files.
const VALID_INPUTS: [(&str, &[u8]); 23] = [
    ("a.txt", b"4 # rows\nXXXXX_____\nXXXXXX____\n"),
    (
        "tbp",
        br#"{"type":"start","hold":"I","queue":["T","O"],"combo":1,"back_to_back":true,"board":[["G",null,null,null,"G","G","G","G","G","G"]]}
{"type":"play","move":{"location":{"type":"T","orientation":"north","x":2,"y":0},"spin":"none"}}
{"type":"new_piece","piece":"S"}"#,
    ),
    ("a.txt", b"v115@9gF8DeF8DeF8DeF8NeAgWEAhoo2AvhBVQJzkB"),
    ("a.txt", b"1. h8 i9 {a note} 2. J10, k11 # more\n"),
    ("a.sgf", b"(;GM[4]SZ[15]RU[Renju]AB[aa:ba]C[a\\]b];W[hh](;B[ii];W[jj])(;B[gg]N[x]))"),
    ("a.txt", b"[Site \"PlayOK\"] [Black \"a\"]\nGroup C3\n1. h8 a1 2. i8 black 3. a3 pass (a note) 0-1\nWell played"),
    ("a.txt", b"Black: h8 j10\nWhite: i9 k11 // https://a.example/b#c1"),
    ("a.sgf", b"Note (1)\n(;GM[1]SZ[19]KM[0]PB[\x95\x5c];B[jj]C[Jos\xe9];W[])\nand\n(;B[hh]) end"),
    ("a.psq", b"Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n11,11,15\r\n9,10,3\r\none\r\ntwo\r\n-1\r\n"),
    ("invitation", b"Come: brickstone://10.0.0.2:5,[fd00::2]:5/012345."),
    ("invitation", b"brickstone://den.example:4001/00000000000000ab/123456"),
    // A greeting with a point of the curve, and a frame where the proof would be.
    ("handshake", b"\0\x2dbrickstone\0\x01AXfffffffffffffffffffffffffffffff\0\x30-123456789-123456789-123456789-123456789-1234567"),
    ("a.pos", b"\x03\x70\x71\x7f"),
    ("a.lib", b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0x\x08\x08a\xe9\0i\x81\0\x01A\0\0\x40\x68\x43\0\x01B\0"),
    ("a.bdt", b"2024,Cup=[Ann,Bob,+,8899A600B5,77,R,a note]\n,=[,,=,88,,,]\n"),
    ("a.rif", b"<database><rule id='1' name='Soosyrv-8'/><player id='1' name='A&amp;'/><games><game rule='1' black='1' bresult='1' alt='a1'><move>h8 h9 i9 g7 j9</move><info>x</info></game><game><move/></game></games></database>"),
    ("a.sav", b"15\n15\n2\n7 7\n6 8\n"),
    ("a.txt", b"{[C5][A][B][][2024][Cup];B(H,8)MARK[1];W(I,9)}"),
    ("a.txt", b"https://a.example/#g:H8I9,b:A1,w:B2,o:i"),
    ("protocol", b"yxshowinfo\nSTART 15 15\nyxsoosorvstep6\n7,7\n6,7\n6,8\n8,8\n1,1\n2,2\ndone\nyxswap2step1\nyxnbest 3\nyxsoosorvstep5 2\ndone\n"),
    ("layout", b"\x1f\x01\x1f\x00\x00\xffghost\x80\x10"),
    (
        "protocol",
        b"START 15\nINFO max_memory 9000000\nBEGIN\nTURN 1,1\nTAKEBACK 1,1\nBOARD\n7,7,1\n8,8,2\nDONE\n",
    ),
    ("protocol", b"RECTSTART 5,5\nPLAY 2,2\nYXSHOWFORBID\nSWAP2BOARD\n1,1\n2,2\n3,3\nDONE\nRESTART\n"),
];
/// Bytes that mean something to a parser.
const TOKENS: [&[u8]; 12] = [
    b"0",
    b"-1",
    b"99999999999",
    b"\n",
    b"\"",
    b"[",
    b"]",
    b"(;",
    b"=",
    b"../",
    b"\xff\xfe",
    "五".as_bytes(),
];

/// The memory that a target may use. No input here is over 6 kB.
const MAX_BYTES: u64 = 8 << 20;
/// The engine sets aside a hash table of up to 256 MB.
const MAX_ENGINE_BYTES: u64 = (256 + 12) << 20;

/// What a friend says to a host and to a guest, in each game.
fn valid_meetings() -> [String; 4] {
    let offer = Offer::new(Setup::standard(Rules::Modern, 0), 1, [0; 2], false);
    let mut round = RemoteRound::new(&offer.to_match(false).unwrap().round);
    let mut blocks = vec![json!({"blocks": {"ready": {"handling": Handling::default(), "seed": 0}}})];
    for _ in 0..4 {
        for tick in 0..40 {
            round.tick();
            round.input(ActionInput { action: Action::ALL[tick / 2 % 8], down: tick % 2 == 0 });
        }
        blocks.push(json!({"blocks": {"report": round.report()}}));
    }
    blocks.extend([json!({"blocks": {"pause": true}}), json!({"phrase": 7})]);

    let kept = SavedGames::load(&Store::in_memory(&frozen::FILES)).unwrap().value.games;
    let as_host = [
        json!({"sheet": kept[0].sheet}),
        json!({"gomoku": {"entry": "1 a1 300"}}),
        json!({"gomoku": {"ask": {"step": 8, "request": "undo"}}}),
        json!({"gomoku": {"decline": {"step": 9}}}),
        json!({"gomoku": {"entry": "1 a2 400"}}),
    ];
    let hosted =
        fuzz_meeting(b"gomoku\n{\"hello\":{\"name\":\"\",\"received\":0}}\n{\"message\":{\"known\":[]}}");
    let mut sheet = hosted.saved_game(false).unwrap().sheet;
    sheet.is_first_seat = true;
    let as_guest = [
        json!({"sheet": sheet}),
        json!({"gomoku": {"entry": "1 h8 0"}}),
        json!({"gomoku": "resign"}),
        json!({"gomoku": "again"}),
    ];

    let known = [json!({"known": [{"tag": 1, "is_open": true}]})];
    [
        packets("blocks", &[&known[..], &blocks].concat()),
        packets("join", &[&[json!({"offer": offer})][..], &blocks].concat()),
        packets("gomoku", &[&known[..], &as_guest].concat()),
        packets("join", &as_host),
    ]
}

fn packets(first_line: &str, messages: &[Value]) -> String {
    let mut lines = vec![
        first_line.to_owned(),
        json!({"hello": {"name": "Bo", "meeting": 5, "received": 0}}).to_string(),
    ];
    lines.extend(messages.iter().map(|message| json!({"message": message}).to_string()));
    lines.extend(
        [json!({"ping": {"tick": 9, "received": 1}}), json!({"pong": {"tick": 3}})]
            .map(|line| line.to_string()),
    );
    lines.join("\n")
}

/// Otherwise their mutations would try only the first few lines.
#[test]
fn the_valid_meetings_are_played_to_their_ends() {
    for packets in valid_meetings() {
        let meeting = fuzz_meeting(packets.as_bytes());
        assert!(meeting.is_on(), "{:?} after {packets}", meeting.session.trouble());
        if let Activity::Blocks(duel) = &meeting.activity {
            assert!(duel.game(1).tally().pieces > 0);
        }
    }
}

#[test]
#[ignore = "takes half a minute"]
fn many_mutated_meetings_cause_no_panic() {
    let mut random = Random::new(2, Stream::Decoration);
    for valid in valid_meetings().iter().cycle().take(8000) {
        let input = mutate(valid.as_bytes(), &mut random);
        assert!(std::panic::catch_unwind(|| fuzz("meeting", &input)).is_ok(), "{}", input.escape_ascii());
    }
}

/// Replaces a few bytes in one to three places.
fn mutate(valid: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = valid.to_vec();
    for _ in 0..=random.below(3) {
        let start = random.below(bytes.len() + 1);
        let end = bytes.len().min(start + random.below(4));

        let tail = &valid[random.below(valid.len())..];
        let copied = &tail[..tail.len().min(12)];
        let flipped = [bytes.get(start).unwrap_or(&0) ^ (1 << random.below(8))];
        let token = TOKENS[random.below(TOKENS.len())];
        let replacements: [&[u8]; 4] = [&[], &flipped, copied, token];

        let replacement = replacements[random.below(replacements.len())];
        bytes.splice(start..end, replacement.iter().copied());
    }
    bytes
}

#[test]
#[ignore = "takes half a minute"]
fn mutated_inputs_cause_no_panic_and_take_little_memory() {
    let mut random = Random::new(1, Stream::Decoration);
    let meetings = valid_meetings();
    let meetings = meetings.iter().map(|packets| ("meeting", packets.as_bytes()));
    for (target, valid) in frozen::FILES.into_iter().chain(VALID_INPUTS).chain(meetings) {
        let max_bytes = if target == "protocol" { MAX_ENGINE_BYTES } else { MAX_BYTES };
        let is_slow = ["protocol", "settings.toml", "meeting", "handshake"].contains(&target);
        let runs = if is_slow { 30 } else { 300 };
        for _ in 0..runs {
            let input = mutate(valid, &mut random);
            let result = std::panic::catch_unwind(|| allocation_counter::measure(|| fuzz(target, &input)));
            let passed = result.is_ok_and(|allocations| allocations.bytes_max < max_bytes);
            assert!(passed, "{target}: {}", input.escape_ascii());
        }
    }
}
