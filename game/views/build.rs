//! Embeds each game's art and sound.

fn main() -> fairground_embed::Result<()> {
    fairground_embed::art_and_sound(|folder| !["common", "editor"].contains(&folder))
}
