/**
 * Copies the text of an element, and says so on the button that asked for it and to screen readers.
 * A page that is not on HTTPS or loopback has no clipboard interface, and can only copy its selection.
 * @param {Element} source
 * @param {HTMLElement} button
 */
export async function copyText(source, button) {
  getSelection()?.selectAllChildren(source);
  const isWritten = await navigator.clipboard?.writeText(source.textContent ?? "").then(() => true, () => false);
  const outcome = isWritten || document.execCommand("copy") ? "Copied" : "Selected";
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  button.textContent = outcome;
  status.textContent = outcome;
  setTimeout(() => {
    button.textContent = "Copy";
    status.textContent = "";
  }, 1500);
}
