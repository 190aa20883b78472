//! How quads reach the driver. The two ways have the same parts.

#[cfg(target_family = "wasm")]
mod texture;
#[cfg(not(target_family = "wasm"))]
mod vertices;

#[cfg(target_family = "wasm")]
pub(super) use texture::QuadBuffer;
#[cfg(not(target_family = "wasm"))]
pub(super) use vertices::QuadBuffer;
