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
  const SURE_TO_OPEN = /^(deal=[1-9]\d{0,18}|daily=today|difficulty=(easy|medium|hard))$/;
  const LINK = /^#[a-z]+=/; // Such as #game=, but not the #_=_ that Facebook leaves.
  const STRAY_PX = 30; // A press that ends this near its start has not gone to another pile.
  let shown = "";
  let takesMoves = false; // If not, a move is not lit, since Python could not carry it out.
  let corner = null; // The board's box, as it was when the cards were drawn.
  let presses = [];
  let keys = [];
  const commands = new Set();
  let pass = (input) => presses.push(input);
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

  // The position that Python is sure to open, as JSON, or face down if there is any doubt;
  // and whether that game will take moves.
  function position() {
    const unknown = opening("??".repeat(7));
    const [asked, owners] = JSON.parse(host.parameters).map((pairs) => pairs.filter(([name]) => BUILT.parameters.includes(name)));
    const key = host.stored("current", "sessionStorage") || host.stored("current");
    const named = [...asked, ...(key ? [] : owners)].filter(([name]) => BUILT.games.includes(name));
    if (LINK.test(location.hash) || !host.isStyled) return [unknown, false];
    if (!key) {
      return [named.length || host.hasStored("game:") ? unknown : opening(BUILT.deals[deal]), !named.some(([name]) => name === "puzzle")];
    }
    const [text, game] = [host.stored("preview"), host.stored(key) || ""];
    const { save, fits, piles, won } = Object.assign({}, host.attempt(JSON, "parse", text)[1]);
    const isWhole = Array.isArray(fits) && Array.isArray(piles) && THIRTEEN_PILES.test(piles) && piles.join("").length === 104;
    const isTrue = isWhole && save === fingerprint(game);
    return [
      isTrue && asked.every((pair) => fits.includes(pair.join("="))) ? text : unknown,
      !(isTrue && won) && !/"paused": ?true/.test(game) && named.every((pair) => SURE_TO_OPEN.test(pair.join("="))),
    ];
  }

  // Each card's offset from its slot, how it lies, and its index's size, as in ui/table/scene.py.
  function layOut(pile, cards, fan, box, stock, grow) {
    const { strip, roomy, down, tight, sideways, small, edge } = BUILT.steps;
    const { width, height } = stock;
    const [last, unit] = [cards.length - 1, width * grow];
    if (pile === "stock") return cards.map((_, at) => [0, -Math.floor(at / edge), at === last || at % edge === edge - 1 ? "down" : "stacked"]);
    if (pile.startsWith("column")) {
      const hidden = cards.filter((card) => card === "??").length;
      const [room, covered] = [box.bottom - corner.top - Math.round(box.top - corner.top) - height, last - hidden];
      const widest = (width < small && room > 7 * width ? roomy : strip) * unit;
      const downStep = Math.max(tight * width, Math.min(down * unit, (room - covered * strip * unit) / (hidden || 1)));
      const upStep = Math.max(0, Math.min(widest, (room - hidden * downStep) / Math.max(covered, 1)));
      const size = Math.min(1, Math.round(20 * upStep / (strip * unit)) / 20);
      return cards.map((_, at) => at < hidden ? [0, at * downStep, "down"]
        : [0, hidden * downStep + (at - hidden) * upStep, ...(at < last ? ["covered", size] : ["up"])]);
    }
    const first = pile === "waste" ? Math.max(0, cards.length - fan) : last;
    const isSideways = Math.abs(box.left - stock.left) >= width / 2;
    const [across, below] = isSideways ? [Math.round(Math.min(sideways * grow, 0.5) * width), 0] : [0, Math.round(strip * unit)];
    const back = (isSideways ? stock.left > box.left : stock.top > box.top) ? last - first : 0;
    return cards.map((_, at) => {
      const step = Math.max(0, at - first) - back;
      return [across * step, below * step, at < first ? "buried" : at === last ? "up" : isSideways ? "fanned" : "covered"];
    });
  }

  function drawFace(face, card, deck) {
    const outlines = {
      r: document.getElementById(`rank-${card[0]}`).getAttribute("d"),
      s: document.getElementById(`suit-${card[1]}`).firstChild.getAttribute("d"),
    };
    const shapes = deck === "large" ? BUILT.large : BUILT.classic[card];
    host.drawPaths(face, shapes.replace(/[rs]/g, (glyph) => outlines[glyph]));
  }

  function draw() {
    const { piles, fan, stock } = JSON.parse(shown);
    corner = board.getBoundingClientRect();
    const boxes = slots.map((slot) => slot.getBoundingClientRect());
    // The stock's slot may be larger than a card, which lies in its middle.
    const [pad, { width, height }] = boxes;
    boxes[0] = { left: pad.left + (pad.width - width) / 2, top: pad.top + (pad.height - height) / 2, width, height };
    const grow = Number(getComputedStyle(board).getPropertyValue("--grow")) || 1;
    const choice = page.dataset.deckChoice;
    const deck = ["classic", "large"].includes(choice) ? choice : width >= BUILT.classicFrom && grow <= 1 ? "classic" : "large";
    const blank = document.getElementById("card").content.firstChild;
    holder.className = deck;
    slots[0].dataset.stock = stock;
    holder.replaceChildren(...slots.flatMap(({ dataset: { pile } }, index) => {
      const [cards, box] = [piles[index].match(/../g) || [], boxes[index]];
      return layOut(pile, cards, fan, box, boxes[0], grow).map(([x, y, lie, size], at) => {
        const element = blank.cloneNode(true);
        element.style.transform = `translate(${Math.round(box.left - corner.left) + x}px, ${Math.round(Math.round(box.top - corner.top) + y)}px)`;
        if (size < 1) element.style.setProperty("--index", size);
        element.dataset.lie = lie;
        pileOf.set(element, pile);
        const isPressed = (input) => input.card ? input.card === cards[at] : input.pile === pile && at === cards.length - 1;
        element.classList.toggle("waiting", presses.some(isPressed));
        if (cards[at] !== "??") {
          Object.assign(element.dataset, { card: cards[at], in: pile });
          drawFace(element.lastChild, cards[at], deck);
        }
        return element;
      });
    }));
  }

  // What was done to one position is not played on another, which a second tab may have brought.
  function update() {
    const before = shown;
    [shown, takesMoves] = position();
    if (shown === before) return;
    [presses, keys, press] = [[], [], null];
    for (const slot of slots) slot.classList.remove("waiting");
    draw();
  }

  const isListening = () => holder.isConnected && page.dataset.state === "loading";

  // In card widths from the corner of a box, which means the same after the phone is turned.
  function pointOf({ clientX, clientY, timeStamp }, { left, top }) {
    const { width } = slots[1].getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width, timeStamp];
  }

  function nearestSlot({ clientX: x, clientY: y }) {
    const distances = slots.map((slot) => {
      const { left, right, top, bottom } = slot.getBoundingClientRect();
      return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    });
    return slots[distances.indexOf(Math.min(...distances))];
  }

  function dropPress() {
    if (press && !press.wasLit) press.target.classList.remove("waiting");
    press = null;
  }

  function takesPress(pile, card) {
    if (pile === "stock") return true;
    // After a draw, the card on show is no longer the waste's top card.
    if (pile === "waste") return card && !presses.some((input) => input.pile === "stock");
    return card || (pile && page.dataset.input === "pick" && presses.some((input) => input.card));
  }

  // As in ui/table/contacts.py, a touch gives way to a pen or mouse, and two fingers make no move.
  function onDown(event) {
    const { target, pointerType } = event;
    const [pile, card] = [pileOf.get(target), target.dataset.card];
    if (press && pointerType === "touch" && press.down.pointerType !== "touch") return;
    if (press && press.input.pile === "stock" && pile === "stock") onUp(press.down); // Drumming.
    const isPinch = pointerType === "touch" && (press || (!event.isPrimary && pile !== "stock"));
    dropPress();
    if (!isListening() || !takesMoves || event.button || isPinch || !takesPress(pile, card)) return;
    const box = target.getBoundingClientRect();
    press = { down: event, target, box, wasLit: target.matches(".waiting"), input: { pile, card, down: pointOf(event, box) } };
    target.classList.add("waiting");
  }

  function onUp(event) {
    if (!press || event.pointerId !== press.down.pointerId) return;
    const { down, box, input } = press;
    releasedAt = event.timeStamp;
    if (event.type === "pointercancel" || event.button) return dropPress();
    press = null;
    const slot = nearestSlot(event);
    const isAway = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > STRAY_PX;
    if (input.card && isAway && slot.dataset.pile !== input.pile) {
      Object.assign(input, { to: slot.dataset.pile, up: pointOf(event, slot.getBoundingClientRect()) });
      input.up[1] = Math.min(input.up[1], 1); // A column may be far shorter by then.
    } else {
      // A press on the stock that is dragged about is a draw all the same, since it was lit.
      input.up = input.card ? pointOf(event, box) : [input.down[0], input.down[1], event.timeStamp];
    }
    pass(input);
  }

  function onContextMenu(event) {
    if (!press) return;
    event.preventDefault();
    if (press.down.pointerType !== "touch") dropPress(); // For a finger it is only a long press.
  }

  function onClick(event) {
    const button = event.target.closest("#tools [data-command]:not([aria-disabled=true])");
    // Python would take this click, whose press it never saw, for a screen reader's.
    if (event.timeStamp - releasedAt < CLICK_AFTER_RELEASE_MS && board.contains(event.target)) event.stopPropagation();
    if (!button || !isListening()) return;
    event.stopPropagation(); // Or it would take the place of the address's own command.
    const { command } = button.dataset;
    if (takesMoves || command === "menu" || command === "new-game") {
      button.classList.add("waiting");
      commands.add(command);
    }
  }

  function onKey(event) {
    if (!isListening()) return;
    event.stopPropagation();
    const isButtons = event.target.matches("button") && ["Enter", " "].includes(event.key);
    if (takesMoves && !isButtons) keys.push(event);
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
    // The presses go first, since a command may pause the game or cover it.
    remove(play) {
      resizing.disconnect();
      holder.remove();
      for (const element of document.querySelectorAll(".waiting")) element.classList.remove("waiting");
      if (presses.length) takeOverFaces();
      else requestAnimationFrame(takeOverFaces); // By then the styles are needed anyway.
      pass = (input) => play(JSON.stringify(input));
      presses.splice(0).forEach(pass);
      for (const command of [...(keys.length ? ["early-keys"] : []), ...commands]) pass({ command });
    },

    // The command "early-keys", which comes with the keyboard.
    typeKeys() {
      for (const key of keys.splice(0)) {
        const target = board.contains(document.activeElement) ? document.activeElement : key.target;
        target.dispatchEvent(new KeyboardEvent("keydown", key));
      }
    },
  };

  update();
  resizing.observe(board);
  addEventListener("pointerdown", onDown);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  addEventListener("contextmenu", onContextMenu);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("storage", update);
})();
