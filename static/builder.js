// The builder page: a form of options, the real game under them, and the code that gives the same.

// `klondike build` fills this in: the game's title, the values of the options that have a list,
// and the combinations that the game would not honour (see site/embedding.py).
const SITE = /* site */ {};

const TAG = "klondike-solitaire";
const LOOK_OPTIONS = ["theme", "table", "back", "deck", "stock", "size", "input"];
const LABELS = { tap: "Tap or drag", pick: "Tap card, then place", drag: "Drag only" };
// The preview has a name of its own, so that trying things leaves the owner's real games alone.
const PREVIEW_NAME = "builder-preview";

const byId = (id) => document.getElementById(id);
const form = byId("options");
const fields = form.elements;
let previewedGame = null;
let gameAddress = new URL("index.html", location.href);

function fillLists() {
  const languages = new Intl.DisplayNames("en", { type: "language" });
  for (const [name, values] of Object.entries(SITE.choices ?? {})) {
    const label = (value) => (name === "lang" ? languages.of(value) : LABELS[value] ?? value[0].toUpperCase() + value.slice(1));
    fields[name].append(...values.map((value) => new Option(label(value), value)));
    fields[name].disabled = values.length === 0;
  }
  for (const list of form.querySelectorAll("select[name]")) list.prepend(new Option("Default", "", true, true));
}

function chosenOptions() {
  const options = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  if (byId("own-colour").checked) options.table = options.table.slice(1);
  else delete options.table;
  const [name, value] = byId("first").value.split("=");
  return value ? { [name]: value, ...options } : options;
}

// Browsers restore a form after its script has run, and say nothing. So the page does it itself.
const controls = () => [...form.querySelectorAll("input, select")];
const propertyOf = (control) => (control.type === "checkbox" ? "checked" : "value");

function keepChoices() {
  const choices = controls().map((control) => [control.name || control.id, control[propertyOf(control)]]);
  history.replaceState(Object.fromEntries(choices), "");
}

function restoreChoices() {
  for (const control of controls()) {
    control[propertyOf(control)] = history.state?.[control.name || control.id] ?? control[propertyOf(control)];
  }
}

// Some hosts need index.html named. Others redirect it, and lose the options on the way.
async function findGameAddress() {
  const { redirected } = await fetch(gameAddress, { method: "HEAD" }).catch(() => ({}));
  if (redirected) gameAddress = new URL(".", location.href);
  update();
}

function refusalOf(options) {
  const chosen = { ...options, first: byId("first").value.replace(/^deal$/, "") };
  const index = (SITE.axes ?? []).reduce((at, [name, values]) => at * values.length + values.indexOf(chosen[name] ?? ""), 0);
  // The cause names options as an address does, and the form has other words for them.
  const labelOf = (name) => (fields[name] ?? byId("first")).labels[0].firstChild.data.trim();
  const chosenGame = byId("first").selectedOptions[0].text;
  return (SITE.causes?.[SITE.verdicts[index]] ?? "").replace(/^\w+/, labelOf).replace(/“(daily|puzzle)(=today)?”/, `“${chosenGame}”`);
}

function showCode(options) {
  const { loading, ...parameters } = options;
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const address = new URL(gameAddress);
  address.search = new URLSearchParams(parameters);
  const attributes = Object.entries(options).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  byId("element").textContent =
    `<script src="${escaped(new URL("embed.js", location.href).href)}"></script>\n` +
    `<${TAG}${attributes.join("")}></${TAG}>`;
  byId("frame").textContent =
    `<iframe src="${escaped(address.href)}" title="${escaped(SITE.title ?? "")}" width="100%" height="600"` +
    `${loading === "eager" ? "" : ' loading="lazy"'} allow="clipboard-write; fullscreen" style="border: 0"></iframe>`;
  byId("link").textContent = address.href;
}

// A saved game would be resumed, and the preview should show what a new visitor gets.
function forgetPreview() {
  byId("preview").replaceChildren();
  const isPreviews = (key) => new RegExp(`^klondike:${PREVIEW_NAME}([:@#]|$)`).test(key);
  try {
    for (const storage of [localStorage, sessionStorage]) {
      const keys = Object.keys(storage).filter(isPreviews);
      for (const key of keys) storage.removeItem(key);
    }
    indexedDB.databases?.().then((all) => all.forEach(({ name }) => isPreviews(name) && indexedDB.deleteDatabase(name)), () => {});
  } catch {
    // Where storage is blocked, nothing was saved.
  }
}

function showPreview({ name: _name, loading: _loading, ...options }) {
  const game = JSON.stringify(Object.entries(options).filter(([name]) => !LOOK_OPTIONS.includes(name)));
  if (game !== previewedGame) forgetPreview();
  previewedGame = game;
  const element = byId("preview").firstChild ?? document.createElement(TAG);
  for (const name of LOOK_OPTIONS) if (!(name in options)) element.removeAttribute(name);
  const attributes = { ...options, name: PREVIEW_NAME, loading: "eager" };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (!element.isConnected) byId("preview").append(element);
}

function update(event) {
  if (event?.target === fields.table) byId("own-colour").checked = true;
  fields.deal.disabled = byId("first").value !== "deal";
  fields.timed.disabled = fields.scoring.value !== "windows";
  const wrong = form.querySelector("input:invalid")?.dataset.wanted ?? refusalOf(chosenOptions());
  byId("problem").textContent = wrong;
  byId("copied").textContent = "";
  for (const button of document.querySelectorAll("[data-copies]")) {
    button.disabled = wrong !== "";
    byId(button.dataset.copies).textContent = wrong;
    button.textContent = "Copy";
  }
  if (wrong) return;
  showCode(chosenOptions());
  // Each digit of a deal number would start the game anew.
  if (event?.type !== "input" || event.target !== fields.deal) showPreview(chosenOptions());
}

async function copy({ target }) {
  const code = byId(target.dataset.copies);
  try {
    await navigator.clipboard.writeText(code.textContent);
    target.textContent = "Copied";
    byId("copied").textContent = "The code is on the clipboard.";
  } catch {
    getSelection().selectAllChildren(code);
    byId("copied").textContent = "This browser will not copy it for you: it is selected.";
  }
}

fillLists();
restoreChoices();
form.addEventListener("change", keepChoices);
form.addEventListener("input", update);
form.addEventListener("change", update);
form.addEventListener("submit", (event) => event.preventDefault());
for (const button of document.querySelectorAll("[data-copies]")) button.addEventListener("click", copy);
update();
findGameAddress();
