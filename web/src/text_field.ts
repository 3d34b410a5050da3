import { find } from "./elements.ts";
import type { Controls, Game } from "./game.ts";

/** A copy of the game's text field that a phone's keyboard can edit. */
export class TextField {
  readonly #game: Game;
  readonly #input = find("#text", HTMLInputElement);
  /** The game's text as it was last seen. */
  #text: string | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.#input.addEventListener("input", () => {
      game.setText(this.#input.value);
      this.#text = game.controls().textField?.text;
    });
    // As in the game's own field, the first thing typed replaces what was there.
    this.#input.addEventListener("focus", () => {
      this.#input.select();
    });
    this.#input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === "Escape") {
        game.key(key, true);
        game.key(key, false);
      }
    });
  }

  /** Follows the game's field, which its own board of letters can change too. */
  show(field: Controls["textField"]): void {
    if (field?.text === this.#text) {
      return;
    }
    this.#text = field?.text;
    this.#input.hidden = !field;
    if (field) {
      this.#input.value = field.text;
      this.#input.maxLength = field.longest;
      this.#input.placeholder = this.#game.text("page.type_here");
    } else {
      this.#input.blur();
    }
  }
}
