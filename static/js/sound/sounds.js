// The battle's sounds, made of filtered noise and plain tones.
// A part starts `at` so many seconds, fades over `lasts`, and slides from one pitch `to` another.

const SOUNDS = {
  shot: [
    { noise: "lowpass", from: 6000, to: 200, lasts: 0.45, volume: 0.9 },
    { tone: "sine", from: 150, to: 40, lasts: 0.2, volume: 0.7 },
  ],
  throw: [{ noise: "bandpass", from: 500, to: 2600, lasts: 0.3, volume: 0.7, swells: 0.12 }],
  flame: [{ noise: "lowpass", from: 500, to: 1800, lasts: 1, volume: 0.8, swells: 0.15 }],
  blast: [
    { noise: "lowpass", from: 2200, to: 60, lasts: 1.3, volume: 1 },
    { tone: "sine", from: 90, to: 28, lasts: 0.7, volume: 0.8 },
  ],
  // The hammer falls, and the pan only hisses.
  misfire: [
    { tone: "square", from: 1900, to: 700, lasts: 0.03, volume: 0.3 },
    { tone: "square", from: 1200, to: 400, lasts: 0.04, volume: 0.3, at: 0.07 },
    { noise: "highpass", from: 6000, to: 1800, lasts: 0.7, volume: 0.25, at: 0.15, swells: 0.08 },
  ],
  clash: [
    { noise: "highpass", from: 3000, lasts: 0.07, volume: 0.4 },
    ...[1180, 1870, 3110].map((from) => ({ tone: "sine", from, lasts: 0.45, volume: 0.12 })),
  ],
  blow: [
    { noise: "lowpass", from: 1400, to: 200, lasts: 0.14, volume: 0.8 },
    { tone: "triangle", from: 220, to: 70, lasts: 0.16, volume: 0.6 },
  ],
  fall: [
    { noise: "lowpass", from: 1400, to: 200, lasts: 0.14, volume: 0.8 },
    { noise: "lowpass", from: 700, to: 90, lasts: 0.4, volume: 0.9, at: 0.3 },
    { tone: "triangle", from: 160, to: 45, lasts: 0.35, volume: 0.6, at: 0.3 },
  ],
  toll: [196, 392, 467, 784].map((from) => ({ tone: "sine", from, lasts: 2.2, volume: 0.16 })),
  turn: [
    { tone: "triangle", from: 392, lasts: 0.3, volume: 0.3 },
    { tone: "triangle", from: 587, lasts: 0.6, volume: 0.3, at: 0.14 },
  ],
};

const audio = new AudioContext();
const speakers = new DynamicsCompressorNode(audio); // Sounds that fall together must not clip.
speakers.connect(audio.destination);

const hiss = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1), 0);

function playPart({ noise, tone, from, to = from, lasts, volume, at = 0, swells = 0.003 }, time) {
  const [start, end] = [time + at, time + at + lasts];
  const source = noise ? new AudioBufferSourceNode(audio, { buffer: hiss }) : new OscillatorNode(audio, { type: tone });
  const pitched = noise ? source.connect(new BiquadFilterNode(audio, { type: noise })) : source;
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + swells);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(speakers);
  source.start(start);
  source.stop(end);
}

export const wake = () => audio.resume();

/** Before the first tap its clock stands still, and all that it was given would come at once. */
export function play(sound, seconds) {
  if (audio.state !== "running" && !navigator.userActivation.isActive) return;
  for (const part of SOUNDS[sound]) playPart(part, audio.currentTime + seconds);
}
