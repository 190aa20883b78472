// The engine declares the sampler `quads`, and texture.rs says what it holds.
out vec4 tint;
out vec2 onTexture;

float floatAt(ivec2 texel) {
    uvec4 bytes = uvec4(texelFetch(quads, texel, 0) * 255.0 + 0.5);
    return uintBitsToFloat(bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24);
}

vec2 pairAt(ivec2 quad, int x, int y) {
    return vec2(floatAt(quad + ivec2(x, 0)), floatAt(quad + ivec2(y, 0)));
}

void main() {
    int index = gl_VertexID / 4;
    int corner = gl_VertexID % 4;
    ivec2 quad = ivec2(index % 128 * 13, 1 + index / 128);
    tint = texelFetch(quads, quad + ivec2(12, 0), 0);
    onTexture = pairAt(quad, corner == 1 || corner == 2 ? 10 : 8, corner < 2 ? 9 : 11);
    gl_Position = vec4((pairAt(quad, corner, corner + 4) - pairAt(ivec2(0), 0, 1)) * pairAt(ivec2(0), 2, 3), 0.0, 1.0);
}
