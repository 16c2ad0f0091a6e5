//! A device that is fed by a thread of our own.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::alsa::Alsa;
use super::pulse::Pulse;
use super::sink::Sink;
use crate::host::waker::Waker;
use crate::sound::{Frame, Mixer};

/// Dropping it ends the thread.
pub struct Device {
    orders: Sender<Order>,
    waker: Waker,
    thread: JoinHandle<Option<()>>,
}

#[derive(PartialEq)]
enum Order {
    Start,
    Stop,
}

impl Device {
    pub fn open(mixer: &Arc<Mutex<Mixer>>) -> Option<Device> {
        let mut sink: Box<dyn Sink> = match Pulse::open() {
            Some(pulse) => Box::new(pulse),
            None => Box::new(Alsa::open()?),
        };
        let (orders, receiver) = channel();
        let mixer = Arc::clone(mixer);
        let waker = sink.waker();
        let thread = thread::Builder::new().spawn(move || pump(&mut *sink, &mixer, &receiver)).ok()?;
        Some(Device { orders, waker, thread })
    }

    pub fn is_lost(&self) -> bool {
        self.thread.is_finished()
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
fn pump(sink: &mut dyn Sink, mixer: &Mutex<Mixer>, orders: &Receiver<Order>) -> Option<()> {
    let mut frames = Vec::new();
    let mut is_paused = true;
    loop {
        let order = if is_paused { orders.recv().map_err(TryRecvError::from) } else { orders.try_recv() };
        match order {
            Ok(order) => {
                is_paused = order == Order::Stop;
                sink.set_paused(is_paused)?;
                frames.clear();
            }
            Err(TryRecvError::Empty) => frames.resize(sink.wait_for_room()?, Frame::default()),
            Err(TryRecvError::Disconnected) => return None,
        }
        if !is_paused {
            feed(sink, mixer, &mut frames)?;
        }
    }
}

/// Starts the new effects as early as the sink allows, and then gives it `frames` more.
fn feed(sink: &mut dyn Sink, mixer: &Mutex<Mixer>, frames: &mut [Frame]) -> Option<()> {
    // The window's thread must not wait for the sink, so the mixer is unlocked during each call to that.
    let mut locked = mixer.lock().ok()?;
    while locked.has_unstarted_effects() {
        drop(locked);
        sink.rewrite(&mut |ahead| {
            if let Ok(mut mixer) = mixer.lock() {
                mixer.start_effects_within(ahead);
            }
        })?;
        locked = mixer.lock().ok()?;
    }
    locked.render(frames);
    drop(locked);
    if frames.is_empty() { Some(()) } else { sink.write(frames) }
}
