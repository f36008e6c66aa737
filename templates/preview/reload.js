// @ts-check
// Added to each page by `skillsheet serve`. The server's news reads "VERSION-FILES STILL TO MAKE".

let seen = document.getElementById("skillsheet-reload")?.dataset.seen ?? "";
let listening = new AbortController();

/** A handout's picture is blank until its PDF is made. */
function renewPictures() {
  for (const image of document.images) {
    if (/-player\.png(\?|$)/.test(image.src) && image.naturalWidth <= 210) {
      image.src = `${image.src.split("?")[0]}?${seen}`;
    }
  }
}

/** @param {AbortSignal} signal */
async function listen(signal) {
  while (!signal.aborted) {
    try {
      const news = await (await fetch(`/.skillsheet/news?after=${seen}`, { signal })).text();
      if (news.split("-")[0] !== seen.split("-")[0]) return location.reload();
      seen = news;
      renewPictures();
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000)); // the server may be started again
    }
  }
}

/** A browser keeps only six connections to one server, so a hidden tab gives its own up. */
function listenIfSeen() {
  listening.abort();
  listening = new AbortController();
  if (!document.hidden) listen(listening.signal);
}

document.addEventListener("visibilitychange", listenIfSeen);
listenIfSeen();
