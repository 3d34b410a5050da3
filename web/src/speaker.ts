import type { Game } from "./game.ts";

const SAMPLE_RATE = 44_100;
const CHANNELS = 2;

// All in seconds.
/** A buffer is started no sooner than this from now, or the device would miss its beginning. */
const MARGIN = 0.01;
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.2;
const LEAD_GAINED_AT_A_GAP = 0.02;
const LEAD_LOST_IN_A_FRAME = 0.00002;

/** Plays the game's mixer, as short buffers that follow each other with no gap. */
export class Speaker {
  readonly #game: Game;
  #context: AudioContext | undefined;
  /** Where the last buffer ends, in frames of the context's clock. Undefined during a silence. */
  #end: number | undefined;
  /** How far ahead the sound is made. It grows on a machine that has left gaps. */
  #lead = LEAST_LEAD;

  constructor(game: Game) {
    this.#game = game;
    // A browser allows sound only once the player has pressed something.
    for (const press of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
      addEventListener(press, () => {
        this.#wake();
      });
    }
  }

  /** Makes the sound up to a little ahead of now, and `extraSeconds` beyond that. */
  feed(extraSeconds = 0): void {
    const context = this.#context;
    if (context?.state !== "running") {
      this.#game.dropSounds();
      return;
    }
    const frameIn = (seconds: number): number =>
      Math.round((context.currentTime + seconds) * SAMPLE_RATE);
    const hasGap = this.#end !== undefined && this.#end < frameIn(0);
    this.#lead = hasGap
      ? Math.min(this.#lead + LEAD_GAINED_AT_A_GAP, MOST_LEAD)
      : Math.max(this.#lead - LEAD_LOST_IN_A_FRAME, LEAST_LEAD);
    const start = this.#end === undefined || hasGap ? frameIn(MARGIN) : this.#end;
    const frames = frameIn(this.#lead + extraSeconds) - start;
    if (frames <= 0) {
      return;
    }
    const samples = this.#game.renderSound(frames);
    this.#end = samples.length > 0 ? start + frames : undefined;
    if (samples.length > 0) {
      const source = new AudioBufferSourceNode(context, { buffer: bufferOf(samples) });
      source.connect(context.destination);
      source.start(start / SAMPLE_RATE);
    }
  }

  /** Lets the sound run out, for when the page stops. */
  rest(): void {
    this.#end = undefined;
  }

  #wake(): void {
    this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (this.#context.state !== "running") {
      void this.#context.resume();
    }
  }
}

function bufferOf(samples: Int16Array): AudioBuffer {
  const length = samples.length / CHANNELS;
  const buffer = new AudioBuffer({ length, numberOfChannels: CHANNELS, sampleRate: SAMPLE_RATE });
  for (let channel = 0; channel < CHANNELS; channel++) {
    const output = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; frame++) {
      output[frame] = (samples[frame * CHANNELS + channel] ?? 0) / 0x8000;
    }
  }
  return buffer;
}
