// The links, panel buttons and forms of a page or a fragment, read without showing it.
async ([address, isFragment, text]) => {
  const answer = await fetch(address, { headers: isFragment ? { "HX-Request": "true" } : {} });
  if (!answer.ok || !answer.headers.get("Content-Type")?.startsWith("text/html")) return null;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const all = (selector) => [...page.querySelectorAll(selector)];
  const url = (path) => new URL(path ?? "", answer.url).href;
  const by = (element, name) => `[${name}="${CSS.escape(element.getAttribute(name))}"]`;
  const selectorOf = (element) => {
    const name = ["id", "hx-post", "hx-get", "action", "class"].find((name) => element.hasAttribute(name));
    return element.localName + (name ? by(element, name) : "");
  };
  const describe = (element) => ({
    selector: selectorOf(element),
    target: url(["hx-post", "hx-get", "action"].map((name) => element.getAttribute(name)).find(Boolean)),
    fields: [...new Set([...element.querySelectorAll("[name]:not(button)")].map((each) => each.name))],
    writes: element.matches("[hx-post], [method=post]"),
    isHtmx: element.matches("[hx-post], [hx-get]"),
    hasText: Boolean(element.querySelector(text)) && !element.matches("[data-forgets]"),
    lacksToken: element.matches("form[method=post]") && !element.elements.csrfmiddlewaretoken,
  });
  return {
    address: answer.url,
    links: all("a[href]").map((link) => url(link.getAttribute("href"))).filter((to) => to.startsWith(origin)),
    openers: all("button[hx-get]").map((button) => [selectorOf(button), url(button.getAttribute("hx-get"))]),
    forms: all("form:not([method=dialog], #language), button[hx-post]:enabled").map(describe),
  };
}
