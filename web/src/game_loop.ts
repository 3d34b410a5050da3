import { find, showText } from "./elements.ts";
import { Fullscreen } from "./fullscreen.ts";
import type { Game, GameModule, MemoryFiles, Shell } from "./game.ts";
import { Gamepads, rumble } from "./gamepads.ts";
import type { Inbox } from "./inbox.ts";
import { Keyboard } from "./keyboard.ts";
import { copyLink, copyText, download, downloadAllData } from "./outbox.ts";
import { Picture } from "./picture.ts";
import { watchPointer } from "./pointer.ts";
import { ScreenSaver } from "./screen_saver.ts";
import { Speaker } from "./speaker.ts";
import type { Storage } from "./storage.ts";
import { TouchScreen } from "./touch_screen.ts";

/** A job stops the page while it runs, so this much more sound is made before it. */
const SECONDS_FOR_A_JOB = 0.1;
const MILLISECONDS_BETWEEN_DESCRIPTIONS = 200;

/** The game with its devices, and the loop that runs it while the tab is active. */
export class GameLoop {
  readonly #storage: Storage;
  readonly #inbox: Inbox;
  readonly #onFailure: (error: unknown) => void;
  readonly #game: Game;
  readonly #picture: Picture;
  readonly #speaker: Speaker;
  readonly #keyboard: Keyboard;
  readonly #touchScreen: TouchScreen;
  readonly #fullscreen: Fullscreen;
  readonly #gamepads = new Gamepads();
  readonly #screenSaver = new ScreenSaver();
  readonly #warning = find("#warning", HTMLElement);
  readonly #waiting = find("#waiting", HTMLElement);
  /** The request for the next frame, while the game runs. */
  #nextFrame: number | undefined;
  #hasFailed = false;
  #describedAt = -Infinity;

  constructor(
    module: GameModule,
    storage: Storage,
    inbox: Inbox,
    onFailure: (error: unknown) => void,
  ) {
    this.#onFailure = onFailure;
    this.#storage = storage;
    this.#inbox = inbox;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const game = new module.Game(this.#shell(module.FS), navigator.languages.join(":"), seed);
    // A browser lets a page open a file or fill the screen only at a press, so a press runs a tick.
    const onPress = (): void => {
      if (this.#nextFrame !== undefined) {
        this.#guarded(() => {
          this.#advance(performance.now());
        });
      }
    };
    this.#game = game;
    this.#picture = new Picture(game);
    this.#speaker = new Speaker(game);
    this.#keyboard = new Keyboard(game, onPress);
    this.#touchScreen = new TouchScreen(game, onPress);
    this.#fullscreen = new Fullscreen(game);
    watchPointer(game, this.#picture, onPress);
    for (const change of ["focus", "blur"]) {
      addEventListener(change, () => {
        game.focus(change === "focus");
      });
    }
  }

  run(): void {
    showText(this.#waiting, undefined);
    this.#game.focus(true);
    const frame = (now: number): void => {
      this.#guarded(() => {
        this.#runFrame(now);
        this.#nextFrame = requestAnimationFrame(frame);
      });
    };
    frame(performance.now());
  }

  stop(): void {
    cancelAnimationFrame(this.#nextFrame ?? 0);
    this.#nextFrame = undefined;
    this.#guarded(() => {
      this.#game.suspend();
      this.#speaker.rest();
      this.#picture.show();
      this.#picture.describe();
      showText(this.#waiting, this.#game.text("page.waiting"));
    });
  }

  /** After an error the game's state cannot be trusted, so it never runs again. */
  #guarded(work: () => void): void {
    try {
      if (!this.#hasFailed) {
        work();
      }
    } catch (error) {
      this.#hasFailed = true;
      this.#onFailure(error);
    }
  }

  #runFrame(now: number): void {
    this.#inbox.deliver(this.#game);
    this.#gamepads.report(this.#game);
    this.#advance(now);
    if (this.#game.takeGamepadActivity()) {
      this.#screenSaver.holdOff();
    }
    this.#touchScreen.update();
    this.#picture.show();
    if (now - this.#describedAt > MILLISECONDS_BETWEEN_DESCRIPTIONS) {
      this.#describedAt = now;
      this.#picture.describe();
    }
    this.#speaker.feed();
    if (this.#game.hasJob()) {
      this.#speaker.feed(SECONDS_FOR_A_JOB);
      this.#game.runJob();
    }
    const { fault } = this.#storage;
    showText(this.#warning, fault && this.#game.text(`page.storage.${fault}`));
    if (this.#storage.takeConflict()) {
      this.#game.notify("page.storage.set_aside");
    }
  }

  #advance(now: number): void {
    this.#game.advance(now);
    this.#storage.saveIfDue();
    this.#fullscreen.follow(this.#game.looks().fullscreen);
  }

  #shell(files: MemoryFiles): Shell {
    return {
      readClipboard: () => this.#keyboard.clipboard,
      writeClipboard: (text) => {
        this.#keyboard.clipboard = text;
        void copyText(text).then((isCopied) => {
          if (!isCopied) {
            this.#game.notify("page.clipboard_refused");
          }
        });
      },
      chooseFiles: () => {
        this.#inbox.chooseFiles();
      },
      download,
      downloadAllData: () => {
        downloadAllData(files);
      },
      copyLink: (track) => {
        void copyLink(track).then((outcome) => {
          this.#game.notify(outcome);
        });
      },
      rumble,
    };
  }
}
