import type { MatchEvent } from '../../match/events.js';
import type { EventLook } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';

/** A struck note: when it starts and how long it rings, in seconds, and its pitch in hertz. */
type Note = [start: number, length: number, pitch: number];

const SOUNDS: Record<EventLook['sound'] & {}, Note[]> = {
  knock: [
    [0, 0.07, 210],
    [0, 0.03, 900],
  ],
  rattle: [0, 0.07, 0.16, 0.22, 0.33].map((start, bounce) => [start, 0.035, 1500 - 170 * bounce]),
  call: [
    [0, 0.2, 440],
    [0.12, 0.35, 587],
  ],
  fanfare: [523, 659, 784].map((pitch, step) => [0.11 * step, 0.55, pitch]),
};

const VOLUME = 0.2;

/** One for the page, and suspended between sounds, since a running one keeps a core awake. */
let context: AudioContext | undefined;
let ringing = 0;

function strike(audio: AudioContext, [start, length, frequency]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.003);
  loudness.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(loudness).connect(audio.destination);
  tone.onended = () => --ringing === 0 && void audio.suspend();
  ringing++;
  tone.start(at);
  tone.stop(at + length);
}

/** Gives the dice, the pieces and the result a sound. Nothing is downloaded for it. */
export default class Sound implements Addon {
  constructor(private readonly host: AddonHost) {}

  shown(_: MatchEvent, { sound }: EventLook): void {
    const notes = sound && this.host.page.element.sound && SOUNDS[sound];
    // Before the first gesture a browser would keep the notes, and play them all at once later.
    if (!notes || navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext();
    void context.resume();
    for (const note of notes) strike(context, note);
  }
}
