/** Keeps keys from pressing buttons that the player did not mean. */

export function preventStrayPresses() {
  // Beside a board, a clicked button must not take the focus, or Space would press it again.
  addEventListener("mousedown", (event) => {
    const { target } = event;
    if (target instanceof Element && target.closest(".play :is(button, summary)")) {
      event.preventDefault();
    }
  });
  addEventListener("keydown", (event) => {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (isOnButton && event.repeat && event.key === "Enter") event.preventDefault();
  });
}
