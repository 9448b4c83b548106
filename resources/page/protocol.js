// The parts of a table's messages that this page reads.

/**
 * @typedef {{type: string, id?: number, corner?: number | null, topic?: string, accepts?: boolean,
 *   member?: number, moment?: number, path?: number[], text?: string, name?: string,
 *   secret?: string, is_dropped?: boolean}} Command
 * @typedef {{colour: string, name: string, computer: boolean, strategy: string,
 *   options: Record<string, string>}} Seat
 * @typedef {{corner: number, seat: Seat, person: number[], side: number[], home: number[],
 *   target: number[], is_yours: boolean, place: number | null, clock: number | null,
 *   excused: number[] | null, retired: string | null}} SeatView
 * @typedef {{number: number, name: string, corner: number | null, is_present: boolean}} Member
 * @typedef {{kind: string, corners: number[], detail: string, choices: Command[]}} Notice
 * @typedef {{name: string, text: string, number: number}} ChatLine
 * @typedef {{type: "view", table: string, game: string, code: string, members: Member[],
 *   yours: number[], proposal: {member: number, waiting_for: number[]} | null, chat: ChatLine[],
 *   heard: number, moment: number, variant: string, holes: [number, number, number][],
 *   cells: string, seats: SeatView[], to_move: number, owner: number, move_count: number,
 *   last_moves: number[][], waits: string[], is_draft: boolean, clock_runs: boolean,
 *   result: {winners: number[], rounds: number, reason: string} | null, last_winners: Seat[],
 *   notices: Notice[], commands: Command[], moves: number[][]}} View
 * @typedef {{type: "traced", moment: number, path: number[], choices: number[],
 *   can_end: boolean}} Traced
 * @typedef {[path: number[][], others: number[][]]} Example
 * @typedef {{type: "explained", title: string, house_rule: string, sentences: [string, number][],
 *   examples: Example[]}} Explained
 * @typedef {{type: "recalled", moment: number, moves: [number, number[]][]}} Recalled
 * @typedef {{type: "hinted", moment: number, path: number[], purpose: string}} Hinted
 * @typedef {{type: "refused", reason: string, code: string, is_final: boolean, id?: number}} Refused
 * @typedef {View | Traced | Explained | Recalled | Hinted | Refused | {type: "alive"}} News
 * @typedef {(command: Command) => void} Send
 */

export const VERSION = 2;
