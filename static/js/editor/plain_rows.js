// Most rows come as their texts alone, which makes the page a tenth of the size. Here each gets
// the controls of its table's pattern.

const MARKS = /ROW-SLUG|ROW-TITLE/g;

function dressed(plain, pattern) {
  const own = { "ROW-SLUG": plain.id.split(".")[1], "ROW-TITLE": plain.dataset.plain };
  const row = pattern.cloneNode(true);
  for (const { attributes } of [row, ...row.querySelectorAll("[id], [name], [title]")]) {
    for (const each of attributes) each.value = each.value.replace(MARKS, (mark) => own[mark]);
  }
  [...plain.cells].forEach(({ textContent, dataset }, index) => {
    const cell = row.cells[index];
    cell.firstElementChild.value = textContent;
    cell.querySelector(".state").classList.toggle("in-use", "used" in dataset);
    if (!("star" in dataset)) cell.querySelector(".mark")?.remove();
  });
  return row;
}

for (const plain of document.querySelectorAll("tr[data-plain]")) {
  plain.replaceWith(dressed(plain, plain.closest("table").querySelector("template").content.firstElementChild));
}
