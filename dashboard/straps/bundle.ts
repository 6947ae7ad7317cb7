/** The add-on that comes with Tablo. */
export const STRAPS_BUNDLE = "lower-third";
