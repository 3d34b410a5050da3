import { find } from "./elements.ts";
import { FileLocks } from "./file_locks.ts";
import { Inbox } from "./inbox.ts";
import { loadModule } from "./loader.ts";
import { Page } from "./page.ts";
import { Storage } from "./storage.ts";
import { takeTurns } from "./turns.ts";

const loading = find("#loading", HTMLElement);

/** The game's own strings may be out of reach by now, so index.html has these words. */
function showFailure(): void {
  find(loading.hidden ? "#stopped" : "#not_started", HTMLElement).hidden = false;
}

/** Stores the page for use with no connection. Without that, the game plays all the same. */
function installServiceWorker(): void {
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register("service_worker.js").catch(() => undefined);
  }
}

async function start(): Promise<void> {
  const progress = find("progress", HTMLProgressElement);
  const module = await loadModule((share) => (progress.value = share));
  const storage = new Storage(module.FS);
  const locks = new FileLocks(module.FS);
  module.tryLock = locks.tryLock.bind(locks);
  const inbox = new Inbox(module.FS);
  await inbox.takeLink();
  addEventListener("beforeunload", (event) => {
    if (storage.hasUnsavedFiles) {
      event.preventDefault();
    }
  });

  let page: Page | undefined;
  await takeTurns({
    async begin(): Promise<void> {
      await Promise.all([storage.load(), locks.readOthers()]);
      page ??= new Page(module, storage, inbox);
      page.run();
      if (!loading.hidden) {
        loading.hidden = true;
        installServiceWorker();
      }
    },
    async end(): Promise<void> {
      page?.stop();
      await Promise.all([storage.save(), locks.publish()]);
    },
  });
}

addEventListener("error", showFailure);
start().catch((error: unknown) => {
  console.error(error);
  showFailure();
});
