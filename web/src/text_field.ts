import { find } from "./elements.ts";
import type { Game } from "./game.ts";

/** Brings up a phone's keyboard for the game's text field, and types what is entered. */
export class TextField {
  readonly #game: Game;
  readonly #input = find("#text", HTMLInputElement);
  /** The characters that the game has been given. */
  #typed: string[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.#input.addEventListener("input", this.#typeChanges.bind(this));
    this.#input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === "Escape") {
        this.#tap(key);
      }
    });
  }

  /** Shows the field for so many letters, or hides it for 0. */
  show(longest: number): void {
    if (this.#input.hidden === (longest === 0)) {
      return;
    }
    this.#typed = [];
    Object.assign(this.#input, {
      hidden: longest === 0,
      value: "",
      maxLength: longest,
      placeholder: this.#game.text("page.type_here"),
    });
    if (longest === 0) {
      this.#input.blur();
    }
  }

  /** A phone's keyboard reports no keys, and may rewrite a whole word as it corrects it. */
  #typeChanges(): void {
    const wanted = Array.from(this.#input.value).slice(0, this.#input.maxLength);
    while (this.#typed.some((character, index) => character !== wanted[index])) {
      this.#typed.pop();
      this.#tap("Backspace");
    }
    this.#game.type(wanted.slice(this.#typed.length).join(""));
    this.#typed = wanted;
  }

  #tap(code: string): void {
    this.#game.key(code, true);
    this.#game.key(code, false);
  }
}
