// Choosing a hex or a token, by a tap or from the keyboard. The server has drawn what can be chosen.

const CHOICES = "#pieces [role=button]";
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// There can be hundreds of hexes, so one form sends whichever was chosen.
function choose(hex) {
  const button = document.getElementById("chosen-hex");
  button.value = hex.dataset.do ?? hex.dataset.hex;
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

/** A tap beyond the lit hexes means “that way”. Not while deploying, when a choice is final. */
function litHexNearest({ target, clientX, clientY }) {
  if (target.closest(CHOICES) || !document.getElementById("pointing")) return null;
  const toPicture = document.getElementById("pieces").getScreenCTM().inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
  const away = (hex) => Math.hypot(placeOf(hex)[0] - x, placeOf(hex)[1] - y);
  return [...document.querySelectorAll("[data-hex]")].sort((one, other) => away(one) - away(other))[0];
}

export function followPointing() {
  const viewport = document.getElementById("viewport");
  viewport.addEventListener("click", (event) => {
    const hex = event.target.dataset.hex ? event.target : litHexNearest(event);
    if (hex) choose(hex);
  });
  viewport.addEventListener("keydown", (event) => {
    const current = event.target.closest(CHOICES);
    if (event.key in WAYS && document.querySelector(CHOICES)) {
      const from = current ?? document.querySelector("#tokens .selected") ?? document.querySelector(CHOICES);
      neighbour(from, WAYS[event.key]).focus();
    } else if (current && ["Enter", " "].includes(event.key)) {
      current.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else return;
    event.preventDefault();
  });
}
