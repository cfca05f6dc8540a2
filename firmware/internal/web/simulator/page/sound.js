// The buzzer and the speaker, through WebAudio.

/** @import { Tone } from "./protocol.js" */

const buzzerGain = 0.16;
const harmonics = 48;
/** Tones are played this much later, so that a short tone is not over before it is scheduled. */
const leadSeconds = 0.01;
/** No note is longer than this. A tone after a longer gap begins a new tune, and is played at once. */
const maxNoteSeconds = 0.5;
/** How far a tune may fall behind to keep its rhythm. */
const maxLagSeconds = 0.06;

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let buzzing;
/** @type {AudioBufferSourceNode | undefined} */
let playing;
/** The last change of tone, in seconds on the board's clock and on the audio clock. */
let lastChange = { board: -Infinity, audio: 0 };

let isSoft = false;

/**
 * A soft buzzer has no overtones. The table itself picks the soft tunes and samples.
 * @param {boolean} soft
 */
export function setSoft(soft) {
  isSoft = soft;
}

/** Browsers allow sound only after somebody has pressed something. */
export function wakeSound() {
  if (!("AudioContext" in globalThis)) return; // Safari's Lockdown Mode has no WebAudio
  audio ??= new AudioContext({ latencyHint: "interactive" });
  void audio.resume();
}

for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, wakeSound);

/**
 * @param {AudioContext} context
 * @param {number} duty the share of each period for which the pin is high, which sets the loudness
 * @returns {PeriodicWave}
 */
function pulseWave(context, duty) {
  const amplitude = (/** @type {number} */ n) => ((2 * buzzerGain) / (n * Math.PI)) * Math.sin(n * Math.PI * duty);
  const length = isSoft ? 2 : harmonics;
  const cosines = Float32Array.from({ length }, (_, n) => (n === 0 ? 0 : amplitude(n)));
  return context.createPeriodicWave(cosines, new Float32Array(length), { disableNormalization: true });
}

/** @param {Tone[]} tones changes of the buzzer's pin, oldest first */
export function playTones(tones) {
  if (!audio) return;
  const now = audio.currentTime + leadSeconds;
  for (const tone of tones) {
    const board = tone.at_us / 1e6;
    const inRhythm = board - lastChange.board > maxNoteSeconds ? now : lastChange.audio + board - lastChange.board;
    lastChange = { board, audio: Math.min(Math.max(inRhythm, now), now + maxLagSeconds) };
    buzzing?.stop(lastChange.audio);
    buzzing = undefined;
    if (tone.duty_ns === 0) continue;
    buzzing = new OscillatorNode(audio, { frequency: 1e9 / tone.period_ns, periodicWave: pulseWave(audio, tone.duty_ns / tone.period_ns) });
    buzzing.connect(audio.destination);
    buzzing.start(lastChange.audio);
  }
}

/**
 * Plays a sound on the speaker, and cuts the previous sound short.
 * @param {DataView} samples 16 bits each
 * @param {number} sampleRate
 */
export function playSamples(samples, sampleRate) {
  playing?.stop();
  if (!audio || samples.byteLength === 0) return;
  const buffer = new AudioBuffer({ length: samples.byteLength / 2, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let i = 0; i < channel.length; i++) channel[i] = samples.getInt16(2 * i, true) / 32768;
  playing = new AudioBufferSourceNode(audio, { buffer });
  playing.connect(audio.destination);
  playing.start();
}

export function silence() {
  buzzing?.stop();
  playing?.stop();
  buzzing = undefined;
  playing = undefined;
}
