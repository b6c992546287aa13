export const WIDTH = 200;
export const HEIGHT = 288;
export const SIZE = [WIDTH, HEIGHT];
export const DRAGON_Y = 44;
/** The middle of the top bucket. */
export const TOP_BUCKET_Y = 204;
/** From one bucket to the one below. */
export const BUCKET_STEP = 14;
/** High enough that a thumb on the street does not hide the buckets. */
export const GROUND_Y = 258;
