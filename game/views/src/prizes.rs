//! What tickets buy. None of it changes a rule.

use fairground_rules::level::decorations::Prop;
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite, cycle},
    effects::Burst,
    widgets::theme,
};
use glam::Vec2;

use crate::{
    api::{Outfit, Trail},
    assets::prizes::art,
    decorations,
};

/// One thing to buy.
pub struct Prize {
    /// A profile keeps it by this, so it never changes.
    pub id: &'static str,
    /// What players call it.
    pub name: &'static str,
    /// In tickets.
    pub price: u32,
    /// What it is.
    pub kind: PrizeKind,
}

/// One prize of each kind can be worn at a time, but a prop is not worn.
pub enum PrizeKind {
    /// For the rabbit, the snake and the ninjas.
    Hat(Sprite),
    /// For Pharaoh's Marbles.
    Shooter([Sprite; 3]),
    /// For every game that has a hero in motion.
    Trail(Trail),
    /// For the level editor. Anyone can play a level that has one.
    Prop(Prop),
}

const fn trail(sprite: Sprite, gravity: f32, colors: &'static [Color]) -> PrizeKind {
    let burst =
        Burst { speed: 70.0, gravity, seconds: 0.7, size: (1.1, 0.5), spin: 1.5, ..Burst::of(sprite, 1) };
    PrizeKind::Trail(Trail { burst, colors })
}

const fn prize(id: &'static str, name: &'static str, price: u32, kind: PrizeKind) -> Prize {
    Prize { id, name, price, kind }
}

const RAINBOW: &[Color] = &[theme::RED, theme::AMBER, theme::GOLD, theme::GREEN, theme::SKY, theme::PINK];

/// In the order in which they are shown.
#[rustfmt::skip]
pub static ALL: &[Prize] = &[
    prize("party-hat", "Party hat", 3, PrizeKind::Hat(art::PARTY_HAT)),
    prize("flower-crown", "Flower crown", 8, PrizeKind::Hat(art::FLOWER_CROWN)),
    prize("straw-hat", "Straw hat", 10, PrizeKind::Hat(art::STRAW_HAT)),
    prize("top-hat", "Top hat", 15, PrizeKind::Hat(art::TOP_HAT)),
    prize("pirate-hat", "Pirate hat", 20, PrizeKind::Hat(art::PIRATE_HAT)),
    prize("viking-helmet", "Viking helmet", 25, PrizeKind::Hat(art::VIKING_HELMET)),
    prize("wizard-hat", "Wizard hat", 35, PrizeKind::Hat(art::WIZARD_HAT)),
    prize("crown", "Crown", 80, PrizeKind::Hat(art::CROWN)),
    prize("jade-shooter", "Jade falcon", 15, PrizeKind::Shooter(art::JADE_SHOOTER)),
    prize("silver-shooter", "Silver falcon", 30, PrizeKind::Shooter(art::SILVER_SHOOTER)),
    prize("ruby-shooter", "Ruby falcon", 50, PrizeKind::Shooter(art::RUBY_SHOOTER)),
    prize("bubble-trail", "Bubbles", 6, trail(art::BUBBLE, -160.0, &[Color::WHITE, theme::SKY])),
    prize("leaf-trail", "Leaves", 12, trail(art::LEAF, 120.0, &[theme::GREEN, theme::AMBER, theme::GOLD])),
    prize("heart-trail", "Hearts", 20, trail(art::HEART, -80.0, &[theme::PINK, theme::RED])),
    prize("note-trail", "Music", 30, trail(art::NOTE, -120.0, &[theme::CREAM, theme::TEAL, theme::GOLD])),
    prize("rainbow-trail", "Rainbow", 45, trail(common::art::TWINKLE, 0.0, RAINBOW)),
    prize("candy-floss", "Candy floss", 5, PrizeKind::Prop(Prop::CandyFloss)),
    prize("goldfish", "Goldfish", 8, PrizeKind::Prop(Prop::Goldfish)),
    prize("teddy", "Teddy", 10, PrizeKind::Prop(Prop::Teddy)),
    prize("carousel-horse", "Carousel horse", 15, PrizeKind::Prop(Prop::CarouselHorse)),
    prize("big-wheel", "Big wheel", 20, PrizeKind::Prop(Prop::BigWheel)),
    prize("trophy", "Trophy", 25, PrizeKind::Prop(Prop::Trophy)),
];

/// What some prizes make together.
pub fn outfit(worn: impl IntoIterator<Item = &'static Prize>) -> Outfit {
    worn.into_iter().fold(Outfit::default(), |outfit, prize| match &prize.kind {
        PrizeKind::Hat(hat) => Outfit { hat: Some(hat), ..outfit },
        PrizeKind::Shooter(frames) => Outfit { shooter: Some(frames), ..outfit },
        PrizeKind::Trail(trail) => Outfit { trail: Some(trail), ..outfit },
        PrizeKind::Prop(_) => outfit,
    })
}

impl Prize {
    /// The prop that it is, if it is one.
    pub fn prop(&self) -> Option<Prop> {
        if let PrizeKind::Prop(prop) = self.kind { Some(prop) } else { None }
    }

    /// Where it is of use.
    pub fn purpose(&self) -> &'static str {
        match self.kind {
            PrizeKind::Hat(_) => "A hat for the rabbit, the snake and the ninjas.",
            PrizeKind::Shooter(_) => "A shooter for Pharaoh's Marbles.",
            PrizeKind::Trail(_) => "A trail that follows you in the six action games.",
            PrizeKind::Prop(_) => "A prop to place in the level editor.",
        }
    }

    /// Draws it about 120 px wide and 90 high.
    pub fn draw(&self, middle: Vec2, canvas: &mut Canvas) {
        let centered = |sprite: Sprite| sprite.with_origin(sprite.bounds.center()).at(middle);
        match &self.kind {
            &PrizeKind::Hat(hat) => centered(hat).scaled(1.25).draw(canvas),
            PrizeKind::Shooter(frames) => centered(frames[0]).scaled(0.85).draw(canvas),
            &PrizeKind::Prop(prop) => centered(decorations::sprite(prop)).scaled(0.66).draw(canvas),
            PrizeKind::Trail(Trail { burst, colors }) => {
                for step in (0..4_u8).map(f32::from) {
                    let at = middle + Vec2::new(28.0 * step - 46.0, 14.0 * (step * 2.0).cos());
                    burst
                        .sprite
                        .at(at)
                        .scaled(0.8 + 0.3 * step)
                        .tinted(cycle(colors, step.into()))
                        .draw(canvas);
                }
            }
        }
    }
}
