/** The engine inside `ninefold play`, which stops work when its request is dropped. */

/**
 * @param {string} request
 * @param {AbortSignal} [signal]
 */
export async function sendToServer(request, signal) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: request, signal };
  // Only there does the server take a request as large as a picture.
  const address = request.startsWith('{"scan":') ? "engine/scan" : "engine";
  const response = await fetch(address, options).catch(() => {
    signal?.throwIfAborted();
    throw new Error("the engine does not answer: check that “ninefold play” is still running");
  });
  if (!response.ok) throw new Error(`the server refused the request: ${await response.text()}`);
  return response.text();
}
