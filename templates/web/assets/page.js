// What the other scripts share. It runs before the page is drawn, so that the chosen theme shows from the start.
"use strict";

const Page = {
  /**
   * An element that the template is known to hold.
   * @param {string} selector
   * @param {ParentNode} within
   * @returns {HTMLElement}
   */
  one: (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector)),

  /**
   * @param {string} selector
   * @param {ParentNode} within
   * @returns {HTMLElement[]}
   */
  all: (selector, within = document) => Array.from(within.querySelectorAll(selector)),

  /**
   * A new element. Strings become text, never HTML.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  /**
   * A label from an element's data attributes, with its {braces} filled.
   * @param {HTMLElement} holder
   * @param {string} name
   * @param {Record<string, string | number>} details
   */
  label(holder, name, details = {}) {
    const text = (details.count === 1 && holder.dataset[`${name}One`]) || holder.dataset[name] || "";
    return text.replace(/\{(\w+)\}/g, (whole, key) => String(details[key] ?? whole));
  },

  /**
   * Set a form's lists from the address, where it names one of their options.
   * @param {HTMLSelectElement[]} lists
   */
  readAddress(lists) {
    const asked = new URLSearchParams(location.search);
    for (const list of lists) {
      const option = Array.from(list.options).find(({ value }) => value === asked.get(list.name));
      if (option) option.selected = true;
    }
  },

  /**
   * Keep the choices in the address, for the back button and for sharing.
   * @param {HTMLSelectElement[]} lists
   */
  writeAddress(lists) {
    const address = new URL(location.href);
    address.search = String(new URLSearchParams(lists.filter((l) => l.value).map((l) => [l.name, l.value])));
    history.replaceState(null, "", address.href);
  },

  /**
   * @param {string} key
   * @returns {any} null where nothing is kept, or the browser allows no storage
   */
  recall(key) {
    try {
      return JSON.parse(localStorage.getItem(`skillsheet:${key}`) ?? "null");
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {unknown} value
   */
  remember(key, value) {
    try {
      localStorage.setItem(`skillsheet:${key}`, JSON.stringify(value));
    } catch {
      // Without storage, the page works until it is closed.
    }
  },

  /** @type {Record<string, (data: any) => void>} */
  receivers: {},

  /**
   * The data scripts that the build writes call this.
   * @param {string} receiver
   * @param {unknown} data
   */
  provide: (receiver, data) => Page.receivers[receiver](data),
};

document.documentElement.classList.add("has-scripts");
if (Page.recall("theme")) document.documentElement.dataset.theme = Page.recall("theme");
