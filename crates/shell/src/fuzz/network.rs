//! Fuzzes what comes over the network: from a stranger, from a friend who has the code, and in a kept game.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use crate::blocks::{Handling, Rules, Setup};
use crate::gomoku::{Contest, Game, Rule, Seat, Terms};
use crate::net::memory::MemoryNetwork;
use crate::net::{Address, Code, Door, GAME_PORT, Invitation, Network, Venue};
use crate::player::Name;
use crate::store::progress::ProgressFile;
use crate::store::together::SavedGames;
use crate::together::{Activity, Meeting, Offer, Plan, Table};

/// Enough for a round to get under way between two packets.
const TICKS_A_PACKET: u32 = 40;

fn hosts_address() -> Address {
    Address::new("a.example", GAME_PORT)
}

fn venue(is_host: bool) -> Venue {
    if is_host { Venue::HostAt(hosts_address()) } else { Venue::Join(vec![hosts_address()]) }
}

fn open(network: &MemoryNetwork, plan: Plan) -> Meeting {
    let venue = venue(!matches!(plan, Plan::Join));
    Meeting::open(Arc::new(network.clone()), venue, Code::from_random(0), Name::default(), plan)
        .expect("a free port")
}

fn gomoku() -> Plan {
    Plan::Gomoku(Box::new(Contest::new(Game::new(Rule::Renju, 15), Terms::default())), Seat::Second)
}

/// As the room does, for a player who is always ready, and grants whatever is asked.
fn tick(meeting: &mut Meeting) {
    meeting.session.tick();
    meeting.session.poll();
    while meeting.next_news(&|| &[]).is_some() {}
    let mut outcome = Ok(false);
    match &mut meeting.activity {
        Activity::None => {}
        Activity::Blocks(duel) => {
            duel.get_ready(Handling::default(), 0);
            duel.round.iter_mut().for_each(|round| round.tick());
            outcome = duel.follow(&mut |_, _| {});
        }
        Activity::Gomoku(table) => {
            table.tick();
            table.answer(true);
            table.ask_for_another_game();
        }
    }
    if let Err(trouble) = outcome {
        meeting.end(trouble);
    }
    meeting.flush();
}

/// The bytes are what a stranger sends to a host, and a false host to a guest. Neither may be let in.
pub fn fuzz_handshake(bytes: &[u8]) {
    let network = MemoryNetwork::new(0);
    let mut host = open(&network, gomoku());
    let mut stranger = network.connect(&hosts_address());
    _ = stranger.write_all(bytes);

    let other_network = MemoryNetwork::new(0);
    let mut listener = other_network.listen(None, GAME_PORT).expect("a free port");
    let mut guest = open(&other_network, Plan::Join);
    tick(&mut guest);
    let mut false_host = listener.accept().expect("the guest's call");
    _ = false_host.write_all(bytes);

    for _ in 0..4 {
        tick(&mut host);
        tick(&mut guest);
    }
    assert!(!host.session.is_linked() && !guest.session.is_linked() && !host.session.has_ended());
}

/// The first line is `blocks` or `gomoku` for what we host; otherwise we join. Each other line is a packet of the friend's.
/// Returns the meeting as they have left it.
pub fn fuzz_meeting(bytes: &[u8]) -> Meeting {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let plan = match lines.next() {
        Some(b"blocks") => {
            Plan::Blocks(Box::new(Offer::new(Setup::standard(Rules::Modern, 0), 1, [0; 2], false)))
        }
        Some(b"gomoku") => gomoku(),
        _ => Plan::Join,
    };
    let network = MemoryNetwork::new(0);
    let friends_venue = venue(matches!(plan, Plan::Join));
    let mut door =
        Door::open(Arc::new(network.clone()), friends_venue, Code::from_random(0)).expect("a free port");
    let mut meeting = open(&network, plan);
    door.dial(0);
    let mut link = loop {
        tick(&mut meeting);
        if let Some(link) = door.poll(false, 0) {
            break link;
        }
    };

    for line in lines {
        link.send(line);
        _ = link.flush();
        for _ in 0..TICKS_A_PACKET {
            tick(&mut meeting);
        }
    }
    // Whatever game the friend has led us into can be kept.
    if let Some(game) = meeting.saved_game(true) {
        let written = SavedGames::FORMAT.write(&SavedGames { games: vec![game] });
        let reread: SavedGames = SavedGames::FORMAT.read(Path::new(""), &written).expect("our own file");
        assert!(Table::from_saved(&reread.games[0]).is_some());
    }
    meeting
}

pub fn fuzz_kept_games(bytes: &[u8]) {
    let Ok(kept) = SavedGames::FORMAT.read::<SavedGames>(Path::new(""), &String::from_utf8_lossy(bytes))
    else {
        return;
    };
    for game in &kept.games {
        let Some(table) = Table::from_saved(game) else { continue };
        assert_eq!(table.step(), game.sheet.log.len());
        let plan = Plan::Continue(Box::new(table));
        let meeting = Meeting::open(
            Arc::new(MemoryNetwork::new(0)),
            game.venue.clone(),
            game.code.clone(),
            game.names[0],
            plan,
        );
        tick(&mut meeting.expect("a free port"));
    }
}

pub fn fuzz_invitation(bytes: &[u8]) {
    if let Some(invitation) = Invitation::find(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Invitation::find(&invitation.to_string()), Some(invitation));
    }
}
