//! Embeds the level editor's art and sound.

fn main() -> fairground_embed::Result<()> {
    fairground_embed::art_and_sound(|folder| folder == "editor")
}
