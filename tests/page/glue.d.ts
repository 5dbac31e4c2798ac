/** The function in wasm-bindgen's glue that starts the program. */
declare function init(options: { module_or_path: Response }): Promise<unknown>;
