// Searching the rules. It only hides parts of the page, so it needs no connection.

const field = document.getElementById("search");
const report = document.getElementById("found");
const shortcuts = document.getElementById("found-titles");
const MOST_SHORTCUTS = 6;

// Letter for letter, so that a place in the folded text is the same place in the page.
const fold = (text) => text.toLowerCase().replaceAll("ё", "е").replaceAll("’", "'").replaceAll("−", "-").replace(/\s/g, " ");

/** Without its ending, so that “осечка” finds “осечки”, and “shields” finds “shield”. */
const stem = (word) => word.replace(/(?<=\p{L}{3})(ами|ями|ого|ому|[ая]х|[аяое]м|[ое]в|[аеиоуыьюяй]{1,2}|e?s|ing|ed|e)$/u, "");

function piecesOf(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const pieces = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.closest(".visually-hidden, .badge, .in-part, summary")) pieces.push({ node, text: fold(node.data) });
  }
  return pieces;
}

const entries = [...document.querySelectorAll("[data-searched]")].map((element) => ({
  element,
  title: element.querySelector("[data-title], h3, dt"),
  pieces: piecesOf(element),
  also: ` ${fold(element.dataset.also ?? "")}`,
}));

/** Where words of these pieces begin with `start`. */
function* placesOf(start, pieces) {
  for (const { node, text } of pieces) {
    for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
      if (/\p{L}/u.test(text[at - 1] ?? "")) continue;
      const end = at + start.length + text.slice(at + start.length).search(/\P{L}|$/u);
      yield new StaticRange({ startContainer: node, startOffset: at, endContainer: node, endOffset: Math.min(end, node.length) });
    }
  }
}

function shortcutTo({ element, title }) {
  const words = piecesOf(title).map(({ node }) => node.data);
  return Object.assign(document.createElement("a"), { className: "btn small", href: `#${element.id}`, textContent: words.join("") });
}

function search() {
  const starts = fold(field.value.normalize()).split(/[ ,;:!?«»“”"§()]+/).filter(Boolean).map(stem);
  const marks = [];
  const named = [];
  for (const entry of entries) {
    const places = starts.map((start) => [...placesOf(start, entry.pieces)]);
    // An item is also found by its other names, which the page does not show.
    entry.element.hidden = places.some((found, n) => !found.length && !entry.also.includes(` ${starts[n]}`));
    if (entry.element.hidden || !starts.length) continue;
    marks.push(...places.flat());
    const isInTitle = (found) => found.some(({ startContainer }) => entry.title?.contains(startContainer));
    if (entry.element.id && places.every(isInTitle)) named.push(entry);
  }
  for (const { startContainer } of marks) startContainer.parentElement.closest(".as-played")?.setAttribute("open", "");
  const count = entries.filter(({ element }) => !element.hidden).length;
  document.body.classList.toggle("searching", starts.length > 0);
  report.textContent = !starts.length ? "" : count ? `${report.dataset.some} ${count}` : report.dataset.none;
  shortcuts.replaceChildren(...named.slice(0, MOST_SHORTCUTS).map(shortcutTo));
  CSS.highlights?.set("found", marks.reduce((all, mark) => all.add(mark), new Highlight()));
}

field.addEventListener("input", () => {
  search();
  scrollTo(0, 0);
});
field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur()); // It puts a phone's keyboard away.

// A link to something that the search has hidden ends the search.
addEventListener("hashchange", () => {
  const target = document.getElementById(location.hash.slice(1));
  if (!target || target.offsetParent) return;
  field.value = "";
  search();
  target.scrollIntoView();
});

search();
