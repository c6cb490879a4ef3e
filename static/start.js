import { config, hooks } from "./vendor/pyscript/core.js";

// PyScript turns this hook into code with eval, which the Content-Security-Policy forbids.
// It serves PyScript's own workers, which the game does not use.
hooks.worker.onBeforeRunAsync.clear();

// PyScript sends no event when its config cannot be read.
if (!config.mpy?.interpreter) window.klondikeHost.failToLoad();
