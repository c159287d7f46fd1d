// What wasm-bindgen makes of the program.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function answerSearch(name: string, question: string): string | undefined;
