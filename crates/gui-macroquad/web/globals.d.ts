// What miniquad's gl.js defines.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: { sapp_schedule_update(): void }; twenty48?: WebAssembly.ModuleImports };
declare const wasm_memory: WebAssembly.Memory;
declare const wasm_exports:
  | { main(): void; work(): boolean; key_down(code: number, modifiers: number, repeat: boolean): void; key_press(character: number): void }
  | undefined;
declare function into_sapp_keycode(code: string): number;
