// Makes a challenge's boxes live. What they lead to, and the chances, are already in the page.
"use strict";
if (document.querySelector(".tracker")) {
  /**
   * How many boxes are ticked on each track, and which of the small boxes are.
   * @typedef {{counts: Record<string, number>, used: number[]}} Score
   */

  const UNDO_STEPS = 200;
  const LONGEST_TRACK = 40; // as limits.SUCCESSES, past which no ending is listed
  const tracker = Page.one(".tracker");
  const [undo, reset] = [Page.one("[name=undo]", tracker), Page.one("[name=reset]", tracker)];
  const tracks = ["success", "failure", "round"].flatMap((kind) =>
    Page.all(`.${kind}-track`, tracker).map((element) => ({
      kind,
      element,
      length: Page.all(".box", element).length,
      isOpen: Boolean(element.querySelector(".tally")),
    }))
  );
  /** @type {Score} */
  const blank = { counts: { success: 0, failure: 0, round: 0 }, used: [] };

  // Ticks that were made on other boxes, before the challenge was edited, no longer mean anything.
  const shape = [...tracks.map(({ length }) => length), Page.all(".box.use").length].join();
  const key = `tracker:${location.pathname}`;
  /** @returns {Score[]} every score so far, the present one last */
  const recall = () => (Page.recall(key)?.shape === shape ? Page.recall(key).scores : [blank]);
  let scores = recall();
  const now = () => scores[scores.length - 1];
  const isBlank = () => !now().used.length && !Object.values(now().counts).some(Boolean);

  /** @param {Score[]} next */
  const keep = (next) => {
    scores = next.slice(-UNDO_STEPS);
    Page.remember(key, { shape, scores });
    show();
  };

  const result = () => {
    const full = tracks.find(({ kind, length, isOpen }) => !isOpen && now().counts[kind] >= length);
    return full ? (full.kind === "success" ? "won" : "lost") : "";
  };

  /**
   * @param {string} className
   * @param {string} name
   * @param {() => Score} tapped
   */
  const button = (className, name, tapped) => {
    const box = Page.make("button", { type: "button", className });
    box.setAttribute("role", "checkbox");
    box.setAttribute("aria-label", name);
    box.addEventListener("click", () => box.getAttribute("aria-disabled") === "true" || keep([...scores, tapped()]));
    return box;
  };

  /**
   * A tap fills the track up to this box, or clears it from this box on.
   * @param {string} kind
   * @param {number} number
   */
  const trackBox = (kind, number) => {
    const box = button(`box ${kind}`, Page.label(tracker, kind, { number }), () => {
      const { counts, used } = now();
      return { counts: { ...counts, [kind]: counts[kind] >= number ? number - 1 : number }, used };
    });
    box.append(String(number));
    return box;
  };

  for (const { kind, element, isOpen } of tracks) {
    Page.all(".box", element).forEach((box, index) => box.replaceWith(trackBox(kind, index + 1)));
    if (isOpen) Page.one(".tally", element).before(Page.make("div", { className: "run extra" }));
  }
  const useBoxes = Page.all(".box.use").map((box, index) => {
    const words = [box.closest("tr")?.querySelector("th"), box.parentElement].map((part) => part?.textContent?.trim());
    const number = Array.from(box.parentElement?.children ?? []).indexOf(box) + 1;
    const live = button("box use", Page.label(tracker, "use", { name: words.join(" ").trim(), number }), () => {
      const { counts, used } = now();
      return { counts, used: used.includes(index) ? used.filter((other) => other !== index) : [...used, index] };
    });
    box.replaceWith(live);
    return live;
  });

  const showBoxes = () => {
    for (const { kind, element, length, isOpen } of tracks) {
      const count = now().counts[kind];
      if (isOpen) {
        // A track with no known end always has one box to spare.
        const [extra, wanted] = [Page.one(".extra", element), Math.max(Math.min(count + 1, LONGEST_TRACK) - length, 0)];
        while (extra.children.length > wanted) extra.lastChild?.remove();
        while (extra.children.length < wanted) extra.append(trackBox(kind, length + extra.children.length + 1));
      }
      Page.all(".box", element).forEach((box, index) => {
        box.setAttribute("aria-checked", String(index < count));
        box.setAttribute("aria-disabled", String(index >= count && Boolean(result())));
        box.classList.toggle("spare", index >= Math.max(count, length));
      });
    }
    useBoxes.forEach((box, index) => box.setAttribute("aria-checked", String(now().used.includes(index))));
  };

  /** The words beside each box that the latest change of score has ticked. */
  const showFired = () => {
    const { counts } = now();
    const before = [...scores].reverse().find((score) => tracks.some((t) => score.counts[t.kind] !== counts[t.kind]));
    const fired = tracks.flatMap(({ kind, element }) =>
      Page.all(".beside", element).flatMap((beside) => {
        const reached = (beside.dataset.number ?? "").split(" ").map(Number).filter((at) => at <= counts[kind]);
        const number = reached.pop();
        beside.classList.toggle("passed", Boolean(number));
        if (!before || !number || number <= before.counts[kind]) return [];
        const lead = Page.make("b", {}, `${Page.label(tracker, kind, { number })}. `);
        const words = /** @type {HTMLElement} */ (beside.cloneNode(true));
        words.querySelector(".lead")?.remove();
        return [Page.make("div", {}, lead, ...words.childNodes)];
      })
    );
    tracker.querySelector(".fired")?.replaceChildren(...fired);
  };

  const showEnding = () => {
    for (const part of Page.all("[data-result]", tracker)) part.hidden = part.dataset.result !== result();
    for (const ending of Page.all("[data-counts]", tracker)) {
      const { track = "", counts = "" } = ending.dataset;
      ending.hidden = !result() || !counts.split(" ").includes(String(now().counts[track]));
    }
  };

  const showChance = () => {
    for (const line of Page.all(".chance-now", tracker)) {
      const { by = "", grid = "", start } = line.dataset;
      const [row, column] = [now().counts[by], now().counts.success];
      Page.all(".grid .here").forEach((cell) => cell.classList.remove("here"));
      line.hidden = Boolean(result());
      if (line.hidden) return;
      Page.one("b", line).textContent = row || column ? JSON.parse(grid)[row][column] : start;
      Page.one("span", line).textContent = Page.label(line, "label", { number: row + 1 });
      Page.all(".grid tr")[row + 1]?.children[column + 1]?.classList.add("here");
    }
  };

  const show = () => {
    showBoxes();
    showFired();
    showEnding();
    showChance();
    undo.setAttribute("aria-disabled", String(scores.length < 2));
    reset.setAttribute("aria-disabled", String(isBlank()));
  };

  undo.addEventListener("click", () => scores.length > 1 && keep(scores.slice(0, -1)));
  reset.addEventListener("click", () => isBlank() || keep([...scores, blank]));
  // The same page may be open in another tab.
  addEventListener("storage", () => {
    scores = recall();
    show();
  });
  show();
}
