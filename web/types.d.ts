/** The compiled game. Its functions are defined in src/platform/web/run.cpp. */
interface Wasm {
  /** What the game calls, through QM_HOST. */
  host: object;
  /** Replaced whenever memory grows, so never keep it. */
  HEAPU8: Uint8Array<ArrayBuffer>;
  _main(argc: number, argv: number): number;
  _frame(seconds: number): void;
  _tend(): void;
  _inspect(): void;
  _render_audio(frames: number): number;
  _resized(width: number, height: number, pixelWidth: number, pixelHeight: number): void;
  _mouse_moved(x: number, y: number): void;
  _mouse_turned(x: number, y: number): void;
  _mouse_button_changed(button: number, down: boolean, x: number, y: number): void;
  _wheel_turned(x: number, y: number, pinch: boolean): void;
  _touch_changed(finger: number, phase: number, x: number, y: number, seconds: number): void;
  /** Takes the key's code from the bridge. */
  _key_changed(down: boolean, repeat: boolean, shift: boolean, control: boolean): void;
  /** These two take the text from the bridge. */
  _text_entered(): void;
  _text_filled(purpose: number): void;
  _text_composed(): void;
  _pad_button_changed(button: number, down: boolean): void;
  _pad_sticks_moved(leftX: number, leftY: number, rightX: number, rightY: number): void;
  _pad_unplugged(): void;
  _focus_changed(focused: boolean): void;
  /** Takes the name and then the bytes from the bridge. */
  _file_opened(problem: number): void;
  /** Takes the name from the bridge. */
  _file_exported(): void;
  _graphics_reset(): void;
}

declare module "emscripten-output" {
  export default function create(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Wasm>;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  /** For tests. It appears once the first frame is drawn. */
  quermesse?: { inspect(): object };
}
