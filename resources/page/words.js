// Translation. packaging/translate.py writes the .json files.

import { recall } from "./memory.js";

export const LANGUAGES = { en: "English", de: "Deutsch", zh_CN: "简体中文" };

/** @type {Map<string, Map<string, string>>} */
const translations = new Map();
export let language = "en";

/** All of them at once, so that the language can be changed without a connection. */
export async function loadLanguages() {
  const others = Object.keys(LANGUAGES).slice(1);
  const files = await Promise.all(others.map(async (name) => (await fetch(`${name}.json`)).json()));
  others.forEach((name, index) => translations.set(name, new Map(Object.entries(files[index]))));
  useLanguage(recall("language") ?? "");
}

/** @param {string} chosen */
export function useLanguage(chosen) {
  const offered = Object.keys(LANGUAGES);
  const wanted = [chosen, ...navigator.languages];
  const matches = wanted.map((name) => offered.find((own) => own.slice(0, 2) === name.slice(0, 2)));
  language = matches.find(Boolean) ?? "en";
  document.documentElement.lang = language.replace("_", "-");
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values for its {fields}
 */
export function tr(text, values = {}) {
  const translated = translations.get(language)?.get(text) ?? text;
  return translated.replace(/{(\w+)}/g, (field, name) => `${values[name] ?? field}`);
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(document.documentElement.lang).format(names);

/** @param {string} text */
export const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
