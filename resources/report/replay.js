// Replays the games of a match's report. The page has this file inline.

/** @typedef {{seats: [number, string][], winners: number[], start: string, moves: string, reports: string[]}} Game */

const COLOURS = ["#d8352a", "#2b9a48", "#e58a1f", "#2f6fd6", "#9348c4", "#c9a800"];
const MILLISECONDS_A_MOVE = 450;

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {{holes: [number, number, number][], games: Game[]}} */
const { holes, games } = JSON.parse(part("data").textContent ?? "");
const places = new Map(holes.map(([hole, x, y]) => [hole, [x + y / 2, (y * Math.sqrt(3)) / 2]]));
let timer = 0;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

function chosenGame() {
  const game = games[Number(part("game").value)];
  return { ...game, moves: game.moves.split(" ").filter(Boolean) };
}

function drawMove() {
  const { start, moves, reports } = chosenGame();
  const played = moves.slice(0, Number(part("ply").value));
  const cells = [...start];
  /** @type {number[]} */
  let path = [];
  for (const move of played) {
    path = move === "pass" ? [] : move.split("-").map(Number);
    const [origin, destination] = [path[0], path[path.length - 1]];
    if (path.length) [cells[origin], cells[destination]] = [cells[destination], cells[origin]];
  }
  const circles = [...places].map(([hole, [cx, cy]]) => {
    const fill = COLOURS[Number(cells[hole])];
    return shape("circle", { cx, cy, r: fill ? 0.42 : 0.17, fill: fill ?? "#8886" });
  });
  const points = path.map((hole) => places.get(hole)).join(" ");
  const trail = shape("polyline", { points, fill: "none", stroke: "#888", "stroke-width": 0.1 });
  part("board").replaceChildren(trail, ...circles);
  part("move").textContent =
    `${played.length} of ${moves.length}  ${played[played.length - 1] ?? ""}`;
  part("report").textContent = reports[played.length - 1] ?? "";
}

function stop() {
  clearInterval(timer);
  timer = 0;
  part("play").textContent = "Play";
}

function playOrStop() {
  if (timer) return stop();
  const ply = part("ply");
  if (ply.value === ply.max) ply.value = "0";
  part("play").textContent = "Stop";
  timer = window.setInterval(() => {
    ply.stepUp();
    drawMove();
    if (ply.value === ply.max) stop();
  }, MILLISECONDS_A_MOVE);
}

function showGame() {
  const { seats, winners, moves } = chosenGame();
  const names = seats.map(([corner, name]) => {
    const label = document.createElement("b");
    label.style.color = COLOURS[corner];
    label.textContent = `● ${name}${winners.includes(corner) ? " (won)" : ""}`;
    return label;
  });
  part("seats").replaceChildren(...names);
  part("ply").max = `${moves.length}`;
  part("ply").value = "0";
  stop();
  drawMove();
}

function listGames() {
  const options = document.createDocumentFragment();
  games.forEach((game, index) => {
    const names = game.seats.map(([, name]) => name);
    if (names.includes(part("entrant").value)) {
      options.append(new Option(`Game ${index + 1}: ${names.join(" – ")}`, `${index}`));
    }
  });
  part("game").replaceChildren(options);
  showGame();
}

const entrants = new Set(games.flatMap((game) => game.seats.map(([, name]) => name)));
part("entrant").replaceChildren(...[...entrants].sort().map((name) => new Option(name, name)));
part("entrant").addEventListener("change", listGames);
part("game").addEventListener("change", showGame);
part("ply").addEventListener("input", drawMove);
part("play").addEventListener("click", playOrStop);
listGames();
