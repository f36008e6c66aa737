// Looks up what the build worked out (generator/views/calculator.py). No rule is written here.
"use strict";

/**
 * @typedef {{key: string, name: string, usual: boolean}} Choice
 * @typedef {{dc: number, successes: number, failures: number | null, chance: string, shade: number, bonus: string,
 *   note: string}} Answer
 * @typedef {object} SystemTable
 * @property {Record<string, Choice[]>} choices of pace, checks and difficulty; empty where the system has none
 * @property {{band: number, rewards: {xp: number | null, spellLevel: number | null}[]}[]} levels
 * @property {{bySize: number[], byLength: number[]}[][][][]} rows by band, pace, checks and difficulty
 * @property {Answer[]} answers which the rows point to
 */

Page.receivers.calculator = (/** @type {Record<string, SystemTable>} */ systems) => {
  const calculator = Page.one(".calculator");
  const lists = /** @type {HTMLSelectElement[]} */ (Page.all("select", calculator));
  const fields = Object.fromEntries(lists.map((list) => [list.name, list]));
  const [file, copy] = [Page.one(".file code"), Page.one(".file button")];

  const offerChoices = () => {
    const { choices, rows } = systems[fields.system.value];
    for (const [name, options] of Object.entries(choices)) {
      fields[name].replaceChildren(...options.map((one) => new Option(one.name, one.key, one.usual, one.usual)));
      /** @type {HTMLElement} */ (fields[name].parentElement).hidden = !options.length;
    }
    fields.successes.replaceChildren(
      new Option(Page.label(calculator, "usualLength"), ""),
      ...rows[0][0][0][0].byLength.map(
        (_, index) => new Option(Page.label(calculator, "successes", { count: index + 1 }), String(index + 1))
      )
    );
  };

  /**
   * @param {Answer[]} answers one for each length
   * @param {Answer} chosen
   */
  const showLengths = (answers, chosen) => {
    const [lengths, dcs, chances] = Page.all(".lengths tr");
    for (const row of [lengths, dcs, chances]) row.replaceChildren(row.children[0]);
    for (const { successes, dc, chance, shade } of answers) {
      const here = successes === chosen.successes && dc === chosen.dc ? " here" : "";
      lengths.append(Page.make("th", { scope: "col" }, String(successes)));
      dcs.append(Page.make("td", {}, String(dc)));
      chances.append(Page.make("td", { className: `shade-${shade}${here}` }, chance));
    }
  };

  const show = () => {
    const system = systems[fields.system.value];
    const [level, size, difficulty, pace, checks] = ["level", "party_size", "difficulty", "pace", "checks"].map(
      (name) => Math.max(fields[name].selectedIndex, 0)
    );
    const { band, rewards } = system.levels[level];
    const { bySize, byLength } = system.rows[band][pace][checks][difficulty];
    const answer = system.answers[fields.successes.value ? byLength[fields.successes.selectedIndex - 1] : bySize[size]];
    const failures = answer.failures ?? Page.label(calculator, "noLimit");
    for (const [name, value] of Object.entries({ ...answer, ...rewards[difficulty], failures })) {
      for (const figure of Page.all(`[data-figure=${name}]`)) {
        figure.hidden = value === null;
        Page.one("b", figure).textContent = String(value ?? "");
      }
    }
    Page.one(".assumes").textContent = `${Page.label(calculator, "assumes", { bonus: answer.bonus })} ${answer.note}`;
    showLengths(
      byLength.map((index) => system.answers[index]),
      answer
    );
    file.textContent = [{ name: "title", value: Page.label(calculator, "title") }, ...lists]
      .filter(({ value }) => value)
      .map(({ name, value }) => `${name}: ${/^\w[\w -]*$/.test(value) ? value : JSON.stringify(value)}\n`)
      .join("");
    copy.textContent = Page.label(calculator, "copy");
  };

  calculator.addEventListener("change", (event) => {
    if (event.target === fields.system) offerChoices();
    Page.writeAddress(lists);
    show();
  });
  copy.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(file);
    try {
      await navigator.clipboard.writeText(file.textContent ?? "");
    } catch {
      // A site served over plain http has no navigator.clipboard.
      if (!document.execCommand("copy")) return;
    }
    copy.textContent = Page.label(calculator, "copied");
  });

  Page.readAddress([fields.system]);
  offerChoices();
  Page.readAddress(lists);
  show();
};
