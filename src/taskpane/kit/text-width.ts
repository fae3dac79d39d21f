/** The width of a digit or a usual letter, as a share of the font's size. */
export const CHARACTER = 0.57;

function shareOf(letter: string): number {
  if (" ijlrtf.,/-".includes(letter)) return 0.38;
  if (letter >= "\u2e80" || "mwMW…%".includes(letter)) return 1;
  return letter === letter.toLowerCase() ? CHARACTER : 0.7;
}

/** In pixels. Layout runs without a page to measure on, so this is an estimate for any of the fonts that Office uses. */
export function textWidth(text: string, fontSize = 11): number {
  let width = 0;
  for (const letter of text) width += shareOf(letter);
  return width * fontSize;
}
