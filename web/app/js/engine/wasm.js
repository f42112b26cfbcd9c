/**
 * The engine in workers. WebAssembly cannot be interrupted, so cancelling replaces the worker.
 *
 * The engine that is downloaded first has no variant rules, and reads few formats. Where it would
 * need more it stops, and the full engine takes its place.
 */

/** The folders of the two. `cargo site` adds a stamp to the second. */
const FIRST_ENGINE = "wasm";
const FULL_ENGINE = "wasm-full";
/** Most work ends sooner than a new worker could start, so cancelled work gets this long. */
const GRACE_MS = 150;
const NOT_DOWNLOADED = {
  kind: "not-downloaded",
  message:
    "this needs a part of the app that has not been downloaded yet. Go online once, and it is kept. If you are online, close the app and open it again",
  cells: [],
};

/** Fires `full` when the full engine has first answered. */
export const downloadEvents = new EventTarget();
let hasFullEngine = false;

/** @typedef {{ request: string, resolve(text: string): void, reject(why: unknown): void }} Job */

/** A worker, and the requests that wait for it. */
export class Lane {
  /** @type {Job[]} The first is running. */
  #queue = [];
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {string} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  send(request, signal) {
    return new Promise((resolve, reject) => {
      const job = { request, resolve, reject };
      signal?.addEventListener("abort", () => this.#cancel(job, signal.reason));
      if (this.#queue.push(job) === 1) this.#runFirst();
    });
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #cancel(job, reason) {
    job.reject(reason);
    const place = this.#queue.indexOf(job);
    if (place > 0) this.#queue.splice(place, 1);
    if (place === 0) setTimeout(() => this.#queue[0] === job && this.#abandon(reason), GRACE_MS);
  }

  #runFirst(engine = hasFullEngine ? FULL_ENGINE : FIRST_ENGINE) {
    if (this.#queue.length === 0) return;
    this.#worker ??= this.#startWorker(engine);
    this.#worker.postMessage(this.#queue[0].request);
  }

  /** @param {string} engine */
  #startWorker(engine) {
    const options = /** @type {const} */ ({ type: "module", name: engine });
    const worker = new Worker(new URL("worker.js", import.meta.url), options);
    worker.onerror = () => this.#abandon(new Error("the engine could not be loaded"));
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") this.#answered(data, engine);
      else this.#failed(data, engine);
    };
    return worker;
  }

  /**
   * @param {string} response
   * @param {string} engine
   */
  #answered(response, engine) {
    if (engine === FULL_ENGINE && !hasFullEngine) {
      hasFullEngine = true;
      downloadEvents.dispatchEvent(new Event("full"));
    }
    this.#queue.shift()?.resolve(response);
    this.#runFirst();
  }

  /**
   * @param {{ cause: string, text: string }} failure
   * @param {string} engine
   */
  #failed({ cause, text }, engine) {
    if (engine === FIRST_ENGINE && cause === "stop") {
      this.#endWorker();
      return this.#runFirst(FULL_ENGINE);
    }
    // The first engine still works, so this is a refusal and no breakdown.
    if (engine === FULL_ENGINE && cause === "download") {
      hasFullEngine = false;
      this.#queue[0]?.resolve(JSON.stringify({ error: NOT_DOWNLOADED }));
    }
    this.#abandon(new Error(text));
  }

  /** @param {unknown} reason */
  #abandon(reason) {
    this.#endWorker();
    this.#queue.shift()?.reject(reason);
    this.#runFirst();
  }

  #endWorker() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
