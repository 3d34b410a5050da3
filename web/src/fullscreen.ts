import type { Game } from "./game.ts";

/** Keeps the browser's full screen and the game's setting for it alike. */
export class Fullscreen {
  readonly #game: Game;
  #wasWanted = false;

  constructor(game: Game) {
    this.#game = game;
    document.addEventListener("fullscreenchange", () => {
      if (this.#wasWanted && !document.fullscreenElement) {
        game.leaveFullscreen();
      }
    });
  }

  follow(isWanted: boolean): void {
    if (isWanted === this.#wasWanted) {
      return;
    }
    this.#wasWanted = isWanted;
    if (isWanted) {
      void this.#enter();
    } else if (document.fullscreenElement) {
      void document.exitFullscreen();
    }
  }

  async #enter(): Promise<void> {
    try {
      await document.documentElement.requestFullscreen();
    } catch {
      this.#game.leaveFullscreen();
      this.#game.notify("page.fullscreen_refused");
      return;
    }
    // Without this, Esc leaves full screen, which pauses a race too.
    await navigator.keyboard?.lock(["Escape"]).catch(() => undefined);
  }
}
