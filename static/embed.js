// <klondike-solitaire>: the game in a frame that sizes itself and loads only when wanted.
// A classic script, because a module from another origin would need CORS headers.
(() => {
  "use strict";

  const TAG = "klondike-solitaire";
  const ENVELOPE = { source: "klondike", version: 1 };
  const EVENTS = ["ready", "move", "won", "error"];
  const OPTIONS = ["deal", "draw", "takeback", "passes", "scoring", "timed", "theme", "table", "name"];
  const TITLE = "Klondike solitaire";

  if (customElements.get(TAG)) return;
  if (!document.currentScript) throw new Error(`${TAG}: load embed.js without type="module"`);
  const GAME = new URL("index.html", document.currentScript.src);

  // A constructed sheet is allowed by a host's Content-Security-Policy; a <style> may not be.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :host { display: block; width: 100%; container-type: inline-size; }
    :host([hidden]) { display: none; }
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
      background: #17653f;
    }
    /* Neutral until a game in other colours has loaded. */
    :host(:is([theme], [table])) :is(iframe, button) { background: #24292e; }
    button { color: #fff; font: 600 1.25rem system-ui, sans-serif; cursor: pointer; }
    span { padding: 0.7em 1.2em; border: 2px solid; border-radius: 2em; }
    button:hover span, button:focus-visible span { background: #fff; color: #17653f; }
  `);

  class KlondikeSolitaire extends HTMLElement {
    static observedAttributes = OPTIONS;

    #root = this.attachShadow({ mode: "open" });
    #frame = null;
    #ready = false;
    #waitingCommands = [];
    #onMessage = (event) => this.#receive(event);
    #watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#load();
    });

    connectedCallback() {
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.replaceChildren(this.#playButton());
      window.addEventListener("message", this.#onMessage);
      const loading = this.getAttribute("loading");
      if (loading === "eager") this.#load();
      else if (loading !== "click") this.#watcher.observe(this);
    }

    disconnectedCallback() {
      window.removeEventListener("message", this.#onMessage);
      this.#watcher.disconnect();
      this.#root.replaceChildren();
      this.#frame = null;
      this.#ready = false;
    }

    attributeChangedCallback(_name, before, after) {
      if (this.#frame && before !== after) this.#showFrame();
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

    #playButton() {
      const button = document.createElement("button");
      button.appendChild(document.createElement("span")).textContent = `Play ${TITLE}`;
      button.addEventListener("click", () => this.#load());
      return button;
    }

    #load() {
      this.#watcher.disconnect();
      if (!this.#frame) this.#showFrame();
    }

    // Always a new frame: a new address in the old one would add to the host's history.
    #showFrame() {
      const hadFocus = this.#root.activeElement !== null;
      this.#ready = false;
      this.#frame = document.createElement("iframe");
      this.#frame.title = this.title || TITLE;
      this.#frame.allow = "clipboard-write";
      this.#frame.src = this.#address();
      this.#root.replaceChildren(this.#frame);
      if (hadFocus) this.#frame.focus({ preventScroll: true });
    }

    #address() {
      const address = new URL(GAME);
      for (const option of OPTIONS.filter((option) => this.hasAttribute(option))) {
        // A bare attribute means yes, as elsewhere in HTML; a colour may keep its "#".
        const value = this.getAttribute(option).replace(/^#/, "");
        const yes = option === "timed" || option === "takeback" ? "1" : "";
        if (value || yes) address.searchParams.set(option, value || yes);
      }
      if (/^https?:/.test(window.origin)) address.searchParams.set("origin", window.origin);
      return address.href;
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
