//! The pack that is being played. While there is one, its page stands in for the menu and for each list of levels.

use std::rc::Rc;

use crate::packs::OpenPack;

pub(crate) struct Campaign {
    pub pack: Rc<OpenPack>,
    /// The level that was opened last.
    pub current: Option<usize>,
    /// Who has signed in, kept through the levels of games that ask for nobody.
    pub player: Option<String>,
}

impl Campaign {
    pub fn is_on_last_level(&self) -> bool {
        self.current == Some(self.pack.levels.len() - 1)
    }
}
