// <klondike-solitaire>: the game in a frame that sizes itself and loads only when wanted.
// A classic script, because a module from another origin would need CORS headers.
(() => {
  "use strict";

  const TAG = "klondike-solitaire";
  const ENVELOPE = { source: "klondike", version: 1 };
  const EVENTS = ["ready", "move", "won", "error"];
  // The first kind choose the first game, and the second change without a reload.
  const GAME_OPTIONS = ["deal", "difficulty", "daily", "puzzle", "draw", "takeback", "passes", "scoring", "timed"];
  const LOOK_OPTIONS = ["theme", "table", "back", "deck", "stock", "size", "input", "lang"];
  const OPTIONS = [...GAME_OPTIONS, ...LOOK_OPTIONS, "name"];
  // What a bare attribute means. As elsewhere in HTML, that is yes.
  const BARE = { takeback: "1", timed: "1", daily: "today", puzzle: "today" };
  // `klondike build` fills this in: the owner's title, language and colours, and the translations.
  const SITE = /* site */ {};
  // And this, with the function of that name in boot.js.
  const closestLanguage = /* closest language */ () => "";

  if (customElements.get(TAG)) return;
  if (!document.currentScript) throw new Error(`${TAG}: load embed.js without type="module"`);
  // Not index.html, which some hosts redirect out of its folder, nor the folder, which some refuse.
  const GAME = new URL("play.html", document.currentScript.src);

  const NEUTRAL = "#24292e"; // Until a game in other colours has loaded.
  const STYLE = `
    :host { display: block; width: 100%; }
    :host([hidden]) { display: none; }
    div { height: 100%; container-type: inline-size; border-radius: inherit; }
    /* A container asks for no width, so this asks instead, where the parent shrinks to fit. */
    :host::after { content: ""; display: grid; grid-template-columns: minmax(280px, 800px); }
    iframe, button {
      display: block;
      box-sizing: border-box;
      width: 100%;
      height: min(max(500px, 72cqw), max(320px, 90vh));
      /* These two count only when the host page gives the element a height. */
      min-height: 100%;
      max-height: 100%;
      border: 0;
      border-radius: inherit;
      background: ${SITE.isRecoloured ? NEUTRAL : "#17653f"};
    }
    :host(:is([theme], [table])) :is(iframe, button) { background: ${NEUTRAL}; }
    button { color: #fff; font: 600 1.25rem system-ui, sans-serif; cursor: pointer; }
    span { display: inline-block; padding: 0.7em 1.2em; overflow-wrap: anywhere; border: 2px solid; border-radius: 2em; }
    button:hover span, button:focus-visible span { background: #fff; color: #17653f; }
  `;

  // A host's Content-Security-Policy may refuse a <style>; before 16.4, Safari has nothing else.
  function addStyle(root) {
    try {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      root.adoptedStyleSheets = [sheet];
    } catch {
      root.appendChild(document.createElement("style")).textContent = STYLE;
    }
  }

  // The element's own words, in the first of these languages that the game has.
  function wordsIn(languages) {
    const lang = closestLanguage(languages, ["en", ...Object.keys(SITE.words ?? {})]) || "en";
    const say = (sentence) => SITE.words?.[lang]?.[sentence] ?? sentence;
    if (SITE.title) return { lang, title: SITE.title, play: say("Play {title}").replace("{title}", () => SITE.title) };
    return { lang, title: say("Klondike solitaire"), play: say("Play Klondike solitaire") };
  }

  // After a reload, a frame knows its own game by its name: its place among the page's elements.
  const frameNames = new Set();
  function freeFrameName() {
    let place = 1;
    while (frameNames.has(`${TAG}-${place}`)) place += 1;
    frameNames.add(`${TAG}-${place}`);
    return `${TAG}-${place}`;
  }

  class KlondikeSolitaire extends HTMLElement {
    static observedAttributes = [...OPTIONS, "title"];

    #root = this.attachShadow({ mode: "open" });
    #box = document.createElement("div");
    #frame = null;
    #frameName = "";
    #ready = false;
    #waitingCommands = [];
    #onMessage = (event) => this.#receive(event);
    #watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#load();
    });

    connectedCallback() {
      this.#frameName = freeFrameName();
      this.#box.replaceChildren(this.#playButton());
      this.#root.replaceChildren(this.#box);
      addStyle(this.#root);
      window.addEventListener("message", this.#onMessage);
      const loading = this.getAttribute("loading");
      if (loading === "eager") this.#load();
      else if (loading !== "click") this.#watcher.observe(this);
    }

    disconnectedCallback() {
      frameNames.delete(this.#frameName);
      window.removeEventListener("message", this.#onMessage);
      this.#watcher.disconnect();
      this.#box.replaceChildren();
      this.#frame = null;
      this.#ready = false;
    }

    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      if (!this.#frame) this.#box.replaceChildren(this.#playButton());
      else if (name === "title" || LOOK_OPTIONS.includes(name)) this.#changeLook();
      else this.#showFrame();
    }

    newGame({ deal } = {}) {
      // JSON has no BigInt, and deal numbers run to twenty digits.
      this.#command({ type: "new-game", deal: typeof deal === "bigint" ? String(deal) : deal });
      if (this.isConnected) this.#load();
    }

    pause() {
      this.#command({ type: "pause" });
    }

    resume() {
      this.#command({ type: "resume" });
    }

    #words() {
      return wordsIn([this.lang, SITE.lang ?? "", ...navigator.languages]);
    }

    #playButton() {
      const { lang, play } = this.#words();
      const button = document.createElement("button");
      button.lang = lang;
      button.appendChild(document.createElement("span")).textContent = play;
      button.addEventListener("click", () => this.#load());
      return button;
    }

    #changeLook() {
      this.#frame.title = this.title || this.#words().title;
      this.#command({ type: "look", ...this.#values(LOOK_OPTIONS) });
    }

    #load() {
      this.#watcher.disconnect();
      if (!this.#frame) this.#showFrame();
    }

    // Always a new frame: a new address in the old one would add to the host's history.
    #showFrame() {
      const hadFocus = this.#root.activeElement !== null;
      this.#ready = false;
      this.#waitingCommands = this.#waitingCommands.filter(({ type }) => type !== "look");
      this.#frame = document.createElement("iframe");
      this.#frame.title = this.title || this.#words().title;
      this.#frame.name = this.#frameName;
      this.#frame.allow = "clipboard-write; fullscreen";
      this.#frame.src = this.#address();
      this.#box.replaceChildren(this.#frame);
      if (hadFocus) this.#frame.focus({ preventScroll: true });
    }

    #address() {
      const address = new URL(GAME);
      address.search = new URLSearchParams(this.#values(OPTIONS));
      if (/^https?:/.test(window.origin)) address.searchParams.set("origin", window.origin);
      address.hash = address.search; // A redirect may drop the query, but keeps the fragment.
      return address.href;
    }

    #values(options) {
      const values = options
        .filter((option) => this.hasAttribute(option))
        // A colour may keep its "#".
        .map((option) => [option, this.getAttribute(option).replace(/^#/, "") || BARE[option]]);
      return Object.fromEntries(values.filter(([, value]) => value));
    }

    #command(command) {
      if (this.#ready) this.#frame.contentWindow.postMessage({ ...ENVELOPE, ...command }, GAME.origin);
      else this.#waitingCommands.push(command);
    }

    #receive({ source, origin, data }) {
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      const { source: sender, version, type, ...detail } = Object(data);
      if (origin !== GAME.origin) {
        console.warn(`${TAG}: ignored a message from ${origin}, which is not ${GAME.origin}`);
      } else if (sender !== ENVELOPE.source || version !== ENVELOPE.version || !EVENTS.includes(type)) {
        console.warn(`${TAG}: ignored a message that is not a version 1 event`, data);
      } else {
        if (type === "ready") this.#becomeReady();
        // With its plain name, a bubbling "error" would reach the host's window.onerror.
        this.dispatchEvent(new CustomEvent(`klondike-${type}`, { detail, bubbles: true, composed: true }));
      }
    }

    #becomeReady() {
      this.#ready = true;
      for (const command of this.#waitingCommands.splice(0)) this.#command(command);
    }
  }

  customElements.define(TAG, KlondikeSolitaire);
})();
