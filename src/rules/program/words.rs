//! The author's text, with the numbers that stand in braces in it.

use super::Value;

#[derive(Clone, Default)]
pub struct Words {
    pub text: String,
    pub blanks: Vec<Blank>,
}

#[derive(Clone)]
pub struct Blank {
    /// What is between the braces.
    pub source: String,
    pub value: Value,
    /// Its number among all of the game's blanks.
    pub id: usize,
}
