// Plays decoded sounds through Web Audio.

/** @import { Downloads } from "./downloads.js" */

/** That of every baked sound. */
const SAMPLE_RATE = 44_100;

export class Sound {
  #downloads;
  /** Made at the first press, before which a browser allows no sound. @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
  #output;
  /** The seconds of each buffer that are not the decoder's padding. @type {WeakMap<AudioBuffer, number>} */
  #lengths = new WeakMap();

  /** @param {Downloads} downloads */
  constructor(downloads) {
    this.#downloads = downloads;
    for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, () => this.#unlock(), true);
    document.addEventListener("visibilitychange", () => this.#output?.context[document.hidden ? "suspend" : "resume"]());
  }

  get isRunning() {
    return this.#output?.context.state === "running";
  }

  /**
   * @param {string} path
   * @param {number} frames
   */
  async decode(path, frames) {
    // An effect that comes late is not played, so a game's are fetched with its first sound.
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    this.#downloads.prefetch((other) => other.startsWith(folder) && !other.endsWith("/tune.ogg"));
    const buffer = await this.#unlock().context.decodeAudioData((await this.#downloads.bytes(path)).slice(0));
    this.#lengths.set(buffer, frames / SAMPLE_RATE);
    return buffer;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} gain
   * @param {number} speed
   * @param {number} pan
   * @param {boolean} loop
   */
  start(buffer, gain, speed, pan, loop) {
    const { context, limiter } = this.#output ?? this.#unlock();
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed, loop, loopEnd: this.#lengths.get(buffer) });
    // Panning halves the power of one channel in each ear, where the desktop's mixer leaves it whole.
    const scale = buffer.numberOfChannels === 1 ? Math.SQRT2 : 1;
    const volume = new GainNode(context, { gain: gain * scale });
    source.connect(volume).connect(new StereoPannerNode(context, { pan })).connect(limiter);
    const voice = {
      isPlaying: true,
      /** @param {number} wanted */
      setGain(wanted) {
        if (wanted !== gain) volume.gain.setTargetAtTime((gain = wanted) * scale, context.currentTime, 0.01);
      },
      /** @param {number} wanted */
      setSpeed(wanted) {
        if (wanted !== speed) source.playbackRate.value = speed = wanted;
      },
      stop: () => source.stop(),
    };
    source.onended = () => (voice.isPlaying = false);
    source.start();
    return voice;
  }

  #unlock() {
    if (!this.#output) {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
      const limiter = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20, attack: 0.002, release: 0.15 });
      limiter.connect(context.destination);
      this.#output = { context, limiter };
    }
    if (!this.isRunning && !document.hidden) this.#output.context.resume();
    return this.#output;
  }
}
