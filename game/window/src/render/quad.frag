// TINT is `tint`, or 1 for quads that have none. Anything more than a product would leave the fast path.
in vec4 tint;
in vec2 onTexture;
uniform sampler2D atlas;
out vec4 color;

void main() {
    color = TINT * texture(atlas, onTexture);
}
