// Runs before the first paint, as a classic script so that it also runs where modules cannot, and
// in old syntax so that it can tell an old browser so. It dresses the table, loads the language,
// says why the game cannot start, and lends Python what it lacks.
(() => {
  "use strict";
  const page = document.documentElement;
  const base = new URL("..", document.currentScript.src);
  // Some hosts drop the query when they redirect, so the embed element repeats it as the fragment.
  if (location.hash.startsWith("#?")) attempt(history, "replaceState", null, "", location.hash.slice(1));
  // Python reads these very pairs, so the two cannot disagree. An accent may be typed in two ways.
  const [parameters, owners] = [location.search, page.dataset.defaults].map((query) => new URLSearchParams(
    [...new URLSearchParams(query)].slice(0, 50).map((pair) => pair.map((text) => [...text.normalize()].slice(0, 300).join("").trim()))));
  // Escaped as in ui/address.py.
  const givenName = (parameters.getAll("name").pop() || owners.get("name") || "").replace(/[%:@#\n]/g, encodeURIComponent);
  const framed = window.parent !== window;
  const siteSuffix = suffixOfSite();
  const name = givenName + siteSuffix;
  // The frames of a page share its sessionStorage. The element gives each of its own a name.
  const frameSuffix = framed ? `#${window.name || location.search}` : "";
  // Each of the two style sheets defines one of these. In a hidden frame a browser may compute no style.
  const style = getComputedStyle(page);
  const isStyled = !style.length || ["--felt", "--face"].every((each) => style.getPropertyValue(each));
  const isTooOld = !CSS.supports("container-type: size") || !window.HTMLDialogElement;
  // How long nothing at all may arrive. A slow line is no failure.
  const SILENT_START_MS = 15000;
  const SILENT_FETCH_MS = 10000;
  // Each setting that the styles follow is an attribute of <html>. "data-stock" is the stock's own.
  // These are Python's defaults, so that it finds nothing to change, which would restyle the page.
  const LOOK = {
    theme: "green", back: "navy", four_colour: false, left_handed: false, stock: "top", size: "normal",
    input: "tap", remember_stock: false, speed: "normal", show_clock: true, show_score: true,
  };
  // What an address may choose of the look, as in ui/address.py.
  const ASKABLE = {
    theme: /^(green|blue|wine|night|light)$/,
    table: /^[0-9a-f]{6}$/,
    back: /^(navy|crimson|teal|plum|ivory)$/,
    deck: /^(auto|classic|large)$/,
    stock: /^(top|bottom)$/,
    size: /^(normal|large)$/,
    input: /^(tap|pick|drag)$/,
    lang: /./,
  };
  const WORDED = ["aria-label", "title", "alt", "placeholder"];
  const failed = new Set();
  const worded = [];
  let isRunning = false;
  let isAdvising = false; // To reload, after a silence.
  let heardAt = 0; // When bytes last arrived.
  let claimed = [];
  let unclaim = () => {};

  // MicroPython cannot catch a JavaScript exception, so calls that may throw go through here.
  function attempt(target, method, ...values) {
    try {
      const value = target[method](...values);
      return [true, value === undefined ? null : value];
    } catch (error) {
      return [false, (error && error.name) || "Error"];
    }
  }

  // Sites may share an origin. One is known by its folder or, once moved, by its owner's mark.
  // The first keeps the bare name. So does one that may have stored under it with an earlier release.
  function suffixOfSite() {
    const key = `klondike-sites:${givenName}`;
    const folder = new URL(".", location.href);
    const marks = [folder.pathname, page.dataset.site || "plain"];
    let suffix = "";
    try {
      const known = JSON.parse(localStorage.getItem(key));
      const sites = known || { inherited: Object.keys(localStorage).some((each) => each.startsWith(`klondike:${givenName}:`)) };
      const worker = navigator.serviceWorker && navigator.serviceWorker.controller;
      const isHeir = !known || (sites.inherited && worker && worker.scriptURL === `${folder}sw.js`);
      const mark = marks.find((each) => each in sites);
      suffix = mark ? sites[mark] : isHeir ? "" : `@${marks[0]}`;
      for (const each of marks) sites[each] = suffix;
      localStorage.setItem(key, JSON.stringify(sites));
    } catch (error) {
      // Storage is blocked or full, which Python reports.
    }
    return suffix;
  }

  function isLight(hex) {
    const [red, green, blue] = hex.match(/../g).map((pair) => (parseInt(pair, 16) / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
  }

  function dress(look) {
    for (const each in LOOK) {
      if (each in look) page.setAttribute(`data-${each === "stock" ? "stock-at" : each.replace("_", "-")}`, look[each]);
    }
    page.dataset.deckChoice = look.deck || "auto";
    const table = ASKABLE.table.test(look.table) && look.table;
    page.style.setProperty("--felt", table ? `#${table}` : "");
    page.dataset.felt = (table ? isLight(table) : look.theme === "light") ? "light" : "dark";
    const felt = getComputedStyle(page).getPropertyValue("--felt").trim();
    if (felt) document.querySelector("meta[name=theme-color]").content = felt;
  }

  const areaOf = (area = "localStorage") => attempt(Reflect, "get", window, area)[1];

  function stored(key, area) {
    const [isRead, text] = attempt(areaOf(area), "getItem", `klondike:${name}${area ? frameSuffix : ""}:${key}`);
    return isRead ? text : null;
  }

  // As in Python, a wrong value is ignored, and the last of the others counts.
  function askedFor(query, each) {
    const values = query.getAll(each).map((value) => value.toLowerCase().replace(/^#+/, "")).reverse();
    return each === "lang" ? languageAmong(values) : values.find((value) => ASKABLE[each].test(value));
  }

  // In the order of ui/storage/settings.py, which also reports what is blocked or damaged.
  function firstLook() {
    const chosen = Object.assign({}, attempt(JSON, "parse", stored("settings"))[1]);
    const look = {};
    for (const each in ASKABLE) {
      const value = askedFor(parameters, each);
      const isOverruled = JSON.stringify(chosen.overruled || "").includes(`["${each}","${value}"]`);
      const hasTheme = each === "table" && (chosen.theme || askedFor(parameters, "theme"));
      const found = (!isOverruled && value) || chosen[each] || (!hasTheme && askedFor(owners, each));
      if (found) look[each] = found;
    }
    return Object.assign({}, LOOK, chosen, look);
  }

  // Of `tags`, the closest to the first of `wanted` whose language is among them, or "".
  // The build copies this function into embed.js, so it uses nothing outside itself.
  function closestLanguage(wanted, tags) {
    const stem = (tag) => String(tag).toLowerCase().split(/[-_]/)[0];
    const related = (asked) => tags.filter((tag) => stem(tag) === stem(asked));
    const asked = wanted.find((each) => related(each).length);
    const full = (tag) => new Intl.Locale(tag.replace(/_/g, "-")).maximize();
    // Failing the region, a tag for no one country is closest. Then pt-AO is nearer to pt-PT than to pt-BR.
    const nearness = (tag) => 8 * (full(tag).script === full(asked).script) + 4 * (full(tag).region === full(asked).region)
      + 2 * !/-[A-Z]{2}$/.test(tag) + (full(tag).region !== full(stem(tag)).region);
    try {
      return related(asked).sort((one, other) => nearness(other) - nearness(one))[0] || "";
    } catch (malformed) {
      return related(asked)[0];
    }
  }

  const languageAmong = (wanted) => closestLanguage(wanted, ["en", ...page.dataset.languages.split(" ")].filter(Boolean));

  // The language in use, as the browser's region writes it. It throws on a malformed tag.
  function regionalLocale() {
    const first = new Intl.Locale(navigator.language);
    const { region } = new Intl.Locale(navigator.languages.find((tag) => tag.startsWith(`${first.language}-`)) || first).maximize();
    return new Intl.Locale(page.lang, { region, calendar: "gregory" });
  }

  // Calls `then` once nothing has arrived for so long. Gives a function that calls this off.
  function afterSilence(limitMs, then) {
    let timer;
    const check = () => {
      const left = heardAt + limitMs - performance.now();
      if (left > 0) timer = setTimeout(check, left);
      else then();
    };
    timer = setTimeout(check, limitMs);
    return () => clearTimeout(timer);
  }

  function hear() {
    heardAt = performance.now();
    if (isAdvising) watchStart();
  }

  // Listens to a copy of the body, so that the response itself stays as the browser made it.
  async function fetchHeard(address, options) {
    const response = await fetch(address, options);
    const reader = response.clone().body.getReader();
    const read = () => reader.read().then(({ done }) => done || (hear(), void read()), () => {});
    read();
    return response;
  }

  // After a failure the browser's cache is not trusted.
  async function fetchJson(path) {
    const limit = new AbortController();
    const callOff = afterSilence(SILENT_FETCH_MS, () => limit.abort());
    try {
      const options = { signal: limit.signal, cache: failed.has(path) ? "reload" : "default" };
      return await (await fetchHeard(new URL(`static/vendor/${path}.json`, base), options)).json();
    } catch (error) {
      failed.add(path);
      throw error;
    } finally {
      callOff();
    }
  }

  // The runtime is the largest file, and so arrives for as long as the start lasts. Only a fetch
  // shows that, so it is fetched here, from its preload, and handed to MicroPython's own fetch.
  function fetchRuntime() {
    const link = document.querySelector("link[href$='micropython.wasm']");
    if (!link) return;
    const [plainFetch, response] = [fetch, fetchHeard(link.href)];
    response.catch(() => {}); // MicroPython will meet the failure.
    window.fetch = (address, options) => {
      if (String(address) !== link.href) return plainFetch(address, options);
      window.fetch = plainFetch;
      return response;
    };
  }

  function say(sentence, context) {
    return (host.words && host.words.get(context ? `${context}\x04${sentence}` : sentence)) || sentence;
  }

  // Notes each text and worded attribute under a root, as site/catalogue.py finds them.
  function translate(root) {
    const first = worded.length;
    for (const element of root.querySelectorAll("*")) {
      if (element.closest("[translate=no]")) continue;
      const names = element.matches("meta[name=description]") ? ["content"] : WORDED;
      const nodes = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      for (const node of [...nodes, ...names.map((each) => element.getAttributeNode(each))]) {
        if (node && node.nodeValue.trim()) {
          worded.push({ node, english: node.nodeValue, shown: node.nodeValue, context: element.getAttribute("data-context") });
        }
      }
    }
    reword(worded.slice(first));
  }

  function reword(texts) {
    // Python has taken over a text that no longer reads as it was left.
    for (const text of texts.filter((each) => each.node.nodeValue === each.shown)) {
      text.shown = text.english.replace(text.english.trim(), (sentence) => say(sentence, text.context));
      if (text.shown !== text.node.nodeValue) text.node.nodeValue = text.shown;
    }
  }

  async function loadWords(tag, files) {
    const loaded = await Promise.all(files.map((file) => fetchJson(`locales/${tag}${file}`)));
    return new Map(Object.entries(Object.assign({}, ...loaded)));
  }

  let isPageNoted = false;
  let latestChoice = 0;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // `choice` is the setting. Resolves to whether the language could be had; if not, nothing changes.
  async function useLanguage(choice, files) {
    const tag = languageAmong([choice, ...navigator.languages]) || "en";
    const turn = ++latestChoice;
    const words = tag === "en" ? null : await loadWords(tag, files).catch(() => undefined);
    if (words === undefined || turn !== latestChoice) return words !== undefined;
    await parsed;
    Object.assign(host, { words, locale: tag === "en" ? "en-GB" : tag });
    page.lang = tag;
    notePage();
    reword(worded);
    return true;
  }

  function notePage() {
    if (!isPageNoted) translate(document);
    isPageNoted = true;
  }

  // A <style> would break the Content-Security-Policy. Adding to cards.css restyles every card, but
  // addresses must start from there, and Safari before 16.4 has no other way.
  function addStyles(styles) {
    if (document.adoptedStyleSheets && !styles.includes("url(")) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    } else {
      const { sheet } = document.querySelector("link[href$='cards.css']");
      sheet.insertRule(`@media all {${styles}}`, sheet.cssRules.length);
    }
  }

  async function loadPart(part) {
    const wantsWords = part === "later" && host.words;
    const [{ markup, styles, modules }, words] = await Promise.all([
      fetchJson(`parts/${part}`),
      wantsWords ? loadWords(page.lang, [".later"]) : [],
    ]);
    for (const [key, text] of words) host.words.set(key, text);
    if (styles) addStyles(styles);
    const holder = document.createElement("template");
    holder.innerHTML = markup;
    translate(holder.content);
    document.getElementById("dialogs").append(holder.content);
    return modules;
  }

  function tell(words) {
    Promise.all([parsed, speaking]).then(() => {
      document.getElementById("failure-text").textContent = words();
      const failure = document.getElementById("failure");
      failure.hidden = false;
      if (!isStyled) failure.style.cssText = "position: fixed; inset: 0; padding: 2em; background: #fff";
    });
  }

  function fail(words) {
    if (page.dataset.state === "error") return;
    page.dataset.state = "error";
    tell(words);
    if (framed) {
      speaking.then(() => parent.postMessage({ source: "klondike", version: 1, type: "error", message: words() }, "*"));
    }
  }

  // The advice is withdrawn as soon as anything arrives.
  function watchStart() {
    if (page.dataset.state !== "loading") return;
    if (isAdvising) parsed.then(() => { document.getElementById("failure").hidden = page.dataset.state !== "error"; });
    isAdvising = false;
    afterSilence(SILENT_START_MS, () => {
      isAdvising = page.dataset.state === "loading" && !isRunning;
      if (isAdvising) tell(() => say("The game is taking a long time to load. Check your connection, or reload the page."));
    });
  }

  function whyNotLoaded(error) {
    const versions = say("The game needs Safari 16, Chrome 105, Samsung Internet 20 or Firefox 121, or a later version.");
    if (location.protocol === "file:") {
      return say("Browsers cannot run this game from a file. Run “klondike serve” or “make play”, or put the site on a web server.");
    }
    if (window.origin === "null") {
      return say("This frame stops the game from running. It needs sandbox=\"allow-scripts allow-same-origin\".");
    }
    const withVersions = (text) => `${text}${text.endsWith("。") ? "" : " "}${versions}`;
    if (isTooOld) return withVersions(say("This browser is too old."));
    if (typeof WebAssembly !== "object") {
      return say("This game needs WebAssembly, which is switched off or missing in this browser.");
    }
    const general = say("The game could not be loaded. Check your connection, then reload the page.");
    const mayBeOld = /SyntaxError|CompileError|is not a (function|constructor)|not defined/.test(error);
    return mayBeOld ? withVersions(general) : general;
  }

  function failToLoad(error) {
    if (!isRunning) fail(() => whyNotLoaded(error));
  }

  const host = window.klondikeHost = {
    attempt, closestLanguage, failToLoad, framed, frameSuffix, isStyled, regionalLocale, siteSuffix, stored,
    base: base.href,
    parameters: JSON.stringify([[...parameters], [...owners]]),
    isReloaded: performance.getEntriesByType("navigation").some(({ type }) => type !== "navigate"),
    words: null,
    locale: "en-GB",
    cut: (holder, property, length) => holder[property].slice(0, length),
    // Each crossing from Python is slow, so a face's paths come as one text.
    drawPaths: (face, shapes) => shapes.split("|").forEach((shape, at) => face.children[at].setAttribute("d", shape)),
    dress: (json) => dress(JSON.parse(json)),
    failToStart: () => fail(() => say("The game met an unexpected error while starting. Your saved games are untouched.")),
    fetchPart: (part, done) => void loadPart(part).then((modules) => done(part, modules), () => done(part)),
    changeLanguage: (choice, done) => void useLanguage(choice, ["", ".later"]).then((isHere) => done(isHere, choice)),
    hasStored: (start) => Object.keys(areaOf() || {}).some((key) => key.startsWith(`klondike:${name}:${start}`)),
    isClaimed: (game) => claimed.includes(`klondike:${name}:${game}`),

    start(run) {
      if (page.dataset.state === "error") return;
      isRunning = true;
      hear();
      if (page.classList.contains("wordless")) speaking.then((isHere) => run(isHere));
      else run(!failed.size);
    },

    claim(game) {
      unclaim();
      const held = new Promise((resolve) => { unclaim = resolve; });
      if (navigator.locks) navigator.locks.request(`klondike:${name}:${game}`, { mode: "shared" }, () => held).catch(() => {});
    },
  };

  page.classList.add("scripted");
  page.classList.toggle("framed", framed);
  const look = firstLook();
  dress(look);
  // A phone settles its viewport in the first layout and then lays out again, so let that be of nothing.
  page.getBoundingClientRect();
  // The page's own words are noted only when they first have to change.
  const isEnglish = (languageAmong([look.lang, ...navigator.languages]) || "en") === "en";
  page.classList.toggle("wordless", !isEnglish);
  const speaking = isEnglish ? Promise.resolve(true) : useLanguage(look.lang, [""]);
  speaking.then(() => page.classList.remove("wordless"));
  if (navigator.locks) {
    navigator.locks.query().then(({ held }) => { claimed = held.map((lock) => lock.name); }, () => {});
  }

  if (!isStyled || isTooOld || location.protocol === "file:" || typeof WebAssembly !== "object") failToLoad();
  // A host may add scripts of its own, whose failures are not ours.
  const isOurs = (address) => String(address).includes(`${base.href}static/`) || String(address).includes(`${base.href}klondike/`);
  addEventListener("error", ({ target, filename, error }) => {
    const file = target.matches && target.matches("script, link[rel=preload]") && (target.src || target.href);
    if (isOurs(file) || isOurs(filename)) failToLoad(error);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isOurs(`${reason} ${reason && reason.stack}`)) failToLoad(reason);
  });
  addEventListener("mpy:done", () => failToLoad(), true);
  if (page.dataset.state === "loading") {
    new PerformanceObserver(hear).observe({ entryTypes: ["resource"] });
    fetchRuntime();
    watchStart();
  }
  addEventListener("click", (event) => {
    if (event.target.id === "reload") location.reload();
  });
})();
