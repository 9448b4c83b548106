// How a game ended, and why.

import { namesAt, nameOf, peopleAt, seatAt, sideName } from "./seats.js";
import { tr } from "./words.js";

/** @import { View } from "./protocol.js" */

/**
 * @param {View} view
 * @param {number[]} winners
 */
export function resultTitle(view, winners) {
  const [people, names] = [peopleAt(view, winners).length, namesAt(view, winners)];
  const sides = new Set(winners.map((corner) => seatAt(view, corner).side.join())).size;
  if (!sides) return tr("Nobody wins.");
  if (sides === 1) return tr("{name} wins!", { name: sideName(view, winners) });
  if (people > sides) return tr("A tie between the teams!");
  return tr("{names} share the win!", { names });
}

/** @param {View} view */
export function resultReasons(view) {
  const { result } = view;
  if (!result) return "";
  const sentences = view.seats.flatMap(({ retired, side, corner }) => {
    const name = sideName(view, side);
    if (corner !== side[0] || !retired) return [];
    if (retired === "resigned") return tr("{name} has resigned.", { name });
    if (retired === "out-of-time") return tr("{name} has run out of time.", { name });
    return tr("{name} has failed, and is out of the running.", { name });
  });
  if (result.reason === "finished") {
    sentences.push(tr("First into the target, in round {count}.", { count: result.rounds }));
  } else if (result.reason === "no-progress") {
    sentences.push(tr("Nobody got any closer for long, so the marbles in the target decide."));
  }
  for (const { seat, excused, corner } of view.seats) {
    if (!excused?.length || !result.winners.includes(corner)) continue;
    const name = nameOf(seat);
    sentences.push(
      tr("{name} didn't have to fill the marked holes: others were in the way.", { name }),
    );
  }
  return sentences.join(" ");
}
