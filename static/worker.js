// The solver's worker: it boots MicroPython, then carries messages to and from
// klondike/web/worker.py. docs/solver.md describes the messages.

const early = [];
let receive = (text) => early.push(text);

// Any exception that reaches JavaScript may have damaged the interpreter, so the worker ends.
function fail(error) {
  postMessage(JSON.stringify({ fatal: String(error?.message ?? error) }));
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

async function fetchFile([path, url]) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return [path, await response.text()];
}

async function boot({ interpreter, files }) {
  const [python, sources] = await Promise.all([
    import(interpreter).then((module) => module.loadMicroPython()),
    Promise.all(Object.entries(files).map(fetchFile)),
  ]);
  for (const [path, text] of sources) {
    python.FS.mkdirTree(`/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, text);
  }
  const { accept, is_busy: isBusy, work } = python.pyimport("klondike.web.worker");

  // A message to oneself lets requests in between slices, without setTimeout's 4 ms floor.
  const { port1, port2 } = new MessageChannel();
  let scheduled = false;
  const schedule = () => {
    if (scheduled || !isBusy()) return;
    scheduled = true;
    port2.postMessage(null);
  };
  port1.onmessage = guarded(() => {
    scheduled = false;
    const reply = work();
    if (reply) postMessage(reply);
    schedule();
  });
  receive = guarded((text) => {
    accept(text);
    schedule();
  });
  early.splice(0).forEach(receive);
}

self.onmessage = ({ data }) => {
  self.onmessage = (event) => receive(event.data);
  boot(data).catch(fail);
};
