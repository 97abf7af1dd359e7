// Choosing a hex or a token, by a tap or from the keyboard. The server has drawn what can be chosen.

const CHOICES = "#pieces [role=button]";
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// There can be hundreds of hexes, so one form sends whichever was chosen.
function choose({ hex, do: command }) {
  const button = document.getElementById(command ? "chosen-place" : "chosen-hex");
  if (!button) return;
  button.value = command ?? hex;
  button.click();
}

function placeOf(choice) {
  if (choice.dataset.hex) return [choice.x.baseVal.value, choice.y.baseVal.value];
  return choice.getAttribute("transform").match(/-?\d+/g).map(Number);
}

/** The nearest choice that lies this way. Up and down keep to one column of the zigzag. */
function neighbour(from, [east, south]) {
  const [x, y] = placeOf(from);
  const column = x - (x % 52) + 13;
  const costs = [...document.querySelectorAll(CHOICES)].map((choice) => {
    const [toX, toY] = placeOf(choice);
    const ahead = (toX - x) * east + (toY - y) * south;
    const aside = Math.abs(east ? toY - y : toX - column);
    return { choice, cost: ahead > 0 ? ahead + 2 * aside : Infinity };
  });
  const best = costs.reduce((one, other) => (other.cost < one.cost ? other : one));
  return best.cost < Infinity ? best.choice : from;
}

/** An unlit hex goes to the server too, which says why it will not do. */
function hexAt({ clientX, clientY }) {
  const pieces = document.getElementById("pieces");
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pieces.getScreenCTM().inverse());
  const { width, height, x: edge } = pieces.viewBox.baseVal;
  const index = (at, step, size) => Math.max(0, Math.min(Math.floor(at / step), Math.floor((size + 2 * edge) / step) - 1));
  const row = index(y - 7.5, 45, height);
  return `${index(x - 26 * (row % 2), 52, width)},${row}`;
}

export function followPointing() {
  const viewport = document.getElementById("viewport");
  viewport.addEventListener("click", (event) => {
    if (event.target.dataset.hex) choose(event.target.dataset);
    else if (!event.target.closest(CHOICES)) choose({ hex: hexAt(event) });
  });
  // While an order waits to be confirmed, the arrows lead from its button back to the picture.
  (viewport.closest(".stage") ?? viewport).addEventListener("keydown", (event) => {
    if (!event.target.closest("#viewport, .dock-field_move, .dock-field_attack, .dock-field_march")) return;
    const current = event.target.closest(CHOICES);
    if (event.key in WAYS && document.querySelector(CHOICES)) {
      const start = document.querySelector(".stage:has(.dock-field_move) .ghost, #tokens .selected");
      const from = current ?? start ?? document.querySelector(CHOICES);
      neighbour(from, WAYS[event.key]).focus();
    } else if (current && ["Enter", " "].includes(event.key)) {
      current.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else return;
    event.preventDefault();
  });
}
