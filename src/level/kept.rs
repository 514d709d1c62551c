//! Numbers that last from one visit to the next.

/// A recording has no room for a longer name.
const LONGEST_NAME: usize = 2_000;

/// Finite numbers, each under a name of its own.
#[derive(Clone, Default)]
pub struct Kept(Vec<(String, f64)>);

impl Kept {
    pub fn get(&self, name: &str) -> Option<f64> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    /// A value that is not finite is ignored.
    pub fn set(&mut self, name: &str, value: f64) {
        if value.is_finite() && name.len() <= LONGEST_NAME {
            match self.0.iter_mut().find(|(known, _)| known == name) {
                Some((_, old)) => *old = value,
                None => self.0.push((name.into(), value)),
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, value)| (name.as_str(), *value))
    }
}
