//! A version of the engine, as the tools name it: a text of weights for the tables, or a network's `.bin`.
//!
//! A network's search parameters are in the `.txt` of the same name.

use std::sync::Arc;

use crate::dev::files::{read_bytes, read_weights, write_weights};
use crate::gomoku::Rule;
use crate::gomoku::engine::network::Network;
use crate::gomoku::engine::network::file::NetworkFile;
use crate::gomoku::engine::weights::{Parameters, Weights};
use crate::gomoku::engine::{Engine, Limits};

#[derive(Clone)]
pub struct Model {
    weights: Weights,
    network: Option<Arc<Vec<u8>>>,
    pub parameters: Parameters,
}

impl Model {
    pub fn built_in() -> Model {
        Model::of_tables(Weights::built_in())
    }

    fn of_tables(weights: Weights) -> Model {
        Model { parameters: Parameters::of(&weights), weights, network: None }
    }

    pub fn read(file: &str) -> Result<Model, String> {
        let Some(stem) = file.strip_suffix(".bin") else {
            return read_weights(file, Weights::parse).map(Model::of_tables);
        };
        let bytes = read_bytes(file)?;
        as_network(&bytes).ok_or_else(|| format!("{file}: this is not a network"))?;
        let parameters = Parameters::of(&read_weights(&format!("{stem}.txt"), Weights::parse)?);
        Ok(Model { weights: Weights::built_in(), network: Some(Arc::new(bytes)), parameters })
    }

    pub fn write_parameters(&self, file: &str) -> Result<(), String> {
        match file.strip_suffix(".bin") {
            Some(stem) => write_weights(&format!("{stem}.txt"), &self.parameters),
            None => write_weights(file, &self.tuned_weights()),
        }
    }

    fn tuned_weights(&self) -> Weights {
        let mut weights = self.weights.clone();
        weights.0[Parameters::FIRST..].copy_from_slice(&self.parameters.0);
        weights
    }

    pub fn engine(&self, rule: Rule, table_bytes: usize) -> Engine {
        let mut engine = Engine::with_weights(rule, &self.tuned_weights(), table_bytes);
        if let Some(file) = self.network.as_deref().and_then(|bytes| as_network(bytes)) {
            engine.set_network(Arc::new(Network::new(rule, file, self.parameters)));
        }
        engine
    }

    pub fn limits(&self, nodes: u64) -> Limits {
        Limits { uses_network: self.network.is_some(), ..Limits::nodes(nodes) }
    }
}

pub fn as_network(bytes: &[u8]) -> Option<NetworkFile<'_>> {
    bytes.try_into().ok().map(NetworkFile)
}
