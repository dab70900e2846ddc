/** Plays the alerts' sounds, which are synthesised so that there is nothing to download. */

/** Each sound is a few plucked notes, in hertz. */
const TUNES = {
  move: [330],
  warning: [880, 880],
  call: [523, 784],
  end: [523, 659, 784, 1047],
};
const NOTE_S = 0.11;

export type Sound = keyof typeof TUNES;

let speaker: AudioContext | undefined;

/** Browsers keep a page silent until it is touched, and Safari wants this called within that touch. */
export function wakeSpeaker(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  speaker.resume();
}

/** Before the first touch it is dropped, or all that was missed would sound at once. */
export function playSound(sound: Sound): void {
  if (speaker || navigator.userActivation) wakeSpeaker();
  if (!speaker) return;
  for (const [index, frequency] of TUNES[sound].entries()) {
    const start = speaker.currentTime + index * NOTE_S;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_S);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_S);
  }
}
