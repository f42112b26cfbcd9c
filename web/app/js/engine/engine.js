/** Asking the engine, wherever it runs. */

/** @import { Exchanges, Place } from "./protocol.js" */
import { sendToServer } from "./http.js";
import { Lane } from "./wasm.js";

export const isStaticSite = document.documentElement.dataset.engine === "wasm";

const RETRY_MS = 2000;
/** These search nothing. They have a worker of their own, so that no search holds up a move. */
const QUICK = ["techniques", "variants", "compose", "geometry", "read", "inspect", "sums"];
const [quickLane, searchLane] = [new Lane(), new Lane()];

/** Fires `back` when the engine answers again after an `EngineFailure`. */
export const engineEvents = new EventTarget();
let hasFailed = false;
/** @type {number | undefined} */
let retry;
/** @type {Map<string, Promise<unknown>>} */
const remembered = new Map();

/** The engine could not be reached, or broke down. */
export class EngineFailure extends Error {}

/** The engine understood the request, and says why it has no answer. */
export class Refusal extends Error {
  /** @param {{ kind: string, message: string, cells: Place[] }} refusal */
  constructor({ kind, message, cells }) {
    super(message);
    this.kind = kind;
    this.cells = cells;
  }
}

/**
 * @template {keyof Exchanges} Name
 * @param {Name} name
 * @param {Exchanges[Name][0]} request
 * @param {AbortSignal} [signal] Stops the work, and rejects with an `AbortError`.
 * @returns {Promise<Exchanges[Name][1]>}
 */
export async function ask(name, request, signal) {
  signal?.throwIfAborted();
  // JSON can escape half of a surrogate pair, but the engine takes only whole characters.
  const json = JSON.stringify({ [name]: request }, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  const response = JSON.parse(
    await send(json, QUICK.includes(name) ? quickLane : searchLane, signal),
  );
  signal?.throwIfAborted();
  if (response.error) throw new Refusal(response.error);
  return Object.values(response)[0];
}

/**
 * As `ask`, for a quick question whose answer never changes.
 *
 * @template {keyof Exchanges} Name
 * @param {Name} name
 * @param {Exchanges[Name][0]} request
 */
export function askOnce(name, request) {
  const key = JSON.stringify([name, request]);
  if (!remembered.has(key)) {
    const answer = ask(name, request);
    remembered.set(key, answer);
    answer.catch(() => remembered.delete(key));
  }
  return /** @type {Promise<Exchanges[Name][1]>} */ (remembered.get(key));
}

/**
 * @param {string} request
 * @param {Lane} lane
 * @param {AbortSignal} [signal]
 */
async function send(request, lane, signal) {
  try {
    const response = await (isStaticSite
      ? lane.send(request, signal)
      : sendToServer(request, signal));
    if (hasFailed) {
      hasFailed = false;
      engineEvents.dispatchEvent(new Event("back"));
    }
    return response;
  } catch (error) {
    if (isCancellation(error)) throw error;
    hasFailed = true;
    // The program may be started again. A worker that broke would only break again.
    if (!isStaticSite) retryLater();
    throw new EngineFailure(/** @type {Error} */ (error).message, { cause: error });
  }
}

function retryLater() {
  clearTimeout(retry);
  retry = setTimeout(() => ask("techniques", {}).catch(() => {}), RETRY_MS);
}

/** Work of which only the latest matters. */
export class LatestWork {
  #controller = new AbortController();

  /** Cancels the work so far, and returns the signal for the next. */
  restart() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}

/** @param {unknown} error */
export function isCancellation(error) {
  return error instanceof DOMException && ["AbortError", "TimeoutError"].includes(error.name);
}
