// Translation, and what the players are called. packaging/translate.py writes the .json files.

import { recall } from "./memory.js";

/** @import { SeatView, View } from "./protocol.js" */

export const LANGUAGES = { en: "English", de: "Deutsch", zh_CN: "简体中文" };

/** @type {Record<string, string>} */
let translations = {};
export let language = "en";

export async function loadLanguage() {
  const offered = Object.keys(LANGUAGES);
  const wanted = [recall("language") ?? "", ...navigator.languages];
  const matches = wanted.map((name) => offered.find((own) => own.slice(0, 2) === name.slice(0, 2)));
  language = matches.find(Boolean) ?? "en";
  translations = language === "en" ? {} : await (await fetch(`${language}.json`)).json();
  document.documentElement.lang = language.replace("_", "-");
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values for its {fields}
 */
export function tr(text, values = {}) {
  const translated = Object.hasOwn(translations, text) ? translations[text] : text;
  return translated.replace(/{(\w+)}/g, (field, name) => `${values[name] ?? field}`);
}

/** @param {SeatView} seen */
export function nameOf({ seat }) {
  /** @type {Record<string, string>} */
  const colours = {
    red: tr("Red"),
    green: tr("Green"),
    blue: tr("Blue"),
    orange: tr("Orange"),
    purple: tr("Purple"),
    yellow: tr("Yellow"),
  };
  return seat.name || colours[seat.colour];
}

/** @param {SeatView} seen */
export function levelOf({ seat }) {
  const levels = new Map([
    ["novice", tr("Novice")],
    ["casual", tr("Casual")],
    ["club", tr("Club player")],
    ["expert", tr("Expert")],
    ["master", tr("Master")],
    ["level", tr("Step {number}", { number: seat.options.step ?? "" })],
  ]);
  return levels.get(seat.strategy) ?? seat.strategy;
}

/**
 * @param {View} view
 * @param {number | undefined} corner
 */
export const seatAt = (view, corner) =>
  view.seats.find((seen) => seen.corner === corner) ?? view.seats[0];

/**
 * Each person once, whatever their colours.
 * @param {View} view
 * @param {number[]} corners
 */
export const namesAt = (view, corners) => [
  ...new Set(corners.map((corner) => nameOf(seatAt(view, corner)))),
];

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(document.documentElement.lang).format(names);
