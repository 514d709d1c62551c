//! The cues that a scene reports. What they sound like is the page's business.

/// A cue for a short sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Sound {
    Coin,
    Jump,
    Hit,
    Hurt,
    Shoot,
    Boom,
    Bounce,
    Splash,
    Power,
    Click,
    Win,
    Lose,
}

impl Sound {
    /// Every cue.
    pub const ALL: &[Self] = &[
        Self::Coin,
        Self::Jump,
        Self::Hit,
        Self::Hurt,
        Self::Shoot,
        Self::Boom,
        Self::Bounce,
        Self::Splash,
        Self::Power,
        Self::Click,
        Self::Win,
        Self::Lose,
    ];

    /// The name that authors know it by, such as `"coin"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Coin => "coin",
            Self::Jump => "jump",
            Self::Hit => "hit",
            Self::Hurt => "hurt",
            Self::Shoot => "shoot",
            Self::Boom => "boom",
            Self::Bounce => "bounce",
            Self::Splash => "splash",
            Self::Power => "power",
            Self::Click => "click",
            Self::Win => "win",
            Self::Lose => "lose",
        }
    }
}
