// `./run bench web` serves this beside PixiJS and the two pictures that Fairground draws with.

/** @type {typeof import("pixi.js")} */
const { Application, Assets, Particle, ParticleContainer, Rectangle, Sprite, Texture } = await import(String("./pixi.min.mjs"));

const options = new URLSearchParams(location.search);
const app = new Application();
await app.init({
  width: 1280,
  height: 720,
  preference: "webgl",
  antialias: false,
  clearBeforeRender: false,
  gcActive: false,
  eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
});
// It would add a frame callback of its own.
app.renderer.events.setTargetElement(/** @type {any} */ (null));
document.body.append(app.canvas);

const [backdrop, atlas] = await Promise.all([Assets.load("midway.png"), Assets.load("atlas.png")]);
const texture = new Texture({ source: atlas.source, frame: new Rectangle(...String(options.get("dot")).split(",").map(Number)) });
const scale = 16 / texture.width;
const particles = Array.from(
  { length: Number(options.get("sprites")) },
  (_, index) => new Particle({ texture, y: (index * 101) % 704, scaleX: scale, scaleY: scale }),
);
const dynamicProperties = { position: true, vertex: false, rotation: false, uvs: false, color: false };
const container = new ParticleContainer({ texture, particles, dynamicProperties, boundsArea: new Rectangle(0, 0, 1280, 720) });
container.update();
app.stage.addChild(new Sprite({ texture: backdrop, width: 1280, height: 720 }), container);

app.ticker.add(({ lastTime }) => {
  const shift = (lastTime * 0.06) % 1264;
  for (let index = 0; index < particles.length; index++) {
    const x = ((index * 37) % 1264) + shift;
    particles[index].x = x < 1264 ? x : x - 1264;
  }
});

export {};
