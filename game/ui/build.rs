//! Embeds the art and sound that all screens share.

fn main() -> fairground_embed::Result<()> {
    fairground_embed::art_and_sound(|folder| folder == "common")
}
