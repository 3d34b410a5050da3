import { isLinkOpened, markLinkOpened } from "./address.ts";
import { find } from "./elements.ts";
import type { FileOrigin, Game, MemoryFiles } from "./game.ts";
import { readFragment } from "./link_format.ts";

const FOLDER = "/inbox";
/** One byte over the game's limit for any file. That is enough for the game to refuse it by name. */
const MOST_BYTES_READ = (64 << 20) + 1;

/** Brings in dropped and chosen files, and the track of a link. They wait until the tab is active. */
export class Inbox {
  readonly #files: MemoryFiles;
  readonly #chooser = find("#chooser", HTMLInputElement);
  #waiting: ((game: Game) => void)[] = [];

  constructor(files: MemoryFiles) {
    this.#files = files;
    // The game's messages then name a file as the player knows it, with no folder.
    files.mkdirTree(FOLDER);
    files.chdir(FOLDER);

    addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#take([...(event.dataTransfer?.files ?? [])], "chosen");
    });
    this.#chooser.addEventListener("change", () => {
      void this.#take([...(this.#chooser.files ?? [])], "chosen");
      this.#chooser.value = ""; // So the same file can be chosen again.
    });
    // Unlike "hashchange", this also comes when the same link is opened again.
    addEventListener("popstate", () => void this.takeLink());
  }

  chooseFiles(): void {
    this.#chooser.click();
  }

  /** Takes the track that is in the page's address, unless it has been taken before. */
  async takeLink(): Promise<void> {
    if (isLinkOpened()) {
      return;
    }
    markLinkOpened();
    const link = await readFragment(location.hash.slice(1));
    if (link && "fault" in link) {
      this.#waiting.push((game) => {
        game.refuse(`page.link.${link.fault}`);
      });
    } else if (link) {
      await this.#take([new File([link.track], "link.json")], "linked");
    }
  }

  /** Gives the game all that has come since the last call. */
  deliver(game: Game): void {
    for (const open of this.#waiting.splice(0)) {
      open(game);
    }
  }

  async #take(files: File[], origin: FileOrigin): Promise<void> {
    const contents = new Map<string, Uint8Array>();
    try {
      for (const file of files) {
        contents.set(file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
      }
    } catch {
      this.#waiting.push((game) => {
        game.refuse("page.unreadable_file");
      });
      return;
    }
    if (contents.size === 0) {
      return;
    }
    this.#waiting.push((game) => {
      contents.forEach((bytes, name) => {
        this.#files.writeFile(name, bytes);
      });
      game.openFiles([...contents.keys()], origin);
      contents.forEach((_, name) => {
        this.#files.unlink(name);
      });
    });
  }
}
