// Search over the rules, the pages and the challenges. Its data loads when the box is first used.
"use strict";
{
  /** @typedef {{href: string, title: string, place: string, text: string, heads: string, words: string}} Passage */
  /** @typedef {{word: string, pattern: RegExp}} Term */

  const MOST_SHOWN = 30;
  const form = Page.one(".search");
  const input = /** @type {HTMLInputElement} */ (Page.one("input", form));
  const [status, list] = [Page.one("[role=status]", form), Page.one("ol", form)];
  /** @type {Passage[] | undefined} */
  let passages;
  /** @type {HTMLScriptElement | undefined} */
  let loader;

  /**
   * Without case or accents. The length stays, so that a place in the result is a place in the text.
   * @param {string} text
   */
  const fold = (text) =>
    text
      .replace(/[\u00c0-\u052f\u1e00-\u1fff]/g, (letter) => letter.normalize("NFD")[0])
      .replace(/[‘’]/g, "'")
      .replace(/[−–]/g, "-")
      .toLowerCase()
      .replace(/ς/g, "σ");

  /**
   * In English, "hide" also finds "hiding".
   * @param {string} word
   */
  const patternFor = (word) => {
    const endings = "(?:ing|es|ed|e|s)";
    const stem = document.documentElement.lang.startsWith("en") && word.match(`^([a-z]{3,}?)${endings}$`);
    return word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + (stem ? `|\\b${stem[1]}${endings}?\\b` : "");
  };

  /**
   * 0 unless every term is there. A title counts for most, and the start of a word for more than its middle.
   * @param {Passage} passage
   * @param {Term[]} terms
   */
  const score = ({ heads, words }, terms) => {
    if (!terms.every(({ pattern }) => pattern.test(words))) return 0;
    const points = (/** @type {Term} */ { word, pattern }) =>
      heads.includes(` ${word}`) ? 8 : pattern.test(heads) ? 3 : words.includes(` ${word}`) ? 2 : 1;
    const phrase = terms.map(({ word }) => ` ${word}`).join("");
    return terms.reduce((sum, term) => sum + points(term), heads === phrase ? 8 : Number(words.includes(phrase)));
  };

  /**
   * @param {string} text
   * @param {Term[]} terms
   * @returns {(Node | string)[]}
   */
  const marked = (text, terms) => {
    const pattern = new RegExp(terms.map((term) => term.pattern.source).join("|"), "g");
    const parts = [];
    let done = 0;
    for (const { 0: term, index = 0 } of fold(text).matchAll(pattern)) {
      parts.push(text.slice(done, index), Page.make("mark", {}, text.slice(index, index + term.length)));
      done = index + term.length;
    }
    return [...parts, text.slice(done)];
  };

  /**
   * @param {string} text
   * @param {Term[]} terms
   */
  const excerpt = (text, terms) => {
    const folded = fold(text);
    const first = terms.map(({ pattern }) => folded.search(pattern)).find((at) => at >= 0) ?? 0;
    const start = first < 60 ? 0 : Math.max(text.lastIndexOf(" ", first - 40) + 1, first - 60);
    const end = start + 160;
    return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  };

  const show = () => {
    if (!passages) return;
    const words = fold(input.value.normalize()).split(/\s+/).filter(Boolean);
    const terms = words.map((word) => ({ word, pattern: new RegExp(patternFor(word)) }));
    const found = (terms.length ? passages : [])
      .map((passage) => ({ ...passage, points: score(passage, terms) }))
      .filter(({ points }) => points)
      .sort((a, b) => b.points - a.points);
    const label = found.length > MOST_SHOWN ? "first" : found.length ? "found" : "nothing";
    status.textContent = terms.length ? Page.label(form, label, { count: found.length, shown: MOST_SHOWN }) : "";
    list.replaceChildren(
      ...found.slice(0, MOST_SHOWN).map(({ href, title, place, text }) => {
        const link = Page.make("a", { href: form.dataset.root + href }, Page.make("b", {}, ...marked(title, terms)));
        link.append(" ", Page.make("small", {}, place), Page.make("span", {}, ...marked(excerpt(text, terms), terms)));
        return Page.make("li", {}, link);
      })
    );
  };

  Page.receivers.search = (/** @type {string[][]} */ rows) => {
    passages = rows.map(([href, title, place, text]) => {
      return { href, title, place, text, heads: fold(` ${title}`), words: fold(` ${title} ${place} ${text}`) };
    });
    show();
  };

  const open = () => {
    form.classList.add("open");
    loader ??= document.head.appendChild(
      Page.make("script", {
        src: `${form.dataset.root}assets/search-data.js`,
        onerror: () => {
          status.textContent = Page.label(form, "failed");
          loader = undefined;
        },
      })
    );
  };
  const close = () => form.classList.remove("open");

  for (const type of ["focus", "click", "input"]) input.addEventListener(type, open);
  input.addEventListener("input", show);
  list.addEventListener("click", close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const stops = [input, ...Page.all("a", list)];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Escape") {
      input.focus();
      close();
    } else return;
    event.preventDefault();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(form) || close());
  }
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === input) return;
    event.preventDefault();
    input.focus();
  });
}
