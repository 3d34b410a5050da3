import type { Game, Modifiers } from "./game.ts";

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    keyboard?: {
      getLayoutMap(): Promise<Map<string, string>>;
      lock(codes: string[]): Promise<void>;
    };
  }
}

const MODIFIERS = ["Control", "Meta", "Alt", "AltGraph", "Shift"];

/** Cmd on a Mac counts as Ctrl. */
function modifiersOf(event: KeyboardEvent): Modifiers {
  return { ctrl: event.ctrlKey || event.metaKey, alt: event.altKey, shift: event.shiftKey };
}

/** The character that a key types. Any other key has a name of several letters, such as "Enter". */
function characterOf(event: KeyboardEvent): string | undefined {
  return /^.$/u.test(event.key) ? event.key : undefined;
}

/** Gives the game the keys by their places, and keeps from the browser those that the game uses. */
export class Keyboard {
  readonly #game: Game;
  readonly #onPress: () => void;
  readonly #held = new Set<string>();
  /** The key that has asked for a paste. It goes to the game once the browser has given the text. */
  #pasteKey: string | undefined;
  /** A page may read the clipboard only as it is pasted, so this is the last text seen there. */
  clipboard = "";

  constructor(game: Game, onPress: () => void) {
    this.#game = game;
    this.#onPress = onPress;
    addEventListener("keydown", this.#press.bind(this));
    addEventListener("keyup", this.#release.bind(this));
    addEventListener("paste", this.#paste.bind(this));
    addEventListener("focus", this.#readLayout.bind(this));
    this.#readLayout();
  }

  #press(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement) {
      return;
    }
    const character = characterOf(event);
    if (character !== undefined && !MODIFIERS.some((key) => event.getModifierState(key))) {
      this.#game.learnKey(event.code, character);
    }
    if (this.#asksForPaste(event)) {
      this.#pasteKey = event.code;
      return;
    }
    if (this.#isForGame(event)) {
      event.preventDefault();
    }
    this.#held.add(event.code);
    this.#game.key(event.code, true);
    if (character !== undefined) {
      this.#game.type(character);
    }
    this.#onPress();
  }

  #release(event: KeyboardEvent): void {
    // A Mac reports no release of a key that went down with Cmd.
    for (const code of event.key === "Meta" ? [...this.#held] : [event.code]) {
      this.#held.delete(code);
      this.#game.key(code, false);
    }
  }

  #asksForPaste(event: KeyboardEvent): boolean {
    const held = modifiersOf(event);
    const isV = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase() === "v"
      : event.code === "KeyV";
    const isPaste = (held.ctrl && isV) || (held.shift && event.code === "Insert");
    return isPaste && this.#game.hasShortcut(event.code, held);
  }

  #paste(event: ClipboardEvent): void {
    this.clipboard = event.clipboardData?.getData("text/plain") ?? "";
    if (this.#pasteKey !== undefined) {
      this.#game.key(this.#pasteKey, true);
      this.#game.key(this.#pasteKey, false);
      this.#pasteKey = undefined;
    }
  }

  /** The browser keeps its function keys and chords, such as F5 and Ctrl+L, unless they are used. */
  #isForGame(event: KeyboardEvent): boolean {
    const held = modifiersOf(event);
    if (this.#game.hasShortcut(event.code, held)) {
      return true;
    }
    const isChord = (held.ctrl || held.alt) && !event.getModifierState("AltGraph");
    // In a race, a chord may be one player's boost and another's steering.
    const isUsed = !isChord || event.code.startsWith("Arrow") || this.#game.controls().steering;
    return isUsed && !/^F\d+$/.test(event.code);
  }

  #readLayout(): void {
    const learnAll = (layout: Map<string, string>): void => {
      layout.forEach((character, code) => {
        this.#game.learnKey(code, character);
      });
    };
    // Where it is refused, as in a frame, the game learns each key as it is pressed.
    navigator.keyboard?.getLayoutMap().then(learnAll, () => undefined);
  }
}
