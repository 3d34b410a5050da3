// The WebAssembly module's interface. The bindings in src/web/ are its other side.

/** What the shell does for the game. A byte array is valid only during the call. */
export interface Shell {
  readClipboard(): string;
  writeClipboard(text: string): void;
  chooseFiles(): void;
  download(name: string, bytes: Int8Array): void;
  downloadAllData(): void;
  copyLink(track: string): void;
  /** The strengths of the two motors run from 0 to 1. */
  rumble(gamepad: number, slow: number, fast: number, milliseconds: number): void;
}

/** A place on the picture, in shares of its width and height. It may lie outside. */
export interface Place {
  x: number;
  y: number;
}

export interface Area extends Place {
  width: number;
  height: number;
}

export interface Modifiers {
  ctrl: boolean;
  alt: boolean;
  shift: boolean;
}

export type MouseAction =
  "move" | `${"left" | "right"}_${"down" | "up"}` | `wheel_${"down" | "up"}`;
export type FingerAction = "down" | "move" | "up";
export type FileOrigin = "chosen" | "linked";
export type PadName = "near_end" | "far_end";
export type PadKeys = Record<"left" | "right" | "up" | "down" | "action", boolean>;

export interface GamepadReport {
  name: string;
  /** The USB number of its maker, or 0. */
  maker: number;
  isStandard: boolean;
  /** The numbers of the buttons that are pressed. */
  buttons: number[];
  axes: readonly number[];
}

/** The settings that the shell has to carry out. */
export interface Looks {
  language: string;
  fullscreen: boolean;
  scanlines: boolean;
  glow: boolean;
  colours: Record<"background" | "panel" | "frame" | "text", string>;
}

/** What the screen that is up needs of a touch screen. */
export interface Controls {
  /** The pads steer. Otherwise they are the arrows and Enter. */
  steering: boolean;
  /** The colour of each car that a pad drives. */
  carColours: string[];
  /** The text that is being entered, and the most letters that it may have. */
  textField?: { text: string; longest: number };
}

/** The keys of the game's string table that the shell uses. */
export type StringKey =
  | `page.${"waiting" | "type_here" | "clipboard_refused" | "fullscreen_refused" | "unreadable_file"}`
  | `page.folder.${"empty" | "too_large"}`
  | `page.storage.${"refused" | "full" | "set_aside"}`
  | `page.link.${"copied" | "in_address" | "too_long" | "damaged" | "too_large" | "newer"}`;

/** An array that a method returns shows the game's own memory, until the next call. */
export interface Game {
  /** Runs the ticks that are due at a time of `performance.now()`, with the input so far. */
  advance(milliseconds: number): void;
  /** Pauses any race and saves. */
  suspend(): void;
  /** Whether a screen waits for work that may take longer than a frame. */
  hasJob(): boolean;
  runJob(): void;
  openFiles(paths: string[], origin: FileOrigin): void;
  /** Shows a message for a few seconds. */
  notify(key: StringKey): void;
  /** Opens a box that says why something cannot be opened. */
  refuse(key: StringKey): void;
  /** Tells the game that the browser has left full screen by itself. */
  leaveFullscreen(): void;

  /** `code` is a `KeyboardEvent.code`. */
  key(code: string, down: boolean): void;
  /** Tells the game what a key types with no modifier. */
  learnKey(code: string, character: string): void;
  hasShortcut(code: string, held: Modifiers): boolean;
  type(text: string): void;
  /** Replaces what is in the screen's text field. */
  setText(text: string): void;
  mouse(action: MouseAction, place: Place): void;
  finger(action: FingerAction, place: Place): void;
  holdPad(pad: PadName, keys: PadKeys): void;
  useTouch(inUse: boolean): void;
  /** The report is null for a gamepad that is unplugged. */
  gamepad(index: number, report: GamepadReport | null): void;
  /** Whether a gamepad has been pressed or held since the last call. */
  takeGamepadActivity(): boolean;
  focus(focused: boolean): void;

  /** Draws a frame, and returns whether its pixels differ from the last one's. */
  paint(): boolean;
  pixels(): Uint8Array;
  screenText(): string;
  /** Where the picture goes in a room of so many pixels. */
  pictureArea(width: number, height: number): Area;
  looks(): Looks;
  controls(): Controls;
  /** The next frames of the sound, a left sample and then a right. Empty while all is silent. */
  renderSound(frames: number): Int16Array;
  dropSounds(): void;
  text(key: StringKey): string;
}

export interface OpenFile {
  path: string;
  /** Null once it is closed. */
  fd: number | null;
}

/** The part of Emscripten's file system in memory that the shell uses. */
export interface MemoryFiles {
  trackingDelegate: Partial<Record<"onWriteToFile" | "onMovePath" | "onDeletePath", () => void>>;
  readdir(path: string): string[];
  stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, modified: number): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  getStream(descriptor: number): OpenFile;
}

export interface GameModule {
  FS: MemoryFiles;
  /** `languages` are the player's, best first, with a colon between them. */
  Game: new (shell: Shell, languages: string, seed: number) => Game;
  /** The game calls this to lock an open file. It returns whether the lock was free. */
  tryLock: (descriptor: number) => boolean;
}
