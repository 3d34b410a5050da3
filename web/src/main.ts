import { runWhileActive } from "./active_tab.ts";
import { find } from "./elements.ts";
import { FileLocks } from "./file_locks.ts";
import { GameLoop } from "./game_loop.ts";
import { Inbox } from "./inbox.ts";
import { loadModule } from "./loader.ts";
import { Storage } from "./storage.ts";

const loading = find("#loading", HTMLElement);

/** The game's own strings may be out of reach by now, so index.html has these words. */
function showFailure(error: unknown): void {
  console.error(error);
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
  const locks = new FileLocks(module.FS);
  const storage = new Storage(module.FS, locks);
  module.tryLock = locks.tryLock.bind(locks);
  const inbox = new Inbox(module.FS);
  await inbox.takeLink();
  addEventListener("beforeunload", (event) => {
    if (storage.hasUnsavedFiles) {
      event.preventDefault();
    }
  });

  let loop: GameLoop | undefined;
  await runWhileActive({
    async start(): Promise<void> {
      await Promise.all([storage.load(), locks.readOthers()]);
      loop ??= new GameLoop(module, storage, inbox, showFailure);
      loop.run();
      if (!loading.hidden) {
        loading.hidden = true;
        installServiceWorker();
      }
    },
    async stop(mayStore): Promise<void> {
      loop?.stop();
      await Promise.all([mayStore && storage.save(), locks.publish()]);
    },
  });
}

start().catch(showFailure);
