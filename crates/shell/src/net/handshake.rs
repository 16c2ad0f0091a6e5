//! From a socket and a code to an encrypted link, in four frames.
//!
//! The two greetings run SPAKE2, which gives both sides the same key only if they have the same code. Noise then proves
//! that, the guest first. So whoever lacks the code can test one guess for each connection, and none by listening.

use snow::HandshakeState;
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::invitation::Code;
use super::link::Link;
use super::system::Socket;
use super::trouble::Trouble;
use super::venue::Venue;
use super::wire::Wire;

/// Of all that travels after the first words of a greeting, the games' messages included.
pub const VERSION: u16 = 1;
/// Every version's greeting begins with this and its number, and fits in `MAX_HANDSHAKE_FRAME`.
const MAGIC: &[u8] = b"brickstone";
const MAX_HANDSHAKE_FRAME: usize = 256;

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// Of each of its two messages: a public key and a tag.
const PROOF_LENGTH: usize = 48;
const RELAY_IS_READY: &[u8] = b"ok\n";

type Exchange = Spake2<Ed25519Group>;

/// What is awaited.
enum Step {
    Relay,
    GuestsGreeting,
    HostsGreeting(Box<Exchange>),
    GuestsProof(Box<HandshakeState>),
    HostsProof(Box<HandshakeState>),
}

pub struct Handshake {
    wire: Wire,
    step: Step,
    is_host: bool,
    /// The tick at which this step began.
    since: u32,
}

pub enum Progress {
    Waiting(Handshake),
    Done(Link),
}

impl Handshake {
    pub fn new(socket: Box<dyn Socket>, venue: &Venue, code: &Code, now: u32) -> Handshake {
        let mut wire = Wire::new(socket);
        let is_host = venue.is_host();
        let step = match venue.relay() {
            Some(relay) => {
                // The relay joins only different sides, so two guests never meet.
                let token = String::from(relay.room).repeat(4);
                wire.send_bytes(
                    format!("please relay {token} for side {:016x}\n", u8::from(is_host)).as_bytes(),
                );
                Step::Relay
            }
            None => begin(&mut wire, is_host, code),
        };
        Handshake { wire, step, is_host, since: now }
    }

    pub fn since(&self) -> u32 {
        self.since
    }

    pub fn awaits_relay(&self) -> bool {
        matches!(self.step, Step::Relay)
    }

    /// The other side has greeted as Brickstone does.
    pub fn is_greeted(&self) -> bool {
        matches!(self.step, Step::GuestsProof(_) | Step::HostsProof(_))
    }

    /// Takes at most one step. A host that `is_busy` turns a guest away before any code is tried.
    pub fn advance(mut self, code: &Code, is_busy: bool, now: u32) -> Result<Progress, Trouble> {
        self.wire.flush()?;
        let received = match self.step {
            Step::Relay => self.wire.receive_bytes(RELAY_IS_READY.len())?,
            _ => self.wire.receive_frame(MAX_HANDSHAKE_FRAME)?,
        };
        let Some(received) = received else { return Ok(Progress::Waiting(self)) };

        let Handshake { mut wire, step, is_host, .. } = self;
        let step = match step {
            Step::Relay if received == RELAY_IS_READY => begin(&mut wire, is_host, code),
            Step::Relay => return Err(Trouble::NotRelay),
            Step::GuestsGreeting => answer_greeting(&mut wire, &received, code, is_busy)?,
            Step::HostsGreeting(exchange) => send_proof(&mut wire, &received, *exchange)?,
            Step::GuestsProof(noise) => return answer_proof(wire, &received, *noise),
            Step::HostsProof(mut noise) => {
                noise.read_message(&received, &mut []).map_err(|_| Trouble::WrongCode)?;
                return Ok(finish(wire, *noise));
            }
        };
        // A failure shows again at the next step.
        _ = wire.flush();
        Ok(Progress::Waiting(Handshake { wire, step, is_host, since: now }))
    }
}

fn begin(wire: &mut Wire, is_host: bool, code: &Code) -> Step {
    if is_host {
        return Step::GuestsGreeting;
    }
    let (exchange, offer) = start_exchange(code, false);
    wire.send_frame(&greeting(&offer));
    Step::HostsGreeting(Box::new(exchange))
}

fn start_exchange(code: &Code, is_host: bool) -> (Exchange, Vec<u8>) {
    let start = if is_host { Exchange::start_b } else { Exchange::start_a };
    start(
        &Password::new(code.digits()),
        &Identity::new(b"brickstone guest"),
        &Identity::new(b"brickstone host"),
    )
}

fn greeting(offer: &[u8]) -> Vec<u8> {
    [MAGIC, &VERSION.to_be_bytes(), offer].concat()
}

/// Returns what follows the version.
fn read_greeting(frame: &[u8]) -> Result<&[u8], Trouble> {
    let (version, offer) =
        frame.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(Trouble::NotBrickstone)?;
    match u16::from_be_bytes(*version) {
        VERSION => Ok(offer),
        other => Err(Trouble::OtherVersion(other)),
    }
}

fn answer_greeting(wire: &mut Wire, frame: &[u8], code: &Code, is_busy: bool) -> Result<Step, Trouble> {
    let guests_offer = match read_greeting(frame) {
        Ok(_) if is_busy => return Err(refuse(wire, &greeting(&[]), Trouble::Busy)),
        Ok(offer) => offer,
        Err(Trouble::NotBrickstone) => return Err(Trouble::NotBrickstone),
        Err(other_version) => return Err(refuse(wire, &greeting(&[]), other_version)),
    };
    let (exchange, offer) = start_exchange(code, true);
    let noise = start_noise(exchange, guests_offer, true)?;
    wire.send_frame(&greeting(&offer));
    Ok(Step::GuestsProof(Box::new(noise)))
}

fn send_proof(wire: &mut Wire, frame: &[u8], exchange: Exchange) -> Result<Step, Trouble> {
    let hosts_offer = read_greeting(frame)?;
    if hosts_offer.is_empty() {
        return Err(Trouble::Busy);
    }
    let mut noise = start_noise(exchange, hosts_offer, false)?;
    write_proof(wire, &mut noise)?;
    Ok(Step::HostsProof(Box::new(noise)))
}

fn answer_proof(mut wire: Wire, frame: &[u8], mut noise: HandshakeState) -> Result<Progress, Trouble> {
    // What cannot be a proof tests no code, and so is not counted as a guess.
    if frame.len() != PROOF_LENGTH {
        return Err(Trouble::NotBrickstone);
    }
    if noise.read_message(frame, &mut []).is_err() {
        return Err(refuse(&mut wire, &[], Trouble::WrongCode));
    }
    write_proof(&mut wire, &mut noise)?;
    Ok(finish(wire, noise))
}

/// Sends a last frame, from which the guest can tell why.
fn refuse(wire: &mut Wire, frame: &[u8], trouble: Trouble) -> Trouble {
    wire.send_frame(frame);
    _ = wire.flush();
    trouble
}

fn start_noise(exchange: Exchange, others_offer: &[u8], is_host: bool) -> Result<HandshakeState, Trouble> {
    let key = exchange.finish(others_offer).map_err(|_| Trouble::NotBrickstone)?;
    let key = key.try_into().expect("a key of 32 bytes");
    let prologue = greeting(&[]);
    let builder = snow::Builder::new(NOISE.parse().expect("a known pattern"));
    let builder =
        builder.psk(0, &key).and_then(|builder| builder.prologue(&prologue)).expect("each set once");
    let noise = if is_host { builder.build_responder() } else { builder.build_initiator() };
    noise.map_err(|error| Trouble::System(error.to_string()))
}

fn write_proof(wire: &mut Wire, noise: &mut HandshakeState) -> Result<(), Trouble> {
    let mut proof = [0; PROOF_LENGTH];
    noise.write_message(&[], &mut proof).map_err(|_| Trouble::NotBrickstone)?;
    wire.send_frame(&proof);
    Ok(())
}

fn finish(wire: Wire, noise: HandshakeState) -> Progress {
    let id = u64::from_be_bytes(*noise.get_handshake_hash().first_chunk().expect("a hash of 32 bytes"));
    let cipher = noise.into_transport_mode().expect("both proofs have passed");
    Progress::Done(Link::new(id, wire, cipher))
}
