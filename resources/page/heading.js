// The line that says what is going on, and the call that reaches someone who looks away.

import { dragon } from "./art.js";
import { element, part, show } from "./dom.js";
import { resultTitle } from "./ending.js";
import { recall } from "./memory.js";
import { clockOf } from "./players.js";
import { levelOf, nameOf, ownSeat, seatAt } from "./seats.js";
import { tr } from "./words.js";

/** @import { View } from "./protocol.js" */

const NOTES = [660, 880]; // in hertz
/** @type {AudioContext | undefined} */
let sound;
let calledAt = "";

/**
 * @param {View} view
 * @param {boolean} mayMove whether the board takes a move now
 */
export function headingOf(view, mayMove) {
  const seen = seatAt(view, view.to_move);
  const name = nameOf(seen.seat);
  const waits = (/** @type {string} */ reason) => view.waits.includes(reason);
  if (view.is_draft) return tr("The host is setting up the next game");
  if (view.result) return resultTitle(view, view.result.winners);
  if (view.moves.length) return mayMove ? tr("Your turn") : tr("One moment…");
  if (waits("not-begun")) return ownSeat(view) ? tr("Waiting for the others") : tr("Welcome!");
  if (waits("away")) return tr("{name} is away", { name });
  if (view.waits.some((reason) => reason !== "ruling")) return tr("The game is paused");
  if (seen.retired) return tr("The computer moves for {name}", { name });
  if (seen.is_yours && seen.seat.computer) {
    return tr("{level} moves for you", { level: levelOf(seen.seat) });
  }
  return seen.is_yours ? tr("One moment…") : tr("{name} is to move", { name });
}

/**
 * @param {View} view
 * @param {string} text
 * @param {number | null} corner whose dragon shows, if not that of the game as it stands
 * @param {"" | "own" | "bad"} tone
 */
export function showHeading(view, text, corner, tone) {
  const seen = seatAt(view, corner ?? view.result?.winners[0] ?? view.to_move);
  const mood = corner === null && view.result?.winners.length ? "win" : "turn";
  const clock = corner === null && view.clock_runs ? [clockOf(seen)] : [];
  const heading = part("turn");
  heading.className = `${tone} ${seen.seat.colour}`;
  show(heading, [dragon(seen, mood), element("h1", {}, text), ...clock]);
}

/** A browser allows sound only from a tap on. */
export function allowSound() {
  if (!sound && window.AudioContext) sound = new AudioContext();
  sound?.resume().catch(() => undefined);
}

/** @param {View} view the latest */
export function callIfWanted(view) {
  const isAsked = view.commands.some((command) => command.type === "answer" && command.accepts);
  const call = view.moves.length ? tr("Your turn") : isAsked ? tr("Your answer is needed") : "";
  document.title = call ? `● ${call} – QtCheckers` : "QtCheckers";
  const moment = call && `${view.game} ${view.moment} ${isAsked}`;
  if (moment && moment !== calledAt && !recall("quiet")) ring();
  calledAt = moment;
}

function ring() {
  if (!sound) return;
  navigator.vibrate?.(120);
  for (const [index, frequency] of NOTES.entries()) {
    const [tone, volume] = [sound.createOscillator(), sound.createGain()];
    const start = sound.currentTime + 0.12 * index;
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}
