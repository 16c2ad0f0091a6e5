//! A device that is fed by a thread of our own.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use super::alsa::Alsa;
use super::pulse::Pulse;
use super::sink::Sink;
use crate::sound::{Frame, Mixer};

/// Dropping it ends the thread.
pub struct Device {
    orders: Sender<Order>,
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
        std::thread::Builder::new().spawn(move || pump(sink, &mixer, &receiver)).ok()?;
        Some(Device { orders })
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
        while orders.try_recv() == Err(TryRecvError::Empty) {
            frames.resize(sink.wait_for_room()?, Frame::default());
            mixer.lock().ok()?.render(&mut frames);
            sink.write(&frames)?;
        }
        sink.set_paused(true)?;
    }
    Some(())
}
