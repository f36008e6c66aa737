// Narrows the index to the challenges that match every filter.
"use strict";
for (const form of Page.all(".filters")) {
  const lists = /** @type {HTMLSelectElement[]} */ (Page.all("select", form));
  const clear = Page.one("[type=reset]", form);
  const entries = Page.all(".entry").map((entry) => ({ entry, facets: JSON.parse(entry.dataset.facets ?? "{}") }));

  const show = () => {
    const chosen = lists.filter((list) => list.value);
    for (const { entry, facets } of entries) {
      entry.hidden = !chosen.every(({ name, value }) => Object.keys(facets[name]).includes(value));
    }
    const shown = entries.filter(({ entry }) => !entry.hidden).length;
    Page.one("output", form).textContent = Page.label(form, "showing", { shown, count: entries.length });
    Page.one(".empty").hidden = shown > 0;
    clear.hidden = !chosen.length;
  };
  const change = () => {
    Page.writeAddress(lists);
    show();
  };

  form.addEventListener("change", change);
  form.addEventListener("reset", () => {
    for (const list of lists) list.value = "";
    lists[0].focus();
    change();
  });
  Page.readAddress(lists);
  show();
}
