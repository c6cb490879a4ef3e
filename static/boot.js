// Runs before the first paint, as a classic script so that it also runs where modules cannot.
// It dresses the table, says why the game cannot start, and lends Python what it lacks.
(() => {
  "use strict";
  const page = document.documentElement;
  const base = new URL("..", document.currentScript.src);
  const parameters = new URLSearchParams(location.search);
  const framed = window.parent !== window;
  // Each of the two style sheets defines one of these.
  const isStyled = ["--felt", "--face"].every((name) => getComputedStyle(page).getPropertyValue(name));
  const SLOW_START_MS = 15000;
  const LOOK = [
    "theme", "back", "four_colour", "left_handed", "speed", "show_clock", "show_score",
  ];

  // MicroPython cannot catch a JavaScript exception, so calls that may throw go through here.
  function attempt(target, method, ...values) {
    try {
      return [true, target[method](...values) ?? null];
    } catch (error) {
      return [false, error?.name ?? "Error"];
    }
  }

  function isLight(hex) {
    const [red, green, blue] = hex.match(/../g).map((pair) => (parseInt(pair, 16) / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
  }

  function dress(json) {
    const look = JSON.parse(json);
    for (const name of LOOK) {
      if (name in look) page.setAttribute(`data-${name.replace("_", "-")}`, look[name]);
    }
    const table = /^#?([0-9a-f]{6})$/i.exec(look.table ?? "")?.[1];
    page.style.setProperty("--felt", table ? `#${table}` : "");
    page.dataset.felt = (table ? isLight(table) : look.theme === "light") ? "light" : "dark";
    const felt = getComputedStyle(page).getPropertyValue("--felt").trim();
    if (felt) document.querySelector("meta[name=theme-color]").content = felt;
  }

  function dressFromStorage() {
    let look = {};
    try {
      look = { ...JSON.parse(localStorage.getItem(`klondike:${parameters.get("name") ?? ""}:settings`)) };
    } catch {
      // Python reports blocked storage and damaged settings.
    }
    for (const name of ["theme", "table"]) {
      if (parameters.has(name)) look[name] = parameters.get(name).toLowerCase();
    }
    dress(JSON.stringify(look));
  }

  function tell(message) {
    const show = () => {
      document.getElementById("failure-text").textContent = message;
      const failure = document.getElementById("failure");
      failure.hidden = false;
      if (!isStyled) failure.style.cssText = "position: fixed; inset: 0; padding: 2em; background: #fff";
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  function fail(message) {
    if (page.dataset.state === "error") return;
    page.dataset.state = "error";
    tell(message);
    if (framed) parent.postMessage({ source: "klondike", version: 1, type: "error", message }, "*");
  }

  function failToLoad() {
    if (page.dataset.state !== "loading") return;
    if (location.protocol === "file:") {
      fail("Browsers cannot run this game from a file. Run “klondike serve” or “make play”, " +
        "or put the site on a web server.");
    } else if (window.origin === "null") {
      fail("This frame stops the game from running. " +
        "It needs sandbox=\"allow-scripts allow-same-origin\".");
    } else if (typeof WebAssembly !== "object") {
      fail("This game needs WebAssembly, which is switched off or missing in this browser.");
    } else {
      fail("The game could not be loaded. Check your connection, then reload the page.");
    }
  }

  async function fetchText(path) {
    const response = await fetch(new URL(path, base));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.text();
  }

  function addStyles(path) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet", href: new URL(path, base),
    });
    document.head.append(link);
    return new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
  }

  async function fetchAll(styles, ...paths) {
    return (await Promise.all([addStyles(styles), ...paths.map(fetchText)])).slice(1);
  }

  window.klondikeHost = {
    attempt, dress, fail, failToLoad, fetchAll, framed, isStyled,
    base: base.href,
    parameters: JSON.stringify([...parameters]),
  };

  page.classList.add("scripted");
  page.classList.toggle("framed", framed);
  dressFromStorage();
  if (!isStyled || location.protocol === "file:" || typeof WebAssembly !== "object") failToLoad();
  // Where storage is blocked, PyScript fails to open IndexedDB, throws, and starts all the same.
  const isHarmless = (error) => error instanceof DOMException || error instanceof Event;
  addEventListener("error", (event) => {
    const isOurs = event.filename?.startsWith(base.href) && !isHarmless(event.error);
    if (isOurs || event.target.matches?.("script, link[rel=preload]")) failToLoad();
  }, true);
  addEventListener("unhandledrejection", (event) => isHarmless(event.reason) || failToLoad());
  addEventListener("mpy:done", failToLoad, true);
  setTimeout(() => {
    if (page.dataset.state === "loading") {
      tell("The game is taking a long time to load. Check your connection, or reload the page.");
    }
  }, SLOW_START_MS);
  addEventListener("click", (event) => {
    if (event.target.id === "reload") location.reload();
  });
})();
