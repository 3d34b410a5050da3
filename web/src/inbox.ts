import { isLinkOpened, markLinkOpened } from "./address.ts";
import { byName, droppedFiles, type FilesByPath, FolderRefusal } from "./dropped_files.ts";
import { find } from "./elements.ts";
import type { FileOrigin, Game, MemoryFiles, StringKey } from "./game.ts";
import { emptyFolder } from "./home.ts";
import { readFragment } from "./link_format.ts";

const FOLDER = "/inbox";
/** One byte over the game's limit for any file. That is enough for the game to refuse it by name. */
const MOST_BYTES_READ = (64 << 20) + 1;

/** Brings in files, dropped folders and the track of a link. They wait until the tab is active. */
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
      if (event.dataTransfer) {
        void this.#take(droppedFiles(event.dataTransfer), "chosen");
      }
    });
    this.#chooser.addEventListener("change", () => {
      void this.#take(byName(this.#chooser.files ?? []), "chosen");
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
      this.#refuse(`page.link.${link.fault}`);
    } else if (link) {
      await this.#take(byName([new File([link.track], "link.json")]), "linked");
    }
  }

  /** Gives the game all that has come since the last call. */
  deliver(game: Game): void {
    for (const open of this.#waiting.splice(0)) {
      open(game);
    }
  }

  #refuse(reason: StringKey): void {
    this.#waiting.push((game) => {
      game.refuse(reason);
    });
  }

  async #take(files: FilesByPath | Promise<FilesByPath>, origin: FileOrigin): Promise<void> {
    const contents = new Map<string, Uint8Array>();
    try {
      for (const [path, file] of await files) {
        contents.set(path, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
      }
    } catch (error) {
      this.#refuse(error instanceof FolderRefusal ? error.reason : "page.unreadable_file");
      return;
    }
    if (contents.size === 0) {
      return;
    }
    this.#waiting.push((game) => {
      const names = new Set<string>();
      contents.forEach((bytes, path) => {
        this.#files.mkdirTree([FOLDER, ...path.split("/").slice(0, -1)].join("/"));
        this.#files.writeFile(path, bytes);
        names.add(path.replace(/\/.*/s, ""));
      });
      game.openFiles([...names], origin);
      emptyFolder(this.#files, FOLDER);
    });
  }
}
