//! A device that is fed by a thread of our own.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use super::alsa::Alsa;
use super::pulse::Pulse;
use super::sink::Sink;
use crate::host::waker::Waker;
use crate::sound::{Frame, Mixer};

/// Dropping it ends the thread.
pub struct Device {
    orders: Sender<Order>,
    waker: Waker,
}

#[derive(PartialEq)]
enum Order {
    Start,
    Stop,
}

impl Device {
    pub fn open(mixer: &Arc<Mutex<Mixer>>) -> Option<Device> {
        let sink: Box<dyn Sink> = match Pulse::open() {
            Some(pulse) => Box::new(pulse),
            None => Box::new(Alsa::open()?),
        };
        let (orders, receiver) = channel();
        let mixer = Arc::clone(mixer);
        let waker = sink.waker();
        std::thread::Builder::new().spawn(move || pump(sink, &mixer, &receiver)).ok()?;
        Some(Device { orders, waker })
    }

    /// To be called after a cue, so that it is heard at once.
    pub fn waker(&self) -> Waker {
        Arc::clone(&self.waker)
    }

    /// Returns whether it worked.
    pub fn start(&self) -> bool {
        self.orders.send(Order::Start).is_ok()
    }

    /// Returns whether it worked.
    pub fn stop(&self) -> bool {
        self.orders.send(Order::Stop).is_ok()
    }
}

/// Returns when the device is lost or dropped.
fn pump(mut sink: Box<dyn Sink>, mixer: &Mutex<Mixer>, orders: &Receiver<Order>) -> Option<()> {
    let mut frames = Vec::new();
    while orders.recv() == Ok(Order::Start) {
        sink.set_paused(false)?;
        let mut room = 0;
        while orders.try_recv() == Err(TryRecvError::Empty) {
            if mixer.lock().ok()?.has_unstarted_effects() {
                sink.rewrite(&mut |ahead| {
                    if let Ok(mut mixer) = mixer.lock() {
                        mixer.start_effects_within(ahead);
                    }
                })?;
            }
            if room > 0 {
                frames.resize(room, Frame::default());
                mixer.lock().ok()?.render(&mut frames);
                sink.write(&frames)?;
            }
            room = sink.wait_for_room()?;
        }
        sink.set_paused(true)?;
    }
    Some(())
}
