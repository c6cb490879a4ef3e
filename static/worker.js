// The solver's worker: it boots MicroPython, then carries messages to and from
// klondike/web/worker.py. klondike/protocol/ has the messages.

// Room for a search of 20,000 states from the start: a heap that runs out doubles, and never shrinks.
// The system lends only the part that is used.
const heapsize = 24 * 2 ** 20;

const early = [];
let receive = (text) => early.push(text);

// Any exception that reaches JavaScript may have damaged the interpreter, so the worker ends.
function fail(error) {
  console.warn(error);
  postMessage(null);
  close();
}

function guarded(action) {
  return (argument) => {
    try {
      action(argument);
    } catch (error) {
      fail(error);
    }
  };
}

async function fetchModules(part) {
  // After a failure the page adds a query, and the browser's cache is not trusted.
  const cache = location.search ? "reload" : "default";
  const { modules } = await (await fetch(`vendor/parts/${part}.json`, { cache })).json();
  return new Uint8Array(modules.length / 2).map((_, at) => parseInt(modules.slice(2 * at, 2 * at + 2), 16));
}

function install(python, bundle) {
  let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
  const listing = new TextDecoder().decode(bundle.subarray(0, start));
  for (const [, path, length] of listing.matchAll(/(\S+) (\d+)/g)) {
    python.FS.mkdirTree(`/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, bundle.subarray(start, start += Number(length)));
  }
}

async function boot() {
  const [python, bundle] = await Promise.all([
    import("./vendor/micropython/micropython.js").then((module) => module.loadMicroPython({ heapsize })),
    fetchModules("worker"),
  ]);
  install(python, bundle);
  const { accept, is_busy: isBusy, needs_weights: needsWeights, resume, work } =
    python.pyimport("klondike.web.worker");

  // A message to oneself lets requests in between slices, without setTimeout's 4 ms floor.
  const { port1, port2 } = new MessageChannel();
  let scheduled = false;
  const schedule = () => {
    if (scheduled || !isBusy()) return;
    scheduled = true;
    port2.postMessage(null);
  };
  // The weights for limited passes are larger than all the rest, and most players never need them.
  let weights;
  const takeWeights = guarded((modules) => {
    install(python, modules);
    resume();
    schedule();
  });
  port1.onmessage = guarded(() => {
    scheduled = false;
    const reply = work();
    if (reply) postMessage(reply);
    if (needsWeights()) weights ??= fetchModules("weights").then(takeWeights, fail);
    schedule();
  });
  receive = guarded((text) => {
    accept(text);
    schedule();
  });
  early.splice(0).forEach(receive);
}

self.onmessage = (event) => receive(event.data);
boot().catch(fail);
