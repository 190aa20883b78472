layout (location = 0) in vec2 corner;
layout (location = 1) in vec2 cornerOnTexture;
layout (location = 2) in vec4 cornerTint;
// Software OpenGL takes the tint on its fast path only if it comes first, and is not `flat`.
out vec4 tint;
out vec2 onTexture;

void main() {
    tint = cornerTint;
    onTexture = cornerOnTexture;
    gl_Position = vec4(corner, 0.0, 1.0);
}
