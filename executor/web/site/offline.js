// Asks the service worker to keep the whole site, once the first screen is up.

/** So that the art of the game which the player picks first comes first. */
const DELAY_MILLISECONDS = 3000;

export function keepOffline() {
  // A page that was not sent over HTTPS can have no service worker.
  if (!("serviceWorker" in navigator)) return;
  const register = () => navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  const install = () => {
    register();
    navigator.storage?.persist?.();
  };
  addEventListener("appinstalled", install);
  if (!matchMedia("(display-mode: browser)").matches) install();
  else if (!navigator.connection?.saveData) setTimeout(register, DELAY_MILLISECONDS);
}
