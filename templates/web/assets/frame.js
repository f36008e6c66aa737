// The theme switch, the menu of a narrow screen, wide tables and the list of headings.
"use strict";
{
  const root = document.documentElement;
  const toggle = Page.one(".theme");
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : deviceIsDark.matches);
  const showTheme = () => toggle.setAttribute("aria-pressed", String(isDark()));

  toggle.addEventListener("click", () => {
    // Switching back to the device's own theme follows the device again.
    const wantsDark = !isDark();
    root.dataset.theme = wantsDark === deviceIsDark.matches ? "" : wantsDark ? "dark" : "light";
    Page.remember("theme", root.dataset.theme);
    showTheme();
  });
  deviceIsDark.addEventListener("change", showTheme);
  showTheme();

  const drawer = /** @type {HTMLDetailsElement} */ (Page.one(".drawer"));
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => (drawer.open &&= event.composedPath().includes(drawer)));
  }
  Page.one("nav", drawer).addEventListener("click", () => (drawer.open = false));
  drawer.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    drawer.open = false;
    Page.one("summary", drawer).focus();
  });

  // The keyboard must reach a table in order to scroll it.
  const widths = new ResizeObserver(() => {
    for (const holder of Page.all(".scroll")) {
      if (holder.scrollWidth > holder.clientWidth + 1) holder.tabIndex = 0;
      else holder.removeAttribute("tabindex");
    }
  });
  Page.all(".scroll, .scroll > table").forEach((element) => widths.observe(element));

  const links = Page.all(".contents a");
  const headings = links.map((link) => document.getElementById((link.getAttribute("href") ?? "").slice(1)));
  const markHeading = () => {
    const passed = headings.filter((heading) => heading && heading.getBoundingClientRect().top < 120).length;
    links.forEach((link, index) => {
      if (index === passed - 1) link.setAttribute("aria-current", "location");
      else link.removeAttribute("aria-current");
    });
  };
  addEventListener("scroll", markHeading, { passive: true });
}
