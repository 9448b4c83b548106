// The parts of a table's messages that this page reads. docs/network.md has them all.

/**
 * @typedef {{type: string, corner?: number, topic?: string, accepts?: boolean}} Command
 * @typedef {{colour: string, name: string, computer: boolean, strategy: string,
 *   options: Record<string, string>}} Seat
 * @typedef {{corner: number, seat: Seat, side: number[], home: number[], target: number[],
 *   is_yours: boolean, place: number | null, clock: number | null}} SeatView
 * @typedef {{kind: string, corners: number[], detail: string, choices: Command[]}} Notice
 * @typedef {{type: "view", moment: number, holes: [number, number, number][], cells: string,
 *   seats: SeatView[], to_move: number, is_paused: boolean, clock_runs: boolean,
 *   result: {end: string, winners: number[], rounds: number} | null, notices: Notice[],
 *   commands: Command[], moves: number[][]}} View
 * @typedef {{kind: "moved", path: number[]} | {kind: "retired", corner: number, reason: string}
 *   | {kind: "head-moved"}} Change
 * @typedef {View | {type: "welcome", table: string} | {type: "company", code: string}
 *   | {type: "ruled", event: {change: Change}} | {type: "said", name: string, text: string}
 *   | {type: "refused", reason: string, is_final: boolean}} News
 */

export const VERSION = 1;
