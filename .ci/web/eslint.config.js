import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(js.configs.recommended, typescript.configs.strictTypeChecked, {
  files: ["**/*.ts"],
  languageOptions: {
    parserOptions: { project: ["tsconfig.json", "tsconfig.tests.json"] },
  },
  rules: {
    "max-len": ["error", 100],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    // Traits are bits.
    "@typescript-eslint/no-unsafe-enum-comparison": "off",
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
    ],
  },
});
