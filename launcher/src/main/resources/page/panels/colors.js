const DARK_INK = '#14110c';
const LIGHT_INK = '#ffffff';
/** The relative luminance on which both inks have the same contrast. */
const EVEN_LUMINANCE = 0.19;

/** @param {number} rgb */
export function cssColor(rgb) {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/**
 * Returns the colour of text that reads best on a game's own colour.
 * @param {number} rgb
 */
export function inkOn(rgb) {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const level = ((rgb >> shift) & 255) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > EVEN_LUMINANCE ? DARK_INK : LIGHT_INK;
}
