//! Embeds the built-in levels.

fn main() -> fairground_embed::Result<()> {
    fairground_embed::levels()
}
