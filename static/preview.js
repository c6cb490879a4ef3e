// Shows the cards until Python can, and holds on to what the player does meanwhile.
// Python prepared every position that is shown here: see ui/table/previews.py.
(() => {
  "use strict";
  const BUILT = {}; // site/prepared.py fills this in.
  const host = window.klondikeHost;
  const page = document.documentElement;
  const board = document.getElementById("board");
  const holder = document.getElementById("preview");
  const slots = [...board.querySelectorAll("[data-pile]")];
  const deal = Math.floor(Math.random() * BUILT.deals.length);
  const pileOf = new WeakMap(slots.map((slot) => [slot, slot.dataset.pile]));
  const CLICK_AFTER_RELEASE_MS = 100;
  const THIRTEEN_PILES = /^((\?\?|[2-9ATJQK][CDHS])*,){12}(\?\?|[2-9ATJQK][CDHS])*$/;
  let shown = "";
  let corner = null; // The board's box, as it was when the cards were drawn.
  let waiting = [];
  let pass = (input) => waiting.push(input);
  let press = null;
  let releasedAt = -Infinity;

  // The clock is left out, since it runs on without changing a card.
  function fingerprint(save) {
    let hash = 0;
    for (const letter of save.replace(/"elapsed_ms": ?\d+/, "")) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    return String(hash);
  }

  function opening(tops) {
    const cards = tops.match(/../g);
    return JSON.stringify(BUILT.opening).replace(/\*\*/g, () => cards.shift());
  }

  // The position that Python is sure to open, as JSON; face down if there is any doubt.
  function position() {
    const unknown = opening("??".repeat(7));
    const asked = [...new URLSearchParams(location.search)].filter(([name]) => BUILT.parameters.includes(name));
    const key = host.stored("current", "sessionStorage") || host.stored("current");
    if (location.hash || !host.isStyled) return unknown;
    if (key) {
      const text = host.stored("preview");
      const { save, fits, piles } = Object.assign({}, host.attempt(JSON, "parse", text)[1]);
      const isTrue = save === fingerprint(host.stored(key) || "");
      const isWhole = Array.isArray(fits) && Array.isArray(piles) && THIRTEEN_PILES.test(piles) && piles.join("").length === 104;
      return isTrue && isWhole && asked.every((pair) => fits.includes(pair.join("="))) ? text : unknown;
    }
    const isNamed = [...asked, ...new URLSearchParams(page.dataset.defaults)].some(([name]) => BUILT.games.includes(name));
    return isNamed || host.hasStored("game:") ? unknown : opening(BUILT.deals[deal]);
  }

  // Each card's offset from its slot, how it lies, and its index's size, as in ui/table/scene.py.
  function layOut(pile, cards, fan, box, stock) {
    const { strip, roomy, down, tight, sideways, small, edge } = BUILT.steps;
    const { width, height } = stock;
    const last = cards.length - 1;
    if (pile === "stock") return cards.map((_, at) => [0, -Math.floor(at / edge), at === last || at % edge === edge - 1 ? "down" : "stacked"]);
    if (pile.startsWith("column")) {
      const hidden = cards.filter((card) => card === "??").length;
      const [room, covered] = [box.height - height, last - hidden];
      const widest = (width < small && room > 7 * width ? roomy : strip) * width;
      const downStep = Math.max(tight * width, Math.min(down * width, (room - covered * strip * width) / (hidden || 1)));
      const upStep = Math.max(0, Math.min(widest, (room - hidden * downStep) / Math.max(covered, 1)));
      const size = Math.min(1, Math.round(20 * upStep / (strip * width)) / 20);
      return cards.map((_, at) => at < hidden ? [0, at * downStep, "down"]
        : [0, hidden * downStep + (at - hidden) * upStep, ...(at < last ? ["covered", size] : ["up"])]);
    }
    const first = pile === "waste" ? Math.max(0, cards.length - fan) : last;
    const side = Math.sign(Math.round(box.left - stock.left));
    const [across, below] = side ? [Math.round(sideways * width), 0] : [0, Math.round(strip * width)];
    return cards.map((_, at) => {
      const step = Math.max(0, at - first);
      const lie = at < first ? "buried" : at === last ? "up" : side ? "fanned" : "covered";
      return [across * (side < 0 ? step - (last - first) : step), below * step, lie];
    });
  }

  function drawFace(face, card, deck) {
    const outlines = {
      r: document.getElementById(`rank-${card[0]}`).getAttribute("d"),
      s: document.getElementById(`suit-${card[1]}`).firstChild.getAttribute("d"),
    };
    (deck === "large" ? BUILT.large : BUILT.classic[card]).split("|").forEach((shape, at) => {
      face.children[at].setAttribute("d", shape.replace(/[rs]/g, (glyph) => outlines[glyph]));
    });
  }

  function draw() {
    const { piles, fan, stock } = JSON.parse(shown);
    corner = board.getBoundingClientRect();
    const boxes = slots.map((slot) => slot.getBoundingClientRect());
    const choice = page.dataset.deckChoice;
    const deck = ["classic", "large"].includes(choice) ? choice : boxes[0].width >= BUILT.classicFrom ? "classic" : "large";
    const blank = document.getElementById("card").content.firstChild;
    holder.className = deck;
    slots[0].dataset.stock = stock;
    holder.replaceChildren(...slots.flatMap(({ dataset: { pile } }, index) => {
      const [cards, box] = [piles[index].match(/../g) || [], boxes[index]];
      return layOut(pile, cards, fan, box, boxes[0]).map(([x, y, lie, size], at) => {
        const element = blank.cloneNode(true);
        element.style.transform = `translate(${Math.round(box.left - corner.left) + x}px, ${Math.round(Math.round(box.top - corner.top) + y)}px)`;
        if (size < 1) element.style.setProperty("--index", size);
        element.dataset.lie = lie;
        pileOf.set(element, pile);
        if (cards[at] !== "??") {
          Object.assign(element.dataset, { card: cards[at], in: pile });
          element.classList.toggle("waiting", waiting.some(({ card }) => card === cards[at]));
          drawFace(element.lastChild, cards[at], deck);
        }
        return element;
      });
    }));
  }

  // What was done to one position is not played on another, which a second tab may have brought.
  function update() {
    const latest = position();
    if (latest === shown) return;
    [shown, waiting, press] = [latest, [], null];
    draw();
  }

  function pointOf({ clientX, clientY, timeStamp }) {
    const { left, top } = board.getBoundingClientRect();
    return [clientX - left, clientY - top, timeStamp];
  }

  function onDown(event) {
    const { target, button, pointerId } = event;
    const [pile, card] = [pileOf.get(target), target.dataset.card];
    if (!holder.isConnected || button || !(card || pile === "stock")) return;
    target.classList.add("waiting");
    press = { target, pointerId, input: { pile, card, down: pointOf(event) } };
  }

  function onUp(event) {
    if (!press || event.pointerId !== press.pointerId) return;
    const { target, input } = press;
    [press, releasedAt] = [null, event.timeStamp];
    if (event.type === "pointercancel") target.classList.remove("waiting");
    else pass(Object.assign(input, { up: pointOf(event) }));
  }

  function onClick(event) {
    const button = event.target.closest("#tools [data-command]:not([aria-disabled=true])");
    // Python would take this click, whose press it never saw, for a screen reader's.
    if (event.timeStamp - releasedAt < CLICK_AFTER_RELEASE_MS && board.contains(event.target)) event.stopPropagation();
    if (button && !page.dataset.mode && page.dataset.state === "loading") {
      button.classList.add("waiting");
      pass({ command: button.dataset.command });
    }
  }

  // Python's new faces all start to flip into view. Those that were on show must not; after a
  // face-down layout they may, once their backs have turned away.
  function takeOverFaces() {
    const wasFaceDown = !holder.querySelector("[data-card]");
    for (const animation of board.getAnimations({ subtree: true })) {
      if (wasFaceDown && animation.animationName === "flip") {
        const timing = { duration: animation.effect.getTiming().delay, easing: "ease-in" };
        animation.effect.target.previousSibling.animate({ transform: "none", offset: 0 }, timing);
      } else {
        animation.finish();
      }
    }
  }

  const resizing = new ResizeObserver(() => {
    const { width, height } = board.getBoundingClientRect();
    if (width !== corner.width || height !== corner.height) draw();
  });

  host.preview = {
    fingerprint,

    // Called just before Python reads the store. Gives the number of the fresh deal on show, or 0.
    settle() {
      removeEventListener("storage", update);
      update();
      return shown === opening(BUILT.deals[deal]) ? BUILT.firstDeal + deal : 0;
    },

    // `play` gets each input as JSON: now, or when a finger that is still down is lifted.
    remove(play) {
      resizing.disconnect();
      holder.remove();
      for (const element of document.querySelectorAll(".waiting")) element.classList.remove("waiting");
      if (waiting.length) takeOverFaces();
      else requestAnimationFrame(takeOverFaces); // By then the styles are needed anyway.
      pass = (input) => play(JSON.stringify(input));
      waiting.splice(0).forEach(pass);
    },
  };

  update();
  resizing.observe(board);
  board.addEventListener("pointerdown", onDown);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  addEventListener("click", onClick, true);
  addEventListener("storage", update);
})();
