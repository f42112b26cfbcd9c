/** Runs the WebAssembly engine off the page's thread. The worker's name is the engine's folder. */

/** @typedef {{ cause: "download" | "stop" | "other", text: string }} WorkerFailure */

async function load() {
  /** @type {typeof import("../../wasm/ninefold.js")} */
  const engine = await import(`../../${self.name}/ninefold.js`);
  await engine.default();
  return engine;
}

const loading = load();
// A failure is reported with the first request, which may come after it.
loading.catch(() => {});

/**
 * @param {unknown} error
 * @returns {WorkerFailure}
 */
function failureOf(error) {
  if (error instanceof WebAssembly.CompileError) {
    const text = "this browser cannot run the engine, which needs WebAssembly with SIMD";
    return { cause: "other", text };
  }
  const text = `the engine failed: ${error}`;
  if (error instanceof WebAssembly.RuntimeError) return { cause: "stop", text };
  return { cause: error instanceof RangeError ? "other" : "download", text };
}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage((await loading).answer(data));
  } catch (error) {
    self.postMessage(failureOf(error));
  }
};
