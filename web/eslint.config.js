import js from "@eslint/js";

// The type checker knows each file's globals, and finds the names that are undefined.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
